//! A frame as shapes and words: the one geometry behind the screen and every export.

mod geometry;
pub mod graph;
pub mod palette;
pub mod plot;
mod shapes;
pub mod strip;
pub mod timeline;
pub mod towers;
pub mod tree;
pub mod words;

pub use geometry::{Path, Point, Segment, Size, point, push_number};
pub use shapes::{Anchor, Form, Ink, Link, Scene, Shape};
