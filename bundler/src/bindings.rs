//! wasm-bindgen's script, without the ways of loading that a packed script has no use for.

use crate::Outcome;
use crate::text::squeeze;

/// Takes the place of a loader that can also fetch, and that looks up its own URL, which throws in a
/// `srcdoc` frame.
const LOADER: &str = "return Object.assign(async (bytes) => {
const { instance, module } = await WebAssembly.instantiate(bytes, __wbg_get_imports());
__wbg_finalize_init(instance, module);
}, exports);
})({});";

pub fn from_bytes_only(generated: &str) -> Outcome<String> {
    let code = squeeze(generated);
    let parts = code.split_once("let script_src;").and_then(|(opening, rest)| {
        let (body, _) = rest.split_once("\n}\n")?.1.split_once("async function __wbg_load(")?;
        Some([opening, body, LOADER])
    });
    Ok(parts.ok_or("this version of wasm-bindgen lays out its script in an unknown way")?.concat())
}
