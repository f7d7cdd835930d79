//! What a word or a phrase of a search can stand for, beyond itself.

use std::collections::HashMap;
use std::sync::LazyLock;

use strum::VariantArray;

use super::facts::{FACTS, Fact};
use crate::catalogue::categories::CategoryId;
use crate::catalogue::geography::{self, DEPARTMENTS, REGIONS};
use crate::catalogue::goods::Kind;
use crate::catalogue::goods::makes::Make;
use crate::platform::language::Language;
use crate::platform::words::{self, Names, PhraseBook, listed};

#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    Kind(Kind),
    Category(CategoryId),
    Fact(&'static Fact),
    Region(&'static str),
    Department(&'static str),
    /// A former region, as its departments' codes between spaces.
    Province(&'static str),
}

fn names() -> impl Iterator<Item = (Language, &'static str, Meaning)> {
    let kinds = Kind::all()
        .flat_map(|kind| kind.names().all().map(move |(of, name)| (of, name, Meaning::Kind(kind))));
    let facts =
        FACTS.iter().flat_map(|fact| fact.names.all().map(move |(of, name)| (of, name, Meaning::Fact(fact))));
    let labels =
        |id: CategoryId| Language::VARIANTS.iter().map(move |of| (*of, id.label(*of), Meaning::Category(id)));

    let other_names = |table: &'static str, meaning: fn(&'static str) -> Meaning| {
        let rows = table.lines().filter_map(|line| line.split_once('\t'));
        rows.flat_map(move |(codes, names)| listed(names).map(move |name| (name, meaning(codes))))
    };
    // "La Réunion" is looked up without its article, as a search drops its little words.
    let own_name = |name: &'static str| name.trim_start_matches("La ");
    let places = (REGIONS.iter().map(move |region| (own_name(region.name), Meaning::Region(region.code))))
        .chain(DEPARTMENTS.iter().map(move |found| (own_name(found.name), Meaning::Department(found.code))))
        .chain(other_names(include_str!("regions.tsv"), Meaning::Region))
        .chain(other_names(include_str!("provinces.tsv"), Meaning::Province));
    let places = places.map(|(name, meaning)| (Language::Fr, name, meaning));
    kinds.chain(facts).chain(CategoryId::all().flat_map(labels)).chain(places)
}

pub static MEANINGS: LazyLock<PhraseBook<Meaning>> = LazyLock::new(|| {
    let mut book = PhraseBook::default();
    names().for_each(|(language, name, meaning)| book.insert(language, name, meaning));
    book
});

static FILLERS: LazyLock<PhraseBook<()>> = LazyLock::new(|| {
    let names: Names = toml::from_str(include_str!("fillers.toml")).expect("a test reads the fillers");
    let mut book = PhraseBook::default();
    names.all().for_each(|(language, name)| book.insert(language, name, ()));
    book
});

/// Whether it is true of every lot, as "d'occasion" is.
pub fn is_filler(phrase: &[impl AsRef<str>]) -> bool {
    !FILLERS.spelled(phrase).is_empty()
}

/// Each word of those names and of the makes, as it is compared and as it is written.
pub fn known_names() -> &'static HashMap<String, &'static str> {
    static WORDS: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
        let names = Make::all().flat_map(Make::names).chain(names().map(|(_, name, _)| name));
        let mut known = HashMap::new();
        for written in names.flat_map(|name| name.split(|c: char| !c.is_alphabetic())) {
            known.entry(words::joined(&words::split(written))).or_insert(written);
        }
        known
    });
    &WORDS
}

/// Whether it is a real word, even if no lot has it.
pub fn is_known(word: &str, language: Language) -> bool {
    [word, words::singular(word)].iter().any(|form| known_names().contains_key(*form))
        || MEANINGS.find(&[word], language).is_some()
        || geography::is_town(word)
        || is_filler(&[word])
}
