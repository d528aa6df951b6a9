//! Just enough of Discord, on loopback, for the real binary to connect and be played.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tungstenite::protocol::Role;
use tungstenite::{Message, WebSocket};

pub const TOKEN: &str = "not.a.real-token";
const APPLICATION: &str = "1";
const CHANNEL: &str = "2";
const SERVER: &str = "3";
const PATIENCE: Duration = Duration::from_secs(60);

/// Something that the bot showed in answer to an interaction.
pub struct Shown {
    pub player: u64,
    pub message: Value,
    pub file: Vec<u8>,
    pub at: Instant,
}

impl Shown {
    pub fn text(&self) -> &str {
        self.message["content"].as_str().unwrap_or_default()
    }

    /// The text board.
    pub fn alt(&self) -> &str {
        self.message["attachments"][0]["description"].as_str().unwrap_or_default()
    }

    /// The id of the first enabled button whose label starts so.
    pub fn button(&self, label: &str) -> Option<&str> {
        let rows = self.message["components"].as_array()?;
        let mut buttons = rows.iter().filter_map(|row| row["components"].as_array()).flatten();
        let fits = |button: &&Value| {
            button["disabled"] != true
                && button["label"].as_str().is_some_and(|l| l.starts_with(label))
        };
        buttons.find(fits)?["custom_id"].as_str()
    }
}

struct Shared {
    gateway_url: String,
    socket: Mutex<Option<(WebSocket<TcpStream>, u64)>>,
    /// The statuses with which the next answers to interactions are refused.
    faults: Mutex<VecDeque<u16>>,
    ids: AtomicU64,
    shown: Sender<Shown>,
    connected: Sender<()>,
}

pub struct FakeDiscord {
    pub url: String,
    shared: Arc<Shared>,
    shown: Receiver<Shown>,
    connected: Receiver<()>,
}

fn user(id: u64) -> Value {
    json!({ "id": id.to_string(), "username": "player" })
}

fn serve(listener: TcpListener, shared: &Arc<Shared>, talk: fn(&Shared, TcpStream) -> Option<()>) {
    let shared = Arc::clone(shared);
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            stream.set_nodelay(true).unwrap();
            let shared = Arc::clone(&shared);
            thread::spawn(move || talk(&shared, stream));
        }
    });
}

impl FakeDiscord {
    pub fn start() -> Self {
        let [rest, gateway] = [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
        let ((shown_sender, shown), (connected_sender, connected)) = (channel(), channel());
        let shared = Arc::new(Shared {
            gateway_url: format!("ws://{}", gateway.local_addr().unwrap()),
            socket: Mutex::default(),
            faults: Mutex::default(),
            ids: AtomicU64::new(1 << 60),
            shown: shown_sender,
            connected: connected_sender,
        });
        let url = format!("http://{}", rest.local_addr().unwrap());
        serve(rest, &shared, Shared::talk_http);
        serve(gateway, &shared, Shared::talk_gateway);
        Self { url, shared, shown, connected }
    }

    pub fn wait_for_session(&self) {
        self.connected.recv_timeout(PATIENCE).expect("the bot did not connect");
    }

    pub fn refuse_next(&self, statuses: &[u16]) {
        self.shared.faults.lock().unwrap().extend(statuses);
    }

    pub fn next_shown(&self) -> Shown {
        self.shown.recv_timeout(PATIENCE).expect("the bot did not answer")
    }

    /// Sends a command whose options are all text.
    pub fn slash(&self, player: u64, name: &str, options: &[(&str, &str)]) {
        let options = Vec::from_iter(
            options.iter().map(|(name, value)| json!({ "name": name, "type": 3, "value": value })),
        );
        self.interact(
            player,
            2,
            &json!({ "id": "4", "name": name, "type": 1, "options": options }),
            &Value::Null,
        );
    }

    pub fn press(&self, player: u64, on: &Shown, label: &str) {
        let button = on.button(label).unwrap_or_else(|| panic!("no {label} on {}", on.text()));
        let attachment = json!({ "id": "5", "filename": "board.png", "size": 1, "url": "", "proxy_url": "", "description": on.alt() });
        // As Discord does, this sends the whole message back.
        let message = json!({
            "id": on.message["id"], "channel_id": CHANNEL, "author": user(1), "content": on.text(), "type": 20,
            "timestamp": "2026-01-01T00:00:00Z", "tts": false, "mention_everyone": false, "mentions": [], "pinned": false,
            "mention_roles": [], "embeds": [], "attachments": [attachment], "components": on.message["components"],
        });
        self.interact(player, 3, &json!({ "custom_id": button, "component_type": 2 }), &message);
    }

    fn interact(&self, player: u64, kind: u8, data: &Value, message: &Value) {
        let id = self.shared.ids.fetch_add(1, Ordering::Relaxed);
        // The token says who asked, and which message an answer is.
        let token =
            format!("{player}-{}", message["id"].as_str().map_or(id.to_string(), String::from));
        let member = json!({ "user": user(player), "roles": [], "deaf": false, "mute": false, "flags": 0, "permissions": "0" });
        let interaction = json!({
            "id": id.to_string(), "application_id": APPLICATION, "type": kind, "data": data, "message": message,
            "guild_id": SERVER, "channel_id": CHANNEL, "member": member, "token": token, "version": 1, "locale": "en-GB",
            "entitlements": [], "attachment_size_limit": 10 << 20, "authorizing_integration_owners": { "0": SERVER },
        });
        self.shared.send(0, "INTERACTION_CREATE", &interaction);
    }
}

impl Shared {
    fn send(&self, op: u8, event: &str, data: &Value) {
        let mut socket = self.socket.lock().unwrap();
        let (socket, sequence) = socket.as_mut().expect("no bot is connected");
        *sequence += u64::from(op == 0);
        socket
            .send(Message::Text(format!(
                r#"{{"op":{op},"s":{sequence},"t":"{event}","d":{data}}}"#
            )))
            .ok();
    }

