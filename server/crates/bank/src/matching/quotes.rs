//! Finds the references that a label quotes, however they were cut or glued.

use crate::text::{folded, tokens};

const CLIENT: &[&str] = &["client", "clt"];
const NUMBER_SIGNS: [&str; 6] = ["numero", "num", "nos", "no", "nr", "n"];
const CONJUNCTIONS: [&str; 2] = ["et", "and"];

/// A label's letters and figures alone, since a bank may cut or join anywhere.
pub struct Label {
    pub text: String,
    /// For each position and for the end, whether a word or a number stops there.
    is_edge: Vec<bool>,
}

/// The numbers after a keyword.
pub struct Quote<'a> {
    pub numbers: Vec<&'a str>,
    /// Then they are surely part of the reference, and not of the text around it.
    pub precedes_client: bool,
}

pub struct Quotes<'a> {
    pub clients: Vec<Quote<'a>>,
    pub days: Vec<Quote<'a>>,
    pub lots: Vec<Quote<'a>>,
}

impl Label {
    pub fn new(label: &str) -> Self {
        let (mut text, mut is_edge) = (String::new(), vec![true]);
        for token in tokens(&folded(label)) {
            text.push_str(token);
            is_edge.resize(text.len(), false);
            is_edge.push(true);
        }
        Self { text, is_edge }
    }

    pub fn is_edge(&self, at: usize) -> bool {
        self.is_edge.get(at) == Some(&true)
    }

    pub fn quotes(&self) -> Quotes<'_> {
        Quotes {
            clients: self.after(CLIENT),
            days: self.after(&["vente"]),
            lots: self.after(&["lot", "lots"]),
        }
    }

    fn after(&self, keywords: &[&str]) -> Vec<Quote<'_>> {
        let quote = |(start, keyword): (usize, &str)| {
            let quote = self.numbers_from(start + keyword.len());
            // `CHARLOT 12` quotes no lot.
            let is_keyword = self.is_edge(start) || quote.precedes_client || keyword == "client";
            (is_keyword && !quote.numbers.is_empty()).then_some(quote)
        };
        keywords.iter().flat_map(|keyword| self.text.match_indices(keyword)).filter_map(quote).collect()
    }

    fn numbers_from(&self, mut at: usize) -> Quote<'_> {
        let past = |at: usize, words: &[&str]| {
            at + words.iter().find(|word| self.text[at..].starts_with(**word)).map_or(0, |word| word.len())
        };
        let mut numbers = Vec::new();
        loop {
            let start = past(if numbers.is_empty() { at } else { past(at, &CONJUNCTIONS) }, &NUMBER_SIGNS);
            if !self.text[start..].starts_with(|c: char| c.is_ascii_digit()) {
                return Quote { numbers, precedes_client: past(at, CLIENT) > at };
            }
            at = (start + 1..).find(|end| self.is_edge(*end)).unwrap_or(self.text.len());
            numbers.push(&self.text[start..at]);
        }
    }
}

impl Quote<'_> {
    /// The first number, and the same with its end after a line break.
    pub fn readings(&self) -> impl Iterator<Item = i64> {
        (1..=2).filter_map(|count| self.numbers.get(..count)?.concat().parse().ok())
    }

    pub fn each(&self) -> impl Iterator<Item = i64> {
        self.numbers.iter().filter_map(|number| number.parse().ok())
    }

    /// The numbers as a list of known ones: as written, or else in the only way to cut their figures.
    pub fn list(&self, is_known: impl Fn(i64) -> bool) -> Option<Vec<i64>> {
        let written: Vec<_> = self.each().take_while(|number| is_known(*number)).collect();
        if written.len() == self.numbers.len() {
            return Some(written);
        }
        // Unless the client follows, the last numbers may be a date or an amount.
        let start = Some(written).filter(|start| !start.is_empty() && !self.precedes_client);
        only_cut(&self.numbers.concat(), is_known).or(start)
    }
}

fn only_cut(figures: &str, is_known: impl Fn(i64) -> bool) -> Option<Vec<i64>> {
    const MAX_FIGURES: usize = 12;
    // From each position: in how many ways the rest can be cut, and the first number and end of one.
    let mut cuts = vec![(0_u8, 0, 0); figures.len() + 1];
    cuts[figures.len()].0 = 1;
    for start in (0..figures.len()).rev().filter(|start| !figures[*start..].starts_with('0')) {
        for end in start + 1..=figures.len().min(start + MAX_FIGURES) {
            if cuts[end].0 > 0
                && let Some(number) = figures[start..end].parse().ok().filter(|number| is_known(*number))
            {
                cuts[start] = (cuts[start].0.saturating_add(cuts[end].0), number, end);
            }
        }
    }
    let path = std::iter::successors(Some(cuts[0]), |(_, _, end)| (*end < figures.len()).then(|| cuts[*end]));
    (cuts[0].0 == 1).then(|| path.map(|(_, number, _)| number).collect())
}
