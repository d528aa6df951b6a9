//! Settings. A flag beats the environment, which beats the file.

mod file;
#[cfg(test)]
mod tests;
mod values;

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail};
use reqwest::Url;

pub use self::values::choice;
use crate::app::Defaults;
use crate::discord::{Access, Shards};
use crate::encoding;
use crate::host::backups::Rotation;
use crate::model::nearest;
use crate::store::{self, Store};

const USUAL_FILE: &str = "config.toml";
const TOKEN_ADVICE: &str = "Create an application at https://discord.com/developers/applications, \
    copy the token from its Bot page, and put it in DISCORD_TOKEN, or in config.toml as token under [discord]. \
    To play with no token, run `freecell-bot play`";

const NAMES: [&str; 14] = [
    "discord.token",
    "discord.token_file",
    "discord.api_url",
    "discord.shards",
    "store.path",
    "store.database_url",
    "monitor.listen",
    "limits.requests_per_minute",
    "defaults.language",
    "defaults.time_zone",
    "defaults.theme",
    "backup.every_hours",
    "backup.keep",
    "backup.path",
];

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Settings")]
pub struct Flags {
    /// The settings file [default: config.toml, if there is one]
    #[arg(long, global = true, env = "FREECELL_CONFIG", value_name = "FILE")]
    config: Option<String>,
    /// The folder of the store [default: data]
    #[arg(long, global = true, env = "FREECELL_DATA", value_name = "FOLDER")]
    data: Option<String>,
    /// Keep everything in PostgreSQL instead
    #[arg(
        long,
        global = true,
        env = "FREECELL_DATABASE_URL",
        value_name = "URL",
        hide_env_values = true
    )]
    database_url: Option<String>,
    /// The shards to run, such as 0-3/8 [default: all]
    #[arg(long, global = true, env = "FREECELL_SHARDS", value_name = "RANGE")]
    shards: Option<String>,
    /// Serve /healthz and /metrics here
    #[arg(long, global = true, env = "FREECELL_LISTEN", value_name = "HOST:PORT")]
    listen: Option<String>,
    /// Requests a minute for each player; 0 is no limit [default: 300]
    #[arg(long, global = true, env = "FREECELL_RATE_LIMIT", value_name = "N")]
    rate_limit: Option<String>,
    /// A stand-in for Discord; no other host is then contacted
    #[arg(
        long,
        global = true,
        env = "FREECELL_API_URL",
        value_name = "URL",
        hide_env_values = true
    )]
    api_url: Option<String>,
}

impl Flags {
    fn variables() -> Vec<String> {
        let flags = <Self as clap::Args>::augment_args(clap::Command::new(""));
        flags
            .get_arguments()
            .filter_map(|flag| Some(flag.get_env()?.to_str()?.to_owned()))
            .collect()
    }
}

/// It holds secrets, and so has no `Debug`.
pub struct Settings {
    /// Not every command needs one, so a fault here is only told when it is asked for.
    token: Result<String, String>,
    token_origin: String,
    /// The file that was read.
    pub file: Option<PathBuf>,
    api_url: Option<Url>,
    shards: Option<Shards>,
    pub data: PathBuf,
    database_url: Option<String>,
    pub listen: Option<String>,
    pub requests_per_minute: u32,
    pub defaults: Defaults,
    pub backups: Rotation,
}

/// A setting as it was written somewhere.
struct Given {
    name: &'static str,
    text: String,
    /// Where, in words that a message can start with.
    origin: String,
    /// What a relative path is relative to, if not the working folder.
    folder: Option<PathBuf>,
}

/// A word for a message, unless it is long enough to be a secret in the wrong place.
fn quoted(word: &str) -> String {
    if word.len() <= 36 { format!("{word:?}") } else { "written there".to_owned() }
}

impl Given {
    fn path(&self) -> PathBuf {
        let text = values::bare(&self.text);
        match (text.strip_prefix("~/"), std::env::home_dir()) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => self.folder.clone().unwrap_or_default().join(text),
        }
    }
}

/// Everything that was given, weakest first, and the faults found so far.
struct Sources {
    file: Option<PathBuf>,
    given: Vec<Given>,
    faults: Vec<String>,
}

impl Sources {
    fn gather(flags: &Flags, token: Option<&String>) -> Self {
        let named = flags.config.as_deref().filter(|path| !path.is_empty());
        let file =
            named.or(Path::new(USUAL_FILE).exists().then_some(USUAL_FILE)).map(PathBuf::from);
        let contents = file.as_deref().map(file::read).unwrap_or_default();
        let outside = [
            ("discord.token", "DISCORD_TOKEN", token),
            ("discord.api_url", "FREECELL_API_URL (--api-url)", flags.api_url.as_ref()),
            ("discord.shards", "FREECELL_SHARDS (--shards)", flags.shards.as_ref()),
            ("store.path", "FREECELL_DATA (--data)", flags.data.as_ref()),
            (
                "store.database_url",
                "FREECELL_DATABASE_URL (--database-url)",
                flags.database_url.as_ref(),
            ),
            ("monitor.listen", "FREECELL_LISTEN (--listen)", flags.listen.as_ref()),
            (
                "limits.requests_per_minute",
                "FREECELL_RATE_LIMIT (--rate-limit)",
                flags.rate_limit.as_ref(),
            ),
        ];
        let mut given = contents.settings;
        given.extend(outside.into_iter().filter_map(|(name, origin, text)| {
            Some(Given { name, text: text?.clone(), origin: origin.to_owned(), folder: None })
        }));
        // Compose files and service units pass a variable that is not set as an empty one.
        given.retain(|given| !values::bare(&given.text).is_empty());
        Self { file, given, faults: contents.faults }
    }

