//! Moves drawn on the board that they are made from.

use freecell_bot::rules::{Move, Place, Position};
use image::{GrayImage, Luma};
use imageproc::drawing::draw_filled_rect_mut;

use super::art::{bezier, fill, stroke};
use super::board;
use super::canvas::{Canvas, Rect};
use super::layout::Layout;
use super::palette::Ink;

const SHAFT: f64 = 16.0;
const OUTLINE: f64 = 5.0;
const HEAD_LENGTH: f64 = 44.0;
const HEAD_WIDTH: f64 = 54.0;
/// Dashes, with the gaps between them, are about this long.
const DASH: f64 = 46.0;
/// The rank and suit of a card end this far down it.
const INDEX_DEPTH: i32 = 47;
const CURVE_POINTS: u32 = 80;

type Point = (f64, f64);

/// The position with a gold arrow for the move to make, and a dashed red one for a mistake.
pub fn with_arrows(position: &Position, advised: Move, mistake: Option<Move>) -> Canvas {
    let moves = Vec::from_iter(mistake.into_iter().chain([advised]));
    let (mut canvas, layout) = board::before(position, &moves);
    let spared =
        moves.iter().flat_map(|&mv| ends(position, layout, mv)).filter_map(|end| end.index);
    let spared = Vec::from_iter(spared);

    for &mv in &moves {
        let is_mistake = mv != advised;
        let path = path(ends(position, layout, mv), canvas.height);
        let inks = if is_mistake { [Ink::Label, Ink::Red] } else { [Ink::Tray, Ink::Gold] };
        for (ink, margin) in inks.into_iter().zip([OUTLINE, 0.0]) {
            let mut mask = GrayImage::new(canvas.width as u32, canvas.height as u32);
            draw(&mut mask, &path, margin, is_mistake);
            spared.iter().for_each(|&index| erase(&mut mask, index));
            canvas.paint(&mask, 0, 0, ink);
        }
    }
    canvas
}

/// The ranks and suits that a move is about.
#[cfg(test)]
pub(super) fn indexes(position: &Position, mv: Move) -> Vec<Rect> {
    let layout = board::before(position, &[]).1;
    ends(position, layout, mv).into_iter().filter_map(|end| end.index).collect()
}

/// Where an arrow can meet a pile without crossing the ranks and suits that matter.
#[derive(Clone, Copy)]
struct End {
    x: i32,
    /// Where it meets the pile from above, and from below. A pile has at least one of them.
    top: Option<i32>,
    foot: Option<i32>,
    index: Option<Rect>,
}

fn ends(position: &Position, layout: Layout, mv: Move) -> [End; 2] {
    let end = |place: Place, cards: usize| {
        let seat = layout.seat(place, mv.card().suit());
        let (x, length) = (seat.middle(), position.pile(place).len());
        match place {
            Place::Cell(_) if length == 0 => {
                End { x, top: None, foot: Some(seat.y + seat.height / 3), index: None }
            }
            Place::Cell(_) | Place::Foundation => {
                let index = Some(Rect { height: seat.height - 16, ..seat });
                End { x, top: None, foot: Some(seat.y + seat.height - 10), index }
            }
            Place::Column(_) if length == 0 => {
                End { x, top: Some(seat.y + 100), foot: Some(seat.y + 70), index: None }
            }
            Place::Column(_) => {
                let top_of = |depth: usize| seat.y + depth as i32 * layout.strip(length);
                let (top, last) = (top_of(length - cards), top_of(length - 1));
                let index = Rect::new(seat.x, top + 5, seat.width, last + INDEX_DEPTH - top - 5);
                let is_whole = layout.last_card(seat, length).height == seat.height;
                End { x, top: Some(top), foot: is_whole.then_some(last + 72), index: Some(index) }
            }
        }
    };
    [end(mv.from(), mv.count().into()), end(mv.to(), 1)]
}

impl End {
    /// Its point that faces the other end, and whether the arrow lies above (-1) or below that (1).
    fn facing(self, other: Self) -> (Point, f64) {
        let others_height = other.foot.or(other.top).unwrap_or_default();
        let foot = self.foot.filter(|_| self.top.is_none_or(|top| others_height + 70 > top));
        let (y, side) = foot.map_or((self.top.unwrap_or_default(), -1.0), |foot| (foot, 1.0));
        ((self.x.into(), y.into()), side)
    }
}

/// A curve that leaves one pile and reaches the other upright.
fn path([from, to]: [End; 2], height: i32) -> Vec<Point> {
    let [(start, start_side), (end, end_side)] = [from.facing(to), to.facing(from)];
    let reach = (70.0 + distance(start, end) / 6.0).min(150.0);
    let beyond = |(x, y): Point, side: f64| (x, (y + side * reach).min(f64::from(height) - 5.0));
    let controls = [start, beyond(start, start_side), beyond(end, end_side), end];
    let at = |step| bezier(&mut controls.clone(), f64::from(step) / f64::from(CURVE_POINTS));
    (0..=CURVE_POINTS).map(at).collect()
}

/// The arrow along a path, made fatter by `margin` all round.
fn draw(mask: &mut GrayImage, path: &[Point], margin: f64, is_dashed: bool) {
    let Some(&tip) = path.last() else { return };
    let neck = path.iter().rposition(|&point| distance(point, tip) >= HEAD_LENGTH).unwrap_or(0);

    let mut travelled = 0.0;
    for piece in path[..=neck].windows(2).rev() {
        travelled += distance(piece[0], piece[1]);
        if !is_dashed || travelled % DASH < DASH / 2.0 {
            stroke(mask, piece, SHAFT + 2.0 * margin, Luma([255]));
        }
    }

    let (x, y) = path[neck];
    let scale = HEAD_WIDTH / 2.0 / distance((x, y), tip).max(1.0);
    let (dx, dy) = ((tip.1 - y) * scale, (x - tip.0) * scale);
    let head = [tip, (x + dx, y + dy), (x - dx, y - dy), tip];
    fill(mask, &head, Luma([255]));
    stroke(mask, &head, 2.0 * margin, Luma([255]));
}

fn erase(mask: &mut GrayImage, Rect { x, y, width, height }: Rect) {
    let area = imageproc::rect::Rect::at(x, y).of_size(width as u32, height as u32);
    draw_filled_rect_mut(mask, area, Luma([0]));
}

fn distance(one: Point, other: Point) -> f64 {
    (one.0 - other.0).hypot(one.1 - other.1)
}
