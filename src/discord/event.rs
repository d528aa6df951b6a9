//! The gateway's text as the events that the bot acts on.
//!
//! serenity refuses a whole event for one field that it does not expect, such as a new flag in a
//! profile. So it is shown only the fields that the bot uses.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value, json};
use serenity::all::{Interaction, Message, RoleId, UserId};

use crate::model::ServerId;

pub enum Event {
    Ready(Ready),
    Interaction(Box<Interaction>),
    Message(Box<Message>),
    /// A server that the bot is in, with all its roles or with a new one.
    Roles(ServerId, Vec<Role>),
    /// The bot was removed from a server.
    Left(ServerId),
    Other,
}

#[derive(Deserialize)]
pub struct Ready {
    pub user: Identified<UserId>,
    pub guilds: Vec<Identified<ServerId>>,
    /// Which one, and of how many.
    pub shard: Option<(u32, u32)>,
}

#[derive(Deserialize)]
pub struct Role {
    pub id: RoleId,
    tags: Option<RoleTags>,
}

#[derive(Deserialize)]
struct RoleTags {
    bot_id: Option<UserId>,
}

impl Role {
    /// The bot that it was made for.
    pub fn bot(&self) -> Option<UserId> {
        self.tags.as_ref()?.bot_id
    }
}

#[derive(Deserialize)]
struct Joined {
    id: ServerId,
    #[serde(default)]
    roles: Vec<Role>,
}

#[derive(Deserialize)]
struct NewRole {
    guild_id: ServerId,
    role: Role,
}

#[derive(Deserialize)]
pub struct Identified<T> {
    pub id: T,
}

#[derive(Deserialize)]
struct Gone {
    id: ServerId,
    /// True in an outage.
    unavailable: Option<bool>,
}

#[derive(Deserialize)]
struct Envelope<'a> {
    t: Option<&'a str>,
    #[serde(borrow)]
    d: &'a RawValue,
}

impl Event {
    /// Nothing for the protocol's own messages.
    pub fn read(text: &str) -> Option<Self> {
        let envelope: Envelope<'_> = serde_json::from_str(text).ok()?;
        let kind = envelope.t?;
        // The error is left out of the log, because it can quote what a player wrote.
        let unreadable = |_| {
            tracing::warn!(kind, "an event could not be read, and gets no answer");
            Self::Other
        };
        Some(Self::of_kind(kind, envelope.d).unwrap_or_else(unreadable))
    }

    fn of_kind(kind: &str, raw: &RawValue) -> serde_json::Result<Self> {
        let (data, cut_to) = (raw.get(), |outline| cut(raw, outline));
        Ok(match kind {
            "READY" => Self::Ready(serde_json::from_str(data)?),
            "INTERACTION_CREATE" => {
                let mut interaction = cut_to(&INTERACTION)?;
                if let Some(data) = interaction.get_mut("data") {
                    put_where_serenity_looks(data);
                }
                Self::Interaction(serde_json::from_value(interaction)?)
            }
            "MESSAGE_CREATE" => Self::Message(serde_json::from_value(cut_to(&MESSAGE)?)?),
            "GUILD_CREATE" => {
                let Joined { id, roles } = serde_json::from_str(data)?;
                Self::Roles(id, roles)
            }
            "GUILD_ROLE_CREATE" => {
                let NewRole { guild_id, role } = serde_json::from_str(data)?;
                Self::Roles(guild_id, vec![role])
            }
            "GUILD_DELETE" => match serde_json::from_str(data)? {
                Gone { unavailable: Some(true), .. } => Self::Other,
                Gone { id, .. } => Self::Left(id),
            },
            _ => Self::Other,
        })
    }
}

/// serenity has no type for a form's Label, and no field for what the bot may do in a channel that
/// an option names.
fn put_where_serenity_looks(data: &mut Value) {
    for part in data.get_mut("components").and_then(Value::as_array_mut).into_iter().flatten() {
        if let Some(input) = part.get_mut("component").map(Value::take) {
            *part = json!({ "type": 1, "components": [input] });
        }
    }
    let channels = data.pointer_mut("/resolved/channels").and_then(Value::as_object_mut);
    for channel in channels.into_iter().flat_map(Map::values_mut).filter_map(Value::as_object_mut) {
        if let Some(allowed) = channel.remove("app_permissions") {
            channel.insert("permissions".into(), allowed);
        }
    }
}

/// In an outline, a field that is kept as Discord sent it.
const USED: Value = Value::Null;
/// In an outline, every key of a map.
const EACH: &str = "*";

