//! Chooses between the readings of a board: the one that a real game could reach wins.

use strum::VariantArray;

use super::columns::{self, Tableau};
use super::findings::{Doubt, ImportError};
use super::labels::Label;
use super::rows;
use super::sheet::Sheet;
use crate::rules::header::Header;
use crate::rules::{Place, Position, RecordError, Rules, Variant};

/// One way to read the lines.
struct Candidate {
    tableau: Tableau,
    position: Position,
    is_rows: bool,
}

struct Reader<'a> {
    sheet: &'a Sheet<'a>,
    /// The shape that the board's header and the caller have given.
    rules: Rules,
}

pub fn read(sheet: &Sheet<'_>, fallback: Rules) -> Result<(Position, Vec<Doubt>), ImportError> {
    let listed_cells = u8::try_from(sheet.cells.len()).ok().filter(|_| sheet.is_text_board);
    let header = sheet.header.or(Header { cells: listed_cells, ..Header::default() });
    let rules = header.over(fallback);
    let rules = rules.map_err(|why| RecordError::Shape { line: sheet.header_line, why })?;
    let reader = Reader { sheet, rules };

    let mut doubts = Vec::from_iter(reader.doubt_about_cells());
    let mut position = reader.choose(&mut doubts)?;
    if let Some(other) = reader.likelier_variant(&position) {
        let named = position.rules().variant();
        // A plain board that names no variant is FreeCell by definition; a text board never names one.
        // Even so, standard FreeCell that could have come about stays what it is.
        let is_standard = position.rules() == Rules::FREECELL && position.could_be_reached();
        if sheet.is_text_board && !is_standard {
            doubts.push(Doubt::Variant { taken: other.rules().variant(), other: named });
            position = other;
        } else {
            doubts.push(Doubt::Variant { taken: named, other: other.rules().variant() });
        }
    }
    Ok((position, doubts))
}

