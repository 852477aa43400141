//! Trunk's post-build hook. It writes the page's first frame and styles into `index.html`, and packs
//! the wasm into `hanoi.js` and `hanoi.html`.

use base64::Engine;
use hanoi_tower::model::{Host, Model, Name, Settings};
use hanoi_tower::view::Screen;
use std::error::Error;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

const WIDGET_STYLES: [&str; 5] = ["theme", "layout", "controls", "pictures", "lessons"];

type Outcome<T> = Result<T, Box<dyn Error>>;

/// A binary as Trunk leaves it.
struct Build {
    bindings: String,
    wasm: Vec<u8>,
}

impl Build {
    fn take(staging: &Path, name: &str) -> Outcome<Build> {
        let [bindings, wasm] =
            [format!("{name}.js"), format!("{name}_bg.wasm")].map(|file| staging.join(file));
        // The bindings look up their own URL, which throws in a `srcdoc` frame. They are handed the wasm anyway.
        let code = fs::read_to_string(&bindings)?
            .replace("new URL(document.currentScript.src, location.href)", "\"\"");
        let build = Build { bindings: squeeze(&code), wasm: fs::read(&wasm)? };
        fs::remove_file(bindings)?;
        fs::remove_file(wasm)?;
        Ok(build)
    }

    /// One classic script that defines the element and requests nothing.
    fn script(&self, source: &Path) -> Outcome<String> {
        let mut packed = Vec::new();
        let options = zopfli::Options { iteration_count: 5.try_into()?, ..Default::default() };
        zopfli::compress(options, zopfli::Format::Gzip, self.wasm.as_slice(), &mut packed)?;
        let wasm = base64::engine::general_purpose::STANDARD.encode(packed);
        let settings: Vec<_> = Name::all().filter(|&name| name != Name::Embed).map(Name::text).collect();
        let (styles, element) =
            (styles(source, &["element"])?, squeeze(&fs::read_to_string(source.join("static/element.js"))?));
        let script = format!(
            "/*! hanoi-tower, MIT licence */\n(() => {{\n\"use strict\";\n\
             if (!globalThis.CSSStyleSheet?.prototype.replaceSync || customElements.get(\"hanoi-tower\")) return;\n\
             const WASM = \"{wasm}\";\nconst SETTINGS = {settings:?};\nconst STYLES = {styles:?};\n{}\n{element}\n}})();\n",
            self.bindings,
        );
        // Only ASCII reads the same under every charset that a host may serve the script with.
        if script.is_ascii() {
            Ok(script)
        } else {
            Err("the element's script and styles must be ASCII".into())
        }
    }
}

/// Drops indentation and the comments that have lines to themselves. Gzip leaves little more to gain.
fn squeeze(code: &str) -> String {
    let mut in_comment = false;
    let is_code = |line: &&str| {
        let is_comment = in_comment || line.starts_with("/*") || line.starts_with("//");
        in_comment = (in_comment || line.starts_with("/*")) && !line.ends_with("*/");
        !is_comment && !line.is_empty()
    };
    code.lines().map(str::trim).filter(is_code).collect::<Vec<_>>().join("\n")
}

fn styles(source: &Path, host: &[&str]) -> Outcome<String> {
    let mut css = String::new();
    for name in WIDGET_STYLES.iter().chain(host) {
        css += &squeeze(&fs::read_to_string(source.join(format!("styles/{name}.css")))?);
    }
    Ok(css
        .replace(",\n", ",")
        .replace('\n', " ")
        .replace("; ", ";")
        .replace(" { ", "{")
        .replace("} ", "}")
        .replace(": ", ":"))
}

fn main() -> Outcome<()> {
    let [staging, source] =
        ["TRUNK_STAGING_DIR", "TRUNK_SOURCE_DIR"].map(|name| env::var(name).map(PathBuf::from));
    let (staging, source) = (staging?, source?);
    let (page, element) = (Build::take(&staging, "page")?, Build::take(&staging, "element")?);

    let mut frame = String::new();
    Screen::new(Model::new(Host::Page, &Settings::default())).render().write(&mut frame);
    let html = fs::read_to_string(staging.join("index.html"))?
        .replace("<!--styles-->", &format!("<style>{}</style>", styles(&source, &["page", "dialogs"])?))
        .replace("<!--first frame-->", &frame);

    // The hash keeps a cache from pairing one release's bindings with another's wasm.
    let mut hasher = DefaultHasher::new();
    (&page.bindings, &page.wasm).hash(&mut hasher);
    let name = format!("page-{:016x}", hasher.finish());
    fs::write(staging.join(format!("{name}.wasm")), &page.wasm)?;
    fs::write(
        staging.join(format!("{name}.js")),
        format!("{}\nwasm_bindgen({{ module_or_path: \"{name}.wasm\" }});\n", page.bindings),
    )?;
    let loader = format!(
        "<link rel=\"preload\" href=\"{name}.wasm\" as=\"fetch\" crossorigin><script defer src=\"{name}.js\"></script>"
    );
    fs::write(staging.join("index.html"), html.replace("<!--scripts-->", &loader))?;

    fs::write(staging.join("hanoi.js"), element.script(&source)?)?;
    let inline = format!("<script id=\"hanoi-script\" data-page>{}</script>", page.script(&source)?);
    fs::write(staging.join("hanoi.html"), html.replace("<!--scripts-->", &inline))?;
    Ok(())
}
