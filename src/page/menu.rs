//! The page's menu, and the dialogs that it opens.

use super::dialog::Dialog;
use super::examples::EXAMPLES;
use super::export::Export;
use super::form::{FormView, Opener};
use super::share::Share;
use super::url;
use crate::model::{Action, Name};
use crate::widget::Session;
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties)]
pub struct MenuProps {
    pub session: Rc<Session>,
}

impl PartialEq for MenuProps {
    fn eq(&self, other: &MenuProps) -> bool {
        Rc::ptr_eq(&self.session, &other.session)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Open {
    Examples,
    Share,
    Export,
}

#[component]
pub fn Menu(MenuProps { session }: &MenuProps) -> Html {
    let open = use_state(|| None);
    let opener = |dialog| {
        let (open, session) = (open.clone(), session.clone());
        Callback::from(move |()| {
            // What is shared or exported is the step on show, so that must hold still.
            if matches!(dialog, Some(Open::Share | Open::Export)) {
                session.act(Action::Pause);
            }
            open.set(dialog);
        })
    };
    let button = |label, dialog| {
        html! { <button type="button" aria-haspopup="dialog" onclick={opener(Some(dialog)).reform(|_| ())}>{ label }</button> }
    };
    html! {
        <>
            { button("Examples", Open::Examples) }
            { button("Share", Open::Share) }
            { button("Export", Open::Export) }
            { open.map(|dialog| match dialog {
                Open::Examples => examples(session, opener(None)),
                Open::Share => form("Share", Share::open, session, opener(None)),
                Open::Export => form("Export", Export::open, session, opener(None)),
            }) }
        </>
    }
}

fn form(title: &'static str, open: Opener, session: &Rc<Session>, on_close: Callback<()>) -> Html {
    html! { <Dialog {title} {on_close}><FormView session={session.clone()} {open} /></Dialog> }
}

fn examples(session: &Session, close: Callback<()>) -> Html {
    // An example changes the puzzle, not the theme that the reader has chosen.
    let theme = session
        .screen()
        .model
        .given(Name::Theme)
        .map(|theme| url::fragment(&crate::model::Settings::from_pairs([("theme", theme)])));
    let links = EXAMPLES.iter().map(|(title, lesson, settings)| {
        let href = format!("#{settings}{}{}", if theme.is_some() { "&" } else { "" }, theme.as_deref().unwrap_or(""));
        html! { <li><a {href} onclick={close.reform(|_| ())}><b>{ *title }</b><span>{ *lesson }</span></a></li> }
    });
    html! {
        <Dialog title="Examples" on_close={close.clone()}>
            <ul class="examples">{ for links }</ul>
        </Dialog>
    }
}
