//! Fuels and gearboxes, by their names.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::platform::language::Language;
use crate::platform::words::{self, Names, Word, listed, singular};

pub const FILE: &str = include_str!("facts.toml");

#[derive(Deserialize)]
struct Entry {
    #[serde(flatten)]
    names: Names,
    #[serde(default)]
    badges: String,
}

pub struct Fact {
    /// `energy` or `gearbox`.
    pub attribute: String,
    pub value: String,
    pub names: Names,
    /// Its French names of one word.
    french_words: Vec<String>,
    badges: String,
}

pub static FACTS: LazyLock<Vec<Fact>> = LazyLock::new(|| {
    let file: BTreeMap<String, BTreeMap<String, Entry>> =
        toml::from_str(FILE).expect("a test reads the facts");
    let fact = |attribute: &str, (value, Entry { names, badges }): (String, Entry)| {
        let french = names.of(Language::Fr).map(words::split).filter(|name| name.len() == 1);
        let french_words = french.map(|name| singular(&name[0].text).to_owned()).collect();
        Fact { attribute: attribute.to_owned(), value, names, french_words, badges }
    };
    let facts = |(attribute, entries): (String, BTreeMap<_, _>)| {
        entries.into_iter().map(|entry| fact(&attribute, entry)).collect::<Vec<_>>()
    };
    file.into_iter().flat_map(facts).collect()
});

impl Fact {
    pub fn is_named_by(&self, word: &Word) -> bool {
        self.french_words.iter().any(|name| name == singular(&word.text))
    }

    pub fn is_shown_by(&self, word: &Word) -> bool {
        listed(&self.badges).any(|badge| badge == word.text)
    }
}

impl PartialEq for Fact {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}
