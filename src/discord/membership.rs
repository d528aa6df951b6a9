//! Which servers the bot is a member of, and its role in each.
//!
//! A server can install the commands without the bot, and its interactions look just the same.

use std::collections::{HashMap, HashSet};

use serenity::all::{RoleId, UserId};

use super::event::{Ready, Role};
use crate::model::ServerId;

#[derive(Default)]
pub struct Membership {
    pub me: Option<UserId>,
    /// With the role that the invite made for the bot, if it made one.
    servers: HashMap<ServerId, Option<RoleId>>,
    shards: u32,
    /// The shards whose servers are known.
    ready: HashSet<u32>,
}

fn shard_of(server: ServerId, shards: u32) -> Option<u32> {
    (server.0.get() >> 22).checked_rem(shards.into()).map(|shard| shard as u32)
}

impl Membership {
    /// A new session lists all the servers of its shard.
    pub fn begin_session(&mut self, ready: Ready) {
        let (shard, shards) = ready.shard.unwrap_or((0, 1));
        if shards != self.shards {
            self.ready.clear();
        }
        self.me = Some(ready.user.id);
        self.shards = shards;
        self.ready.insert(shard);
        self.servers.retain(|&server, _| shard_of(server, shards) != Some(shard));
        self.servers.extend(ready.guilds.iter().map(|server| (server.id, None)));
    }

    /// Notes that the bot is in a server that has these roles, and perhaps others.
    pub fn note(&mut self, server: ServerId, roles: &[Role]) {
        let is_ours = |role: &&Role| role.bot().is_some_and(|bot| Some(bot) == self.me);
        let ours = roles.iter().find(is_ours).map(|role| role.id);
        let known = self.servers.entry(server).or_default();
        *known = ours.or(*known);
    }

    pub fn leave(&mut self, server: ServerId) {
        self.servers.remove(&server);
    }

    pub fn role(&self, server: ServerId) -> Option<RoleId> {
        *self.servers.get(&server)?
    }

    /// Nothing for a server on a shard that this process has not heard from.
    pub fn is_member(&self, server: ServerId) -> Option<bool> {
        let is_known = self.ready.contains(&shard_of(server, self.shards)?);
        is_known.then(|| self.servers.contains_key(&server))
    }
}
