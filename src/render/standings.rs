//! Results and leaderboards, as a hand of cards laid one under another.

use freecell_bot::rules::Suit;

use super::art::Art;
use super::canvas::{Canvas, Rect};
use super::font::Text;
use super::palette::Ink;

const WIDTH: i32 = 1100;
const HEADER: i32 = 170;
const PITCH: i32 = 104;
/// More would shrink the picture past reading on a phone.
const MOST_ROWS: usize = 8;

pub struct Placing {
    /// A player who is alone has none, and gets a star for a success.
    pub rank: Option<usize>,
    pub name: String,
    pub result: String,
    /// Whether it is a result to be proud of. A loss gets no medal.
    pub honoured: bool,
}

pub fn standings(title: &str, subtitle: &str, rows: &[Placing]) -> Canvas {
    let rows = &rows[..rows.len().min(MOST_ROWS)];
    let mut canvas = Canvas::new(WIDTH, HEADER + 40 + PITCH * rows.len() as i32, Ink::Felt);
    canvas.fill(Rect::new(0, 0, WIDTH, HEADER), Ink::Tray);
    Text::fitted(title, 50, 860).draw(&mut canvas, 36, 34, Ink::Gold);
    Text::fitted(subtitle, 30, 860).draw(&mut canvas, 36, 110, Ink::Label);
    for (index, suit) in (0..).zip([Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs]) {
        let ink = if suit.is_red() { Ink::Red } else { Ink::Label };
        canvas.paint(Art::pip(suit).mask(54), 944 + index % 2 * 64, 26 + index / 2 * 64, ink);
    }
    for (index, row) in (0..).zip(rows) {
        draw_row(
            &mut canvas,
            row,
            Rect::new(26, HEADER + 26 + index * PITCH, WIDTH - 52, PITCH - 12),
        );
    }
    canvas
}

fn draw_row(canvas: &mut Canvas, row: &Placing, card: Rect) {
    let leads = row.honoured && row.rank.is_none_or(|rank| rank == 1);
    let (edge, paper) =
        if leads { (Ink::Gold, Ink::MarkedBlackPaper) } else { (Ink::Edge, Ink::BlackPaper) };
    canvas.fill_rounded(card, 16, edge);
    canvas.fill_rounded(card.inset(if leads { 6 } else { 2 }), 12, paper);

    let medal = Rect::new(card.x + 18, card.y + 12, 68, 68);
    let (metal, ink) = match row.rank {
        Some(1) if row.honoured => (Ink::Gold, Ink::Tray),
        Some(2) if row.honoured => (Ink::Edge, Ink::Label),
        Some(3) if row.honoured => (Ink::Skin, Ink::Tray),
        _ => (paper, Ink::Black),
    };
    canvas.fill_rounded(medal, 34, metal);
    match row.rank {
        Some(rank) => {
            Text::new(&rank.to_string(), 36).draw_centred(canvas, medal.middle(), medal.y + 16, ink)
        }
        None if row.honoured => {
            canvas.paint(Art::STAR.mask(medal.width), medal.x, medal.y, Ink::Gold)
        }
        None => {}
    }

    let result = Text::fitted(&row.result, 31, 600);
    let left = card.x + card.width - 28 - result.width;
    result.draw(canvas, left, card.y + 32, Ink::Black);
    let name = Text::fitted(&row.name, 38, left - card.x - 140);
    // The lines of text beside the picture name those whose script the font lacks.
    let name = if name.width == 0 { Text::new("…", 38) } else { name };
    name.draw(canvas, card.x + 110, card.y + 26, Ink::Black);
}
