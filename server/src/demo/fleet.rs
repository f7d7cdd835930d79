//! Twenty like vans in one sale day, to try a buying plan on. They close within half an hour, and then come back.

use std::ops::Range;

use chrono::NaiveDate;
use encan_rules::{Cents, Millis, Timestamp};
use encan_store::Transaction;

use super::cast::Cast;
use super::lots::{DemoLot, LOTS};
use super::new_lot::Plan;
use super::pictures;
use crate::catalogue::particulars::Attributes;
use crate::catalogue::sale_days::{self, SaleDay};
use crate::platform::settings::SaleSettings;

const VANS: usize = 20;
/// So that the vans have comparables from the start.
const SOLD_BEFORE: usize = 10;
const FIRST_END: Millis = Millis::seconds(600);
const BETWEEN_ENDS_MS: i64 = 45_000;
/// A place in the cast.
const SELLER: usize = 10;
const VERSIONS: [&str; 3] = ["L2H2 dCi 130 Confort", "L2H2 dCi 135 Grand Confort", "L3H2 dCi 145 Confort"];

/// They come last in `LOTS`.
pub fn places() -> Range<usize> {
    LOTS.len() - VANS..LOTS.len()
}

pub fn vans(model: &DemoLot) -> impl Iterator<Item = DemoLot> {
    (0..VANS).map(move |van| {
        let year = 2017 + van % 4;
        DemoLot {
            name: "Renault Master fourgon".to_owned(),
            model: Some(format!("Master {}", VERSIONS[van % VERSIONS.len()])),
            backdrop: ["depot", "hangar", "street"][van % 3].to_owned(),
            seller: SELLER,
            start_price: 5600 + 200 * (van % 4 + van % 3) as i64,
            attributes: Attributes {
                year: Some(year as u16),
                first_registration: NaiveDate::from_ymd_opt(year as i32, 1 + van as u32 % 12, 5),
                mileage: Some(148_000 - 9000 * (van as u32 % 4) - 1370 * van as u32),
                ..model.attributes.clone()
            },
            ..model.clone()
        }
    })
}

/// The most that the rivals pay for a van. They fight for one in three, so a plan loses a few and wins the next.
pub fn value_to_rivals(place: usize) -> Cents {
    Cents::euros(LOTS[place].start_price * if place.is_multiple_of(3) { 170 } else { 120 } / 100)
}

pub async fn put_on_sale(
    tx: &mut Transaction,
    cast: &Cast,
    settings: &SaleSettings,
    now: Timestamp,
) -> anyhow::Result<()> {
    let end = |van: usize| now + FIRST_END + Millis(BETWEEN_ENDS_MS * van as i64);
    let day = SaleDay {
        id: 0,
        seller_id: None,
        ends_at: end(VANS - 1),
        title: "Vingt fourgons d’une même flotte".to_owned(),
        subtitle: "Essayez un plan d’achat : trois fourgons pour 30 000 €".to_owned(),
        marketing_label: "Clôture en cours".to_owned(),
        image_url: pictures::urls(places().start).into_iter().next(),
    };
    let sale_day = Some(sale_days::insert(tx, &day).await?);
    for (van, lot) in places().enumerate() {
        Plan { lot, start: now, end: end(van), sale_day }.create(tx, cast, settings, now).await?;
    }
    Ok(())
}

pub async fn add_past_sales(
    tx: &mut Transaction,
    cast: &Cast,
    settings: &SaleSettings,
    now: Timestamp,
) -> anyhow::Result<()> {
    for (weeks, lot) in (1..).zip(places().skip(5).take(SOLD_BEFORE)) {
        let end = now - Millis::days(7 * weeks);
        Plan { lot, start: end - Millis::days(7), end, sale_day: None }
            .create(tx, cast, settings, now)
            .await?;
    }
    Ok(())
}
