//! What the forms of a word have in common. Every function here takes a word as `split` gives it.

use rust_stemmers::{Algorithm, Stemmer};

use crate::platform::language::Language;

/// Shorter stems confuse words: "porte" and "port" have the same.
const MIN_FRENCH_STEM: usize = 5;
/// Longest first. Snowball's library has no Polish.
const POLISH_ENDINGS: [&str; 17] =
    ["ach", "ami", "ego", "owi", "ych", "ej", "em", "ie", "om", "ow", "ym", "a", "e", "i", "o", "u", "y"];

/// Without the mark of a French or English plural. A few singulars lose a letter too, but on both sides.
pub fn singular(word: &str) -> &str {
    match word.strip_suffix(['s', 'x']) {
        Some(singular)
            if singular.len() >= 3 && singular.ends_with(|c: char| c != 's' && !c.is_ascii_digit()) =>
        {
            singular
        }
        _ => word,
    }
}

/// The same for "climatisé" and "climatisation".
pub fn french_stem(word: &str) -> String {
    // Snowball knows a feminine participle only by its accent.
    let masculine = singular(word).strip_suffix('e').filter(|rest| rest.ends_with('e'));
    let stem = Stemmer::create(Algorithm::French).stem(masculine.unwrap_or(word));
    singular(if stem.len() >= MIN_FRENCH_STEM { &stem } else { masculine.unwrap_or(word) }).to_owned()
}

/// The same for the numbers and cases of a noun.
pub fn noun_stem(word: &str, language: Language) -> String {
    let algorithm = match language {
        // Snowball would take "imprimé" for "imprimante".
        Language::Fr => {
            let in_al = word.strip_suffix("aux").filter(|root| !root.ends_with('e'));
            return in_al.map_or_else(|| singular(word).to_owned(), |root| format!("{root}al"));
        }
        Language::Pl => {
            let root =
                POLISH_ENDINGS.iter().find_map(|end| word.strip_suffix(end).filter(|root| root.len() >= 3));
            // The genitive plural of "koparka" is "koparek".
            let in_k = || word.strip_suffix("ek").map(|root| format!("{root}k"));
            return root.map(str::to_owned).or_else(in_k).unwrap_or_else(|| word.to_owned());
        }
        Language::En => Algorithm::English,
        Language::De => Algorithm::German,
        Language::Es => Algorithm::Spanish,
        Language::Pt => Algorithm::Portuguese,
        Language::It => Algorithm::Italian,
    };
    Stemmer::create(algorithm).stem(word).into_owned()
}
