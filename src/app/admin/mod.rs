//! Setting the bot up for a server.

pub mod reset;
pub mod settings;
