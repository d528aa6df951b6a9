//! Slows a player who floods the bot, and nobody else.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use crate::model::PlayerId;

const MINUTE: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Admission {
    Admitted,
    /// With whether they were already told since their last admitted request.
    Refused {
        again: bool,
    },
}

/// Each request adds its share of a minute to a player's debt, which time pays off.
pub struct Limiter {
    pub per_minute: u32,
    debts: HashMap<PlayerId, (Instant, bool)>,
    next_sweep: Instant,
}

impl Limiter {
    /// A rate of 0 admits everything.
    pub fn new(per_minute: u32) -> Self {
        Self { per_minute, debts: HashMap::new(), next_sweep: Instant::now() }
    }

    pub fn admit(&mut self, player: PlayerId, now: Instant) -> Admission {
        let Some(share) = MINUTE.checked_div(self.per_minute) else { return Admission::Admitted };
        if now >= self.next_sweep {
            self.debts.retain(|_, (paid_off, _)| *paid_off > now);
            self.next_sweep = now + MINUTE;
        }
        let (paid_off, told) = self.debts.entry(player).or_insert((now, false));
        let later = now.max(*paid_off) + share;
        if later > now + MINUTE {
            return Admission::Refused { again: std::mem::replace(told, true) };
        }
        (*paid_off, *told) = (later, false);
        Admission::Admitted
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_is_cut_to_the_rate_and_spares_others() {
        let (mut limiter, [ann, bob]) =
            (Limiter::new(60), ["1", "2"].map(|id| id.parse().unwrap()));
        let start = Instant::now();
        assert!((0..60).all(|_| limiter.admit(ann, start) == Admission::Admitted));
        assert_eq!(limiter.admit(ann, start), Admission::Refused { again: false });
        assert_eq!(limiter.admit(ann, start), Admission::Refused { again: true });
        assert_eq!(limiter.admit(bob, start), Admission::Admitted);
        assert_eq!(limiter.admit(ann, start + Duration::from_secs(1)), Admission::Admitted);

        limiter.admit(bob, start + 3 * MINUTE);
        assert_eq!(limiter.debts.len(), 1, "players who have gone quiet are forgotten");
    }
}
