//! What has become of a sale day's unsold lots.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::ProductId;
use encan_settlement::AwardOrigin;
use encan_store::ROWS_PER_STATEMENT;
use serde::Serialize;
use utoipa::ToSchema;

use super::table;
use crate::accounts::Viewer;
use crate::catalogue::inventory::{self, Stage};
use crate::payments::last_awards;
use crate::platform::http::{ApiResult, Path, Reply};
use crate::selling::Selling;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct LotSequel {
    product_id: ProductId,
    sequel: Sequel,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Sequel {
    /// It takes offers now.
    Offers,
    /// By agreement, after its sale.
    Sold,
    /// As a lot that the caller may see.
    Relisted,
}

/// Those of a day's finished lots that take offers, were sold since or were relisted, in the order of its catalogue.
#[utoipa::path(get, path = "/api/sale-days/{saleDayId}/after-sales", tag = "after-sales", params(("saleDayId" = i64, Path)),
    responses((status = OK, body = Reply<Vec<LotSequel>>)))]
pub async fn day_sequels(
    State(selling): State<Arc<Selling>>,
    viewer: Viewer,
    Path(id): Path<i64>,
) -> ApiResult<Vec<LotSequel>> {
    let (_, members) = selling.catalogue.day_seen_by(id, viewer.account()).await?;
    let finished: Vec<_> =
        members.iter().filter(|lot| lot.stage == Stage::Finished).map(|lot| lot.product).collect();
    let (now, mut sequels) = (selling.clock.now(), Vec::new());
    for some in finished.chunks(ROWS_PER_STATEMENT) {
        let mut tx = selling.database.begin_snapshot().await?;
        let (terms, awards) = (table::of_lots(&mut tx, some).await?, last_awards(&mut tx, some).await?);
        let progress = inventory::progress_of(&mut tx, some).await?;
        drop(tx);
        let successors: Vec<_> = progress.iter().filter_map(|lot| lot.relisted_as).collect();
        let successors = selling.catalogue.lots(&successors, viewer.account()).await?;
        for &product_id in some {
            let successor =
                progress.iter().find(|lot| lot.product == product_id).and_then(|lot| lot.relisted_as);
            let sequel = match awards.get(&product_id).filter(|award| !award.status.fell_through()) {
                Some(award) if award.origin == AwardOrigin::AfterSale => Sequel::Sold,
                None if terms.get(&product_id).is_some_and(|terms| terms.open_until(now).is_some()) => {
                    Sequel::Offers
                }
                None if successors.iter().any(|lot| Some(lot.listing.id) == successor) => Sequel::Relisted,
                _ => continue,
            };
            sequels.push(LotSequel { product_id, sequel });
        }
    }
    Ok(sequels.into())
}
