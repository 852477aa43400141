//! What the live region tells a screen reader.

use crate::model::Model;
use crate::scene::words;

/// In thousandths of a move a second. Speech cannot keep up with more.
const FASTEST_SPOKEN: u32 = 1500;
const SUMMARY_EVERY_MS: f32 = 3000.0;

#[derive(Default)]
pub struct Speech {
    pub text: String,
    quiet_for: f32,
}

impl Speech {
    /// Each move when they come slowly, and a summary now and then when they do not.
    pub(super) fn follow(&mut self, model: &Model, moved: bool, was_playing: bool, elapsed: f32) {
        let playback = &model.playback;
        self.quiet_for += elapsed;
        if let Some(reason) = &model.rejection {
            self.say_once(format!("Not allowed: {reason}."));
        } else if let Some(hint) = model.hint {
            self.say_once(format!("Hint: {}.", words::moved(hint, model.naming(), "goes")));
        } else if playback.is_playing() && playback.pace.speed.thousandths > FASTEST_SPOKEN.into() {
            if moved && self.quiet_for >= SUMMARY_EVERY_MS {
                self.say_once(words::progress(model) + ".");
            }
        } else if model.is_ready() && (moved || was_playing && !playback.is_playing()) {
            let stop = words::last_move(model);
            self.say_once(format!(
                "{}. {stop}{}",
                words::progress(model),
                if stop.ends_with('!') { "" } else { "." }
            ));
        }
    }

    fn say_once(&mut self, text: String) {
        (self.text, self.quiet_for) = (text, 0.0);
    }

    /// A live region speaks only when it changes, so a repeat differs by a trailing space.
    pub(super) fn say(&mut self, text: String) {
        self.say_once(if text == self.text { text + "\u{a0}" } else { text });
    }
}
