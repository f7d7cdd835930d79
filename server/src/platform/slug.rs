//! Text reduced to what survives any way of typing it: unaccented lower-case letters and digits.

const MAX_SLUG_BYTES: usize = 80;

pub fn words(text: &str) -> Vec<String> {
    // Left alone, a symbol would be spelled out: "€" as "eur", and an emoji by its name.
    let letters: String =
        text.chars().filter(|c| !is_accent(*c)).map(|c| if c.is_alphanumeric() { c } else { ' ' }).collect();
    let ascii = deunicode::deunicode(&letters).to_lowercase();
    ascii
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
