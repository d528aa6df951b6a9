//! The searches' short cuts, each against the long way.

use std::collections::HashSet;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use strum::VariantArray;

use super::bound::ColumnBounds;
use super::dead_ends::DeadEnds;
use super::outlook::{Lookahead, Outlook};
use super::proof::WhenFull;
use super::review::positions;
use super::setup::Setup;
use super::step::as_moves;
use super::table::Table;
use super::weights::{Term, Weights};
use super::{Solver, Verdict, beam, proof};
use crate::rules::{DealNumber, Position, Rules, Variant};

const UNPRUNED_BUDGET: usize = 20_000;

/// The length of the shortest win, unless there is none or the budget runs out.
fn unpruned(setup: &Setup<'_>) -> Option<usize> {
    let (mut layer, mut seen, mut steps) = (vec![Table::start(setup)], HashSet::new(), Vec::new());
    for moves in 1.. {
        for table in std::mem::take(&mut layer) {
            table.steps(setup, &mut steps);
            for &step in &steps {
                let mut next = table;
                next.play(setup, step);
                if next.is_won() {
                    return Some(moves);
                }
                if seen.insert(next.key) {
                    layer.push(next);
                }
            }
            if seen.len() > UNPRUNED_BUDGET {
                return None;
            }
        }
        if layer.is_empty() {
            break;
        }
    }
    None
}

/// A position late in a well-played game, and then up to three random moves on.
fn late_position(rules: Rules, rng: &mut StdRng) -> Option<Position> {
    let start = Position::deal(rules, DealNumber::new(rng.random_range(1..1_000_000))?);
    let line = Solver::new().shorter_than(&start, 70, 10)?;
    let mut position = positions(&start, &line).into_iter().nth_back(rng.random_range(1..12))?;
    for _ in 0..rng.random_range(0..4) {
        let &mv = Vec::from_iter(position.moves()).choose(rng)?;
        position.play(mv);
    }
    (!position.is_won()).then_some(position)
}

#[test]
fn the_bound_never_overestimates_and_a_proof_finds_the_unpruned_length() {
    let reshaped = ["cells=2", "cells=1 columns=10", "cells=7 columns=5", "variant=bakers cells=6"];
    let usual = Variant::VARIANTS.iter().map(|&variant| Rules::usual(variant));
    let mut rng = StdRng::seed_from_u64(seed());
    for rules in usual.chain(reshaped.map(|shape| shape.parse().unwrap())) {
        let (mut compared, mut longest) = (0, 0);
        while compared < cases() {
            let Some(position) = late_position(rules, &mut rng) else { continue };
            let setup = Setup::for_short_line(&position);
            let Some(moves) = unpruned(&setup) else { continue };

            let table = Table::start(&setup);
            let bound = ColumnBounds::of(&table, &setup).total(&table, &setup);
            assert!(bound.allows(&table, &setup, moves), "{moves} moves win {position:?}");
            for limit in [moves, moves + 2] {
                let found = proof::search(&setup, &Solver::new(), limit, WhenFull::Stop);
                assert!(found.is_complete);
                assert_eq!(found.line.map(|line| line.len()), Some(moves), "{position:?}");
            }
            assert_eq!(Solver::new().shortest_within(&position, moves - 1), Verdict::Unwinnable);
            (compared, longest) = (compared + 1, longest.max(moves));
        }
        assert!(longest >= 6, "{rules} needs longer wins to be a test");
    }
}

#[test]
fn a_proof_that_outgrows_its_budget_forgets_what_it_has_searched_and_finds_the_same() {
    let start = Position::deal(Rules::FREECELL, DealNumber::new(2).unwrap());
    let setup = Setup::for_short_line(&start);
    let solver = Solver::new().within_positions(100_000);
    assert!(!proof::search(&setup, &solver, 30, WhenFull::Stop).is_complete);

    let found = proof::search(&setup, &solver, 30, WhenFull::Forget);
    let line = found.line.unwrap();
    assert!(found.is_complete && line.len() == 30 && positions(&start, &line)[30].is_won());
}

#[test]
fn a_beam_finds_shorter_lines_when_no_one_plan_may_fill_it() {
    let mut unchecked = Weights::SHORT_LINE;
    unchecked.0[Term::Crowding as usize] = 0;
    let [with, without] = [Weights::SHORT_LINE, unchecked].map(|weights| {
        let length = |deal| {
            let start = Position::deal(Rules::FREECELL, deal);
            beam::search(&Setup::new(&start, 4, &weights), &Solver::new(), 200, 99).unwrap().len()
        };
        (1..=100).filter_map(DealNumber::new).map(length).sum::<usize>()
    });
    assert!(with < without, "{with} moves against {without}");
}

