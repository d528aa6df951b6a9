//! Just enough of Discord, on loopback, for the real binary to connect and be played.

mod gateway;
mod http;
mod rest;
mod shown;

use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use self::gateway::Gateway;
use self::rest::Rest;
pub use self::rest::{Fault, Interaction};
pub use self::shown::Shown;

pub const TOKEN: &str = "not.a.real-token";
pub const BOT: u64 = 1;
pub const CHANNEL: u64 = 2;
/// A channel that the bot may see and not post in.
pub const MUTED: u64 = 9;
/// The one server that the bot is a member of. It is on shard 0.
pub const SERVER: u64 = 3;
pub const BOT_ROLE: u64 = 4;
/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(90);
const MANAGE_SERVER: &str = "32";

/// A player, in some place. Every player may manage the server.
#[derive(Clone, Copy)]
pub struct Actor {
    pub id: u64,
    /// Without one, they are in their DM with the bot.
    pub server: Option<u64>,
    pub channel: u64,
}

impl From<u64> for Actor {
    fn from(id: u64) -> Self {
        Self { id, server: Some(SERVER), channel: CHANNEL }
    }
}

pub struct FakeDiscord {
    pub url: String,
    rest: Arc<Mutex<Rest>>,
    gateway: Arc<Mutex<Gateway>>,
    shown: Receiver<Shown>,
}

pub fn user(id: u64) -> Value {
    // Discord has flags that serenity does not know.
    json!({ "id": id.to_string(), "username": format!("player{id}"), "flags": 1u64 << 50 })
}

fn serve<T: Send + 'static>(
    listener: TcpListener,
    state: T,
    talk: fn(&Mutex<T>, TcpStream) -> Option<()>,
) -> Arc<Mutex<T>> {
    let state = Arc::new(Mutex::new(state));
    let shared = Arc::clone(&state);
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            stream.set_nodelay(true).unwrap();
            let shared = Arc::clone(&shared);
            thread::spawn(move || talk(&shared, stream));
        }
    });
    state
}

/// Waits for something that is bound to happen.
#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < PATIENCE, "still waiting for {what}");
        thread::sleep(Duration::from_millis(5));
    }
}

impl FakeDiscord {
    pub fn start() -> Self {
        let [for_rest, for_gateway] = [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
        let gateway_url = format!("ws://{}", for_gateway.local_addr().unwrap());
        let (sender, shown) = channel();
        let mut gateway = Gateway::default();
        gateway.resume_url = format!("{gateway_url}/again");
        gateway.heartbeat_millis = 41_250;
        Self {
            url: format!("http://{}", for_rest.local_addr().unwrap()),
            rest: serve(for_rest, Rest::new(gateway_url, sender), rest::talk),
            gateway: serve(for_gateway, gateway, gateway::talk),
            shown,
        }
    }

    pub fn rest(&self) -> MutexGuard<'_, Rest> {
        self.rest.lock().unwrap()
    }

