//! Brings a long JavaScript string into wasm a slice at a time; in one go it would hold up the page.

use super::jobs;
use js_sys::{JsString, Uint8Array};
use wasm_bindgen::prelude::*;

/// UTF-16 units in a slice.
const SLICE: u32 = 1 << 18;

#[wasm_bindgen]
extern "C" {
    /// web-sys would take a Rust string, which is the very copy to be made.
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsString) -> Uint8Array;
}

/// Takes a text; or, for one with too many bytes, a size that shows so.
pub type Receiver = Box<dyn FnOnce(Result<String, usize>)>;

pub fn bring_in(source: JsString, most: usize, then: Receiver) {
    let length = source.length();
    if length as usize > most {
        return then(Err(length as usize));
    }
    let (mut text, mut done, mut then) = (String::new(), 0, Some(then));
    jobs::spawn(Box::new(move |has_time| {
        text.reserve_exact((length - done) as usize);
        while done < length && text.len() <= most {
            if !has_time() {
                return false;
            }
            let splits_pair = (0xdc00..0xe000).contains(&(source.char_code_at(done + SLICE) as u32));
            let end = length.min(done + SLICE + u32::from(splits_pair));
            text += &String::from_utf8(TextEncoder::new().encode(&source.substring(done, end)).to_vec())
                .unwrap_or_default();
            done = end;
        }
        if let Some(then) = then.take() {
            then(if text.len() > most { Err(text.len()) } else { Ok(std::mem::take(&mut text)) });
        }
        true
    }));
}
