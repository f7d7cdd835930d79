//! Texts that are built into the binary as one JSON file per language.

use std::sync::OnceLock;

use serde::de::DeserializeOwned;
use strum::VariantArray;

use crate::platform::language::Language;

const LANGUAGES: usize = Language::VARIANTS.len();

/// Each language is parsed at its first use.
pub struct Translations<T> {
    sources: [&'static str; LANGUAGES],
    parsed: [OnceLock<T>; LANGUAGES],
}

impl<T: DeserializeOwned> Translations<T> {
    /// `sources` are in the order of `Language`.
    pub const fn new(sources: [&'static str; LANGUAGES]) -> Self {
        Self { sources, parsed: [const { OnceLock::new() }; LANGUAGES] }
    }

    pub fn of(&self, language: Language) -> &T {
        let index = language as usize;
        self.parsed[index]
            .get_or_init(|| serde_json::from_str(self.sources[index]).expect("a test reads every language"))
    }
}

/// The translations in a folder, named relative to the calling file.
macro_rules! translations {
    ($folder:literal) => {
        $crate::platform::translations::Translations::new([
            include_str!(concat!($folder, "/fr.json")),
            include_str!(concat!($folder, "/en.json")),
            include_str!(concat!($folder, "/de.json")),
            include_str!(concat!($folder, "/pl.json")),
            include_str!(concat!($folder, "/es.json")),
            include_str!(concat!($folder, "/pt.json")),
            include_str!(concat!($folder, "/it.json")),
        ])
    };
}

pub(crate) use translations;
