//! Which addresses students can open, and the folder that an address names.

/// False for a file on disk, for this machine's own server, and for what is no web address at all.
pub fn is_public(address: &str) -> bool {
    let address = address.to_ascii_lowercase();
    let Some(rest) = address.strip_prefix("https://").or(address.strip_prefix("http://")) else {
        return false;
    };
    let host = before(rest, b"/:?#");
    let is_loopback =
        host.starts_with("127.") && host.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit());
    let is_own = is_loopback || host.ends_with(".localhost") || rest.starts_with("[::1]");
    !(is_own || matches!(host, "" | "localhost" | "0.0.0.0"))
}

/// The address with no query and no hash.
pub fn bare(address: &str) -> &str {
    before(address, b"?#")
}

/// The folder, with its final slash, from its own address or that of a page or script in it.
pub fn folder(address: &str) -> String {
    let mut folder = String::from(bare(address));
    if folder.ends_with(".html") || folder.ends_with("/hanoi.js") {
        while folder.pop().is_some_and(|last| last != '/') {}
    }
    if !folder.ends_with("/") {
        folder.push('/');
    }
    folder
}

fn before<'a>(text: &'a str, ends: &[u8]) -> &'a str {
    text.bytes().position(|byte| ends.contains(&byte)).and_then(|end| text.get(..end)).unwrap_or(text)
}
