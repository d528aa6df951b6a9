//! Playing time, without the pauses.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

/// Anything up to this long is thinking.
const LONGEST_THOUGHT: SignedDuration = SignedDuration::from_mins(5);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Stopwatch {
    /// When the player last did something.
    active: Timestamp,
    /// The time played until then.
    millis: u64,
}

impl Stopwatch {
    pub fn started(at: Timestamp) -> Self {
        Self { active: at, millis: 0 }
    }

    /// The watch after the player has done something now.
    pub fn at(self, now: Timestamp) -> Self {
        let since = now.duration_since(self.active);
        let played = if since > LONGEST_THOUGHT { 0 } else { since.as_millis().max(0) as u64 };
        Self { active: now, millis: self.millis.saturating_add(played) }
    }

    pub fn millis(self) -> u64 {
        self.millis
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn five_minutes_count_and_neither_a_longer_pause_nor_a_clock_set_back_does() {
        let at = |second| Timestamp::from_second(second).unwrap();
        let watch = [10, 310, 611, 20, 25]
            .into_iter()
            .map(at)
            .fold(Stopwatch::started(at(0)), Stopwatch::at);
        assert_eq!(watch.millis(), 315_000);
    }
}
