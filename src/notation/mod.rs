//! Text in and out: numbers, steps, move lists, names, and what students' programs print.

pub mod moves;
pub mod naming;
pub mod number;
pub mod step;

/// A user's text in quotes, cut short enough for a message.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(32) {
        Some((cut, _)) => format!("“{}…”", &text[..cut]),
        None => format!("“{text}”"),
    }
}

/// As `join`, whose fast paths would add a kilobyte to the download.
pub fn joined(items: &[String], between: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.iter().enumerate() {
        text += if index == 0 { "" } else { between };
        text += item;
    }
    text
}
