//! `backup` and `restore`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::ensure;

use super::{is_standard_stream, read_input};
use crate::config::Settings;
use crate::store::Store;
use crate::store::backup::{self, Backup};
use crate::{backups, encoding};

pub async fn backup(settings: &Settings, file: &Path) -> anyhow::Result<()> {
    // Opening would make an empty store, whose backup would then pass for the real one.
    ensure!(
        settings.uses_database() || Store::is_in(&settings.data),
        "there is no store in {}. Run this where the bot runs, or name its folder with --data",
        settings.data.display()
    );
    let store = settings.open_store().await?;
    let records = match is_standard_stream(file) {
        true => backup::write(&store, io::stdout()).await?,
        false => backups::save(&store, file).await?,
    };
    Ok(writeln!(io::stderr(), "Backed up {records} records.")?)
}

pub async fn restore(settings: &Settings, file: &Path) -> anyhow::Result<()> {
    let backup = Backup::read(&read_input(file, encoding::read_whole)?)?;
    let records = backup.restore(&settings.open_store().await?).await?;
    Ok(writeln!(io::stderr(), "Restored {records} records.")?)
}
