//! The solver beside fc-solve (Debian: freecell-solver-bin), one thread each, in CPU time.

use std::process::{Command, Stdio};

use freecell_bot::rules::{DealNumber, Position, Rules};
use freecell_bot::solver::{Solver, Verdict};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

/// What a search in the running bot may take.
const HINT_BYTES: usize = 56 << 20;

/// The CPU seconds of all child processes that have ended. Linux counts them in hundredths.
fn children_seconds() -> f64 {
    let stat = std::fs::read_to_string("/proc/self/stat").expect("this benchmark needs Linux");
    stat.rsplit(") ")
        .next()
        .unwrap()
        .split(' ')
        .skip(13)
        .take(2)
        .map(|ticks| ticks.parse::<f64>().unwrap() / 100.0)
        .sum()
}

/// The CPU seconds of a run, and what it printed.
fn measure(program: &str, arguments: &str) -> (f64, String) {
    let before = children_seconds();
    let output = Command::new(program).args(arguments.split(' ')).stderr(Stdio::inherit()).output();
    let printed = output.unwrap_or_else(|error| panic!("{program}: {error}")).stdout;
    (children_seconds() - before, String::from_utf8(printed).unwrap())
}

/// The two take turns on each batch of deals, so that both meet the same noise.
fn compare(name: &str, batches: impl Iterator<Item = (u32, u32)>, flags: &str, preset: &str) {
    let (mut ours, mut theirs, mut rows) = (0.0, 0.0, String::new());
    for (first, last) in batches {
        let arguments = format!("{first} {last} {last} -l {preset}");
        theirs += measure("freecell-solver-range-parallel-solve", &arguments).0;
        let arguments = format!("solve {first}..{last} --threads 1{flags}");
        let (seconds, printed) = measure(env!("CARGO_BIN_EXE_freecell-bot"), &arguments);
        ours += seconds;
        rows += &printed;
    }
    let each = 1000.0 / rows.lines().count() as f64;
    println!(
        "{name}: {:.3} ms a deal, fc-solve -l {preset} {:.3} ms, ratio {:.2}",
        ours * each,
        theirs * each,
        ours / theirs
    );

    let (solved, others): (Vec<_>, Vec<_>) =
        rows.lines().partition(|row| row.contains("\tsolved\t"));
    let moves: usize = solved.iter().map(|row| row.split(' ').count()).sum();
    println!(
        "  {} solved in a mean of {:.2} moves; the rest: {others:?}",
        solved.len(),
        moves as f64 / solved.len().max(1) as f64
    );
}

fn batches(deals: u32, size: u32) -> impl Iterator<Item = (u32, u32)> {
    (0..deals / size).map(move |batch| (batch * size + 1, (batch + 1) * size))
}

/// A hint is unknown exactly when the quick search is.
fn hints() {
    let (mut rng, mut counts) = (StdRng::seed_from_u64(1), [0; 3]);
    for _ in 0..10_000 {
        let mut position = Position::deal(
            Rules::FREECELL,
            DealNumber::new(rng.random_range(1..=1_000_000)).unwrap(),
        );
        for _ in 0..rng.random_range(0..=40) {
            if let Some(&mv) = Vec::from_iter(position.moves()).choose(&mut rng) {
                position.play(mv);
            }
        }
        counts[match Solver::new().within_memory(HINT_BYTES).quick(&position) {
            Verdict::Solved(_) => 0,
            Verdict::Unwinnable => 1,
            Verdict::Unknown => 2,
        }] += 1;
    }
    let [solved, lost, unknown] = counts;
    println!(
        "hints after 0 to 40 random moves: {solved} solved, {lost} unwinnable, {unknown} unknown"
    );
}

fn main() {
    // `cargo test --all-targets` runs benchmarks too, without this flag.
    if std::env::args().any(|argument| argument == "--bench") {
        compare("quick", batches(32_000, 4000), " --quick", "lg");
        compare("11982", std::iter::repeat_n((11_982, 11_982), 5), " --quick", "lg");
        compare("par", batches(1000, 10), "", "mfi");
        hints();
    }
}
