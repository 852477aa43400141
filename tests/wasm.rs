//! In a real browser: the engine on 32-bit words, and the widget in the DOM.
#![cfg(all(target_arch = "wasm32", feature = "web"))]

#[path = "engine/classic.rs"]
mod classic;
#[path = "engine/reference.rs"]
#[expect(dead_code, reason = "the other engine tests, which use the rest, run natively")]
mod reference;

use gloo_timers::future::TimeoutFuture;
use hanoi_tower::browser::{document, select_all, value_of};
use hanoi_tower::model::{Action, Host, Model, Settings};
use hanoi_tower::widget::{Session, Widget, WidgetProps};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{Element, HtmlElement};
use yew::{AppHandle, Html, Renderer};

wasm_bindgen_test_configure!(run_in_browser);

async fn mount(settings: &[(&str, &str)]) -> (Element, Rc<Session>, AppHandle<Widget>) {
    let root = document().create_element("div").unwrap();
    document().body().unwrap().append_child(&root).unwrap();
    let session = Session::new(
        Model::new(Host::Element, &Settings::from_pairs(settings.iter().copied())),
        Box::new(|_| ()),
    );
    let app = Renderer::with_root_and_props(
        root.clone(),
        WidgetProps { session: session.clone(), menu: Html::default() },
    )
    .render();
    session.follow_up();
    TimeoutFuture::new(0).await;
    (root, session, app)
}

async fn until(condition: impl Fn() -> bool) {
    while !condition() {
        TimeoutFuture::new(10).await;
    }
}

fn step(root: &Element) -> Option<String> {
    select_all(root, "[part=step]").first().map(|field| value_of(field))
}

#[wasm_bindgen_test]
async fn a_click_reaches_the_model_and_the_picture() {
    let (root, session, _app) = mount(&[("disks", "64"), ("step", "2^63-1")]).await;
    select_all(&root, "[aria-label='Next step']")[0].unchecked_ref::<HtmlElement>().click();
    until(|| step(&root).as_deref() == Some("9,223,372,036,854,775,808")).await;
    assert_eq!(*session.screen().model.playback.step(), (1u64 << 63).into());
    assert_eq!(select_all(&root, "[part=disk]").len(), 64);
}

#[wasm_bindgen_test]
async fn frames_play_a_solution_to_its_end() {
    let (root, session, _app) = mount(&[("speed", "100")]).await;
    session.act(Action::Play);
    until(|| !session.screen().model.playback.is_playing()).await;
    TimeoutFuture::new(0).await;
    assert_eq!(step(&root).as_deref(), Some("15"));
}

#[wasm_bindgen_test]
async fn a_search_runs_as_a_job() {
    let (root, _session, _app) =
        mount(&[("disks", "10"), ("pegs", "4"), ("rules", "adjacent"), ("step", "end")]).await;
    until(|| step(&root).is_some()).await;
    assert_eq!(step(&root).as_deref(), Some("342"));
}

#[wasm_bindgen_test]
async fn a_widget_destroyed_in_mid_flight_frees_its_session() {
    let (root, session, app) = mount(&[("autoplay", "")]).await;
    let weak = Rc::downgrade(&session);
    drop(session);
    app.destroy();
    until(|| !root.has_child_nodes()).await;
    assert!(weak.upgrade().is_none());
}
