//! The log: `key=value` lines on standard error, from this program only.

use tracing::Level;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

const TARGET: &str = env!("CARGO_CRATE_NAME");

/// `RUST_LOG` sets the level. Libraries stay silent at every level, because serenity and others log
/// tokens and the text of messages.
pub fn start() {
    let asked = std::env::var("RUST_LOG").ok().and_then(|text| text.trim().parse::<Targets>().ok());
    let levels = [Level::TRACE, Level::DEBUG, Level::INFO, Level::WARN, Level::ERROR];
    let level =
        asked.and_then(|asked| levels.into_iter().find(|level| asked.would_enable(TARGET, level)));
    let ours =
        Targets::new().with_target(TARGET, level.map_or(LevelFilter::INFO, LevelFilter::from));
    let lines = tracing_subscriber::fmt::layer().with_target(false).with_writer(std::io::stderr);
    // By default a failed write is reported with a panic, and a log on a full disk fails.
    tracing_subscriber::registry().with(lines.log_internal_errors(false)).with(ours).init();

    // A panic's message can quote the text that was being handled, so only its place is logged.
    std::panic::set_hook(Box::new(|panic| {
        tracing::error!(at = panic.location().map(ToString::to_string), "a bug stopped some work");
    }));
}
