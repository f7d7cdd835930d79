//! Invoices: issuing them, cancelling them, and issuing them anew without VAT.

use encan_rules::{Cents, ClientId};

use super::Machine;
use crate::transitions::{AwardChange, DepositChange, Lifecycle};
use crate::{
    Award, AwardOrigin, AwardStatus, BuyerNotice, Context, Effect, EntryKind, Exemption, PaidBy, Refusal,
};

/// It is printed on the credit note, which is in French.
const EXEMPTION_REASON: &str = "Vente exonérée de TVA, facturée de nouveau";

impl Machine {
    pub(super) fn bill_or_wait(&mut self, award: &Award) {
        if self.context.bills_at_once {
            let is_at_close = award.origin == AwardOrigin::TopBid && self.context.lot.is_billed_at_close();
            self.bill(award.client, is_at_close);
        } else {
            self.effects.push(Effect::AwaitBilling(award.client));
        }
    }

    pub(super) fn bill_if_ready(&mut self, client: ClientId) {
        if self.state.is_ready_to_bill(client) {
            self.bill(client, false);
        }
    }

    fn bill(&mut self, client: ClientId, is_at_close: bool) {
        let Context { now, lot, delays, .. } = self.context;
        let (due_at, deposit) = (now + delays.payment, self.state.deposit_at_stake(client).copied());
        let award = self.award(client);
        award.change(AwardChange::Bill);
        award.deadline = Some(due_at);
        award.deposit_credit = deposit.map_or(Cents::ZERO, |deposit| deposit.amount.min(award.balance(&lot)));
        let (credit, balance) = (award.deposit_credit, award.balance(&lot));
        self.issue_invoice(client);
        self.note_receipt(client, PaidBy::Deposit, credit, None);
        if balance == Cents::ZERO {
            self.pay(client, PaidBy::Deposit);
        } else {
            let due = BuyerNotice::PaymentDue(balance, due_at);
            self.tell_buyer(client, if is_at_close { BuyerNotice::BilledAtClose } else { due });
            self.watch_payment(client, due_at);
        }
        if let Some(id) = deposit.map(|deposit| deposit.id) {
            self.deposit(id).change(DepositChange::Credit);
            self.deposit(id).credited = credit;
            self.give_back(id);
        }
    }

    /// At the rate that the lot has now. The bid includes the VAT, so the total stays.
    pub(super) fn issue_invoice(&mut self, client: ClientId) {
        let rate = self.context.lot.rates.lot_vat_basis_points;
        let award = self.award(client);
        if award.exemption.is_none() {
            award.lot_vat_basis_points = rate;
        }
        let award = award.clone();
        self.effects.push(Effect::IssueInvoice(award));
    }

    pub(super) fn cancel_invoice(&mut self, client: ClientId, reason: &str) {
        if self.award(client).status.has_invoice_in_force() {
            self.effects.push(Effect::IssueCreditNote { client, reason: reason.to_owned() });
        }
    }

    pub(super) fn exempt(&mut self, client: ClientId, exemption: Exemption) -> Result<(), Refusal> {
        let (before, lot) = (self.award(client).clone(), self.context.lot);
        if !before.allows_exemption(&lot) {
            return Err(Refusal::NoVat);
        }
        self.cancel_invoice(client, EXEMPTION_REASON);
        self.award(client).exemption = Some(exemption);
        self.give_excess_back(client);
        self.issue_invoice(client);
        let award = self.award(client).clone();
        self.tell_buyer(client, BuyerNotice::Exempted(award.cost(&lot).total));
        if award.status != AwardStatus::AwaitingPayment {
            self.enter_fee(EntryKind::FeeCancelled, &before);
            self.enter_fee(EntryKind::Fee, &award);
        } else if award.balance(&lot) == Cents::ZERO {
            let means = [(award.by_transfer, PaidBy::Transfer), (award.by_card, PaidBy::Card)];
            let by = means.into_iter().find(|(amount, _)| *amount > Cents::ZERO);
            self.pay(client, by.map_or(PaidBy::Deposit, |(_, by)| by));
        }
        Ok(())
    }

    pub(super) fn enter_fee(&mut self, kind: EntryKind, award: &Award) {
        let cost = award.cost(&self.context.lot);
        self.effects.push(Effect::EnterFee { kind, client: award.client, amount: cost.fee + cost.fee_vat });
    }
}
