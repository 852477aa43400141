//! Exports as downloads. Long ones are written in slices, and can be watched and cancelled.

use super::canvas::Canvas;
use crate::browser::{files, jobs};
use crate::export::animation::{self, Animation};
use crate::export::gif::Gif;
use crate::export::moves::Listing;
use crate::scene::Scene;
use crate::scene::palette::Palette;
use js_sys::{Array, Uint8Array};
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::Blob;
use yew::Callback;

/// A PNG's pixels to one of the scene's: 300 dots an inch across a page.
const PNG_SCALE: f32 = 3.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Progress {
    /// With the percentage that is done, if that is known.
    Working(Option<u32>),
    Saved,
    Failed,
}

/// Dropping it cancels the work.
pub type Saving = Rc<Cell<Progress>>;

/// Adds a piece of a file to the array, and says how far that has brought it.
type Writer = Box<dyn FnMut(&Array) -> Option<Progress>>;

pub struct File {
    pub name: String,
    pub media_type: &'static str,
    pub on_progress: Callback<()>,
}

impl File {
    pub fn text(self, text: String) -> Saving {
        self.write(Box::new(move |parts| {
            parts.push(&text.as_str().into());
            Some(Progress::Saved)
        }))
    }

    pub fn listing(self, mut listing: Listing) -> Saving {
        let mut heading = Some(listing.heading().into());
        self.write(Box::new(move |parts| {
            let Some(text) = heading.take().or_else(|| listing.advance()) else {
                return Some(Progress::Saved);
            };
            parts.push(&text.into());
            Some(Progress::Working(None))
        }))
    }

    pub fn png(self, scene: Scene, palette: Palette) -> Option<Saving> {
        let painting = Canvas::new(scene.size, PNG_SCALE, palette).ok()?.paint_gradually(scene);
        let saving = Rc::new(Cell::new(Progress::Working(None)));
        let watched = Rc::downgrade(&saving);
        let finish = Rc::new(move |blob: JsValue| {
            if let Some(saving) = watched.upgrade() {
                saving.set(if blob.is_null() {
                    Progress::Failed
                } else {
                    self.hand_over(&Array::of1(&blob))
                });
                self.on_progress.emit(());
            }
        });
        // Jobs run in turn, so this one finds the painting done.
        jobs::spawn(Box::new(move |_| {
            painting.encode(finish.clone());
            true
        }));
        Some(saving)
    }

    pub fn gif(self, animation: Animation, palette: Palette) -> Option<Saving> {
        let size = animation::SIZE;
        let canvas = Canvas::new(size, 1.0, palette).ok()?;
        let mut gif = Gif::new(size.width as u16, size.height as u16, palette);
        let mut frame = 0;
        Some(self.write(Box::new(move |parts| {
            let (bytes, progress) = if frame < animation.frames() {
                canvas.paint(&animation.scene(frame)).ok()?;
                let bytes = gif.as_mut()?.frame(&canvas.pixels().ok()?, animation.delay(frame))?;
                frame += 1;
                (bytes, Progress::Working(Some(100 * frame / animation.frames())))
            } else {
                (gif.take()?.finish()?, Progress::Saved)
            };
            parts.push(&Uint8Array::from(bytes.as_slice()));
            Some(progress)
        })))
    }

    fn hand_over(&self, parts: &Array) -> Progress {
        files::download(&self.name, self.media_type, parts).map_or(Progress::Failed, |()| Progress::Saved)
    }

    fn write(self, mut writer: Writer) -> Saving {
        let saving = Rc::new(Cell::new(Progress::Working(None)));
        let (watched, slices) = (Rc::downgrade(&saving), Array::new());
        jobs::spawn(Box::new(move |has_time| {
            let Some(saving) = watched.upgrade() else { return true };
            let is_working = || matches!(saving.get(), Progress::Working(_));
            let parts = Array::new();
            while is_working() && has_time() {
                saving.set(writer(&parts).unwrap_or(Progress::Failed));
            }
            // A blob a slice keeps the file out of the page's memory, and leaves no long copy for the end.
            match Blob::new_with_str_sequence(&parts) {
                Ok(blob) => _ = slices.push(&blob),
                Err(_) => saving.set(Progress::Failed),
            }
            if saving.get() == Progress::Saved {
                saving.set(self.hand_over(&slices));
            }
            self.on_progress.emit(());
            !is_working()
        }));
        saving
    }
}