impl Reader<'_> {
    fn choose(&self, doubts: &mut Vec<Doubt>) -> Result<Position, ImportError> {
        let strips = &self.sheet.strips;
        let expected = usize::from(self.rules.columns());
        let has_label = |label| strips.iter().any(|strip| strip.label == Some(label));
        let is_surely_columns = self.sheet.is_text_board
            || strips.iter().any(|strip| matches!(strip.label, Some(Label::Column(_))));

        let in_columns = self.candidate(columns::read(self.sheet, expected), false);
        if is_surely_columns {
            return Ok(self.take(in_columns?, doubts));
        }
        let in_rows = rows::read(strips, expected).and_then(|it| self.candidate(it, true).ok());
        if has_label(Label::Row) {
            return Ok(self.take(in_rows.ok_or(ImportError::UnalignedRows)?, doubts));
        }

        // Lines with gaps in them are hardly columns.
        let has_gaps = in_rows.as_ref().is_some_and(|rows| {
            !rows.tableau.columns.is_sorted_by(|left, right| left.len() >= right.len())
        });
        let rows_fit = in_rows.as_ref().is_some_and(|rows| self.is_real(&rows.position));
        let columns_fit = in_columns.as_ref().is_ok_and(|columns| self.is_real(&columns.position));
        let dealt = self.in_dealing_order();
        let taken = match (in_columns, in_rows, &dealt) {
            (_, Some(rows), _) if rows_fit && (has_gaps || !columns_fit) => rows,
            (Ok(columns), rows, _) if columns_fit => {
                let differs = rows.is_some_and(|rows| rows.position != columns.position);
                doubts.extend((rows_fit && differs).then_some(Doubt::CouldBeRows));
                columns
            }
            (.., Some(dealt)) => return Ok(dealt.clone()),
            (_, Some(rows), _) if has_gaps => {
                doubts.push(Doubt::Unreachable { taken_as_rows: true });
                rows
            }
            _ if self.looks_like_rows() => return Err(ImportError::UnalignedRows),
            (columns, ..) => {
                doubts.push(Doubt::Unreachable { taken_as_rows: false });
                columns?
            }
        };
        let columns = taken.position.rules().columns();
        if dealt.is_some() && columns != self.rules.columns() {
            doubts.push(Doubt::CouldBeDealingOrder { columns });
        }
        Ok(self.take(taken, doubts))
    }

    fn take(&self, candidate: Candidate, doubts: &mut Vec<Doubt>) -> Position {
        let Candidate { tableau, position, is_rows } = candidate;
        let lacking = usize::from(position.rules().columns()) - tableau.columns.len();
        if lacking > 0 && !tableau.ends_as_given {
            doubts.push(Doubt::EmptyColumns(lacking));
        }
        if is_rows && rows::is_packed(&self.sheet.strips) && !is_untouched(&position) {
            doubts.push(Doubt::RowsWithoutGaps);
        }
        position
    }

    fn candidate(&self, tableau: Tableau, is_rows: bool) -> Result<Candidate, RecordError> {
        let sheet = self.sheet;
        let rules = self.rules_for(&tableau);
        let (columns, cells) = (rules.columns(), rules.cells());
        if tableau.columns.len() > columns.into() {
            let surplus = sheet.strips.get(usize::from(columns)).or(sheet.strips.last());
            let line = surplus.map_or(1, |strip| strip.line);
            return Err(RecordError::TooManyColumns { line, columns });
        }
        if let Some(&(line, _)) = sheet.cells.iter().skip(cells.into()).find(|it| it.1.is_some()) {
            return Err(RecordError::TooManyCells { line, cells });
        }

        let mut position = Position::bare(rules);
        for &card in &sheet.home {
            position.put(card, Place::Foundation);
        }
        for (cell, &(_, held)) in position.cells().zip(&sheet.cells) {
            if let Some(card) = held {
                position.put(card, cell);
            }
        }
        for (column, cards) in position.columns().zip(&tableau.columns) {
            for &card in cards {
                position.put(card, column);
            }
        }
        Ok(Candidate { tableau, position, is_rows })
    }

    /// The number of columns is the tableau's own where that leaves no doubt. Otherwise those that
    /// are lacking are empty ones, which get lost in copying.
    fn rules_for(&self, tableau: &Tableau) -> Rules {
        let count = u8::try_from(tableau.columns.len()).unwrap_or(u8::MAX);
        let is_evident =
            count > self.rules.columns() || tableau.is_as_dealt() || self.sheet.is_text_board;
        let columns = self.sheet.header.columns.or(is_evident.then_some(count));
        Header { columns, ..Header::default() }.over(self.rules).unwrap_or(self.rules)
    }

    /// The whole deck as one list, however it has been wrapped.
    fn in_dealing_order(&self) -> Option<Position> {
        let strips = &self.sheet.strips;
        let lengths = Vec::from_iter(strips.iter().map(|strip| strip.cards.len()));
        let (&last, full) = lengths.split_last()?;
        let (&shortest, &longest) =
            (full.iter().min().unwrap_or(&last), full.iter().max().unwrap_or(&last));
        // Wrapping at a number of characters fits fewer cards into a line with tens in it.
        let is_wrapped = last <= longest && longest - shortest <= if longest > 10 { 2 } else { 0 };
        let deck = strips.iter().flat_map(|strip| strip.cards.iter().copied());
        (is_wrapped && lengths.iter().sum::<usize>() == 52)
            .then(|| Position::dealt_from(self.rules, deck))
    }

    fn looks_like_rows(&self) -> bool {
        let strips = &self.sheet.strips;
        let lengths = Vec::from_iter(strips.iter().map(|strip| strip.cards.len()));
        let columns = usize::from(self.rules.columns());
        let tapers = lengths.is_sorted_by(|upper, lower| upper >= lower)
            && lengths.first() <= Some(&columns);
        let is_one_line_a_column = lengths.len() == columns && lengths[1] < columns;
        rows::has_marked_gaps(strips) || (tapers && !is_one_line_a_column)
    }

    fn doubt_about_cells(&self) -> Option<Doubt> {
        let (cells, taken) = (&self.sheet.cells, self.rules.cells());
        let marks_empty_cells = cells.iter().any(|(_, held)| held.is_none());
        let is_open = self.sheet.header.cells.is_none() && cells.len() != usize::from(taken);
        (marks_empty_cells && is_open).then_some(Doubt::Cells { shown: cells.len(), taken })
    }

    fn is_real(&self, position: &Position) -> bool {
        position.could_be_reached() || self.likelier_variant(position).is_some()
    }

    /// The same cards in a variant that explains them better, if none has been named.
    fn likelier_variant(&self, position: &Position) -> Option<Position> {
        let taken = position.rules();
        if self.sheet.header.variant.is_some() || taken.variant() != Variant::default() {
            return None;
        }
        let in_variant = |variant| {
            let rules = Rules::new(variant, Some(taken.cells()), Some(taken.columns())).ok()?;
            Some(position.under(rules)).filter(Position::could_be_reached)
        };
        let is_reshaped = taken != Rules::FREECELL;
        let has_telling_shape = |other: &Position| {
            let rules = other.rules();
            let is_own_shape = is_reshaped && rules == Rules::usual(rules.variant());
            let is_own_deal = rules.dealt_to_cells() > 0 && is_untouched(other);
            is_own_deal || (is_own_shape && self.sheet.is_text_board)
        };
        let others = Variant::VARIANTS.iter().copied().filter(|&it| it != taken.variant());
        let others = Vec::from_iter(others.filter_map(in_variant));
        let telling = others.iter().find(|other| has_telling_shape(other));
        telling.or(others.first().filter(|_| !position.could_be_reached())).cloned()
    }
}

/// Whether every column is as long as it is dealt.
fn is_untouched(position: &Position) -> bool {
    let rules = position.rules();
    let is_dealt =
        |index| position.pile(Place::Column(index)).len() == rules.dealt_to_column(index);
    position.cards_home() == 0 && (0..rules.columns()).all(is_dealt)
}
