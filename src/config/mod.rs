//! Settings. A flag beats the environment, which beats the file.

mod file;
mod flags;
mod given;
#[cfg(test)]
mod tests;
mod values;

use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure};
use reqwest::Url;

use self::file::Contents;
pub use self::flags::Flags;
use self::given::{Given, Key};
pub use self::values::choice;
use crate::app::Defaults;
use crate::discord::{Access, Shards};
use crate::host::Opening;
use crate::host::backups::BackupFolder;
use crate::store::{Database, Folder, Storage, disk};

const USUAL_DATA: &str = "data";
/// The terminal has a store of its own, so that it can be played beside a running bot.
const TERMINAL: &str = "terminal";
const TOKEN_ADVICE: &str = "Create an application at https://discord.com/developers/applications, \
    copy the token from its Bot page, and put it in DISCORD_TOKEN, or in config.toml as token under [discord]. \
    To play with no token, run `freecell-bot play`";

/// It holds secrets, and so has no `Debug`.
pub struct Settings {
    /// Not every command needs one, so a fault here is only told when it is asked for.
    token: Result<String, String>,
    token_origin: String,
    /// The file that was read.
    pub file: Option<PathBuf>,
    /// The files that hold a token or a database's password.
    secret_files: Vec<PathBuf>,
    api_url: Option<Url>,
    shards: Option<Shards>,
    pub data: PathBuf,
    is_data_chosen: bool,
    database_url: Option<String>,
    pub listen: Option<String>,
    pub requests_per_minute: u32,
    pub defaults: Defaults,
    pub backups: BackupFolder,
}

impl Settings {
    pub fn load(flags: &Flags) -> anyhow::Result<Self> {
        flags::warn_of_misspelt_variables();
        let token = std::env::var_os("DISCORD_TOKEN");
        Self::gather(flags, token.map(|token| token.to_string_lossy().into_owned()))
    }

    fn gather(flags: &Flags, token: Option<String>) -> anyhow::Result<Self> {
        let file = flags.file();
        let Contents { settings: mut given, mut faults } =
            file.as_deref().map(file::read).unwrap_or_default();
        let has_secret = given.iter().any(|it| matches!(it.key, Key::Token | Key::DatabaseUrl));
        given.extend(flags.given(token));
        // Compose files and service units pass a variable that is not set as an empty one.
        given.retain(|given| !values::bare(&given.text).is_empty());

        let mut settings = Self::usual(file);
        settings.secret_files.extend(settings.file.clone().filter(|_| has_secret));
        // The stronger come later. Those that they beat are checked too, or would fail some other day.
        given.sort_by_key(|given| given.key);
        for given in given {
            faults.extend(settings.set(&given).err().map(|why| format!("{}: {why}", given.origin)));
        }
        ensure!(faults.is_empty(), faults.join("\n"));
        Ok(settings)
    }

    fn usual(file: Option<PathBuf>) -> Self {
        let lack = if file.is_none() { ", and no config.toml in this folder" } else { "" };
        // Not beside something like /dev/null.
        let folder = file.as_deref().filter(|file| file.is_file()).and_then(Path::parent);
        let data = folder.unwrap_or(Path::new("")).join(USUAL_DATA);
        Self {
            token: Err(format!("there is no token{lack}. {TOKEN_ADVICE}")),
            token_origin: String::new(),
            file,
            secret_files: Vec::new(),
            api_url: None,
            shards: None,
            is_data_chosen: false,
            database_url: None,
            listen: None,
            requests_per_minute: 300,
            defaults: Defaults::default(),
            backups: BackupFolder { path: data.join("backups"), every_hours: 24, keep: 7 },
            data,
        }
    }

