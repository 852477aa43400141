//! The page's settings in its URL: read from the query and the hash, and written to the hash.

use crate::browser::{now, window};
use crate::model::{Action, Name, Settings};
use crate::view::LONGEST_LINKED_ATTEMPT;
use crate::widget::Session;
use gloo_timers::callback::Timeout;
use js_sys::Array;
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use wasm_bindgen::prelude::*;
use web_sys::UrlSearchParams;

/// Safari allows 100 writes to the history in 30 seconds.
const WRITE_EVERY_MS: f64 = 350.0;

fn parameters(text: &str) -> Vec<(String, String)> {
    let parameters = UrlSearchParams::new_with_str(text.trim_start_matches(['#', '?'])).unwrap_throw();
    let pair =
        |entry: JsValue| Array::from(&entry).get(0).as_string().zip(Array::from(&entry).get(1).as_string());
    Array::from(&parameters).iter().filter_map(pair).collect()
}

fn encode<'a>(pairs: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    let parameters = UrlSearchParams::new().unwrap_throw();
    pairs.for_each(|(key, value)| parameters.append(key, value));
    // Commas need no escape, and a flag no equals sign; links are read by people too.
    let text = String::from(parameters.to_string()).replace("%2C", ",");
    text.split('&').map(|pair| pair.strip_suffix('=').unwrap_or(pair)).collect::<Vec<_>>().join("&")
}

/// The settings as they stand after the `#` of a link.
pub fn fragment(settings: &Settings) -> String {
    let embed = settings.get(Name::Embed).map(|value| (Name::Embed, value));
    encode(
        embed
            .into_iter()
            .chain(settings.given().filter(|&(name, _)| name != Name::Embed))
            .map(|(name, value)| (name.text(), value)),
    )
}

/// Takes out an attempt that is too long for a link, with the steps that count in it. True if there was one.
pub fn drop_long_attempt(settings: &mut Settings) -> bool {
    let is_too_long =
        settings.get(Name::Moves).is_some_and(|moves| moves.len() > 3 * LONGEST_LINKED_ATTEMPT as usize);
    if is_too_long {
        for name in [Name::Moves, Name::Takeover, Name::Step, Name::Range] {
            settings.set(name, None);
        }
    }
    is_too_long
}

/// Settings with a long attempt wait in the history entry's state.
fn saved() -> Option<String> {
    window().history().and_then(|history| history.state()).ok()?.as_string()
}

/// The hash outranks the query.
pub fn read() -> Settings {
    let location = window().location();
    let mut pairs = parameters(&saved().unwrap_or_else(|| location.hash().unwrap_or_default()));
    pairs.extend(parameters(&location.search().unwrap_or_default()));
    Settings::from_pairs(pairs.iter().map(|(key, value)| (key.as_str(), value.as_str())))
}

fn write(settings: &Settings, as_new_entry: bool) -> Result<(), JsValue> {
    let mut linked = settings.clone();
    let state = if drop_long_attempt(&mut linked) { fragment(settings).into() } else { JsValue::NULL };
    let url = web_sys::Url::new(&window().location().href()?)?;
    url.set_hash(&fragment(&linked));
    // A setting left in the query would come back once the hash dropped it. Other keys are the host's.
    let query = parameters(&url.search());
    if query.iter().any(|(key, _)| Name::find(key).is_some()) {
        url.set_search(&encode(
            query
                .iter()
                .filter(|(key, _)| Name::find(key).is_none())
                .map(|(key, value)| (key.as_str(), value.as_str())),
        ));
    }
    let (history, url) = (window().history()?, url.href());
    match as_new_entry {
        true => history.push_state_with_url(&state, "", Some(&url)),
        false => history.replace_state_with_url(&state, "", Some(&url)),
    }
}

/// Keeps the URL and a session in step.
#[derive(Default)]
pub struct Address {
    session: RefCell<Weak<Session>>,
    /// The settings that the URL stands for, and its hash at the time.
    known: RefCell<(Settings, String)>,
    last_write: Cell<Option<f64>>,
    timer: RefCell<Option<Timeout>>,
}

impl Address {
    pub fn attach(&self, session: &Rc<Session>) {
        self.session.replace(Rc::downgrade(session));
        self.note(session.screen().model.settings());
    }

    fn note(&self, settings: Settings) {
        self.known.replace((settings, window().location().hash().unwrap_or_default()));
    }

    pub fn follow(&self) {
        let Some(session) = self.session.borrow().upgrade() else { return };
        session.act(Action::Load(Box::new(read())));
        self.note(session.screen().model.settings());
    }

    /// Going back to a long attempt may leave the hash as it is, and then no `hashchange` comes.
    pub fn follow_saved(&self) {
        if saved().is_some() && self.has_known_hash() {
            self.follow();
        }
    }

    fn has_known_hash(&self) -> bool {
        window().location().hash().as_ref() == Ok(&self.known.borrow().1)
    }

    /// Writes now, or as soon as the browsers' limits allow.
    pub fn update(self: &Rc<Self>) {
        let wait = self.last_write.get().map_or(0.0, |last| last + WRITE_EVERY_MS - now());
        if self.timer.borrow().is_some() {
            return;
        }
        if wait > 0.0 {
            let address = self.clone();
            self.timer.replace(Some(Timeout::new(wait as u32 + 1, move || {
                address.timer.take();
                address.update();
            })));
            return;
        }
        let Some(settings) = self.session.borrow().upgrade().map(|session| session.screen().model.settings())
        else {
            return;
        };
        // A hash that has changed under us is a new link, whose event is still to come.
        if self.known.borrow().0 != settings && self.has_known_hash() {
            // An attempt that leaves the URL stays in the history, where a reload cannot lose it.
            let drops_attempt =
                self.known.borrow().0.get(Name::Moves).is_some() && settings.get(Name::Moves).is_none();
            // A `srcdoc` frame has no history to write to.
            let _ = write(&settings, drops_attempt);
            self.last_write.set(Some(now()));
            self.note(settings);
        }
    }
}
