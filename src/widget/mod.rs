//! The Yew components that the page and the element share.

mod events;
mod memo;
mod mount;
mod session;
mod uploads;
mod vdom;

pub use events::key_down;
pub use mount::Mount;
pub use session::{News, Session};
pub use vdom::to_html;

use crate::browser::resize::Resizes;
use crate::browser::{select_all, set_value};
use crate::scene::Size;
use crate::view::{Input, Screen};
use std::cell::Cell;
use std::rc::Rc;
use vdom::Wiring;
use web_sys::{FocusOptions, HtmlElement};
use yew::prelude::*;

#[derive(Properties)]
pub struct WidgetProps {
    pub session: Rc<Session>,
    /// The page's own menu, for the heading. It lasts as long as the session.
    #[prop_or_default]
    pub menu: Html,
}

impl PartialEq for WidgetProps {
    fn eq(&self, other: &WidgetProps) -> bool {
        Rc::ptr_eq(&self.session, &other.session)
    }
}

/// Shows one session. Give it a new `key` to show another.
pub struct Widget {
    root: NodeRef,
    resizes: Resizes,
    /// Set by a click or a key, which may remove the very control that has the focus.
    keep_focus: Rc<Cell<bool>>,
}

impl Component for Widget {
    type Message = ();
    type Properties = WidgetProps;

    fn create(context: &Context<Self>) -> Widget {
        let (session, root) = (&context.props().session, NodeRef::default());
        session.redraw.replace(context.link().callback(|()| ()));
        let (session, measured) = (Rc::downgrade(session), root.clone());
        let resizes = Resizes::new(move || {
            if let Some((session, root)) = session.upgrade().zip(measured.cast::<HtmlElement>()) {
                measure(&session, &root);
            }
        });
        Widget { root, resizes, keep_focus: Rc::default() }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let WidgetProps { session, menu } = context.props();
        let wiring = Rc::new(Wiring {
            session: Rc::downgrade(session),
            menu: menu.clone(),
            keep_focus: self.keep_focus.clone(),
        });
        vdom::root(&session.with_screen(|screen| screen.render()), &wiring, self.root.clone())
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let Some(root) = self.root.cast::<HtmlElement>() else { return };
        let (session, mut has_new_pictures) = (&context.props().session, false);
        if session.with_screen(Screen::take_changed_controls) {
            has_new_pictures = self.resizes.watch(select_all(&root, "[data-picture]"));
            restore_menus(&root);
        }
        if self.keep_focus.take() && root.matches(":focus-within") == Ok(false) {
            let options = FocusOptions::new();
            options.set_prevent_scroll(true);
            let _ = root.focus_with_options(&options);
        }
        session.drawn();
        // The host has put the widget on show by now, and a new picture should not appear at a guessed size.
        if has_new_pictures {
            measure(session, &root);
        }
    }

    fn destroy(&mut self, context: &Context<Self>) {
        context.props().session.redraw.take();
    }
}

/// Client sizes ignore transforms, so a scaled slide gets the same picture as an unscaled one.
fn measure(session: &Rc<Session>, root: &HtmlElement) {
    for element in select_all(root, "[data-picture]") {
        if let Some(picture) = events::picture_of(&element) {
            session.send(Input::Resize(
                picture,
                Size::new(element.client_width() as f32, element.client_height() as f32),
            ));
        }
    }
}

/// A menu keeps a choice that was refused, since nothing in its markup changed.
fn restore_menus(root: &HtmlElement) {
    for menu in select_all(root, "select[data-value]") {
        set_value(&menu, &menu.get_attribute("data-value").unwrap_or_default());
    }
}
