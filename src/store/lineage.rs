//! Which store this is, how far it has got, and which others it took over from.
//!
//! A backup says the same of itself. That is how a wrong store is told from the right one, and an
//! older backup from a newer, with no help from a clock.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

/// It is empty for a store that has not been given one.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct StoreId(String);

/// A moment in the life of one store.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Milestone {
    pub store: StoreId,
    pub changes: u64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Lineage {
    #[serde(flatten)]
    pub reached: Milestone,
    /// Earlier stores, each with how far it had got when this one took over.
    follows: BTreeMap<StoreId, u64>,
}

impl Lineage {
    /// That of a backup which does not say whose it is. Of the stores without an id, it fits any
    /// that has been used at all.
    pub fn unknown() -> Self {
        Self { reached: Milestone { store: StoreId::default(), changes: 1 }, ..Self::default() }
    }

    pub fn is_known(&self) -> bool {
        self.reached.store != StoreId::default()
    }

    /// Whether it comes at or after that moment.
    pub fn includes(&self, moment: &Milestone) -> bool {
        let changes = match &moment.store {
            store if *store == self.reached.store => Some(self.reached.changes),
            store => self.follows.get(store).copied(),
        };
        changes.is_some_and(|changes| changes >= moment.changes)
    }

    /// Later ones are greater, since each store follows all that the one before it did.
    pub fn recency(&self) -> (usize, u64) {
        (self.follows.len(), self.reached.changes)
    }

    pub(super) fn follow<'a>(&mut self, moments: impl IntoIterator<Item = &'a Milestone>) {
        for moment in moments.into_iter().filter(|moment| moment.store != self.reached.store) {
            let known = self.follows.entry(moment.store.clone()).or_default();
            *known = moment.changes.max(*known);
        }
    }
}

/// What a store knows about itself.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Identity {
    pub lineage: Lineage,
    restored_from: Option<Milestone>,
    /// Until a restored store first runs: the stores whose backups `restore` saw. It may have been
    /// given other settings than the bot's, and so another backup folder.
    seen_by_restore: Option<BTreeSet<StoreId>>,
}

impl Identity {
    /// For a store filled from a backup, which the host has preferred to the `others`.
    pub(super) fn restored(from: &Lineage, others: &[Milestone]) -> Self {
        let mut lineage = Lineage { reached: Milestone::default(), follows: from.follows.clone() };
        lineage.reached.store = new_id();
        lineage.follow(others.iter().chain([&from.reached]));
        let restored_from = Some(from.reached.clone());
        let seen_by_restore = Some(others.iter().map(|other| other.store.clone()).collect());
        Self { lineage, restored_from, seen_by_restore }
    }

    /// Notes that the bot has started on it, beside these backups.
    pub(super) fn note_run(&mut self, backups: &[Milestone]) {
        if !self.lineage.is_known() {
            self.lineage.reached.store = new_id();
        }
        self.lineage.follow(backups);
        self.seen_by_restore = None;
    }

    /// Whether serving this store loses nothing of a backup, but by the host's own choice.
    pub fn carries_on_from(&self, backup: &Milestone) -> bool {
        let is_unseen = |seen: &BTreeSet<_>| !seen.contains(&backup.store);
        self.lineage.includes(backup) || self.seen_by_restore.as_ref().is_some_and(is_unseen)
    }

    /// Whether a backup is of this very store at an earlier time, so that a new one may replace it.
    pub fn supersedes(&self, backup: &Lineage) -> bool {
        let mut own = self.restored_from.iter().chain([&self.lineage.reached]);
        let Milestone { store, changes } = &backup.reached;
        backup.is_known() && own.any(|own| own.store == *store && own.changes >= *changes)
    }
}

fn new_id() -> StoreId {
    StoreId(format!("{:016x}", rand::random::<u64>()))
}
