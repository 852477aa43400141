//! The wasm inside `hanoi.js`: the element's exports, and none of what only the page uses.

use hanoi_tower as _;

fn main() {}