    fn strongest(&self, name: &str) -> Option<&Given> {
        debug_assert!(NAMES.contains(&name));
        self.given.iter().rfind(|given| given.name == name)
    }

    /// The value that wins. Those that it beats are checked too, or they would fail some other day.
    fn value<T>(&mut self, name: &str, read: impl Fn(&str) -> Result<T, String>) -> Option<T> {
        let readings = self.given.iter().filter(|given| given.name == name).map(|given| {
            let value = read(values::bare(&given.text));
            value.map_err(|why| self.faults.push(format!("{}: {why}", given.origin))).ok()
        });
        readings.reduce(|_, stronger| stronger)?
    }

    fn token_source(&self) -> Option<&Given> {
        self.strongest("discord.token").or(self.strongest("discord.token_file"))
    }

    fn token(&self) -> Result<String, String> {
        let Some(given) = self.token_source() else {
            let lack = if self.file.is_none() { ", and no config.toml in this folder" } else { "" };
            return Err(format!("there is no token{lack}. {TOKEN_ADVICE}"));
        };
        let text = match given.name {
            "discord.token" => given.text.clone(),
            // The name is left out, in case it is the token itself.
            _ => File::open(given.path()).and_then(encoding::read_limited).map_err(|error| {
                let folder =
                    std::path::absolute(given.path().with_file_name(".")).unwrap_or_default();
                format!(
                    "{}: that file cannot be read in {}: {error}",
                    given.origin,
                    folder.display()
                )
            })?,
        };
        values::token(&text).map_err(|why| format!("{}: {why}", given.origin))
    }
}

impl Settings {
    pub fn load(flags: &Flags) -> anyhow::Result<Self> {
        let token =
            std::env::var_os("DISCORD_TOKEN").map(|token| token.to_string_lossy().into_owned());
        let names = std::env::vars_os().filter_map(|(name, _)| name.into_string().ok());
        for name in names.filter(|name| name.starts_with("FREECELL_")) {
            if let Some(meant) = nearest(&name, Flags::variables()).filter(|meant| *meant != name) {
                writeln!(
                    io::stderr(),
                    "warning: {name} is not a setting, and is ignored. Did you mean {meant}?"
                )
                .ok();
            }
        }
        Self::from(Sources::gather(flags, token.as_ref()))
    }

    fn from(mut sources: Sources) -> anyhow::Result<Self> {
        let usual = Defaults::default();
        for name in ["store.path", "backup.path"] {
            sources.value(name, values::folder);
        }
        let data = sources.strongest("store.path").map_or("data".into(), Given::path);
        let settings = Self {
            token: sources.token(),
            token_origin: sources
                .token_source()
                .map(|given| given.origin.clone())
                .unwrap_or_default(),
            file: sources.file.clone(),
            api_url: sources.value("discord.api_url", values::api_url),
            shards: sources.value("discord.shards", values::shards).flatten(),
            database_url: sources.value("store.database_url", |url| Ok(url.to_owned())),
            listen: sources.value("monitor.listen", values::address),
            requests_per_minute: sources
                .value("limits.requests_per_minute", values::number(0..=1_000_000))
                .unwrap_or(300),
            defaults: Defaults {
                language: sources.value("defaults.language", choice).unwrap_or(usual.language),
                theme: sources.value("defaults.theme", choice).unwrap_or(usual.theme),
                time_zone: sources
                    .value("defaults.time_zone", values::zone)
                    .unwrap_or(usual.time_zone),
            },
            backups: Rotation {
                folder: sources.strongest("backup.path").map_or(data.join("backups"), Given::path),
                every_hours: sources
                    .value("backup.every_hours", values::number(0..=8760))
                    .unwrap_or(24),
                keep: sources.value("backup.keep", values::number(1..=10_000)).unwrap_or(7)
                    as usize,
            },
            data,
        };
        if !sources.faults.is_empty() {
            bail!(sources.faults.join("\n"));
        }
        Ok(settings)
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

    pub fn uses_database(&self) -> bool {
        self.database_url.is_some()
    }

    /// What messages call the store. A database's URL holds its password.
    pub fn store_name(&self) -> String {
        let folder = || std::path::absolute(&self.data).unwrap_or_else(|_| self.data.clone());
        if self.uses_database() {
            "the database".to_owned()
        } else {
            folder().display().to_string()
        }
    }

    /// Whether a sled store is yet to be made. If there are backups of it, it has been lost instead.
    pub fn is_first_start(&self) -> anyhow::Result<bool> {
        let is_absent = !self.uses_database() && !Store::is_in(&self.data);
        if let Some(backup) = self.backups.newest().filter(|_| is_absent) {
            bail!(
                "there is no store in {}, but there are backups of one. Run `freecell-bot restore {}`, \
                 or move the backups away to start afresh",
                self.store_name(),
                backup.display()
            );
        }
        Ok(is_absent)
    }

    /// Whether other processes run the rest of the bot's shards.
    pub fn is_one_of_several(&self) -> bool {
        self.shards.as_ref().is_some_and(|shards| shards.ours != (0..=shards.total - 1))
    }

    pub async fn open_store(&self) -> store::Result<Store> {
        match &self.database_url {
            Some(url) => Store::in_database(url).await,
            None => Store::in_folder(&self.data),
        }
    }
}
