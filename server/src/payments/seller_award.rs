//! An award as its seller, or an administrator, sees it: with its buyer, and what may be decided.

use encan_rules::wire::{Date, Euros};
use encan_rules::{Cents, ClientId};
use encan_settlement::{Decision, ExemptionGround};
use encan_store::{Page, Paging};
use serde::Serialize;
use sqlx::AnyConnection;
use utoipa::ToSchema;

use super::decisions::exemption_grounds;
use super::tables::awards::{self, AwardFilter, AwardRow};
use super::{Payments, Purchase, tables};
use crate::accounts::Contact;
use crate::accounts::sellers::SellerId;
use crate::catalogue::{Lot, inventory};
use crate::platform::error::Error;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SellerAward {
    purchase: Purchase,
    #[schema(required)]
    reference: Option<String>,
    buyer: Contact,
    /// What the seller may do now.
    decisions: Vec<Decision>,
    /// What a second chance would offer the lot at.
    #[schema(required)]
    runner_up_price: Option<Euros>,
    can_relist: bool,
    /// Of the purchase's amount paid and refund due, the parts that came by transfer, which the seller holds.
    paid_by_transfer: Euros,
    to_send_back: Euros,
    can_remind: bool,
    /// When the seller last had him reminded to pay.
    #[schema(required)]
    reminded_at: Option<Date>,
    /// On which it could be invoiced anew without VAT.
    exemption_grounds: Vec<ExemptionGround>,
}

impl Payments {
    /// `runner_up` matters only for a lot's last award, once it has fallen through.
    pub(super) async fn seller_award(
        &self,
        connection: &mut AnyConnection,
        lot: &Lot,
        row: &AwardRow,
        viewer: ClientId,
        runner_up: Option<(ClientId, Cents)>,
    ) -> Result<SellerAward, Error> {
        let money = tables::load(connection, row.product, Some(row.award.client)).await?;
        let is_last = money.awards.last().is_some_and(|last| last.client == row.award.client);
        let can_relist =
            is_last && money.is_unsold() && inventory::successor(connection, row.product).await?.is_none();
        let mut decisions = money.decisions(row.award.client, self.clock.now());
        let runner_up = runner_up.filter(|_| can_relist && decisions.contains(&Decision::SecondChance));
        decisions.retain(|decision| *decision != Decision::SecondChance || runner_up.is_some());
        let buyer = Contact::read(&mut *connection, row.award.client).await?;
        let may_be_exempt = row.award.allows_exemption(&lot.money_terms());
        Ok(SellerAward {
            paid_by_transfer: Euros(row.award.by_transfer),
            to_send_back: Euros(row.award.to_send_back),
            can_remind: money.check_reminder(&row.award, self.clock.now()).is_ok(),
            reminded_at: row.award.reminded_at.map(Date),
            exemption_grounds: if may_be_exempt { exemption_grounds(&buyer.profile) } else { Vec::new() },
            purchase: self.purchase(connection, lot, row, &money, viewer).await?,
            reference: lot.listing.description.reference.clone(),
            buyer,
            decisions,
            runner_up_price: runner_up.map(|(_, price)| Euros(price)),
            can_relist,
        })
    }

    /// Latest first.
    pub(super) async fn lot_awards(
        &self,
        connection: &mut AnyConnection,
        lot: &Lot,
        viewer: ClientId,
        runner_up: Option<(ClientId, Cents)>,
    ) -> Result<Vec<SellerAward>, Error> {
        let mut shown = Vec::new();
        for row in awards::of_lot(&mut *connection, lot.listing.id).await?.iter().rev() {
            shown.push(self.seller_award(connection, lot, row, viewer, runner_up).await?);
        }
        Ok(shown)
    }

    pub(super) async fn read_seller_award(
        &self,
        row: &AwardRow,
        viewer: ClientId,
    ) -> Result<SellerAward, Error> {
        let lot = self.catalogue.any_lot(row.product).await?;
        let runner_up =
            if row.award.status.fell_through() { self.runner_up(row.product).await? } else { None };
        self.seller_award(&mut *self.database.reader().acquire().await?, &lot, row, viewer, runner_up).await
    }

    /// The last award of each lot, of one seller or of all.
    pub(super) async fn award_page(
        &self,
        seller: Option<SellerId>,
        filter: AwardFilter,
        viewer: ClientId,
        paging: Paging,
    ) -> Result<Page<SellerAward>, Error> {
        let page = awards::page(&self.database, seller, filter, paging).await?;
        let mut shown = Vec::new();
        for row in &page.value {
            shown.push(self.read_seller_award(row, viewer).await?);
        }
        Ok(page.with(shown))
    }
}
