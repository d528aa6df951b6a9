//! Draws the files of `card-art`, whose README gives the part of SVG that they use.

use std::f64::consts::TAU;

use freecell_bot::rules::Suit;
use image::{GrayImage, Luma, imageops};
use imageproc::drawing::{draw_filled_circle_mut, draw_polygon_mut};
use imageproc::point::Point;
use svgtypes::{SimplePathSegment as Segment, SimplifyingPathParser};

use super::canvas::Canvas;
use super::kept::Kept;
use super::palette::{INKS, Ink, blend, step_for};

/// Art is drawn this many times too large and then reduced, which smooths its edges.
const OVERSAMPLE: u32 = 4;

type Outline = Vec<(f64, f64)>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Art(&'static str);

impl Art {
    pub const STAR: Self = Self(include_str!("../../card-art/star.svg"));

    pub fn pip(suit: Suit) -> Self {
        Self(match suit {
            Suit::Clubs => include_str!("../../card-art/club.svg"),
            Suit::Diamonds => include_str!("../../card-art/diamond.svg"),
            Suit::Hearts => include_str!("../../card-art/heart.svg"),
            Suit::Spades => include_str!("../../card-art/spade.svg"),
        })
    }

    pub fn court(rank: u8) -> Option<Self> {
        Some(Self(match rank {
            11 => include_str!("../../card-art/jack.svg"),
            12 => include_str!("../../card-art/queen.svg"),
            13 => include_str!("../../card-art/king.svg"),
            _ => return None,
        }))
    }

    /// The shape alone, as coverage.
    pub fn mask(self, size: i32) -> &'static GrayImage {
        static MASKS: Kept<(Art, i32), GrayImage> = Kept::new();
        MASKS.get((self, size), || {
            imageops::thumbnail(&self.oversized(size, 0, |_| 255), size as u32, size as u32)
        })
    }

    /// The figure in its colours, on a square of `ground`.
    pub fn figure(self, size: i32, ground: Ink, suit: Suit) -> &'static Canvas {
        static FIGURES: Kept<(Art, i32, Ink, bool), Canvas> = Kept::new();
        let is_red = suit.is_red();
        FIGURES.get((self, size, ground, is_red), || self.draw_figure(size, ground, is_red))
    }

    fn draw_figure(self, size: i32, ground: Ink, is_red: bool) -> Canvas {
        let (robe, trim) = if is_red { (Ink::Red, Ink::Blue) } else { (Ink::Blue, Ink::Red) };
        let ink = |colour: &str| match colour {
            "red" => robe,
            "blue" => trim,
            "crimson" => Ink::Red,
            "white" => Ink::Label,
            "gold" => Ink::Gold,
            "tan" => Ink::Skin,
            _ => Ink::Tray,
        };
        let large = self.oversized(size, ground as u8, |colour| ink(colour) as u8);
        let side = size as u32;
        let pixels = (0..side * side).map(|at| reduce(&large, at % side, at / side)).collect();
        Canvas { width: size, height: size, pixels }
    }

    fn oversized(self, size: i32, ground: u8, value: impl Fn(&str) -> u8) -> GrayImage {
        let side = size as u32 * OVERSAMPLE;
        let (mut image, scale) =
            (GrayImage::from_pixel(side, side, Luma([ground])), f64::from(side) / 100.0);
        let document = roxmltree::Document::parse(self.0).expect("the bundled art is valid");
        for shape in document.root_element().children().filter(roxmltree::Node::is_element) {
            let colour =
                |name| shape.attribute(name).filter(|&c| c != "none").map(|c| Luma([value(c)]));
            for mut outline in outlines(shape) {
                outline.iter_mut().for_each(|at| *at = (at.0 * scale - 0.5, at.1 * scale - 0.5));
                if let Some(colour) = colour("fill") {
                    fill(&mut image, &outline, colour);
                }
                if let Some(colour) = colour("stroke") {
                    stroke(&mut image, &outline, number(shape, "stroke-width") * scale, colour);
                }
            }
        }
        image
    }
}

