//! Where each kind of record is kept. Changing a key means a new format.

use std::marker::PhantomData;
use std::ops::Range;

use jiff::Timestamp;
use jiff::civil::Date;

use super::Identity;
use crate::model::{
    CardId, Contents, Contest, ContestId, DailyPuzzle, DayRuns, Due, Entry, FinishedGame, GameId,
    LiveBoard, Participant, PastPuzzle, Placement, Player, PlayerId, PostedCard, RecentHelp,
    Reranking, Rung, Server, ServerId, ShareId, Standing, Stats, Venue,
};

/// The keys that a backup holds. Those that start with `~` are about this one store, coordinate
/// running processes, or can be made again from the rest.
pub(super) const LASTING: Range<&str> = "a".."~";

/// The key of a record of type `T`.
pub struct Key<T> {
    pub(super) text: String,
    record: PhantomData<fn() -> T>,
}

impl<T> Key<T> {
    pub(super) fn new(text: String) -> Self {
        Self { text, record: PhantomData }
    }

    /// What follows the last slash.
    pub fn last_part(&self) -> &str {
        self.text.rsplit('/').next().unwrap_or_default()
    }
}

pub struct KeyRange<T> {
    pub(super) start: String,
    pub(super) end: String,
    record: PhantomData<fn() -> T>,
}

impl<T> KeyRange<T> {
    /// The keys that go on from `folder` with a slash, which `0` follows in ASCII.
    pub fn under(folder: &str) -> Self {
        Self { start: format!("{folder}/"), end: format!("{folder}0"), record: PhantomData }
    }

    /// The part of the range above a key.
    pub fn after(self, key: Key<T>) -> Self {
        Self { start: just_after(&key.text), ..self }
    }

    /// The part of the range below a key.
    pub fn before(self, key: Key<T>) -> Self {
        Self { end: key.text, ..self }
    }
}

/// A text that sorts after this key and before the next. No key holds a space.
pub(super) fn just_after(key: &str) -> String {
    format!("{key} ")
}

pub fn player(id: PlayerId) -> Key<Player> {
    Key::new(format!("player/{id}"))
}

pub fn live_board(player: PlayerId) -> Key<LiveBoard> {
    Key::new(format!("board/{player}"))
}

pub fn stats(player: PlayerId) -> Key<Stats> {
    Key::new(format!("stats/{player}"))
}

pub fn help(player: PlayerId) -> Key<RecentHelp> {
    Key::new(format!("help/{player}"))
}

pub fn game(player: PlayerId, id: GameId) -> Key<FinishedGame> {
    Key::new(format!("game/{player}/{:015}", id.0))
}

/// A player's finished games, in the order that they ended.
pub fn games(player: PlayerId) -> KeyRange<FinishedGame> {
    KeyRange::under(&format!("game/{player}"))
}

pub fn puzzle(player: PlayerId, id: GameId) -> Key<PastPuzzle> {
    Key::new(format!("puzzle/{player}/{:015}", id.0))
}

/// The puzzles that a player has solved or missed, in the order that they were begun.
pub fn puzzles(player: PlayerId) -> KeyRange<PastPuzzle> {
    KeyRange::under(&format!("puzzle/{player}"))
}

pub fn daily_puzzle(date: Date) -> Key<DailyPuzzle> {
    Key::new(format!("daily-puzzle/{date}"))
}

pub fn participant(share: ShareId, player: PlayerId) -> Key<Participant> {
    Key::new(format!("shared/p{share}/{player}"))
}

/// Where the card of a puzzle is whose sharer has erased their data.
pub fn withdrawn(share: ShareId) -> Key<Venue> {
    Key::new(format!("withdrawn/p{share}"))
}

/// Whoever shared a puzzle, and those who have tried it.
pub fn participants(share: ShareId) -> KeyRange<Participant> {
    KeyRange::under(&format!("shared/p{share}"))
}

pub fn contest(id: ContestId) -> Key<Contest> {
    Key::new(format!("contest/{id}"))
}

pub fn card(id: CardId) -> Key<PostedCard> {
    Key::new(format!("card/{id}"))
}

/// Says that an open challenge names the player, or that they have entered it.
pub fn invitation(player: PlayerId, contest: ContestId) -> Key<ContestId> {
    Key::new(format!("invited/{player}/{contest}"))
}

pub fn invitations(player: PlayerId) -> KeyRange<ContestId> {
    KeyRange::under(&format!("invited/{player}"))
}

