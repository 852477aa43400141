//! The views that can leave the page as pictures, at sizes that suit a printed figure.

use crate::model::{Choice, View};
use crate::notation::quoted;
use crate::scene::graph::{Graph, absence};
use crate::scene::towers::Towers;
use crate::scene::{Scene, Size, tree};
use crate::view::{Picture, Screen};

const TOWERS: Size = Size::new(600.0, 300.0);
const GRAPH: Size = Size::new(440.0, 400.0);
const TREE: Size = Size::new(600.0, 220.0);

pub(super) fn refusal(view: &str) -> String {
    format!("view: {} has no picture. It takes towers, graph or recursion.", quoted(view))
}

/// The step on show, with nothing in flight. A zoomed graph keeps its view.
pub fn scene(screen: &Screen, view: View) -> Result<Scene, String> {
    let model = &screen.model;
    match view {
        View::Towers => Ok(Towers::still(model.puzzle(), model.naming(), model.position()).scene(TOWERS)),
        View::Graph => match absence(model.puzzle()) {
            Some(reason) => Err(reason),
            None => {
                let size = if screen.camera.is_zoomed() { screen.size(Picture::Graph) } else { GRAPH };
                Ok(Graph::new(model, &screen.camera, size).scene(model))
            }
        },
        View::Recursion => {
            let walker = model
                .playback
                .line
                .walker()
                .ok_or("view: these moves do not come from a recursion, so there is no tree.")?;
            let (stack, cursor) = tree::running(model, walker);
            Ok(tree::scene(model, walker, (&stack, &cursor), TREE))
        }
        View::Bits | View::Counting => Err(refusal(view.word())),
    }
}
