//! Writes a position in fc-solve's format: a column a line, with foundations and cells if need be.

use std::fmt;

use super::{Card, Position, Rules, Suit, Variant};

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = |place| self.pile(place).iter().map(|c| c.letters()).collect::<Vec<_>>();
        if self.rules().variant() == Variant::FreeCell && !self.could_be_reached() {
            // Unnamed, it might be taken for a variant that could lead to it.
            writeln!(f, "{}", format!("variant=freecell {}", self.rules()).trim_end())?;
        } else if self.rules() != Rules::FREECELL {
            writeln!(f, "{}", self.rules())?;
        }
        if self.cards_home() > 0 {
            let top = |suit| self.foundation(suit).map_or('0', Card::rank_letter);
            let tops = Suit::ALL.map(|suit| format!("{}-{}", suit.letter(), top(suit)));
            writeln!(f, "Foundations: {}", tops.join(" "))?;
        }
        if self.free_cells() < self.rules().cells() {
            let held = self.cells().map(|cell| letters(cell).pop().unwrap_or_else(|| "-".into()));
            writeln!(f, "Freecells: {}", held.collect::<Vec<_>>().join(" "))?;
        }
        // Without colons, an empty column would be a blank line, and lines that taper or are long
        // could be rows or a wrapped deck.
        let lengths = Vec::from_iter(self.columns().map(|column| self.pile(column).len()));
        let tapers = lengths[1..lengths.len() - 1].is_sorted_by(|upper, lower| upper >= lower);
        let is_clear = !lengths.contains(&0) && !tapers && lengths.len() > 5;
        let needs_colons = !(self.is_as_dealt() || is_clear && self.could_be_reached());
        for column in self.columns() {
            let cards = letters(column).join(" ");
            writeln!(f, "{}", if needs_colons { format!(": {cards}") } else { cards }.trim_end())?;
        }
        Ok(())
    }
}
