//! The steps that an award takes by itself, once a decision, a capture or a payment allows them.

use encan_rules::{Cents, Millis};
use rand::seq::IndexedRandom;

use super::deadlines::{AwardDeadline, Step};
use super::{Award, AwardOrigin, AwardStatus, PaidBy, table};
use crate::accounts::Memo;
use crate::payments::Dealing;
use crate::payments::deposits::{self, Deposit, DepositStatus};
use crate::payments::statement::EntryKind;
use crate::platform::http::ApiError;
use crate::push::News;

const FIRST_REMINDER_BEFORE: Millis = Millis::days(2);
const LAST_REMINDER_AFTER: Millis = Millis::days(1);
/// With no 0, O, 1 or I, which are read for each other.
const CODE_SIGNS: &[u8] = b"ABCDEFGHJKLMNPQRSTUVWXYZ23456789";
const CODE_LENGTH: usize = 10;

impl Dealing<'_> {
    /// Saves the award, after bringing it and its buyer's deposit into line with each other.
    pub(in crate::payments) async fn advance(&mut self, mut award: Award) -> Result<(), ApiError> {
        use AwardStatus as A;
        use DepositStatus as D;
        let deposits = deposits::table::of_lot(&mut *self.act.tx, award.product, Some(award.client)).await?;
        let mut deposit = deposits.into_iter().rfind(Deposit::is_at_stake);
        if let Some(deposit) = &mut deposit {
            match (award.status, deposit.status) {
                // Under the reserve he has won nothing yet, so his money is not taken.
                (A::AwaitingSeller, D::Held) if award.origin == AwardOrigin::UnderReserve => {}
                (A::AwaitingSeller | A::Preparing, D::Held) => self.capture(deposit).await?,
                (A::Refused | A::Cancelled, D::Held) => self.release(deposit.clone()).await?,
                (A::Refused | A::Cancelled, D::Captured | D::Credited | D::RefundDue | D::Refunded) => {
                    deposit.credited = Cents::ZERO;
                    self.give_back(deposit).await?;
                }
                (A::Defaulted, D::Captured | D::Credited) => self.set_deposit(deposit, D::Kept).await?,
                _ => {}
            }
        }
        if award.status == A::Preparing
            && deposit.as_ref().is_none_or(|deposit| deposit.status != D::Capturing)
        {
            if self.lot.listing.is_property() {
                award.status = A::Accepted;
                self.act.tell_with(award.client, award.product, News::OfferAccepted, |mail| {
                    mail.amounting_to(award.price)
                });
            } else {
                self.bill(&mut award, deposit.filter(|deposit| deposit.status == D::Captured)).await?;
            }
        }
        Ok(table::save(&mut self.act.tx, &award, self.act.now).await?)
    }

    async fn bill(&mut self, award: &mut Award, captured: Option<Deposit>) -> Result<(), ApiError> {
        if let Some(mut deposit) = captured {
            deposit.credited = deposit.amount.min(award.balance(&self.lot));
            award.deposit_credit = deposit.credited;
            self.set_deposit(&mut deposit, DepositStatus::Credited).await?;
            self.give_back(&mut deposit).await?;
        }
        let (now, balance) = (self.act.now, award.balance(&self.lot));
        let due_at = now + Millis::days(self.payments.settings.due_days);
        (award.status, award.deadline) = (AwardStatus::AwaitingPayment, Some(due_at));
        self.issue_invoice(award).await?;
        if balance == Cents::ZERO {
            return self.mark_paid(award, PaidBy::Deposit).await;
        }
        if award.origin == AwardOrigin::TopBid && self.lot.is_billed_at_close() {
            self.act.tell_without_mail(award.client, award.product, News::PaymentDue);
        } else {
            self.act.tell_with(award.client, award.product, News::PaymentDue, |mail| {
                mail.amounting_to(balance).dated(due_at)
            });
        }
        if now < due_at - FIRST_REMINDER_BEFORE {
            self.act.then_at(&AwardDeadline::of(award, Step::Remind), due_at - FIRST_REMINDER_BEFORE);
        }
        self.act.then_at(&AwardDeadline::of(award, Step::Overdue), due_at + LAST_REMINDER_AFTER);
        Ok(())
    }

    pub(in crate::payments) async fn mark_paid(
        &mut self,
        award: &mut Award,
        by: PaidBy,
    ) -> Result<(), ApiError> {
        let code =
            CODE_SIGNS.choose_multiple(&mut rand::rng(), CODE_LENGTH).map(|sign| char::from(*sign)).collect();
        (award.status, award.paid_by, award.pick_up_code) = (AwardStatus::Paid, Some(by), Some(code));
        let cost = self.lot.cost_at(award.price);
        self.enter(EntryKind::Fee, &award.transfer_reference(), cost.fee + cost.fee_vat).await?;
        self.act.tell(award.client, award.product, News::PaymentReceived);
        if by != PaidBy::Transfer {
            self.mail_seller(Memo::LotPaid, cost.total);
        }
        Ok(table::save(&mut self.act.tx, award, self.act.now).await?)
    }

    pub(super) fn lapse_after(&mut self, award: &mut Award, span: Millis) {
        let deadline = *award.deadline.insert(self.act.now + span);
        self.act.then_at(&AwardDeadline::of(award, Step::Lapse), deadline);
    }
}