    fn set(&mut self, given: &Given) -> Result<(), String> {
        let text = values::bare(&given.text);
        match given.key {
            Key::TokenFile => {
                let path = given.path()?;
                self.set_token(given, values::token_in(&path));
                self.secret_files.push(path);
            }
            Key::Token => self.set_token(given, values::token(text)),
            Key::ApiUrl => self.api_url = Some(values::api_url(text)?),
            Key::Shards => self.shards = values::shards(text)?,
            Key::Data => {
                self.data = given.folder()?;
                self.is_data_chosen = true;
                self.backups.path = self.data.join("backups");
            }
            Key::DatabaseUrl => self.database_url = Some(text.to_owned()),
            Key::Listen => self.listen = Some(values::address(text)?),
            Key::RateLimit => self.requests_per_minute = values::number(text, 0..=1_000_000)?,
            Key::Language => self.defaults.language = choice(text)?,
            Key::TimeZone => self.defaults.time_zone = values::zone(text)?,
            Key::Theme => self.defaults.theme = choice(text)?,
            Key::BackupHours => self.backups.every_hours = values::number(text, 0..=8760)?,
            Key::BackupsKept => self.backups.keep = values::number(text, 1..=10_000)? as usize,
            Key::BackupFolder => self.backups.path = given.folder()?,
        }
        Ok(())
    }

    fn set_token(&mut self, given: &Given, token: Result<String, String>) {
        self.token = token.map_err(|why| format!("{}: {why}", given.origin));
        self.token_origin.clone_from(&given.origin);
    }

    pub fn access(&self) -> anyhow::Result<Access<'_>> {
        let token = self.token.as_deref().map_err(|why| anyhow!("{why}"))?;
        Ok(Access {
            token,
            token_origin: &self.token_origin,
            api_url: self.api_url.clone(),
            shards: self.shards.clone(),
        })
    }

    /// Shuts other users out of a file with a secret in it, if just anyone can read it. One that is
    /// shared only with a group was made so on purpose.
    pub fn protect_secrets(&self) {
        for file in self.secret_files.iter().filter(|file| disk::is_open_to_all(file)) {
            if disk::make_private(file).is_ok() && !disk::is_open_to_all(file) {
                tracing::info!(file = %file.display(), "made a file with a secret private");
            }
        }
    }

    pub fn uses_database(&self) -> bool {
        self.database_url.is_some()
    }

    /// What messages call the store. A database's URL holds its password.
    pub fn store_name(&self) -> String {
        if self.uses_database() { "the database".to_owned() } else { in_full(&self.data) }
    }

    /// Whether other processes run the rest of the bot's shards.
    pub fn is_one_of_several(&self) -> bool {
        self.shards.as_ref().is_some_and(|shards| shards.ours != (0..=shards.total - 1))
    }

    /// Of the processes that share a database, one is enough to back it up.
    pub fn writes_backups(&self) -> bool {
        !self.uses_database() || self.shards.as_ref().is_none_or(|shards| shards.ours.contains(&0))
    }

    pub async fn opening(&self) -> anyhow::Result<Opening> {
        let storage: Box<dyn Storage> = match &self.database_url {
            Some(url) => Box::new(Database::connect(url).await?),
            None => Box::new(self.folder(&self.data, Path::new(USUAL_DATA))?),
        };
        Ok(Opening { storage, name: self.store_name(), backups: self.backups.clone() })
    }

    pub fn opening_for_terminal(&self) -> anyhow::Result<Opening> {
        let path = self.data.join(TERMINAL);
        let storage = Box::new(self.folder(&path, &Path::new(USUAL_DATA).join(TERMINAL))?);
        let backups = BackupFolder { path: path.join("backups"), ..self.backups };
        Ok(Opening { storage, name: in_full(&path), backups })
    }

    /// Refuses to begin a store beside the settings file while the working folder has one.
    fn folder(&self, path: &Path, in_working_folder: &Path) -> anyhow::Result<Folder> {
        ensure!(
            self.is_data_chosen
                || Folder::holds_store(path)
                || !Folder::holds_store(in_working_folder),
            "there is no store in {}, beside the settings file, but there is one in {}. Move it \
             there, or set store.path to the folder that you mean",
            in_full(path),
            in_full(in_working_folder)
        );
        Ok(Folder::at(path))
    }
}

fn in_full(path: &Path) -> String {
    std::path::absolute(path).as_deref().unwrap_or(path).display().to_string()
}
