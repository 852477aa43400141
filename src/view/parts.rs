//! Small pieces of interface that many views use.

use super::markup::{Element, On, Text, el};
use super::{Field, Input, Screen};
use crate::model::{Action, Name};
use crate::notation::number::Within;
use crate::scene::palette::disk_colour;

/// Paths on a 24-unit square, stroked with round ends.
pub mod icon {
    pub const START: &str = "M7 6v12M17 6l-7 6 7 6";
    pub const PREVIOUS: &str = "M14.5 6l-6 6 6 6";
    pub const PLAY: &str = "M8.5 6v12l10-6z";
    pub const PAUSE: &str = "M8 6h1.5v12H8zM14.5 6H16v12h-1.5z";
    pub const NEXT: &str = "M9.5 6l6 6-6 6";
    pub const END: &str = "M17 6v12M7 6l7 6-7 6";
    pub const LOOP: &str = "M5 12v-1a4 4 0 0 1 4-4h10l-3-3M19 12v1a4 4 0 0 1-4 4H5l3 3";
    pub const PLUS: &str = "M7 12h10M12 7v10";
    pub const MINUS: &str = "M7 12h10";
    pub const WHOLE: &str = "M12 6l7 12H5z";
    pub const POSITIONS: &str = "M5 10.5a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0M15 15l4 4";
    pub const FOLLOW: &str = "M12 4v3M12 17v3M4 12h3M17 12h3M7 12a5 5 0 1 0 10 0a5 5 0 1 0-10 0";
    pub const HELP: &str = "M8.5 9a3.5 3.5 0 1 1 5.3 3c-1.1.7-1.8 1.2-1.8 2.5M12 18.5v.1";
    pub const CLOSE: &str = "M7 7l10 10M17 7L7 17";
}

pub fn paragraph(text: impl Into<Text>) -> Element {
    el("p", "").text(text)
}

pub fn note(text: impl Into<Text>) -> Element {
    el("p", "note").text(text)
}

pub fn span(class: &'static str, text: impl Into<Text>) -> Element {
    el("span", class).text(text)
}

/// A titled group. The title is no heading, since the levels belong to the host page.
pub fn section(title: impl Into<Text>) -> Element {
    el("div", "section").child(el("p", "title").text(title))
}

pub fn button(class: &'static str, input: Input) -> Element {
    el("button", class).attr("type", "button").on(On::Click(input))
}

pub fn action(label: &'static str, action: Action) -> Element {
    button("plain", Input::Do(action)).text(label)
}

pub fn icon_button(class: &'static str, label: &'static str, icon: &'static str, input: Input) -> Element {
    let icon = el("svg", "")
        .attr("viewBox", "0 0 24 24")
        .state("aria-hidden", true)
        .child(el("path", "").attr("d", icon));
    button(class, input).attr("aria-label", label).attr("title", label).child(icon)
}

/// Unlike `disabled`, this keeps the keyboard's focus when a button runs out of use.
pub fn enabled(button: Element, enabled: bool) -> Element {
    button.state("aria-disabled", !enabled)
}

pub fn edit(name: Name, value: impl Into<String>) -> Input {
    Input::Do(Action::Edit(name, Some(value.into())))
}

/// A menu of `(value, label)`.
pub fn select(label: &'static str, field: Field, current: &str, options: Vec<(String, String)>) -> Element {
    let mut menu = el("select", "")
        .attr("aria-label", label)
        .attr("data-value", current.to_string())
        .on(On::Edit(field));
    for (value, label) in options {
        menu.push(el("option", "").flag("selected", value == current).attr("value", value).text(label));
    }
    menu
}

pub fn options(pairs: &[(&str, &str)]) -> Vec<(String, String)> {
    pairs.iter().map(|&(value, label)| (value.into(), label.into())).collect()
}

/// A row of cells.
pub fn row(cell: &'static str, cells: Vec<String>) -> Element {
    let mut row = el("tr", "");
    cells.into_iter().for_each(|text| row.push(el(cell, "").text(text)));
    row
}

/// A table's body, begun with its headings; [`table`] finishes it.
pub fn headed(headings: &[&str]) -> Element {
    el("tbody", "").child(row("th", headings.iter().map(|&heading| heading.into()).collect()))
}

pub fn table(label: &'static str, body: Element) -> Element {
    scrolling("scroll", label).child(el("table", "").child(body))
}

/// A box that may scroll, which a keyboard must then be able to reach.
pub fn scrolling(class: &'static str, label: &'static str) -> Element {
    el("div", class).attr("role", "group").attr("aria-label", label).attr("tabindex", "0")
}

impl Screen {
    /// A text field that grows with its value, and shows what is being typed in place of it.
    pub(super) fn field(&self, label: &'static str, field: Field, value: String) -> Element {
        let value = self
            .draft
            .as_ref()
            .filter(|(drafted, _)| *drafted == field)
            .map_or(value, |(_, draft)| draft.clone());
        let width = value.chars().count().within(1, 26).to_string();
        let input =
            el("input", "").attr("type", "text").attr("aria-label", label).attr("autocomplete", "off");
        input.attr("spellcheck", "false").attr("size", width).attr("value", value).on(On::Edit(field))
    }

    /// Ties an element to a disk: it takes the disk's colour, and lights up with it.
    pub(super) fn of_disk(&self, element: Element, disk: u16) -> Element {
        let colour = ["1", "2", "3", "4", "5", "6"][disk_colour(disk) - 1];
        element
            .attr("data-size", disk.to_string())
            .attr("data-colour", colour)
            .flag("data-lit", disk == self.lit)
    }
}

/// The product's own formula, with `^n` and `^(n + 1)` raised.
pub fn formula(text: &str) -> Element {
    let mut pieces = text.split('^');
    let mut formula = el("p", "formula").text(pieces.next().unwrap_or("").to_string());
    for piece in pieces {
        let bracketed = piece.strip_prefix('(').and_then(|piece| piece.split_once(')'));
        let (exponent, rest) = bracketed.or(piece.split_at_checked(1)).unwrap_or(("", piece));
        formula = formula.child(el("sup", "").text(exponent.to_string())).text(rest.to_string());
    }
    formula
}
