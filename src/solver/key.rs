//! The name by which a search remembers a position.

use super::card_set::{Cards, bit};

/// A position exactly, whatever the order of its columns and cells, in three bits a card.
///
/// A card can only lie on what it lay on at the start (0), on one of two parents (1, 2), on the
/// floor (3), in a cell (4) or at home (5).
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Key([Cards; 3]);

impl Key {
    pub fn hash(self) -> u64 {
        let fold = |a: u64, b: u64| {
            let product = u128::from(a) * u128::from(b);
            (product >> 64) as u64 ^ product as u64
        };
        let [a, b, c] = self.0;
        let mixed = fold(a ^ 0x9e37_79b9_7f4a_7c15, b ^ 0xd1b5_4a32_d192_ed03);
        fold(mixed ^ c, 0xaef1_7502_108e_f2d9)
    }

    pub fn set(&mut self, card: u8, code: u8) {
        for (index, plane) in self.0.iter_mut().enumerate() {
            *plane = *plane & !bit(card) | Cards::from(code >> index & 1) << card;
        }
    }

    pub fn get(self, card: u8) -> u8 {
        let [a, b, c] = self.0.map(|plane| (plane >> card & 1) as u8);
        a | b << 1 | c << 2
    }
}
