//! Where this page is, and how it comes by the two files that snippets need.

use super::fields::button;
use crate::browser::{document, files, window};
use crate::export::hosting;
use crate::view::markup::{Element, el};
use js_sys::Array;
use std::cell::OnceCell;
use wasm_bindgen::JsCast;

pub const PAGE: &str = "hanoi.html";
pub const SCRIPT: &str = "hanoi.js";

thread_local! {
    static ORIGINAL: OnceCell<web_sys::Element> = const { OnceCell::new() };
}

/// Only `hanoi.html` has one, and its text is a working `hanoi.js`.
fn inline_script() -> Option<web_sys::Element> {
    document().get_element_by_id("hanoi-script")
}

/// Call before the app mounts: `hanoi.html` cannot read its own file, so it keeps a copy of itself.
pub fn keep_original() {
    let root = inline_script().and(document().document_element());
    if let Some(copy) = root.and_then(|root| root.clone_node_with_deep(true).ok()) {
        let copy: web_sys::Element = copy.unchecked_into();
        let _ = copy.remove_attribute("class");
        let _ = ORIGINAL.with(|original| original.set(copy));
    }
}

/// This page's address, if students can open it.
pub fn public_page() -> Option<String> {
    let address = window().location().href().ok()?;
    hosting::is_public(&address).then(|| hosting::bare(&address).into())
}

/// The address of [`PAGE`] or [`SCRIPT`], if this site has the file and students can reach it.
pub fn public_file(file: &str) -> Option<String> {
    let page = public_page()?;
    match inline_script() {
        Some(_) => (file == PAGE).then_some(page),
        None => web_sys::Url::new_with_base(file, &page).ok().map(|url| url.href()),
    }
}

/// A link to the file beside `index.html`, or else a button that calls for [`save`].
pub fn download_control(file: &'static str) -> Element {
    let control = match inline_script() {
        Some(_) => button("plain", "download", "Download "),
        None => el("a", "plain").attr("href", file).attr("download", file).text("Download "),
    };
    control.text(file)
}

pub fn save(file: &str) {
    let (media_type, text) = if file == SCRIPT {
        ("text/javascript", inline_script().and_then(|script| script.text_content()))
    } else {
        let html = ORIGINAL.with(|original| original.get().map(web_sys::Element::outer_html));
        ("text/html", html.map(|html| String::from("<!doctype html>\n") + &html))
    };
    if let Some(text) = text {
        // A sandboxed frame may forbid downloads, and then there is nothing more to try.
        let _ = files::download(file, media_type, &Array::of1(&text.into()));
    }
}
