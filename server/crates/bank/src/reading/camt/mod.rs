//! Reads ISO 20022's statement, CAMT.053.

mod booking;
mod xml;

use std::collections::{HashMap, HashSet};

use chrono::NaiveDate;
use encan_rules::Cents;
use encan_sheets::Text;

use self::booking::{Booking, Transfer};
use self::xml::Element;
use super::entries::{Entries, Identity};
use crate::Unreadable;

#[derive(Default)]
struct Reading {
    entries: Entries,
    /// The credits so far, by their amount and trace.
    traces: HashMap<(i64, String), Vec<usize>>,
    reversals: Vec<Transfer>,
    /// The statements of one file may overlap.
    in_earlier_statements: HashSet<(NaiveDate, i64, Identity)>,
    statement_start: usize,
}

pub fn read(content: &[u8], text: Text) -> Result<Entries, Unreadable> {
    let mut reading = Reading::default();
    xml::for_each_part(&xml::decoded(content, text), |part| reading.take(part))?;
    Ok(reading.without_reversed())
}

impl Reading {
    fn take(&mut self, part: &Element) -> Result<(), Unreadable> {
        match part.name.as_str() {
            "Acct" => self.entries.note_account(part.text_at(&["Id/IBAN"])),
            "Ntry" => match booking::read(part)? {
                Booking::Credit(transfers) => transfers.into_iter().try_for_each(|one| self.credit(one))?,
                Booking::Reversal(transfers) => {
                    self.entries.left_out += 1;
                    self.reversals.extend(transfers);
                }
                Booking::Other => self.entries.left_out += 1,
            },
            "Stmt" => self.end_statement(),
            _ => {}
        }
        Ok(())
    }

    fn credit(&mut self, Transfer { entry, trace }: Transfer) -> Result<(), Unreadable> {
        if entry.amount <= Cents::ZERO {
            self.entries.left_out += 1;
        } else if !self.in_earlier_statements.contains(&(entry.date, entry.amount.0, entry.identity.clone()))
        {
            self.traces.entry((entry.amount.0, trace)).or_default().push(self.entries.credits.len());
            self.entries.add(entry)?;
        }
        Ok(())
    }

    fn end_statement(&mut self) {
        for entry in &self.entries.credits[self.statement_start..] {
            if matches!(entry.identity, Identity::Reference(_)) {
                self.in_earlier_statements.insert((entry.date, entry.amount.0, entry.identity.clone()));
            }
        }
        self.statement_start = self.entries.credits.len();
    }

    /// A credit that the bank takes back in the same file paid nothing.
    fn without_reversed(mut self) -> Entries {
        let mut reversed = HashSet::new();
        for Transfer { entry, trace } in self.reversals.into_iter().filter(|one| !one.trace.is_empty()) {
            let Some(alike) = self.traces.get_mut(&(entry.amount.0, trace)) else { continue };
            let latest = alike.iter().rposition(|index| self.entries.credits[*index].date <= entry.date);
            reversed.extend(latest.map(|position| alike.remove(position)));
        }
        let credits = self.entries.credits.into_iter().enumerate();
        self.entries.credits =
            credits.filter(|(index, _)| !reversed.contains(index)).map(|(_, one)| one).collect();
        self.entries.left_out += reversed.len();
        self.entries
    }
}
