//! Backup files, and the folder in which the running bot keeps them.

pub mod erasures;
pub mod file;
mod folder;
mod keeper;

pub use folder::{BackupFolder, Listed};
pub use keeper::Keeper;
