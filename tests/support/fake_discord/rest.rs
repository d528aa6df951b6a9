//! The fake's REST API: it keeps the messages that are on screen, and misbehaves on request.

use std::collections::{BTreeMap, HashMap};
use std::io::{BufReader, Write};
use std::net::TcpStream;
use std::sync::Mutex;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::http::{Request, Response};
use super::shown::Shown;
use super::{BOT, MUTED, TOKEN, as_sent_back};

#[derive(Clone, Copy)]
pub enum Fault {
    /// The request is refused with this status, and has no effect.
    Status(u16),
    /// It is refused with this code of Discord's.
    Code(u32),
    /// A 429 that lasts this many seconds.
    Limited(f64),
    /// It takes effect, and its reply is this late.
    Late(Duration),
    /// It takes effect, and the connection is then cut.
    ReplyLost,
}

pub struct Interaction {
    pub player: u64,
    pub channel: u64,
    /// The message that its token calls `@original`.
    pub original: Option<u64>,
    pub is_answered: bool,
}

pub struct Rest {
    pub gateway_url: String,
    pub shards: u32,
    pub application: Value,
    pub commands: Value,
    /// Each befalls the next request whose line contains its text.
    pub faults: Vec<(&'static str, Fault)>,
    pub takes_no_files: bool,
    /// The file that a player has attached.
    pub attachment: String,
    /// How many posts a channel takes in how long.
    pub bucket: Option<(u32, Duration)>,
    /// Each request's line, and the status of its reply.
    pub calls: Vec<(String, u16)>,
    pub screen: BTreeMap<u64, Shown>,
    pub interactions: HashMap<String, Interaction>,
    /// The parent of each thread.
    pub threads: BTreeMap<u64, u64>,
    /// How far Discord's clock, as its ids show it, is ahead of this machine's.
    pub hours_ahead: i64,
    /// When the bucket's window ends, and how many posts it has had.
    window: (Instant, u32),
    pub nonces: HashMap<String, u64>,
    last_id: u64,
    shown: Sender<Shown>,
}

fn refusal(status: u16, code: u32) -> Response {
    Response::new(status, json!({ "code": code }))
}

fn with_id(id: u64) -> Response {
    let id = id.to_string();
    Response::new(200, json!({ "id": id, "resource": { "message": { "id": id } } }))
}

impl Rest {
    pub fn new(gateway_url: String, shown: Sender<Shown>) -> Self {
        Self {
            gateway_url,
            shards: 1,
            application: json!({ "id": BOT.to_string(), "name": "FreeCell" }),
            commands: json!([]),
            faults: Vec::new(),
            takes_no_files: false,
            attachment: String::new(),
            bucket: None,
            calls: Vec::new(),
            screen: BTreeMap::new(),
            interactions: HashMap::new(),
            threads: BTreeMap::new(),
            window: (Instant::now(), 0),
            nonces: HashMap::new(),
            hours_ahead: 0,
            last_id: 0,
            shown,
        }
    }

    pub fn fresh_id(&mut self) -> u64 {
        let millis = jiff::Timestamp::now().as_millisecond() + self.hours_ahead * 3_600_000;
        let by_clock = ((millis - 1_420_070_400_000) as u64) << 22;
        self.last_id = by_clock.max(self.last_id + 1);
        self.last_id
    }

