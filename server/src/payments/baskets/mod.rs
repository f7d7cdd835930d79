//! A basket: a buyer's wins from one seller's day, or one lot that is in no day. It is invoiced, paid and collected as one.

pub mod billing;
pub mod order;

use encan_rules::wire::{Date, Euros};
use encan_rules::{Cents, ClientId};
use encan_settlement::AwardStatus;
use encan_store::{Page, Paging};
use serde::Serialize;
use sqlx::AnyConnection;
use utoipa::ToSchema;

use self::order::PaymentOrder;
use super::collection::Stop;
use super::invoicing::table::{self as invoices, InvoiceEntry};
use super::tables::awards::{self, AwardRow};
use super::tables::baskets::{self, BasketFilter, BasketRow, BasketSums, Whose};
use super::{Payments, Purchase, tables};
use crate::accounts::Contact;
use crate::accounts::sellers::{self, SellerId};
use crate::catalogue::sale_days::{self, DayName};
use crate::catalogue::{Lot, products};
use crate::platform::error::{Error, ErrorCode};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct BasketSummary {
    id: i64,
    seller_id: SellerId,
    seller_name: String,
    buyer_id: ClientId,
    buyer_name: String,
    #[schema(required)]
    sale_day: Option<DayName>,
    /// The day's title, or else the lot's name.
    title: String,
    /// To quote with a transfer.
    reference: String,
    /// When one of its lots last changed status.
    date: Date,
    /// These count the lots that are still his.
    lots: i64,
    lots_to_invoice: i64,
    lots_to_pay: i64,
    lots_to_collect: i64,
    total: Euros,
    amount_due: Euros,
    /// What the seller must send back of his transfers.
    to_send_back: Euros,
    /// When the earliest payment is due.
    #[schema(required)]
    deadline: Option<Date>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Basket {
    summary: BasketSummary,
    /// With his offers in the same day that the seller has not accepted.
    purchases: Vec<Purchase>,
    /// Whether its lots that have no invoice wait for the end of the day.
    waits_for_day: bool,
    /// Oldest first.
    invoices: Vec<InvoiceEntry>,
    /// For all that is due. Null when nothing is.
    #[schema(required)]
    payment: Option<PaymentOrder>,
    /// Once a lot is paid.
    #[schema(required)]
    pick_up_code: Option<String>,
    stops: Vec<Stop>,
}

/// A basket's awards, each with its lot.
pub struct Contents {
    pub basket: BasketRow,
    pub lots: Vec<(AwardRow, Lot)>,
}

/// Its buyer's page, or else the list of his purchases.
pub fn page_path(basket: Option<i64>) -> String {
    basket
        .map_or("/mon-compte/paiement".to_owned(), |basket| format!("/mon-compte/paiement/paniers/{basket}"))
}

pub fn no_such_basket() -> Error {
    ErrorCode::NotFound.because("there is no such basket")
}

impl Payments {
    /// In the order of its day's catalogue.
    pub(super) async fn contents(&self, basket: BasketRow) -> Result<Contents, Error> {
        let rows = awards::of_basket(self.database.reader(), basket.id).await?;
        let lots = self.catalogue.any_lots(&Vec::from_iter(rows.iter().map(|row| row.product))).await?;
        let mut lots = Vec::from_iter(rows.into_iter().zip(lots));
        lots.sort_by_key(|(_, lot)| lot.listing.day_number);
        Ok(Contents { basket, lots })
    }

    pub(super) async fn own_basket(&self, buyer: ClientId, id: i64) -> Result<Contents, Error> {
        let basket =
            baskets::find(self.database.reader(), id).await?.filter(|basket| basket.client_id == buyer);
        self.contents(basket.ok_or_else(no_such_basket)?).await
    }

    async fn summary_of(
        &self,
        connection: &mut AnyConnection,
        sums: &BasketSums,
    ) -> Result<BasketSummary, Error> {
        let basket = sums.basket;
        let day = match basket.sale_day_id {
            Some(day) => sale_days::get(&mut *connection, day).await?,
            None => None,
        };
        Ok(BasketSummary {
            id: basket.id,
            seller_id: basket.seller_id,
            seller_name: sellers::get(&mut *connection, basket.seller_id).await?.name,
            buyer_id: basket.client_id,
            buyer_name: Contact::read(&mut *connection, basket.client_id).await?.name(),
            sale_day: day.as_ref().map(DayName::from),
            title: match day {
                Some(day) => day.title,
                None => products::label(connection, sums.first_lot).await?.0,
            },
            reference: basket.reference(sums.first_lot),
            date: Date(sums.changed_at),
            lots: sums.lots,
            lots_to_invoice: sums.to_invoice,
            lots_to_pay: sums.to_pay,
            lots_to_collect: sums.to_collect,
            total: Euros(sums.total),
            amount_due: Euros(sums.due),
            to_send_back: Euros(sums.to_send_back),
            deadline: sums.due_at.map(Date),
        })
    }

    pub(super) async fn basket_summary(
        &self,
        connection: &mut AnyConnection,
        id: i64,
    ) -> Result<BasketSummary, Error> {
        let sums = baskets::sums_of(connection, id).await?.ok_or_else(no_such_basket)?;
        self.summary_of(connection, &sums).await
    }

    pub(super) async fn basket_page(
        &self,
        whose: Whose,
        filter: BasketFilter,
        paging: Paging,
    ) -> Result<Page<BasketSummary>, Error> {
        let page = baskets::page(&self.database, whose, filter, paging).await?;
        let (mut connection, mut shown) = (self.database.reader().acquire().await?, Vec::new());
        for sums in &page.value {
            shown.push(self.summary_of(&mut connection, sums).await?);
        }
        Ok(page.with(shown))
    }

    /// As its buyer sees it. Its awards are read again, so that all its parts agree.
    pub(super) async fn basket(
        &self,
        connection: &mut AnyConnection,
        mut contents: Contents,
    ) -> Result<Basket, Error> {
        let (BasketRow { id, seller_id, client_id, sale_day_id }, mut purchases) =
            (contents.basket, Vec::new());
        for (row, lot) in &mut contents.lots {
            *row = awards::get(&mut *connection, row.product, client_id).await?;
            let money = tables::load(connection, row.product, Some(client_id)).await?;
            purchases.push(self.purchase(connection, lot, row, &money, client_id).await?);
        }
        let rows = || contents.lots.iter().map(|(row, _)| row);
        let due = Vec::from_iter(rows().filter(|row| row.due > Cents::ZERO).cloned());
        let is_waiting = rows().any(|row| row.award.status == AwardStatus::Preparing);
        Ok(Basket {
            summary: self.basket_summary(connection, id).await?,
            purchases,
            waits_for_day: match sale_day_id.filter(|_| is_waiting) {
                Some(day) => baskets::is_day_running(connection, seller_id, day).await?,
                None => false,
            },
            invoices: invoices::of_basket(connection, id).await?,
            payment: if due.is_empty() { None } else { Some(self.payment_order(connection, &due).await?) },
            pick_up_code: awards::pick_up_code(connection, id).await?,
            stops: self.stops(connection, &contents).await?,
        })
    }
}
