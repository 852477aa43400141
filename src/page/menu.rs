//! The page's menu, and the modal dialog that it opens. One component does for all, since each costs code.

use super::examples::EXAMPLES;
use super::export::Export;
use super::fields::button;
use super::form::Form;
use super::share::Share;
use super::url;
use crate::model::{Action, Name, Settings};
use crate::view::markup::{self, div, el};
use crate::widget::{Session, to_html};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

/// Makes a form for the page's session. The callback asks for a [`Form::refresh`].
type Opener = fn(Rc<Session>, Callback<()>) -> Box<dyn Form>;

const DIALOGS: [(&str, Opener); 3] =
    [("Examples", Examples::open), ("Share", Share::open), ("Export", Export::open)];

#[derive(Properties)]
pub struct MenuProps {
    pub session: Rc<Session>,
}

impl PartialEq for MenuProps {
    fn eq(&self, other: &MenuProps) -> bool {
        Rc::ptr_eq(&self.session, &other.session)
    }
}

pub enum Message {
    Open(&'static str, Opener),
    /// A click or an edit anywhere in the dialog.
    Used(Event),
    Refresh,
    Closed,
}

pub struct Menu {
    open: Option<(&'static str, Box<dyn Form>)>,
    dialog: NodeRef,
    is_new: bool,
}

impl Component for Menu {
    type Message = Message;
    type Properties = MenuProps;

    fn create(_: &Context<Self>) -> Menu {
        Menu { open: None, dialog: NodeRef::default(), is_new: false }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match (message, self.open.as_mut().zip(self.dialog.cast::<HtmlDialogElement>())) {
            (Message::Open(title, open), _) => {
                let session = &context.props().session;
                // What is shared or exported is the step on show, so that must hold still.
                session.act(Action::Pause);
                self.open =
                    Some((title, open(session.clone(), context.link().callback(|()| Message::Refresh))));
                self.is_new = true;
            }
            (Message::Closed, _) => self.open = None,
            (Message::Refresh, Some(((_, form), dialog))) => return form.refresh(&dialog),
            (Message::Used(event), Some(((_, form), dialog))) => match used_control(&event) {
                Some((name, _)) if name == "close" => dialog.close(),
                Some((name, control)) => form.used(&name, &control, &dialog),
                None => return false,
            },
            (_, None) => return false,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let link = context.link();
        let mut nodes = Vec::new();
        for &(title, open) in &DIALOGS {
            let onclick = link.callback(move |_| Message::Open(title, open));
            nodes.push(html! { <button type="button" aria-haspopup="dialog" {onclick}>{ title }</button> });
        }
        nodes.push(self.open.as_ref().map_or(Html::default(), |(title, form)| {
            let head =
                div("dialog-head").child(el("h2", "").text(*title)).child(button("plain", "close", "Close"));
            let onclick = link.callback(|event: MouseEvent| Message::Used(event.into()));
            let oninput = link.callback(|event: InputEvent| Message::Used(event.into()));
            let onclose = link.callback(|_| Message::Closed);
            html! {
                <dialog ref={&self.dialog} aria-label={*title} {onclick} {oninput} {onclose}>
                    { to_html(&div("").child(head).child(form.view())) }
                </dialog>
            }
        }));
        yew::virtual_dom::VList::with_children(nodes, None).into()
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let opened = self.open.as_mut().zip(self.dialog.cast::<HtmlDialogElement>());
        if let Some(((_, form), dialog)) = opened {
            if std::mem::take(&mut self.is_new) {
                // The browser gives it its focus handling and its Escape key. This fails only if it is open already.
                let _ = dialog.show_modal();
            }
            form.drawn(&dialog);
        }
    }
}

/// The control that an event has used, with its name. A click in a field is no edit.
fn used_control(event: &Event) -> Option<(String, HtmlElement)> {
    let selector = if event.type_() == "input" { "input" } else { "a, button:not([aria-disabled=true])" };
    let control = event.target()?.unchecked_ref::<HtmlElement>().closest(selector).ok()??;
    Some((control.get_attribute("data-name")?, control.unchecked_into()))
}

/// An example changes the puzzle, not the theme that the reader has chosen, so each link ends with that.
struct Examples {
    ending: String,
}

impl Examples {
    fn open(session: Rc<Session>, _: Callback<()>) -> Box<dyn Form> {
        let mut theme = Settings::default();
        theme.set(Name::Theme, session.screen().model.given(Name::Theme).map(String::from));
        let theme = url::fragment(&theme);
        Box::new(Examples { ending: if theme.is_empty() { theme } else { format!("&{theme}") } })
    }
}

impl Form for Examples {
    fn view(&self) -> markup::Element {
        let mut list = el("ul", "examples");
        for &(title, lesson, settings) in &EXAMPLES {
            let link =
                el("a", "").attr("href", format!("#{settings}{}", self.ending)).attr("data-name", "close");
            list.push(
                el("li", "").child(link.child(el("b", "").text(title)).child(el("span", "").text(lesson))),
            );
        }
        list
    }
}
