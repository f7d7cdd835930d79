//! The present and former names of the communes, in a form that any way of typing them gives.

use std::sync::LazyLock;

use super::{COMMUNES, Commune, FORMER};
use crate::platform::slug::words;
use crate::platform::words::in_full;

const ARTICLES: [&str; 4] = ["le", "la", "les", "l"];

pub struct Name {
    /// As `key` gives them.
    pub article: String,
    pub key: String,
    pub commune: &'static Commune,
    /// As it was written, if it is not the commune's name today.
    pub former: Option<&'static str>,
}

/// By key.
static NAMES: LazyLock<Vec<Name>> = LazyLock::new(|| {
    let present = COMMUNES.iter().map(|commune| (commune.name, commune, None));
    let former = FORMER.iter().filter(|former| !former.name.is_empty());
    let name = |(name, commune, former)| {
        let (article, key) = key(name);
        Name { article, key, commune, former }
    };
    let mut names: Vec<_> = present
        .chain(former.map(|former| (former.name, former.commune, Some(former.name))))
        .map(name)
        .collect();
    names.sort_by(|a, b| a.key.cmp(&b.key));
    names
});

/// A name's article, and the rest between hyphens: `Le Havre` and `Havre (Le)` give `le` and `havre`.
pub fn key(name: &str) -> (String, String) {
    let mut words = words(name);
    let is_article =
        |word: Option<&String>| words.len() > 1 && word.is_some_and(|word| ARTICLES.contains(&&**word));
    let article = if is_article(words.first()) {
        words.remove(0)
    } else if is_article(words.last()) && name.trim_end().ends_with(')') {
        words.pop().unwrap_or_default()
    } else {
        String::new()
    };
    let last = words.len().saturating_sub(1);
    let full = words.iter().enumerate().map(|(index, word)| match word.as_str() {
        "s" if index > 0 && index < last => "sur",
        "ss" if index > 0 && index < last => "sous",
        "mt" => "mont",
        "fd" => "ferrand",
        word => in_full(word),
    });
    (article, full.collect::<Vec<_>>().join("-"))
}

/// The one that has this very key comes first.
pub fn starting_with(key: &str) -> &'static [Name] {
    let from = &NAMES[NAMES.partition_point(|name| name.key.as_str() < key)..];
    &from[..from.partition_point(|name| name.key.starts_with(key))]
}

pub fn all() -> &'static [Name] {
    &NAMES
}

/// The former names that end with these words, as Cherbourg-Octeville does with Octeville.
pub fn former_ending_with(key: &str) -> impl Iterator<Item = &'static Name> {
    static FORMER_NAMES: LazyLock<Vec<&Name>> =
        LazyLock::new(|| NAMES.iter().filter(|name| name.former.is_some()).collect());
    let ends = move |name: &&Name| name.key.strip_suffix(key).is_some_and(|start| start.ends_with('-'));
    FORMER_NAMES.iter().copied().filter(ends)
}
