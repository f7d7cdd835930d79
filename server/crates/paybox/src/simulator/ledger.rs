//! What the simulator remembers, in one file that is read again for each request.

use std::collections::VecDeque;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::Path;
use std::sync::Arc;

use encan_rules::{Cents, Timestamp};
use serde::{Deserialize, Serialize};

use super::keys::replace;
use super::notifier::Recipient;
use crate::{Numbers, in_paris};

const FILE: &str = "ledger.json";
/// Beyond these the oldest are forgotten.
const MAX_PAYMENTS: usize = 2000;
const MAX_QUESTIONS: usize = 2000;

#[derive(Default, Serialize, Deserialize)]
pub struct Ledger {
    pub payments: VecDeque<Payment>,
    last_transaction: i64,
    /// With the day on which each was asked.
    questions: VecDeque<(String, i64)>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Payment {
    pub reference: String,
    pub amount: Cents,
    pub transaction: i64,
    pub made_at: Timestamp,
    pub code: String,
    pub is_hold: bool,
    pub has_test_authorization: bool,
    /// Made to another merchant's account: Paybox signs it, and Direct does not know it.
    pub is_foreign: bool,
    /// Of a hold.
    pub capture: Option<Capture>,
    pub refunds: Vec<Cents>,
    pub recipient: Recipient,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Capture {
    pub transaction: i64,
    pub amount: Cents,
}

/// The two differ, so that a caller which swaps them fails.
pub fn numbers_of(transaction: i64) -> Numbers {
    Numbers { call: transaction + 1_000_000_000, transaction }
}

impl Payment {
    pub fn is_accepted(&self) -> bool {
        self.code == "00000"
    }

    /// What left the card, at once or by a capture.
    pub fn debit(&self) -> Option<Capture> {
        let at_once = Capture { transaction: self.transaction, amount: self.amount };
        if self.is_accepted() && !self.is_hold { Some(at_once) } else { self.capture }
    }

    pub fn refunded(&self) -> Cents {
        Cents(self.refunds.iter().map(|refund| refund.0).sum())
    }
}

impl Ledger {
    pub fn next_transaction(&mut self) -> i64 {
        // A random start, so that a folder made anew does not repeat numbers that a store has seen.
        if self.last_transaction == 0 {
            self.last_transaction = rand::random_range(1_000_000..900_000_000);
        }
        self.last_transaction += 1;
        self.last_transaction
    }

    pub fn add(&mut self, payment: Payment) {
        if self.payments.len() >= MAX_PAYMENTS {
            self.payments.pop_front();
        }
        self.payments.push_back(payment);
    }

    /// Those of the merchant's own account, oldest first.
    pub fn own(&mut self) -> impl Iterator<Item = &mut Payment> {
        self.payments.iter_mut().filter(|payment| !payment.is_foreign)
    }

    /// False if the number was already used that day.
    pub fn note_question(&mut self, number: i64, now: Timestamp) -> bool {
        let question = (in_paris(now).date_naive().to_string(), number);
        if self.questions.contains(&question) {
            return false;
        }
        if self.questions.len() >= MAX_QUESTIONS {
            self.questions.pop_front();
        }
        self.questions.push_back(question);
        true
    }
}

#[derive(Clone)]
pub struct LedgerFile {
    dir: Arc<Path>,
}

impl LedgerFile {
    pub fn new(dir: &Path) -> Self {
        Self { dir: dir.into() }
    }

    /// Keeps other threads and processes out until it is dropped.
    pub fn lock(&self) -> anyhow::Result<File> {
        let file = File::create(self.dir.join("lock"))?;
        file.lock()?;
        Ok(file)
    }

    pub fn read(&self) -> anyhow::Result<Ledger> {
        match fs::read(self.dir.join(FILE)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Ledger::default()),
            bytes => Ok(serde_json::from_slice(&bytes?)?),
        }
    }

    pub async fn change<T: Send + 'static>(
        &self,
        change: impl FnOnce(&mut Ledger) -> T + Send + 'static,
    ) -> anyhow::Result<T> {
        let file = self.clone();
        tokio::task::spawn_blocking(move || {
            let _lock = file.lock()?;
            let mut ledger = file.read()?;
            let result = change(&mut ledger);
            replace(&file.dir, FILE, &serde_json::to_vec(&ledger)?)?;
            Ok(result)
        })
        .await?
    }
}
