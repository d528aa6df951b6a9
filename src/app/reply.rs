//! What the bot has to show, as facts.

use std::sync::Arc;

use freecell_bot::rules::{DealNumber, Move, Position, Reading, Record, Refusal, Rules, Start};
use freecell_bot::solver::{Difficulty, Review, Slip};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::{Form, Notice, Press};
use crate::model::{
    Contest, ContestId, Disclosure, Display, FinishedGame, Game, GameId, GameKind, Ladder,
    Language, Mark, Merit, Name, PastPuzzle, Played, PlayerId, Purpose, Puzzle, Ranked, Ranking,
    Score, Server, ServerId, ShareId, Situation, Stamp, Stats, Total,
};
use crate::render::Theme;

pub struct Reply {
    pub view: View,
    pub audience: Audience,
    pub style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    Asker,
}

impl Audience {
    pub(super) fn of(disclosure: Disclosure) -> Self {
        Self::private_if(!disclosure.is_public())
    }

    pub fn private_if(private: bool) -> Self {
        if private { Self::Asker } else { Self::Everyone }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Style {
    pub language: Language,
    pub theme: Theme,
    pub display: Display,
    /// Whether a board in text has its columns upright, as a terminal has room for.
    pub is_upright: bool,
}

pub enum View {
    Notice(Notice),
    /// The answer to a tap on someone else's game, with the way to try its deal.
    NotYours(Option<Press>),
    /// The answer to a press on the post of an earlier day.
    DayOver(Date),
    Board(Box<BoardView>),
    GameOver(Box<GameOverView>),
    /// With what Confirm does.
    Question(Question, Press),
    Form(Form),
    Suggestions(Vec<Suggestion>),
    Help(Rules),
    Preferences {
        coach: bool,
    },
    Record(Record),
    Hint(Box<HintView>),
    /// The game can no longer be won.
    Lost {
        stamp: Stamp,
        told: Told,
    },
    Review(Box<ReviewView>),
    Replay(ReplayView),
    PuzzleAnswer(AnswerView),
    SharedPuzzle(Box<SharedPuzzleView>),
    Card(Box<CardView>),
    Standings(Box<StandingsView>),
    DailyPost(Box<DailyPostView>),
    Share(ShareView),
    Stats(Box<StatsView>),
    History {
        games: Vec<(Title, FinishedGame)>,
        older: Option<GameId>,
        zone: TimeZone,
    },
    Leaderboard(Ladder, Listing),
    Settings(Box<SettingsView>),
    PersonalData(PersonalFile),
}

pub enum PersonalFile {
    Json(Vec<u8>),
    Gzipped(Vec<u8>),
}

/// What a game may be called. A secret deal's number never gets this far.
#[derive(Clone)]
pub struct Title {
    pub rules: Rules,
    pub deal: Option<DealNumber>,
    pub kind: GameKind,
}

impl Title {
    pub(super) fn new(start: &Start, kind: GameKind, disclosure: Disclosure) -> Self {
        Self {
            rules: start.rules(),
            deal: start.number().filter(|_| disclosure.shows_deal()),
            kind,
        }
    }

    pub(super) fn of(game: &Game) -> Self {
        Self::new(&game.start, game.kind, game.disclosure())
    }
}

/// What has just happened to a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Shown,
    Dealt {
        in_thread: bool,
    },
    Resumed,
    Played(usize),
    Undone(usize),
    Redone(usize),
    Restarted,
    Rewound {
        moves: usize,
        proved: bool,
    },
    /// A button of an earlier state was pressed, and nothing was played.
    Outdated,
}

/// Why a line was not played to its end.
#[derive(Clone, Debug)]
pub enum Halt {
    Illegal(Refusal),
    MoveLimit,
}

pub struct BoardView {
    pub name: String,
    pub title: Title,
    pub difficulty: Option<Difficulty>,
    pub stamp: Stamp,
    pub moves: usize,
    pub can_redo: bool,
    pub assisted: bool,
    pub situation: Situation,
    pub alternatives: Vec<Move>,
    /// The move that a lesson asks for.
    pub guide: Option<Move>,
    /// Whether it is the first board that its player has seen.
    pub is_first: bool,
    pub event: Event,
    pub halt: Option<Halt>,
    /// What the words that were played as places would have been as cards.
    pub as_cards: Option<Move>,
}

pub struct HintView {
    pub stamp: Stamp,
    pub position: Position,
    pub mv: Move,
    pub purpose: Purpose,
    pub moves_to_win: usize,
    /// That of the puzzle which it has missed.
    pub mark: Option<Mark>,
}

/// How a player comes to hear that their game is lost.
#[derive(Clone, Copy)]
pub enum Told {
    WhenAsked,
    ByCoach,
    /// By a hint, which has missed the puzzle.
    InPuzzle(Mark),
}

/// A puzzle's shortest win.
pub struct AnswerView {
    pub owner: PlayerId,
    pub id: GameId,
    pub puzzle: Puzzle,
    pub line: Vec<Move>,
    pub gif: Vec<u8>,
}

pub struct ReviewView {
    pub owner: PlayerId,
    /// Their name, if they are not the one who is reading.
    pub by: Option<String>,
    pub title: Title,
    pub game: FinishedGame,
    pub review: Arc<Review>,
    /// The moves that have a page each, after the chart.
    pub moments: Vec<Moment>,
    /// The page that was turned to, where the chart is 0; nothing if it has only just been opened.
    pub turned_to: Option<usize>,
}

/// A move that cost something, with the board that it was made on.
pub struct Moment {
    pub slip: Slip,
    pub before: Position,
    pub lost_the_game: bool,
}

pub struct GameOverView {
    pub player: PlayerId,
    pub name: String,
    pub title: Title,
    pub disclosure: Disclosure,
    pub game: FinishedGame,
    /// False for an exercise, and for a casual game that ended before its first move.
    pub is_recorded: bool,
    /// The id that it had in play, if it has only just ended.
    pub was: Option<GameId>,
    /// The winning move.
    pub last: Option<Played>,
    pub reading: Reading,
    pub par: Option<usize>,
    pub daily_streak: u32,
    /// For a daily, the server in which it is shown.
    pub server: Option<ServerId>,
    pub rank: Option<RankSoFar>,
    /// The game that has come back in its place.
    pub next: Option<Title>,
}

/// Where a player stands in a challenge, or among a server's players of the daily.
pub struct RankSoFar {
    pub rank: usize,
    pub players: usize,
    pub is_final: bool,
    /// In a tournament, the total of the deals that they have finished, and what ranks it.
    pub total: Option<(Total, Ranking)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Replace {
        /// Those of the casual game, if it would be lost.
        casual_moves: Option<usize>,
        ends_exercise: bool,
    },
    Resign(GameKind),
    HintInContest,
    /// With the points of rating that it would take.
    HintInPuzzle {
        cost: u16,
    },
    Erase,
    /// With the name of the one player to take off.
    Reset(Option<String>),
}

pub enum Suggestion {
    InPlay {
        id: GameId,
        title: Title,
        moves: usize,
    },
    Finished(Title, Box<FinishedGame>),
    /// One that is waiting for the player.
    Challenge {
        contest: Box<Contest>,
        host: String,
    },
    Word(String),
}

pub struct ReplayView {
    pub gif: Vec<u8>,
    pub title: Title,
    /// With none, it shows the solver's line.
    pub names: Vec<String>,
    /// For a tournament, which has a replay for each of its deals.
    pub rounds: Option<(ContestId, usize)>,
}

#[derive(Debug)]
pub struct DailyPostView {
    pub date: Date,
    /// False once the next post is out.
    pub is_newest: bool,
    pub yesterday: Vec<Ranked<Merit>>,
    /// Only on Mondays.
    pub last_week: Vec<Ranked<Merit>>,
    pub streak: u32,
    pub today: Listing,
    /// Of the daily puzzle.
    pub solvers: Listing,
    pub this_week: Vec<Ranked<Merit>>,
}

pub struct SharedPuzzleView {
    pub id: ShareId,
    pub owner: PlayerId,
    pub name: String,
    pub past: PastPuzzle,
    /// In the order that they solved it.
    pub solvers: Vec<String>,
}

pub struct ShareView {
    pub name: String,
    pub date: Date,
    pub score: Score,
    pub par: Option<usize>,
    /// For a win, the moves that each tenth of the game wasted.
    pub waste: Option<[usize; 10]>,
    pub streak: u32,
}

pub struct CardView {
    pub contest: Contest,
    pub is_open: bool,
    pub rows: Vec<Ranked<Total>>,
    /// Those who have entered, and have a deal left to finish.
    pub playing: Vec<(PlayerId, Name)>,
    pub pings: Vec<PlayerId>,
}

pub struct StandingsView {
    pub contest: Contest,
    pub now: Timestamp,
    pub rows: Vec<Ranked<Vec<Score>>>,
    pub asker: Option<PlayerId>,
    pub pings: Vec<PlayerId>,
    pub playing: Vec<String>,
    /// The names of those who were invited and have not begun.
    pub absent: Vec<String>,
}

/// What is shown of a leaderboard.
#[derive(Debug, Default)]
pub struct Listing {
    pub leaders: Vec<Ranked<Merit>>,
    /// The asker's lines, which may be among those.
    pub own: Vec<Ranked<Merit>>,
    pub players: usize,
}

pub struct StatsView {
    pub name: String,
    pub stats: Stats,
    pub daily_streak: u32,
    /// The asker's record against this player, if it is someone else.
    pub rivalry: Option<Rivalry>,
}

/// How often one player has finished above and below another in challenges.
#[derive(Clone, Copy, Default)]
pub struct Rivalry {
    pub ahead: u32,
    pub behind: u32,
}

pub struct SettingsView {
    pub server: Server,
    pub changed: bool,
    pub time_zone: String,
    pub next_post: Option<Timestamp>,
    pub hears_chat: bool,
}
