//! FreeCell for Discord. `docs/architecture.md` is the map of these modules.

mod app;
mod backups;
mod cli;
mod commands;
mod config;
mod discord;
mod encoding;
mod logging;
mod model;
mod monitor;
mod render;
mod store;
mod terminal;
#[cfg(test)]
mod testing;
mod text;

fn main() -> std::process::ExitCode {
    cli::main()
}
