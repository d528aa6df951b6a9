//! The moves of one pile, in the order that people choose them.

use super::{IllegalMove, Move, Notation, Place, Position};

impl Position {
    /// The pile's moves that lead to different games, likeliest first.
    ///
    /// Only the leftmost empty cell and empty column are used. Left out are the moves that change
    /// nothing: from cell to cell, and a whole column into an empty one.
    pub fn moves_from(&self, from: Place) -> Vec<Move> {
        let attempt = |to, count| self.resolve(Notation { from, to, count }).ok();
        let is_empty = |place: &Place| self.pile(*place).is_empty();
        let in_column = matches!(from, Place::Column(_));

        let mut into_empty: Vec<Move> = match self.columns().find(is_empty) {
            Some(gap) => {
                let counts = (1..=self.run(from).len() as u8).rev();
                counts.filter_map(|count| attempt(gap, Some(count))).collect()
            }
            None => Vec::new(),
        };
        let is_whole = |mv: &Move| in_column && usize::from(mv.count()) == self.pile(from).len();
        let whole_would_move = into_empty.first().is_some_and(is_whole);
        into_empty.retain(|mv| !is_whole(mv));
        let cell = self.cells().find(is_empty).filter(|_| in_column);
        let to_cell = cell.and_then(|cell| attempt(cell, None));

        let mut moves = Vec::from_iter(attempt(Place::Foundation, None));
        moves.extend(self.columns().filter(|to| !is_empty(to)).filter_map(|to| attempt(to, None)));
        if whole_would_move {
            moves.extend(to_cell.into_iter().chain(into_empty));
        } else {
            moves.extend(into_empty.into_iter().chain(to_cell));
        }
        moves
    }

    /// The move that a tap on the pile plays.
    ///
    /// # Errors
    /// If the pile is empty or cannot move.
    pub fn likeliest(&self, from: Place) -> Result<Move, IllegalMove> {
        let card = self.exposed(from)?;
        self.moves_from(from).first().copied().ok_or(IllegalMove::Stuck(card))
    }

    /// The moves of every pile, as [`Position::moves_from`] gives them.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.columns().chain(self.cells()).flat_map(|from| self.moves_from(from))
    }
}
