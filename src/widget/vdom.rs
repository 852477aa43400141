//! Markup as Yew's virtual DOM.

use super::{Session, events};
use crate::view::markup::{Element, Node, On, Text};
use std::cell::Cell;
use std::rc::{Rc, Weak};
use yew::prelude::*;
use yew::virtual_dom::{Listener, ListenerKind, VList, VTag, VText};

/// What a node needs from its widget.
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

fn tag(Element(element): &Element, wiring: &Rc<Wiring>) -> VTag {
    let mut tag = VTag::new(element.name);
    for (name, text) in &element.attributes {
        match (*name, element.name) {
            ("value", "input" | "textarea") => tag.set_value(value(text)),
            _ => tag.add_attribute(name, value(text)),
        }
    }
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
        Node::Kept(element) => html! { <Kept element={element.clone()} wiring={wiring.clone()} /> },
        Node::Slot => wiring.menu.clone(),
    }
}

#[derive(Properties)]
struct KeptProps {
    element: Rc<Element>,
    wiring: Rc<Wiring>,
}

impl PartialEq for KeptProps {
    fn eq(&self, other: &KeptProps) -> bool {
        Rc::ptr_eq(&self.element, &other.element)
    }
}

/// Markup that Yew skips for as long as the screen keeps it.
struct Kept;

impl Component for Kept {
    type Message = ();
    type Properties = KeptProps;

    fn create(_: &Context<Self>) -> Kept {
        Kept
    }

    fn view(&self, context: &Context<Self>) -> Html {
        tag(&context.props().element, &context.props().wiring).into()
    }
}
