//! Text as it is shown, and as it is compared.

use deunicode::deunicode_char;
use unicode_normalization::UnicodeNormalization;

pub fn one_line(text: &str, max_chars: usize) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    let line: String =
        words.flat_map(|word| [' '].into_iter().chain(word.nfc())).skip(1).take(max_chars).collect();
    line.trim_end().to_owned()
}

/// In lower-case ASCII. Signs become spaces, so that `N°` is not spelled out.
pub fn folded(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            _ if c.is_ascii() => folded.push(c),
            '\u{300}'..='\u{36f}' => {}
            _ if c.is_alphanumeric() => folded.push_str(deunicode_char(c).unwrap_or(" ")),
            _ => folded.push(' '),
        }
    }
    folded.make_ascii_lowercase();
    folded
}

pub fn words(folded: &str) -> impl Iterator<Item = &str> {
    folded.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty())
}

/// Its letters and figures alone, folded.
pub fn key(text: &str) -> String {
    words(&folded(text)).collect()
}

/// Whether `word` is in a list written with spaces.
pub fn is_among(word: &str, list: &str) -> bool {
    list.split_ascii_whitespace().any(|listed| listed == word)
}

/// Cuts where letters meet figures too.
pub fn tokens(folded: &str) -> impl Iterator<Item = &str> {
    words(folded).flat_map(|mut word| {
        std::iter::from_fn(move || {
            let is_number = word.chars().next()?.is_ascii_digit();
            let end = word.find(|c: char| c.is_ascii_digit() != is_number).unwrap_or(word.len());
            let (token, rest) = word.split_at(end);
            word = rest;
            Some(token)
        })
    })
}
