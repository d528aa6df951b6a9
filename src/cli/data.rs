//! `backup` and `restore`.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, bail};

use super::{is_standard_stream, read_input};
use crate::config::Settings;
use crate::host::backups;
use crate::store::backup::{self, Header, Reader};
use crate::store::{Store, disk};

pub async fn backup(settings: &Settings, file: &Path) -> anyhow::Result<()> {
    let store = settings.opening().await?.inspect().await?.with_context(|| {
        format!(
            "there is no store in {}. Run this with the bot's own settings, or name its folder \
             with --data",
            settings.store_name()
        )
    })?;
    let records = match file.metadata() {
        _ if is_standard_stream(file) => {
            // A file that the shell has made for `>` is as open as its umask allows.
            let output = Path::new("/dev/stdout");
            if output.is_file() {
                disk::make_private(output).ok();
            }
            backup::write(&store, io::stdout()).await?
        }
        // A pipe or a device must be written to, and not replaced.
        Ok(found) if !found.is_file() => {
            let pipe = File::options().write(true).open(file);
            let pipe = pipe.with_context(|| format!("{} cannot be written", file.display()))?;
            backup::write(&store, pipe).await?
        }
        Ok(found) if found.len() > 0 => {
            check_may_replace(&store, file).await?;
            backups::file::save(&store, file).await?
        }
        _ => backups::file::save(&store, file).await?,
    };
    Ok(writeln!(io::stderr(), "Backed up {records} records from {}.", settings.store_name())?)
}

async fn check_may_replace(store: &Store, file: &Path) -> anyhow::Result<()> {
    let identity = store.identity().await?;
    let what = match Header::read(read_input(file, Ok)?).map(|header| header.lineage()) {
        Ok(old) if identity.supersedes(&old) => return Ok(()),
        Ok(old) if old.is_known() => "is a backup of another store, or a later one of this",
        Ok(_) => "is a backup that does not say of which store",
        Err(_) => "is not a backup",
    };
    bail!("{} is there already and {what}; choose another name", file.display())
}

pub async fn restore(settings: &Settings, file: &Path) -> anyhow::Result<()> {
    let backup = Reader::new(read_input(file, Ok)?)?;
    let found_in = file.parent().filter(|_| file.is_file());
    let restored = settings.opening().await?.restore(backup, found_in).await;
    let restored =
        restored.with_context(|| format!("nothing was restored into {}", settings.store_name()))?;
    if let Some(aside) = restored.set_aside {
        let advice = "Delete it once you are sure that you do not need it";
        writeln!(io::stderr(), "The damaged store is now in {}. {advice}.", aside.display())?;
    }
    Ok(writeln!(io::stderr(), "Restored {} records.", restored.records)?)
}
