//! A frame as shapes and words: the one geometry behind the screen and every export.

pub mod graph;
pub mod palette;
pub mod plot;
mod rule_arrows;
mod shapes;
pub mod timeline;
pub mod towers;
pub mod tree;
pub mod words;

pub use shapes::{Anchor, Form, Ink, Link, Path, Point, Scene, Segment, Shape, Size, point, push_number};
