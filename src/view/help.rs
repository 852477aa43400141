//! Sheets that open under the controls: the rules and keys, and long numbers in full.

use super::markup::{Element, div, el};
use super::parts::{icon, icon_button, paragraph, scrolling, section};
use super::{Input, Panel, Screen};
use crate::engine::PuzzleKind;
use crate::scene::words;

const KEYS: [(&str, &str); 9] = [
    ("Space", "Play or pause"),
    ("← →", "One step back or on, which in play is undo and redo; with Shift, a long stride"),
    ("Home End", "The first or last step"),
    ("+ −", "Zoom the timeline or the graph, whichever has the focus; 0 shows the whole graph"),
    ("Enter", "On the graph: start a walk with the arrows, then pick the node; Shift and arrows pan"),
    ("A B C or 1 2 3", "In play and when editing: lift a peg's top disk, then put it down"),
    ("P", "Tell a screen reader the position"),
    ("Esc", "Put the disk back, end a walk, or close a sheet"),
    ("?", "This sheet"),
];

fn sheet(label: &'static str, panel: Panel) -> Element {
    scrolling("sheet", label).child(icon_button("tool close", "Close", icon::CLOSE, Input::Toggle(panel)))
}

pub(super) fn rules_and_keys(screen: &Screen) -> Element {
    let puzzle = screen.model.puzzle();
    let variant = match (puzzle.kind(), words::rules_name(puzzle.rules())) {
        (PuzzleKind::Tower, "classic") => "A disk may go from any peg to any other.",
        (PuzzleKind::Tower, _) => "A disk may go only where an arrow under the pegs leads.",
        _ => "Each size has a dark disk and a light one. Disks of equal size may rest on each other.",
    };
    let rules = section("The rules")
        .child(paragraph(words::task(puzzle, screen.model.naming()) + "."))
        .child(paragraph(
            "Move one disk at a time, always the top one of its peg. Never put a disk on a smaller one.",
        ))
        .child(paragraph(variant))
        .child(paragraph(
            "In the graph, a node is a position and an edge is a move, in its disk's colour. \
             A position is written as each disk's peg, largest disk first.",
        ));
    let mut keys = el("dl", "keys");
    for (key, meaning) in KEYS {
        keys.push(el("dt", "").text(key));
        keys.push(el("dd", "").text(meaning));
    }
    sheet("Rules and keys", Panel::Help).child(div("columns").child(rules).child(section("Keys").child(keys)))
}

pub(super) fn digits(screen: &Screen) -> Element {
    let playback = &screen.model.playback;
    let number = |title, number: &crate::engine::BigUint| {
        section(title).child(el("p", "digits").text(number.to_string()))
    };
    let both = div("columns")
        .child(number("This step", playback.step()))
        .child(number("The last step", playback.line.length()));
    sheet("Every digit", Panel::Digits).child(both)
}
