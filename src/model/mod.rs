//! The state of a widget and the one reducer that changes it.

pub mod assignment;
