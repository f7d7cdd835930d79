//! What is kept of a bank statement.

use chrono::NaiveDate;
use encan_rules::Cents;

pub const MAX_FILE_BYTES: usize = 20 << 20;
pub const MAX_CREDITS: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statement {
    /// Its IBAN, when the file names exactly one account.
    pub account: Option<String>,
    /// In the order of the file.
    pub credits: Vec<Credit>,
    /// Debits, pending or reversed entries, and entries in another currency than the euro.
    pub left_out: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Credit {
    /// The day of booking, or else the value date.
    pub date: NaiveDate,
    pub amount: Cents,
    /// 140 characters at most.
    pub payer: Option<String>,
    /// All the remittance text, on one line of 500 characters at most.
    pub label: String,
    /// In hex. It is unique in a statement, and the same in any export of the same layout.
    pub fingerprint: String,
}
