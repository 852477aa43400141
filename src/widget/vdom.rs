//! Markup as Yew's virtual DOM.

use super::memo::{Memo, MemoProps};
use super::{Session, events};
use crate::view::markup::{Element, Node, On, Text};
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use yew::prelude::*;
use yew::virtual_dom::{AttributeOrProperty, Attributes, Listener, ListenerKind, VList, VTag, VText};

/// What a node needs from its widget.
#[derive(Default)]
pub(super) struct Wiring {
    pub session: Weak<Session>,
    pub menu: Html,
    pub keep_focus: Rc<Cell<bool>>,
}

struct Handler {
    kind: ListenerKind,
    /// `None` on the root.
    on: Option<On>,
    wiring: Rc<Wiring>,
}

impl Listener for Handler {
    fn kind(&self) -> ListenerKind {
        self.kind.clone()
    }

    fn handle(&self, event: Event) {
        if let Some(session) = self.wiring.session.upgrade() {
            let handled = events::dispatch(&session, self.on.as_ref(), &event);
            if handled && matches!(self.kind, ListenerKind::onclick | ListenerKind::onkeydown) {
                self.wiring.keep_focus.set(true);
            }
        }
    }

    fn passive(&self) -> bool {
        false
    }
}

/// Markup that belongs to no widget, and whose events its owner handles.
pub fn to_html(element: &Element) -> Html {
    tag(element, &Rc::default()).into()
}

pub(super) fn root(element: &Element, wiring: &Rc<Wiring>, node_ref: NodeRef) -> Html {
    let mut root = tag(element, wiring);
    root.node_ref = node_ref;
    listen(&mut root, None, wiring);
    root.into()
}

fn listen(tag: &mut VTag, on: Option<&On>, wiring: &Rc<Wiring>) {
    let handler = |kind: &ListenerKind| {
        Some(Rc::new(Handler { kind: kind.clone(), on: on.cloned(), wiring: wiring.clone() })
            as Rc<dyn Listener>)
    };
    tag.set_listeners(events::kinds(on).iter().map(handler).collect());
}

fn value(text: &Text) -> AttrValue {
    match text {
        Text::Borrowed(text) => AttrValue::Static(text),
        Text::Owned(text) => AttrValue::Rc(text.as_str().into()),
    }
}

/// One lasting list for each sequence of attribute names. Yew then compares values by place, as it does
/// for `html!`, and hashes nothing. The views have only so many such sequences.
fn names(attributes: &[(&'static str, Text)]) -> &'static [&'static str] {
    const BUCKETS: usize = 64;
    thread_local! {
        static KNOWN: RefCell<[Vec<&'static [&'static str]>; BUCKETS]> = const { RefCell::new([const { Vec::new() }; BUCKETS]) };
    }
    let bucket = attributes.iter().fold(0, |hash, (name, _)| (hash * 3 + name.as_ptr() as usize) % BUCKETS);
    let matches = |names: &[&str]| {
        names.len() == attributes.len()
            && names.iter().zip(attributes).all(|(known, (name, _))| std::ptr::eq(*known, *name))
    };
    KNOWN.with_borrow_mut(|known| {
        known[bucket].iter().copied().find(|names| matches(names)).unwrap_or_else(|| {
            let names = &*attributes.iter().map(|(name, _)| *name).collect::<Vec<_>>().leak();
            known[bucket].push(names);
            names
        })
    })
}

fn tag(Element(element): &Element, wiring: &Rc<Wiring>) -> VTag {
    let mut tag = VTag::new(element.name);
    let is_control = matches!(element.name, "input" | "textarea");
    let mut values = Vec::with_capacity(element.attributes.len());
    for (name, text) in &element.attributes {
        // What a control shows is a property, which its attribute stops setting once the user has typed.
        let mut attribute = None;
        match *name {
            "value" if is_control => tag.set_value(value(text)),
            "checked" => tag.set_checked(text == "true"),
            _ => attribute = Some(AttributeOrProperty::Attribute(value(text))),
        }
        values.push(attribute);
    }
    tag.set_attributes(Attributes::Dynamic { keys: names(&element.attributes), values: values.into() });
    if element.on.is_some() {
        listen(&mut tag, element.on.as_ref(), wiring);
    }
    if let Some(children) = tag.children_mut() {
        *children = match element.children.as_slice() {
            [] => return tag,
            [only] => node(only, wiring),
            all => VList::with_children(all.iter().map(|child| node(child, wiring)).collect(), None).into(),
        };
    }
    tag
}

fn node(node: &Node, wiring: &Rc<Wiring>) -> Html {
    match node {
        Node::Empty => Html::default(),
        Node::Text(text) => VText::new(value(text)).into(),
        Node::Element(element) => tag(element, wiring).into(),
        Node::Kept(element) => {
            let (source, element, wiring) = (element.clone(), element.clone(), wiring.clone());
            let props = MemoProps { source, draw: Box::new(move || tag(&element, &wiring).into()) };
            html! { <Memo ..props /> }
        }
        Node::Slot => wiring.menu.clone(),
    }
}
