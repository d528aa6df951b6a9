//! Seeded chance for property tests. `FUZZ_SCALE=1000 FUZZ_SEED=7 cargo test` makes long runs.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    let variable =
        |name| std::env::var(name).ok().and_then(|text| text.parse().ok()).unwrap_or(1u32);
    ProptestConfig {
        cases: cases * variable("FUZZ_SCALE"),
        rng_seed: RngSeed::Fixed(variable("FUZZ_SEED").into()),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Where, how many characters to remove, and what to put there.
pub type Edit = (Index, usize, String);

/// A few slips of the kinds that reach a parser's corners.
pub fn edits() -> impl Strategy<Value = Vec<Edit>> {
    const PIECES: &[&str] = &[
        "",
        " ",
        "\n",
        "\r\n",
        ":",
        "-",
        "->",
        " to ",
        "#",
        "=",
        ",",
        ";",
        "`",
        "\"",
        "{",
        "}",
        "v",
        "c",
        "f",
        "0",
        "1",
        "10",
        "255",
        "99999999999999999999",
        "KS",
        "A♥",
        "Moves:",
        "Foundations: H-",
        "Freecells:",
        "cells=",
        "columns=",
        "variant=",
        "(3 freecells)",
        "İ",
        "ß",
        "\u{feff}",
        "\u{a0}",
        "🃏",
    ];
    let piece = prop_oneof![4 => select(PIECES).prop_map(String::from), 1 => any::<char>().prop_map(String::from)];
    proptest::collection::vec((any::<Index>(), 0..4usize, piece), 1..5)
}

pub fn mangle(text: &str, edits: &[Edit]) -> String {
    let mut chars = Vec::from_iter(text.chars());
    for (at, removed, piece) in edits {
        let start = at.index(chars.len() + 1);
        chars.splice(start..chars.len().min(start + removed), piece.chars());
    }
    chars.into_iter().collect()
}
