//! Gathers the effects of a transaction's events, so that a basket gets one invoice, one mail and one timer however many
//! its lots.

use std::collections::{BTreeMap, BTreeSet};

use encan_rules::{Cents, ClientId, ProductId, Timestamp};
use encan_settlement::{Award, AwardTimer, BuyerNotice, Effect, Refusal, Timer};
use encan_store::ROWS_PER_STATEMENT;

use super::baskets::billing;
use super::lot_transaction::LotTransaction;
use super::staff_news::{self, StaffNews};
use super::tables::awards::AwardRow;
use super::tables::baskets::lot_reference;
use super::tables::receipts::{self, NewReceipt};
use super::timers::{self, AwardDeadline};
use crate::accounts::sellers::SellerId;
use crate::accounts::{Audience, MailKind, MailRequest};
use crate::catalogue::products;
use crate::platform::error::Error;

/// Where an award is stored. They sort by basket.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub basket: i64,
    pub product: ProductId,
    pub client: ClientId,
    pub award: i64,
}

impl From<&AwardRow> for Place {
    fn from(row: &AwardRow) -> Self {
        Self { basket: row.basket, product: row.product, client: row.award.client, award: row.id }
    }
}

pub struct ToBuyer {
    pub client: ClientId,
    pub product: ProductId,
    pub basket: Option<i64>,
    pub notice: BuyerNotice,
}

#[derive(Default)]
pub struct Outbox {
    /// The transfer that the events are about, and when it came.
    pub transfer: Option<(i64, Timestamp)>,
    /// Whether the events are closes, whose news waits for the end of their day.
    pub is_closing: bool,
    pub changed_lots: BTreeSet<ProductId>,
    pub days_to_bill: BTreeSet<(SellerId, Option<i64>)>,
    pub to_sellers: Vec<StaffNews>,
    invoices: Vec<(Place, Award)>,
    credit_notes: Vec<(Place, String)>,
    receipts: Vec<NewReceipt>,
    to_buyers: Vec<ToBuyer>,
    /// The first lot that waits for the administrators, and the sum of all that do.
    to_review: Option<(ProductId, Cents)>,
    award_timers: BTreeMap<(i64, ClientId, AwardTimer, Timestamp), Vec<ProductId>>,
    other_timers: Vec<(Timer, Timestamp)>,
}

impl LotTransaction<'_> {
    /// Gives back an effect that is not for the outbox.
    pub(super) async fn take(&mut self, effect: Effect) -> Result<Option<Effect>, Error> {
        let (product, seller, now) = (self.product(), self.lot.listing.seller, self.work.now);
        let place = |transaction: &Self, client| transaction.place_of(client).ok_or(Refusal::NotFound);
        match effect {
            Effect::TellBuyer(client, notice) => {
                let basket = self.place_of(client).map(|place| place.basket);
                self.outbox.to_buyers.push(ToBuyer { client, product, basket, notice });
            }
            Effect::TellSeller(notice) => self.tell_seller(notice),
            Effect::AskAdministrators(amount) => {
                let (_, sum) = self.outbox.to_review.get_or_insert((product, Cents::ZERO));
                *sum = *sum + amount;
            }
            Effect::IssueInvoice(award) => self.outbox.invoices.push((place(self, award.client)?, award)),
            Effect::IssueCreditNote { client, reason } => {
                self.outbox.credit_notes.push((place(self, client)?, reason))
            }
            Effect::AwaitBilling(client) => self.await_billing(place(self, client)?).await?,
            Effect::EnterCard { kind, reference, amount } => self.enter(kind, &reference, amount).await?,
            Effect::EnterFee { kind, client, amount } => {
                self.enter(kind, &lot_reference(product, client), amount).await?
            }
            Effect::Receipt { client, means, amount, reference } => {
                let (award, (transfer, received_at)) =
                    (place(self, client)?.award, self.outbox.transfer.unzip());
                let received_at = received_at.unwrap_or(now);
                let receipt = NewReceipt {
                    seller,
                    award,
                    means,
                    amount,
                    received_at,
                    transfer,
                    card_reference: reference,
                };
                self.outbox.receipts.push(receipt);
            }
            Effect::Schedule(Timer::Award(client, step), time) => {
                let key = (place(self, client)?.basket, client, step, time);
                self.outbox.award_timers.entry(key).or_default().push(product);
            }
            // Each lot of a shared attempt asks for the same.
            Effect::Schedule(timer, time) if self.outbox.other_timers.contains(&(timer.clone(), time)) => {}
            Effect::Schedule(timer, time) => self.outbox.other_timers.push((timer, time)),
            Effect::RecordAcceptance | Effect::TellOtherLots(_) | Effect::Send(_) | Effect::Inquire(_) => {
                return Ok(Some(effect));
            }
        }
        Ok(None)
    }

    /// Stores all that has been gathered.
    pub(super) async fn flush(&mut self) -> Result<(), Error> {
        let outbox = std::mem::take(&mut self.outbox);
        self.issue(outbox.credit_notes, outbox.invoices).await?;
        self.tell_buyers(outbox.to_buyers);
        let work = &mut self.work;
        receipts::append(&mut work.tx, &outbox.receipts).await?;
        staff_news::add(work, outbox.to_sellers).await?;
        // A table of lots shows how each sale came out.
        for lots in Vec::from_iter(outbox.changed_lots).chunks(ROWS_PER_STATEMENT) {
            products::note_changed(&mut work.tx, lots, work.now).await?;
        }
        if let Some((product, amount)) = outbox.to_review {
            let mail = MailRequest::new(Audience::Administrators, MailKind::CardReviewNeeded);
            work.mail(mail.about(product).amounting_to(amount));
        }
        for (seller, day) in outbox.days_to_bill {
            billing::schedule(work, seller, day);
        }
        for ((_, client, step, time), mut lots) in outbox.award_timers {
            work.then_at(&AwardDeadline { product: lots.remove(0), others: lots, client, step }, time);
        }
        for (timer, time) in outbox.other_timers {
            timers::schedule(work, timer, time);
        }
        Ok(())
    }
}
