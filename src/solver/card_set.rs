//! Sets of cards as bits.
//!
//! A card is its index in the deck, `rank × 4 + suit` with the ace as rank 0, so a set's lowest
//! bit is its lowest card and a shift by four is a step in rank.

pub(super) type Cards = u64;

pub(super) const DECK: Cards = (1 << 52) - 1;
pub(super) const CLUBS: Cards = DECK / 0xf;
pub(super) const BLACK: Cards = CLUBS * 0b1001;
pub(super) const KINGS: Cards = 0xf << 48;

pub(super) const fn bit(card: u8) -> Cards {
    1 << (card & 63)
}

/// Masking an index into an array of 64 spares the bounds check.
pub(super) const fn slot(card: u8) -> usize {
    (card & 63) as usize
}

/// The cards that foundations with these cards take next.
pub(super) const fn wanted_by(home: Cards) -> Cards {
    (home << 4 | 0xf) & !home & DECK
}

/// The members of a set, lowest first.
pub(super) fn each(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// 24 bits that depend on the whole set.
pub(super) const fn hash(cards: Cards) -> u64 {
    cards.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40
}
