//! Choices that people make by name, in commands, flags and settings. The names never change.

use freecell_bot::rules::Variant;
use freecell_bot::solver::Difficulty;

use super::{ChannelMode, Display, Language, Leaderboard, Period, Ranking};
use crate::render::Theme;

pub trait Named: Copy + PartialEq + 'static {
    const ALL: &[(&str, Self)];

    fn names() -> Vec<&'static str> {
        Self::ALL.iter().map(|&(name, _)| name).collect()
    }

    fn from_name(typed: &str) -> Option<Self> {
        let found = Self::ALL.iter().find(|(name, _)| name.eq_ignore_ascii_case(typed.trim()));
        found.map(|&(_, choice)| choice)
    }

    fn key(self) -> &'static str {
        Self::ALL.iter().find(|(_, choice)| *choice == self).map_or("", |(name, _)| name)
    }
}

macro_rules! named {
    ($($choice:ty { $($name:literal => $variant:ident),* })*) => {$(
        impl Named for $choice {
            const ALL: &[(&str, Self)] = &[$(($name, Self::$variant)),*];
        }
    )*};
}

named! {
    Variant { "freecell" => FreeCell, "bakers" => Bakers, "eight-off" => EightOff }
    Difficulty { "easy" => Easy, "medium" => Medium, "hard" => Hard, "expert" => Expert }
    Theme { "classic" => Classic, "dark" => Dark, "contrast" => Contrast }
    Language { "en" => En, "it" => It }
    Display { "picture" => Picture, "text" => Text }
    Ranking { "moves" => Moves, "time" => Time }
    ChannelMode { "allowed" => Allowed, "typed" => Typed, "blocked" => Blocked }
    Leaderboard { "daily" => Daily, "wins" => Wins, "streak" => Streak, "challenges" => Challenges }
    Period { "week" => Week, "month" => Month, "all" => All }
}

/// The name that a misspelt one most likely meant.
pub fn nearest<T: AsRef<str>>(typed: &str, names: impl IntoIterator<Item = T>) -> Option<T> {
    let typed = typed.to_lowercase();
    let likeness = |name: &T| {
        let name = name.as_ref().to_lowercase();
        // `Rome` should find `Europe/Rome`, and `keep` should find `backup.keep`.
        let tail = name.rsplit(['/', '.']).next().unwrap_or_default();
        let [whole, tail] =
            [&*name, tail].map(|n| strsim::normalized_damerau_levenshtein(&typed, n));
        whole.max(tail)
    };
    let scored = names.into_iter().map(|name| (likeness(&name), name));
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, name)| name)
}