    fn respond(&mut self, line: &str, after: u64, body: Value, file: Vec<u8>) -> Response {
        let (method, path) = line.split_once(' ').unwrap();
        let number = |text: &str| text.parse::<u64>().unwrap();
        match (method, &Vec::from_iter(path.split('/'))[..]) {
            ("GET", ["oauth2", ..]) => Response::new(200, self.application.clone()),
            ("GET", ["gateway", "bot"]) => {
                let limit = json!({ "total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 16 });
                let (url, shards) = (&self.gateway_url, self.shards);
                Response::new(
                    200,
                    json!({ "url": url, "shards": shards, "session_start_limit": limit }),
                )
            }
            (_, ["applications", _, "commands"]) => {
                if method == "PUT" {
                    self.commands = body;
                }
                Response::new(200, self.commands.clone())
            }
            ("POST", ["interactions", _, token, "callback"]) => self.callback(token, body, file),
            (_, ["webhooks", _, token, rest @ ..]) => {
                let Some(asked) = self.interactions.get(*token).filter(|it| it.is_answered) else {
                    return refusal(404, 10015);
                };
                match rest {
                    [] => with_id(self.create(asked.channel, asked.player, body, file)),
                    [_, "@original"] => {
                        self.change(method, asked.original.unwrap_or(0), body, file)
                    }
                    [.., id] => self.change(method, number(id), body, file),
                }
            }
            ("POST", ["channels", channel, "messages"]) => self.post(number(channel), body, file),
            ("GET", ["channels", channel, "messages"]) => self.list(number(channel), after),
            (_, ["channels", _, "messages", id]) => self.change(method, number(id), body, file),
            ("POST", ["channels", channel, "threads"]) => {
                let thread = self.fresh_id();
                self.threads.insert(thread, number(channel));
                with_id(thread)
            }
            ("GET", ["channels", channel]) => Response::new(200, self.channel(number(channel))),
            ("PUT", ["channels", ..]) => Response::new(200, Value::Null),
            _ => panic!("the fake has no route {line}"),
        }
    }

    pub fn channel(&self, id: u64) -> Value {
        match self.threads.get(&id) {
            Some(parent) => {
                json!({ "id": id.to_string(), "type": 11, "parent_id": parent.to_string() })
            }
            None if id == MUTED => {
                json!({ "id": id.to_string(), "type": 0, "app_permissions": "1024" })
            }
            None => json!({ "id": id.to_string(), "type": 0 }),
        }
    }

    fn callback(&mut self, token: &str, mut body: Value, file: Vec<u8>) -> Response {
        let asked = self.interactions.get_mut(token).unwrap();
        if std::mem::replace(&mut asked.is_answered, true) {
            return refusal(400, 40060);
        }
        let (channel, player, original) = (asked.channel, asked.player, asked.original);
        let data = body["data"].take();
        match body["type"].as_u64().unwrap() {
            4 | 5 => {
                let id = self.create(channel, player, data, file);
                self.interactions.get_mut(token).unwrap().original = Some(id);
                with_id(id)
            }
            7 => self.change("PATCH", original.unwrap(), data, file),
            6 => Response::new(200, Value::Null),
            // Suggestions and forms are shown, and are no messages.
            _ => {
                let shown =
                    Shown { id: 0, channel, player, message: data, file, at: Instant::now() };
                self.shown.send(shown).ok();
                Response::new(200, Value::Null)
            }
        }
    }

    fn post(&mut self, channel: u64, body: Value, file: Vec<u8>) -> Response {
        let mut headers = String::new();
        if let Some((limit, length)) = self.bucket {
            let now = Instant::now();
            let (end, used) = if now < self.window.0 { self.window } else { (now + length, 0) };
            self.window = (end, used + 1);
            let seconds = (end - now).as_secs_f64() + 0.001;
            let Some(remaining) = limit.checked_sub(used + 1) else {
                return Response::new(429, json!({ "retry_after": seconds }));
            };
            headers = format!(
                "x-ratelimit-bucket: posts\r\nx-ratelimit-limit: {limit}\r\n\
                 x-ratelimit-remaining: {remaining}\r\nx-ratelimit-reset-after: {seconds:.3}\r\n"
            );
        }
        let nonce = body["nonce"].as_str().map(String::from);
        let known = nonce.as_ref().and_then(|nonce| self.nonces.get(nonce).copied());
        let id = known.unwrap_or_else(|| self.create(channel, 0, body, file));
        self.nonces.extend(nonce.map(|nonce| (nonce, id)));
        Response { headers, ..with_id(id) }
    }

    /// The first hundred after an id, newest first.
    fn list(&self, channel: u64, after: u64) -> Response {
        let later = self.screen.range(after + 1..).map(|(_, shown)| shown);
        let listed =
            later.filter(|shown| shown.channel == channel && !shown.is_private()).take(100);
        let mut page = Vec::from_iter(listed.map(as_sent_back));
        page.reverse();
        Response::new(200, page.into())
    }

    /// Fills a channel with other people's messages.
    pub fn chatter(&mut self, channel: u64, messages: usize) {
        for _ in 0..messages {
            let (id, message) = (self.fresh_id(), json!({ "content": "hello", "components": [] }));
            let shown =
                Shown { id, channel, player: 0, message, file: Vec::new(), at: Instant::now() };
            self.screen.insert(id, shown);
        }
    }

    fn create(&mut self, channel: u64, player: u64, message: Value, file: Vec<u8>) -> u64 {
        let id = self.fresh_id();
        self.show(Shown { id, channel, player, message, file, at: Instant::now() });
        id
    }

    fn change(&mut self, method: &str, id: u64, mut message: Value, file: Vec<u8>) -> Response {
        let Some(old) = self.screen.remove(&id) else { return refusal(404, 10008) };
        match method {
            "GET" => _ = self.screen.insert(id, old),
            "PATCH" => {
                // An edit cannot change who sees a message, and pings nobody.
                message["flags"] = old.message["flags"].clone();
                message["allowed_mentions"] = Value::Null;
                self.show(Shown { message, file, at: Instant::now(), ..old });
            }
            _ => {}
        }
        with_id(id)
    }

    fn show(&mut self, mut shown: Shown) {
        let file = std::mem::take(&mut shown.file);
        self.screen.insert(shown.id, shown.clone());
        if !shown.is_thinking() {
            self.shown.send(Shown { file, ..shown }).ok();
        }
    }

    fn take_fault(&mut self, line: &str) -> Option<Fault> {
        let index = self.faults.iter().position(|(text, _)| line.contains(text))?;
        Some(self.faults.remove(index).1)
    }
}

/// Serves one connection.
pub fn talk(rest: &Mutex<Rest>, stream: TcpStream) -> Option<()> {
    let mut reader = BufReader::new(stream);
    loop {
        let request = Request::read(&mut reader).ok()??;
        let (line, (body, file)) = (request.line(), request.parts());
        let mut rest = rest.lock().unwrap();
        let fault = rest.take_fault(&line);
        let response = match fault {
            None if line == "GET /attachment" => Response::new(200, rest.attachment.clone().into()),
            _ if request.header("authorization") != Some(&format!("Bot {TOKEN}")) => {
                refusal(401, 0)
            }
            Some(Fault::Status(status)) => refusal(status, 0),
            Some(Fault::Code(code)) => refusal(400, code),
            _ if rest.takes_no_files && !file.is_empty() => refusal(403, 400_001),
            Some(Fault::Limited(seconds)) => Response::new(429, json!({ "retry_after": seconds })),
            _ => rest.respond(&line, request.query("after").unwrap_or(0), body, file),
        };
        rest.calls.push((line, response.status));
        drop(rest);
        match fault {
            Some(Fault::Late(delay)) => thread::sleep(delay),
            Some(Fault::ReplyLost) => return None,
            _ => {}
        }
        reader.get_mut().write_all(response.to_text().as_bytes()).ok()?;
    }
}
