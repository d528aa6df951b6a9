//! The game shape as the first line of a record or a board states it.

use super::spelling::fold;
use super::{BadShape, Rules, Variant};

/// What a line says about the shape. Its other words are ignored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Header {
    pub variant: Option<Variant>,
    pub cells: Option<u8>,
    pub columns: Option<u8>,
}

impl Header {
    pub fn read(line: &str) -> Result<Self, BadShape> {
        let spaced = fold(line).replace('=', " = ");
        let words: Vec<_> = spaced
            .split(|c: char| c.is_whitespace() || "(),;\"".contains(c))
            .map(|word| word.trim_end_matches('.'))
            .filter(|word| !word.is_empty())
            .collect();

        let mut header = Self::default();
        for start in 0..words.len() {
            match words[start..] {
                ["variant", "=", name, ..] => header.variant = Some(name.parse()?),
                ["cells" | "numfcs", "=", count, ..] => {
                    header.cells = Some(count.parse().map_err(|_| BadShape::Cells)?);
                }
                ["columns", "=", count, ..] => {
                    header.columns = Some(count.parse().map_err(|_| BadShape::Columns)?);
                }
                [count, "freecells" | "freecell", ..] if spaced.contains(&format!("({count}")) => {
                    header.cells = count.parse().ok().or(header.cells);
                }
                _ => {}
            }
        }
        Ok(header)
    }

    /// The shape, taking from `fallback` what the line leaves out.
    pub fn over(self, fallback: Rules) -> Result<Rules, BadShape> {
        let base = match self.variant {
            Some(variant) if variant != fallback.variant() => Rules::usual(variant),
            _ => fallback,
        };
        Rules::new(
            base.variant(),
            self.cells.or(Some(base.cells())),
            self.columns.or(Some(base.columns())),
        )
    }
}