pub fn entry(contest: ContestId, player: PlayerId) -> Key<Entry> {
    Key::new(format!("entry/{contest}/{player}"))
}

pub fn entries(contest: ContestId) -> KeyRange<Entry> {
    KeyRange::under(&format!("entry/{contest}"))
}

/// Says that a contest names the player, so that erasing them can find it.
pub fn involvement(player: PlayerId, contest: ContestId) -> Key<ContestId> {
    Key::new(format!("involved/{player}/{contest}"))
}

pub fn involvements(player: PlayerId) -> KeyRange<ContestId> {
    KeyRange::under(&format!("involved/{player}"))
}

pub fn server(id: ServerId) -> Key<Server> {
    Key::new(format!("server/{id}"))
}

/// The days on which someone in the server won the daily.
pub fn server_streak(server: ServerId) -> Key<DayRuns> {
    Key::new(format!("streak/{server}"))
}

pub fn standing(server: ServerId, player: PlayerId) -> Key<Standing> {
    Key::new(format!("standing/{server}/{player}"))
}

pub fn standings(server: ServerId) -> KeyRange<Standing> {
    KeyRange::under(&format!("standing/{server}"))
}

pub fn reranking(server: ServerId) -> Key<Reranking> {
    Key::new(format!("~rank/{server}/progress"))
}

pub fn placement(server: ServerId, player: PlayerId) -> Key<Placement> {
    Key::new(format!("~rank/{server}/placement/{player}"))
}

pub fn contents(server: ServerId, ladder: &str) -> Key<Contents> {
    Key::new(format!("~rank/{server}/contents/{ladder}"))
}

/// Those of a ladder's shapes.
pub fn contents_within(server: ServerId, ladder: &str) -> KeyRange<Contents> {
    KeyRange::under(&format!("~rank/{server}/contents/{ladder}"))
}

pub fn page(server: ServerId, ladder: &str, number: u32) -> Key<Vec<Rung>> {
    Key::new(format!("~rank/{server}/page/{ladder}/{number}"))
}

/// Says that a standing has changed. Each change has its own key, so deleting the note of an
/// earlier change cannot delete that of a later one.
pub fn rerank_now(server: ServerId, player: PlayerId, nonce: u64) -> Key<PlayerId> {
    Key::new(format!("~rank/{server}/rerank/0/{player}/{nonce:x}"))
}

pub fn rerank_on(server: ServerId, date: Date, player: PlayerId) -> Key<PlayerId> {
    Key::new(format!("~rank/{server}/rerank/{date}/{player}"))
}

/// The players to rank again on or before a date.
pub fn rerank_by(server: ServerId, date: Date) -> KeyRange<PlayerId> {
    let end = KeyRange::<()>::under(&format!("~rank/{server}/rerank/{date}")).end;
    KeyRange { end, ..KeyRange::under(&format!("~rank/{server}/rerank")) }
}

pub fn due(due: &Due) -> Key<Due> {
    Key::new(format!("due/{:015}/{}", due.at.as_millisecond(), due.task))
}

/// The tasks that are due by this time, oldest first.
pub fn due_by(now: Timestamp) -> KeyRange<Due> {
    KeyRange::under("due").before(Key::new(format!("due/{:015}", now.as_millisecond() + 1)))
}

/// The tasks that are not yet due by this time.
pub fn due_after(moment: Timestamp) -> KeyRange<Due> {
    KeyRange { start: due_by(moment).end, ..KeyRange::under("due") }
}

/// Says that this bot has been seen as a member of a server.
pub fn joined(bot: PlayerId, server: ServerId) -> Key<ServerId> {
    Key::new(format!("~joined/{bot}/{server}"))
}

pub fn all_joined(bot: PlayerId) -> KeyRange<ServerId> {
    KeyRange::under(&format!("~joined/{bot}"))
}

/// When a shard of this group last opened a gateway session.
pub fn identify_slot(group: u64) -> Key<Timestamp> {
    Key::new(format!("~identify/{group}"))
}

/// Says that a player has erased their data, until the backup folder has been told.
pub fn erased(player: PlayerId) -> Key<PlayerId> {
    Key::new(format!("~erased/{player}"))
}

pub fn all_erased() -> KeyRange<PlayerId> {
    KeyRange::under("~erased")
}

/// Says that the store's files may still hold something that was erased.
pub fn needs_purge() -> Key<()> {
    Key::new("~purge".to_owned())
}

pub(super) fn identity() -> Key<Identity> {
    Key::new("~identity".to_owned())
}
