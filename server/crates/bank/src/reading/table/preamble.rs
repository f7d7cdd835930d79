//! What the lines above a table say of its account.

use encan_sheets::Row;

use super::amount::names_other_currency;
use super::columns::names_currency;
use crate::reading::entries::Entries;
use crate::text::{folded, words};

const MAX_WORDS: usize = 40;
/// An IBAN is printed in groups of four.
const MAX_IBAN_GROUPS: usize = 9;

pub fn note_accounts(rows: &[Row], entries: &mut Entries) {
    for text in rows.iter().flat_map(Row::texts).map(folded) {
        let words: Vec<_> = words(&text).take(MAX_WORDS).collect();
        for start in (0..words.len()).filter(|start| starts_iban(words[*start])) {
            for end in start..words.len().min(start + MAX_IBAN_GROUPS) {
                entries.note_account(&words[start..=end].concat());
            }
        }
    }
}

fn starts_iban(word: &str) -> bool {
    matches!(word.as_bytes(), [b'a'..=b'z', b'a'..=b'z', b'0'..=b'9', b'0'..=b'9', ..])
}

/// From a line such as `Devise : CHF`.
pub fn is_in_other_currency(rows: &[Row]) -> Option<bool> {
    rows.iter().rev().find_map(|row| {
        let text = folded(&row.texts().collect::<Vec<_>>().join(" "));
        let rest: Vec<_> = words(&text).skip_while(|word| !names_currency(word)).take(4).collect();
        (!rest.is_empty()).then(|| names_other_currency(&rest.join(" ")))
    })
}
