//! The bars under the towers for playing, and for editing the start and the goal.

use super::markup::{Element, div};
use super::parts::{action, button, enabled, span};
use super::{Effect, End, Field, Input, Screen};
use crate::engine::BigUint;
use crate::model::{Action, Answers, Controls, Guide, Name};
use crate::notation::number::{counted, readable};
use crate::scene::words;

/// An attempt with more moves than this makes a link that mail and course sites cut short.
pub const LONGEST_LINKED_ATTEMPT: u32 = 2000;

impl Screen {
    pub(super) fn play_bar(&self) -> Element {
        let (model, playback) = (&self.model, &self.model.playback);
        let answers = model.options.answers == Answers::Show;
        let status = match (&model.rejection, model.hint) {
            (Some(reason), _) => span("status wrong", format!("Not allowed: {reason}.")),
            (_, Some(hint)) => {
                span("status", format!("Hint: {}.", words::moved(hint, model.naming(), "goes")))
            }
            _ => span("status", self.score()),
        };
        let (behind, ahead) = (*playback.step() != BigUint::ZERO, playback.step() < playback.line.length());
        let begun =
            behind || ahead || model.shown_attempt().is_some_and(|attempt| attempt.takeover != BigUint::ZERO);
        let too_long = *playback.line.length() > LONGEST_LINKED_ATTEMPT.into();
        let buttons = (model.options.controls != Controls::None).then(|| {
            div("actions")
                .child(enabled(action("Undo", Action::Previous), behind))
                .child(enabled(action("Redo", Action::Next), ahead))
                .maybe(
                    answers.then(|| enabled(action("Hint", Action::Hint), model.guide.next_move().is_some())),
                )
                .maybe(
                    answers.then(|| enabled(action("Finish from here", Action::Finish), model.can_finish())),
                )
                .child(enabled(action("Start over", Action::StartOver), begun))
                .maybe(model.has_shelved_attempt().then(|| action("Earlier attempt", Action::RestoreAttempt)))
                .maybe(too_long.then(|| {
                    button("plain", Input::Save(Effect::SaveAttempt))
                        .text("Too long for a link: save as a file")
                }))
        });
        div("play-bar").child(status).maybe(buttons)
    }

    fn score(&self) -> String {
        let (model, step) = (&self.model, self.model.playback.step());
        let takeover = model.shown_attempt().map_or(BigUint::ZERO, |attempt| attempt.takeover.clone());
        let after = if takeover == BigUint::ZERO {
            String::new()
        } else {
            format!(" after step {}", readable(&takeover))
        };
        if model.position() == *model.puzzle().goal() {
            let against =
                model.solution().map_or(String::new(), |best| match (step + &takeover).cmp(best.length()) {
                    std::cmp::Ordering::Greater => {
                        format!("; it can be done in {}", readable(&(best.length() - &takeover)))
                    }
                    std::cmp::Ordering::Equal => words::claim(best).into(),
                    std::cmp::Ordering::Less => String::new(),
                });
            return format!("Solved in {}{after}{against}.", counted(step, "move"));
        }
        let made = match *step == BigUint::ZERO {
            true => "Drag a disk, or pick two pegs.".into(),
            false => format!("{} made{after}.", counted(step, "move")),
        };
        made + &match (&model.guide, model.guide.remaining()) {
            _ if model.options.answers == Answers::Hide => String::new(),
            (_, Some(remaining)) => format!(" Fewest still needed: {}.", readable(&remaining)),
            (Guide::Searching(_), _) => " Searching for the fewest still needed…".into(),
            (Guide::Unreachable, _) => " The goal cannot be reached from here.".into(),
            _ => " The fewest still needed is not known at this size.".into(),
        }
    }

    pub(super) fn position_editor(&self, editing: End) -> Element {
        let mut ends = div("modes").attr("role", "group").attr("aria-label", "Position to edit");
        for (end, label) in [(End::Start, "Start"), (End::Goal, "Goal")] {
            ends.push(
                button("", Input::EditEnd(Some(end))).state("aria-pressed", end == editing).text(label),
            );
        }
        let (label, name) = if editing == End::Start {
            ("Start position", Name::Start)
        } else {
            ("Goal position", Name::Goal)
        };
        let actions = div("actions")
            .child(self.field(label, Field::Setting(name), self.handled_position().to_string()))
            .child(button("plain", Input::Shuffle).text("Shuffle"))
            .child(button("plain strong", Input::EditEnd(None)).text("Done"));
        div("play-bar")
            .child(ends)
            .child(span("status", "Drag any disk, pick a node, or type the pegs, largest disk first."))
            .child(actions)
    }
}
