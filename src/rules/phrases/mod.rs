//! Moves as people say them: `5 home`, `JS onto QH`, `da 3 a 5`.
//!
//! This module is for the `freecell-bot` program, and is no part of the library's interface.

mod grammar;
mod meaning;
mod token;

use grammar::{Phrase, Source, Target};
pub use meaning::Obstacle;
use meaning::meaning;
pub use token::{Term, Vocabulary};
use token::{Token, tokens};

use super::spelling::tidy;
use super::{Line, Move, Place, Position, Reading, Refusal, Unreadable};

/// The phrase at which playing stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rejection {
    /// Made only of labels, cards and words of the vocabulary.
    pub typed: String,
    pub why: Obstacle,
    pub unplayed: Vec<String>,
}

/// What came of something that a player typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Interpretation {
    pub moves: Vec<Move>,
    pub reading: Reading,
    pub rejection: Option<Rejection>,
    /// Whether a card was named, or a place in words.
    pub is_in_words: bool,
    /// Whether only a pile or a card was named, and not where it goes.
    pub is_guess: bool,
    /// What `7d 8c` would have been as cards, where it was played as places.
    pub as_cards: Option<Move>,
}

impl From<Refusal> for Rejection {
    fn from(Refusal { typed, why, unplayed }: Refusal) -> Self {
        Self {
            typed,
            why: why.into(),
            unplayed: unplayed.iter().map(ToString::to_string).collect(),
        }
    }
}

impl From<Line> for Interpretation {
    fn from(Line { moves, reading, refusal, .. }: Line) -> Self {
        let rejection = refusal.map(Rejection::from);
        Self { moves, reading, rejection, is_in_words: false, is_guess: false, as_cards: None }
    }
}

/// Whether the text could be moves in some position.
pub fn is_readable(text: &str, vocabulary: &Vocabulary) -> bool {
    let phrases = tokens(&tidy(text), vocabulary).and_then(|tokens| grammar::parse(&tokens));
    phrases.is_ok_and(|phrases| !phrases.is_empty())
}

impl Interpretation {
    /// Whatever [`Line::read`] can read is tried that way first.
    ///
    /// # Errors
    /// If words make no move, in which case nothing is to be played.
    pub fn of(start: &Position, text: &str, vocabulary: &Vocabulary) -> Result<Self, Unreadable> {
        let tokens = tokens(&tidy(text), vocabulary);
        match Line::read(start, text) {
            Ok(line) => Ok(Self::from(line).or_cards(start, &tokens.unwrap_or_default())),
            Err(_) => Ok(Self::play(start, grammar::parse(&tokens?)?)),
        }
    }

    /// Weighs words that are places and cards alike.
    fn or_cards(self, start: &Position, tokens: &[Token]) -> Self {
        match *tokens {
            // `KH` is no move between places in a game without a cell k.
            [Token { card: Some(card), notation: Some(typed), .. }]
                if matches!(typed.from, Place::Cell(_)) && !start.has(typed.from) =>
            {
                Self::play(start, vec![(Phrase::Card(card), card.to_string())])
            }
            [Token { place: Some(_), notation: None, .. }] => Self { is_guess: true, ..self },
            [Token { card: Some(card), .. }, Token { card: Some(onto), .. }] => {
                let phrase = Phrase::Words(Source::Card(card, None), Target::Card(onto, None));
                match meaning(start, phrase) {
                    Ok(mv) if self.moves.is_empty() => {
                        Self { moves: vec![mv], rejection: None, is_in_words: true, ..self }
                    }
                    as_cards => {
                        Self { as_cards: as_cards.ok().filter(|mv| mv.onto().is_some()), ..self }
                    }
                }
            }
            _ => self,
        }
    }

    fn play(start: &Position, phrases: Vec<(Phrase, String)>) -> Self {
        let is_in_words = phrases.iter().any(|(phrase, _)| !matches!(phrase, Phrase::Notation(_)));
        let is_guess = matches!(phrases[..], [(Phrase::Card(_), _)]);
        let (mut before, mut position) = (start.clone(), start.clone());
        let (mut moves, mut rejection) = (Vec::new(), None);
        let mut phrases = phrases.into_iter();
        while let Some((phrase, typed)) = phrases.next().filter(|_| !position.is_won()) {
            match meaning(&position, phrase) {
                Ok(mv) => {
                    before.clone_from(&position);
                    position.play(mv);
                    moves.push(mv);
                }
                Err(why)
                    if moves.last().is_some_and(|&last| is_done(phrase, why, &before, last)) => {}
                Err(why) => {
                    let unplayed = phrases.by_ref().map(|(_, typed)| typed).collect();
                    rejection = Some(Rejection { typed, why, unplayed });
                }
            }
        }
        Self { moves, reading: Reading::AsTyped, rejection, is_in_words, is_guess, as_cards: None }
    }
}

/// Whether the phrase asks for what has just happened: its card went home by itself, or it says the
/// last move again in cards, as the bot does.
fn is_done(phrase: Phrase, why: Obstacle, before: &Position, last: Move) -> bool {
    match phrase {
        Phrase::Words(Source::Card(card, _), Target::Place(Place::Foundation, _)) => {
            why == Obstacle::AlreadyHome(card)
        }
        Phrase::Words(Source::Card(..), _) => meaning(before, phrase) == Ok(last),
        _ => false,
    }
}
