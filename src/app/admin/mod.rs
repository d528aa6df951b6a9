//! Setting the bot up for a server.

pub mod presence;
pub mod reset;
pub mod settings;
