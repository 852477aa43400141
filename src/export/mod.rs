//! Scenes and moves as files.

pub mod animation;
pub mod figure;
pub mod filmstrip;
#[cfg(feature = "web")]
pub mod gif;
pub mod hosting;
pub mod moves;
pub mod snippet;
mod stretch;
pub mod svg;
pub mod tikz;

use crate::model::{Choice, View};
use crate::notation::quoted;
use crate::scene::palette::Palette;
use crate::view::Screen;
use moves::{Listing, ListingFormat};

/// An export that is ready, or one that is written a slice at a time.
pub enum Export {
    Text(String),
    Listing(Box<Listing>),
}

/// What the element's `export` gives. The error says what was wrong with the request.
pub fn begin(screen: &Screen, format: &str, view: &str) -> Result<Export, String> {
    if let Some(message) = screen.model.error().filter(|_| !screen.model.is_ready()) {
        return Err(message.into());
    }
    let scene = || {
        let view = View::from_word(view.trim()).ok_or_else(|| figure::refusal(view))?;
        figure::scene(screen, view)
    };
    let listing =
        |format| Listing::new(&screen.model, format).map(|listing| Export::Listing(Box::new(listing)));
    match format.trim().to_ascii_lowercase().as_str() {
        "svg" => Ok(Export::Text(svg::write(&scene()?, Palette::Colour))),
        "tikz" => Ok(Export::Text(tikz::write(&scene()?, Palette::Colour))),
        "csv" => listing(ListingFormat::Csv),
        "text" => listing(ListingFormat::Text),
        _ => Err(format!("format: {} is not valid. It takes svg, tikz, csv or text.", quoted(format))),
    }
}
