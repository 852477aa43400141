//! The page's menu, and the dialogs that it opens.

use super::dialog::Dialog;
use super::examples::EXAMPLES;
use super::url;
use crate::model::Name;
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
}

#[component]
pub fn Menu(MenuProps { session }: &MenuProps) -> Html {
    let open = use_state(|| None);
    let opener = |dialog| {
        let open = open.clone();
        Callback::from(move |()| open.set(dialog))
    };
    let button = |label, dialog| {
        html! { <button type="button" aria-haspopup="dialog" onclick={opener(Some(dialog)).reform(|_| ())}>{ label }</button> }
    };
    html! {
        <>
            { button("Examples", Open::Examples) }
            { open.map(|dialog| match dialog {
                Open::Examples => examples(session, opener(None)),
            }) }
        </>
    }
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
