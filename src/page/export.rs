//! The Export dialog: pictures, a filmstrip, an animation and the moves, as files.

use super::canvas::{Canvas, Painting};
use super::fields::{button, choice, find, group, note, picked, read_only, status, text_field};
use super::form::Form;
use super::saving::{File, Progress, Saving};
use crate::browser::value_of;
use crate::engine::BigUint;
use crate::export::animation::{self, Animation};
use crate::export::moves::{Listing, ListingFormat};
use crate::export::{figure, filmstrip, svg, tikz};
use crate::model::{Model, View};
use crate::notation::step::parse_range;
use crate::scene::palette::Palette;
use crate::scene::{Scene, Size};
use crate::view::markup::{Element, div, el};
use crate::widget::Session;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::Callback;

#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Figure(View),
    Filmstrip,
    Animation,
    Moves,
}

const SUBJECTS: [Subject; 6] = [
    Subject::Figure(View::Towers),
    Subject::Figure(View::Graph),
    Subject::Figure(View::Recursion),
    Subject::Filmstrip,
    Subject::Animation,
    Subject::Moves,
];
const SUBJECT_LABELS: [&str; 6] = ["Towers", "Graph", "Tree", "Filmstrip", "Animation", "Moves"];

/// A format's file extension, which also names its button, the button's label, and its media type.
type Format = (&'static str, &'static str, &'static str);

const FORMATS: [Format; 6] = [
    ("svg", "Save SVG", "image/svg+xml"),
    ("png", "Save PNG", "image/png"),
    ("tex", "Save TikZ", "application/x-tex"),
    ("gif", "Save GIF", "image/gif"),
    ("txt", "Save text", "text/plain"),
    ("csv", "Save CSV", "text/csv"),
];

/// The preview's pixels: twice its box, for dense screens.
const PREVIEW: Size = Size::new(1400.0, 900.0);

const FAILED: &str = "This browser could not make the file.";

enum Content {
    Picture(Scene),
    Animation(Animation),
    Moves(Listing),
}

pub struct Export {
    page: Rc<Session>,
    refresh: Callback<()>,
    /// An index into [`SUBJECTS`].
    subject: usize,
    palette: Palette,
    typed_range: Option<String>,
    /// Kept, since progress redraws the dialog many times a second.
    preview: Result<Sample, String>,
    painting: Option<Painting>,
    saving: Option<Saving>,
    feedback: &'static str,
}

enum Sample {
    Picture(Scene),
    Lines(String),
}

impl Export {
    pub fn open(page: Rc<Session>, refresh: Callback<()>) -> Box<dyn Form> {
        let mut export = Box::new(Export {
            page,
            refresh,
            subject: 0,
            palette: Palette::Colour,
            typed_range: None,
            preview: Err(String::new()),
            painting: None,
            saving: None,
            feedback: "",
        });
        export.preview = export.sample();
        export
    }

    /// Until one is typed: the range of playback, or as much of it as fits from the step on show.
    fn range_text(&self, model: &Model) -> String {
        if let Some(text) = &self.typed_range {
            return text.clone();
        }
        let playback = &model.playback;
        let (mut first, mut last) = (playback.first.clone(), playback.last.clone());
        let most = match SUBJECTS[self.subject] {
            Subject::Filmstrip => Some(filmstrip::MOST_MOVES),
            Subject::Animation => Some(animation::MOST_MOVES),
            _ => None,
        };
        if let Some(most) = most.filter(|&most| &first + most < last) {
            last = last.min(playback.step() + most);
            first = &last - most;
        }
        format!("{first}..{last}")
    }

    fn range(&self, model: &Model) -> Result<(BigUint, BigUint), String> {
        parse_range(&self.range_text(model), model.playback.line.length())
            .map_err(|why| format!("range: {why}"))
    }

    /// All of it comes from the timeline on show, which holds only the user's moves when answers are hidden.
    fn content(&self, format: ListingFormat) -> Result<Content, String> {
        let screen = self.page.screen();
        let model = &screen.model;
        if !model.is_ready() {
            return Err(model.error().unwrap_or("The puzzle is still being solved.").into());
        }
        Ok(match SUBJECTS[self.subject] {
            Subject::Figure(view) => Content::Picture(figure::scene(&screen, view)?),
            Subject::Filmstrip => Content::Picture(filmstrip::scene(model, self.range(model)?)?),
            Subject::Animation => Content::Animation(Animation::new(model, self.range(model)?)?),
            Subject::Moves => Content::Moves(Listing::of_range(model, format, self.range(model)?)?),
        })
    }

    fn sample(&self) -> Result<Sample, String> {
        Ok(match self.content(ListingFormat::Text)? {
            Content::Picture(scene) => Sample::Picture(scene),
            Content::Animation(animation) => Sample::Picture(animation.poster()),
            Content::Moves(mut listing) => Sample::Lines(listing.advance().unwrap_or_default()),
        })
    }

    fn save(&mut self, &(extension, _, media_type): &Format) {
        let content =
            match self.content(if extension == "csv" { ListingFormat::Csv } else { ListingFormat::Text }) {
                Ok(content) => content,
                Err(message) => return self.preview = Err(message),
            };
        let name = format!("hanoi-{}.{extension}", SUBJECT_LABELS[self.subject].to_ascii_lowercase());
        let file = File { name, media_type, on_progress: self.refresh.clone() };
        self.saving = match (content, extension) {
            (Content::Picture(scene), "svg") => Some(file.text(svg::write(&scene, self.palette))),
            (Content::Picture(scene), "tex") => Some(file.text(tikz::write(&scene, self.palette))),
            (Content::Picture(scene), _) => file.png(scene, self.palette),
            (Content::Animation(animation), _) => file.gif(animation, self.palette),
            (Content::Moves(listing), _) => Some(file.listing(listing)),
        };
        self.feedback = if self.saving.is_some() { "Writing the file…" } else { FAILED };
    }

    fn stop(&mut self, feedback: &'static str, root: &HtmlElement) {
        (self.saving, self.feedback) = (None, feedback);
        // The Cancel button is about to go, and must not take the focus with it.
        if let Some(button) = find(root, ".choices:has([data-name=cancel]:focus) .strong") {
            let _ = button.focus();
        }
    }

    fn progress(&self) -> Option<Element> {
        let Progress::Working(percent) = self.saving.as_ref()?.get() else { return None };
        let mut bar = el("progress", "").attr("aria-label", "Writing the file").attr("max", "100");
        if let Some(percent) = percent {
            bar = bar.attr("value", percent.to_string());
        }
        Some(div("actions").child(bar).child(button("plain", "cancel", "Cancel")))
    }
}

impl Form for Export {
    fn view(&self) -> Element {
        let subject = SUBJECTS[self.subject];
        let (formats, advice) = match subject {
            Subject::Figure(_) => (&FORMATS[..3], "The step on show. TikZ is for pdflatex."),
            Subject::Filmstrip => (&FORMATS[..3], "A picture of each step, for a handout."),
            Subject::Animation => (&FORMATS[3..4], "The towers in a loop, at the speed of playback."),
            Subject::Moves => (&FORMATS[4..], "One move a line. The preview shows how a long list begins."),
        };
        let mut actions = div("actions");
        for (extension, label, _) in formats {
            let is_barred = self.preview.is_err() || self.saving.is_some();
            actions.push(button("plain strong", extension, label).state("aria-disabled", is_barred));
        }
        let palettes = choice("Colours", "palette", &["Colour", "Black and white"], self.palette as usize);
        let range = text_field(
            "Range of steps",
            "range",
            &self.range_text(&self.page.screen().model),
            "such as 4..11",
        );
        let message = match &self.preview {
            Ok(_) => status("", self.feedback),
            Err(message) => status("wrong", message),
        };
        let choices = div("choices")
            .child(choice("What to export", "subject", &SUBJECT_LABELS, self.subject).child(note(advice)))
            .maybe((subject != Subject::Moves).then_some(palettes))
            .maybe((!matches!(subject, Subject::Figure(_))).then_some(range))
            .child(actions)
            .maybe(self.progress())
            .child(message);
        let sample = self.preview.as_ref().ok().map(|sample| match sample {
            Sample::Picture(scene) => {
                el("canvas", "").attr("role", "img").attr("aria-label", scene.description.clone())
            }
            Sample::Lines(lines) => read_only("The first moves", lines.clone()),
        });
        div("form").child(choices).child(group("Preview", div("sample").maybe(sample)))
    }

    fn used(&mut self, name: &str, control: &HtmlElement, root: &HtmlElement) {
        match name {
            "subject" => self.subject = picked(control) % SUBJECTS.len(),
            "palette" => self.palette = if picked(control) == 0 { Palette::Colour } else { Palette::Print },
            "range" => self.typed_range = Some(value_of(control)),
            "cancel" => return self.stop("Cancelled.", root),
            _ => {
                return FORMATS.iter().filter(|format| format.0 == name).for_each(|format| self.save(format));
            }
        }
        (self.preview, self.painting) = (self.sample(), None);
        if self.saving.is_none() {
            self.feedback = "";
        }
    }

    fn drawn(&mut self, root: &HtmlElement) {
        if let (Ok(Sample::Picture(scene)), None) = (&self.preview, &self.painting) {
            let scale = (PREVIEW.width / scene.size.width).min(PREVIEW.height / scene.size.height);
            self.painting = find(root, "canvas")
                .and_then(|canvas| Canvas::on(canvas.unchecked_into(), scene.size, scale, self.palette).ok())
                .map(|canvas| canvas.paint_gradually(scene.clone()));
        }
    }

    fn refresh(&mut self, root: &HtmlElement) -> bool {
        match self.saving.as_ref().map(|saving| saving.get()) {
            Some(Progress::Saved) => self.stop("Saved to your downloads.", root),
            Some(Progress::Failed) => self.stop(FAILED, root),
            _ => {}
        }
        true
    }
}
