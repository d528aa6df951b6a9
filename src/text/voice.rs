//! The messages of `locales`, and the small pieces that many pages share.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use freecell_bot::rules::{Move, Place, Rules};
use jiff::civil::Date;
use strum::IntoEnumIterator;

use super::markup::{coded, plain};
use super::{Button, Page};
use crate::app::{Press, Style, Title};
use crate::model::{
    ContestId, Display, Exercise, GameKind, Language, Lesson, Puzzle, PuzzleSource,
};
use crate::render::Canvas;

pub(super) fn source(language: Language) -> &'static str {
    match language {
        Language::En => include_str!("locales/en.ftl"),
        Language::It => include_str!("locales/it.ftl"),
    }
}

/// In the order of [`Language`].
static BUNDLES: LazyLock<Vec<FluentBundle<FluentResource>>> = LazyLock::new(|| {
    let bundle = |language: Language| {
        let tag = <&str>::from(language).parse().expect("a language is named by its tag");
        let mut bundle = FluentBundle::new_concurrent(vec![tag]);
        // Discord would show the isolation marks, and copy them along with a move.
        bundle.set_use_isolating(false);
        let messages = FluentResource::try_new(source(language).to_owned());
        let messages = messages.expect("the bundled messages are valid");
        bundle.add_resource(messages).expect("no message is defined twice");
        bundle
    };
    Language::iter().map(bundle).collect()
});

/// `say!(voice, "id", count = 3)` is the message `id` in the voice's language.
macro_rules! say {
    ($voice:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $voice.fill($id, &fluent_bundle::FluentArgs::from_iter([
            $((stringify!($name), fluent_bundle::FluentValue::from($value))),*
        ]))
    };
}
pub(super) use say;

/// Speaks to one reader, in their language and theme.
#[derive(Clone, Copy)]
pub struct Voice {
    pub(super) style: Style,
}

impl Voice {
    pub fn new(style: Style) -> Self {
        Self { style }
    }

    pub fn speaking(language: Language) -> Self {
        Self::new(Style { language, ..Style::default() })
    }

    pub fn of_each_language() -> impl Iterator<Item = Self> {
        Language::iter().map(Self::speaking)
    }

    /// Whether this lower-case word is one that the message lists, in any language.
    pub fn is_one_of(id: &str, word: &str) -> bool {
        Self::of_each_language().any(|voice| voice.word(id).split(' ').any(|known| known == word))
    }

    /// A message that has no blanks.
    pub fn word(self, id: &str) -> String {
        self.fill(id, &FluentArgs::new())
    }

    pub(super) fn fill(self, id: &str, blanks: &FluentArgs<'_>) -> String {
        let (bundle, mut errors) = (&BUNDLES[self.style.language as usize], Vec::new());
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(blanks), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "message {id}: {errors:?}");
        text.map_or_else(|| id.to_owned(), String::from)
    }

    /// The message, or nothing.
    pub(super) fn word_if(self, holds: bool, id: &str) -> String {
        if holds { self.word(id) } else { String::new() }
    }

    /// What players call a value of an option.
    pub fn choice(self, key: &str) -> String {
        match key.parse() {
            Ok(language) => Self::speaking(language).word("language-name"),
            Err(_) => self.word(&format!("choice-{key}")),
        }
    }

    pub(super) fn yes_or_no(self, yes: bool) -> String {
        self.word(if yes { "yes" } else { "no" })
    }

    pub(super) fn button(self, id: &str, press: Press) -> Button {
        Button::new(self.word(id), press)
    }

    /// Adds a picture, unless the reader prefers text.
    pub(super) fn illustrate(
        self,
        page: Page,
        name: &str,
        alt: String,
        draw: impl FnOnce() -> Canvas,
    ) -> Page {
        match self.style.display {
            Display::Picture => page.with_file(name, draw().to_png(self.style.theme), Some(alt)),
            Display::Text => page,
        }
    }

    /// A player's name within a sentence.
    pub(super) fn named(self, name: &str) -> String {
        if name.is_empty() { self.word("someone") } else { format!("**{}**", plain(name)) }
    }

    pub(super) fn moves(self, count: usize) -> String {
        say!(self, "moves", count = count)
    }

    pub(super) fn date(self, date: Date) -> String {
        say!(self, "date", day = date.day(), month = date.month())
    }

    pub(super) fn duration(self, millis: u64) -> String {
        let seconds = millis / 1000;
        match (seconds / 86_400, seconds / 3600 % 24, seconds / 60 % 60, seconds % 60) {
            (0, 0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
            (0, hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
            (days, hours, ..) => say!(self, "days-and-hours", days = days, hours = hours),
        }
    }

    /// `FreeCell`, or `Baker's Game (3 cells)`.
    pub(super) fn shape(self, rules: Rules) -> String {
        let (usual, name) = (Rules::usual(rules.variant()), self.choice(rules.variant().name()));
        let columns = (rules.columns() != usual.columns())
            .then(|| say!(self, "columns", count = rules.columns()));
        let cells =
            (rules.cells() != usual.cells()).then(|| say!(self, "cells", count = rules.cells()));
        let unusual = Vec::from_iter(columns.into_iter().chain(cells));
        if unusual.is_empty() { name } else { format!("{name} ({})", unusual.join(", ")) }
    }

    pub(super) fn title(self, title: &Title) -> String {
        let number = title.deal.map(|deal| format!(" #{deal}")).unwrap_or_default();
        let game = self.shape(title.rules) + &number;
        match title.kind {
            GameKind::Casual(_) if title.deal.is_none() => {
                say!(self, "title-imported", game = game)
            }
            GameKind::Casual(_) => game,
            GameKind::Exercise(Exercise::Puzzle(puzzle)) => self.puzzle_title(puzzle),
            GameKind::Exercise(Exercise::Lesson(lesson)) => {
                say!(self, "title-lesson", number = lesson.number(), count = Lesson::COUNT)
            }
            GameKind::Exercise(Exercise::Practice { .. }) => {
                say!(self, "title-practice", game = game)
            }
            GameKind::Contest(seat, _) => match seat.contest {
                ContestId::Daily(date) => {
                    say!(self, "title-daily", date = self.date(date)) + &number
                }
                ContestId::Challenge(_) if seat.rounds == 1 => {
                    say!(self, "title-challenge", game = game)
                }
                ContestId::Challenge(_) => say!(
                    self,
                    "title-round",
                    game = game,
                    round = seat.round + 1,
                    rounds = seat.rounds
                ),
            },
        }
    }

    pub(super) fn puzzle_title(self, puzzle: Puzzle) -> String {
        let id =
            if puzzle.source == PuzzleSource::Mine { "title-own-puzzle" } else { "title-puzzle" };
        say!(self, id, count = puzzle.moves)
    }

    /// `7♦ onto 8♣ in column 5`.
    pub(super) fn in_cards(self, mv: Move) -> String {
        let cards = say!(self, "cards", card = coded(mv.card()), more = mv.count() - 1);
        let place = mv.to().to_string();
        match (mv.to(), mv.onto()) {
            (Place::Foundation, _) => say!(self, "move-home", cards = cards),
            (Place::Cell(_), _) => say!(self, "move-to-cell", cards = cards, place = place),
            (_, Some(onto)) => {
                say!(self, "move-onto", cards = cards, onto = coded(onto), place = place)
            }
            (_, None) => say!(self, "move-into-empty", cards = cards, place = place),
        }
    }
}
