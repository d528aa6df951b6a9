//! Which leaderboards there are, and what puts a player on one.

use std::fmt;

use freecell_bot::rules::Rules;
use jiff::civil::Date;

use super::{Ranking, SortKey, Total};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantNames,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Leaderboard {
    Daily,
    Wins,
    Streak,
    Challenges,
    Puzzles,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantNames,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Period {
    Week,
    Month,
    All,
}

impl Period {
    /// How many days it reaches back, today included.
    pub(super) fn days(self) -> Option<i32> {
        match self {
            Self::Week => Some(7),
            Self::Month => Some(30),
            Self::All => None,
        }
    }
}

/// The days that a leaderboard covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    /// Up to today.
    Last(Period),
    /// Only `daily` has these: one date, and the week from a Monday.
    Day(Date),
    WeekFrom(Date),
}

/// One ranking of a server's players. It displays as its name in the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ladder {
    pub board: Leaderboard,
    pub span: Span,
    /// `streak` ranks each shape apart.
    pub shape: Option<Rules>,
}

impl Ladder {
    pub fn daily(span: Span) -> Self {
        Self { board: Leaderboard::Daily, span, shape: None }
    }
}

impl fmt::Display for Ladder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = <&str>::from(self.board);
        match self.span {
            Span::Last(period) => write!(f, "{board}-{}", <&str>::from(period)),
            Span::Day(date) => write!(f, "{board}-{date}"),
            Span::WeekFrom(monday) => write!(f, "{board}-from-{monday}"),
        }?;
        self.shape
            .map_or(Ok(()), |it| write!(f, "/{}-{}-{}", it.variant(), it.columns(), it.cells()))
    }
}

/// Why a player is on a leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    /// One day's daily.
    Daily(Total),
    Dailies {
        wins: u32,
        assisted: u32,
        moves: u32,
    },
    Wins(u32),
    Streak(u32, Rules),
    Challenges(u32),
    Rating(u32),
}

impl Merit {
    /// The shape within which it is ranked, where shapes are ranked apart.
    pub(super) fn shape(&self) -> Option<Rules> {
        if let Self::Streak(_, rules) = *self { Some(rules) } else { None }
    }

    pub fn order(&self) -> SortKey {
        let total = match *self {
            Self::Daily(total) => total,
            Self::Dailies { wins, assisted, moves } => {
                Total { wins, assisted_wins: assisted, moves, ..Total::default() }
            }
            Self::Wins(wins)
            | Self::Streak(wins, _)
            | Self::Challenges(wins)
            | Self::Rating(wins) => Total { wins, ..Total::default() },
        };
        total.order(Ranking::Moves)
    }
}
