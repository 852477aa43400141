//! Markup that seldom changes with the step, kept from frame to frame.

use super::Screen;
use crate::view::markup::{Element, Node};
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq)]
pub enum Kept {
    Heading,
    Ruler,
    Backdrop,
    Network,
    GraphTools,
    TimelineZoom,
    Buttons,
    Extras,
    Tabs,
    Debugger,
    DigitGrid,
    Facts,
    Checking,
}

#[derive(Default)]
pub(super) struct Store {
    slots: [Option<(usize, Rc<Element>)>; Kept::Checking as usize + 1],
    /// Whether the pictures and menus in the document may still be those of the last frame.
    same_controls: bool,
}

impl Screen {
    pub(in crate::view) fn kept(&mut self, slot: Kept, draw: fn(&mut Screen) -> Element) -> Node {
        self.kept_while(slot, 0, draw)
    }

    /// Also draws again when `state` changes.
    pub(in crate::view) fn kept_while(
        &mut self,
        slot: Kept,
        state: usize,
        draw: fn(&mut Screen) -> Element,
    ) -> Node {
        let known = self.kept.slots[slot as usize].take().filter(|(known, _)| *known == state);
        let element = known.map_or_else(|| Rc::new(draw(self)), |(_, element)| element);
        self.kept.slots[slot as usize] = Some((state, element.clone()));
        Node::Kept(element)
    }

    pub(super) fn forget(&mut self, slots: &[Kept]) {
        slots.iter().for_each(|&slot| self.kept.slots[slot as usize] = None);
        self.kept.same_controls &= !slots.contains(&Kept::Heading);
    }

    pub(super) fn forget_drawings(&mut self) {
        (self.kept, self.graph) = Default::default();
    }

    pub(super) fn forget_graph(&mut self) {
        self.graph = None;
        self.forget(&[Kept::Backdrop, Kept::Network]);
    }

    /// Whether pictures or menus may have come, gone or been used since this was last asked.
    pub fn take_changed_controls(&mut self) -> bool {
        !std::mem::replace(&mut self.kept.same_controls, true)
    }
}
