//! Cuts a text into words that stay the same however it was typed: `KX-080`, `KX 080` and `kx080` all give `kx`, `080`.

mod names;
mod phrase_book;
mod stems;

pub use self::names::{Names, listed};
pub use self::phrase_book::{Found, PhraseBook};
pub use self::stems::{french_stem, singular};
use super::language::Language;

const MAX_WORD_BYTES: usize = 40;
/// Longer runs of letters are words in their own right.
const MAX_CODE_LETTERS: usize = 3;

/// What stands between a word and the one before it.
#[derive(Clone, Copy, PartialEq)]
pub enum Gap {
    /// Nothing, or one mark such as a hyphen.
    Tight,
    Space,
    /// Punctuation, or the start of the text.
    Break,
}

/// Unaccented lower-case letters, or a number: `308`, `6x4`, and `1v6` for 1.6 or 1,6.
#[derive(Clone)]
pub struct Word {
    pub text: String,
    pub gap: Gap,
}

impl Word {
    pub fn is_number(&self) -> bool {
        self.text.starts_with(|c: char| c.is_ascii_digit())
    }

    /// Whether it can be a part of a code such as a plate or a model's number.
    pub fn is_short(&self) -> bool {
        self.is_number() || self.text.len() <= MAX_CODE_LETTERS
    }
}

impl AsRef<str> for Word {
    fn as_ref(&self) -> &str {
        &self.text
    }
}

pub fn split(text: &str) -> Vec<Word> {
    let (folded, mut words) = (super::slug::fold(&text.replace('×', "x")), Vec::<Word>::new());
    let mut rest = folded.as_str();
    while let Some(start) = rest.find(|c: char| c.is_ascii_alphanumeric()) {
        let (between, from_word) = rest.split_at(start);
        let is_number = from_word.starts_with(|c: char| c.is_ascii_digit());
        let is_beyond = |c: char| !c.is_ascii_alphanumeric() || c.is_ascii_digit() != is_number;
        let (text, after) = from_word.split_at(from_word.find(is_beyond).unwrap_or(from_word.len()));
        rest = after;

        let gap = match between {
            _ if words.is_empty() => Gap::Break,
            "" | "-" | "." | "/" | "_" | "'" => Gap::Tight,
            " " | ". " | " - " => Gap::Space,
            _ => Gap::Break,
        };
        let is_whole = |word: &Word| word.text.bytes().all(|byte| byte.is_ascii_digit());
        match &mut words[..] {
            [.., whole] if is_number && is_whole(whole) && matches!(between, "." | ",") && text.len() < 3 => {
                whole.text = format!("{}v{text}", whole.text);
            }
            [.., left, by]
                if is_number && by.text == "x" && is_whole(left) && ![by.gap, gap].contains(&Gap::Break) =>
            {
                left.text = format!("{}x{text}", left.text);
                words.pop();
            }
            _ => words.push(Word { text: text.to_owned(), gap }),
        }
    }
    words.iter_mut().for_each(|word| word.text.truncate(MAX_WORD_BYTES));
    words
}

pub fn joined(words: &[impl AsRef<str>]) -> String {
    words.iter().map(AsRef::as_ref).collect()
}

/// Whether it only links other words, as "de" does.
pub fn is_little(word: &str, language: Language) -> bool {
    let little: &[&str] = match language {
        Language::Fr => &[
            "a", "au", "aux", "avec", "d", "dans", "de", "des", "du", "en", "et", "l", "la", "le", "les",
            "pour", "sur", "un", "une",
        ],
        Language::En => &["an", "and", "for", "in", "of", "the", "with"],
        Language::De => &["das", "der", "die", "ein", "eine", "fur", "im", "in", "mit", "und", "von", "zum"],
        Language::Pl => &["dla", "do", "i", "na", "w", "z", "ze"],
        Language::Es => &["con", "del", "el", "las", "los", "para", "por", "una", "y"],
        Language::Pt => &["com", "da", "das", "do", "dos", "e", "em", "na", "no", "o", "para", "um", "uma"],
        Language::It => &["con", "da", "del", "della", "di", "e", "il", "in", "per", "una"],
    };
    little.contains(&word)
}

/// The word that `St` or `Ste` stands for in a place's name.
pub fn in_full(word: &str) -> &str {
    match word {
        "st" => "saint",
        "ste" => "sainte",
        word => word,
    }
}

#[cfg(test)]
#[test]
fn every_way_of_typing_gives_the_same_words() {
    for (expected, texts) in [
        ("kx 080", &["KX-080", "kx080", "KX 080", "Kx‑080"][..]),
        ("6x4", &["6x4", "6×4", "6 X 4", "6 × 4"]),
        ("1v6 hdi", &["1.6 HDi", "1,6HDI"]),
        ("oeuvre d art 90 m 2", &["Œuvre d’art, 90 m²", "oeuvre d'art 90m2"]),
        ("dzialka", &["Działka"]),
        ("", &["!!!", "€ 🚜"]),
    ] {
        for text in texts {
            let words: Vec<_> = split(text).into_iter().map(|word| word.text).collect();
            assert_eq!(words.join(" "), expected, "{text}");
        }
    }
}
