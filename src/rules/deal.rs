//! Numbered deals: Microsoft's shuffle, with FreeCell Pro's extension past 2³¹.
//!
//! Stored games hold only the number, so this may never change.

use std::fmt;
use std::str::FromStr;

use super::Card;
use super::spelling::tidy;

/// The number of a deal, from 1 to 8,589,934,591.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct DealNumber(u64);

/// Text that is no deal number.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a deal number; deals run from 1 to 8,589,934,591")]
pub struct BadDealNumber(pub String);

impl DealNumber {
    /// The highest deal number.
    pub const LAST: u64 = (1 << 33) - 1;

    /// The deal with this number, if there is one.
    pub const fn new(number: u64) -> Option<Self> {
        match number {
            1..=Self::LAST => Some(Self(number)),
            _ => None,
        }
    }

    /// The number itself.
    pub const fn get(self) -> u64 {
        self.0
    }

    /// The cards in the order they are dealt.
    pub(super) fn shuffle(self) -> impl Iterator<Item = Card> {
        let mut deck: Vec<_> = Card::deck().collect();
        let mut state = self.0 as u32;
        (1..=52).rev().map(move |left| {
            state = state.wrapping_mul(214_013).wrapping_add(2_531_011);
            let draw = match self.0 >> 31 {
                0 => (state >> 16) & 0x7fff,
                1 => (state >> 16) | 0x8000,
                _ => (state >> 16) + 1,
            };
            deck.swap_remove((draw % left) as usize)
        })
    }
}

impl fmt::Display for DealNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for DealNumber {
    type Err = BadDealNumber;

    /// Reads `617`, `#617`, and thousands grouped in any country's way: `1,000,000`, `1.000.000`.
    fn from_str(text: &str) -> Result<Self, BadDealNumber> {
        let tidied = tidy(text);
        let number = tidied.trim().trim_start_matches('#').trim_start();
        let groups: Vec<_> = number.split([',', '.', ' ', '\'', '_']).collect();
        let in_thousands = groups.len() == 1
            || (1..=3).contains(&groups[0].len()) && groups[1..].iter().all(|g| g.len() == 3);
        Some(groups.concat())
            .filter(|digits| in_thousands && digits.bytes().all(|b| b.is_ascii_digit()))
            .and_then(|digits| Self::new(digits.parse().ok()?))
            .ok_or_else(|| BadDealNumber(text.to_owned()))
    }
}
