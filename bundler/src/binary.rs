//! A wasm binary with its bindings, as Trunk leaves them, and the ways to make them small.

use crate::Outcome;
use crate::bindings::from_bytes_only;
use lzma_rust2::{LzmaOptions, LzmaWriter};
use std::fs;
use std::io::Write;
use std::path::Path;
use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{ImportSection, Module, RawSection};
use wasmparser::{Parser, Payload};

pub struct Binary {
    pub bindings: String,
    pub wasm: Vec<u8>,
}

impl Binary {
    /// Moves it out of the staging folder.
    pub fn take(staging: &Path, name: &str) -> Outcome<Binary> {
        let [bindings, wasm] =
            [format!("{name}.js"), format!("{name}_bg.wasm")].map(|file| staging.join(file));
        let binary =
            Binary { bindings: from_bytes_only(&fs::read_to_string(&bindings)?)?, wasm: fs::read(&wasm)? };
        fs::remove_file(bindings)?;
        fs::remove_file(wasm)?;
        binary.with_short_imports()
    }

    /// Numbers the imports. Their names end in hashes, which do not compress, and stand in both files.
    fn with_short_imports(self) -> Outcome<Binary> {
        let (mut bindings, mut module) = (self.bindings, Module::new());
        for payload in Parser::new(0).parse_all(&self.wasm) {
            let payload = payload?;
            if let Payload::ImportSection(imports) = payload {
                let mut section = ImportSection::new();
                for (index, import) in imports.into_imports().enumerate() {
                    let (import, short) = (import?, format!("_{index}"));
                    let key = format!("\n{}:", import.name);
                    if !bindings.contains(&key) {
                        return Err(format!("the bindings do not define {}", import.name).into());
                    }
                    bindings = bindings.replace(&key, &format!("\n{short}:"));
                    section.import(import.module, &short, RoundtripReencoder.entity_type(import.ty)?);
                }
                module.section(&section);
            } else if let Some((id, range)) = payload.as_section() {
                module
                    .section(&RawSection { id, data: &self.wasm[range.start as usize..range.end as usize] });
            }
        }
        Ok(Binary { bindings, wasm: module.finish() })
    }

    /// For the browser's own `DecompressionStream`.
    pub fn gzip(&self) -> Outcome<Vec<u8>> {
        let mut packed = Vec::new();
        zopfli::compress(Default::default(), zopfli::Format::Gzip, self.wasm.as_slice(), &mut packed)?;
        Ok(packed)
    }

    /// For the unpacker: a raw stream and its properties byte.
    pub fn lzma(&self) -> Outcome<(Vec<u8>, u8)> {
        // Instructions have no alignment, and the byte before says much about the next.
        let options = LzmaOptions {
            lc: 4,
            pb: 0,
            dict_size: 1 << 20,
            depth_limit: 1000,
            ..LzmaOptions::with_preset(9)
        };
        let mut writer = LzmaWriter::new_no_header(Vec::new(), &options, false)?;
        writer.write_all(&self.wasm)?;
        let properties = writer.props();
        Ok((writer.finish()?, properties))
    }
}
