//! Every command and option. Once released, a name here never changes.

use std::ops::RangeInclusive;

use freecell_bot::rules::{Rules, Variant};
use freecell_bot::solver::Difficulty;
use strum::{VariantArray, VariantNames};

use crate::app::Topic;
use crate::model::{ChannelMode, Display, Language, Leaderboard, MOVE_LIMIT, Period, Ranking};
use crate::render::Theme;

pub struct Usage {
    /// With a space before a subcommand: `privacy export`.
    pub name: &'static str,
    pub parameters: &'static [Parameter],
}

pub struct Parameter {
    pub name: &'static str,
    pub kind: Kind,
    pub required: bool,
}

pub enum Kind {
    Text,
    /// Text, with suggestions while it is typed.
    Suggested(Topic),
    Choice(fn() -> Vec<&'static str>),
    Number(RangeInclusive<u16>),
    Flag,
    Person,
    /// Any channel in which a game could be played.
    Channel,
    /// One in which the bot could post.
    TextChannel,
    File,
}

fn names<T: VariantNames>() -> Vec<&'static str> {
    T::VARIANTS.to_vec()
}

fn variants() -> Vec<&'static str> {
    Variant::VARIANTS.iter().map(|variant| variant.name()).collect()
}

const fn optional(name: &'static str, kind: Kind) -> Parameter {
    Parameter { name, kind, required: false }
}

const fn required(name: &'static str, kind: Kind) -> Parameter {
    Parameter { name, kind, required: true }
}

const fn within(range: &RangeInclusive<u8>) -> Kind {
    Kind::Number(*range.start() as u16..=*range.end() as u16)
}

const DEAL: Parameter = optional("deal", Kind::Text);
const VARIANT: Parameter = optional("variant", Kind::Choice(variants));
const CELLS: Parameter = optional("cells", within(&Rules::CELLS));
const COLUMNS: Parameter = optional("columns", within(&Rules::COLUMNS));
const DIFFICULTY: Parameter = optional("difficulty", Kind::Choice(names::<Difficulty>));
const PRIVATE: Parameter = optional("private", Kind::Flag);
const COUNT: Parameter = optional("count", Kind::Number(1..=MOVE_LIMIT as u16));
const FINISHED_GAME: Parameter = optional("game", Kind::Suggested(Topic::FinishedGame));
const PLAYER: Parameter = optional("player", Kind::Person);
const LANGUAGE: Parameter = optional("language", Kind::Choice(names::<Language>));
const THEME: Parameter = optional("theme", Kind::Choice(names::<Theme>));

macro_rules! catalogue {
    ($($name:literal [$($parameter:expr),* $(,)?])*) => {
        &[$(Usage { name: $name, parameters: &[$($parameter),*] }),*]
    };
}

pub static CATALOGUE: &[Usage] = catalogue! {
    "new" [DEAL, VARIANT, CELLS, COLUMNS, DIFFICULTY, PRIVATE, optional("thread", Kind::Flag)]
    "move" [required("moves", Kind::Text)]
    "board" []
    "undo" [COUNT]
    "redo" [COUNT]
    "restart" []
    "resign" []
    "resume" [optional("game", Kind::Suggested(Topic::GameAside))]
    "export" [optional("game", Kind::Suggested(Topic::AnyGame))]
    "import" [optional("file", Kind::File)]
    "hint" []
    "review" [FINISHED_GAME]
    "replay" [FINISHED_GAME]
    "challenge" [
        optional("opponent", Kind::Person),
        optional("opponent2", Kind::Person),
        optional("opponent3", Kind::Person),
        DEAL,
        VARIANT,
        CELLS,
        COLUMNS,
        DIFFICULTY,
        optional("ranking", Kind::Choice(names::<Ranking>)),
        optional("deals", Kind::Number(1..=10)),
        optional("hours", Kind::Number(1..=168)),
    ]
    "daily" []
    "stats" [PLAYER]
    "history" []
    "leaderboard" [
        optional("board", Kind::Choice(names::<Leaderboard>)),
        optional("period", Kind::Choice(names::<Period>)),
    ]
    "preferences" [
        LANGUAGE,
        THEME,
        optional("display", Kind::Choice(names::<Display>)),
        optional("coach", Kind::Flag),
    ]
    "help" []
    "privacy export" []
    "privacy delete" []
    "admin show" []
    "admin channel" [
        required("channel", Kind::Channel),
        required("mode", Kind::Choice(names::<ChannelMode>)),
    ]
    "admin daily" [
        optional("channel", Kind::TextChannel),
        optional("time", Kind::Text),
        optional("time_zone", Kind::Suggested(Topic::TimeZone)),
    ]
    "admin defaults" [LANGUAGE, THEME, VARIANT, PRIVATE]
    "admin reset" [PLAYER]
};
