//! What must hold after every event. A breach is a bug, and it panics before anything is stored.

use encan_rules::Cents;

use crate::{
    Award, CardTransaction, Deposit, Operation, OperationKind, OperationStatus, Purpose, Settlement,
};

fn assert_award(award: &Award) {
    let amounts =
        [award.deposit_credit, award.by_card, award.by_transfer, award.to_send_back, award.sent_back];
    assert!(amounts.iter().all(|amount| *amount >= Cents::ZERO), "an amount is below 0 in {award:?}");
    let has_paid = award.by_card + award.by_transfer > Cents::ZERO;
    assert!(
        !has_paid || award.status.has_invoice_in_force(),
        "a payment is kept with no invoice in {award:?}"
    );
}

impl Settlement {
    pub(crate) fn assert_invariants(&self) {
        let earlier = &self.awards[..self.awards.len().saturating_sub(1)];
        assert!(
            earlier.iter().all(|award| award.status.fell_through()),
            "two awards are open: {:?}",
            self.awards
        );
        self.awards.iter().for_each(assert_award);
        self.deposits.iter().for_each(|deposit| self.assert_deposit(deposit));
        self.transactions.iter().for_each(|transaction| self.assert_transaction(transaction));
    }

    fn assert_deposit(&self, deposit: &Deposit) {
        let parts = [deposit.credited, deposit.returned, deposit.remainder()];
        assert!(
            parts.iter().all(|part| *part >= Cents::ZERO),
            "credited plus returned is not within {deposit:?}"
        );
        if deposit.is_at_stake() {
            let at_stake = self.deposits_of(deposit.client).filter(|other| other.is_at_stake());
            assert_eq!(at_stake.count(), 1, "another deposit is at stake besides {deposit:?}");
        }
        if deposit.credited > Cents::ZERO {
            let credit = self.award_of(deposit.client).map(|award| award.deposit_credit);
            assert_eq!(credit, Some(deposit.credited), "the award disagrees with {deposit:?}");
        }
    }

    fn assert_transaction(&self, transaction: &CardTransaction) {
        let attempt = self.attempt(&transaction.reference).expect("a transaction has an attempt");
        let captures: Vec<&Operation> = self.operations_of(transaction.id, OperationKind::Capture).collect();
        let refunds = self.operations_of(transaction.id, OperationKind::Refund);
        let refunded = Cents(refunds.map(|refund| refund.amount.0).sum());
        let debited = match (attempt.purpose, &captures[..]) {
            (Purpose::Payment, []) => attempt.share,
            (Purpose::Deposit, [capture]) if capture.status == OperationStatus::Done => capture.amount,
            (Purpose::Deposit, [] | [_]) => Cents::ZERO,
            _ => panic!("{transaction:?} is captured twice"),
        };
        assert!(refunded <= debited, "{transaction:?} is refunded {refunded} of {debited}");
        if let Some(deposit) = self.deposit_of(transaction.id) {
            assert_eq!(refunded, deposit.returned, "the refunds disagree with {deposit:?}");
        }
        // Another lot's event may have added it, and this lot's own has yet to follow.
        let is_new_here = attempt.share < attempt.amount && refunded == Cents::ZERO;
        if attempt.purpose == Purpose::Payment && !transaction.paid_award && !is_new_here {
            assert_eq!(refunded, debited, "{transaction:?} neither pays an invoice nor goes back");
        }
    }
}
