//! The whole store as JSON Lines: a header, a line for each record, and a checksum of all that.

use std::io::{self, BufRead, BufWriter, Write};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};
use tokio::sync::mpsc;

use super::backend::RawRecord;
use super::{FORMAT, Store, StoreError, keys};

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("this is not a freecell-bot backup: its first line does not say so")]
    Foreign,
    #[error("the backup was made by a newer freecell-bot (format {0}); upgrade first")]
    Newer(u32),
    #[error("the backup is cut short: its closing line is missing")]
    Cut,
    #[error("the backup was altered or has lost lines: its checksum does not match")]
    Altered,
    #[error("line {0} of the backup is not a record")]
    BadLine(usize),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

#[derive(Serialize, Deserialize)]
struct Header {
    freecell_backup: u32,
}

#[derive(Serialize, Deserialize)]
struct SavedRecord<'a> {
    key: String,
    #[serde(borrow)]
    value: &'a RawValue,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Footer {
    records: usize,
    /// Of the lines before this one, each ended by `\n`.
    sha256: String,
}

/// Writes a consistent snapshot while the store stays in use. Returns the number of records.
pub async fn write(store: &Store, out: impl Write + Send + 'static) -> Result<usize, BackupError> {
    let (sender, mut pages) = mpsc::channel(2);
    let (is_whole, whole) = std::sync::mpsc::channel();
    let writer = tokio::task::spawn_blocking(move || {
        let rows = std::iter::from_fn(|| pages.blocking_recv()).flatten();
        write_lines(rows, || whole.recv() == Ok(true), BufWriter::new(out))
    });
    let read = store.backend.snapshot(sender).await;
    is_whole.send(read.is_ok()).ok();
    let written = writer.await.map_err(io::Error::other)?;
    read?;
    Ok(written?)
}

fn write_lines(
    rows: impl Iterator<Item = RawRecord>,
    is_whole: impl FnOnce() -> bool,
    mut out: impl Write,
) -> io::Result<usize> {
    let (mut hash, mut records) = (Sha256::new(), 0);
    let mut emit = |line: String| {
        let line = line + "\n";
        hash.update(&line);
        out.write_all(line.as_bytes())
    };
    emit(serde_json::to_string(&Header { freecell_backup: FORMAT })?)?;
    for (key, json) in rows {
        emit(serde_json::to_string(&SavedRecord { key, value: serde_json::from_str(&json)? })?)?;
        records += 1;
    }
    // Without the footer, a snapshot that broke off can never pass for a whole one.
    if is_whole() {
        let footer = Footer { records, sha256: format!("{:x}", hash.finalize()) };
        writeln!(out, "{}", serde_json::to_string(&footer)?)?;
    }
    out.flush().map(|()| records)
}

/// Whether this is how a backup of any format begins.
pub fn is_begun_by(start: impl io::Read) -> io::Result<bool> {
    let first = io::BufReader::new(start).split(b'\n').next().transpose()?.unwrap_or_default();
    Ok(serde_json::from_slice::<Header>(&first).is_ok())
}

/// A backup that has been checked from end to end.
pub struct Backup(Vec<RawRecord>);

impl Backup {
    pub fn read(text: &str) -> Result<Self, BackupError> {
        let numbered = (1..).zip(text.lines().map(str::trim));
        let mut lines: Vec<_> = numbered.filter(|(_, line)| !line.is_empty()).collect();
        let header = lines.first().and_then(|(_, line)| serde_json::from_str::<Header>(line).ok());
        match header.ok_or(BackupError::Foreign)?.freecell_backup {
            1..=FORMAT => {}
            0 => return Err(BackupError::Foreign),
            newer => return Err(BackupError::Newer(newer)),
        }
        let footer = lines.pop().and_then(|(_, line)| serde_json::from_str::<Footer>(line).ok());
        let footer = footer.filter(|_| !lines.is_empty()).ok_or(BackupError::Cut)?;

        let hash = lines
            .iter()
            .fold(Sha256::new(), |hash, (_, line)| hash.chain_update(line).chain_update("\n"));
        if footer != (Footer { records: lines.len() - 1, sha256: format!("{:x}", hash.finalize()) })
        {
            return Err(BackupError::Altered);
        }
        let row = |&(number, line): &(usize, &str)| {
            let line = serde_json::from_str::<SavedRecord<'_>>(line).ok();
            line.filter(|line| keys::LASTING.contains(&line.key.as_str()))
                .map(|line| (line.key, line.value.get().to_owned()))
                .ok_or(BackupError::BadLine(number))
        };
        lines[1..].iter().map(row).collect::<Result<_, _>>().map(Self)
    }

    /// Fills an empty store, all or nothing. Returns the number of records.
    pub async fn restore(self, store: &Store) -> Result<usize, StoreError> {
        let records = self.0.len();
        store.backend.load(self.0).await?;
        // A store that counts as empty may still remember that it has ranked everyone.
        store.clear(super::keys::ranks()).await.map(|()| records)
    }
}
