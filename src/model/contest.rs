//! Several players on the same deals. A daily, a challenge and a tournament are all contests.

use std::collections::BTreeMap;

use freecell_bot::rules::{DealNumber, Position, Rules};
use freecell_bot::solver::Difficulty;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{
    ContestId, Disclosure, Game, GameKind, Name, Origin, PlayerId, Ranking, Score, Seat, ServerId,
    Venue, as_text,
};

/// Room for the clocks of two machines to differ.
const CLOCK_SLACK: SignedDuration = SignedDuration::from_hours(1);

/// What a challenge has that a daily lacks.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Challenge {
    /// Absent once they have erased their data.
    pub host: Option<PlayerId>,
    /// Who may play, the host included. Without it, anyone may.
    pub invited: Option<Vec<PlayerId>>,
    /// Those of the host and the invited, who may never play.
    pub names: BTreeMap<PlayerId, String>,
    pub venue: Venue,
    pub hours: u16,
    pub rematch: Option<ContestId>,
    /// Whether it was made from a won game, whose result was entered with it.
    pub is_dare: bool,
    /// Whether Discord has yet to confirm that its card is showing.
    pub awaits_card: bool,
    /// The player whose move closed it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub closed_by: Option<PlayerId>,
    /// Whether the result has followed that move in its channel.
    pub is_announced: bool,
    /// The deals, from 0, whose replay has been posted for all to see.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub replayed: Vec<usize>,
}

impl Challenge {
    /// Whether anyone has taken it up. A dare comes with its host's entry.
    pub fn is_taken_up(&self, entries: &[Entry]) -> bool {
        entries.iter().any(|entry| !self.is_dare || Some(entry.player) != self.host)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Contest {
    pub id: ContestId,
    #[serde(with = "as_text")]
    pub rules: Rules,
    #[serde(with = "as_text")]
    pub deals: Vec<DealNumber>,
    pub origin: Origin,
    #[serde(with = "as_text::difficulty")]
    pub difficulty: Option<Difficulty>,
    pub ranking: Ranking,
    /// A daily's par, which its wins score points against.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub par: Option<u32>,
    pub closes_at: Timestamp,
    /// Whether every game in it has ended and the result has been counted.
    pub settled: bool,
    pub challenge: Option<Challenge>,
    /// Those who had their attempt and then erased their data. Settling it clears this.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub withdrawn: Vec<Pseudonym>,
}

/// It tells whether it stands for a given player, and not who that is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pseudonym {
    salt: String,
    hash: String,
}

impl Pseudonym {
    fn new(player: PlayerId, salt: String) -> Self {
        Self { hash: format!("{:x}", Sha256::digest(format!("{salt}:{player}"))), salt }
    }
}

impl Contest {
    pub fn is_open(&self, now: Timestamp) -> bool {
        !self.settled && now < self.closes_at
    }

    /// A challenge's proper length, if its deadline is further off than that. A daily belongs to its
    /// date, and stops no other.
    pub fn overlong(&self, now: Timestamp) -> Option<SignedDuration> {
        let length = SignedDuration::from_hours(self.challenge.as_ref()?.hours.into());
        (self.closes_at > now + length + CLOCK_SLACK).then_some(length)
    }

    pub fn invited(&self) -> Option<&[PlayerId]> {
        self.challenge.as_ref()?.invited.as_deref()
    }

    pub fn host(&self) -> Option<PlayerId> {
        self.challenge.as_ref()?.host
    }

    pub fn server(&self) -> Option<ServerId> {
        self.challenge.as_ref()?.venue.server
    }

    /// Whether the names that it keeps may be shown in this server, or outside any.
    pub fn has_names_for(&self, server: Option<ServerId>) -> bool {
        self.server().is_none() || self.server() == server
    }

    /// The name of the host, or of someone invited.
    pub fn name_of(&self, player: PlayerId) -> Option<&str> {
        self.challenge.as_ref()?.names.get(&player).map(String::as_str)
    }

    pub fn admits(&self, player: PlayerId) -> bool {
        self.invited().is_none_or(|invited| invited.contains(&player))
    }

    /// The deal numbers, unless they are still secret.
    pub fn shown_deals(&self, now: Timestamp) -> &[DealNumber] {
        if self.disclosure(self.is_open(now)).shows_deal() { &self.deals } else { &[] }
    }

    pub fn disclosure(&self, is_open: bool) -> Disclosure {
        self.kind(0).disclosure(false, is_open)
    }

    /// The kind of the games on one of its deals, from 0.
    pub fn kind(&self, round: usize) -> GameKind {
        let seat =
            Seat { contest: self.id, round, rounds: self.deals.len(), closes_at: self.closes_at };
        GameKind::Contest(seat, self.origin)
    }

    /// Whether showing the game would give away one of its deals.
    pub fn has_cards_of(&self, game: &Game) -> bool {
        game.reveals_any(self.deals.iter().map(|&deal| Position::deal(self.rules, deal)))
    }

    /// Remembers that the player has had their attempt, though their entry is gone.
    pub fn note_withdrawal(&mut self, player: PlayerId, salt: u128) {
        if !self.settled {
            self.withdrawn.push(Pseudonym::new(player, format!("{salt:x}")));
        }
    }

    pub fn has_withdrawn(&self, player: PlayerId) -> bool {
        self.withdrawn.iter().any(|known| *known == Pseudonym::new(player, known.salt.clone()))
    }

    pub fn forget(&mut self, player: PlayerId) {
        if let Some(challenge) = &mut self.challenge {
            // Outside a server, the channel is their DM.
            if challenge.host.take_if(|host| *host == player).is_some()
                && challenge.venue.server.is_none()
            {
                (challenge.venue.channel, challenge.venue.mute_in) = (None, None);
            }
            challenge.closed_by.take_if(|closer| *closer == player);
            challenge.names.remove(&player);
            if let Some(invited) = &mut challenge.invited {
                invited.retain(|&id| id != player);
            }
        }
    }
}

/// One player's attempt at a contest.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    pub player: PlayerId,
    /// As in the challenge's server.
    #[serde(flatten)]
    pub name: Name,
    /// One for each deal that they have finished.
    pub scores: Vec<Score>,
    pub playing: bool,
}
