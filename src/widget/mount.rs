//! A widget in a `<div>` of its own, for hosts that come and go.
//!
//! Yew never frees the listeners that it puts on a root, so roots are emptied and used again.

use super::memo::{Memo, MemoProps};
use super::{Session, Widget};
use crate::browser::document;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::Element;
use yew::prelude::*;
use yew::{AppHandle, Renderer};

thread_local! {
    static SPARE: RefCell<Vec<(Element, AppHandle<Memo>)>> = const { RefCell::new(Vec::new()) };
}

pub struct Mount {
    pub element: Element,
    app: Option<AppHandle<Memo>>,
}

impl Mount {
    pub fn new(session: &Rc<Session>) -> Mount {
        let (element, mut app) = SPARE.with_borrow_mut(Vec::pop).unwrap_or_else(|| {
            let element = document().create_element("div").unwrap_throw();
            element.set_class_name("mount");
            (element.clone(), Renderer::with_root_and_props(element, nothing()).render())
        });
        // The last session may not have been dropped yet, and its address keeps the two widgets apart.
        let key = Rc::as_ptr(session) as usize;
        let (source, session) = (session.clone(), session.clone());
        let draw = Box::new(move || html! { <><Widget {key} session={session.clone()} /></> });
        app.update(MemoProps { source, draw });
        Mount { element, app: Some(app) }
    }
}

impl Drop for Mount {
    fn drop(&mut self) {
        if let Some(mut app) = self.app.take() {
            app.update(nothing());
            self.element.remove();
            SPARE.with_borrow_mut(|spare| spare.push((self.element.clone(), app)));
        }
    }
}

fn nothing() -> MemoProps {
    MemoProps { source: Rc::new(()), draw: Box::new(Html::default) }
}
