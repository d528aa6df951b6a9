//! The inks that pictures are drawn in, and their colours in each theme.
//!
//! A pixel is an ink or one of two blends of two inks. Sprites are therefore the same in every
//! theme, and only the palette written into the file differs.

use serde::{Deserialize, Serialize};

/// A set of colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Classic,
    Dark,
    /// For colour-blind players: black suits are printed white on black.
    Contrast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ink {
    Felt,
    /// The strip behind cells and foundations, and the outlines of court figures.
    Tray,
    Slot,
    Label,
    Gold,
    Wanted,
    BlackPaper,
    RedPaper,
    MarkedBlackPaper,
    MarkedRedPaper,
    Edge,
    Black,
    Red,
    Blue,
    Skin,
}

pub const INKS: usize = Ink::Skin as usize + 1;
/// A blend is this many steps from one ink to the other.
pub const STEPS: u32 = 3;
/// No colour: what lies beneath shows through.
pub const CLEAR: u8 = 255;

/// The pixel that is `step` thirds of the way from one ink to another.
pub const fn blend(from: u8, to: u8, step: u32) -> u8 {
    if step == 0 || from == to {
        from
    } else if step >= STEPS {
        to
    } else if from > to {
        blend(to, from, STEPS - step)
    } else {
        INKS as u8 + to * (to - 1) + 2 * from + step as u8 - 1
    }
}

/// Each pixel value as its nearer ink and its farther one.
const PARTS: [[u8; 2]; 256] = {
    let mut parts = [[0; 2]; 256];
    let mut pair = 0;
    while pair < INKS * INKS {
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
                0x17603f, 0x0d3524, 0x4f9674, 0xf0f7f1, 0xffc72e, 0x0a9a4a, 0xfffefa, 0xfffefa,
                0xffefb0, 0xffefb0, 0x77807a, 0x15171c, 0xcc1626, 0x2456a8, 0xf7d2ac,
            ],
            Self::Dark => [
                0x16181d, 0x0a0b0e, 0x535b6b, 0xdfe3ea, 0xf2be3c, 0x3ddc84, 0x323744, 0x323744,
                0x504728, 0x504728, 0x8089a0, 0xf2f4f8, 0xff7878, 0x5b8fe8, 0xe8c39e,
            ],
            Self::Contrast => [
                0x3d5673, 0x16222f, 0x9db4cf, 0xffffff, 0xffdd00, 0x00a8f0, 0x000000, 0xffffff,
                0x2e2800, 0xfff3a0, 0x9a9a9a, 0xffffff, 0xb81400, 0x2f74d0, 0xf7d2ac,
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
        PARTS[..INKS * INKS].iter().flat_map(colour).collect()
    }
}
