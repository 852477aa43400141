//! The Share dialog: a link, an iframe or the element, for the puzzle and step on show.

use super::fields::{button, choice, find, group, note, picked, read_only, status, text_field};
use super::form::Form;
use super::preview::Preview;
use super::{site, url};
use crate::browser::{document, value_of};
use crate::export::{figure, hosting, snippet};
use crate::model::{Action, Choice, Controls, Host, Mode, Name, Options, Settings, Status, View};
use crate::notation::step::parse_range;
use crate::scene::Scene;
use crate::view::markup::{Element, div, el};
use crate::view::{Effect, Input, Screen};
use crate::widget::Session;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlElement, HtmlTextAreaElement};
use yew::Callback;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Link,
    Iframe,
    Element,
}

const KINDS: [Kind; 3] = [Kind::Link, Kind::Iframe, Kind::Element];
const USES: [&str; 3] = [
    "Opens the whole page at this step.",
    "For Canvas, Moodle and other sites that remove scripts.",
    "For HTML and Markdown notes. A still picture shows where scripts cannot run.",
];
/// In the order of `View::VALUES`.
const VIEW_LABELS: [&str; 5] = ["Towers", "Graph", "Recursion", "Bits", "Counting"];

pub struct Share {
    page: Rc<Session>,
    preview: Preview,
    kind: Kind,
    /// The page's settings, with the views and controls that were chosen here.
    chosen: Settings,
    range: String,
    /// Where the user will host the files.
    folder: String,
    omits_attempt: bool,
    /// The first picture, or why the settings are refused; `None` while the preview is being solved.
    still: Option<Result<Scene, String>>,
    feedback: &'static str,
}

impl Share {
    pub fn open(page: Rc<Session>, refresh: Callback<()>) -> Box<dyn Form> {
        let mut chosen = page.screen().model.settings();
        let omits_attempt = url::drop_long_attempt(&mut chosen);
        keep_open_lesson(&page.screen(), &mut chosen);
        let mut share = Box::new(Share {
            page,
            preview: Preview::new(refresh),
            kind: Kind::Link,
            range: chosen.get(Name::Range).unwrap_or("").into(),
            chosen,
            folder: String::new(),
            omits_attempt,
            still: None,
            feedback: "",
        });
        share.load_preview();
        share
    }

    fn settings(&self) -> Settings {
        let mut settings = self.chosen.clone();
        settings.set(Name::Embed, (self.kind == Kind::Iframe).then(String::new));
        settings.set(Name::Range, (!self.range.trim().is_empty()).then(|| self.range.clone()));
        // A range that leaves out the step on show starts at its own beginning.
        let playback = &self.page.screen().model.playback;
        let range = parse_range(&self.range, playback.line.length());
        if range.is_ok_and(|(first, last)| *playback.step() < first || *playback.step() > last) {
            settings.set(Name::Step, None);
        }
        settings
    }

    /// Views and controls that were not chosen follow the defaults of where the snippet will run.
    fn options(&self) -> Options {
        let mut options =
            Options::read(&self.chosen, if self.kind == Kind::Link { Host::Page } else { Host::Element }).0;
        if self.chosen.get(Name::Views) == Some("") {
            options.views.clear();
        }
        options
    }

    fn choose(&mut self, name: &str, control: &HtmlElement) {
        match name {
            "kind" => self.kind = KINDS[picked(control) % KINDS.len()],
            "range" => self.range = value_of(control),
            "controls" => {
                let word = Controls::VALUES.get(picked(control)).map(|&(word, _)| word.into());
                self.chosen.set(Name::Controls, word);
            }
            toggled => {
                let shown = self.options().views;
                let views = listed(&|view| shown.contains(&view) != (view.word() == toggled));
                self.chosen.set(Name::Views, Some(views));
            }
        }
        self.load_preview();
    }

    fn load_preview(&mut self) {
        let (mut settings, options) = (self.settings(), self.options());
        settings.set(Name::Views, Some(listed(&|view| options.views.contains(&view))));
        settings.set(Name::Controls, Some(options.controls.word().into()));
        self.preview.session.act(Action::Load(Box::new(settings)));
        self.take_still();
    }

    fn take_still(&mut self) {
        let screen = self.preview.session.screen();
        self.still = match &screen.model.status {
            Status::Ready => Some(figure::scene(&screen, View::Towers)),
            Status::Refused(message) => Some(Err(message.clone())),
            Status::Searching(_) => None,
        };
    }

