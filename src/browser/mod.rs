//! Thin wrappers over the browser's interfaces.

pub mod files;
pub mod jobs;
pub mod resize;
pub mod text;

use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{Document, Element, Window};

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// Milliseconds on a clock that never goes back.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

pub fn select_all(root: &Element, selector: &str) -> Vec<Element> {
    let Ok(nodes) = root.query_selector_all(selector) else { return Vec::new() };
    (0..nodes.length()).filter_map(|index| nodes.get(index)).map(JsCast::unchecked_into).collect()
}

/// The value of an input, a text area or a menu.
pub fn value_of(control: &JsValue) -> String {
    control.unchecked_ref::<web_sys::HtmlInputElement>().value()
}

pub fn set_value(control: &JsValue, value: &str) {
    control.unchecked_ref::<web_sys::HtmlInputElement>().set_value(value);
}

/// Smaller than the standard allocator, and faster at the many small strings of a frame.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
