//! A second widget, which shows what a snippet will.

use crate::browser::document;
use crate::model::{Host, Model, Settings};
use crate::widget::{Mount, News, Session};
use std::rc::Rc;
use web_sys::{Element, ShadowRootInit, ShadowRootMode};
use yew::Callback;

pub struct Preview {
    pub session: Rc<Session>,
    mount: Option<Mount>,
}

impl Preview {
    pub fn new(on_drawn: Callback<()>) -> Preview {
        let host = move |news| {
            if news == News::Drawn {
                on_drawn.emit(());
            }
        };
        Preview {
            session: Session::new(Model::new(Host::Element, &Settings::default()), Box::new(host)),
            mount: None,
        }
    }

    /// The host lies inside the page's widget. A shadow root keeps that widget's queries and layout out.
    pub fn mount_once(&mut self, host: &Element) -> Option<()> {
        if self.mount.is_none() {
            let shadow = host.attach_shadow(&ShadowRootInit::new(ShadowRootMode::Open)).ok()?;
            let styles = document().query_selector("head > style").ok()??.clone_node_with_deep(true).ok()?;
            shadow.append_child(&styles).ok()?;
            shadow.append_child(&self.mount.insert(Mount::new(&self.session)).element).ok()?;
        }
        Some(())
    }
}
