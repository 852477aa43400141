//! The views that say why the solution works. One is on show at a time.

pub mod bits;
pub mod counting;
mod digits;
mod facts;
pub mod listings;
pub mod recursion;
