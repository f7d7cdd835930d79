//! What a seller and a runner-up may decide about an award.

use encan_rules::{Cents, ClientId, Command, Millis, ProductId, Timestamp};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Award, AwardOrigin, AwardStatus, PaidBy, table};
use crate::accounts::{Account, Action, Memo};
use crate::catalogue::inventory;
use crate::engine::{Book, Failure};
use crate::payments::statement::EntryKind;
use crate::payments::{Dealing, Payments};
use crate::platform::http::{ApiError, conflict};
use crate::platform::jobs::{Handler, Job, JobResult, Ticket};
use crate::push::News;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Decision {
    Accept,
    /// Needs a reason.
    Refuse,
    TransferReceived,
    /// Once the payment is overdue. The invoice is cancelled and the deposit kept.
    Default,
    /// Offers the lot to the next bidder, at his own last amount.
    SecondChance,
    /// Needs a reason. The invoice is cancelled, and what was paid is given back.
    Cancel,
    /// Needs a reason. A credit note, then a new invoice with the parties' present details.
    ReissueInvoice,
}

impl Decision {
    pub fn needs_reason(self) -> bool {
        matches!(self, Self::Refuse | Self::Cancel | Self::ReissueInvoice)
    }
}

impl Award {
    /// The buttons and the route both go by this. A second chance also needs a runner-up.
    pub fn decisions(&self, now: Timestamp) -> Vec<Decision> {
        use Decision::*;
        let is_overdue = self.deadline.is_some_and(|due_at| due_at <= now);
        match self.status {
            AwardStatus::AwaitingSeller => vec![Accept, Refuse],
            AwardStatus::AwaitingPayment if is_overdue => {
                vec![TransferReceived, Default, Cancel, ReissueInvoice]
            }
            AwardStatus::AwaitingPayment => vec![TransferReceived, Cancel, ReissueInvoice],
            AwardStatus::Accepted => vec![Default, Cancel],
            AwardStatus::Paid | AwardStatus::Collected => vec![Cancel, ReissueInvoice],
            AwardStatus::Defaulted | AwardStatus::Declined => vec![SecondChance],
            AwardStatus::Refused | AwardStatus::Offered | AwardStatus::Preparing | AwardStatus::Cancelled => {
                Vec::new()
            }
        }
    }
}

impl Payments {
    /// The best bidder who has had no turn and may still buy.
    pub(in crate::payments) async fn runner_up(
        &self,
        product: ProductId,
    ) -> sqlx::Result<Option<(ClientId, Cents)>> {
        let earlier = table::of_lot(self.database.reader(), product).await?;
        let beaten = self.catalogue.engine.read(product, |book: &Book| book.sale().runners_up()).await?;
        for (client, amount) in beaten.unwrap_or_default() {
            let may_buy =
                self.catalogue.accounts.find(client).await?.is_some_and(|account| !account.blacklisted);
            if may_buy && earlier.iter().all(|award| award.client != client) {
                return Ok(Some((client, amount)));
            }
        }
        Ok(None)
    }

    /// On the last award of a lot that is known to be the caller's.
    pub(in crate::payments) async fn decide(
        &self,
        staff: &Account,
        product: ProductId,
        buyer: Option<ClientId>,
        decision: Decision,
        reason: Option<String>,
    ) -> Result<(), ApiError> {
        let runner_up =
            if decision == Decision::SecondChance { self.runner_up(product).await? } else { None };
        let mut dealing = self.deal_after_close(product).await?;
        let awards = table::of_lot(&mut *dealing.act.tx, product).await?;
        let runner_up = runner_up.filter(|(client, _)| awards.iter().all(|award| award.client != *client));
        let award =
            awards.into_iter().last().filter(|award| award.decisions(dealing.act.now).contains(&decision));
        let award = award.filter(|award| buyer.is_none_or(|buyer| buyer == award.client));
        let mut award = award.ok_or_else(|| conflict("this sale's award does not allow that now"))?;
        let detail = reason.clone().unwrap_or_default();
        let waiver = (decision == Decision::Accept && award.origin == AwardOrigin::UnderReserve)
            .then_some(ReserveWaived { product, by: staff.id });

        let action = match decision {
            Decision::Accept => dealing.grant(award).await.map(|()| Action::OfferAccepted),
            Decision::Refuse => dealing.refuse(award, reason).await.map(|()| Action::OfferRefused),
            Decision::TransferReceived => {
                dealing.mark_paid(&mut award, PaidBy::Transfer).await.map(|()| Action::TransferReceived)
            }
            Decision::Default => dealing.declare_default(award).await.map(|()| Action::DefaultDeclared),
            Decision::SecondChance => dealing.offer(runner_up).await.map(|()| Action::SecondChanceOffered),
            Decision::Cancel => dealing.cancel(award, detail.clone()).await.map(|()| Action::SaleCancelled),
            Decision::ReissueInvoice => {
                dealing.issue_credit_note(&award, &detail).await?;
                dealing.issue_invoice(&award).await.map(|()| Action::InvoiceReissued)
            }
        }?;
        dealing.act.log(staff, action, Some(product), detail);
        waiver.iter().for_each(|job| dealing.act.then(job));
        dealing.commit().await?;
        match waiver {
            Some(waiver) => Ok(self.waive_reserve(waiver).await?),
            None => Ok(()),
        }
    }

