//! Positions to be won in a few moves.

pub mod marking;
pub mod own;
pub mod posing;
pub mod sharing;
