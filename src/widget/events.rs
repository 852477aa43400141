//! The browser's events as inputs.

use super::{Session, uploads};
use crate::browser::{set_value, value_of};
use crate::scene::{Point, point};
use crate::view::markup::On;
use crate::view::{Area, Field, Input, Key, Phase, Picture};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement};
use web_sys::{InputEvent, KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};
use yew::virtual_dom::ListenerKind::{self, *};

const PIXELS_A_LINE: f64 = 32.0;

/// The events that an element listens for; `None` is the widget's root.
pub(super) fn kinds(on: Option<&On>) -> &'static [ListenerKind] {
    match on {
        None => &[onkeydown, onpointerover, onpointerleave, ondragover, ondrop],
        Some(On::Click(_)) => &[onclick],
        Some(On::Edit(_)) => &[oninput, onchange, onfocusin, onfocusout, onpaste],
        Some(On::Point(_)) => {
            &[onpointerdown, onpointermove, onpointerup, onpointercancel, onpointerleave, onwheel]
        }
        Some(On::ChooseFiles) => &[onchange],
    }
}

/// True when the widget acted on the event.
pub(super) fn dispatch(session: &Rc<Session>, on: Option<&On>, event: &Event) -> bool {
    let Some(target) = event.target().map(JsCast::unchecked_into::<Element>) else { return false };
    let kind = event.type_();
    match (on, kind.as_str()) {
        (None, "keydown") => key_down(session, event.unchecked_ref(), &target),
        (None, "pointerover" | "pointerleave") => {
            let disk = disk_of(&target);
            // A finger cannot hover, and in play the disks are for moving.
            let hovers =
                kind == "pointerover" && event.unchecked_ref::<PointerEvent>().pointer_type() != "touch";
            session.send(Input::Light(
                disk.filter(|_| hovers && closest(&target, "[data-grab]").is_none()).unwrap_or(0),
            ))
        }
        (None, _) => uploads::drag(session, event.unchecked_ref(), kind == "drop"),
        (Some(On::Click(_)), _) if closest(&target, "[aria-disabled=true]").is_some() => false,
        (Some(On::Click(input)), _) => session.send(input.clone()),
        (Some(On::Edit(field)), kind) => edit(session, *field, kind, event, &target),
        (Some(On::Point(picture)), kind) => pointer(session, *picture, kind, event.unchecked_ref(), &target),
        (Some(On::ChooseFiles), _) => {
            uploads::submit(session, target.unchecked_ref::<HtmlInputElement>().files());
            // So that choosing the same file again, once it is corrected, is a change.
            set_value(&target, "");
            true
        }
    }
}

fn closest(element: &Element, selector: &str) -> Option<Element> {
    element.closest(selector).ok().flatten()
}

fn disk_of(element: &Element) -> Option<u16> {
    closest(element, "[data-size]")?.get_attribute("data-size")?.parse().ok()
}

pub(super) fn picture_of(element: &Element) -> Option<Picture> {
    let name = element.get_attribute("data-picture")?;
    Picture::ALL.into_iter().find(|picture| picture.name() == name)
}

/// Keys that the widget or its controls use are stopped, or slides and books would turn their pages.
pub fn key_down(session: &Rc<Session>, event: &KeyboardEvent, target: &Element) -> bool {
    if event.ctrl_key() || event.alt_key() || event.meta_key() || closest(target, "dialog, .menu").is_some() {
        return false;
    }
    let is = |selector| target.matches(selector) == Ok(true);
    let area = match picture_of(target) {
        Some(picture) => Area::Picture(picture),
        None if is("input, select, textarea") => Area::Field,
        None if is("button, summary") => Area::Button,
        None => Area::Other,
    };
    let name = event.key();
    let scrolls = is("[role=group]")
        && name.starts_with("Arrow")
        && (target.scroll_width() > target.client_width() || target.scroll_height() > target.client_height());
    let native = match area {
        Area::Field => !name.starts_with("Page") && name != "Escape" && name != "Tab",
        Area::Button => name == " " || name == "Enter",
        _ => scrolls,
    };
    let handled = !native && session.send(Input::Key(Key { name, shift: event.shift_key(), area }));
    if handled {
        event.prevent_default();
    }
    if handled || native {
        event.stop_propagation();
    }
    handled
}

fn edit(session: &Rc<Session>, field: Field, kind: &str, event: &Event, target: &Element) -> bool {
    match kind {
        "focusin" => session.send(Input::Focus(field)),
        "focusout" => session.send(Input::Blur),
        "change" => session.send(Input::Commit(field, value_of(target))),
        "paste" if field == Field::Homework => uploads::paste(session, event),
        // A menu's choice comes as a change too; drawing in between would put the old one back.
        "input" if target.matches("select") == Ok(false) => {
            session.send(Input::Draft(field, value_of(target)));
            let pasted =
                event.dyn_ref::<InputEvent>().is_some_and(|event| event.input_type() == "insertFromPaste");
            field == Field::Homework && pasted && session.send(Input::CheckText)
        }
        _ => false,
    }
}

fn pointer(
    session: &Rc<Session>,
    picture: Picture,
    kind: &str,
    event: &MouseEvent,
    target: &Element,
) -> bool {
    let Some(surface) = closest(target, "[data-picture]").filter(|_| closest(target, ".link").is_none())
    else {
        return false;
    };
    let at = locate(session, picture, event, &surface);
    if kind == "wheel" {
        let wheel: &WheelEvent = event.unchecked_ref();
        let turn = wheel.delta_y()
            * if wheel.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { PIXELS_A_LINE };
        let handled = session.send(Input::Wheel { picture, at, turn: turn as f32, forced: event.ctrl_key() });
        if handled {
            event.prevent_default();
        }
        return handled;
    }
    let phase = match kind {
        "pointerdown" if event.button() != 0 => return false,
        "pointerdown" => Phase::Down,
        "pointermove" => Phase::Move,
        "pointerup" => Phase::Up,
        _ => Phase::Gone,
    };
    let id = event.unchecked_ref::<PointerEvent>().pointer_id();
    if phase == Phase::Down {
        // This fails only for a pointer that has already gone.
        let _ = surface.set_pointer_capture(id);
    }
    session.send(Input::Pointer { picture, phase, id, at })
}

/// In the picture's own pixels, whatever transform the host has put on it.
fn locate(session: &Session, picture: Picture, event: &MouseEvent, surface: &Element) -> Point {
    let (frame, size) = (surface.get_bounding_client_rect(), session.screen().size(picture));
    let share = |at: i32, edge: f64, length: f64| ((f64::from(at) - edge) / length.max(1.0)) as f32;
    point(
        share(event.client_x(), frame.left(), frame.width()) * size.width,
        share(event.client_y(), frame.top(), frame.height()) * size.height,
    )
}
