//! One running widget: its screen, and the frames and jobs that keep it going.

use crate::browser::{self, files, jobs};
use crate::engine::BigUint;
use crate::export;
use crate::model::{Action, Event, Model, Name, Status};
use crate::view::{Effect, Input, Screen};
use gloo_events::EventListener;
use gloo_render::{AnimationFrame, request_animation_frame};
use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;
use yew::Callback;

/// What a host hears from a session.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum News {
    Event(Event),
    /// The step has changed; at most once a frame.
    Step,
    /// Anything may have changed, other than by playback running on or the timeline being dragged.
    Changed,
    /// The page now shows the state, and nothing is being solved.
    Drawn,
}

pub struct Session {
    screen: RefCell<Screen>,
    host: Box<dyn Fn(News)>,
    pub(super) redraw: RefCell<Callback<()>>,
    frame: RefCell<Option<AnimationFrame>>,
    /// The time of the last frame, while an animation runs on from it.
    last_frame: Cell<Option<f64>>,
    told_step: RefCell<BigUint>,
    working: Cell<bool>,
    on_screen: Cell<bool>,
    motion_watch: RefCell<Option<EventListener>>,
}

impl Session {
    pub fn new(model: Model, host: Box<dyn Fn(News)>) -> Rc<Session> {
        let mut screen = Screen::new(model);
        screen.seed = (js_sys::Math::random() * 1e15) as u64;
        let session = Rc::new(Session {
            told_step: RefCell::new(screen.model.playback.step().clone()),
            screen: RefCell::new(screen),
            host,
            redraw: RefCell::default(),
            frame: RefCell::default(),
            last_frame: Cell::default(),
            working: Cell::new(false),
            on_screen: Cell::new(true),
            motion_watch: RefCell::default(),
        });
        session.follow_motion_preference();
        session
    }

    fn follow_motion_preference(self: &Rc<Self>) {
        let Ok(Some(query)) = browser::window().match_media("(prefers-reduced-motion: reduce)") else {
            return;
        };
        self.screen.borrow_mut().model.update(Action::ReduceMotion(query.matches()));
        let session = Rc::downgrade(self);
        let watch = EventListener::new(&query.clone(), "change", move |_| {
            session.upgrade().map(|session| session.act(Action::ReduceMotion(query.matches())));
        });
        self.motion_watch.replace(Some(watch));
    }

    pub fn screen(&self) -> Ref<'_, Screen> {
        self.screen.borrow()
    }

    /// For reads that fill a cache. Changes go through [`Session::send`].
    pub fn with_screen<T>(&self, read: impl FnOnce(&mut Screen) -> T) -> T {
        read(&mut self.screen.borrow_mut())
    }

    /// False when the input meant nothing to the widget.
    pub fn send(self: &Rc<Self>, input: Input) -> bool {
        let handled = self.screen.borrow_mut().handle(input);
        if handled {
            self.follow_up();
        }
        handled
    }

    pub fn act(self: &Rc<Self>, action: Action) -> bool {
        self.send(Input::Do(action))
    }

    /// Playback rests while the widget is off screen.
    pub fn set_on_screen(self: &Rc<Self>, on_screen: bool) {
        self.on_screen.set(on_screen);
        self.await_frame();
    }

    /// Draws, starts whatever the state now needs, and tells the host.
    pub fn follow_up(self: &Rc<Self>) {
        self.redraw.borrow().emit(());
        self.await_frame();
        if self.screen().model.has_work() && !self.working.replace(true) {
            self.start_work();
        }
        let (effect, events) = self.with_screen(|screen| (screen.effect.take(), screen.model.take_events()));
        if let Some(effect) = effect {
            self.save(effect);
        }
        // The host may call back in, so nothing is borrowed from here on.
        events.into_iter().for_each(|event| (self.host)(News::Event(event)));
        if !self.screen().is_scrubbing() {
            (self.host)(News::Changed);
        }
    }

    pub(super) fn drawn(&self) {
        let solving = {
            let model = &self.screen().model;
            matches!(model.status, Status::Searching(_))
                || model.can_move() && matches!(model.guide, crate::model::Guide::Searching(_))
        };
        if !solving {
            (self.host)(News::Drawn);
        }
    }

    fn is_animating(&self) -> bool {
        let playback = &self.screen().model.playback;
        playback.is_moving() && (self.on_screen.get() || !playback.is_playing())
    }

    fn await_frame(self: &Rc<Self>) {
        let is_needed =
            self.is_animating() || *self.told_step.borrow() != *self.screen().model.playback.step();
        if is_needed && self.frame.borrow().is_none() {
            let session = Rc::downgrade(self);
            let frame = request_animation_frame(move |time| {
                session.upgrade().iter().for_each(|session| session.on_frame(time))
            });
            self.frame.replace(Some(frame));
        }
    }

    fn on_frame(self: &Rc<Self>, time: f64) {
        self.frame.take();
        let (was_playing, animating) = (self.screen().model.playback.is_playing(), self.is_animating());
        if animating {
            let elapsed = self.last_frame.get().map_or(0.0, |last| time - last);
            self.screen.borrow_mut().handle(Input::Do(Action::Tick(elapsed as f32)));
            self.redraw.borrow().emit(());
        }
        self.last_frame.set(self.is_animating().then_some(time));
        let step = self.screen().model.playback.step().clone();
        if self.told_step.replace(step.clone()) != step {
            (self.host)(News::Step);
        }
        if was_playing && !self.screen().model.playback.is_playing() {
            self.follow_up();
        }
        self.await_frame();
    }

    fn start_work(self: &Rc<Self>) {
        let session = Rc::downgrade(self);
        jobs::spawn(Box::new(move |has_time| {
            let Some(session) = session.upgrade() else { return true };
            let has_work = || session.screen().model.has_work();
            while has_work() && has_time() {
                session.screen.borrow_mut().handle(Input::Do(Action::Work));
            }
            session.follow_up();
            session.working.set(has_work());
            !session.working.get()
        }));
    }

    fn save(&self, effect: Effect) {
        let model = &self.screen().model;
        let (name, media_type, text) = match effect {
            Effect::SaveVerdicts => ("verdicts.csv", "text/csv", export::moves::verdicts(&model.homework)),
            Effect::SaveAttempt => {
                ("attempt.txt", "text/plain", model.settings().get(Name::Moves).unwrap_or("").into())
            }
        };
        // A sandboxed frame may forbid downloads, and then there is nothing more to try.
        let _ = files::download(name, media_type, &js_sys::Array::of1(&text.into()));
    }
}
