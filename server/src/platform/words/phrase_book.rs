//! Names of one or several words, in several languages, each with what it means.

use std::collections::HashMap;

use strum::VariantArray;

use super::stems::noun_stem;
use super::{in_full, is_little, joined, singular, split};
use crate::platform::language::Language;

/// A shorter stem fits too many other words, and all the more in a language that the reader did not choose.
const MIN_STEM: usize = 4;
const MIN_FOREIGN_STEM: usize = 5;

pub struct PhraseBook<T> {
    by_spelling: HashMap<String, Vec<(Language, T)>>,
    by_stem: HashMap<(Language, String), Vec<T>>,
}

/// What a phrase means.
pub struct Found<T> {
    pub meanings: Vec<T>,
    pub language: Language,
    /// False if it may well be some other word of the reader's, as it was known only by its stem or in a third language.
    pub is_sure: bool,
}

impl<T> Default for PhraseBook<T> {
    fn default() -> Self {
        Self { by_spelling: HashMap::new(), by_stem: HashMap::new() }
    }
}

/// Without its little words, unless they begin or end it: "A" counts in "Classe A".
fn significant(words: &[impl AsRef<str>]) -> Vec<&str> {
    let is_link = |index: usize, word: &str| {
        index > 0
            && index + 1 < words.len()
            && Language::VARIANTS.iter().any(|language| is_little(word, *language))
    };
    let words = words.iter().map(AsRef::as_ref).enumerate();
    words.filter(|(index, word)| !is_link(*index, word)).map(|(_, word)| in_full(word)).collect()
}

/// The plural may be marked on the last word or on each.
fn spellings(words: &[&str]) -> Vec<String> {
    let mut spellings =
        vec![singular(&joined(words)).to_owned(), words.iter().map(|word| singular(word)).collect()];
    spellings.dedup();
    spellings
}

fn stem(words: &[&str], language: Language) -> String {
    words.iter().map(|word| noun_stem(word, language)).collect()
}

fn add<T: PartialEq>(meanings: &mut Vec<T>, meaning: T) {
    if !meanings.contains(&meaning) {
        meanings.push(meaning);
    }
}

impl<T: Copy + PartialEq> PhraseBook<T> {
    pub fn insert(&mut self, language: Language, name: &str, meaning: T) {
        let without_umlauts = name.to_lowercase().replace('ä', "ae").replace('ö', "oe").replace('ü', "ue");
        for name in [name].into_iter().chain((language == Language::De).then_some(without_umlauts.as_str())) {
            let words = split(name);
            let words = significant(&words);
            for spelling in spellings(&words) {
                add(self.by_spelling.entry(spelling).or_default(), (language, meaning));
            }
            add(self.by_stem.entry((language, stem(&words, language))).or_default(), meaning);
        }
    }

    /// In every language, as written or in a regular plural.
    pub fn spelled(&self, words: &[impl AsRef<str>]) -> Vec<(Language, T)> {
        let (spellings, mut meanings) = (spellings(&significant(words)), Vec::new());
        let found = spellings.iter().filter_map(|spelling| self.by_spelling.get(spelling));
        found.flatten().for_each(|meaning| add(&mut meanings, *meaning));
        meanings
    }

    /// The reader's own language comes first, then French, in which lots are described, and then the others.
    pub fn find(&self, words: &[impl AsRef<str>], own: Language) -> Option<Found<T>> {
        let (spelled, words) = (self.spelled(words), significant(words));
        let found = |meanings: Vec<T>, language, is_sure| {
            (!meanings.is_empty()).then_some(Found { meanings, language, is_sure })
        };
        let by_spelling = |language: Language, is_sure| {
            let meanings = spelled.iter().filter(|(of, _)| *of == language).map(|(_, meaning)| *meaning);
            found(meanings.collect(), language, is_sure)
        };
        let by_stem = |language: Language, shortest: usize| {
            let stem = stem(&words, language);
            // Polish keeps its stems short, and marks every case.
            let is_telling = stem.len() >= shortest || language == own && own == Language::Pl;
            found(self.by_stem.get(&(language, stem)).filter(|_| is_telling)?.clone(), language, false)
        };
        let others =
            || Language::VARIANTS.iter().copied().filter(|other| ![own, Language::Fr].contains(other));
        (by_spelling(own, true).or_else(|| by_spelling(Language::Fr, true)))
            .or_else(|| by_stem(own, MIN_STEM).or_else(|| by_stem(Language::Fr, MIN_STEM)))
            .or_else(|| others().find_map(|other| by_spelling(other, false)))
            .or_else(|| others().find_map(|other| by_stem(other, MIN_FOREIGN_STEM)))
    }
}
