//! An award as its buyer and its seller see it.

use std::collections::HashMap;

use encan_rules::wire::{Date, Euros};
use encan_rules::{Cents, ClientId, LegalMode, ProductId, Timestamp, VatRegime};
use encan_settlement::{
    AttemptStatus, Award, AwardOrigin, AwardStatus, Cost, Exemption, PaidBy, Purpose, Settlement,
};
use serde::Serialize;
use sqlx::AnyConnection;
use utoipa::ToSchema;

use super::collection::LotCollection;
use super::invoicing::table::{self as invoices, InvoiceEntry};
use super::tables::awards::{self, AwardRow};
use super::tables::baskets;
use super::withdrawal::Withdrawal;
use super::{DepositView, Payments, tables};
use crate::accounts::sellers::SellerId;
use crate::catalogue::Lot;
use crate::catalogue::sale_days::DayName;
use crate::catalogue::vehicle_details::VehicleDetails;
use crate::platform::error::Error;
use crate::platform::pictures::Size;
use crate::platform::vehicle::Vehicle;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Purchase {
    product_id: ProductId,
    product_name: String,
    #[schema(required)]
    vehicle: Option<Vehicle>,
    /// In full. Null for a lot that has none, and until the lot is his.
    #[schema(required)]
    vehicle_details: Option<VehicleDetails>,
    product_page_url: String,
    #[schema(required)]
    product_image_url: Option<String>,
    seller_id: SellerId,
    seller_name: String,
    /// It is invoiced, paid and collected with the other lots of this basket.
    basket_id: i64,
    #[schema(required)]
    sale_day: Option<DayName>,
    /// In that day's catalogue.
    #[schema(required)]
    day_number: Option<i64>,
    is_property: bool,
    legal_mode: LegalMode,
    origin: AwardOrigin,
    pub status: AwardStatus,
    /// When the status last changed.
    date: Date,
    cost: Quote,
    /// Set once it is invoiced without VAT. The cost then shows the price less that VAT.
    #[schema(required)]
    exemption: Option<Exemption>,
    #[schema(required)]
    deposit: Option<DepositView>,
    /// Whether the sale asked for a deposit, and none backs this purchase: its hold has lapsed, or the bank has
    /// refused to debit it.
    lacks_deposit: bool,
    deposit_credit: Euros,
    /// What his cards and his transfers have paid of the total.
    amount_paid: Euros,
    /// Set while a card payment of his is pending or under review. He cannot pay again or be declared in default
    /// meanwhile.
    #[schema(required)]
    card_in_doubt: Option<AttemptStatus>,
    /// Of his payments by card or by transfer: what is still to be given back, and what has been.
    refund_due: Euros,
    refunded: Euros,
    /// 0 unless it awaits payment.
    amount_due: Euros,
    /// When an offer lapses, when the payment is due, or when the lot must be back.
    #[schema(required)]
    deadline: Option<Date>,
    #[schema(required)]
    paid_by: Option<PaidBy>,
    /// The seller's, for a refusal or a cancellation.
    #[schema(required)]
    reason: Option<String>,
    /// Null where the buyer has no right of withdrawal.
    #[schema(required)]
    withdrawal: Option<Withdrawal>,
    /// Its basket's.
    transfer_reference: String,
    /// Once it is paid.
    #[schema(required)]
    collection: Option<LotCollection>,
    /// The seller's and the marketplace's, with their credit notes, oldest first. Each is at `/api/v2/invoices/{id}`.
    invoices: Vec<InvoiceEntry>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Quote {
    price: Euros,
    vat_regime: VatRegime,
    /// The part of the price that is VAT, under the standard regime.
    lot_vat: Euros,
    fee: Euros,
    fee_vat: Euros,
    total: Euros,
}

impl From<Cost> for Quote {
    fn from(cost: Cost) -> Self {
        Self {
            price: Euros(cost.price),
            vat_regime: cost.vat_regime,
            lot_vat: Euros(cost.lot_vat),
            fee: Euros(cost.fee),
            fee_vat: Euros(cost.fee_vat),
            total: Euros(cost.total),
        }
    }
}

impl Payments {
    pub(super) async fn purchase(
        &self,
        connection: &mut AnyConnection,
        lot: &Lot,
        row: &AwardRow,
        money: &Settlement,
        viewer: ClientId,
    ) -> Result<Purchase, Error> {
        let (listing, award, context) = (&lot.listing, &row.award, self.context(lot, self.clock.now()));
        let refunds = |is_due: bool| {
            let refunds =
                money.payment_refunds(award.client).filter(|refund| refund.is_unpaid_refund() == is_due);
            let by_transfer = if is_due { award.to_send_back } else { award.sent_back };
            Euros(refunds.map(|refund| refund.amount).sum::<Cents>() + by_transfer)
        };
        let is_his = !award.status.fell_through() && !award.status.is_undecided();
        let details = &listing.description.particulars.vehicle_details;
        let lacks_deposit = money.lacks_deposit(award, &context)
            && self.day_cover(connection, lot, award.client).await?.is_none();
        Ok(Purchase {
            vehicle_details: (is_his && !details.is_empty()).then(|| details.clone()),
            product_id: row.product,
            product_name: listing.description.name.clone(),
            vehicle: listing.description.vehicle(),
            product_page_url: listing.page_path.clone(),
            product_image_url: self.catalogue.links(lot, Some(viewer)).main_image(Size::Small),
            seller_id: listing.seller,
            seller_name: listing.seller_name.clone(),
            basket_id: row.basket,
            sale_day: listing.day.as_deref().map(DayName::from),
            day_number: listing.day_number,
            is_property: listing.is_property(),
            legal_mode: lot.sale.conditions.legal_mode,
            origin: award.origin,
            status: award.status,
            date: Date(row.changed_at),
            cost: award.cost(&context.lot).into(),
            exemption: award.exemption.clone(),
            deposit: money
                .main_deposit(award.client)
                .map(|deposit| DepositView::of(row.product.into(), None, money, deposit, context.now)),
            lacks_deposit,
            deposit_credit: Euros(award.deposit_credit),
            amount_paid: Euros(award.by_card + award.by_transfer),
            card_in_doubt: money.card_in_doubt(award.client, Purpose::Payment),
            refund_due: refunds(true),
            refunded: refunds(false),
            amount_due: Euros(row.due),
            deadline: award.deadline.map(Date),
            paid_by: award.paid_by,
            reason: award.reason.clone(),
            withdrawal: self.withdrawal(connection, lot, row).await?,
            transfer_reference: baskets::get(&mut *connection, row.basket).await?.reference(row.product),
            collection: self.lot_collection(connection, lot, row).await?,
            invoices: invoices::of_award(connection, row.id).await?,
        })
    }

    /// Of these lots, or else his latest thousand. Latest first.
    pub async fn purchases_of(
        &self,
        client: ClientId,
        only: Option<&[ProductId]>,
    ) -> Result<Vec<Purchase>, Error> {
        let mut rows = Vec::new();
        match only {
            None => rows = awards::of_client(&self.database, client).await?,
            Some(products) => {
                for product in products {
                    rows.extend(awards::find(self.database.reader(), *product, client).await?);
                }
            }
        }
        let mut purchases = Vec::new();
        for row in rows {
            let lot = self.catalogue.any_lot(row.product).await?;
            let mut connection = self.database.reader().acquire().await?;
            let money = tables::load(&mut connection, row.product, Some(client)).await?;
            purchases.push(self.purchase(&mut connection, &lot, &row, &money, client).await?);
        }
        Ok(purchases)
    }

    /// Where each of his awards stands, by lot.
    pub async fn award_statuses(&self, client: ClientId) -> sqlx::Result<HashMap<ProductId, AwardStatus>> {
        awards::statuses_of(&self.database, client).await
    }

    /// The lots on which a seller has refused his top bid, or let it lapse.
    pub async fn refused_bids_of(&self, client: ClientId) -> sqlx::Result<Vec<ProductId>> {
        awards::refused_bids_of(&self.database, client).await
    }

    /// His latest thousand.
    pub async fn awards_of(&self, client: ClientId) -> sqlx::Result<Vec<(ProductId, Award)>> {
        Ok(awards::of_client(&self.database, client)
            .await?
            .into_iter()
            .map(|row| (row.product, row.award))
            .collect())
    }

    pub async fn last_purchase_at(&self, client: ClientId) -> sqlx::Result<Option<Timestamp>> {
        awards::last_purchase_at(&self.database, client).await
    }

    /// The last award of each of these lots that has one. Give 1 to 128.
    pub async fn last_awards(&self, products: &[ProductId]) -> sqlx::Result<HashMap<ProductId, Award>> {
        awards::last_of_each(&mut *self.database.reader().acquire().await?, products).await
    }
}
