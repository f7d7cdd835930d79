//! An award as its buyer and its seller see it.

use std::collections::HashMap;

use encan_rules::wire::{Date, Euros};
use encan_rules::{Cents, ClientId, LegalMode, ProductId, Timestamp, VatRegime};
use encan_settlement::{
    AttemptStatus, Award, AwardOrigin, AwardStatus, Cost, PaidBy, Purpose, Settlement, TransferRefund,
};
use serde::Serialize;
use sqlx::AnyConnection;
use utoipa::ToSchema;

use super::invoice::Invoice;
use super::tables::awards::{self, AwardRow};
use super::withdrawal::Withdrawal;
use super::{DepositView, Payments, invoices, tables, transfer_reference};
use crate::accounts::sellers::{Seller, SellerId};
use crate::catalogue::Lot;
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
    is_property: bool,
    legal_mode: LegalMode,
    origin: AwardOrigin,
    pub status: AwardStatus,
    /// When the status last changed.
    date: Date,
    cost: Quote,
    #[schema(required)]
    deposit: Option<DepositView>,
    /// Whether the sale asked for a deposit, and none backs this purchase: its hold has lapsed, or the bank has
    /// refused to debit it.
    lacks_deposit: bool,
    deposit_credit: Euros,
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
    transfer_reference: String,
    /// Oldest first. Each is at `/api/v2/invoices/{id}`.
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

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct InvoiceEntry {
    id: i64,
    number: String,
    is_credit_note: bool,
    date: Date,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct BankDetails {
    holder: String,
    /// Null when the seller has given none, and must be asked.
    #[schema(required)]
    iban: Option<String>,
    #[schema(required)]
    bic: Option<String>,
    #[schema(required)]
    email: Option<String>,
    #[schema(required)]
    phone: Option<String>,
    reference: String,
    amount: Euros,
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

impl BankDetails {
    pub fn of(Seller { name, business, .. }: Seller, reference: String, amount: Cents) -> Self {
        let (iban, bic, email, phone) = (business.iban, business.bic, business.email, business.phone);
        Self { holder: name, iban, bic, email, phone, reference, amount: Euros(amount) }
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
    ) -> sqlx::Result<Purchase> {
        let (listing, award, context) = (&lot.listing, &row.award, self.context(lot, self.clock.now()));
        let refunds = |is_due: bool| {
            let refunds =
                money.payment_refunds(award.client).filter(|refund| refund.is_unpaid_refund() == is_due);
            let wanted = if is_due { TransferRefund::Due } else { TransferRefund::Sent };
            let by_transfer = (award.transfer_refund == Some(wanted)).then(|| award.balance(&context.lot));
            Euros(Cents(refunds.map(|refund| refund.amount).chain(by_transfer).map(|amount| amount.0).sum()))
        };
        let entry = |(id, invoice): (i64, Invoice)| InvoiceEntry {
            id,
            is_credit_note: invoice.cancels.is_some(),
            date: Date(invoice.issued_at),
            number: invoice.number,
        };
        let is_due = award.status == AwardStatus::AwaitingPayment;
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
            is_property: listing.is_property(),
            legal_mode: lot.sale.conditions.legal_mode,
            origin: award.origin,
            status: award.status,
            date: Date(row.changed_at),
            cost: context.lot.cost_at(award.price).into(),
            deposit: money
                .main_deposit(award.client)
                .map(|deposit| DepositView::of(row.product.into(), None, money, deposit, context.now)),
            lacks_deposit,
            deposit_credit: Euros(award.deposit_credit),
            card_in_doubt: money.card_in_doubt(award.client, Purpose::Payment),
            refund_due: refunds(true),
            refunded: refunds(false),
            amount_due: Euros(if is_due { award.balance(&context.lot) } else { Cents::ZERO }),
            deadline: award.deadline.map(Date),
            paid_by: award.paid_by,
            reason: award.reason.clone(),
            withdrawal: self.withdrawal(connection, lot, row).await?,
            transfer_reference: transfer_reference(row.product, award.client),
            invoices: invoices::of_award(connection, row.id).await?.into_iter().map(entry).collect(),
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