/// Keeps of `data` what the outline names. A field with any other value than [`USED`] or a further
/// outline is one that serenity demands and the bot ignores, and it is given that value.
///
/// The rest is skipped unread. Most of a tap's event is a copy of the board's buttons.
fn cut(data: &RawValue, outline: &Value) -> serde_json::Result<Value> {
    let Some(outline) = outline.as_object().filter(|_| data.get().starts_with('{')) else {
        return serde_json::from_str(data.get());
    };
    let fields: BTreeMap<String, &RawValue> = serde_json::from_str(data.get())?;
    if let Some(each) = outline.get(EACH) {
        return fields.into_iter().map(|(key, field)| Ok((key, cut(field, each)?))).collect();
    }
    let mut kept = Map::new();
    for (name, inner) in outline {
        let value = match inner {
            Value::Null | Value::Object(_) => {
                fields.get(name).map_or(Ok(Value::Null), |field| cut(field, inner))?
            }
            filler => filler.clone(),
        };
        if !value.is_null() {
            kept.insert(name.clone(), value);
        }
    }
    Ok(Value::Object(kept))
}

fn user() -> Value {
    json!({ "id": USED, "username": USED, "global_name": USED, "bot": USED })
}

fn member() -> Value {
    json!({
        "user": user(), "nick": USED, "permissions": USED,
        "roles": [], "deaf": false, "mute": false, "flags": 0,
    })
}

fn channel() -> Value {
    json!({ "id": USED, "type": USED, "parent_id": USED, "app_permissions": USED })
}

static MESSAGE: LazyLock<Value> = LazyLock::new(|| {
    json!({
        "id": USED, "type": USED, "flags": USED, "channel_id": USED, "guild_id": USED,
        "author": user(), "member": member(), "content": USED, "mention_roles": USED,
        "timestamp": "2015-01-01T00:00:00Z", "tts": false, "pinned": false,
        "mention_everyone": false, "mentions": [], "attachments": [], "embeds": [],
    })
});

static INTERACTION: LazyLock<Value> = LazyLock::new(|| {
    let file = json!({ "id": USED, "size": USED, "url": USED, "filename": "", "proxy_url": "" });
    let resolved = json!({
        "users": { EACH: user() }, "members": { EACH: member() },
        "channels": { EACH: channel() }, "attachments": { EACH: file },
    });
    let data = json!({
        "id": USED, "name": USED, "type": USED, "options": USED, "resolved": resolved,
        "target_id": USED, "custom_id": USED, "component_type": USED, "values": USED,
        "components": USED,
    });
    json!({
        "id": USED, "application_id": USED, "type": USED, "token": USED, "data": data,
        "guild_id": USED, "channel_id": USED, "channel": channel(), "message": *MESSAGE,
        "user": user(), "member": member(), "locale": USED, "guild_locale": USED,
        "app_permissions": USED,
        "context": USED, "authorizing_integration_owners": { "0": USED },
        "version": 1, "entitlements": [], "attachment_size_limit": 0,
    })
});

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_unused_field_can_spoil_an_event() {
        let user = json!({
            "id": "7", "username": "ann", "flags": 1u64 << 50, "avatar": "not a hash",
            "avatar_decoration_data": { "sku_id": null }, "discriminator": [],
        });
        let member = json!({ "user": user, "nick": "Annie", "flags": -1, "joined_at": "never" });
        let message = json!({
            "id": "8", "type": 0, "channel_id": "2", "author": user, "member": member,
            "content": "3a", "mention_roles": [], "mentions": [user], "embeds": 5,
            "components": [{ "type": 1, "components": [{ "type": 99 }] }], "poll": "?",
        });
        let interaction = json!({
            "id": "9", "application_id": "1", "type": 2, "token": "t", "channel_id": "2",
            "guild_id": "3", "member": member, "locale": "it", "entitlements": [{}],
            "channel": { "id": "2", "type": 11, "thread_metadata": 0 },
            "data": {
                "id": "4", "name": "stats", "type": 1,
                "resolved": { "users": { "7": user }, "members": { "7": member }, "roles": 1 },
            },
        });
        let read = |kind, data| Event::read(&json!({ "op": 0, "t": kind, "d": data }).to_string());

        let Some(Event::Message(message)) = read("MESSAGE_CREATE", message) else { panic!() };
        assert_eq!((&*message.content, &*message.author.name), ("3a", "ann"));
        let Some(Event::Interaction(read)) = read("INTERACTION_CREATE", interaction) else {
            panic!()
        };
        let command = read.command().unwrap();
        assert_eq!(command.member.unwrap().nick.as_deref(), Some("Annie"));
        assert_eq!((command.user.id.get(), command.data.resolved.users.len()), (7, 1));
    }
}
