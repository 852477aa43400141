//! Markup that Yew skips until what it was made from is replaced.

use std::any::Any;
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties)]
pub(super) struct MemoProps {
    pub source: Rc<dyn Any>,
    pub draw: Box<dyn Fn() -> Html>,
}

impl PartialEq for MemoProps {
    fn eq(&self, other: &MemoProps) -> bool {
        Rc::ptr_eq(&self.source, &other.source)
    }
}

pub(super) struct Memo;

impl Component for Memo {
    type Message = ();
    type Properties = MemoProps;

    fn create(_: &Context<Self>) -> Memo {
        Memo
    }

    fn view(&self, context: &Context<Self>) -> Html {
        (context.props().draw)()
    }
}
