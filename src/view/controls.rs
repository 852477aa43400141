//! The playback controls, the step field and the sentence about the current move.

use super::markup::{Element, Node, On, div, el};
use super::parts::{button, edit, enabled, icon, icon_button, select, span};
use super::screen::Kept;
use super::{Field, Input, Panel, Screen};
use crate::engine::BigUint;
use crate::model::{Action, Controls, Mode, Name};
use crate::notation::number::{grouped, readable, shortened};
use crate::notation::step::Speed;
use crate::scene::timeline::Window;
use crate::scene::words;

const SPEEDS: [&str; 13] =
    ["0.1", "0.25", "0.5", "1", "1.5", "2", "4", "8", "30", "100", "1000", "1e6", "2^40"];
/// The speeds that are offered however short the solution is.
const ALWAYS_OFFERED: usize = 8;
/// Up to this many halvings, the timeline's steps are far enough apart with no zoom.
const NEEDLESS_ZOOM: usize = 2;

impl Screen {
    pub(super) fn controls(&mut self) -> Element {
        let caption = div("caption").child(span("", words::current_move(&self.model)));
        if self.model.options.controls == Controls::None {
            return div("transport").child(span("muted", words::progress(&self.model))).child(caption);
        }
        let zoom = match Window::deepest(&self.model.playback) > NEEDLESS_ZOOM {
            true => self.kept_while(Kept::TimelineZoom, self.window.zoom, |screen| screen.timeline_zoom()),
            false => Node::Empty,
        };
        let timeline = div("timeline").child(self.timeline_picture()).node(zoom);
        let playback = &self.model.playback;
        let is_long = playback.line.length().bits() > 30 || self.model.options.depth.is_some();
        let states =
            [*playback.step() > playback.first, *playback.step() < playback.last, playback.is_playing()];
        let states = states.into_iter().fold(0, |bits, state| 2 * bits + usize::from(state));
        let buttons = self.kept_while(Kept::Buttons, states, |screen| screen.buttons());
        let transport =
            div("transport").flag("data-long", is_long).node(buttons).child(self.step_field()).child(caption);
        div("controls")
            .attr("part", "controls")
            .child(timeline)
            .child(transport.node(self.kept(Kept::Extras, extras)))
    }

    fn buttons(&self) -> Element {
        let playback = &self.model.playback;
        let (behind, ahead) = (*playback.step() > playback.first, *playback.step() < playback.last);
        let plays = self.model.options.mode == Mode::Play;
        let toggle = match playback.is_playing() {
            true => icon_button("round main", "Pause", icon::PAUSE, Input::Do(Action::Pause)),
            false => icon_button(
                "round main",
                if plays { "Replay" } else { "Play" },
                icon::PLAY,
                Input::Do(Action::Play),
            ),
        };
        div("buttons")
            .child(enabled(
                icon_button("round", "Go to the start", icon::START, Input::Jump { to_end: false }),
                behind,
            ))
            .child(enabled(
                icon_button("round", "Previous step", icon::PREVIOUS, Input::Do(Action::Previous)),
                behind,
            ))
            .child(enabled(toggle, behind || ahead))
            .child(enabled(icon_button("round", "Next step", icon::NEXT, Input::Do(Action::Next)), ahead))
            .child(enabled(
                icon_button("round", "Go to the end", icon::END, Input::Jump { to_end: true }),
                ahead,
            ))
    }

    fn step_field(&self) -> Element {
        let playback = &self.model.playback;
        let total = readable(playback.line.length());
        let is_short = !total.starts_with('≈');
        // As wide as the last step, so that nothing beside it shifts during playback.
        let widest = if is_short { total.clone() } else { "000,000,000,000,000,000".into() };
        let field = el("span", "sized")
            .attr("data-widest", widest)
            .child(self.field("Step", Field::Step, grouped(playback.step())).attr("part", "step"));
        let total = match is_short {
            true => span("", total),
            false => {
                button("quiet", Input::Toggle(Panel::Digits)).attr("title", "Show every digit").text(total)
            }
        };
        div("step").child(span("", "Step")).child(field).child(span("", "of")).child(total)
    }

    fn timeline_zoom(&self) -> Element {
        let (zoom, deepest) = (self.window.zoom, Window::deepest(&self.model.playback));
        let in_view = format!("{} steps", shortened(&(&self.window.last - &self.window.first), 7));
        let slider = el("input", "")
            .attr("type", "range")
            .attr("aria-label", "Timeline zoom")
            .attr("max", deepest.to_string());
        let slider = slider
            .attr("aria-valuetext", in_view.clone())
            .attr("value", zoom.to_string())
            .on(On::Edit(Field::TimelineZoom));
        div("zoom")
            .child(span("detail", in_view))
            .child(enabled(
                icon_button("tool", "Zoom out of the timeline", icon::MINUS, Input::ZoomTimeline(-2)),
                zoom > 0,
            ))
            .child(slider)
            .child(enabled(
                icon_button("tool", "Zoom in on the timeline", icon::PLUS, Input::ZoomTimeline(2)),
                zoom < deepest,
            ))
    }
}

fn extras(screen: &mut Screen) -> Element {
    let looping = screen.model.options.looping;
    let toggle_loop =
        icon_button("tool", "Loop", icon::LOOP, edit(Name::Loop, if looping { "" } else { "true" }));
    let help = icon_button("tool", "Rules and keys", icon::HELP, Input::Toggle(Panel::Help));
    div("extras")
        .child(speed_menu(screen))
        .child(toggle_loop.state("aria-pressed", looping))
        .child(help.state("aria-expanded", screen.panel == Some(Panel::Help)))
}

/// The usual speeds that suit the solution's length, one that ends it in seconds, and the current one.
fn speed_menu(screen: &Screen) -> Element {
    let (model, length) = (&screen.model, screen.model.playback.line.length());
    let finishing = format!("2^{}", length.bits().saturating_sub(3));
    let current = model.given(Name::Speed).unwrap_or("1.5");
    let mut speeds: Vec<(Speed, &str)> = Vec::new();
    for (index, text) in [current].into_iter().chain(SPEEDS).chain([finishing.as_str()]).enumerate() {
        let suits =
            |speed: &Speed| index <= ALWAYS_OFFERED || speed.thousandths <= length * BigUint::from(250u32);
        let Some(speed) = Speed::parse(text).filter(suits) else { continue };
        let place = speeds.iter().take_while(|(slower, _)| *slower < speed).count();
        if speeds.get(place).is_none_or(|(same, _)| *same != speed) {
            speeds.insert(place, (speed, text));
        }
    }
    let options = speeds.into_iter().map(|(speed, text)| {
        (text.into(), format!("{speed} move{}/s", if speed.thousandths == 1000u32.into() { "" } else { "s" }))
    });
    select("Speed", Field::Setting(Name::Speed), current, options.collect())
}
