//! The inks that pictures are drawn in, and their colours in each theme.
//!
//! A pixel is an ink or one of two blends of two inks. Sprites are therefore the same in every
//! theme, and only the palette written into the file differs.

use serde::{Deserialize, Serialize};

/// A set of colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[derive(strum::EnumString, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Theme {
    #[default]
    Classic,
    Dark,
    /// For colour-blind players: black suits are printed white on black.
    Contrast,
}

/// Inks that often meet are neighbours. Their blends get the values between theirs, so that edges
/// are made of the same few small differences, which compress well.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ink {
    MarkedBlackPaper,
    Black,
    BlackPaper,
    Edge,
    RedPaper,
    Red,
    MarkedRedPaper,
    Wanted,
    Blue,
    Gold,
    Skin,
    /// The strip behind the cells, and the outlines of court figures.
    Tray,
    Label,
    Felt,
    Slot,
}

pub const INKS: usize = Ink::Slot as usize + 1;
/// A blend is this many steps from one ink to the other.
const STEPS: u32 = 3;
const SHARPNESS: f32 = 1.4;
/// No colour: what lies beneath shows through.
pub const CLEAR: u8 = 255;
/// Where the blends of inks that are not neighbours begin, and how many values there are in all.
const DISTANT: u8 = STEPS as u8 * (INKS as u8 - 1) + 1;
const VALUES: usize = INKS * INKS;

impl Ink {
    pub const fn pixel(self) -> u8 {
        STEPS as u8 * self as u8
    }
}

/// The step of a blend for an ink that covers this share of a pixel. It leans to the nearer ink,
/// which keeps edges crisp and files small.
pub fn step_for(coverage: f32) -> u32 {
    let sharpened = ((coverage - 0.5) * SHARPNESS + 0.5).clamp(0.0, 1.0);
    (sharpened * STEPS as f32 + 0.5) as u32
}

/// The pixel that is `step` thirds of the way from one ink to another.
pub const fn blend(from: u8, to: u8, step: u32) -> u8 {
    if step == 0 || from == to {
        STEPS as u8 * from
    } else if step >= STEPS {
        STEPS as u8 * to
    } else if from > to {
        blend(to, from, STEPS - step)
    } else if from + 1 == to {
        STEPS as u8 * from + step as u8
    } else {
        DISTANT + (to - 1) * (to - 2) + 2 * from + step as u8 - 1
    }
}

/// Each pixel value as its nearer ink and its farther one.
const PARTS: [[u8; 2]; 256] = {
    let mut parts = [[0; 2]; 256];
    let mut pair = 0;
    while pair < VALUES {
        let (near, far) = ((pair / INKS) as u8, (pair % INKS) as u8);
        parts[blend(near, far, 1) as usize] = [near, far];
        pair += 1;
    }
    parts
};

/// The ink that a pixel mostly is.
pub fn main_ink(pixel: u8) -> u8 {
    PARTS[usize::from(pixel)][0]
}

impl Theme {
    #[rustfmt::skip]
    fn inks(self) -> [u32; INKS] {
        // In the order of `Ink`.
        match self {
            Self::Classic => [
                0xffefb0, 0x15171c, 0xfffefa, 0x77807a, 0xfffefa, 0xcc1626, 0xffefb0, 0x0a9a4a,
                0x2456a8, 0xffc72e, 0xf7d2ac, 0x0d3524, 0xf0f7f1, 0x17603f, 0x4f9674,
            ],
            Self::Dark => [
                0x504728, 0xf2f4f8, 0x323744, 0x8089a0, 0x323744, 0xff7878, 0x504728, 0x3ddc84,
                0x5b8fe8, 0xf2be3c, 0xe8c39e, 0x0a0b0e, 0xdfe3ea, 0x16181d, 0x535b6b,
            ],
            Self::Contrast => [
                0x2e2800, 0xffffff, 0x000000, 0x9a9a9a, 0xffffff, 0xb81400, 0xfff3a0, 0x00a8f0,
                0x2f74d0, 0xffdd00, 0xf7d2ac, 0x16222f, 0xffffff, 0x3d5673, 0x9db4cf,
            ],
        }
    }

    /// Red, green and blue for each pixel value in use.
    pub fn palette(self) -> Vec<u8> {
        let inks = self.inks().map(u32::to_be_bytes);
        let colour = |&[near, far]: &[u8; 2]| {
            let (near, far) = (inks[usize::from(near)], inks[usize::from(far)]);
            [1, 2, 3].map(|at| ((2 * u16::from(near[at]) + u16::from(far[at])) / 3) as u8)
        };
        PARTS[..VALUES].iter().flat_map(colour).collect()
    }
}