    pub fn gateway(&self) -> MutexGuard<'_, Gateway> {
        self.gateway.lock().unwrap()
    }

    /// Makes the next request whose line contains this text go wrong.
    pub fn inflict(&self, text: &'static str, fault: Fault) {
        self.rest().faults.push((text, fault));
    }

    /// How many requests had this text in their line.
    pub fn calls(&self, text: &str) -> usize {
        self.rest().calls.iter().filter(|(line, _)| line.contains(text)).count()
    }

    /// The messages that have not been deleted, oldest first.
    pub fn screen(&self) -> Vec<Shown> {
        self.rest().screen.values().cloned().collect()
    }

    /// The next post, edit, form or list of suggestions.
    #[track_caller]
    pub fn next_shown(&self) -> Shown {
        self.shown.recv_timeout(PATIENCE).expect("the bot did not answer")
    }

    /// Sends a command, and returns the event. A value that starts with `@` is a user's id, with
    /// `#` a channel's and with `=` JSON; any other is text.
    pub fn slash(&self, who: impl Into<Actor>, name: &str, options: &[(&str, &str)]) -> Value {
        let mut resolved = json!({});
        let option = |&(name, value): &(&str, &str)| {
            let (kind, value) = match value.split_at(1) {
                ("@", id) => {
                    resolved["users"][id] = user(id.parse().unwrap());
                    (6, json!(id))
                }
                ("#", id) => {
                    resolved["channels"][id] = self.rest().channel(id.parse().unwrap());
                    (7, json!(id))
                }
                ("=", "true") => (5, json!(true)),
                ("=", number) => (4, json!(number.parse::<u64>().unwrap())),
                _ => (3, json!(value)),
            };
            json!({ "name": name, "type": kind, "value": value })
        };
        let mut options = Value::from_iter(options.iter().map(option));
        let (name, subcommand) = name.split_once(' ').unwrap_or((name, ""));
        if !subcommand.is_empty() {
            options = json!([{ "name": subcommand, "type": 1, "options": options }]);
        }
        let data =
            json!({ "id": "5", "name": name, "type": 1, "options": options, "resolved": resolved });
        self.interact(who.into(), 2, &data, None)
    }

    #[track_caller]
    pub fn press(&self, who: impl Into<Actor>, on: &Shown, label: &str) -> Value {
        let Some(button) = on.button(label) else { panic!("no {label} on {}", on.text()) };
        self.interact(who.into(), 3, &json!({ "custom_id": button, "component_type": 2 }), Some(on))
    }

    /// Fills in a form that a button of this message opened.
    pub fn submit(&self, who: impl Into<Actor>, form: &Shown, on: &Shown, text: &str) {
        let input = json!({ "type": 4, "custom_id": "text", "value": text });
        assert_eq!(form.message["components"][0]["type"], 18, "a form is made of Labels");
        let rows = json!([{ "type": 18, "component": input }]);
        let data = json!({ "custom_id": form.message["custom_id"], "components": rows });
        self.interact(who.into(), 5, &data, Some(on));
    }

    /// Sends a plain message, and returns the event.
    pub fn say(&self, who: impl Into<Actor>, text: &str) -> Value {
        let who = who.into();
        let roles = text.split("<@&").skip(1).filter_map(|rest| rest.split('>').next());
        let is_readable = who.server.is_none()
            || text.contains(&format!("<@{BOT}>"))
            || self.rest().application["flags"].is_number();
        let message = json!({
            "id": self.rest().fresh_id().to_string(), "type": 0, "author": user(who.id),
            "channel_id": who.channel.to_string(), "guild_id": who.server.map(|id| id.to_string()),
            "content": if is_readable { text } else { "" }, "mention_roles": Vec::from_iter(roles),
        });
        self.gateway().dispatch("MESSAGE_CREATE", &message);
        message
    }

    pub fn interact(&self, who: Actor, kind: u8, data: &Value, on: Option<&Shown>) -> Value {
        let mut rest = self.rest();
        let id = rest.fresh_id().to_string();
        let token = format!("token-{id}");
        let original = on.map(|on| on.id);
        let asked =
            Interaction { player: who.id, channel: who.channel, original, is_answered: false };
        rest.interactions.insert(token.clone(), asked);
        let mut event = json!({
            "id": id, "application_id": BOT.to_string(), "type": kind, "data": data, "token": token,
            "channel_id": who.channel.to_string(), "channel": rest.channel(who.channel),
            "locale": "en-GB", "message": on.map(as_sent_back),
        });
        drop(rest);
        match who.server {
            Some(server) => {
                event["guild_id"] = server.to_string().into();
                event["authorizing_integration_owners"] = json!({ "0": server.to_string() });
                event["member"] = json!({ "user": user(who.id), "permissions": MANAGE_SERVER });
            }
            None => {
                event["context"] = 1.into();
                event["user"] = user(who.id);
            }
        }
        self.gateway().dispatch("INTERACTION_CREATE", &event);
        event
    }
}

/// Discord sends the whole message along with each press of its buttons.
fn as_sent_back(shown: &Shown) -> Value {
    let Shown { id, channel, message, .. } = shown;
    json!({
        "id": id.to_string(), "channel_id": channel.to_string(), "author": user(BOT), "type": 20,
        "content": shown.text(), "flags": message["flags"], "mention_roles": [],
        "attachments": message["attachments"], "components": message["components"],
    })
}
