//! A number of rooms, as people write it: `T3`, `F3`, `3 pièces`, `trois-pièces`, `3 Zimmer`.

use crate::platform::words::{Word, singular};

const NUMBERS: [&str; 9] = ["deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf", "dix"];
const NOUNS: [&str; 10] =
    ["piece", "room", "zimmer", "pokoje", "pokoi", "pokojowe", "estancia", "assoalhada", "locali", "vani"];

/// If the words start with one: how many of them say it, and the number.
pub fn named_by(words: &[Word]) -> Option<(usize, u32)> {
    let (first, second) = (words.first()?.text.as_str(), words.get(1).map(|word| word.text.as_str()));
    let digit = |text: &str| text.parse().ok().filter(|_| text.len() == 1);
    match first.strip_prefix(['t', 'f']) {
        Some("") => return Some((2, digit(second?)?)),
        Some(rest) if let Some(rooms) = digit(rest) => return Some((1, rooms)),
        _ => {}
    }
    let spelled = (2..).zip(NUMBERS).find(|(_, name)| *name == first).map(|(number, _)| number);
    let is_noun = NOUNS.iter().any(|noun| singular(noun) == singular(second.unwrap_or_default()));
    Some((2, spelled.or(first.parse().ok()).filter(|_| is_noun)?))
}
