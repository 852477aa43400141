//! Snippets, and the addresses in them.

use crate::model;
use hanoi_tower::export::{figure, hosting, snippet};
use hanoi_tower::model::View;
use hanoi_tower::view::Screen;

#[test]
fn only_a_web_address_beyond_this_machine_is_public() {
    for address in ["https://example.edu", "HTTP://example.edu:8080/a", "https://localhost.example.edu/"] {
        assert!(hosting::is_public(address), "{address}");
    }
    let local = ["http://localhost:8080/", "http://127.0.0.1/", "http://[::1]:80/", "http://a.localhost/"];
    for address in local.into_iter().chain(["file:///hanoi.html", "about:srcdoc", "https://", "notes/"]) {
        assert!(!hosting::is_public(address), "{address}");
    }
}

#[test]
fn a_folder_may_be_given_by_a_file_in_it() {
    for ending in ["", "/", "/hanoi.html#disks=3", "/index.html?a=b/c", "/hanoi.js"] {
        assert_eq!(hosting::folder(&format!("https://example.edu/cs{ending}")), "https://example.edu/cs/");
    }
}

#[test]
fn the_element_has_no_blank_line_and_keeps_labels_as_text() {
    let screen = Screen::new(model(&[
        ("labels", "<b>\",*a*,$x$"),
        ("moves", "AB\n\nAC"),
        ("views", "towers,\n\ngraph"),
    ]));
    let still = figure::scene(&screen, View::Towers).unwrap();
    let html = snippet::element("hanoi.js".into(), &screen.model.settings(), &still);
    assert!(html.starts_with("<script src=\"hanoi.js\"></script>\n<div>\n<hanoi-tower "));
    assert!(html.ends_with("</svg>\n</hanoi-tower>\n</div>"));
    assert!(html.contains(" labels=\"&lt;b&gt;&quot;,&#42;a&#42;,&#36;x&#36;\""));
    for mark in ["\n\n", "<b>", "*", "$"] {
        assert!(!html.contains(mark), "{mark:?}");
    }
}
