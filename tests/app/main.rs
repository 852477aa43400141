//! The visualiser without a browser: settings, playback, play, scenes and views.

mod geometry;
mod lessons;
mod notation;
mod play;
mod playback;
mod random;
mod settings;
mod strip;
mod support;