/// The blend of the two commonest inks in one square of the oversized picture.
fn reduce(large: &GrayImage, x: u32, y: u32) -> u8 {
    let mut counts: [(u32, u8); INKS] = std::array::from_fn(|ink| (0, ink as u8));
    for at in 0..OVERSAMPLE * OVERSAMPLE {
        let ink = large[(x * OVERSAMPLE + at % OVERSAMPLE, y * OVERSAMPLE + at / OVERSAMPLE)][0];
        counts[usize::from(ink)].0 += 1;
    }
    counts.sort_unstable();
    let [.., (fewer, second), (more, first)] = counts;
    blend(first, second, step_for(fewer as f32 / (fewer + more) as f32))
}

fn number(shape: roxmltree::Node<'_, '_>, name: &str) -> f64 {
    shape.attribute(name).and_then(|text| text.parse().ok()).unwrap_or(1.0)
}

/// A circle or the parts of a path, as short straight lines.
fn outlines(shape: roxmltree::Node<'_, '_>) -> Vec<Outline> {
    let along = || (1..=24).map(|step| f64::from(step) / 24.0);
    let Some(path) = shape.attribute("d") else {
        let [x, y, radius] = ["cx", "cy", "r"].map(|name| number(shape, name));
        let angles = (0..=48).map(|step| f64::from(step) / 48.0 * TAU);
        return vec![angles.map(|a| (x + radius * a.cos(), y + radius * a.sin())).collect()];
    };
    let (mut done, mut open) = (Vec::new(), Outline::new());
    for segment in SimplifyingPathParser::from(path).flatten() {
        let from = open.last().copied().unwrap_or_default();
        match segment {
            Segment::MoveTo { x, y } => done.push(std::mem::replace(&mut open, vec![(x, y)])),
            Segment::LineTo { x, y } => open.push((x, y)),
            Segment::Quadratic { x1, y1, x, y } => {
                open.extend(along().map(|t| bezier(&mut [from, (x1, y1), (x, y)], t)));
            }
            Segment::CurveTo { x1, y1, x2, y2, x, y } => {
                open.extend(along().map(|t| bezier(&mut [from, (x1, y1), (x2, y2), (x, y)], t)));
            }
            Segment::ClosePath => open.extend(open.first().copied()),
        }
    }
    done.push(open);
    done
}

fn between(from: (f64, f64), to: (f64, f64), t: f64) -> (f64, f64) {
    (from.0 + (to.0 - from.0) * t, from.1 + (to.1 - from.1) * t)
}

pub fn bezier(points: &mut [(f64, f64)], t: f64) -> (f64, f64) {
    for last in (1..points.len()).rev() {
        (0..last).for_each(|at| points[at] = between(points[at], points[at + 1], t));
    }
    points[0]
}

pub fn fill(image: &mut GrayImage, outline: &[(f64, f64)], colour: Luma<u8>) {
    let corner = |&(x, y): &(f64, f64)| Point::new(x.round() as i32, y.round() as i32);
    let mut corners: Vec<_> = outline.iter().map(corner).collect();
    corners.dedup();
    // imageproc closes the polygon itself, and panics if it is already closed.
    corners.truncate(
        corners.len() - usize::from(corners.len() > 1 && corners.first() == corners.last()),
    );
    if corners.len() > 2 {
        draw_polygon_mut(image, &corners, colour);
    }
}

/// A line with round ends and corners.
pub fn stroke(image: &mut GrayImage, outline: &[(f64, f64)], width: f64, colour: Luma<u8>) {
    for pair in outline.windows(2) {
        let dots = (pair[1].0 - pair[0].0).hypot(pair[1].1 - pair[0].1).ceil().max(1.0);
        for dot in 0..=dots as u32 {
            let (x, y) = between(pair[0], pair[1], f64::from(dot) / dots);
            draw_filled_circle_mut(
                image,
                (x.round() as i32, y.round() as i32),
                (width / 2.0) as i32,
                colour,
            );
        }
    }
}
