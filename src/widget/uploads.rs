//! Files and long pastes, on their way to the checker.

use super::Session;
use crate::browser::{files, text};
use crate::check::MAX_BYTES;
use crate::model::{Action, Mode, Submission};
use js_sys::JsString;
use std::rc::{Rc, Weak};
use wasm_bindgen::prelude::*;
use web_sys::{DragEvent, Event, File, FileList};

/// A text area takes seconds to lay out much more than this, so a longer paste is treated as a file.
const LONGEST_SHOWN_PASTE: u32 = 200_000;

#[wasm_bindgen]
extern "C" {
    /// As web-sys's `ClipboardEvent`, but leaving the text in JavaScript.
    type Paste;
    #[wasm_bindgen(method, getter, js_name = clipboardData)]
    fn clipboard(this: &Paste) -> Option<Clipboard>;
    type Clipboard;
    #[wasm_bindgen(method, js_name = getData)]
    fn get(this: &Clipboard, format: &str) -> JsString;
}

pub(super) fn paste(session: &Rc<Session>, event: &Event) -> bool {
    let pasted = event.unchecked_ref::<Paste>().clipboard().map(|clipboard| clipboard.get("text"));
    let Some(pasted) = pasted.filter(|text| text.length() > LONGEST_SHOWN_PASTE) else { return false };
    event.prevent_default();
    text::bring_in(
        pasted,
        MAX_BYTES,
        submitter(Rc::downgrade(session), "Pasted text".into(), Vec::new(), true),
    );
    true
}

pub(super) fn drag(session: &Rc<Session>, event: &DragEvent, dropped: bool) -> bool {
    let transfer = event.data_transfer().filter(|transfer| transfer.types().includes(&"Files".into(), 0));
    let Some(transfer) = transfer.filter(|_| session.screen().model.options.mode == Mode::Check) else {
        return false;
    };
    event.prevent_default();
    if dropped {
        submit(session, transfer.files());
    }
    true
}

pub(super) fn submit(session: &Rc<Session>, list: Option<FileList>) {
    let Some(list) = list else { return };
    submit_in_turn(
        Rc::downgrade(session),
        (0..list.length()).rev().filter_map(|index| list.get(index)).collect(),
        true,
    );
}

/// One after another, last in `files` first, so that the table keeps the order that they were given in.
fn submit_in_turn(session: Weak<Session>, mut files: Vec<File>, alone: bool) {
    let Some(file) = files.pop() else { return };
    let (then, bytes) = (submitter(session, file.name(), files, alone), file.size() as usize);
    if bytes > MAX_BYTES {
        then(Err(bytes));
    } else {
        files::read(&file, |text| text::bring_in(text, MAX_BYTES, then));
    }
}

/// Hands in a text, or the size of one that is too large, and goes on to the `rest`.
fn submitter(session: Weak<Session>, name: String, rest: Vec<File>, alone: bool) -> text::Receiver {
    Box::new(move |text| {
        let submission = match text {
            Ok(text) => Submission::new(name, Rc::new(text)),
            Err(bytes) => Submission::unread(name, bytes),
        };
        if session.upgrade().is_some_and(|session| session.act(Action::Submit { submission, alone })) {
            submit_in_turn(session, rest, false);
        }
    })
}
