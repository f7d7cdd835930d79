//! What is indexed of a text and looked for in it. Both databases get the same plain stems, so they
//! find the same lots, and nothing that a user types can be an operator.

use std::collections::HashSet;

use crate::platform::slug;

const MAX_STEM_BYTES: usize = 40;
const MAX_TERMS: usize = 12;
/// In a description a shorter prefix finds too much: "car" would find every "carte grise".
const MIN_BODY_PREFIX: usize = 5;
const LITTLE_WORDS: &[&str] = &[
    "a", "au", "aux", "avec", "d", "de", "des", "du", "en", "et", "l", "la", "le", "les", "pour", "sur",
    "un", "une",
];

/// Without the mark of a French or English plural. A few singulars lose a letter too, but on both sides.
fn stem(word: &str) -> &str {
    let word = &word[..word.len().min(MAX_STEM_BYTES)];
    match word.strip_suffix(['s', 'x']) {
        Some(singular) if singular.len() >= 3 && !singular.ends_with('s') => singular,
        _ => word,
    }
}

/// "locaux" may be the plural of "local", and "tuyaux" that of "tuyau".
fn stems(word: &str) -> Vec<String> {
    let in_al = word.strip_suffix("aux").filter(|root| root.len() >= 2).map(|root| format!("{root}al"));
    [stem(word).to_owned()].into_iter().chain(in_al).collect()
}

/// Each once.
pub fn to_index<'t>(texts: impl IntoIterator<Item = &'t str>) -> Vec<String> {
    let mut seen = HashSet::new();
    let all = texts.into_iter().flat_map(slug::words).flat_map(|word| stems(&word));
    all.filter(|stem| seen.insert(stem.clone())).collect()
}

/// One word of a search: a lot must have one of its stems, or a word that starts with it.
pub struct Term(pub Vec<String>);

pub fn is_prefix_in_body(stem: &str) -> bool {
    stem.len() >= MIN_BODY_PREFIX
}

pub fn to_find(keywords: &[String]) -> Vec<Term> {
    let mut words = slug::words(&keywords.join(" "));
    if words.iter().any(|word| !LITTLE_WORDS.contains(&word.as_str())) {
        words.retain(|word| !LITTLE_WORDS.contains(&word.as_str()));
    }
    words.iter().take(MAX_TERMS).map(|word| Term(stems(word))).collect()
}
