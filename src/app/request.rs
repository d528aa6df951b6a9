//! What a player can ask for.

use std::num::NonZeroU64;

use freecell_bot::rules::{DealNumber, Notation, Place, Rules, Variant};
use freecell_bot::solver::Difficulty;
use jiff::civil::Date;

use super::{Notice, Seclusion};
use crate::model::{
    ChannelId, ChannelMode, ContestId, GameId, Language, Leaderboard, Lesson, Name, Period,
    PlayerId, Preferences, Ranking, ServerId, Stamp,
};
use crate::render::Theme;

pub struct Request {
    /// The same for two deliveries of one request.
    pub id: Option<NonZeroU64>,
    pub who: Person,
    pub locale: Option<Language>,
    pub site: Site,
    pub action: Action,
}

#[derive(Clone)]
pub struct Person {
    pub id: PlayerId,
    pub name: Name,
    /// In the server where the request was made.
    pub nickname: Option<String>,
    pub is_bot: bool,
}

impl Person {
    pub fn name_here(&self) -> Name {
        self.name.or_nickname(self.nickname.as_deref())
    }
}

/// A channel that an option names.
#[derive(Clone, Copy)]
pub struct Channel {
    pub id: ChannelId,
    pub is_thread: bool,
    /// Whether its permissions keep the bot from posting.
    pub is_muted: bool,
}

/// Where a request was made.
#[derive(Clone)]
pub struct Site {
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    /// The channel that a thread belongs to.
    pub parent: Option<ChannelId>,
    pub locale: Option<Language>,
    pub presence: Presence,
    /// Whether the channel's permissions keep the bot from posting.
    pub is_muted: bool,
    /// Why nobody else would see even a public answer, if that is so.
    pub seclusion: Option<Seclusion>,
    /// Whether the bot can read messages that do not mention it.
    pub hears_chat: bool,
    /// Whether the asker has Manage Server at this moment.
    pub is_manager: bool,
    /// Whether it comes from a button or form of a message that only the asker can see.
    pub is_private_message: bool,
}

/// How the bot comes to be there.
#[derive(Clone, PartialEq)]
pub enum Presence {
    /// It can post, and hear messages.
    Member,
    /// The server has installed its commands, and not the bot.
    CommandsOnly { invite_link: String },
    /// A player's own installation brings it.
    Guest,
}

#[derive(Clone)]
pub enum Action {
    Command(Command),
    Press(Press),
    /// A form, with what was written in it.
    Submit(Form, String),
    /// A keyword and its number, written in the form for moves.
    SubmitKeyword(Stamp, Keyword, Option<u64>),
    /// A plain message. One that is not `addressed` to the bot may be mere chat.
    Message {
        said: Said,
        addressed: bool,
    },
    /// What to offer for an option that is being typed.
    Suggest(Topic, String),
    /// Something that cannot be carried out, and why.
    Unusable(Notice),
}

#[derive(Clone)]
pub enum Said {
    Moves(String),
    /// With the number after it: a count, or a deal.
    Keyword(Keyword, Option<u64>),
    /// Discord did not pass its text on.
    Withheld,
}

/// Its words are the message `keyword-NAME` of each language.
#[derive(Clone, Copy, Debug, PartialEq, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Keyword {
    Undo,
    Redo,
    Hint,
    Board,
    Help,
    New,
    Restart,
    Resign,
    Puzzle,
}

impl Keyword {
    pub fn takes_number(self) -> bool {
        matches!(self, Self::Undo | Self::Redo | Self::New)
    }

    /// Whether it is too common in chat, or does too much, to be acted on when overheard.
    pub fn must_be_addressed(self) -> bool {
        matches!(self, Self::Help | Self::New | Self::Restart | Self::Resign | Self::Puzzle)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    AnyGame,
    FinishedGame,
    GameAside,
    TimeZone,
}

/// The cards asked for, still unchecked.
#[derive(Clone, Default)]
pub struct DealWish {
    pub deal: Option<String>,
    pub variant: Option<Variant>,
    pub cells: Option<u8>,
    pub columns: Option<u8>,
    pub difficulty: Option<Difficulty>,
}

/// Where a puzzle is to come from.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum PuzzleWish {
    Rated,
    Mine,
    Daily,
}

#[derive(Clone)]
pub struct ChallengeWish {
    pub opponents: Vec<Person>,
    pub cards: DealWish,
    pub ranking: Ranking,
    pub deals: usize,
    pub hours: u16,
}

