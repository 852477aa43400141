//! The engine against independent truth: replay, plain search and published values.

mod classic;
mod published;
mod reference;
mod variants;
