//! The wasm inside `hanoi.js`: the element's exports, and none of what only the page uses.

// Nothing runs at the start, and a `main` would bring the standard library's runtime with it.
#![cfg_attr(target_family = "wasm", no_main)]

use hanoi_tower as _;

#[cfg(not(target_family = "wasm"))]
fn main() {}
