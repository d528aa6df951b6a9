//! What a player is called.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Name {
    /// As others see it in Discord.
    #[serde(rename = "name")]
    pub shown: String,
    /// It has only Latin letters, so a picture can always draw it. It is empty if unknown.
    pub username: String,
}

impl Name {
    /// The name where the player has this nickname, if they have one.
    pub fn or_nickname(&self, nickname: Option<&str>) -> Self {
        let shown = nickname.unwrap_or(&self.shown).to_owned();
        Self { shown, username: self.username.clone() }
    }
}
