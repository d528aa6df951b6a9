//! A board with its places named, for someone who has never seen one.

use freecell_bot::rules::{Place, Rules, Suit};

use super::canvas::{Canvas, Rect};
use super::font::Text;
use super::layout::{Layout, Zoom};
use super::palette::Ink;

const BAND: i32 = 62;
const CAP: i32 = 36;

pub struct Legend {
    pub cells: String,
    pub foundations: String,
    pub columns: String,
}

/// The picture of a board with a band above and below it, for the names.
pub fn with_legend(board: &Canvas, rules: Rules, legend: &Legend) -> Canvas {
    let mut canvas = Canvas::new(board.width, board.height + 2 * BAND, Ink::Felt);
    canvas.stamp(board, 0, BAND);
    let layout = Layout::new(rules, 0, Zoom::FULL);
    let tray = layout.tray();
    if let Some(tray) = tray {
        canvas.fill(Rect { height: BAND, ..tray }, Ink::Tray);
    }
    let [first, .., last] = Suit::ALL.map(|suit| layout.seat(Place::Foundation, suit).middle());
    let mut write = |name: &str, middle, top| {
        Text::new(name, CAP).draw_centred(&mut canvas, middle, top, Ink::Gold);
    };
    if let Some(tray) = tray {
        write(&legend.cells, tray.middle(), BAND - CAP - 8);
    }
    write(&legend.foundations, first.midpoint(last), BAND - CAP - 8);
    write(&legend.columns, board.width / 2, BAND + board.height + 8);
    canvas
}