/// A `game` option is an id from a suggestion, or a deal number.
#[derive(Clone, strum::EnumDiscriminants)]
#[strum_discriminants(name(CommandName), derive(strum::EnumIter))]
pub enum Command {
    New {
        cards: DealWish,
        private: Option<bool>,
        thread: bool,
    },
    Move(String),
    Board,
    Undo(usize),
    Redo(usize),
    Restart,
    Resign,
    Resume(Option<String>),
    Export(Option<String>),
    /// With no text, it opens a form.
    Import(Option<String>),
    Hint,
    Learn,
    Puzzle {
        source: PuzzleWish,
        private: Option<bool>,
    },
    Review(Option<String>),
    Replay(Option<String>),
    Challenge(ChallengeWish),
    Daily,
    Stats(Option<Person>),
    History,
    Leaderboard(Leaderboard, Option<Period>),
    Preferences(Preferences),
    Help,
    PrivacyExport,
    PrivacyDelete,
    AdminShow,
    AdminChannel(Channel, ChannelMode),
    AdminDaily(DailyPostWish),
    AdminDefaults(DefaultsWish),
    AdminReset(Option<Person>),
}

/// What is left out stays as it was.
#[derive(Clone)]
pub struct DailyPostWish {
    pub channel: Option<Channel>,
    pub time: Option<String>,
    pub time_zone: Option<String>,
}

/// What is left out stays as it was.
#[derive(Clone, Copy)]
pub struct DefaultsWish {
    pub language: Option<Language>,
    pub theme: Option<Theme>,
    pub variant: Option<Variant>,
    pub private: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Moves(Stamp),
    Import,
}

/// What a button does. It holds all that is needed, so it works after a restart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    Game(Stamp, GamePress),
    Finished(PlayerId, GameId, AfterGame),
    Contest(ContestId, ContestPress),
    TryDeal {
        variant: Variant,
        cells: u8,
        columns: u8,
        deal: DealNumber,
    },
    Puzzle(PuzzleWish),
    /// On the post of this date.
    DailyPuzzle(Date),
    /// The same, under a puzzle of this player's, whose message it turns into the next.
    NextPuzzle(PuzzleWish, PlayerId),
    SharePuzzle(PlayerId, GameId),
    /// Starts a puzzle that this player has shared.
    PlayPuzzle(PlayerId, GameId),
    /// Goes back to the current game.
    Continue,
    Daily,
    Help,
    Learn,
    /// Goes on to what follows this lesson.
    AfterLesson(Lesson),
    /// Starts a game like the current one.
    NewGame,
    /// Turns a leaderboard into another. With no period, `daily` is today's.
    Leaderboard(Leaderboard, Option<Period>),
    /// The finished games before this one.
    Older(GameId),
    Cancel,
    /// It only keeps a row in its place, and is disabled.
    Placeholder,
    ConfirmNew(GameId),
    ConfirmErase,
    ConfirmReset(Option<PlayerId>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GamePress {
    Tap(Place),
    /// Replaces the move just tapped.
    Instead(Notation),
    Undo,
    Redo,
    Hint,
    Type,
    PlayHint(Notation),
    Rewind,
    ShowMe,
    Restart,
    Resign,
    ConfirmHint,
    ConfirmResign,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AfterGame {
    NewGame,
    Review,
    Replay,
    Challenge,
    Share,
    /// Turns its review to this page.
    ReviewPage(usize),
    /// Starts a practice game after this many of its moves.
    TryFrom(usize),
    WatchPar,
    TryDeal,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ContestPress {
    Play,
    Standings,
    /// Of one of its deals, from 0. For a daily, it is of the best game.
    Replay(usize),
    Rematch,
}

impl DealWish {
    pub fn like(rules: Rules, difficulty: Option<Difficulty>) -> Self {
        let (cells, columns) = (Some(rules.cells()), Some(rules.columns()));
        Self { deal: None, variant: Some(rules.variant()), cells, columns, difficulty }
    }
}

impl Site {
    pub fn has_bot(&self) -> bool {
        self.presence == Presence::Member
    }

    pub fn can_post(&self) -> bool {
        self.has_bot() && !self.is_muted
    }

    /// A place where the player is alone with the bot.
    pub fn outside_servers(channel: ChannelId) -> Self {
        Self {
            server: None,
            channel,
            parent: None,
            locale: None,
            presence: Presence::Member,
            is_muted: false,
            seclusion: None,
            hears_chat: true,
            is_manager: false,
            is_private_message: false,
        }
    }
}

impl Action {
    /// What logs and metrics call it.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Command(_) => "command",
            Self::Press(_) => "button",
            Self::Submit(..) | Self::SubmitKeyword(..) => "form",
            Self::Message { .. } => "message",
            Self::Suggest(..) => "autocomplete",
            Self::Unusable(_) => "unusable",
        }
    }

    /// Whether it is a plain message, which says nothing of its author's language.
    pub fn is_message(&self) -> bool {
        matches!(self, Self::Message { .. })
    }
}
