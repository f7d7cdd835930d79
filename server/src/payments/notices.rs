//! Turns what the money machine has to tell into private notices, mail and webhooks.

use encan_rules::wire::Euros;
use encan_rules::{Cents, ClientId, ProductId, Timestamp};
use encan_settlement::{Award, AwardStatus, BuyerNotice, SellerNotice, Settlement};

use super::baskets::page_path;
use super::lot_transaction::LotTransaction;
use super::outbox::ToBuyer;
use super::staff_news::StaffNews;
use crate::accounts::{Audience, MailKind, MailRequest, News, Topic};
use crate::catalogue::sale_days::DayName;
use crate::webhooks::{self, Deal, LotEvent};

/// What a notice says of one lot.
struct Word {
    product: ProductId,
    basket: Option<i64>,
    news: News,
    amount: Option<Cents>,
    date: Option<Timestamp>,
    note: Option<String>,
}

impl From<ToBuyer> for Word {
    fn from(ToBuyer { product, basket, notice, .. }: ToBuyer) -> Self {
        use BuyerNotice as N;
        let (news, amount, date, note) = match notice {
            N::BilledAtClose => (News::PaymentDue, None, None, None),
            N::PaymentShort(amount, date) => (News::PaymentShort, Some(amount), Some(date), None),
            N::Overpaid(amount) => (News::Overpaid, Some(amount), None, None),
            N::TransferUndone(amount, date) => (News::TransferUndone, Some(amount), Some(date), None),
            N::CollectionReminder(date) => (News::CollectionReminder, None, Some(date), None),
            N::Exempted(amount) => (News::InvoicedWithoutVat, Some(amount), None, None),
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
        Self { product, basket, news, amount, date, note }
    }
}

/// The words for several lots, where those for one would not do.
fn in_plural(news: News) -> Topic {
    match news {
        News::PaymentDue => MailKind::BasketDue.into(),
        News::PaymentReceived => MailKind::BasketPaid.into(),
        news => news.into(),
    }
}

impl LotTransaction<'_> {
    /// Each buyer gets one notice and one mail of each kind, which lists its lots.
    pub(super) fn tell_buyers(&mut self, notices: Vec<ToBuyer>) {
        let mut groups: Vec<(ClientId, Vec<Word>)> = Vec::new();
        for notice in notices {
            if notice.notice == BuyerNotice::BilledAtClose {
                self.work.tell_without_mail(notice.client, notice.product, News::PaymentDue);
                continue;
            }
            let (client, word) = (notice.client, Word::from(notice));
            let is_like = |(other, words): &&mut (ClientId, Vec<Word>)| {
                let is_same_bill = word.news != News::PaymentDue || words[0].basket == word.basket;
                *other == client
                    && words[0].news == word.news
                    && is_same_bill
                    && words[0].product != word.product
            };
            match groups.iter_mut().find(is_like) {
                Some((_, words)) => words.push(word),
                None => groups.push((client, vec![word])),
            }
        }
        for (client, words) in groups {
            let mail = self.mail_to_buyer(client, &words);
            self.work.tell_without_mail(client, words[0].product, words[0].news);
            self.work.mail(mail);
        }
    }

    fn mail_to_buyer(&self, client: ClientId, words: &[Word]) -> MailRequest {
        let Word { product, basket, news, ref note, .. } = words[0];
        let mail = MailRequest {
            amount: words.iter().map(|word| word.amount).sum(),
            date: words.iter().filter_map(|word| word.date).min(),
            ..MailRequest::new(Audience::Client(client), news).about(product).noting(note.as_deref())
        };
        if let Some(day) = self.day() {
            return mail.naming(&day.title).leading_to(day.page_url);
        }
        let basket = basket.filter(|_| words.iter().all(|word| word.basket == basket));
        let day =
            self.lots.get(&product).and_then(|lot| lot.listing.day.as_ref()).filter(|_| basket.is_some());
        // One lot of a day is paid and collected with the others.
        let is_about_basket = matches!(
            news,
            News::PaymentDue
                | News::PaymentReminder
                | News::PaymentShort
                | News::PaymentReceived
                | News::CollectionReminder
        );
        match words {
            [_] if day.is_some() && is_about_basket => mail.leading_to(page_path(basket)),
            [_] => mail,
            _ => MailRequest {
                topic: in_plural(news),
                name: day.map(|day| day.title.clone()),
                lots: words.iter().map(|word| (word.product, word.amount)).collect(),
                ..mail.leading_to(page_path(basket))
            },
        }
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
            N::Uncollected(amount) => (MailKind::LotUncollected, amount, None),
            N::PaymentToRefund(amount) => (MailKind::PaymentToRefund, amount, None),
            N::SecondChanceDeclined(amount) => (MailKind::SecondChanceDeclined, amount, None),
            N::DepositAnnounced(amount) => (MailKind::DepositAnnounced, amount, None),
            N::DepositNotCollected(amount) => (MailKind::DepositNotCollected, amount, None),
            N::DepositStillHeld(amount) => (MailKind::DepositStillHeld, amount, None),
            N::DepositToRefund(amount) => (MailKind::DepositToRefund, amount, None),
            N::BuyerWithdrew(amount) => (MailKind::BuyerWithdrew, amount, None),
            N::ReturnAwaited(amount, date) => (MailKind::ReturnAwaited, amount, Some(date)),
        };
        self.tell_staff(MailRequest { date, ..self.mail_to_seller(kind).amounting_to(amount) });
    }

    /// Of the lot in hand, alone or in a summary.
    pub(super) fn tell_staff(&mut self, mail: MailRequest) {
        let listing = &self.lot.listing;
        let day = listing.sale_day.filter(|_| self.context.lot.has_ended);
        let is_held = day.is_some() && self.outbox.is_closing;
        self.outbox.to_sellers.push(StaffNews { seller: listing.seller, day, is_held, mail });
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
            let total = Euros(award.cost(&self.context.lot).total);
            let deal = Deal { buyer_id: award.client, price: Euros(award.price), total };
            let events = [LotEvent::Awarded, LotEvent::Paid, LotEvent::Collected, LotEvent::Cancelled];
            let taken = steps(Some(award)).into_iter().zip(steps(before.award_of(award.client)));
            for (event, (is_taken, was_taken)) in events.map(|event| event(deal)).into_iter().zip(taken) {
                if is_taken && !was_taken {
                    webhooks::emit(&mut work.tx, listing.seller, listing.id, event, work.now).await?;
                }
            }
            if award.status == AwaitingPayment
                && before.award_of(award.client).is_some_and(|was| was.status == Paid)
            {
                webhooks::emit(&mut work.tx, listing.seller, listing.id, LotEvent::Unpaid(deal), work.now)
                    .await?;
            }
        }
        Ok(())
    }
}
