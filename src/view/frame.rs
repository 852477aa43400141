//! The widget as a whole: which views are on show, and where.

use super::markup::{Element, Node, div, el};
use super::parts::{action, button, note, paragraph};
use super::screen::Kept;
use super::{Input, Panel, Screen, checking, help, lessons, sentence};
use crate::model::{Action, Answers, Choice, Controls, Host, Mode, Name, Status, View};
use crate::notation::number::readable;

const LESSONS: [(View, &str); 3] =
    [(View::Recursion, "Recursion"), (View::Bits, "Bits and Gray code"), (View::Counting, "Counting")];

impl Screen {
    pub fn render(&mut self) -> Element {
        let options = &self.model.options;
        let place = match (self.model.host, options.embed) {
            (Host::Element, _) => "element",
            (Host::Page, true) => "frame",
            (Host::Page, false) => "page",
        };
        let root = div("hanoi").attr("data-place", place).attr("data-theme", options.theme.word());
        let root = root
            .attr("data-mode", options.mode.word())
            .flag("data-lighting", self.lit > 0 && self.pointed.is_none())
            .attr("tabindex", "-1");
        let checks = options.mode == Mode::Check;
        let speech = div("speech").attr("role", "status").text(self.speech.text.clone());
        let body = div("body").node(self.kept(Kept::Heading, sentence::heading));
        let body = body.node(if checks { self.kept(Kept::Checking, checking::panel) } else { Node::Empty });
        root.child(body.child(self.card()).maybe(self.lessons())).child(speech)
    }

    pub(super) fn shows(&self, view: View) -> bool {
        let options = &self.model.options;
        let hidden = options.answers == Answers::Hide && !view.is_picture();
        let needed = view == View::Towers && (options.mode != Mode::Watch || self.editing.is_some());
        options.views.contains(&view) && !hidden || needed
    }

    /// The pictures and the playback controls, or why there are none.
    fn card(&mut self) -> Element {
        let error = self.model.error().map(|message| self.alert(message));
        let card = div("card main").child(div("alerts").attr("role", "alert").maybe(error));
        let stage = match &self.model.status {
            Status::Ready => self.stage(),
            Status::Refused(_) => None,
            Status::Searching(search) => {
                let [visited, positions] =
                    [search.visited(), search.positions()].map(|count| readable(&count.into()));
                let progress = el("progress", "").attr("aria-label", "Searching");
                let text = note(format!(
                    "Searching for the shortest solution: {visited} of at most {positions} positions"
                ));
                Some(
                    div("stage waiting")
                        .child(progress)
                        .child(text)
                        .child(action("Cancel", Action::CancelWork)),
                )
            }
        };
        let ready = self.model.is_ready();
        let editor = self.editing.filter(|_| ready).map(|end| self.position_editor(end));
        let play_bar = (self.model.can_move() && self.editing.is_none()).then(|| self.play_bar());
        let controls = ready.then(|| self.controls());
        let panel = match self.panel {
            Some(Panel::Help) => Some(help::rules_and_keys(self)),
            Some(Panel::Digits) => Some(help::digits(self)),
            _ => None,
        };
        card.maybe(stage).maybe(editor.or(play_bar)).maybe(controls).maybe(panel)
    }

    fn alert(&self, message: &str) -> Element {
        let remedy = match Name::blamed_by(message).filter(|&name| self.model.given(name).is_some()) {
            _ if self.model.is_ready() => Some(action("Dismiss", Action::DismissNotice)),
            None if Name::blamed_by(message).is_none() => {
                Some(action("Search again", Action::Set(Vec::new())))
            }
            Some(name) if self.model.options.controls == Controls::Full => {
                Some(action("Use the default", Action::Set(vec![(name, None)])))
            }
            _ => None,
        };
        div("alert").child(paragraph(message.to_string())).maybe(remedy)
    }

    fn stage(&mut self) -> Option<Element> {
        let towers = self.shows(View::Towers).then(|| self.towers_picture());
        let graph = self.shows(View::Graph).then(|| self.graph_picture());
        (towers.is_some() || graph.is_some()).then(|| div("stage").maybe(towers).maybe(graph))
    }

    /// The lesson that a link with these settings opens at. Check mode has none.
    pub fn first_lesson(&self) -> Option<View> {
        let first = LESSONS.iter().map(|&(view, _)| view).find(|&view| self.shows(view));
        first.filter(|_| self.model.options.mode != Mode::Check)
    }

    /// The lesson on show: the chosen one, or else the first.
    pub fn lesson(&self) -> Option<View> {
        self.first_lesson().map(|first| if self.shows(self.tab) { self.tab } else { first })
    }

    fn lessons(&mut self) -> Option<Element> {
        let lesson = self.lesson().filter(|_| self.model.is_ready())?;
        let content = match lesson {
            View::Recursion => lessons::recursion::view(self),
            View::Bits => lessons::bits::view(self),
            _ => lessons::counting::view(self),
        };
        let has_choice = LESSONS.iter().any(|&(view, _)| view != lesson && self.shows(view));
        let tabs = if has_choice { self.kept(Kept::Tabs, tabs) } else { Node::Empty };
        Some(div("lessons").node(tabs).child(div("card lesson").attr("part", lesson.word()).child(content)))
    }
}

fn tabs(screen: &mut Screen) -> Element {
    let mut tabs = div("tabs").attr("role", "group").attr("aria-label", "Lesson");
    for (view, title) in LESSONS.into_iter().filter(|&(view, _)| screen.shows(view)) {
        tabs.push(
            button("", Input::Tab(view)).state("aria-pressed", Some(view) == screen.lesson()).text(title),
        );
    }
    tabs
}
