//! Puts lots back on sale as others close, so that a few always end within minutes.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use encan_rules::Millis;
use encan_store::PeriodicTask;
use rand::Rng;
use rand::seq::IteratorRandom;

use super::Demo;
use super::cast::Cast;
use super::fleet;
use super::new_lot::{Plan, reference};

const SOON: Millis = Millis::seconds(900);
const ENDING_SOON: usize = 5;
const ON_SALE: usize = 320;

pub struct Restocking {
    pub demo: Arc<Demo>,
    pub cast: Cast,
}

impl PeriodicTask for Restocking {
    const NAME: &str = "demo restocking";
    const PERIOD: Duration = Duration::from_secs(3);
    type Error = anyhow::Error;

    async fn run(&mut self) -> anyhow::Result<()> {
        let Demo { catalogue, database, clock, settings, .. } = &*self.demo;
        let (running, now) =
            (catalogue.lots(&self.demo.engine.running_sales().await?, None).await?, clock.now());
        let soon = running.iter().filter(|lot| lot.sale.state.end_date.0 <= now + SOON).count();
        let (short, long) = (ENDING_SOON.saturating_sub(soon), ON_SALE.saturating_sub(running.len()));
        let on_sale: HashSet<_> =
            running.iter().filter_map(|lot| lot.listing.description.reference.clone()).collect();
        let is_idle = |lot: &usize| !on_sale.contains(&reference(*lot));
        let has_no_vans = fleet::places().all(|lot| is_idle(&lot));
        if short + long == 0 && !has_no_vans {
            return Ok(());
        }
        let idle = (0..fleet::places().start).filter(is_idle);
        let chosen = idle.choose_multiple(&mut rand::rng(), short.max(long));

        let mut tx = database.begin().await?;
        if has_no_vans {
            fleet::put_on_sale(&mut tx, &self.cast, settings, now).await?;
        }
        for (place, lot) in chosen.into_iter().enumerate() {
            let seconds = rand::rng().random_range(if place < short { 240..900 } else { 7200..1_200_000 });
            let plan = Plan { lot, start: now, end: now + Millis::seconds(seconds), sale_day: None };
            plan.create(&mut tx, &self.cast, settings, now).await?;
        }
        Ok(tx.commit().await?)
    }
}
