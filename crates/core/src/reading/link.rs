//! Positions in web addresses.

/// `text` with its percent escapes decoded, if it is a link, with or without its scheme.
pub(crate) fn decoded(text: &str) -> Option<String> {
    let text = text.trim().trim_start_matches('<').trim_end_matches('>');
    let (host, _) = text.split_once(['/', '?'])?;
    let is_name = |label: &str| label.len() > 1 && label.chars().all(char::is_alphabetic);
    let is_host = host.rsplit_once('.').is_some_and(|(_, last)| is_name(last))
        && host.starts_with(char::is_alphanumeric)
        && text.contains(['?', '#']);
    let has_scheme = ["http:", "https:"].iter().any(|scheme| scheme.eq_ignore_ascii_case(host));
    if !(has_scheme || is_host) || text.contains(char::is_whitespace) {
        return None;
    }
    let mut pieces = text.split('%');
    let mut bytes = pieces.next()?.as_bytes().to_vec();
    for piece in pieces {
        match piece.get(..2).and_then(|hex| u8::from_str_radix(hex, 16).ok()) {
            Some(byte) => bytes.extend([byte].into_iter().chain(piece[2..].bytes())),
            None => bytes.extend([b'%'].into_iter().chain(piece.bytes())),
        }
    }
    Some(String::from_utf8_lossy(&bytes).into())
}

/// The value that `link` gives to the first parameter with one of these `names`.
pub(crate) fn parameter<'a>(link: &'a str, names: &[&str]) -> Option<&'a str> {
    let mut pairs = link.split(['?', '&', '#']).skip(1).filter_map(|pair| pair.split_once('='));
    pairs.find(|(name, _)| names.contains(name)).map(|(_, value)| value)
}
