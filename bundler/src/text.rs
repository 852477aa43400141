//! Scripts and styles without their layout.

use crate::Outcome;
use std::fs;
use std::path::Path;

const WIDGET_STYLES: [&str; 5] = ["theme", "layout", "controls", "pictures", "lessons"];

/// Drops indentation and the comments that have lines to themselves. Gzip leaves little more to gain.
pub fn squeeze(code: &str) -> String {
    let mut in_comment = false;
    let is_code = |line: &&str| {
        let is_comment = in_comment || line.starts_with("/*") || line.starts_with("//");
        in_comment = (in_comment || line.starts_with("/*")) && !line.ends_with("*/");
        !is_comment && !line.is_empty()
    };
    code.lines().map(str::trim).filter(is_code).collect::<Vec<_>>().join("\n")
}

/// The widget's stylesheets and then the `host`'s, as one.
pub fn styles(source: &Path, host: &[&str]) -> Outcome<String> {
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
        .replace(": ", ":")
        .replace(";}", "}")
        .replace(", ", ",")
        .replace(" > ", ">"))
}
