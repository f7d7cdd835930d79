//! Deciding about awards, one or a selection: by their seller, or by an administrator in the seller's place.

use std::collections::{BTreeMap, BTreeSet};

use encan_engine::{Book, Failure, Stint};
use encan_rules::wire::Euros;
use encan_rules::{Cents, ClientId, Command, ProductId};
use encan_settlement::{Decision, Effect, Event, Exemption, ExemptionGround, Refusal};
use encan_store::jobs::{Handler, Job, JobIdentity, JobResult};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Payments;
use super::lot_transaction::LotTransaction;
use super::seller_award::SellerAward;
use super::tables::awards;
use crate::accounts::{Account, Action, Confirmed, Contact, MailKind, Profile, Staff};
use crate::catalogue::{inventory, product_not_found};
use crate::platform::error::{Error, ErrorCode, conflict};
use crate::platform::http::ApiResult;
use crate::platform::text;

pub const MAX_LOTS: usize = 5000;
const OTHER_STATES_OF_THE_UNION: &str =
    "AT BE BG CY CZ DE DK EE ES FI GR HR HU IE IT LT LU LV MT NL PL PT RO SE SI SK";

/// What is asked for each lot.
pub enum Order {
    Decide(Decision, Option<String>),
    Remind,
    Exempt(Exemption),
}

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ChosenAward {
    product_id: ProductId,
    /// The buyer that the caller has in mind. If the lot has passed to another, it is left alone.
    buyer_id: Option<ClientId>,
    /// The sum due for `transfer_received`, or the sum to send back for `refund_sent`. If it has changed, the lot is left alone.
    expected_amount: Option<Euros>,
}

