//! Opening, upgrading and restoring a store, so that the bot never comes up with less than it had.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, anyhow, bail};
use jiff::Timestamp;

use super::backups::{BackupFolder, Listed, erasures, file};
use crate::store::backup::Reader;
use crate::store::{self, FORMAT, Identity, Restored, Storage, Store, StoreError, disk};

/// A store's place, with its backups.
pub struct Opening {
    pub storage: Box<dyn Storage>,
    /// What messages call the store.
    pub name: String,
    pub backups: BackupFolder,
}

impl Opening {
    /// The store, if there is one and it is fit to serve. This changes nothing.
    pub async fn inspect(&mut self) -> anyhow::Result<Option<Store>> {
        let backups = self.backups.list()?;
        let store = match self.storage.look().await {
            Err(damage @ StoreError::Damaged { .. }) => {
                let Some(newest) = backups.iter().rfind(|it| it.verify().is_ok()) else {
                    bail!(damage)
                };
                bail!("{damage}. The newest that is whole is {}", newest.path.display())
            }
            found => found?,
        };
        refuse_loss(&self.name, store.as_ref(), &backups).await.map(|()| store)
    }

    /// Inspects it, unless there is no room for that. A disk that is nearly full need not stop a
    /// start, since opening makes the same checks.
    pub async fn inspect_if_possible(&mut self) -> anyhow::Result<()> {
        match self.inspect().await {
            Err(error) if matches!(error.downcast_ref(), Some(StoreError::NoCopy { .. })) => Ok(()),
            inspected => inspected.map(drop),
        }
    }

    /// Opens the store for use, upgrading it first or making it if need be.
    pub async fn open(mut self) -> anyhow::Result<Store> {
        if self.storage.claim().await?.is_some_and(|format| format < FORMAT) {
            self.upgrade().await.context("the store was not upgraded, and is as it was")?;
        }
        let backups = self.backups.list()?;
        let store = self.storage.open().await?;
        refuse_loss(&self.name, Some(&store), &backups).await?;
        for backup in &backups {
            // The host may have copied it in. It may also be on a disk that is read-only.
            disk::make_private(&backup.path).ok();
        }
        store.note_run(&Vec::from_iter(backups.into_iter().map(|it| it.lineage.reached))).await?;
        Ok(store)
    }

    /// Fills the store from a backup, unless it is sound and holds something. `found_in` is the
    /// folder of its file, which may be a backup folder that the settings do not name.
    pub async fn restore(
        mut self,
        backup: Reader<impl Read>,
        found_in: Option<&Path>,
    ) -> anyhow::Result<Restored> {
        let mut erased = erasures::read(&self.backups.path)?;
        if let Some(folder) = found_in {
            erased.extend(erasures::read(folder)?);
        }
        let others = Vec::from_iter(self.backups.list()?.into_iter().map(|it| it.lineage.reached));
        self.storage.claim().await?;
        match self.storage.look().await {
            Ok(Some(store)) if !store.is_empty().await? => bail!(StoreError::NotEmpty),
            Ok(_) | Err(StoreError::Damaged { .. }) => {}
            Err(error) => bail!(error),
        }
        Ok(store::restore(&mut *self.storage, backup, &others, &erased).await?)
    }

    /// Leaves a backup that the earlier release can restore, and makes the new store from that.
    async fn upgrade(&mut self) -> anyhow::Result<()> {
        let Some(old) = self.inspect().await? else { return Ok(()) };
        let from = old.format();
        tracing::info!(from, to = FORMAT, "upgrading the store");
        let way_back = self.backups.path_for(Timestamp::now(), &format!("-format-{from}"));
        self.backups.prepare()?;
        file::save(&old, &way_back).await?;
        drop(old);
        let backup = Reader::new(File::open(&way_back)?)?;
        store::restore(&mut *self.storage, backup, &[], &[]).await?;
        tracing::info!(way_back = %way_back.display(), "upgraded the store");
        Ok(())
    }
}

/// Refuses a store that lacks something which one of the backups has.
async fn refuse_loss(name: &str, store: Option<&Store>, backups: &[Listed]) -> anyhow::Result<()> {
    let identity = match store {
        Some(store) => store.identity().await?,
        None => Identity::default(),
    };
    let is_lost = |backup: &&Listed| !identity.carries_on_from(&backup.lineage.reached);
    let Some(Listed { path, lineage, .. }) = backups.iter().rfind(is_lost) else { return Ok(()) };

    let is_empty = match store {
        Some(store) => store.is_empty().await?,
        None => true,
    };
    let backup = path.display();
    let (what, into) = if is_empty {
        (format!("{name} holds no games, but there is a backup of some: {backup}"), "")
    } else if identity.lineage.is_known() && lineage.reached.store == identity.lineage.reached.store
    {
        (format!("{name} is behind its own backup, {backup}"), " into an empty folder or database")
    } else {
        let what = format!("{name} holds another store than the one last backed up, in {backup}");
        (what, " into an empty folder or database")
    };
    Err(anyhow!(
        "{what}. If the games are elsewhere, correct store.path (FREECELL_DATA) or \
         store.database_url (FREECELL_DATABASE_URL), or mount their disk. To go on from the \
         backup, run `freecell-bot restore {backup}`{into}. To go on without it, move the backups \
         out of their folder"
    ))
}
