//! A `ResizeObserver` that disconnects when dropped.

use gloo_render::request_animation_frame;
use std::cell::Cell;
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};

pub struct Resizes {
    observer: ResizeObserver,
    watched: Vec<Element>,
    _callback: Closure<dyn FnMut()>,
}

impl Resizes {
    /// `on_resize` runs in the next frame. Drawing inside the observer's own callback can set it off again,
    /// which browsers report to the host page as an error.
    pub fn new(on_resize: impl Fn() + Clone + 'static) -> Resizes {
        let frame = Cell::new(None);
        let callback = Closure::new(move || {
            let on_resize = on_resize.clone();
            frame.set(Some(request_animation_frame(move |_| on_resize())));
        });
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).unwrap_throw();
        Resizes { observer, watched: Vec::new(), _callback: callback }
    }

    /// Watches just these elements. True if they are not those watched before.
    pub fn watch(&mut self, elements: Vec<Element>) -> bool {
        let are_new = elements != self.watched;
        if are_new {
            self.observer.disconnect();
            elements.iter().for_each(|element| self.observer.observe(element));
            self.watched = elements;
        }
        are_new
    }
}

impl Drop for Resizes {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
