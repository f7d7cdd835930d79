//! Corrects the words of a search that finds nothing.

use std::collections::HashMap;
use std::sync::Arc;

use super::words::{is_known, known_names};
use super::{Search, SearchParameters};
use crate::catalogue::products;
use crate::platform::error::Error;
use crate::platform::slug::fold;

const MIN_LETTERS: usize = 4;
/// A word of this length may have two mistakes.
const LONG_WORD: usize = 8;
/// These two bound the queries that one correction takes.
const MAX_DOUBTFUL_WORDS: usize = 4;
const MAX_CANDIDATES: usize = 3;

/// The words in the names and towns of the lots on sale, as they are compared and as they are written.
pub struct TitleWords(HashMap<String, String>);

/// The nearest first. A mistake in the first letter is rare, and counts twice.
fn candidates<'a>(typed: &str, in_titles: &'a TitleWords) -> Vec<&'a str> {
    let allowed = if typed.len() >= LONG_WORD { 2 } else { 1 };
    let in_titles = in_titles.0.iter().map(|(word, written)| (word, written.as_str(), false));
    let all = in_titles.chain(known_names().iter().map(|(word, written)| (word, *written, true)));
    let mut near: Vec<_> = (all.filter(|(word, ..)| word.len().abs_diff(typed.len()) <= allowed))
        .map(|(word, written, is_unseen)| {
            let mistakes =
                strsim::osa_distance(word, typed) + usize::from(word.bytes().next() != typed.bytes().next());
            (mistakes, is_unseen, word, written)
        })
        .filter(|(mistakes, ..)| *mistakes <= allowed)
        .collect();
    near.sort();
    near.dedup_by_key(|(_, _, word, _)| *word);
    near.into_iter().map(|(.., written)| written).take(MAX_CANDIDATES).collect()
}

impl Search {
    /// The search with its misspelt words corrected, if it has any. A word is corrected only if it is unknown and finds
    /// nothing, and only into one that finds a lot which the caller may see.
    pub(super) async fn corrected(
        &self,
        search: &SearchParameters,
    ) -> Result<Option<SearchParameters>, Error> {
        let finds = async |word: &str| {
            let alone = SearchParameters {
                keywords: vec![word.to_owned()],
                sell_type: search.sell_type,
                language: search.language,
                extranets: search.extranets.clone(),
                ..SearchParameters::default()
            };
            self.finds_any((&alone).into()).await
        };
        let (typed, mut doubtful) = (search.keywords.join(" "), 0);
        let mut text = String::new();
        for piece in typed.split_inclusive(|c: char| !c.is_alphanumeric()) {
            let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric());
            let (folded, mut correction) = (fold(word), None);
            let is_word =
                folded.len() >= MIN_LETTERS && folded.bytes().all(|byte| byte.is_ascii_alphabetic());
            if is_word && doubtful < MAX_DOUBTFUL_WORDS && !is_known(&folded, search.language) {
                doubtful += 1;
                if !finds(word).await? {
                    for candidate in candidates(&folded, &*self.title_words().await?) {
                        if correction.is_none() && finds(candidate).await? {
                            correction = Some(in_case_of(word, candidate));
                        }
                    }
                }
            }
            text.push_str(correction.as_deref().unwrap_or(word));
            text.push_str(&piece[word.len()..]);
        }
        Ok((text != typed).then(|| SearchParameters { keywords: vec![text], ..search.clone() }))
    }

    /// The search itself unless it finds nothing and can be corrected.
    pub(super) async fn as_meant(&self, search: SearchParameters) -> Result<SearchParameters, Error> {
        if search.keywords.is_empty() || self.finds_any((&search).into()).await? {
            return Ok(search);
        }
        Ok(self.corrected(&search).await?.unwrap_or(search))
    }

    /// As they were a few seconds ago at most.
    async fn title_words(&self) -> Result<Arc<TitleWords>, Error> {
        let read = async {
            let titles: Vec<(String,)> =
                self.run(products::select_titles_on_sale(self.database.dialect())).await?;
            let mut words = HashMap::new();
            for written in titles.iter().flat_map(|(title,)| title.split(|c: char| !c.is_alphabetic())) {
                if written.len() >= MIN_LETTERS {
                    words.entry(fold(written)).or_insert_with(|| written.to_owned());
                }
            }
            Ok(Arc::new(TitleWords(words)))
        };
        self.cached_title_words.get_or_insert_async(&self.cache_key(String::new()), read).await
    }
}

/// In lower case, with a capital if what was typed has one.
fn in_case_of(typed: &str, word: &str) -> String {
    let lower = word.to_lowercase();
    let mut letters = lower.chars();
    match letters.next().filter(|_| typed.starts_with(char::is_uppercase)) {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => lower,
    }
}
