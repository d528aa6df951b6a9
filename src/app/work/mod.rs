//! When work is done, and on which thread.

pub mod coalescer;
pub mod lanes;
pub mod limiter;
pub mod pool;
pub mod schedule;
mod wrong_clock;
