//! Gathers a file's credits, and gives each its fingerprint.

use std::collections::{BTreeSet, HashMap};

use chrono::NaiveDate;
use encan_rules::Cents;
use iban::{Iban, IbanLike};
use sha2::{Digest, Sha256};

use crate::text::{key, one_line};
use crate::{Cause, Credit, MAX_CREDITS, Statement, Unreadable};

const MAX_PAYER_CHARS: usize = 140;
const MAX_LABEL_CHARS: usize = 500;
/// A shorter reference may be the entry's rank in this one statement.
const MIN_REFERENCE_CHARS: usize = 7;

pub struct Entry {
    pub date: NaiveDate,
    pub amount: Cents,
    pub payer: String,
    pub label: String,
    pub identity: Identity,
}

/// What tells apart the transfers of one day and one amount.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Identity {
    Reference(String),
    Text(String),
}

#[derive(Default)]
pub struct Entries {
    pub credits: Vec<Entry>,
    pub left_out: usize,
    accounts: BTreeSet<String>,
}

impl Identity {
    /// `None` for a placeholder such as `NOTPROVIDED`, and for a rank.
    pub fn of_reference(reference: &str) -> Option<Self> {
        let key = key(reference);
        let key = key.trim_start_matches('0');
        let is_real = key.len() >= MIN_REFERENCE_CHARS && key.contains(|c| matches!(c, '1'..='9'));
        is_real.then(|| Self::Reference(key.to_owned()))
    }

    /// The order of the texts does not count, since a table's columns can be moved.
    pub fn of_texts<'a>(texts: impl IntoIterator<Item = &'a str>) -> Self {
        let keys: BTreeSet<_> = texts.into_iter().map(key).filter(|key| !key.is_empty()).collect();
        Self::Text(Vec::from_iter(keys).join(" "))
    }
}

impl Entries {
    pub fn add(&mut self, entry: Entry) -> Result<(), Unreadable> {
        if self.credits.len() == MAX_CREDITS {
            let message = format!("the file has over {MAX_CREDITS} credits; export a shorter period");
            return Err(Cause::TooManyCredits.because(message));
        }
        self.credits.push(entry);
        Ok(())
    }

    pub fn note_account(&mut self, iban: &str) {
        if let Ok(iban) = key(iban).to_ascii_uppercase().parse::<Iban>() {
            self.accounts.insert(iban.electronic_str().to_owned());
        }
    }

    pub fn into_statement(mut self) -> Statement {
        let mut ranks = HashMap::new();
        let credit = |entry: Entry| {
            // Fingerprints are stored: a change in what is hashed would record old statements again.
            let line = match &entry.identity {
                Identity::Reference(reference) => {
                    format!("{}|{}|reference|{reference}", entry.date, entry.amount.0)
                }
                Identity::Text(text) => format!("{}|{}|text|{text}", entry.date, entry.amount.0),
            };
            let hash = Sha256::new_with_prefix(&line);
            let rank = ranks.entry(line).and_modify(|rank| *rank += 1).or_insert(1_u32);
            Credit {
                date: entry.date,
                amount: entry.amount,
                payer: Some(one_line(&entry.payer, MAX_PAYER_CHARS)).filter(|payer| !payer.is_empty()),
                label: one_line(&entry.label, MAX_LABEL_CHARS),
                fingerprint: hex::encode(hash.chain_update(format!("|{rank}")).finalize()),
            }
        };
        Statement {
            account: self.accounts.pop_first().filter(|_| self.accounts.is_empty()),
            credits: self.credits.into_iter().map(credit).collect(),
            left_out: self.left_out,
        }
    }
}
