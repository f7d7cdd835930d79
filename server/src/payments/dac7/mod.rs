//! The yearly report of sellers' revenue to the tax office (DAC7): who is in it, and with what figures.

mod xml;

use chrono::{Datelike, TimeZone};
use encan_rules::wire::Euros;
use encan_rules::{Cents, Timestamp};
use serde::Serialize;
use utoipa::ToSchema;

pub use self::xml::Declaration;
use super::{Payments, statement};
use crate::accounts::Business;
use crate::accounts::sellers::{self, SellerId, SellerKind};
use crate::catalogue::content::{self, LegalNotice};
use crate::platform::error::Error;
use crate::platform::language::Language;

const YEARS: std::ops::RangeInclusive<i32> = 2023..=2099;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct TaxReport {
    pub year: i32,
    /// Null until the French legal notice has a publisher, a registered office and a SIRET.
    #[schema(required)]
    pub operator: Option<TaxOperator>,
    /// Every seller that was paid for a lot in the year.
    pub sellers: Vec<TaxedSeller>,
}

#[derive(Serialize, ToSchema)]
pub struct TaxOperator {
    name: String,
    address: String,
    siren: String,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct TaxedSeller {
    seller_id: SellerId,
    pub name: String,
    pub status: TaxStatus,
    /// By the day of the payment, in the marketplace's zone. A purchase that was cancelled since is left out.
    #[schema(value_type = Vec<TaxQuarter>)]
    quarters: [TaxQuarter; 4],
    #[serde(skip)]
    business: Business,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TaxStatus {
    Reported,
    /// It must be reported, and the file cannot be made until it has one.
    LacksSiret,
    PublicBody,
    UnderThresholds,
}

#[derive(Clone, Copy, Serialize, ToSchema)]
struct TaxQuarter {
    sales: u32,
    /// The lots' prices, which is what the seller keeps.
    amount: Euros,
    /// What the marketplace has charged to its statement, with VAT.
    fees: Euros,
}

/// The first nine digits.
fn siren(siret: Option<&str>) -> Option<&str> {
    siret?.get(..9)
}

impl TaxOperator {
    fn of(notice: LegalNotice) -> Option<Self> {
        let filled = |text: Option<String>| text.filter(|text| !text.trim().is_empty());
        let siren = siren(notice.siret.as_deref())?.to_owned();
        Some(Self { name: filled(notice.publisher)?, address: filled(notice.registered_office)?, siren })
    }
}

impl Payments {
    pub(super) async fn tax_report(&self, year: i32) -> Result<TaxReport, Error> {
        let start = |year| {
            Some(Timestamp(
                self.time_zone.with_ymd_and_hms(year, 1, 1, 0, 0, 0).earliest()?.timestamp_millis(),
            ))
        };
        let span = YEARS.contains(&year).then(|| start(year).zip(start(year + 1))).flatten();
        let (from, to) = span.ok_or_else(|| {
            Error::invalid("year", format_args!("must be from {} to {}", YEARS.start(), YEARS.end()))
        })?;

        let mut taxed = Vec::new();
        let paid = statement::sales_paid_between(&self.database, from, to).await?;
        for sales in paid.chunk_by(|one, next| one.seller_id == next.seller_id) {
            let seller = sellers::get(self.database.reader(), sales[0].seller_id).await?;
            let mut quarters =
                [TaxQuarter { sales: 0, amount: Euros(Cents::ZERO), fees: Euros(Cents::ZERO) }; 4];
            for sale in sales {
                let quarter =
                    &mut quarters[sale.paid_at.to_utc().with_timezone(&self.time_zone).month0() as usize / 3];
                quarter.sales += 1;
                (quarter.amount.0, quarter.fees.0) =
                    (quarter.amount.0 + sale.price, quarter.fees.0 + sale.fee);
            }
            let is_small = sales.len() < self.dac7.sales_threshold as usize
                && sales.iter().map(|sale| sale.price.0).sum::<i64>() <= self.dac7.amount_threshold_cents;
            let status = match seller.kind {
                SellerKind::Authority => TaxStatus::PublicBody,
                _ if is_small => TaxStatus::UnderThresholds,
                _ if seller.business.siret.is_none() => TaxStatus::LacksSiret,
                _ => TaxStatus::Reported,
            };
            taxed.push(TaxedSeller {
                seller_id: seller.id,
                name: seller.name,
                status,
                quarters,
                business: seller.business,
            });
        }
        let notice = content::load(&self.database, Language::Fr).await?.legal_notice;
        Ok(TaxReport { year, operator: TaxOperator::of(notice), sellers: taxed })
    }
}