    fn file(&self) -> &'static str {
        if self.kind == Kind::Element { site::SCRIPT } else { site::PAGE }
    }

    /// What the snippet loads, if this very site can serve it.
    fn hosted(&self) -> Option<String> {
        if self.kind == Kind::Link { site::public_page() } else { site::public_file(self.file()) }
    }

    /// What the snippet loads, or what the user must do first.
    fn address(&self) -> Result<String, &'static str> {
        let folder = self.folder.trim();
        match self.hosted() {
            Some(address) => Ok(address),
            None if folder.is_empty() && self.kind != Kind::Link => Ok(self.file().into()),
            None if folder.is_empty() => Err("Enter the folder’s address to get a link."),
            None => web_sys::Url::new(folder)
                .ok()
                .map(|url| url.href())
                .filter(|address| hosting::is_public(address))
                .map(|address| hosting::folder(&address) + self.file())
                .ok_or("The folder takes an address that students can open, starting with https://."),
        }
    }

    fn text(&self) -> Result<String, &str> {
        let still = self.still.as_ref().ok_or("Solving…")?.as_ref().map_err(String::as_str)?;
        let (mut address, settings) = (self.address()?, self.settings());
        if self.kind == Kind::Element {
            return Ok(snippet::element(address, &settings, still));
        }
        if settings.given().next().is_some() {
            address = address + "#" + &url::fragment(&settings);
        }
        Ok(if self.kind == Kind::Iframe { snippet::iframe(address, &self.options().views) } else { address })
    }

    fn hosting_question(&self) -> Element {
        let advice = match self.kind {
            Kind::Link => "Students cannot open this copy. Download hanoi.html and put it on your site.",
            _ => "Leave it empty if the file will sit beside your notes.",
        };
        let field = text_field(
            "Where will you host the file?",
            "folder",
            &self.folder,
            "https://example.edu/course/",
        );
        div("section").child(field).child(note(advice))
    }
}

/// No setting names the open tab, so a lesson that would not open first is shared without the others.
fn keep_open_lesson(screen: &Screen, settings: &mut Settings) {
    let views = &screen.model.options.views;
    if let Some(open) = screen.lesson().filter(|&open| Some(open) != screen.first_lesson()) {
        settings.set(
            Name::Views,
            Some(listed(&|view| view == open || view.is_picture() && views.contains(&view))),
        );
    }
}

/// The `views` setting for the views that pass.
fn listed(is_shown: &dyn Fn(View) -> bool) -> String {
    let mut words = String::new();
    for &(word, _) in View::VALUES.iter().filter(|&&(_, view)| is_shown(view)) {
        words.extend([if words.is_empty() { "" } else { "," }, word]);
    }
    words
}

/// Unlike `navigator.clipboard`, this also works over plain HTTP.
fn copy(text_area: &HtmlElement) -> bool {
    let _ = text_area.focus();
    text_area.unchecked_ref::<HtmlTextAreaElement>().select();
    document().unchecked_ref::<HtmlDocument>().exec_command("copy") == Ok(true)
}

impl Form for Share {
    fn view(&self) -> Element {
        let (options, text) = (self.options(), self.text());
        let mut views = div("ticks");
        for (&(word, view), label) in View::VALUES.iter().zip(VIEW_LABELS) {
            let tick = el("input", "").attr("type", "checkbox").attr("data-name", word);
            views.push(
                el("label", "").child(tick.state("checked", options.views.contains(&view))).text(label),
            );
        }
        let kinds = choice("Share as", "kind", &["Link", "Iframe", "Element"], self.kind as usize);
        let asks = self.hosted().is_none();
        let actions = div("actions")
            .child(button("plain strong", "copy", "Copy").state("aria-disabled", text.is_err()))
            .maybe((asks || self.kind != Kind::Link).then(|| site::download_control(self.file())));
        let attempt = self.omits_attempt.then(|| {
            div("actions")
                .child(note("The moves are too many for a link, so send them as a file."))
                .child(button("plain", "attempt", "Download attempt.txt"))
        });
        let is_refused = matches!(self.still, Some(Err(_)));
        let message =
            status(if is_refused { "wrong" } else { "" }, text.as_ref().err().unwrap_or(&self.feedback));
        let choices = div("choices")
            .child(kinds.child(note(USES[self.kind as usize])))
            .child(group("Views", views))
            .child(choice("Controls", "controls", &["Full", "Playback", "None"], options.controls as usize))
            .maybe(
                (options.mode != Mode::Play)
                    .then(|| text_field("Range of steps", "range", &self.range, "such as 4..11")),
            )
            .maybe(asks.then(|| self.hosting_question()))
            .child(read_only("Text to copy", text.unwrap_or_default()))
            .child(actions)
            .maybe(attempt)
            .child(message);
        div("form").child(choices).child(group("Preview", div("live").attr("tabindex", "0")))
    }

    fn used(&mut self, name: &str, control: &HtmlElement, root: &HtmlElement) {
        self.feedback = "";
        match name {
            "copy" if find(root, "textarea").is_some_and(|text_area| copy(&text_area)) => {
                self.feedback = "Copied.";
                let _ = control.focus();
            }
            "copy" => self.feedback = "The text is selected. Copy it with your keyboard.",
            "download" => site::save(self.file()),
            "attempt" => _ = self.page.send(Input::Save(Effect::SaveAttempt)),
            "folder" => self.folder = value_of(control),
            _ => self.choose(name, control),
        }
    }

    fn refresh(&mut self, _: &HtmlElement) -> bool {
        // Playing with the preview must not change the snippet.
        let is_due = self.still.is_none();
        if is_due {
            self.take_still();
        }
        is_due
    }

    fn drawn(&mut self, root: &HtmlElement) {
        find(root, ".live").and_then(|host| self.preview.mount_once(&host));
    }
}
