//! A message as a player sees it.

use std::time::Instant;

use serde_json::Value;

const EPHEMERAL: u64 = 64;

#[derive(Clone)]
pub struct Shown {
    pub id: u64,
    pub channel: u64,
    /// Whose interaction it answers, or 0 for a post.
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

    pub fn is_private(&self) -> bool {
        self.message["flags"].as_u64().is_some_and(|flags| flags & EPHEMERAL != 0)
    }

    /// A placeholder has no text yet.
    pub fn is_thinking(&self) -> bool {
        self.message["content"].is_null()
    }

    pub fn pings(&self) -> Vec<u64> {
        let users = self.message["allowed_mentions"]["users"].as_array().into_iter().flatten();
        users.map(|id| id.as_str().unwrap().parse().unwrap()).collect()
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
