//! A modal dialog, which the browser gives its focus handling and its Escape key.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct DialogProps {
    pub title: &'static str,
    pub on_close: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Dialog(props: &DialogProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        // It fails only if it is already open.
        let _ = node.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal());
    });
    let close = {
        let node = node.clone();
        move |_| node.cast::<HtmlDialogElement>().iter().for_each(HtmlDialogElement::close)
    };
    html! {
        <dialog ref={node} aria-label={props.title} onclose={props.on_close.reform(|_| ())}>
            <div class="dialog-head">
                <h2>{ props.title }</h2>
                <button type="button" class="plain" onclick={close}>{ "Close" }</button>
            </div>
            { props.children.clone() }
        </dialog>
    }
}
