//! What a test can make the simulator do, and ask of it. Payments are named by their reference.

use anyhow::Context;
use encan_rules::Cents;

use super::Simulator;
use super::ledger::{Ledger, Payment};
use super::notifier::message;
use super::scenario::{ACCEPTED, PENDING, REFUSED};
use crate::SignatureDigest;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Capture,
    Refund,
    Find,
    Status,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Carried out, then silence until the caller gives up.
    DoneUnanswered,
    /// Carried out, and the reply is cut short: the same doubt, without the wait.
    DoneGarbled,
    /// Not carried out, and the reply is cut short.
    Lost,
    /// Not carried out, and answered with this code.
    Code(&'static str),
}

/// Kept in memory, so it binds only this simulator and its clones.
#[derive(Default)]
pub(super) struct Script {
    is_down: bool,
    faults: Vec<(Operation, Fault)>,
}

impl Script {
    pub fn next_fault(&mut self, operation: Operation) -> Option<Fault> {
        if self.is_down {
            return Some(Fault::Code("00003"));
        }
        let position = self.faults.iter().position(|fault| fault.0 == operation)?;
        Some(self.faults.remove(position).1)
    }
}

impl Simulator {
    /// Spoils one call of this kind. Faults wait in line.
    pub fn fail_next(&self, operation: Operation, fault: Fault) {
        self.script.lock().faults.push((operation, fault));
    }

    /// While it is down, Direct does nothing and answers `00003`.
    pub fn set_direct_down(&self, is_down: bool) {
        self.script.lock().is_down = is_down;
    }

    /// Settles a pending payment and notifies it. Returns the HTTP status of the merchant's answer.
    pub async fn finish_pending(&self, reference: &str, is_accepted: bool) -> anyhow::Result<u16> {
        let reference = reference.to_owned();
        let finish = move |ledger: &mut Ledger| {
            let payment =
                ledger.own().find(|payment| payment.reference == reference && payment.code == PENDING)?;
            payment.code = if is_accepted { ACCEPTED } else { REFUSED }.to_owned();
            Some(payment.clone())
        };
        self.send(&self.ledger.change(finish).await?.context("no such payment is pending")?).await
    }

    /// The signed notification of the latest attempt, whether or not it was sent.
    pub fn notification(&self, reference: &str) -> anyhow::Result<Vec<u8>> {
        Ok(message(&self.latest(reference)?, &self.keys)?.into_bytes())
    }

    /// Sends it, perhaps again. Returns the HTTP status of the merchant's answer.
    pub async fn notify(&self, reference: &str) -> anyhow::Result<u16> {
        self.send(&self.latest(reference)?).await
    }

    /// Makes a notification of any text, such as `M=100&R=X&E=00000`.
    pub fn sign(&self, text: &str) -> anyhow::Result<Vec<u8>> {
        Ok(format!("{text}&K={}", self.keys.signature(text, SignatureDigest::Sha1)?).into_bytes())
    }

    /// The amount of each capture that Direct carried out.
    pub fn captures(&self, reference: &str) -> anyhow::Result<Vec<Cents>> {
        Ok(self.attempts(reference)?.filter_map(|payment| Some(payment.capture?.amount)).collect())
    }

    /// The amount of each refund that Direct carried out.
    pub fn refunds(&self, reference: &str) -> anyhow::Result<Vec<Cents>> {
        Ok(self.attempts(reference)?.flat_map(|payment| payment.refunds).collect())
    }

    /// All that the merchant's account has taken from cards, less what it gave back.
    pub fn balance(&self) -> anyhow::Result<Cents> {
        let kept = |payment: &mut Payment| Some((payment.debit()?.amount - payment.refunded()).0);
        Ok(Cents(self.ledger.read()?.own().filter_map(kept).sum()))
    }

    pub(super) async fn send(&self, payment: &Payment) -> anyhow::Result<u16> {
        self.notifier.send(&payment.recipient, message(payment, &self.keys)?).await
    }

    fn attempts(&self, reference: &str) -> anyhow::Result<impl Iterator<Item = Payment>> {
        Ok(self.ledger.read()?.payments.into_iter().filter(move |payment| payment.reference == reference))
    }

    fn latest(&self, reference: &str) -> anyhow::Result<Payment> {
        self.attempts(reference)?.last().with_context(|| format!("nobody tried to pay {reference}"))
    }
}
