//! Deciding about an award: by its seller, or by an administrator in the seller's place.

use encan_engine::{Book, Failure};
use encan_rules::{Cents, ClientId, Command, ProductId};
use encan_settlement::{Decision, Effect, Event};
use encan_store::jobs::{Handler, Job, JobIdentity, JobResult};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Payments;
use super::seller_award::SellerAward;
use super::tables::awards;
use crate::accounts::{Account, Action, Confirmed, MailKind};
use crate::catalogue::inventory;
use crate::platform::error::{Error, conflict};
use crate::platform::http::ApiResult;
use crate::platform::text;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct AwardDecision {
    decision: Decision,
    /// The buyer that the caller has in mind. If the lot has passed to another, nothing is done.
    buyer_id: Option<ClientId>,
    /// The buyer sees it.
    reason: Option<String>,
}

fn logged_as(decision: Decision) -> Action {
    match decision {
        Decision::Accept => Action::OfferAccepted,
        Decision::Refuse => Action::OfferRefused,
        Decision::TransferReceived => Action::TransferReceived,
        Decision::Default => Action::DefaultDeclared,
        Decision::SecondChance => Action::SecondChanceOffered,
        Decision::Cancel => Action::SaleCancelled,
        Decision::ReissueInvoice => Action::InvoiceReissued,
        Decision::ReturnReceived => Action::ReturnReceived,
        Decision::ReturnMissed => Action::ReturnMissed,
        Decision::RefundSent => Action::RefundSent,
    }
}

impl Payments {
    /// The best bidder who has had no turn and may still buy, with the price at which he would be offered the lot.
    pub(super) async fn runner_up(&self, product: ProductId) -> sqlx::Result<Option<(ClientId, Cents)>> {
        let earlier = awards::of_lot(self.database.reader(), product).await?;
        let standings = |book: &Book| (book.sale().runners_up(), book.sale().price());
        let (beaten, price) = self.engine.read(product, standings).await?.unwrap_or_default();
        for (client, amount) in beaten {
            let may_buy = self.accounts.find(client).await?.is_some_and(|account| !account.blacklisted);
            if may_buy && earlier.iter().all(|row| row.award.client != client) {
                return Ok(Some((client, amount.min(price))));
            }
        }
        Ok(None)
    }

    /// On the last award of a lot that the caller is known to oversee. The answer is the lot's awards.
    pub(super) async fn decide(
        &self,
        caller: &Account,
        product: ProductId,
        AwardDecision { decision, buyer_id, reason }: AwardDecision,
        confirmed: Result<Confirmed, Error>,
    ) -> ApiResult<Vec<SellerAward>> {
        if decision.is_refund() {
            confirmed?;
        }
        let reason =
            decision.needs_reason().then(|| text::reason(&reason.unwrap_or_default())).transpose()?;
        let runner_up = self.runner_up(product).await?;
        let mut transaction = self.begin_after_close(product).await?;
        if decision == Decision::SecondChance
            && inventory::successor(&mut transaction.work.tx, product).await?.is_some()
        {
            return Err(conflict("this lot has been relisted"));
        }
        if let (Decision::Accept, Some(buyer)) =
            (decision, transaction.money.awards.last().map(|award| award.client))
            && transaction.take_day_deposit(buyer).await?
        {
            transaction.load(Some(buyer)).await?;
        }
        let event = Event::Decided { decision, buyer: buyer_id, reason: reason.clone(), runner_up };
        if transaction.apply(event).await?.contains(&Effect::RecordAcceptance) {
            transaction.work.lock_sales(&self.engine, &[product]).await?;
            transaction.work.decide(product, Command::AcceptTopBid { by: caller.id })?;
        }
        if caller.seller != Some(transaction.lot.listing.seller) {
            let mail = transaction.mail_to_seller(MailKind::AdministratorStepsIn).noting(reason.as_deref());
            transaction.work.mail(mail);
        }
        if let Some(award) = transaction.money.awards.last() {
            let line = transaction.work.log(caller.id, logged_as(decision)).lot(product);
            line.client(award.client).amount(award.price).detail(reason.unwrap_or_default());
        }
        let shown = self.lot_awards(&mut transaction.work.tx, &transaction.lot, caller.id, runner_up).await?;
        transaction.work.reply(shown).await
    }
}

/// Carries into the ledger an acceptance that release 0.1.0 stored without its entry.
#[derive(Serialize, Deserialize)]
pub struct AcceptanceUnrecorded {
    product: ProductId,
    by: ClientId,
}

impl Job for AcceptanceUnrecorded {
    const KIND: &str = "reserve_waived";
}

impl Handler<AcceptanceUnrecorded> for Payments {
    async fn handle(
        &self,
        AcceptanceUnrecorded { product, by }: AcceptanceUnrecorded,
        _: JobIdentity,
    ) -> JobResult {
        match self.engine.command(product, Command::AcceptTopBid { by }).await {
            Ok(_) | Err(Failure::Refused(_)) => Ok(Vec::new()),
            Err(failure) => Err(failure.into()),
        }
    }
}
