use proptest::prelude::*;

use crate::chance::{edits, mangle, seeded};
use crate::store::backup::{Backup, BackupError};

const GOOD: &str = include_str!("../../../tests/fixtures/format-1/backup.jsonl");

#[test]
fn each_kind_of_harm_is_named() {
    let lines = Vec::from_iter(GOOD.lines());
    let fault = |text: &str| Backup::read(text).err();
    assert!(matches!(fault(""), Some(BackupError::Foreign)));
    assert!(matches!(fault(&lines[..lines.len() - 1].join("\n")), Some(BackupError::Cut)));
    assert!(matches!(
        fault(&[&lines[..2], &lines[3..]].concat().join("\n")),
        Some(BackupError::Altered)
    ));
    assert!(matches!(fault(&GOOD.replacen(":1}", ":99}", 1)), Some(BackupError::Newer(99))));
    assert!(fault(&GOOD.replace('\n', "\r\n")).is_none(), "other line ends do no harm");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_mangled_backup_is_refused_unless_its_records_are_intact(edits in edits()) {
        let mangled = mangle(GOOD, &edits);
        if Backup::read(&mangled).is_ok() {
            let records = |text: &str| Vec::from_iter(text.lines().map(str::trim).filter(|line| line.starts_with("{\"key\"")).map(String::from));
            prop_assert_eq!(records(&mangled), records(GOOD));
        }
    }
}
