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
use crate::catalogue::sale_days::{self, DayParticulars, SaleDay};
use crate::catalogue::vehicle_details::{Defect, DefectArea, DefectSeverity, VehicleDetails, VehiclePaper};
use crate::platform::settings::SaleSettings;

const VANS: usize = 20;
/// So that the vans have comparables from the start.
const SOLD_BEFORE: usize = 10;
const FIRST_END: Millis = Millis::seconds(600);
const BETWEEN_ENDS: Millis = Millis::seconds(45);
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

/// `None` for a lot that is none of the vans. No real plate has an O, and no real VIN does.
pub fn vehicle_details(place: usize) -> Option<VehicleDetails> {
    let defect = |description: &str, area, severity| Defect {
        description: description.to_owned(),
        area: Some(area),
        severity: Some(severity),
        picture_id: None,
    };
    let defects = [
        defect("Rayure sur la porte latérale", DefectArea::Body, DefectSeverity::Minor),
        defect("Siège conducteur déchiré", DefectArea::Interior, DefectSeverity::Minor),
        defect("Embrayage à remplacer", DefectArea::Mechanics, DefectSeverity::Major),
    ];
    places().contains(&place).then(|| VehicleDetails {
        plate: Some(format!("OO-{place:03}-OO")),
        vin: Some(format!("DEMO{place:013}")),
        keys: Some(1 + place as u8 % 2),
        papers: vec![VehiclePaper::RegistrationCertificate, VehiclePaper::ServiceBook],
        condition_report: Some("État d’usage. Entretien suivi dans l’atelier de la flotte.".to_owned()),
        defects: defects[..place % 4].to_vec(),
        ..VehicleDetails::default()
    })
}

pub async fn put_on_sale(
    tx: &mut Transaction,
    cast: &Cast,
    settings: &SaleSettings,
    now: Timestamp,
) -> anyhow::Result<()> {
    let title = "Vingt fourgons d’une même flotte".to_owned();
    let mut day = SaleDay {
        subtitle: "Essayez un plan d’achat : trois fourgons pour 30 000 €".to_owned(),
        marketing_label: "Clôture en cours".to_owned(),
        image_url: pictures::urls(places().start).into_iter().next(),
        particulars: DayParticulars {
            decision: Some("Délibération fictive n° 1".to_owned()),
            viewing_details: Some(
                "Journée fictive : les fourgons sont visibles au dépôt, sans rendez-vous.".to_owned(),
            ),
            pick_up_details: Some(
                "Retrait au dépôt dans les dix jours, sur présentation du bon de retrait.".to_owned(),
            ),
            terms: None,
        },
        ..SaleDay::new(None, title, now + FIRST_END, BETWEEN_ENDS)
    };
    sale_days::insert(tx, &mut day).await?;
    for lot in places() {
        let end = day.next_end();
        Plan { lot, start: now, end, sale_day: Some((day.id, day.take_in(end))) }
            .create(tx, cast, settings, now)
            .await?;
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
