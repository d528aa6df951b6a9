//! The whole store as JSON Lines: a header, a line for each record, and a checksum of all that.
//! Both directions hold one line at a time.

use std::io::{self, BufWriter, Read, Write};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};
use tokio::sync::mpsc;

use super::backend::RawRecord;
use super::{FORMAT, Lineage, Store, StoreError, keys};
use crate::encoding;

/// Far more than any record.
const LINE_LIMIT: u64 = 16 << 20;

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
    #[error("the backup was altered: {}", encoding::ADVICE)]
    NotUtf8,
    #[error("line {0} of the backup is not a record")]
    BadLine(usize),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Header {
    #[serde(rename = "freecell_backup")]
    pub format: u32,
    #[serde(flatten)]
    lineage: Option<Lineage>,
}

impl Header {
    /// That of a backup of any format, even a later one.
    pub fn read(source: impl Read) -> Result<Self, BackupError> {
        Lines::of(source).header().map(|(header, _)| header)
    }

    pub fn lineage(&self) -> Lineage {
        self.lineage.clone().unwrap_or_else(Lineage::unknown)
    }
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

#[derive(Default)]
struct Checksum {
    hash: Sha256,
    lines: usize,
}

impl Checksum {
    fn add(&mut self, line: &str) {
        self.hash.update(line);
        self.hash.update("\n");
        self.lines += 1;
    }

    fn footer(&self) -> Footer {
        Footer { records: self.lines - 1, sha256: format!("{:x}", self.hash.clone().finalize()) }
    }
}

/// Writes a consistent snapshot while the store stays in use. Returns the number of records.
pub async fn write(store: &Store, out: impl Write + Send + 'static) -> Result<usize, BackupError> {
    // Asked before the snapshot, so that the header never claims more than the backup holds.
    let lineage = Some(store.identity().await?.lineage).filter(Lineage::is_known);
    let header = Header { format: store.format, lineage };
    let (sender, mut pages) = mpsc::channel(2);
    let writing = tokio::task::spawn_blocking(move || {
        let mut writer = Writer::begin(&header, out)?;
        for record in std::iter::from_fn(|| pages.blocking_recv()).flatten() {
            writer.add(record)?;
        }
        io::Result::Ok(writer)
    });
    let read = store.backend.snapshot(sender).await;
    let writer = writing.await.map_err(io::Error::other)??;
    // Without the footer, a snapshot that broke off can never pass for a whole one.
    read?;
    Ok(writer.finish()?)
}

pub(super) struct Writer<W: Write> {
    out: BufWriter<W>,
    checksum: Checksum,
}

impl<W: Write> Writer<W> {
    pub(super) fn begin(header: &Header, out: W) -> io::Result<Self> {
        let mut writer = Self { out: BufWriter::new(out), checksum: Checksum::default() };
        writer.emit(header).map(|()| writer)
    }

    pub(super) fn add(&mut self, (key, json): RawRecord) -> io::Result<()> {
        self.emit(&SavedRecord { key, value: serde_json::from_str(&json)? })
    }

    pub(super) fn finish(mut self) -> io::Result<usize> {
        let footer = self.checksum.footer();
        self.emit(&footer)?;
        self.out.flush().map(|()| footer.records)
    }

    fn emit(&mut self, line: &impl Serialize) -> io::Result<()> {
        let line = serde_json::to_string(line)?;
        self.checksum.add(&line);
        writeln!(self.out, "{line}")
    }
}

/// The lines that are not blank.
struct Lines<R> {
    lines: encoding::Lines<R>,
    number: usize,
}

impl<R: Read> Lines<R> {
    fn of(source: R) -> Self {
        Self { lines: encoding::Lines::new(source, LINE_LIMIT), number: 0 }
    }

    fn next(&mut self) -> io::Result<Option<String>> {
        while let Some(line) = self.lines.next().transpose()? {
            self.number += 1;
            if !line.trim().is_empty() {
                return Ok(Some(line.trim().to_owned()));
            }
        }
        Ok(None)
    }

    fn header(&mut self) -> Result<(Header, String), BackupError> {
        let line = self.next()?.unwrap_or_default();
        match serde_json::from_str(&line) {
            Ok(header @ Header { format: 1.., .. }) => Ok((header, line)),
            _ => Err(BackupError::Foreign),
        }
    }
}

/// Only when it has come to its end without an error are its records known to be right.
pub struct Reader<R> {
    pub header: Header,
    lines: Lines<R>,
    checksum: Checksum,
    has_bad_bytes: bool,
}

impl<R: Read> Reader<R> {
    pub fn new(source: R) -> Result<Self, BackupError> {
        let mut lines = Lines::of(source);
        let (header, line) = lines.header()?;
        if header.format > FORMAT {
            return Err(BackupError::Newer(header.format));
        }
        let mut checksum = Checksum::default();
        checksum.add(&line);
        Ok(Self { header, lines, checksum, has_bad_bytes: false })
    }

    /// Reads it to its end, to find whether it could be restored.
    pub fn verify(mut self) -> Result<(), BackupError> {
        while self.next_record()?.is_some() {}
        Ok(())
    }

    pub(super) fn next_record(&mut self) -> Result<Option<RawRecord>, BackupError> {
        let line = self.lines.next()?.ok_or(BackupError::Cut)?;
        if let Ok(SavedRecord { key, value }) = serde_json::from_str(&line)
            && keys::LASTING.contains(&key.as_str())
        {
            self.checksum.add(&line);
            self.has_bad_bytes |= encoding::is_spoilt(&line);
            return Ok(Some((key, value.get().to_owned())));
        }
        let number = self.lines.number;
        if self.lines.next()?.is_some() {
            return Err(BackupError::BadLine(number));
        }
        match serde_json::from_str::<Footer>(&line) {
            Ok(footer) if footer == self.checksum.footer() => Ok(None),
            Ok(_) if self.has_bad_bytes => Err(BackupError::NotUtf8),
            Ok(_) => Err(BackupError::Altered),
            Err(_) => Err(BackupError::Cut),
        }
    }
}
