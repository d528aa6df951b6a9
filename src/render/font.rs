//! Text, in the one bundled font.

use std::sync::LazyLock;

use rusttype::{Font, PositionedGlyph, Scale, point};

use super::canvas::Canvas;
use super::palette::Ink;

static FONT: LazyLock<Font<'static>> = LazyLock::new(|| {
    Font::try_from_bytes(include_bytes!("../../fonts/RobotoCondensed-Bold.ttf"))
        .expect("the bundled font is valid")
});

/// The font's line height over the height of its capitals.
const LINE_PER_CAP: f32 = 1.648;
const NARROWEST: f32 = 0.8;

/// The name, if the font has its every letter and digit, or else the stand-by.
pub fn drawable<'a>(name: &'a str, stand_by: &'a str) -> &'a str {
    let mut letters = name.chars().filter(|c| c.is_alphanumeric()).peekable();
    let is_legible = letters.peek().is_some() && letters.all(has_glyph);
    if is_legible || stand_by.is_empty() { name } else { stand_by }
}

fn has_glyph(c: char) -> bool {
    !c.is_control() && FONT.glyph(c).id().0 != 0
}

/// A line of text, measured and ready to draw.
pub struct Text {
    glyphs: Vec<PositionedGlyph<'static>>,
    pub width: i32,
    cap: i32,
}

impl Text {
    /// Text whose capitals are `cap` pixels tall. Characters that the font lacks are left out.
    pub fn new(text: &str, cap: i32) -> Self {
        Self::narrowed(text, cap, 1.0)
    }

    pub fn narrowed(text: &str, cap: i32, by: f32) -> Self {
        let known: String = text.chars().filter(|&c| has_glyph(c)).collect();
        let size = cap as f32 * LINE_PER_CAP;
        let scale = Scale { x: size * by, y: size };
        let glyphs: Vec<_> = FONT.layout(known.trim(), scale, point(0.0, 0.0)).collect();
        let boxes = glyphs.iter().filter_map(PositionedGlyph::pixel_bounding_box);
        Self { width: boxes.map(|bounds| bounds.max.x).max().unwrap_or(0), glyphs, cap }
    }

    /// Like [`Text::new`], narrowed and then cut short if it is wider than `room`.
    pub fn fitted(text: &str, cap: i32, room: i32) -> Self {
        let by = (room as f32 / (Self::new(text, cap).width + 4) as f32).clamp(NARROWEST, 1.0);
        let (mut fitted, mut kept) = (Self::narrowed(text, cap, by), text.to_owned());
        while fitted.width > room && kept.pop().is_some() {
            fitted = Self::narrowed(&format!("{kept}…"), cap, by);
        }
        fitted
    }

    /// Draws with the top of the capitals at `y`.
    pub fn draw(&self, canvas: &mut Canvas, x: i32, y: i32, ink: Ink) {
        for glyph in &self.glyphs {
            let Some(bounds) = glyph.pixel_bounding_box() else { continue };
            let (left, top) = (x + bounds.min.x, y + self.cap + bounds.min.y);
            glyph.draw(|dx, dy, coverage| {
                canvas.touch(left + dx as i32, top + dy as i32, ink, coverage)
            });
        }
    }

    pub fn draw_centred(&self, canvas: &mut Canvas, middle: i32, y: i32, ink: Ink) {
        self.draw(canvas, middle - self.width / 2, y, ink);
    }
}
