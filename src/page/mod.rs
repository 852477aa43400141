//! The page: the widget, its menu, and the URL. Nothing here is in `hanoi.js`.

mod canvas;
mod examples;
mod export;
mod fields;
mod form;
mod menu;
mod preview;
mod saving;
mod share;
mod site;
mod url;

use crate::browser::{document, window};
use crate::model::{Host, Model};
use crate::widget::{News, Session, Widget, WidgetProps, key_down};
use gloo_events::{EventListener, EventListenerOptions};
use menu::Menu;
use std::rc::Rc;
use url::Address;
use wasm_bindgen::JsCast;
use yew::{Renderer, html};

/// Replaces the prerendered frame. In a document with no such frame it does nothing.
pub fn start() {
    let Some(mount) = document().get_element_by_id("hanoi-page") else { return };
    site::keep_original();
    let address = Rc::new(Address::default());
    let (writer, shown) = (address.clone(), mount.clone());
    let host = move |news| match news {
        News::Changed => writer.update(),
        News::Drawn if shown.has_attribute("aria-busy") => drop(shown.remove_attribute("aria-busy")),
        _ => {}
    };
    let session = Session::new(Model::new(Host::Page, &url::read()), Box::new(host));
    address.attach(&session);
    let returning = address.clone();
    EventListener::new(&window(), "popstate", move |_| returning.follow_saved()).forget();
    EventListener::new(&window(), "hashchange", move |_| address.follow()).forget();

    // Until something is clicked the body has the focus, and the keys should work all the same.
    let keyed = session.clone();
    EventListener::new_with_options(
        &window(),
        "keydown",
        EventListenerOptions::enable_prevent_default(),
        move |event| {
            if let Some(body) = document().body().filter(|body| event.target().as_ref() == Some(body)) {
                key_down(&keyed, event.unchecked_ref(), &body);
            }
        },
    )
    .forget();

    let menu = html! { <Menu session={session.clone()} /> };
    Renderer::<Widget>::with_root_and_props(mount, WidgetProps { session: session.clone(), menu }).render();
    session.follow_up();
}
