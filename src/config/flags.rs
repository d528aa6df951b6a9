//! The settings that come as flags or from the environment.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::given::{Given, Key};
use crate::model::nearest;

const USUAL_FILE: &str = "config.toml";

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Settings")]
pub struct Flags {
    /// The settings file [default: config.toml, if there is one]
    #[arg(long, global = true, env = "FREECELL_CONFIG", value_name = "FILE")]
    pub(super) config: Option<String>,
    /// The folder of the store [default: data, beside the settings file]
    #[arg(long, global = true, env = "FREECELL_DATA", value_name = "FOLDER")]
    pub(super) data: Option<String>,
    /// Keep everything in PostgreSQL instead
    #[arg(
        long,
        global = true,
        env = "FREECELL_DATABASE_URL",
        value_name = "URL",
        hide_env_values = true
    )]
    pub(super) database_url: Option<String>,
    /// The shards to run, such as 0-3/8 [default: all]
    #[arg(long, global = true, env = "FREECELL_SHARDS", value_name = "RANGE")]
    pub(super) shards: Option<String>,
    /// Serve /healthz and /metrics here
    #[arg(long, global = true, env = "FREECELL_LISTEN", value_name = "HOST:PORT")]
    pub(super) listen: Option<String>,
    /// Requests a minute for each player; 0 is no limit [default: 300]
    #[arg(long, global = true, env = "FREECELL_RATE_LIMIT", value_name = "N")]
    pub(super) rate_limit: Option<String>,
    /// A stand-in for Discord; no other host is then contacted
    #[arg(
        long,
        global = true,
        env = "FREECELL_API_URL",
        value_name = "URL",
        hide_env_values = true
    )]
    pub(super) api_url: Option<String>,
}

impl Flags {
    pub(super) fn file(&self) -> Option<PathBuf> {
        let named = self.config.as_deref().filter(|path| !path.is_empty());
        named.or(Path::new(USUAL_FILE).exists().then_some(USUAL_FILE)).map(PathBuf::from)
    }

    /// The token has no flag, because other users can see a command line.
    pub(super) fn given(&self, token: Option<String>) -> Vec<Given> {
        let all = [
            (Key::Token, "DISCORD_TOKEN", &token),
            (Key::ApiUrl, "FREECELL_API_URL (--api-url)", &self.api_url),
            (Key::Shards, "FREECELL_SHARDS (--shards)", &self.shards),
            (Key::Data, "FREECELL_DATA (--data)", &self.data),
            (Key::DatabaseUrl, "FREECELL_DATABASE_URL (--database-url)", &self.database_url),
            (Key::Listen, "FREECELL_LISTEN (--listen)", &self.listen),
            (Key::RateLimit, "FREECELL_RATE_LIMIT (--rate-limit)", &self.rate_limit),
        ];
        let given = |(key, origin, text): (Key, &str, &Option<String>)| {
            Some(Given { key, text: text.clone()?, origin: origin.into(), base: PathBuf::new() })
        };
        all.into_iter().filter_map(given).collect()
    }
}

pub(super) fn warn_of_misspelt_variables() {
    let flags = <Flags as clap::Args>::augment_args(clap::Command::new(""));
    let known = || flags.get_arguments().filter_map(|flag| flag.get_env()?.to_str());
    let names = std::env::vars_os().filter_map(|(name, _)| name.into_string().ok());
    for name in names.filter(|name| name.starts_with("FREECELL_")) {
        if let Some(meant) = nearest(&name, known()).filter(|meant| *meant != name) {
            let warning = format!("{name} is not a setting, and is ignored. Did you mean {meant}?");
            writeln!(io::stderr(), "warning: {warning}").ok();
        }
    }
}
