//! Fills a new demo store.

use std::collections::HashMap;

use encan_rules::{Millis, Timestamp};
use encan_store::Transaction;

use super::cast::{self, CAST};
use super::lots::LOTS;
use super::new_lot::Plan;
use super::{fleet, pictures};
use crate::catalogue::categories::CategoryId;
use crate::catalogue::content::{self, SiteContent};
use crate::catalogue::media::{self, NewAttachment};
use crate::catalogue::sale_days::{self, SaleDay};
use crate::platform::file_format::FileFormat;
use crate::platform::files::Files;
use crate::platform::language::Language;
use crate::platform::settings::SaleSettings;

/// The lots that end first, in seconds from the start of the demo. The others follow over two weeks.
const FIRST_ENDS: [u32; 8] = [180, 270, 380, 520, 720, 1020, 1500, 2400];
const HOUR: i64 = 3_600_000;
const VISIT_SHEET: &[u8] = include_bytes!("data/visit-sheet.pdf");

pub async fn fill(
    tx: &mut Transaction,
    files: &Files,
    settings: &SaleSettings,
    now: Timestamp,
) -> anyhow::Result<()> {
    let cast = cast::create(tx, now).await?;
    let contents: HashMap<Language, SiteContent> = serde_json::from_str(include_str!("data/content.json"))?;
    for (language, content) in &contents {
        content::save(tx, *language, content).await?;
    }
    // In office hours, as a seller would set them.
    let at =
        |days: usize, hour: usize| Timestamp((now.0 / (24 * HOUR) * 24 + (24 * days + hour) as i64) * HOUR);
    let mut days = Vec::new();
    for day in &CAST.sale_days {
        let end = at(day.in_days, 15);
        let mut row = SaleDay {
            subtitle: day.sub_title.clone(),
            marketing_label: day.marketing_label.clone(),
            image_url: pictures::urls(day.lot).into_iter().next(),
            ..SaleDay::new(None, day.title.clone(), end, Millis::seconds(60))
        };
        sale_days::insert(tx, &mut row).await?;
        days.push(row);
    }
    let file_key = Files::new_key("attachments");
    files.put(&file_key, VISIT_SHEET.into()).await?;
    let sheet = NewAttachment {
        digest: None,
        file_key,
        name: "Fiche de visite (fictive).pdf".to_owned(),
        format: FileFormat::Pdf,
        size: VISIT_SHEET.len(),
    };

    for (lot, demo_lot) in LOTS[..fleet::places().start].iter().enumerate() {
        let day = demo_lot.sale_day.map(|day| &mut days[day]).filter(|_| lot >= FIRST_ENDS.len());
        let is_property = demo_lot.category_id.is_within(CategoryId::REAL_ESTATE);
        let later = at(1 + lot * 5 % 14, 8 + lot * 7 % 9) + Millis(lot as i64 % 12 * 300_000);
        let started = later - Millis::days(15);
        let is_over = if is_property { lot % 12 == 7 } else { lot % 9 == 2 };
        let (start, end) = match (FIRST_ENDS.get(lot), &day) {
            (Some(seconds), _) => (started, now + Millis::seconds(*seconds)),
            (_, Some(day)) => (started, day.next_end()),
            _ if demo_lot.flagship => (started, later),
            _ if is_over => (started - Millis::days(8), started),
            _ if lot % 16 == 5 => (later, later + Millis::days(7)),
            _ => (started, later),
        };
        let product = Plan { lot, start, end, sale_day: day.map(|day| (day.id, day.take_in(end))) }
            .create(tx, &cast, settings, now)
            .await?;
        if is_property || demo_lot.flagship {
            media::add_attachment(tx, product, &sheet).await?;
        }
    }
    fleet::add_past_sales(tx, &cast, settings, now).await?;
    fleet::put_on_sale(tx, &cast, settings, now).await
}
