use proptest::prelude::*;

use super::records_in;
use crate::chance::{edits, mangle, seeded};
use crate::store::backup::{BackupError, Reader};
use crate::store::migrate;

const GOOD: &str = include_str!("../../../tests/fixtures/format-1/backup.jsonl");

/// Like a restore, this migrates each record before it knows whether the whole is sound.
fn read_through(file: impl AsRef<[u8]>) -> Result<(), BackupError> {
    let mut reader = Reader::new(file.as_ref())?;
    while let Some(record) = reader.next_record()? {
        migrate::reshape(1, record);
    }
    Ok(())
}

#[test]
fn each_kind_of_harm_is_named() {
    let lines = Vec::from_iter(GOOD.lines());
    let (before, after) = GOOD.split_once("Ann").unwrap();
    let cases: [(Vec<u8>, &str); 8] = [
        (Vec::new(), "not a freecell-bot backup"),
        (lines[..lines.len() - 1].join("\n").into(), "cut short"),
        (GOOD[..GOOD.len() / 2].into(), "cut short"),
        ([&lines[..2], &lines[3..]].concat().join("\n").into(), "has lost lines"),
        (GOOD.replacen("}}\n", "}\n", 1).into(), "line 2 of the backup"),
        (GOOD.repeat(2).into(), "line 31 of the backup"),
        (GOOD.replacen(":1}", ":99}", 1).into(), "(format 99)"),
        ([before.as_bytes(), b"Ann\xe9", after.as_bytes()].concat(), "as UTF-8"),
    ];
    for (file, expected) in cases {
        let said = read_through(file).unwrap_err().to_string();
        assert!(said.contains(expected), "{expected} is not in {said}");
    }
}

#[test]
fn other_line_ends_and_encodings_do_no_harm() {
    let from_windows = format!("\u{feff}{}\r\n", GOOD.replace('\n', "\r\n"));
    read_through(&from_windows).unwrap();
    read_through(Vec::from_iter(from_windows.encode_utf16().flat_map(u16::to_le_bytes))).unwrap();
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_mangled_backup_is_refused_unless_its_records_are_intact(edits in edits()) {
        let mangled = mangle(GOOD, &edits);
        if read_through(&mangled).is_ok() {
            prop_assert_eq!(records_in(&mangled), records_in(GOOD));
        }
    }
}
