//! Reading the user's files, and handing files to the user.

use super::document;
use gloo_timers::callback::Timeout;
use js_sys::{Array, JsString};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, HtmlElement, Url};

/// A download may still be reading its URL for a while after the click.
const URL_LIFETIME_MS: u32 = 60_000;

#[wasm_bindgen]
extern "C" {
    /// As js-sys's `Promise`, but taking a callback that frees itself.
    type Thenable;
    #[wasm_bindgen(method)]
    fn then(this: &Thenable, fulfilled: &JsValue, rejected: &JsValue);
}

/// Calls `then` with the file's text, which is empty if the file cannot be read.
pub fn read(file: &Blob, then: impl FnOnce(JsString) + 'static) {
    let settled =
        Closure::once_into_js(move |outcome: JsValue| then(outcome.dyn_into().unwrap_or("".into())));
    file.text().unchecked_ref::<Thenable>().then(&settled, &settled);
}

/// Saves strings or byte arrays as one file.
pub fn download(name: &str, media_type: &str, parts: &Array) -> Result<(), JsValue> {
    let properties = BlobPropertyBag::new();
    properties.set_type(media_type);
    let url =
        Url::create_object_url_with_blob(&Blob::new_with_str_sequence_and_options(parts, &properties)?)?;
    let link = document().create_element("a")?;
    link.set_attribute("href", &url)?;
    link.set_attribute("download", name)?;
    link.unchecked_ref::<HtmlElement>().click();
    Timeout::new(URL_LIFETIME_MS, move || drop(Url::revoke_object_url(&url))).forget();
    Ok(())
}
