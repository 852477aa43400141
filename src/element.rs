//! The Rust half of `<hanoi-tower>`. `static/element.js` is the custom element that calls it.

use crate::browser::{jobs, text};
use crate::check::{Brief, Check, MAX_BYTES, Report, too_large};
use crate::engine::{Peg, PuzzleKind};
use crate::export::{self, Export};
use crate::model::{Action, Event, Host, Mode, Model, Name, Settings, Submission};
use crate::widget::{Mount, News, Session};
use js_sys::{Array, Function, JsString};
use std::rc::{Rc, Weak};
use wasm_bindgen::prelude::*;

/// One element's widget. Steps cross as decimal text, and records as arrays.
#[wasm_bindgen]
pub struct Tower {
    session: Rc<Session>,
    mount: Mount,
}

/// Reads `[name, value or null, …]`.
fn changes(flat: &Array) -> Vec<(Name, Option<String>)> {
    let mut changes = Vec::new();
    for pair in 0..flat.length() / 2 {
        if let Some(name) = flat.get(2 * pair).as_string().as_deref().and_then(Name::find) {
            changes.push((name, flat.get(2 * pair + 1).as_string()));
        }
    }
    changes
}

fn call(function: &Function, argument: &JsValue) {
    // What a listener throws is the host's own business.
    let _ = function.call1(&JsValue::NULL, argument);
}

fn array(values: &[JsValue]) -> JsValue {
    values.iter().collect::<Array>().into()
}

#[wasm_bindgen]
impl Tower {
    /// `tell` gets the name of each event, and `drawn`.
    #[wasm_bindgen(constructor)]
    pub fn new(settings: &Array, tell: Function) -> Tower {
        let mut given = Settings::default();
        changes(settings).into_iter().for_each(|(name, value)| given.set(name, value));
        let host = move |news| {
            let name = match news {
                News::Changed => return,
                News::Drawn => "drawn",
                News::Step => "step",
                News::Event(Event::Play) => "play",
                News::Event(Event::Pause) => "pause",
                News::Event(Event::Ended) => "ended",
                News::Event(Event::Solved) => "solved",
                News::Event(Event::Error) => "error",
            };
            call(&tell, &name.into());
        };
        let session = Session::new(Model::new(Host::Element, &given), Box::new(host));
        Tower { mount: Mount::new(&session), session }
    }

    /// The `<div>` that the widget is drawn in. It leaves the document when the tower is freed.
    pub fn mount(&self) -> web_sys::Element {
        self.mount.element.clone()
    }

    /// Sends any events that are due, and draws, after which `drawn` is told.
    pub fn refresh(&self) {
        self.session.follow_up();
    }

    pub fn set(&self, flat: &Array) {
        self.session.act(Action::Set(changes(flat)));
    }

    /// Settings that restore the state, for an element that is removed and put back.
    pub fn settings(&self) -> Array {
        let settings = self.session.screen().model.settings();
        let flat = Array::new();
        for (name, value) in settings.given() {
            flat.push(&name.text().into());
            flat.push(&value.into());
        }
        flat
    }

    pub fn show(&self, on_screen: bool) {
        self.session.set_on_screen(on_screen);
    }

    /// The value of one of the element's getters.
    pub fn get(&self, name: &str) -> JsValue {
        self.session.with_screen(|screen| {
            let model = &mut screen.model;
            let (step, line) = (model.playback.step(), &model.playback.line);
            let text = match name {
                "playing" => return model.playback.is_playing().into(),
                "stacks" => {
                    let stacks = model.position().stacks(model.puzzle().pegs());
                    let disk = |disk: &crate::engine::Disk| array(&[disk.size.into(), disk.colour.into()]);
                    return stacks
                        .iter()
                        .map(|stack| stack.iter().map(disk).collect::<Array>())
                        .collect::<Array>()
                        .into();
                }
                "lastMove" => {
                    let record = |single: crate::engine::Move| {
                        array(&[
                            single.disk.into(),
                            single.from.to_string().into(),
                            single.to.to_string().into(),
                        ])
                    };
                    return model.playback.last_move().map_or(JsValue::NULL, record);
                }
                "step" => Some(step.to_string()),
                "total" => Some(line.length().to_string()),
                "position" => {
                    (model.puzzle().kind() == PuzzleKind::Tower).then(|| model.position().to_string())
                }
                "remaining" => model.remaining().map(|remaining| remaining.to_string()),
                _ => model.error().map(String::from),
            };
            text.map_or(JsValue::NULL, JsValue::from)
        })
    }

