//! What a dialog holds: some state, its markup, and what its controls do.

use crate::view::markup::Element;
use web_sys::HtmlElement;

/// Controls are told apart by their `data-name` attributes.
pub trait Form {
    fn view(&self) -> Element;

    /// A button was pressed or a field has changed.
    fn used(&mut self, _name: &str, _control: &HtmlElement, _dialog: &HtmlElement) {}

    /// Takes in what has happened in the background. False if the markup is the same.
    fn refresh(&mut self, _dialog: &HtmlElement) -> bool {
        false
    }

    /// The markup is in the document.
    fn drawn(&mut self, _dialog: &HtmlElement) {}
}
