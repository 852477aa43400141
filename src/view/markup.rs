//! A tree of elements. The widget turns it into Yew's nodes; the build and the SVG export, into text.

use super::{Field, Input, Picture};
use std::borrow::Cow;
use std::rc::Rc;

pub type Text = Cow<'static, str>;

/// What an element listens for.
#[derive(Clone)]
pub enum On {
    Click(Input),
    Edit(Field),
    Point(Picture),
    ChooseFiles,
}

pub enum Node {
    /// Holds the place of something absent, so that its siblings keep theirs, and their focus.
    Empty,
    Text(Text),
    Element(Element),
    /// Kept from frame to frame, and not compared again.
    Kept(Rc<Element>),
    /// Where the page puts its own menu.
    Slot,
}

pub struct Tag {
    pub name: &'static str,
    pub attributes: Vec<(&'static str, Text)>,
    pub children: Vec<Node>,
    pub on: Option<On>,
}

/// Boxed, so that a chain of calls passes one pointer along and compiles to little.
pub struct Element(pub Box<Tag>);

#[inline(never)]
pub fn el(name: &'static str, class: &'static str) -> Element {
    let element = Element(Box::new(Tag { name, attributes: Vec::new(), children: Vec::new(), on: None }));
    if class.is_empty() { element } else { element.attr("class", class) }
}

pub fn div(class: &'static str) -> Element {
    el("div", class)
}

impl Element {
    #[inline(never)]
    pub fn attr(mut self, name: &'static str, value: impl Into<Text>) -> Element {
        self.0.attributes.push((name, value.into()));
        self
    }

    /// An attribute that is there or not.
    pub fn flag(self, name: &'static str, on: bool) -> Element {
        if on { self.attr(name, "") } else { self }
    }

    /// An ARIA state, which is spelled out.
    pub fn state(self, name: &'static str, on: bool) -> Element {
        self.attr(name, if on { "true" } else { "false" })
    }

    #[inline(never)]
    pub fn node(mut self, node: Node) -> Element {
        self.0.children.push(node);
        self
    }

    #[inline(never)]
    pub fn text(self, text: impl Into<Text>) -> Element {
        self.node(Node::Text(text.into()))
    }

    #[inline(never)]
    pub fn child(self, child: Element) -> Element {
        self.node(Node::Element(child))
    }

    #[inline(never)]
    pub fn maybe(self, child: Option<Element>) -> Element {
        self.node(child.map_or(Node::Empty, Node::Element))
    }

    #[inline(never)]
    pub fn push(&mut self, child: Element) {
        self.0.children.push(Node::Element(child));
    }

    #[inline(never)]
    pub fn on(mut self, on: On) -> Element {
        self.0.on = Some(on);
        self
    }

    /// As HTML, which for SVG content is also well-formed XML.
    pub fn write(&self, out: &mut String) {
        let Tag { name, attributes, children, .. } = &*self.0;
        out.extend(["<", name]);
        for (name, value) in attributes {
            out.extend([" ", name, "=\""]);
            escape(value, out);
            out.push('"');
        }
        out.push('>');
        for child in children {
            match child {
                Node::Text(text) => escape(text, out),
                Node::Element(element) => element.write(out),
                Node::Kept(element) => element.write(out),
                Node::Empty | Node::Slot => {}
            }
        }
        if *name != "input" {
            out.extend(["</", name, ">"]);
        }
    }
}

/// Makes text safe between tags and in a quoted attribute.
pub fn escape(text: &str, out: &mut String) {
    for c in text.chars() {
        match c {
            '&' => out.push_str("&amp;"),
            '<' => out.push_str("&lt;"),
            '>' => out.push_str("&gt;"),
            '"' => out.push_str("&quot;"),
            // XML has no way to write these.
            '\0'..='\x08' | '\x0b' | '\x0c' | '\x0e'..='\x1f' | '\u{fffe}' | '\u{ffff}' => {
                out.push('\u{fffd}')
            }
            _ => out.push(c),
        }
    }
}
