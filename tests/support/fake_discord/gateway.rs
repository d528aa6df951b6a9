//! The fake's gateway: sessions, resumes, and the ways in which they fail.

use std::collections::{BTreeMap, VecDeque};
use std::io::Read;
use std::net::{Shutdown, TcpStream};
use std::sync::Mutex;

use serde_json::{Value, json};
use tungstenite::handshake::server::Request;
use tungstenite::protocol::{CloseFrame, Role};
use tungstenite::{Message, WebSocket};

use super::{BOT, BOT_ROLE, SERVER};

const REPLAYED: usize = 64;

type Socket = WebSocket<TcpStream>;

#[derive(Default)]
pub struct Gateway {
    pub resume_url: String,
    pub heartbeat_millis: u64,
    /// Whether the bot has been removed from its server.
    pub is_removed: bool,
    /// How many of the next upgrades go unanswered.
    pub stalls: usize,
    /// The close codes that answer the next resumes.
    pub refusals: VecDeque<u16>,
    /// `identify 0/1`, or `resume` and the path at which it was asked for.
    pub greetings: Vec<String>,
    sessions: BTreeMap<u64, Session>,
    shards: u64,
}

#[derive(Default)]
struct Session {
    socket: Option<Socket>,
    /// Sockets that stay open and hear nothing more.
    silenced: Vec<Socket>,
    sequence: u64,
    latest: VecDeque<(u64, String)>,
}

fn send(socket: &mut Socket, text: String) {
    socket.send(Message::Text(text)).ok();
}

fn close(mut socket: Socket, code: u16) {
    socket.close(Some(CloseFrame { code: code.into(), reason: "".into() })).ok();
}

impl Session {
    fn dispatch(&mut self, event: &str, data: &Value) {
        self.sequence += 1;
        let text = format!(r#"{{"op":0,"s":{},"t":"{event}","d":{data}}}"#, self.sequence);
        if let Some(socket) = &mut self.socket {
            send(socket, text.clone());
        }
        self.latest.push_back((self.sequence, text));
        if self.latest.len() > REPLAYED {
            self.latest.pop_front();
        }
    }
}

impl Gateway {
    pub fn connected(&self) -> usize {
        self.sessions.values().filter(|session| session.socket.is_some()).count()
    }

    /// Sends an event on the shard of its server.
    pub fn dispatch(&mut self, event: &str, data: &Value) {
        let server: u64 = data["guild_id"].as_str().map_or(0, |id| id.parse().unwrap());
        let session = self.sessions.get_mut(&((server >> 22) % self.shards));
        session.expect("that shard has no session").dispatch(event, data);
    }

    fn detach(&mut self) -> Socket {
        self.sessions.get_mut(&0).and_then(|session| session.socket.take()).expect("no connection")
    }

    /// Closes shard 0, as do the next two in their ways.
    pub fn close(&mut self, code: u16) {
        close(self.detach(), code);
    }

    pub fn cut(&mut self) {
        self.detach().get_ref().shutdown(Shutdown::Both).ok();
    }

    pub fn silence(&mut self) {
        let socket = self.detach();
        self.sessions.entry(0).or_default().silenced.push(socket);
    }

    fn identify(&mut self, socket: Socket, data: &Value) -> u64 {
        let [shard, shards] = [0, 1].map(|index| data["shard"][index].as_u64().unwrap());
        self.shards = shards;
        self.greetings.push(format!("identify {shard}/{shards}"));
        let role = json!({ "id": BOT_ROLE.to_string(), "tags": { "bot_id": BOT.to_string() } });
        let server = json!({ "id": SERVER.to_string(), "roles": [{ "id": "3" }, role] });
        let servers = Vec::from_iter((shard == 0 && !self.is_removed).then_some(server));
        let ready = json!({
            "user": { "id": BOT.to_string() }, "guilds": servers, "shard": data["shard"],
            "session_id": shard.to_string(), "resume_gateway_url": self.resume_url,
        });
        let mut session = Session { socket: Some(socket), ..Session::default() };
        session.dispatch("READY", &ready);
        for server in &servers {
            session.dispatch("GUILD_CREATE", server);
        }
        self.sessions.insert(shard, session);
        shard
    }

    fn resume(&mut self, mut socket: Socket, data: &Value, path: &str) -> Option<u64> {
        self.greetings.push(format!("resume {path}"));
        if let Some(code) = self.refusals.pop_front() {
            close(socket, code);
            return None;
        }
        let shard = data["session_id"].as_str()?.parse().ok()?;
        let session = self.sessions.get_mut(&shard)?;
        let seen = data["seq"].as_u64()?;
        for (_, missed) in session.latest.iter().filter(|(sequence, _)| *sequence > seen) {
            send(&mut socket, missed.clone());
        }
        session.socket = Some(socket);
        session.dispatch("RESUMED", &json!({}));
        Some(shard)
    }
}

/// Serves one connection.
pub fn talk(gateway: &Mutex<Gateway>, mut stream: TcpStream) -> Option<()> {
    let lock = || gateway.lock().unwrap();
    let stalls = lock().stalls;
    if stalls > 0 {
        lock().stalls -= 1;
        return stream.read_to_end(&mut Vec::new()).ok().map(drop);
    }
    let mut writer = Some(WebSocket::from_raw_socket(stream.try_clone().ok()?, Role::Server, None));
    let mut path = String::new();
    let note_path = |request: &Request, response| {
        request.uri().path().clone_into(&mut path);
        Ok(response)
    };
    let mut reader = tungstenite::accept_hdr(stream, note_path).ok()?;
    let hello = format!(r#"{{"op":10,"d":{{"heartbeat_interval":{}}}}}"#, lock().heartbeat_millis);
    send(writer.as_mut()?, hello);

    let mut shard = 0;
    loop {
        let Message::Text(text) = reader.read().ok()? else { continue };
        let message: Value = serde_json::from_str(&text).ok()?;
        let mut gateway = lock();
        match message["op"].as_u64()? {
            1 => {
                let session = gateway.sessions.get_mut(&shard);
                let in_session = session.and_then(|session| session.socket.as_mut());
                if let Some(socket) = writer.as_mut().or(in_session) {
                    send(socket, r#"{"op":11,"d":null}"#.to_owned());
                }
            }
            2 => shard = gateway.identify(writer.take()?, &message["d"]),
            6 => shard = gateway.resume(writer.take()?, &message["d"], &path)?,
            _ => {}
        }
    }
}
