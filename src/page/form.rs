//! The one component behind the Share and Export dialogs. A component each would cost far more code.

use crate::view::markup::{Element, Node};
use crate::widget::Session;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;
use yew::virtual_dom::{VList, VTag, VText};

/// A dialog's state and markup. Its controls are told apart by their `name` attributes.
pub trait Form {
    fn view(&self) -> Element;

    /// A button was pressed or a field has changed.
    fn used(&mut self, name: &str, control: &HtmlElement, root: &HtmlElement);

    /// Takes in what has happened in the background. False if the markup is the same.
    fn refresh(&mut self, root: &HtmlElement) -> bool;

    fn mounted(&mut self, _root: &HtmlElement) {}
}

/// Makes a form for the page's session. The callback asks for a [`Form::refresh`].
pub type Opener = fn(Rc<Session>, Callback<()>) -> Box<dyn Form>;

#[derive(Properties)]
pub struct FormViewProps {
    pub session: Rc<Session>,
    pub open: Opener,
}

/// A form lives as long as its dialog, whatever the page around it redraws.
impl PartialEq for FormViewProps {
    fn eq(&self, _: &FormViewProps) -> bool {
        true
    }
}

pub struct FormView {
    form: Box<dyn Form>,
    root: NodeRef,
}

impl Component for FormView {
    /// The user's event, or `None` for a refresh.
    type Message = Option<Event>;
    type Properties = FormViewProps;

    fn create(context: &Context<Self>) -> FormView {
        let FormViewProps { session, open } = context.props();
        FormView { form: open(session.clone(), context.link().callback(|()| None)), root: NodeRef::default() }
    }

    fn update(&mut self, _: &Context<Self>, event: Option<Event>) -> bool {
        let Some(root) = self.root.cast::<HtmlElement>() else { return false };
        let Some(event) = event else { return self.form.refresh(&root) };
        let Some(control) = event.target().map(JsCast::unchecked_into::<HtmlElement>) else { return false };
        // A click in a field is no edit.
        let counts =
            event.type_() == "input" || control.matches("button:not([aria-disabled=true])") == Ok(true);
        let Some(name) = control.get_attribute("name").filter(|_| counts) else { return false };
        self.form.used(&name, &control, &root);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let onclick = context.link().callback(|event: MouseEvent| Some(event.into()));
        let oninput = context.link().callback(|event: InputEvent| Some(event.into()));
        html! { <div ref={&self.root} {onclick} {oninput}>{ tag(&self.form.view()) }</div> }
    }

    fn rendered(&mut self, _: &Context<Self>, first: bool) {
        if let Some(root) = self.root.cast::<HtmlElement>().filter(|_| first) {
            self.form.mounted(&root);
        }
    }
}

fn tag(Element(element): &Element) -> Html {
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
        Node::Element(element) => tag(element),
        _ => Html::default(),
    }
}
