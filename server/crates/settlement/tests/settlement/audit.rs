//! Brings a world to rest, then checks its books against the bank's.

use encan_rules::{Cents, ClientId, Millis};
use encan_settlement::*;

use crate::world::*;

const MAX_ROUNDS: usize = 40;

impl World {
    /// The buyers do nothing more. Timers fire, and the seller and the administrators act only when a mail has
    /// asked them to. So money that waits with no deadline and nobody asked is still there at the end.
    pub fn come_to_rest(&mut self) {
        for message in std::mem::take(&mut self.messages) {
            self.apply(message).unwrap();
        }
        for _ in 0..MAX_ROUNDS {
            self.bill();
            if std::mem::take(&mut self.administrators_are_asked) {
                self.clear_administrators_list();
            }
            if std::mem::take(&mut self.seller_is_asked) {
                self.clear_sellers_list();
            }
            self.bill();
            if self.timers.is_empty() && !self.administrators_are_asked && !self.seller_is_asked {
                return;
            }
            self.wait(Millis::days(20));
        }
        panic!("the lot never comes to rest: {:?}", self.timers);
    }

    /// As the server does for the awards that it has been asked to invoice later.
    pub fn bill(&mut self) {
        for client in CLIENTS {
            if self.effects.contains(&Effect::AwaitBilling(client)) {
                self.apply(Event::BillingDue { client }).unwrap();
            }
        }
    }

    fn clear_administrators_list(&mut self) {
        let is_listed = |attempt: &&Attempt| {
            attempt.status == AttemptStatus::Review
                || attempt.status == AttemptStatus::Accepted && !attempt.unconfirmed.is_empty()
        };
        while let Some(attempt) = self.state.attempts.iter().find(is_listed) {
            self.settle_attempt(&attempt.reference.clone(), true);
        }
        for operation in self.state.operations.clone() {
            if operation.status == OperationStatus::Review
                || operation.status == OperationStatus::Failed && operation.kind == OperationKind::Refund
            {
                self.settle_operation(&operation, Resolution::Done { capture: None });
            }
        }
    }

    fn clear_sellers_list(&mut self) {
        for deposit in self.state.deposits.clone() {
            self.record(deposit, DepositStep::Refund);
            self.record(deposit, DepositStep::Returned);
        }
        _ = self.decide(Decision::ReturnReceived);
        while self.decide(Decision::RefundSent).is_ok() {}
        if self.state.awards.last().is_some_and(|award| award.status == AwardStatus::AwaitingPayment) {
            // A seller who is told to wait for a card payment looks again.
            self.seller_is_asked |= self.decide(Decision::Default) == Err(Refusal::CardInDoubt);
        }
    }

    /// What he should have parted with, worked out from his award's end alone.
    fn owed_by(&self, client: ClientId) -> Cents {
        let kept = self.state.deposits_of(client).filter(|deposit| deposit.status == DepositStatus::Kept);
        let kept = Cents(kept.map(|deposit| deposit.amount.0).sum());
        match self.state.award_of(client).map(|award| award.status) {
            Some(AwardStatus::Defaulted) => kept,
            _ if kept > Cents::ZERO => panic!("{client} loses his deposit without a default"),
            Some(AwardStatus::Paid | AwardStatus::Collected) if self.is_exempt() => EXEMPT_TOTAL,
            Some(AwardStatus::Paid | AwardStatus::Collected) => TOTAL,
            None
            | Some(
                AwardStatus::Refused | AwardStatus::Declined | AwardStatus::Cancelled | AwardStatus::Accepted,
            ) => Cents::ZERO,
            Some(status) => panic!("the award of {client} is left {status:?}"),
        }
    }

    fn is_exempt(&self) -> bool {
        self.state.awards.last().is_some_and(|award| award.exemption.is_some())
    }

    fn in_journal(&self, buyer: ClientId) -> Cents {
        let receipt = |effect: &Effect| match effect {
            Effect::Receipt { client, amount, .. } if *client == buyer => *amount,
            _ => Cents::ZERO,
        };
        self.effects.iter().map(receipt).sum()
    }

    pub fn audit(&self) {
        use DepositStatus::*;
        for deposit in &self.state.deposits {
            let is_over =
                matches!(deposit.status, Abandoned | Released | CaptureFailed | Credited | Kept | Refunded);
            assert!(is_over, "{deposit:?} is neither credited, kept nor returned");
            assert!(
                deposit.status != Refunded || deposit.returned == deposit.amount,
                "{deposit:?} is not refunded whole"
            );
        }
        assert!(
            self.state.attempts.iter().all(|attempt| !attempt.status.is_in_doubt()),
            "an attempt is left in doubt"
        );
        for client in CLIENTS {
            let transferred = self.transferred.get(&client).copied().unwrap_or_default();
            assert_eq!(
                self.bank.taken_from(client) + transferred,
                self.owed_by(client),
                "what {client} has paid"
            );
            // A property has no invoice, so its deposit is in no journal.
            if !self.context.lot.is_property {
                assert_eq!(self.in_journal(client), self.owed_by(client), "what the journal has of {client}");
            }
        }

        let is_sold = self
            .state
            .awards
            .iter()
            .any(|award| matches!(award.status, AwardStatus::Paid | AwardStatus::Collected));
        let at_bank = Cents(CLIENTS.iter().map(|client| self.bank.taken_from(*client).0).sum());
        let fee = match is_sold {
            true if self.is_exempt() => EXEMPT_FEE,
            true => FEE,
            false => Cents::ZERO,
        };
        assert_eq!(self.statement_balance(), at_bank - fee, "what the seller is owed");
        let invoices = self.effects.iter().map(|effect| match effect {
            Effect::IssueInvoice(_) => 1,
            Effect::IssueCreditNote { .. } => -1,
            _ => 0,
        });
        assert_eq!(invoices.sum::<i32>(), i32::from(is_sold), "the invoices in force");
    }

    pub fn statement_balance(&self) -> Cents {
        let entries = self.effects.iter().map(|effect| match effect {
            Effect::EnterCard { kind, amount, .. } | Effect::EnterFee { kind, amount, .. } => {
                kind.signed(*amount).0
            }
            _ => 0,
        });
        Cents(entries.sum())
    }

    /// At no time may the statement promise the seller money that the bank does not hold.
    pub fn check_statement_is_covered(&self) {
        let at_bank = Cents(CLIENTS.iter().map(|client| self.bank.taken_from(*client).0).sum());
        assert!(self.statement_balance() <= at_bank, "the statement shows more than the bank holds");
    }
}
