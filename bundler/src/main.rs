//! Trunk's post-build hook. It writes the page's first frame and styles into `index.html`, and packs
//! the wasm into classic scripts.

mod binary;
mod bindings;
mod text;

use base64::prelude::{BASE64_STANDARD, Engine};
use binary::Binary;
use hanoi_tower::model::{Host, Model, Name, Settings};
use hanoi_tower::view::Screen;
use std::error::Error;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::{env, fs};
use text::{squeeze, styles};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// One classic script that defines the element and requests nothing. `static/bundle.d.ts` lists its names.
fn script(source: &Path, app: &Binary, unpacker: &Binary) -> Outcome<String> {
    let (packed, properties) = app.lzma()?;
    let [packed, unpacker_wasm] = [packed, unpacker.gzip()?].map(|bytes| BASE64_STANDARD.encode(bytes));
    let settings: Vec<_> = Name::all().filter(|&name| name != Name::Embed).map(Name::text).collect();
    let script = [
        "/*! hanoi-tower, MIT licence */\n(() => {\n\"use strict\";",
        "if (!globalThis.CSSStyleSheet?.prototype.replaceSync || customElements.get(\"hanoi-tower\")) return;",
        &format!("const APP = {{ packed: {packed:?}, properties: {properties}, length: {} }};", app.wasm.len()),
        &format!("const UNPACKER = {unpacker_wasm:?};"),
        &format!("const SETTINGS = {settings:?};"),
        &format!("const STYLES = {:?};", styles(source, &["element"])?),
        &format!("function newUnpacker() {{\n{}\nreturn wasm_bindgen;\n}}", unpacker.bindings),
        &app.bindings,
        &squeeze(&fs::read_to_string(source.join("static/load.js"))?),
        &squeeze(&fs::read_to_string(source.join("static/element.js"))?),
        "})();\n",
    ]
    .join("\n");
    // Only ASCII reads the same under every charset that a host may serve the script with.
    if script.is_ascii() { Ok(script) } else { Err("the element's script and styles must be ASCII".into()) }
}

fn main() -> Outcome<()> {
    let [staging, source] =
        ["TRUNK_STAGING_DIR", "TRUNK_SOURCE_DIR"].map(|name| env::var(name).map(PathBuf::from));
    let (staging, source) = (staging?, source?);
    let unpacker = Binary::take(&staging, "unpacker")?;
    let [page, element] =
        ["page", "element"].map(|name| script(&source, &Binary::take(&staging, name)?, &unpacker));
    let page = page?;
    fs::write(staging.join("hanoi.js"), element?)?;

    let mut frame = String::new();
    Screen::new(Model::new(Host::Page, &Settings::default())).render().write(&mut frame);
    let html = fs::read_to_string(staging.join("index.html"))?
        .replace("<!--styles-->", &format!("<style>{}</style>", styles(&source, &["page", "dialogs"])?))
        .replace("<!--first frame-->", &frame);

    // The hash keeps a cache from pairing one release's script with another's styles.
    let name = format!("page-{:016x}.js", BuildHasherDefault::<DefaultHasher>::new().hash_one(&page));
    fs::write(staging.join(&name), &page)?;
    let linked = format!("<script defer src=\"{name}\" data-page></script>");
    fs::write(staging.join("index.html"), html.replace("<!--scripts-->", &linked))?;
    let inline = format!("<script id=\"hanoi-script\" data-page>{page}</script>");
    fs::write(staging.join("hanoi.html"), html.replace("<!--scripts-->", &inline))?;
    Ok(())
}
