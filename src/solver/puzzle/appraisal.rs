//! How hard a puzzle is, from how two simulated players fare at it.

use std::collections::HashMap;

use super::endgame::{Choice, Endgame, TooHard};
use crate::solver::key::Key;
use crate::solver::step::FLOOR;
use crate::solver::table::Table;

/// The imperfect player's chance of seeing one move further ahead. Its rating is 1500.
const SIGHT: f64 = 0.92;

#[derive(Clone, Copy)]
pub struct Appraisal {
    /// How often the imperfect player solves it. That player finds a right move if they see all
    /// the way to the win, and otherwise picks one by its appeal.
    chance: f64,
    /// Whether it can be solved by always sending most cards home, however ties are broken.
    pub yields_to_greed: bool,
}

impl Appraisal {
    /// The rating against which one of 1500 would score that often.
    pub fn rating(self) -> u16 {
        let odds_against = (1.0 - self.chance) / self.chance;
        (1500.0 + 400.0 * odds_against.log10()).clamp(100.0, 3000.0).round() as u16
    }
}

/// Follows every shortest win of a position that takes this many moves.
pub fn appraise(
    endgame: &mut Endgame<'_>,
    table: &Table,
    moves: usize,
    appraised: &mut HashMap<Key, Appraisal>,
) -> Result<Appraisal, TooHard> {
    if moves == 0 {
        return Ok(Appraisal { chance: 1.0, yields_to_greed: true });
    }
    if let Some(&known) = appraised.get(&table.key) {
        return Ok(known);
    }

    let choices = endgame.choices(table, moves)?;
    let most_home = choices.iter().map(|choice| choice.after.home.count_ones()).max();
    let (mut all_appeal, mut right_appeal, mut onward, mut yields_to_greed) =
        (0.0, 0.0, 0.0, false);
    for choice in &choices {
        let appeal = appeal(table, choice);
        all_appeal += appeal;
        if choice.is_right {
            let rest = appraise(endgame, &choice.after, moves - 1, appraised)?;
            right_appeal += appeal;
            onward += appeal * rest.chance;
            yields_to_greed |=
                rest.yields_to_greed && Some(choice.after.home.count_ones()) == most_home;
        }
    }

    let sees_the_win = SIGHT.powi(moves as i32 - 1);
    let moves_right = sees_the_win + (1.0 - sees_the_win) * right_appeal / all_appeal;
    let appraisal = Appraisal { chance: moves_right * onward / right_appeal, yields_to_greed };
    appraised.insert(table.key, appraisal);
    Ok(appraisal)
}

/// How tempting a move is at a glance: it sends cards home, digs out a low one, or builds.
fn appeal(before: &Table, &Choice { step, ref after, digs, .. }: &Choice) -> f64 {
    let sent_home = (after.home ^ before.home).count_ones().min(3);
    let builds = u32::from(step.onto < FLOOR);
    f64::from((1 + 2 * sent_home) * (1 + 3 * u32::from(digs)) * (1 + builds))
}
