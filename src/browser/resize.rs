//! A `ResizeObserver` that disconnects when dropped.

use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};

pub struct Resizes {
    observer: ResizeObserver,
    watched: Vec<Element>,
    _callback: Closure<dyn FnMut()>,
}

impl Resizes {
    pub fn new(on_resize: impl FnMut() + 'static) -> Resizes {
        let callback = Closure::new(on_resize);
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).unwrap_throw();
        Resizes { observer, watched: Vec::new(), _callback: callback }
    }

    /// Watches just these elements.
    pub fn watch(&mut self, elements: Vec<Element>) {
        if elements != self.watched {
            self.observer.disconnect();
            elements.iter().for_each(|element| self.observer.observe(element));
            self.watched = elements;
        }
    }
}

impl Drop for Resizes {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
