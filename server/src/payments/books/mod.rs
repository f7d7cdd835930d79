//! What accountants, councils and boards are given: journals, archives of papers and reports.

pub mod archive;
pub mod journal;
pub mod report;
pub mod revenue_orders;
pub mod trend;

use chrono::{Datelike, NaiveDate, NaiveTime};
use chrono_tz::Tz;
use encan_rules::Timestamp;
use encan_store::ROWS_PER_STATEMENT;
use serde::Deserialize;
use utoipa::IntoParams;

use super::Payments;
use super::invoicing::table::{self as invoices, InvoiceFilter, InvoiceRow, Issuer};
use crate::accounts::sellers::SellerId;
use crate::platform::error::{Error, ErrorCode};

/// Of invoices and of receipts, in one file.
const MAX_ENTRIES: usize = 50_000;

#[derive(Clone, Copy, Default, Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct Period {
    /// The first day and the last, in the marketplace's zone.
    #[param(value_type = Option<String>, format = Date)]
    from: Option<NaiveDate>,
    #[param(value_type = Option<String>, format = Date)]
    to: Option<NaiveDate>,
    /// Only what is about the lots of this sale day.
    pub sale_day_id: Option<i64>,
}

fn midnight(day: NaiveDate, zone: Tz) -> Timestamp {
    let local = day.and_time(NaiveTime::MIN);
    Timestamp(
        local
            .and_local_timezone(zone)
            .earliest()
            .map_or(local.and_utc(), |time| time.to_utc())
            .timestamp_millis(),
    )
}

fn day_of(time: Timestamp, zone: Tz) -> NaiveDate {
    time.to_utc().with_timezone(&zone).date_naive()
}

fn too_long() -> Error {
    ErrorCode::LimitReached
        .because(format!("a file takes {MAX_ENTRIES} invoices or receipts at most; ask for a shorter period"))
}

impl Period {
    pub fn of_day(day: i64) -> Self {
        Self { sale_day_id: Some(day), ..Self::default() }
    }

    pub fn invoices(
        self,
        seller: Option<SellerId>,
        issuer: Option<Issuer>,
        zone: Tz,
    ) -> Result<InvoiceFilter, Error> {
        for (field, day) in [("from", self.from), ("to", self.to)] {
            if day.is_some_and(|day| !(1970..=9999).contains(&day.year())) {
                return Err(Error::invalid(field, "is no likely day"));
            }
        }
        if self.from.zip(self.to).is_some_and(|(from, to)| to < from) {
            return Err(Error::invalid("to", "is before the first day"));
        }
        let from = self.from.map_or(Timestamp(0), |day| midnight(day, zone));
        let to =
            self.to.and_then(|day| day.succ_opt()).map_or(Timestamp(i64::MAX), |day| midnight(day, zone));
        Ok(InvoiceFilter { seller, issuer, issued: (from, to), day: self.sale_day_id, after: None })
    }
}

impl Payments {
    async fn invoice_ids(&self, filter: InvoiceFilter) -> Result<Vec<i64>, Error> {
        Some(filter.ids(&self.database, MAX_ENTRIES + 1).await?)
            .filter(|ids| ids.len() <= MAX_ENTRIES)
            .ok_or_else(too_long)
    }

    /// Oldest first.
    async fn each_invoice(
        &self,
        filter: InvoiceFilter,
        mut read: impl FnMut(InvoiceRow),
    ) -> Result<(), Error> {
        for ids in self.invoice_ids(filter).await?.chunks(ROWS_PER_STATEMENT) {
            invoices::read_all(&self.database, ids).await?.into_iter().for_each(&mut read);
        }
        Ok(())
    }
}
