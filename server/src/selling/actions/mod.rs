//! Actions on a selection of lots, or on all that match: a preview, then one job with its progress and its report.

mod form;
pub mod routes;

use std::collections::HashMap;

use encan_rules::{ClientId, Millis};
use encan_store::{Page, Paging};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

pub use self::form::{Intent, LotSelection};
use super::Selling;
use super::batch::{ActionProgress, Forecast, NamedLot, Objection, Order, Plan, check_preview_token, table};
use crate::accounts::Account;
use crate::accounts::sellers::SellerId;
use crate::catalogue::sale_days;
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::ApiResult;

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct ReportFilter {
    /// With `true` only the lots that were left alone, and with `false` only those that were changed.
    left_alone: Option<bool>,
}

#[derive(Serialize, ToSchema)]
pub struct ReportedLot {
    lot: NamedLot,
    /// Null for a lot that was changed.
    #[schema(required)]
    objection: Option<Objection>,
}

/// In all of these, `seller` is the caller's, or `None` for the marketplace's team.
impl Selling {
    pub async fn preview_action(
        &self,
        caller: &Account,
        seller: Option<SellerId>,
        intent: Intent,
    ) -> ApiResult<Forecast> {
        self.accounts.count_write(caller)?;
        Ok(self.batches.forecast(&intent.order, seller, intent.day, &intent.lots).await?.into())
    }

    pub async fn start_action(
        &self,
        (actor, seller): (ClientId, Option<SellerId>),
        Intent { kind, mut order, day, lots }: Intent,
        preview_token: Option<&str>,
    ) -> ApiResult<ActionProgress> {
        check_preview_token(preview_token, &lots)?;
        let mut work = self.accounts.begin_work().await?;
        if let (Order::JoinDay(choice) | Order::Relist { day: Some(choice), .. }, Some(mut day)) =
            (&mut order, day)
            && choice.is_new
        {
            sale_days::insert(&mut work.tx, &mut day).await?;
            choice.id = day.id;
        }
        let progress = Plan { actor, seller, order, lots }.store(&mut work, Some(kind), Millis::ZERO).await?;
        work.reply(progress).await
    }

    pub async fn action_progress(&self, seller: Option<SellerId>, id: i64) -> Result<ActionProgress, Error> {
        let progress =
            table::progress(&self.database, id).await?.filter(|progress| progress.seller == seller);
        progress.ok_or_else(|| ErrorCode::NotFound.because("there is no such action"))
    }

    /// The lots that it has dealt with so far, in its order.
    pub async fn action_report(
        &self,
        seller: Option<SellerId>,
        id: i64,
        filter: ReportFilter,
        paging: Paging,
    ) -> ApiResult<Page<ReportedLot>> {
        let progress = self.action_progress(seller, id).await?;
        let lots = table::plan(&self.database, id).await?.map(|plan| plan.lots).unwrap_or_default();
        let failures = table::failures(self.database.reader(), id).await?.into_iter();
        let mut objections: HashMap<_, _> =
            failures.map(|failure| (failure.product_id, failure.objection)).collect();
        let mut products: Vec<_> = lots.iter().take(progress.done).map(|lot| lot.product).collect();
        products.retain(|product| {
            filter.left_alone.is_none_or(|wanted| wanted == objections.contains_key(product))
        });
        let shown: Vec<_> = paging.select(products.iter().copied()).collect();
        let lots = self.catalogue.any_lots(&shown).await?;
        let report = |product| {
            let listing = lots.iter().map(|lot| &*lot.listing).find(|listing| listing.id == product);
            ReportedLot {
                lot: NamedLot::of(product, listing, seller),
                objection: objections.remove(&product),
            }
        };
        Ok(paging.page(shown.into_iter().map(report).collect(), products.len()).into())
    }
}
