//! Turns what the money machine has to tell into private notices, mail and webhooks.

use encan_rules::wire::Euros;
use encan_rules::{Cents, ClientId};
use encan_settlement::{Award, AwardStatus, BuyerNotice, SellerNotice, Settlement};

use super::lot_transaction::LotTransaction;
use crate::accounts::{Audience, MailKind, MailRequest, News};
use crate::catalogue::sale_days::DayName;
use crate::webhooks::{self, Deal, LotEvent};

impl LotTransaction<'_> {
    pub(super) fn tell_buyer(&mut self, client: ClientId, notice: BuyerNotice) {
        use BuyerNotice as N;
        let product = self.product();
        let (news, amount, date, note) = match notice {
            N::BilledAtClose => return self.work.tell_without_mail(client, product, News::PaymentDue),
            N::DepositHeld(amount) => (News::DepositHeld, Some(amount), None, None),
            N::DepositExpiring(amount, date) => (News::DepositExpiring, Some(amount), Some(date), None),
            N::DepositReleased(amount) => (News::DepositReleased, Some(amount), None, None),
            N::DepositCaptured(amount) => (News::DepositCaptured, Some(amount), None, None),
            N::DepositCaptureFailed(amount) => (News::DepositCaptureFailed, Some(amount), None, None),
            N::DepositRefunded(amount) => (News::DepositRefunded, Some(amount), None, None),
            N::OfferAccepted(amount) => (News::OfferAccepted, Some(amount), None, None),
            N::OfferRefused(reason) => (News::OfferRefused, None, None, reason),
            N::SecondChance(amount, date) => (News::SecondChance, Some(amount), Some(date), None),
            N::PaymentDue(amount, date) => (News::PaymentDue, Some(amount), Some(date), None),
            N::PaymentReminder(amount, date) => (News::PaymentReminder, Some(amount), Some(date), None),
            N::PaymentReceived => (News::PaymentReceived, None, None, None),
            N::CardRejected(amount) => (News::CardRejected, Some(amount), None, None),
            N::PaymentNotOwed(amount) => (News::PaymentNotOwed, Some(amount), None, None),
            N::PaymentRefunded(amount) => (News::PaymentRefunded, Some(amount), None, None),
            N::RefundDelayed(amount) => (News::RefundDelayed, Some(amount), None, None),
            N::InvoiceReissued(reason) => (News::InvoiceReissued, None, None, reason),
            N::Defaulted => (News::Defaulted, None, None, None),
            N::SaleCancelled(reason) => (News::SaleCancelled, None, None, reason),
            N::Collected => (News::Collected, None, None, None),
            N::WithdrawalReceived(date) => (News::WithdrawalReceived, None, Some(date), None),
            N::ReturnDue(date) => (News::ReturnDue, None, Some(date), None),
            N::ReturnReceived => (News::ReturnReceived, None, None, None),
            N::ReturnMissed => (News::ReturnMissed, None, None, None),
            N::TransferRefunded(amount) => (News::TransferRefunded, Some(amount), None, None),
        };
        let day = self.day();
        self.work.tell_with(client, product, news, |mail| {
            let mail = MailRequest { amount, date, ..mail }.noting(note.as_deref());
            day.into_iter().fold(mail, |mail, day| mail.naming(&day.title).leading_to(day.page_url))
        });
    }

    pub(super) fn tell_seller(&mut self, notice: SellerNotice) {
        use SellerNotice as N;
        let (kind, amount, date) = match notice {
            N::DecisionAwaited(amount) => (MailKind::DecisionAwaited, amount, None),
            N::DecisionReminder(amount, date) => (MailKind::DecisionReminder, amount, Some(date)),
            N::DecisionLapsed(amount) => (MailKind::DecisionLapsed, amount, None),
            N::LotSold(amount) => (MailKind::LotSold, amount, None),
            N::LotPaid(amount) => (MailKind::LotPaid, amount, None),
            N::PaymentOverdue(amount) => (MailKind::PaymentOverdue, amount, None),
            N::PaymentToRefund(amount) => (MailKind::PaymentToRefund, amount, None),
            N::SecondChanceDeclined(amount) => (MailKind::SecondChanceDeclined, amount, None),
            N::DepositAnnounced(amount) => (MailKind::DepositAnnounced, amount, None),
            N::DepositNotCollected(amount) => (MailKind::DepositNotCollected, amount, None),
            N::DepositStillHeld(amount) => (MailKind::DepositStillHeld, amount, None),
            N::DepositToRefund(amount) => (MailKind::DepositToRefund, amount, None),
            N::BuyerWithdrew(amount) => (MailKind::BuyerWithdrew, amount, None),
            N::ReturnAwaited(amount, date) => (MailKind::ReturnAwaited, amount, Some(date)),
        };
        self.work.mail(MailRequest { date, ..self.mail_to_seller(kind).amounting_to(amount) });
    }

    pub(super) fn mail_to_seller(&self, kind: MailKind) -> MailRequest {
        let mail = MailRequest::new(Audience::Staff(self.lot.listing.seller), kind).about(self.product());
        MailRequest { name: self.day().map(|day| day.title), ..mail }
    }

    /// What its mails name in place of the lot.
    fn day(&self) -> Option<DayName> {
        self.lot.listing.day.as_deref().filter(|day| Some(day.id) == self.scope.day).map(DayName::from)
    }

    /// Of each step that an award has taken since `before`. One event may take it through several.
    pub(super) async fn tell_webhooks(&mut self, before: &Settlement) -> sqlx::Result<()> {
        use AwardStatus::*;
        let steps = |award: Option<&Award>| match award.map(|award| award.status) {
            Some(AwaitingPayment | Accepted) => [true, false, false, false],
            Some(Paid) => [true, true, false, false],
            Some(Collected | Returning) => [true, true, true, false],
            Some(Cancelled | Defaulted) => [false, false, false, true],
            _ => [false; 4],
        };
        let (listing, work) = (&self.lot.listing, &mut self.work);
        for award in &self.money.awards {
            let total = Euros(self.context.lot.cost_at(award.price).total);
            let deal = Deal { buyer_id: award.client, price: Euros(award.price), total };
            let events = [LotEvent::Awarded, LotEvent::Paid, LotEvent::Collected, LotEvent::Cancelled];
            let taken = steps(Some(award)).into_iter().zip(steps(before.award_of(award.client)));
            for (event, (is_taken, was_taken)) in events.map(|event| event(deal)).into_iter().zip(taken) {
                if is_taken && !was_taken {
                    webhooks::emit(&mut work.tx, listing.seller, listing.id, event, work.now).await?;
                }
            }
        }
        Ok(())
    }

    pub(super) fn ask_administrators(&mut self, amount: Cents) {
        let mail = MailRequest::new(Audience::Administrators, MailKind::CardReviewNeeded);
        self.work.mail(mail.about(self.product()).amounting_to(amount));
    }
}
