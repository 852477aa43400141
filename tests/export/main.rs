//! Exports and snippets, as far as they need no browser.

mod ranges;
mod snippets;
mod tikz;

use hanoi_tower::model::{Host, Model, Settings};

fn model(pairs: &[(&str, &str)]) -> Model {
    let model = Model::new(Host::Page, &Settings::from_pairs(pairs.iter().copied()));
    assert_eq!(model.error(), None);
    model
}
