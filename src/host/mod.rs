//! What whoever runs the bot needs of it: backups, monitoring and the log.

pub mod backups;
pub mod log;
mod metrics;
pub mod monitor;

pub use metrics::Metrics;
