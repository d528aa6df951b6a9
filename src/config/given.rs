//! A setting as it was written somewhere.

use std::path::PathBuf;

use super::values::bare;

/// Every setting, by its name in the file. They are applied in this order, so `token` beats
/// `token_file`, and `backup.path` the folder that `store.path` implies.
#[derive(
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
)]
pub enum Key {
    #[strum(serialize = "discord.token_file")]
    TokenFile,
    #[strum(serialize = "discord.token")]
    Token,
    #[strum(serialize = "discord.api_url")]
    ApiUrl,
    #[strum(serialize = "discord.shards")]
    Shards,
    #[strum(serialize = "store.path")]
    Data,
    #[strum(serialize = "store.database_url")]
    DatabaseUrl,
    #[strum(serialize = "monitor.listen")]
    Listen,
    #[strum(serialize = "limits.requests_per_minute")]
    RateLimit,
    #[strum(serialize = "defaults.language")]
    Language,
    #[strum(serialize = "defaults.time_zone")]
    TimeZone,
    #[strum(serialize = "defaults.theme")]
    Theme,
    #[strum(serialize = "backup.every_hours")]
    BackupHours,
    #[strum(serialize = "backup.keep")]
    BackupsKept,
    #[strum(serialize = "backup.path")]
    BackupFolder,
}

pub struct Given {
    pub key: Key,
    pub text: String,
    /// Where, in words that a message can start with.
    pub origin: String,
    /// What a relative path is relative to. Empty is the working folder.
    pub base: PathBuf,
}

impl Given {
    pub fn path(&self) -> Result<PathBuf, String> {
        let text = bare(&self.text);
        if text.contains(char::is_control) {
            return Err("in double quotes, a backslash changes the letter after it. Put the path \
                in single quotes"
                .into());
        }
        if !cfg!(windows) && matches!(text.as_bytes(), [_, b':', b'\\' | b'/', ..]) {
            return Err("this path has a drive letter, which only Windows knows".into());
        }
        Ok(match (text.strip_prefix("~/"), std::env::home_dir()) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => self.base.join(text),
        })
    }

    pub fn folder(&self) -> Result<PathBuf, String> {
        if self.text.contains("://") {
            return Err(
                "this takes a folder, not a URL. PostgreSQL's goes in store.database_url".into()
            );
        }
        self.path()
    }
}
