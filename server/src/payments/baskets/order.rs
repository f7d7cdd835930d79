//! Paying for several lots at once, by card or by transfer.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use encan_rules::wire::Euros;
use encan_rules::{Cents, ClientId, ProductId};
use encan_settlement::{AttemptStatus, Event, Purpose, Refusal};
use serde::Serialize;
use sqlx::AnyConnection;
use utoipa::ToSchema;

use crate::accounts::Account;
use crate::accounts::sellers::{self, Seller};
use crate::catalogue::product_not_found;
use crate::payments::cards::{CardPage, new_reference};
use crate::payments::decisions::MAX_LOTS;
use crate::payments::invoicing::table as invoices;
use crate::payments::tables::awards::{self, AwardRow};
use crate::payments::tables::baskets::{self, BasketRow};
use crate::payments::{Payments, tables};
use crate::platform::error::{Error, conflict};
use crate::platform::http::ApiResult;
use crate::platform::qr_code;

/// What a SEPA transfer carries.
const MAX_REFERENCE_CHARS: usize = 140;
const MAX_HOLDER_CHARS: usize = 70;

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
    /// For a purchase on which nothing is due, what its deposit leaves of its total.
    pub amount: Euros,
    /// The same as an EPC code, which a banking application scans: a `data:` address of a picture.
    #[schema(required)]
    qr_code: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PaymentOrder {
    product_ids: Vec<ProductId>,
    amount: Euros,
    pub card_available: bool,
    /// Set while a card payment for one of these lots is pending or under review.
    #[schema(required)]
    card_in_doubt: Option<AttemptStatus>,
    pub transfer: BankDetails,
}

/// Scanners do not agree on how to read anything but ASCII.
pub fn transfer_code(
    holder: &str,
    iban: &str,
    bic: Option<&str>,
    amount: Cents,
    reference: &str,
) -> Option<String> {
    let holder: String = deunicode::deunicode(holder).chars().take(MAX_HOLDER_CHARS).collect();
    encan_bank::epc_code(&holder, iban, bic, amount, reference)
}

impl BankDetails {
    pub fn of(Seller { name, business, .. }: Seller, reference: String, amount: Cents) -> Self {
        let (iban, bic, email, phone) = (business.iban, business.bic, business.email, business.phone);
        let code =
            iban.as_ref().and_then(|iban| transfer_code(&name, iban, bic.as_deref(), amount, &reference));
        let qr_code = code.and_then(|code| qr_code::picture(&code).ok());
        Self { holder: name, iban, bic, email, phone, reference, amount: Euros(amount), qr_code }
    }
}

/// That of the basket, if the lots are all that is due on one. Or else it names them, where there is room.
fn reference(rows: &[AwardRow], whole_basket: Option<BasketRow>) -> String {
    let (client, lots) =
        (rows[0].award.client, Vec::from_iter(rows.iter().map(|row| row.product.to_string())));
    match (whole_basket, format!("LOT {} CLIENT {client}", lots.join(" "))) {
        (Some(basket), _) => basket.reference(rows[0].product),
        (None, naming_lots) if naming_lots.len() <= MAX_REFERENCE_CHARS => naming_lots,
        (None, _) => format!("CLIENT {client}"),
    }
}

impl Payments {
    /// His awards of these lots, each once.
    pub(in crate::payments) async fn own_awards(
        &self,
        buyer: ClientId,
        lots: &[ProductId],
    ) -> Result<Vec<AwardRow>, Error> {
        if !(1..=MAX_LOTS).contains(&lots.len()) {
            return Err(Error::invalid("productIds", format_args!("has 1 to {MAX_LOTS} ids")));
        }
        let (mut connection, mut rows) = (self.database.reader().acquire().await?, Vec::new());
        for product in BTreeSet::from_iter(lots) {
            rows.push(awards::find(&mut *connection, *product, buyer).await?.ok_or_else(product_not_found)?);
        }
        Ok(rows)
    }

    /// For one or more awards of one buyer.
    pub(in crate::payments) async fn payment_order(
        &self,
        connection: &mut AnyConnection,
        rows: &[AwardRow],
    ) -> Result<PaymentOrder, Error> {
        let (client, mut baskets, mut card_in_doubt) = (rows[0].award.client, BTreeMap::new(), None);
        for row in rows {
            if let Entry::Vacant(place) = baskets.entry(row.basket) {
                place.insert(baskets::get(&mut *connection, row.basket).await?);
            }
            let money = tables::load(connection, row.product, Some(client)).await?;
            card_in_doubt = card_in_doubt.or(money.card_in_doubt(client, Purpose::Payment));
        }
        let baskets = Vec::from_iter(baskets.into_values());
        if baskets.iter().any(|basket| basket.seller_id != baskets[0].seller_id) {
            return Err(of_several_sellers());
        }
        let mut seller = sellers::get(&mut *connection, baskets[0].seller_id).await?;
        // An invoice is paid to the account that it shows. Of several, the latest counts.
        let latest = rows.iter().max_by_key(|row| row.award.deadline).map_or(0, |row| row.id);
        if let Some(id) = invoices::in_force(connection, latest).await?.first()
            && let Some(row) =
                invoices::find(&mut *connection, *id).await?.filter(|row| row.invoice.seller.iban.is_some())
        {
            seller.name = row.invoice.seller_name;
            (seller.business.iban, seller.business.bic) = (row.invoice.seller.iban, row.invoice.seller.bic);
        }
        let amount = rows.iter().map(|row| row.due).sum();
        let is_all_due = rows.iter().all(|row| row.due > Cents::ZERO);
        let to_pay = baskets::sums_of(connection, baskets[0].id).await?.map_or(0, |sums| sums.to_pay);
        let whole_basket =
            (baskets.len() == 1 && (!is_all_due || to_pay == rows.len() as i64)).then_some(baskets[0]);
        Ok(PaymentOrder {
            product_ids: rows.iter().map(|row| row.product).collect(),
            amount: Euros(amount),
            card_available: is_all_due && card_in_doubt.is_none() && self.takes_card_for(&seller, amount),
            card_in_doubt,
            transfer: BankDetails::of(seller, reference(rows, whole_basket), amount),
        })
    }

    /// Opens one card page for lots that are known to be his.
    pub(in crate::payments) async fn pay_by_card(
        &self,
        payer: &Account,
        lots: &[ProductId],
        expected: Option<Cents>,
    ) -> ApiResult<CardPage> {
        let (client, reference, mut transaction) = (payer.id, new_reference(), self.lock(lots).await?);
        if transaction.lots.values().any(|lot| lot.listing.seller != transaction.lot.listing.seller) {
            return Err(of_several_sellers());
        }
        let mut dues = Vec::new();
        for product in lots {
            dues.push(awards::get(&mut *transaction.work.tx, *product, client).await?.due);
        }
        let total: Cents = dues.iter().copied().sum();
        if dues.contains(&Cents::ZERO) {
            return Err(Refusal::NothingDue.into());
        } else if expected.is_some_and(|expected| expected != total) {
            return Err(conflict("another amount is due now"));
        }
        for (product, due) in lots.iter().zip(dues) {
            transaction.turn_to(*product, Some(client)).await?;
            let request = Event::CardPaymentRequested {
                client,
                reference: reference.clone(),
                for_other_lots: total - due,
            };
            transaction.step(request).await?;
        }
        transaction.flush().await?;
        let page = transaction.card_page(payer, reference).await?;
        transaction.work.reply(page).await
    }
}

fn of_several_sellers() -> Error {
    Error::invalid("productIds", "are of several sellers, each of whom is paid apart")
}
