//! A thing's names in the seven languages, as the vocabulary files give them.

use serde::Deserialize;
use strum::VariantArray;

use crate::platform::language::Language;

/// In each language the label comes first, then its synonyms, between commas.
#[derive(Deserialize)]
pub struct Names {
    fr: String,
    en: String,
    de: String,
    pl: String,
    es: String,
    pt: String,
    it: String,
}

/// The items of a list in a vocabulary file.
pub fn listed(list: &str) -> impl Iterator<Item = &str> {
    list.split(", ").filter(|item| !item.is_empty())
}

impl Names {
    pub fn of(&self, language: Language) -> impl Iterator<Item = &str> {
        listed([&self.fr, &self.en, &self.de, &self.pl, &self.es, &self.pt, &self.it][language as usize])
    }

    pub fn label(&self, language: Language) -> &str {
        self.of(language).next().unwrap_or_default()
    }

    pub fn all(&self) -> impl Iterator<Item = (Language, &str)> {
        Language::VARIANTS.iter().flat_map(|language| self.of(*language).map(|name| (*language, name)))
    }
}
