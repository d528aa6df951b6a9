//! Taking players who have erased their data out of a backup from before that.

use std::collections::BTreeSet;
use std::io::{Read, Write};

use serde::{Deserialize, Serialize};

use super::backend::RawRecord;
use super::backup::{BackupError, Reader, Writer};
use super::{Lineage, Milestone, Result, migrate, parse, to_json};
use crate::model::{Contest, ContestId, PlayerId};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Erasure {
    pub player: PlayerId,
    /// What the player has done since then is theirs to keep.
    #[serde(flatten)]
    pub done_by: Milestone,
}

impl Erasure {
    pub fn is_missing_from(&self, backup: &Lineage) -> bool {
        !backup.includes(&self.done_by)
    }
}

/// The records of a backup, without the players whose erasure it lacks.
pub(super) struct Sifted<R> {
    backup: Reader<R>,
    players: BTreeSet<PlayerId>,
    /// The entries that have been left out.
    pub attempts: Vec<(ContestId, PlayerId)>,
}

impl<R: Read> Sifted<R> {
    pub fn new(backup: Reader<R>, erasures: &[Erasure]) -> Self {
        let lineage = backup.header.lineage();
        let missing = erasures.iter().filter(|erasure| erasure.is_missing_from(&lineage));
        Self { backup, players: missing.map(|it| it.player).collect(), attempts: Vec::new() }
    }

    pub fn next_record(&mut self) -> Result<Option<RawRecord>, BackupError> {
        while let Some((key, json)) = self.backup.next_record()? {
            // Every record about a player has their id in its key, but for a contest.
            let mut ids = key.split('/').filter_map(|part| part.parse().ok());
            if let Some(player) = ids.find(|id| self.players.contains(id)) {
                let contest = key.strip_prefix("entry/").and_then(|rest| rest.split('/').next());
                self.attempts.extend(contest.and_then(|id| id.parse().ok()).map(|id| (id, player)));
            } else if key.starts_with("contest/") {
                return Ok(Some(self.sift_contest((key, json))?));
            } else {
                return Ok(Some((key, json)));
            }
        }
        Ok(None)
    }

    fn sift_contest(&self, record: RawRecord) -> Result<RawRecord> {
        let is_named = |player: &&PlayerId| record.1.contains(&format!("\"{player}\""));
        let named = Vec::from_iter(self.players.iter().filter(is_named));
        if named.is_empty() {
            return Ok(record);
        }
        let (key, json) = migrate::reshape(self.backup.header.format, record);
        let mut contest: Contest = parse(&key, &json)?;
        named.into_iter().for_each(|&player| contest.forget(player));
        Ok((key, to_json(&contest)))
    }
}

/// Writes the same backup, in its own format, without those players.
pub fn copy_without(
    backup: Reader<impl Read>,
    erasures: &[Erasure],
    out: impl Write,
) -> Result<(), BackupError> {
    let mut writer = Writer::begin(&backup.header, out)?;
    let mut records = Sifted::new(backup, erasures);
    while let Some(record) = records.next_record()? {
        writer.add(record)?;
    }
    Ok(writer.finish().map(drop)?)
}
