//! `backup` and `restore`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, ensure};

use super::{is_standard_stream, read_input};
use crate::config::Settings;
use crate::encoding;
use crate::host::backups;
use crate::store::Store;
use crate::store::backup::{self, Backup, BackupError};

pub async fn backup(settings: &Settings, file: &Path) -> anyhow::Result<()> {
    // Opening would make an empty store, whose backup would then pass for the real one.
    ensure!(
        settings.uses_database() || Store::is_in(&settings.data),
        "there is no store in {}. Run this where the bot runs, or name its folder with --data",
        settings.data.display()
    );
    let store = settings.open_store().await?;
    let records = match file.metadata() {
        _ if is_standard_stream(file) => backup::write(&store, io::stdout()).await?,
        // A pipe or a device must be written to, and not replaced.
        Ok(found) if !found.is_file() => {
            let pipe = File::options().write(true).open(file);
            backup::write(
                &store,
                pipe.with_context(|| format!("{} cannot be written", file.display()))?,
            )
            .await?
        }
        Ok(found) if found.len() > 0 => {
            let is_backup = read_input(file, |old| backup::is_begun_by(old.take(100)))?;
            ensure!(
                is_backup,
                "{} is there already and is not a backup; choose another name",
                file.display()
            );
            ensure!(
                !store.is_empty().await?,
                "the store is empty, so {} is not replaced. Did you mean restore?",
                file.display()
            );
            backups::save(&store, file).await?
        }
        _ => backups::save(&store, file).await?,
    };
    Ok(writeln!(io::stderr(), "Backed up {records} records.")?)
}

pub async fn restore(settings: &Settings, file: &Path) -> anyhow::Result<()> {
    let text = read_input(file, encoding::read_whole)?;
    let backup = Backup::read(&text).map_err(|why| match why {
        BackupError::Altered if encoding::is_spoilt(&text) => {
            anyhow::anyhow!("{why}; {}", encoding::ADVICE)
        }
        why => why.into(),
    })?;
    let records = backup.restore(&settings.open_store().await?).await;
    let records =
        records.with_context(|| format!("nothing was restored into {}", settings.store_name()))?;
    Ok(writeln!(io::stderr(), "Restored {records} records.")?)
}
