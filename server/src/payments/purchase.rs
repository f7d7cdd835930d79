//! An award as its buyer and its seller see it.

use encan_rules::{Cents, ClientId, LegalMode, ProductId, VatRegime};
use serde::Serialize;
use utoipa::ToSchema;

use super::awards::{self, Award, AwardOrigin, AwardStatus, PaidBy};
use super::deposits::{self, Deposit, DepositView};
use super::invoice::Invoice;
use super::price::Cost;
use super::{Payments, invoices};
use crate::accounts::sellers::{Seller, SellerId};
use crate::catalogue::Lot;
use crate::platform::http::ApiError;
use crate::platform::pictures::Size;
use crate::platform::wire::{Date, Euros};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Purchase {
    product_id: ProductId,
    product_name: String,
    product_page_url: String,
    #[schema(required)]
    product_image_url: Option<String>,
    seller_id: SellerId,
    seller_name: String,
    is_property: bool,
    legal_mode: LegalMode,
    origin: AwardOrigin,
    status: AwardStatus,
    /// When the status last changed.
    date: Date,
    cost: Quote,
    #[schema(required)]
    deposit: Option<DepositView>,
    deposit_credit: Euros,
    /// 0 unless it awaits payment.
    amount_due: Euros,
    /// When an offer lapses, or when the payment is due.
    #[schema(required)]
    deadline: Option<Date>,
    #[schema(required)]
    paid_by: Option<PaidBy>,
    /// The seller's, for a refusal or a cancellation.
    #[schema(required)]
    reason: Option<String>,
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
        award: &Award,
        lot: &Lot,
        viewer: ClientId,
    ) -> sqlx::Result<Purchase> {
        let (listing, reader) = (&lot.listing, self.database.reader());
        let deposits = deposits::table::of_lot(reader, award.product, Some(award.client)).await?;
        let entry = |(id, invoice): (i64, Invoice)| InvoiceEntry {
            id,
            is_credit_note: invoice.cancels.is_some(),
            date: Date(invoice.issued_at),
            number: invoice.number,
        };
        let is_due = award.status == AwardStatus::AwaitingPayment;
        Ok(Purchase {
            product_id: award.product,
            product_name: listing.description.name.clone(),
            product_page_url: listing.page_path.clone(),
            product_image_url: self.catalogue.links(lot, Some(viewer)).main_image(Size::Small),
            seller_id: listing.seller,
            seller_name: listing.seller_name.clone(),
            is_property: listing.is_property(),
            legal_mode: lot.sale.conditions.legal_mode,
            origin: award.origin,
            status: award.status,
            date: Date(award.changed_at),
            cost: lot.cost_at(award.price).into(),
            deposit: deposits
                .iter()
                .rfind(|deposit| deposit.is_at_stake())
                .or(deposits.last())
                .map(Deposit::view),
            deposit_credit: Euros(award.deposit_credit),
            amount_due: Euros(if is_due { award.balance(lot) } else { Cents::ZERO }),
            deadline: award.deadline.map(Date),
            paid_by: award.paid_by,
            reason: award.reason.clone(),
            transfer_reference: award.transfer_reference(),
            invoices: invoices::of_award(reader, award).await?.into_iter().map(entry).collect(),
        })
    }

    /// Of these lots, or else his latest thousand. Latest first.
    pub async fn purchases_of(
        &self,
        client: ClientId,
        only: Option<&[ProductId]>,
    ) -> Result<Vec<Purchase>, ApiError> {
        let mut awards = Vec::new();
        match only {
            None => awards = self.awards_of(client).await?,
            Some(products) => {
                for product in products {
                    awards.extend(awards::table::find(self.database.reader(), *product, client).await?);
                }
            }
        }
        let mut purchases = Vec::new();
        for award in awards {
            purchases
                .push(self.purchase(&award, &self.catalogue.any_lot(award.product).await?, client).await?);
        }
        Ok(purchases)
    }

    /// The latest thousand, latest first.
    pub async fn awards_of(&self, client: ClientId) -> sqlx::Result<Vec<Award>> {
        awards::table::of_client(&self.database, client).await
    }

    pub async fn last_award(&self, product: ProductId) -> sqlx::Result<Option<Award>> {
        Ok(awards::table::of_lot(self.database.reader(), product).await?.pop())
    }
}
