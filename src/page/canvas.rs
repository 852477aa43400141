//! Scenes as pixels, painted on a 2D canvas.

use crate::browser::{document, jobs};
use crate::scene::palette::Palette;
use crate::scene::{Anchor, Form, Ink, Point, Scene, Segment, Shape, Size};
use crate::view::svg::number;
use js_sys::{Array, Object, Reflect};
use std::cell::Cell;
use std::f64::consts::TAU;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// A few milliseconds of painting.
const SHAPES_AT_ONCE: usize = 256;

/// Dropping it stops the painting.
pub type Painting = Rc<Canvas>;

pub struct Canvas {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    palette: Palette,
    has_failed: Cell<bool>,
}

impl Canvas {
    /// `scale` is the number of pixels to one of the scene's.
    pub fn new(size: Size, scale: f32, palette: Palette) -> Result<Canvas, JsValue> {
        Canvas::on(document().create_element("canvas")?.unchecked_into(), size, scale, palette)
    }

    /// Takes over an element that is there already.
    pub fn on(
        element: HtmlCanvasElement,
        size: Size,
        scale: f32,
        palette: Palette,
    ) -> Result<Canvas, JsValue> {
        element.set_width((size.width * scale) as u32);
        element.set_height((size.height * scale) as u32);
        // Every picture is read back, which is slow from a graphics card.
        let options = Object::new();
        Reflect::set(&options, &"willReadFrequently".into(), &JsValue::TRUE)?;
        let context = element.get_context_with_context_options("2d", &options)?.ok_or(JsValue::NULL)?;
        let context: CanvasRenderingContext2d = context.unchecked_into();
        context.scale(scale.into(), scale.into())?;
        context.set_line_cap("round");
        context.set_line_join("round");
        Ok(Canvas { element, context, palette, has_failed: Cell::new(false) })
    }

    pub fn paint(&self, scene: &Scene) -> Result<(), JsValue> {
        self.paint_from(scene, 0, usize::MAX)
    }

    fn paint_from(&self, scene: &Scene, first: usize, count: usize) -> Result<(), JsValue> {
        if first == 0 {
            self.shape(&Shape::rect(Point::default(), scene.size, 0.0, Ink::Paper))?;
        }
        scene.shapes.iter().skip(first).take(count).try_for_each(|shape| self.shape(shape))
    }

    /// Paints a small scene at once and a large one as a job.
    pub fn paint_gradually(self, scene: Scene) -> Painting {
        let painting = Rc::new(self);
        let (watched, mut painted) = (Rc::downgrade(&painting), 0);
        let mut job: jobs::Job = Box::new(move |has_time| {
            let Some(canvas) = watched.upgrade() else { return true };
            loop {
                // Reading a pixel makes the browser paint now, and not everything at the end.
                let read = |()| canvas.context.get_image_data(0.0, 0.0, 1.0, 1.0);
                canvas
                    .has_failed
                    .set(canvas.paint_from(&scene, painted, SHAPES_AT_ONCE).and_then(read).is_err());
                painted += SHAPES_AT_ONCE;
                let is_over = canvas.has_failed.get() || painted >= scene.shapes.len();
                if is_over || !has_time() {
                    return is_over;
                }
            }
        });
        if !job(&|| false) {
            jobs::spawn(job);
        }
        painting
    }

    /// Hands `then` a PNG file, or null. The browser encodes it in its idle time.
    pub fn encode(&self, then: Rc<dyn Fn(JsValue)>) {
        let done = then.clone();
        let done = Closure::once_into_js(move |blob: JsValue| done(blob));
        if self.has_failed.get() || self.element.to_blob(done.unchecked_ref()).is_err() {
            then(JsValue::NULL);
        }
    }

    /// Red, green, blue and alpha, row by row.
    pub fn pixels(&self) -> Result<Vec<u8>, JsValue> {
        let (width, height) = (self.element.width().into(), self.element.height().into());
        Ok(self.context.get_image_data(0.0, 0.0, width, height)?.data().0)
    }

    fn colour(&self, ink: Ink, stroke: bool) -> String {
        self.palette.rgb(ink, stroke).map_or("transparent".into(), |rgb| format!("#{rgb:06x}"))
    }

    fn shape(&self, shape: &Shape) -> Result<(), JsValue> {
        let context = &self.context;
        context.set_global_alpha(shape.opacity.into());
        context.set_fill_style_str(&self.colour(shape.fill, false));
        context.set_stroke_style_str(&self.colour(shape.stroke, true));
        context.set_line_width(shape.width.into());
        context.set_line_dash(
            &if shape.dashed { Array::of2(&2.into(), &6.into()) } else { Array::new() }.into(),
        )?;
        context.begin_path();
        match &shape.form {
            Form::Rect { corner, size, radius } => {
                let (x, y, width, height) =
                    (corner.x.into(), corner.y.into(), size.width.into(), size.height.into());
                context.round_rect_with_f64(x, y, width, height, radius.max(0.0).into())?;
            }
            Form::Circle { centre, radius } => self.circle(*centre, *radius)?,
            Form::Dots { centres, radius } => {
                // As in SVG, where dots are strokes.
                context.set_fill_style_str(&self.colour(shape.fill, true));
                centres.iter().try_for_each(|&centre| self.circle(centre, *radius))?;
            }
            Form::Path(path) => path.0.iter().for_each(|&segment| self.segment(segment)),
            Form::Text { at, text, size, anchor, bold } => {
                let weight = if *bold { "700" } else { "400" };
                context.set_font(&format!(
                    "{weight} {}px system-ui, Helvetica, Arial, sans-serif",
                    number(*size)
                ));
                context.set_text_align(match anchor {
                    Anchor::Start => "left",
                    Anchor::Middle => "center",
                    Anchor::End => "right",
                });
                context.stroke_text(text, at.x.into(), at.y.into())?;
                return context.fill_text(text, at.x.into(), at.y.into());
            }
        }
        if shape.fill != Ink::None {
            context.fill();
        }
        if shape.stroke != Ink::None {
            context.stroke();
        }
        Ok(())
    }

    fn circle(&self, centre: Point, radius: f32) -> Result<(), JsValue> {
        self.context.move_to((centre.x + radius).into(), centre.y.into());
        self.context.arc(centre.x.into(), centre.y.into(), radius.into(), 0.0, TAU)
    }

    fn segment(&self, segment: Segment) {
        match segment {
            Segment::Move(to) => self.context.move_to(to.x.into(), to.y.into()),
            Segment::Line(to) => self.context.line_to(to.x.into(), to.y.into()),
            Segment::Curve(first, second, to) => self.context.bezier_curve_to(
                first.x.into(),
                first.y.into(),
                second.x.into(),
                second.y.into(),
                to.x.into(),
                to.y.into(),
            ),
            Segment::Close => self.context.close_path(),
        }
    }
}
