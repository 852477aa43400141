//! Short ways to set a model up and look at what it shows.

use hanoi_tower::engine::Peg;
use hanoi_tower::model::{Action, Host, Model, Name, Settings};
use hanoi_tower::view::Screen;
use hanoi_tower::view::markup::{Element, Node};

/// `a=1&b` as pairs; no escapes.
fn pairs(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split('&').filter(|pair| !pair.is_empty()).map(|pair| pair.split_once('=').unwrap_or((pair, "")))
}

pub fn settings(text: &str) -> Settings {
    Settings::from_pairs(pairs(text))
}

pub fn finish_work(model: &mut Model) {
    while model.has_work() {
        model.update(Action::Work);
    }
}

pub fn model(text: &str) -> Model {
    let mut model = Model::new(Host::Page, &settings(text));
    finish_work(&mut model);
    model
}

pub fn set(model: &mut Model, text: &str) {
    model.update(Action::Set(
        pairs(text).map(|(name, value)| (Name::find(name).unwrap(), Some(value.into()))).collect(),
    ));
}

pub fn make(model: &mut Model, moves: &str) {
    for pair in moves.split(',') {
        let [from, to] = [0, 1].map(|index| Peg::from_letter(pair.as_bytes()[index].into()).unwrap());
        model.update(Action::Move { from, to, dropped: false });
    }
}

/// `step/total position`.
pub fn state(model: &Model) -> String {
    format!("{}/{} {}", model.playback.step(), model.playback.line.length(), model.position())
}

pub fn walk<'a>(element: &'a Element, visit: &mut dyn FnMut(&'a Element)) {
    visit(element);
    for child in &element.0.children {
        match child {
            Node::Element(child) => walk(child, visit),
            Node::Kept(child) => walk(child, visit),
            _ => {}
        }
    }
}

pub fn attribute<'a>(element: &'a Element, name: &str) -> Option<&'a str> {
    element.0.attributes.iter().find(|(known, _)| *known == name).map(|(_, value)| value.as_ref())
}

pub fn find_all<'a>(root: &'a Element, name: &str, value: &str) -> Vec<&'a Element> {
    let mut found = Vec::new();
    walk(root, &mut |element| found.extend((attribute(element, name) == Some(value)).then_some(element)));
    found
}

pub fn text(element: &Element) -> String {
    let piece = |child: &Node| match child {
        Node::Text(text) => text.to_string(),
        Node::Element(child) => text(child),
        Node::Kept(child) => text(child),
        Node::Empty | Node::Slot => String::new(),
    };
    element.0.children.iter().map(piece).collect()
}

/// All the text that these settings put on screen.
pub fn shown(settings: &str) -> String {
    text(&Screen::new(model(settings)).render())
}
