//! The controls that the Share and Export forms are made of.

use crate::browser::{select_all, value_of};
use crate::notation::number::parse_count;
use crate::view::markup::{Element, div, el};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

pub fn button(class: &'static str, name: &'static str, label: &'static str) -> Element {
    el("button", class).attr("type", "button").attr("data-name", name).text(label)
}

pub fn note(text: &'static str) -> Element {
    el("p", "note").text(text)
}

pub fn group(title: &'static str, controls: Element) -> Element {
    el("fieldset", "").child(el("legend", "").text(title)).child(controls)
}

/// One of a few, as a row of buttons. [`picked`] reads which.
pub fn choice(title: &'static str, name: &'static str, labels: &[&'static str], chosen: usize) -> Element {
    let mut row = div("modes");
    for (index, label) in labels.iter().enumerate() {
        row.push(
            button("", name, label).attr("value", index.to_string()).state("aria-pressed", index == chosen),
        );
    }
    group(title, row)
}

pub fn picked(button: &HtmlElement) -> usize {
    parse_count(&value_of(button)).unwrap_or(0)
}

pub fn text_field(title: &'static str, name: &'static str, value: &str, example: &'static str) -> Element {
    let input =
        el("input", "").attr("type", "text").attr("data-name", name).attr("value", String::from(value));
    let input = input.attr("placeholder", example).attr("autocomplete", "off").attr("spellcheck", "false");
    el("label", "field").text(title).child(input)
}

pub fn read_only(label: &'static str, text: String) -> Element {
    el("textarea", "").attr("aria-label", label).flag("readonly", true).attr("value", text)
}

/// Always there, so that a screen reader tells when its text changes.
pub fn status(class: &'static str, text: &str) -> Element {
    el("p", class).attr("role", "status").text(String::from(text))
}

pub fn find(root: &HtmlElement, selector: &str) -> Option<HtmlElement> {
    select_all(root, selector).pop().map(JsCast::unchecked_into)
}