    pub fn command(&self, name: &str) {
        self.session.act(match name {
            "play" => Action::Play,
            "next" => Action::Next,
            "previous" => Action::Previous,
            _ => Action::Pause,
        });
    }

    /// Gives the message that refuses a bad step.
    pub fn seek(&self, text: &str) -> Option<String> {
        let step = Some(&self.session.screen().model).filter(|model| model.is_ready())?.read_step(text);
        step.map(|step| self.session.act(Action::Seek(step))).err()
    }

    pub fn make_move(&self, from: &str, to: &str) -> bool {
        let peg = |text: &str| text.trim().parse().ok().and_then(Peg::from_letter);
        let Some((from, to)) = peg(from).zip(peg(to)) else { return false };
        let legal = {
            let model = &self.session.screen().model;
            model.can_move() && model.position().try_move(model.puzzle().rules(), from, to).is_ok()
        };
        self.session.act(Action::Move { from, to, dropped: false });
        legal
    }

    /// `done` gets `[verdict, moves, disks, line, move, message]`.
    pub fn check(&self, source: JsString, done: Function) {
        let (session, model) = (Rc::downgrade(&self.session), &self.session.screen().model);
        if let Some(message) = model.error().filter(|_| !model.is_ready()) {
            return call(&done, &record(&Report::unreadable(message.into())));
        }
        let brief = model.brief();
        text::bring_in(
            source,
            MAX_BYTES,
            Box::new(move |text| match text {
                Ok(text) => jobs::spawn(checking(Rc::new(text), brief, session, done)),
                Err(bytes) => too_large(bytes).iter().for_each(|refusal| call(&done, &record(refusal))),
            }),
        );
    }

    /// `write` gets each piece of the text, and then null. Gives the message that refuses a bad request.
    pub fn export(&self, format: &str, view: &str, write: Function) -> Option<String> {
        match export::begin(&self.session.screen(), format, view) {
            Err(message) => return Some(message),
            Ok(Export::Text(text)) => {
                [text.into(), JsValue::NULL].iter().for_each(|piece| call(&write, piece))
            }
            Ok(Export::Listing(mut listing)) => {
                call(&write, &listing.heading().into());
                jobs::spawn(Box::new(move |has_time| {
                    while has_time() {
                        let piece = listing.advance().map_or(JsValue::NULL, JsValue::from);
                        call(&write, &piece);
                        if piece.is_null() {
                            return true;
                        }
                    }
                    false
                }));
            }
        }
        None
    }
}

/// The job outlives its widget, so that its promise is kept. In check mode the moves also go on show.
fn checking(text: Rc<String>, brief: Brief, session: Weak<Session>, done: Function) -> jobs::Job {
    let mut check = Check::new(text.clone(), brief);
    Box::new(move |has_time| {
        while has_time() {
            if let Some(report) = check.advance() {
                call(&done, &record(&report));
                if let Some(session) =
                    session.upgrade().filter(|session| session.screen().model.options.mode == Mode::Check)
                {
                    let submission =
                        Submission::new(String::new(), text.clone()).with_report(Rc::new(report));
                    session.act(Action::Submit { submission, alone: true });
                }
                return true;
            }
        }
        false
    })
}

fn record(report: &Report) -> JsValue {
    let [moves, disks, line, bad_move] =
        [Some(report.moves), Some(report.disks), report.line, report.bad_move]
            .map(|number| number.map_or(JsValue::NULL, |number| (number as u32).into()));
    array(&[report.verdict.name().into(), moves, disks, line, bad_move, report.message.as_str().into()])
}
