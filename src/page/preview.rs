//! A second widget, which shows what a snippet will.

use crate::browser::document;
use crate::model::{Host, Model, Settings};
use crate::widget::{News, Session, Widget, WidgetProps};
use std::rc::Rc;
use web_sys::{Element, ShadowRootInit, ShadowRootMode};
use yew::{AppHandle, Callback, Html, Renderer};

pub struct Preview {
    pub session: Rc<Session>,
    app: Option<AppHandle<Widget>>,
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
            app: None,
        }
    }

    /// The host lies inside the page's widget. A shadow root keeps that widget's queries and layout out.
    pub fn mount(&mut self, host: &Element) -> Option<()> {
        let shadow = host.attach_shadow(&ShadowRootInit::new(ShadowRootMode::Open)).ok()?;
        let styles = document().query_selector("head > style").ok()??.clone_node_with_deep(true).ok()?;
        let mount = document().create_element("div").ok()?;
        shadow.append_child(&styles).ok()?;
        shadow.append_child(&mount).ok()?;
        let props = WidgetProps { session: self.session.clone(), menu: Html::default() };
        self.app = Some(Renderer::with_root_and_props(mount, props).render());
        Some(())
    }
}

impl Drop for Preview {
    fn drop(&mut self) {
        if let Some(app) = self.app.take() {
            app.destroy();
        }
    }
}
