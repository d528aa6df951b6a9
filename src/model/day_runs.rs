//! Days in a row.

use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// Yesterday's game may end after today's, so a few runs are kept.
const RUNS_KEPT: usize = 4;

/// The latest runs of days on which the daily was won, each as its first and last date.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DayRuns(Vec<(Date, Date)>);

impl DayRuns {
    pub fn add(&mut self, date: Date) {
        self.0.push((date, date));
        self.0.sort_unstable();
        self.0.dedup_by(|later, earlier| {
            let adjoins = (later.0 - earlier.1).get_days() <= 1;
            if adjoins {
                earlier.1 = earlier.1.max(later.1);
            }
            adjoins
        });
        self.0.drain(..self.0.len().saturating_sub(RUNS_KEPT));
    }

    /// How many days running it had been won on this date.
    pub fn length_on(&self, date: Date) -> u32 {
        let run = self.0.iter().find(|(first, last)| (first..=last).contains(&&date));
        run.map_or(0, |&(first, _)| (date - first).get_days() as u32 + 1)
    }

    /// A run is alive until a day has been missed.
    pub fn alive(&self, today: Date) -> u32 {
        self.length_on(today).max(self.length_on(today.saturating_sub(1.day())))
    }
}