#[test]
fn looking_ahead_sees_what_playing_the_step_gives() {
    let reshaped = ["cells=1 columns=10", "cells=7 columns=5"].map(|shape| shape.parse().unwrap());
    let usual = Variant::VARIANTS.iter().map(|&variant| Rules::usual(variant));
    let (mut rng, mut steps) = (StdRng::seed_from_u64(seed()), Vec::new());
    for rules in usual.chain(reshaped) {
        let mut compared = 0;
        while compared < 200 * cases() {
            let start = Position::deal(rules, DealNumber::new(rng.random_range(1..9999)).unwrap());
            let line = Solver::new().shorter_than(&start, 70, 10).unwrap_or_default();
            let start = positions(&start, &line).choose(&mut rng).unwrap().clone();
            let setup = Setup::for_short_line(&start);
            let mut table = Table::start(&setup);
            for _ in 0..40 {
                table.steps(&setup, &mut steps);
                for &step in &steps {
                    let mut next = table;
                    next.play(&setup, step);
                    let seen = Lookahead::new(&table, &setup).after(step);
                    assert_eq!(seen, Outlook::of(&next), "{step:?} after {start:?}");
                    compared += 1;
                }
                let Some(&step) = steps.choose(&mut rng) else { break };
                table.play(&setup, step);
            }
        }
    }
}

/// Whether there is a win, by trying everything, unless the budget runs out.
fn can_be_won(setup: &Setup<'_>) -> Option<bool> {
    let (mut waiting, mut seen, mut steps) =
        (vec![Table::start(setup)], HashSet::new(), Vec::new());
    while let Some(table) = waiting.pop() {
        if table.is_won() || seen.len() > UNPRUNED_BUDGET {
            return table.is_won().then_some(true);
        }
        table.steps(setup, &mut steps);
        for &step in &steps {
            let mut next = table;
            next.play(setup, step);
            if seen.insert(next.key) {
                waiting.push(next);
            }
        }
    }
    Some(false)
}

fn forecell(number: u64) -> Position {
    Position::deal(Rules::usual(Variant::ForeCell), DealNumber::new(number).unwrap())
}

fn is_dead_end(position: &Position) -> bool {
    let setup = Setup::for_short_line(position);
    DeadEnds::of(&setup, usize::MAX).unwrap().contains(&Table::start(&setup))
}

#[test]
fn no_position_on_the_way_to_a_win_is_a_dead_end() {
    let (mut rng, mut steps, mut won) = (StdRng::seed_from_u64(seed()), Vec::new(), 0);
    while won < 2 * cases() {
        let start = forecell(rng.random_range(1..1_000_000));
        let setup = Setup::for_short_line(&start);
        let mut dead_ends = DeadEnds::of(&setup, usize::MAX).unwrap();
        let (mut table, mut path, mut is_doomed) = (Table::start(&setup), Vec::new(), false);
        for _ in 0..rng.random_range(0..20) {
            table.steps(&setup, &mut steps);
            let Some(&step) = steps.choose(&mut rng) else { break };
            table.play(&setup, step);
            path.push(step);
            is_doomed |= dead_ends.contains(&table);
        }
        let reached = positions(&start, &as_moves(&start, path.into_iter())).pop().unwrap();
        let Some(line) = Solver::new().shorter_than(&reached, 90, 30) else { continue };
        assert!(!is_doomed && !positions(&reached, &line).iter().any(is_dead_end), "{reached:?}");
        won += 1;
    }
}

#[test]
fn most_lost_deals_of_forecell_are_dead_ends_and_no_others() {
    let (mut rng, mut lost, mut seen_early) = (StdRng::seed_from_u64(seed()), 0, 0);
    while lost < cases() {
        let start = forecell(rng.random_range(1..1_000_000));
        match can_be_won(&Setup::for_short_line(&start)) {
            Some(true) => assert!(!is_dead_end(&start), "{start:?}"),
            Some(false) => {
                lost += 1;
                seen_early += u64::from(is_dead_end(&start));
            }
            None => {}
        }
    }
    assert!(4 * seen_early > 3 * lost, "{seen_early} of {lost}");
}

#[test]
fn deals_of_forecell_with_millions_of_lost_positions_are_decided() {
    let solver = Solver::new().within_positions(1_000_000);
    for number in [1_636_759_264, 1_636_760_531] {
        assert_eq!(solver.quick(&forecell(number)), Verdict::Unwinnable, "{number}");
    }
}

fn setting(name: &str) -> Option<u64> {
    std::env::var(name).ok()?.parse().ok()
}

fn seed() -> u64 {
    setting("FUZZ_SEED").unwrap_or(1)
}

fn cases() -> u64 {
    40 * setting("FUZZ_SCALE").unwrap_or(1)
}
