//! Text reduced to what survives any way of typing it: unaccented lower-case letters and digits.

use super::text::is_invisible;

const MAX_SLUG_BYTES: usize = 80;

/// In lower-case ASCII, with the punctuation that can link words. Any other symbol becomes a mark that links nothing.
pub fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    for c in text.chars().filter(|c| !is_accent(*c) && !is_invisible(*c)) {
        match c {
            _ if c.is_ascii_graphic() => folded.push(c),
            '\n' => folded.push('|'),
            _ if c.is_whitespace() => folded.extend((!folded.ends_with(' ')).then_some(' ')),
            '\u{2010}'..='\u{2015}' => folded.push('-'),
            '’' => folded.push('\''),
            // Left alone, a symbol would be spelled out: "€" as "eur", and an emoji by its name.
            _ => folded.push_str(deunicode::deunicode_char(c).filter(|_| c.is_alphanumeric()).unwrap_or("|")),
        }
    }
    folded.make_ascii_lowercase();
    folded
}

pub fn words(text: &str) -> Vec<String> {
    let folded = fold(text);
    folded
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

/// As in `cotes-d-armor`. Empty for a text with no letter or digit.
pub fn slug(text: &str) -> String {
    let mut slug = words(text).join("-");
    slug.truncate(MAX_SLUG_BYTES);
    slug.trim_end_matches('-').to_owned()
}

/// An accent that follows its letter, as macOS writes them.
fn is_accent(c: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&c)
}
