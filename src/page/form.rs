//! What a dialog holds: some state, its markup, and what its controls do.

use crate::view::markup::{Element, Node};
use web_sys::HtmlElement;
use yew::virtual_dom::{VList, VTag, VText};
use yew::{AttrValue, Html};

/// Controls are told apart by their `data-name` attributes.
pub trait Form {
    fn view(&self) -> Element;

    /// A button was pressed or a field has changed.
    fn used(&mut self, _name: &str, _control: &HtmlElement, _dialog: &HtmlElement) {}

    /// Takes in what has happened in the background. False if the markup is the same.
    fn refresh(&mut self, _dialog: &HtmlElement) -> bool {
        false
    }

    fn mounted(&mut self, _dialog: &HtmlElement) {}
}

pub fn to_html(Element(element): &Element) -> Html {
    let mut tag = VTag::new(element.name);
    for (name, text) in &element.attributes {
        let value = AttrValue::Rc(text.as_ref().into());
        match (*name, element.name) {
            ("value", "input" | "textarea") => tag.set_value(value),
            ("checked", _) => tag.set_checked(&*value == "true"),
            _ => tag.add_attribute(name, value),
        }
    }
    if let Some(children) = tag.children_mut() {
        *children = VList::with_children(element.children.iter().map(node).collect(), None).into();
    }
    tag.into()
}

fn node(node: &Node) -> Html {
    match node {
        Node::Text(text) => VText::new(AttrValue::Rc(text.as_ref().into())).into(),
        Node::Element(element) => to_html(element),
        _ => Html::default(),
    }
}