    fn talk_gateway(&self, stream: TcpStream) -> Option<()> {
        let writer = WebSocket::from_raw_socket(stream.try_clone().ok()?, Role::Server, None);
        let mut reader = tungstenite::accept(stream).ok()?;
        *self.socket.lock().unwrap() = Some((writer, 0));
        self.send(10, "", &json!({ "heartbeat_interval": 41250 }));
        loop {
            let Message::Text(text) = reader.read().ok()? else { continue };
            match serde_json::from_str::<Value>(&text).ok()?["op"].as_u64()? {
                1 => self.send(11, "", &Value::Null),
                2 => {
                    let ready = json!({
                        "v": 10, "user": user(1), "guilds": [], "session_id": "session",
                        "resume_gateway_url": self.gateway_url, "application": { "id": APPLICATION, "flags": 0 },
                    });
                    self.send(0, "READY", &ready);
                    self.connected.send(()).ok()?;
                }
                _ => {}
            }
        }
    }

    fn talk_http(&self, stream: TcpStream) -> Option<()> {
        let mut reader = BufReader::new(stream);
        loop {
            let request = Request::read(&mut reader).ok()??;
            let (status, body) = self.respond(&request);
            let body = body.to_string();
            let response =
                format!("HTTP/1.1 {status} \r\ncontent-length: {}\r\n\r\n{body}", body.len());
            reader.get_mut().write_all(response.as_bytes()).ok()?;
        }
    }

    fn respond(&self, request: &Request) -> (u16, Value) {
        if request.header("authorization") != Some(&format!("Bot {TOKEN}")) {
            return (401, json!({ "code": 0 }));
        }
        let (method, path) = request.head[0].split_once(" /api/v10/").unwrap();
        let token = match (method, &Vec::from_iter(path.split(['/', '?', ' ']))[..]) {
            ("GET", ["oauth2", ..]) => {
                return (200, json!({ "id": APPLICATION, "name": "FreeCell" }));
            }
            ("GET", ["gateway", ..]) => {
                let limit = json!({ "total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1 });
                return (
                    200,
                    json!({ "url": self.gateway_url, "shards": 1, "session_start_limit": limit }),
                );
            }
            ("POST" | "PATCH", ["interactions" | "webhooks", _, token, ..]) => *token,
            _ => return (200, json!([])),
        };
        if let Some(status) = self.faults.lock().unwrap().pop_front() {
            return (status, json!({ "retry_after": 0.05 }));
        }
        let ((player, id), (mut body, file)) = (token.split_once('-').unwrap(), request.parts());
        let mut message = if body["type"].is_number() { body["data"].take() } else { body };
        if message["content"].is_string() {
            message["id"] = id.into();
            self.shown
                .send(Shown { player: player.parse().unwrap(), message, file, at: Instant::now() })
                .ok();
        }
        (200, json!({ "id": id, "resource": { "message": { "id": id } } }))
    }
}

struct Request {
    head: Vec<String>,
    body: Vec<u8>,
}

impl Request {
    fn read(reader: &mut BufReader<TcpStream>) -> io::Result<Option<Self>> {
        let lines = reader.lines().take_while(|line| !line.as_ref().is_ok_and(String::is_empty));
        let mut request = Self { head: lines.collect::<io::Result<_>>()?, body: Vec::new() };
        request.body.resize(
            request.header("content-length").map_or(0, |length| length.parse().unwrap()),
            0,
        );
        reader.read_exact(&mut request.body)?;
        Ok((!request.head.is_empty()).then_some(request))
    }

    fn header(&self, name: &str) -> Option<&str> {
        self.head.iter().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    /// The JSON and the file. In a multipart body the file comes first.
    fn parts(&self) -> (Value, Vec<u8>) {
        let Some((_, boundary)) =
            self.header("content-type").and_then(|kind| kind.split_once("boundary="))
        else {
            return (serde_json::from_slice(&self.body).unwrap(), Vec::new());
        };
        let (body, divider) = (&self.body, format!("\r\n--{boundary}"));
        let content_after = |start: usize| {
            start + body[start..].windows(4).position(|w| w == b"\r\n\r\n").unwrap() + 4
        };
        let divider_before = |end: usize| {
            body[..end].windows(divider.len()).rposition(|w| w == divider.as_bytes()).unwrap()
        };
        let json_end = divider_before(body.len());
        let file_end = divider_before(json_end);
        (
            serde_json::from_slice(&body[content_after(file_end)..json_end]).unwrap(),
            body[content_after(0)..file_end].to_vec(),
        )
    }
}