    async fn waive_reserve(&self, ReserveWaived { product, by }: ReserveWaived) -> Result<(), Failure> {
        match self.catalogue.engine.command(product, Command::AcceptUnderReserve { by }).await {
            Ok(_) | Err(Failure::Refused(_)) => Ok(()),
            Err(failure) => Err(failure),
        }
    }
}

/// Carries an acceptance into the ledger, should its request be cut short.
#[derive(Serialize, Deserialize)]
pub struct ReserveWaived {
    product: ProductId,
    by: ClientId,
}

impl Job for ReserveWaived {
    const KIND: &str = "reserve_waived";
}

impl Handler<ReserveWaived> for Payments {
    async fn handle(&self, job: ReserveWaived, _: Ticket) -> JobResult {
        self.waive_reserve(job).await?;
        Ok(Vec::new())
    }
}

impl Dealing<'_> {
    pub(in crate::payments) async fn grant(&mut self, award: Award) -> Result<(), ApiError> {
        self.advance(Award { status: AwardStatus::Preparing, deadline: None, ..award }).await
    }

    pub(super) async fn refuse(&mut self, award: Award, reason: Option<String>) -> Result<(), ApiError> {
        self.act.tell_with(award.client, award.product, News::OfferRefused, |mail| {
            mail.noting(reason.as_deref())
        });
        self.advance(Award { status: AwardStatus::Refused, deadline: None, reason, ..award }).await
    }

    pub(in crate::payments) async fn decline(&mut self, award: Award) -> Result<(), ApiError> {
        self.mail_seller(Memo::SecondChanceDeclined, award.price);
        self.advance(Award { status: AwardStatus::Declined, deadline: None, ..award }).await
    }

    async fn declare_default(&mut self, award: Award) -> Result<(), ApiError> {
        self.issue_credit_note(&award, "Défaut de paiement").await?;
        self.act.tell(award.client, award.product, News::Defaulted);
        self.advance(Award { status: AwardStatus::Defaulted, ..award }).await
    }

    async fn offer(&mut self, runner_up: Option<(ClientId, Cents)>) -> Result<(), ApiError> {
        let (client, amount) = runner_up.ok_or_else(|| conflict("no other bidder is left"))?;
        let (product, now) = (self.product(), self.act.now);
        if inventory::successor(&mut self.act.tx, product).await?.is_some() {
            return Err(conflict("this lot has been relisted"));
        }
        let price = amount.min(self.lot.sale.state.current_price.0);
        let (origin, status) = (AwardOrigin::RunnerUp, AwardStatus::Offered);
        let mut award =
            table::insert(&mut self.act.tx, &self.lot.listing, (client, price), origin, status, now).await?;
        let span = Millis::days(self.payments.settings.second_chance_days.get());
        self.lapse_after(&mut award, span);
        self.act.tell_with(client, product, News::SecondChance, |mail| {
            mail.amounting_to(price).dated(now + span)
        });
        self.advance(award).await
    }

    async fn cancel(&mut self, award: Award, reason: String) -> Result<(), ApiError> {
        self.issue_credit_note(&award, &reason).await?;
        if award.paid_by.is_some() {
            let cost = self.lot.cost_at(award.price);
            self.enter(EntryKind::FeeCancelled, &award.transfer_reference(), cost.fee + cost.fee_vat).await?;
            self.refund_card_payment(&award).await?;
        }
        self.act
            .tell_with(award.client, award.product, News::SaleCancelled, |mail| mail.noting(Some(&reason)));
        self.advance(Award {
            status: AwardStatus::Cancelled,
            pick_up_code: None,
            reason: Some(reason),
            ..award
        })
        .await
    }

    /// Whether no buyer has, or may still get, the lot.
    pub async fn is_unsold(&mut self) -> sqlx::Result<bool> {
        let awards = table::of_lot(&mut *self.act.tx, self.lot.listing.id).await?;
        Ok(awards.last().is_none_or(|award| award.status.fell_through()))
    }
}
