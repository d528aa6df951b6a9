//! The kinds of game, and all that follows from a game's kind.
//!
//! Each question has one match with no wildcard, so that a new kind does not compile until every
//! question has been answered for it.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::ContestId;

/// Who picked the cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    /// The bot, so the deal is winnable and counts on leaderboards.
    Random,
    Chosen,
    Imported,
}

/// A game's part in a daily or a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub contest: ContestId,
    /// Which of its deals, from 0, and how many it has.
    pub round: usize,
    pub rounds: usize,
    pub closes_at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredKind", into = "StoredKind")]
pub enum GameKind {
    Casual(Origin),
    /// A daily, a challenge, or one deal of a tournament.
    Contest(Seat, Origin),
}

/// How much of a game may be shown. Each is stricter than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Disclosure {
    Public,
    /// Its player wants it so.
    Private,
    /// Others can still play its deal.
    Spoiler,
    /// Even its own player may not know the deal's number.
    Secret,
}

impl Disclosure {
    pub fn is_public(self) -> bool {
        self == Self::Public
    }

    pub fn shows_deal(self) -> bool {
        self != Self::Secret
    }
}

/// What a game counts for.
#[derive(Clone, Copy)]
pub struct Stakes {
    /// Whether it is recorded even if no move is made.
    pub counts_untouched: bool,
    /// Whether a win is surely the player's own work, which may set a best or be a challenge.
    pub is_own_work: bool,
    /// Whether it counts on the `wins` and `streak` leaderboards.
    pub is_ranked: bool,
    /// Whether giving up is a loss without asking the solver.
    pub is_known_winnable: bool,
    /// Whether its time includes long pauses, in which a rival could be thinking.
    pub counts_pauses: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Help {
    Free,
    /// A hint asks first, and there is no coach and no review of its cards.
    Costly,
}

/// What `/new` and `/import` do to a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Displacement {
    Replaced,
    PutAside,
}

impl GameKind {
    /// Who may see the game. `is_contest_open` matters only to a game that is part of one.
    pub fn disclosure(self, wants_privacy: bool, is_contest_open: bool) -> Disclosure {
        match self {
            Self::Casual(_) if wants_privacy => Disclosure::Private,
            Self::Casual(_) => Disclosure::Public,
            Self::Contest(..) if !is_contest_open => Disclosure::Public,
            Self::Contest(_, Origin::Random) => Disclosure::Secret,
            Self::Contest(_, Origin::Chosen | Origin::Imported) => Disclosure::Spoiler,
        }
    }

    pub fn stakes(self) -> Stakes {
        match self {
            Self::Casual(origin) => Stakes {
                counts_untouched: false,
                is_own_work: origin != Origin::Imported,
                is_ranked: origin == Origin::Random,
                is_known_winnable: origin == Origin::Random,
                counts_pauses: false,
            },
            Self::Contest(_, origin) => Stakes {
                counts_untouched: true,
                is_own_work: true,
                is_ranked: origin == Origin::Random,
                is_known_winnable: true,
                counts_pauses: true,
            },
        }
    }

    pub fn help(self) -> Help {
        match self {
            Self::Casual(_) => Help::Free,
            Self::Contest(..) => Help::Costly,
        }
    }

    pub fn displacement(self) -> Displacement {
        match self {
            Self::Casual(_) => Displacement::Replaced,
            Self::Contest(..) => Displacement::PutAside,
        }
    }

    /// The contest that its result is entered in, and whose close ends it.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Casual(_) => None,
            Self::Contest(seat, _) => Some(seat),
        }
    }

    /// The date of the daily that it is.
    pub fn daily(self) -> Option<Date> {
        match self.seat()?.contest {
            ContestId::Daily(date) => Some(date),
            ContestId::Challenge(_) => None,
        }
    }
}

/// A kind as the fields of a stored game.
#[derive(Serialize, Deserialize)]
struct StoredKind {
    origin: Origin,
    seat: Option<Seat>,
}

impl From<StoredKind> for GameKind {
    fn from(StoredKind { origin, seat }: StoredKind) -> Self {
        seat.map_or(Self::Casual(origin), |seat| Self::Contest(seat, origin))
    }
}

impl From<GameKind> for StoredKind {
    fn from(kind: GameKind) -> Self {
        match kind {
            GameKind::Casual(origin) => Self { origin, seat: None },
            GameKind::Contest(seat, origin) => Self { origin, seat: Some(seat) },
        }
    }
}
