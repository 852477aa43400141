//! The whole interface as markup, a pure function of a [`Screen`], and what each input does to it.
//!
//! No browser is needed here, so the same code writes the page's first frame at build time and runs
//! under native tests.

mod checking;
mod controls;
mod frame;
mod help;
mod lessons;
pub mod markup;
mod parts;
mod pictures;
mod playing;
mod screen;
mod sentence;
pub mod svg;

pub use lessons::listings::program;
pub use playing::LONGEST_LINKED_ATTEMPT;
pub use screen::{Area, Effect, End, Field, Input, Key, Panel, Phase, Picture, Screen};