/// What became of the items of a selection. Each is named by its id.
#[derive(Default, Serialize, ToSchema)]
pub struct Tallied {
    pub done: Vec<i64>,
    pub refused: Vec<Refused>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Refused {
    id: i64,
    error_code: ErrorCode,
    error_message: String,
}

impl Tallied {
    /// A failure of the server's own is given back.
    pub fn note(&mut self, id: i64, result: Result<(), Error>) -> Result<(), Error> {
        match result {
            Ok(()) => self.done.push(id),
            Err(error) if error.is_refusal() => {
                self.refused.push(Refused { id, error_code: error.code, error_message: error.to_string() });
            }
            Err(error) => return Err(error),
        }
        Ok(())
    }
}

impl Order {
    pub fn decide(
        decision: Decision,
        reason: Option<String>,
        confirmed: Result<Confirmed, Error>,
    ) -> Result<Self, Error> {
        if decision.is_refund() {
            confirmed?;
        }
        let reason =
            decision.needs_reason().then(|| text::reason(&reason.unwrap_or_default())).transpose()?;
        Ok(Self::Decide(decision, reason))
    }
}

/// On which grounds a sale to this buyer may be exempt. The overseas departments count as abroad.
pub fn exemption_grounds(buyer: &Profile) -> Vec<ExemptionGround> {
    let country = buyer.country.as_deref().unwrap_or("FR");
    let is_overseas =
        buyer.postal_code.as_deref().is_some_and(|code| code.starts_with("97") || code.starts_with("98"));
    let has_number = buyer.vat_number.as_deref().is_some_and(|number| !number.starts_with("FR"));
    let is_in_union = OTHER_STATES_OF_THE_UNION.split(' ').any(|state| state == country);
    let grounds = [
        (ExemptionGround::IntraEu, is_in_union && has_number),
        (ExemptionGround::Export, country != "FR" || is_overseas),
    ];
    grounds.into_iter().filter_map(|(ground, holds)| holds.then_some(ground)).collect()
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct AwardDecision {
    decision: Decision,
    /// The buyer that the caller has in mind. If the lot has passed to another, nothing is done.
    buyer_id: Option<ClientId>,
    /// The sum due for `transfer_received`, or the sum to send back for `refund_sent`. If it has changed, nothing is done.
    expected_amount: Option<Euros>,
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
        AwardDecision { decision, buyer_id, expected_amount, reason }: AwardDecision,
        confirmed: Result<Confirmed, Error>,
    ) -> ApiResult<Vec<SellerAward>> {
        let (order, runner_up) =
            (Order::decide(decision, reason, confirmed)?, self.runner_up(product).await?);
        let mut transaction = self.begin_after_close(product).await?;
        let chosen = ChosenAward { product_id: product, buyer_id, expected_amount };
        let is_accepted = transaction.carry_out(caller, &order, chosen, runner_up).await?;
        transaction.conclude(caller, &Vec::from_iter(is_accepted.then_some(product))).await?;
        if let (Order::Decide(_, reason), false) =
            (&order, caller.seller == Some(transaction.lot.listing.seller))
        {
            let mail = transaction.mail_to_seller(MailKind::AdministratorStepsIn).noting(reason.as_deref());
            transaction.work.mail(mail);
        }
        let shown = self.lot_awards(&mut transaction.work.tx, &transaction.lot, caller.id, runner_up).await?;
        transaction.work.reply(shown).await
    }

    /// Each buyer's lots are dealt with in one commit, so that he gets one invoice and one mail. A lot that has had the
    /// order already refuses it, so the rest can be done by sending it again.
    pub(super) async fn order_for_each(
        &self,
        staff: &Staff,
        order: &Order,
        chosen: &[ChosenAward],
    ) -> ApiResult<Tallied> {
        self.accounts.count_write(&staff.account)?;
        if !(1..=MAX_LOTS).contains(&chosen.len()) {
            return Err(Error::invalid("lots", format_args!("has 1 to {MAX_LOTS} items")));
        }
        let lots = self.catalogue.any_lots(&Vec::from_iter(chosen.iter().map(|lot| lot.product_id))).await?;
        let own: BTreeSet<_> =
            lots.iter().filter(|lot| lot.listing.seller == staff.seller).map(|lot| lot.listing.id).collect();
        let (mut tally, mut by_buyer) = (Tallied::default(), BTreeMap::<_, BTreeMap<_, _>>::new());
        for lot @ ChosenAward { product_id: product, buyer_id, .. } in chosen {
            let last =
                awards::of_lot(self.database.reader(), *product).await?.pop().map(|row| row.award.client);
            match last {
                _ if !own.contains(product) => tally.note(product.0, Err(product_not_found()))?,
                None => tally.note(product.0, Err(Refusal::DecisionNotAllowed.into()))?,
                Some(last) => {
                    _ = by_buyer.entry(buyer_id.unwrap_or(last)).or_default().insert(*product, *lot)
                }
            }
        }
        for lots in by_buyer.into_values() {
            let (stint, mut runners_up, mut accepted) =
                (Stint::begin(&self.engine.attendance), BTreeMap::new(), Vec::new());
            for product in lots.keys().filter(|_| matches!(order, Order::Decide(Decision::SecondChance, _))) {
                runners_up.extend(self.runner_up(*product).await?.map(|runner_up| (*product, runner_up)));
            }
            let mut transaction = self.lock(&Vec::from_iter(lots.keys().copied())).await?;
            for (product, chosen) in lots {
                transaction.turn_to(product, None).await?;
                let result = transaction
                    .carry_out(&staff.account, order, chosen, runners_up.get(&product).copied())
                    .await;
                tally.note(
                    product.0,
                    result.map(|is_accepted| accepted.extend(is_accepted.then_some(product))),
                )?;
            }
            transaction.conclude(&staff.account, &accepted).await?;
            transaction.work.commit().await?;
            stint.rest().await;
        }
        self.accounts.begin_work().await?.reply(tally).await
    }
}

impl LotTransaction<'_> {
    /// On the lot in hand. A refusal writes nothing. Gives whether it has accepted the top bid.
    async fn carry_out(
        &mut self,
        caller: &Account,
        order: &Order,
        ChosenAward { buyer_id: buyer, expected_amount, .. }: ChosenAward,
        runner_up: Option<(ClientId, Cents)>,
    ) -> Result<bool, Error> {
        let (product, last) =
            (self.product(), self.money.awards.last().ok_or(Refusal::DecisionNotAllowed)?.client);
        let client = buyer.unwrap_or(last);
        let (event, action, detail) = match order {
            Order::Decide(decision, reason) => {
                if *decision == Decision::SecondChance
                    && inventory::successor(&mut self.work.tx, product).await?.is_some()
                {
                    return Err(conflict("this lot has been relisted"));
                }
                let is_allowed = self.money.decisions(client, self.work.now).contains(decision);
                let amount = self.money.award_of(client).and_then(|award| match decision {
                    Decision::TransferReceived => Some(award.due(&self.context.lot)),
                    Decision::RefundSent => Some(award.to_send_back),
                    _ => None,
                });
                if amount.zip(expected_amount).is_some_and(|(amount, expected)| amount != expected.0) {
                    return Err(conflict("the amount is no longer the one that was expected"));
                }
                if is_allowed && *decision == Decision::Accept && self.take_day_deposit(client).await? {
                    self.load(None).await?;
                } else if is_allowed && *decision == Decision::ReissueInvoice {
                    self.check_identities().await?;
                }
                let event = Event::Decided { decision: *decision, buyer, reason: reason.clone(), runner_up };
                (event, logged_as(*decision), reason.clone())
            }
            Order::Remind => (Event::ReminderAsked { client }, Action::BuyerReminded, None),
            Order::Exempt(exemption) => {
                self.money.award_of(client).ok_or(Refusal::DecisionNotAllowed)?;
                if !exemption_grounds(&Contact::read(&mut *self.work.tx, client).await?.profile)
                    .contains(&exemption.ground)
                {
                    return Err(conflict(
                        "an export needs a buyer outside mainland France; a sale within the Union, one there with a VAT number",
                    ));
                }
                self.check_identities().await?;
                (
                    Event::Exempted { client, exemption: exemption.clone() },
                    Action::VatExempted,
                    Some(exemption.proof.clone()),
                )
            }
        };
        let is_accepted = self.step(event).await?.contains(&Effect::RecordAcceptance);
        let is_offer = matches!(order, Order::Decide(Decision::SecondChance, _));
        if let Some(award) = if is_offer { self.money.awards.last() } else { self.money.award_of(client) } {
            let line = self.work.log(caller.id, action).lot(product);
            line.client(award.client).amount(award.price).detail(detail.unwrap_or_default());
        }
        Ok(is_accepted)
    }

    async fn check_identities(&mut self) -> Result<(), Error> {
        self.missing_identity().await?.map_or(Ok(()), |missing| Err(missing.into()))
    }

    async fn conclude(&mut self, caller: &Account, accepted: &[ProductId]) -> Result<(), Error> {
        self.flush().await?;
        if !accepted.is_empty() {
            self.work.lock_sales(&self.payments.engine, accepted).await?;
        }
        for product in accepted {
            self.work.decide(*product, Command::AcceptTopBid { by: caller.id })?;
        }
        Ok(())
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
