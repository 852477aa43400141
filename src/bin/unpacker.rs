//! The small wasm that unpacks the large one. LZMA beats gzip here by several times this decoder's size.

#![no_main]

use lzma_rust2::{LzmaReader, Read};
use wasm_bindgen::prelude::*;

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Reads a raw LZMA stream, given its properties byte and its unpacked length. A damaged one gives nothing.
#[wasm_bindgen]
pub fn unpack(packed: &[u8], properties: u8, length: u32) -> Vec<u8> {
    let mut bytes = vec![0; length as usize];
    let reader = LzmaReader::new_with_props(packed, length.into(), properties, length, None);
    reader.and_then(|mut reader| reader.read_exact(&mut bytes)).map_or(Vec::new(), |()| bytes)
}
