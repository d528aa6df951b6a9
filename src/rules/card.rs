//! The 52 cards.

use std::fmt;

/// A suit, in the order of Microsoft's deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Suit {
    /// ♣
    Clubs,
    /// ♦
    Diamonds,
    /// ♥
    Hearts,
    /// ♠
    Spades,
}

impl Suit {
    /// Every suit, in order.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    /// Whether it is diamonds or hearts.
    pub const fn is_red(self) -> bool {
        matches!(self, Self::Diamonds | Self::Hearts)
    }

    /// One of `♣♦♥♠`.
    pub const fn symbol(self) -> char {
        ['♣', '♦', '♥', '♠'][self as usize]
    }

    pub(super) const fn letter(self) -> char {
        ['C', 'D', 'H', 'S'][self as usize]
    }

    /// Reads a lower-case letter or a symbol, filled or hollow.
    pub(super) fn read(symbol: char) -> Option<Self> {
        match symbol {
            'c' | '♣' | '♧' => Some(Self::Clubs),
            'd' | '♦' | '♢' => Some(Self::Diamonds),
            'h' | '♥' | '♡' | '❤' => Some(Self::Hearts),
            's' | '♠' | '♤' => Some(Self::Spades),
            _ => None,
        }
    }
}

/// One card. It displays as players read it: `10♦`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Card(u8);

const RANK_NAMES: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const RANK_LETTERS: &str = "A23456789TJQK";

impl Card {
    /// The rank of a king. An ace is 1.
    pub const KING: u8 = 13;

    /// The card of this rank, from 1 to 13.
    pub const fn new(rank: u8, suit: Suit) -> Option<Self> {
        match rank {
            1..=Self::KING => Some(Self((rank - 1) * 4 + suit as u8)),
            _ => None,
        }
    }

    /// The deck in order: the aces first, each rank in suit order.
    pub fn deck() -> impl Iterator<Item = Self> {
        (0..52).map(Self)
    }

    /// Where the card comes in [`Card::deck`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// From 1 for an ace to 13 for a king.
    pub const fn rank(self) -> u8 {
        self.0 / 4 + 1
    }

    /// The card's suit.
    pub const fn suit(self) -> Suit {
        Suit::ALL[self.index() % 4]
    }

    /// The rank as printed on the card: `A`, `2` to `10`, `J`, `Q` or `K`.
    pub const fn rank_name(self) -> &'static str {
        RANK_NAMES[self.index() / 4]
    }

    pub(super) const FIRST: Self = Self(0);

    pub(super) fn rank_letter(self) -> char {
        char::from(RANK_LETTERS.as_bytes()[self.index() / 4])
    }

    /// As fc-solve writes it: `TD`.
    pub(super) fn letters(self) -> String {
        format!("{}{}", self.rank_letter(), self.suit().letter())
    }

    /// Reads a lower-case `td`, `10d` or `10♦`.
    pub(super) fn read(word: &str) -> Option<Self> {
        let mut symbols = word.chars();
        let suit = Suit::read(symbols.next_back()?)?;
        Self::new(Self::read_rank(symbols.as_str())?, suit)
    }

    pub(super) fn read_rank(word: &str) -> Option<u8> {
        match word.as_bytes() {
            b"10" => Some(10),
            b"1" => Some(1),
            [letter] => (1..)
                .zip(RANK_LETTERS.bytes())
                .find_map(|(rank, known)| known.eq_ignore_ascii_case(letter).then_some(rank)),
            _ => None,
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank_name(), self.suit().symbol())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
