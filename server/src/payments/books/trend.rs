//! Sales over time, for a seller or for the whole marketplace.

use chrono::{Datelike, Days, Months, NaiveDate, Weekday};
use encan_rules::wire::Euros;
use encan_rules::{Cents, Timestamp};
use encan_store::SqlBuilder;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{day_of, midnight};
use crate::accounts::sellers::SellerId;
use crate::payments::Payments;

/// The last 30 days, 26 weeks or 12 months.
#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = SalesStep)]
pub enum Step {
    Day,
    #[default]
    Week,
    Month,
}

/// The lots that were awarded within one step, and are still sold.
#[derive(Serialize, ToSchema)]
pub struct SalesPoint {
    #[schema(value_type = String, format = Date)]
    start: NaiveDate,
    lots: i64,
    /// Their prices, and the buyers' fees on them with VAT.
    amount: Euros,
    fees: Euros,
}

impl Step {
    /// Oldest first.
    fn starts(self, today: NaiveDate) -> Vec<NaiveDate> {
        match self {
            Self::Day => (0..30).rev().map(|back| today - Days::new(back)).collect(),
            Self::Week => {
                (0..26).rev().map(|back| today.week(Weekday::Mon).first_day() - Days::new(7 * back)).collect()
            }
            Self::Month => {
                (0..12).rev().map(|back| today - Days::new(today.day0().into()) - Months::new(back)).collect()
            }
        }
    }
}

impl Payments {
    pub(in crate::payments) async fn sales_over_time(
        &self,
        seller: Option<SellerId>,
        step: Step,
    ) -> sqlx::Result<Vec<SalesPoint>> {
        let starts = step.starts(day_of(self.clock.now(), self.time_zone));
        let point = |start: &NaiveDate| SalesPoint {
            start: *start,
            lots: 0,
            amount: Euros(Cents::ZERO),
            fees: Euros(Cents::ZERO),
        };
        let mut points = Vec::from_iter(starts.iter().map(point));
        // Every zone's midnight falls on a quarter of an hour.
        let select = SqlBuilder::new(
            self.database.dialect(),
            "SELECT MIN(created_at), COUNT(*), CAST(SUM(price) AS BIGINT), CAST(SUM(fee) AS BIGINT) FROM awards \
             WHERE status IN ('preparing', 'accepted', 'awaiting_payment', 'paid', 'collected', 'returning') AND created_at >= ",
        );
        let select = select
            .bind(midnight(starts[0], self.time_zone))
            .and_equal("seller_id", seller)
            .sql(" GROUP BY created_at / 900000");
        for (time, lots, amount, fees) in
            select.fetch_all::<(Timestamp, i64, Cents, Cents)>(self.database.reader()).await?
        {
            let point = &mut points
                [starts.partition_point(|start| *start <= day_of(time, self.time_zone)).saturating_sub(1)];
            (point.lots, point.amount.0, point.fees.0) =
                (point.lots + lots, point.amount.0 + amount, point.fees.0 + fees);
        }
        Ok(points)
    }
}
