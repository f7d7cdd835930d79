//! A page of the table of lots.

use std::sync::Arc;

use axum::extract::State;
use encan_engine::Book;
use encan_rules::wire::{Date, Euros};
use encan_rules::{ClientId, LinkId, ProductId};
use encan_settlement::AwardStatus;
use encan_store::{Page, Paging, ROWS_PER_STATEMENT};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::Selling;
use super::after_sale::{self, AfterSaleTerms};
use super::lot_table::{LotFacets, LotFilter, LotOutcome, LotTotals};
use crate::accounts::SellerStaff;
use crate::accounts::duty::SeeLots;
use crate::accounts::sellers::SellerId;
use crate::catalogue::SaleCard;
use crate::catalogue::inventory::{self, Filter, Progress};
use crate::catalogue::sale_days::{self, DayName};
use crate::platform::error::Error;
use crate::platform::http::{ApiResult, Paged, Query, Reply};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct BoardRow {
    card: SaleCard,
    pub progress: Progress,
    #[schema(required)]
    reference: Option<String>,
    #[schema(required)]
    plate: Option<String>,
    images_count: usize,
    start_price: Euros,
    #[schema(required)]
    reserve_price: Option<Euros>,
    #[schema(required)]
    sale_day_id: Option<i64>,
    #[schema(required)]
    sale_day: Option<DayName>,
    #[schema(required)]
    day_number: Option<i64>,
    /// Lots that share it extend each other.
    #[schema(required)]
    link_id: Option<LinkId>,
    /// Null until the sale is over.
    #[schema(required)]
    outcome: Option<LotOutcome>,
    /// These two are of its latest award.
    #[schema(required)]
    award_status: Option<AwardStatus>,
    #[schema(required)]
    award_price: Option<Euros>,
    /// While it takes offers, or will if it is unsold.
    #[schema(required)]
    after_sale: Option<AfterSaleTerms>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct LotTable {
    #[serde(flatten)]
    pub page: Page<BoardRow>,
    /// These two are null in a list of what has changed.
    #[schema(required)]
    totals: Option<LotTotals>,
    #[schema(required)]
    facets: Option<LotFacets>,
    /// The days that the facets count.
    sale_days: Vec<DayName>,
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct ChangesFilter {
    /// Only the lots that were created, edited, reviewed, published, closed or discarded since then, or whose award has changed,
    /// by id. A bid is no change. It goes with `stage`, `q`, `saleDayId`, `isFlagship` and `isPrivate`.
    changed_since: Option<Date>,
}

impl Selling {
    /// Of one seller's lots, or of all, for a viewer who may see them.
    pub async fn table(
        &self,
        (seller, viewer): (Option<SellerId>, ClientId),
        filter: &LotFilter,
        ChangesFilter { changed_since }: ChangesFilter,
        paging: Paging,
    ) -> Result<LotTable, Error> {
        if let Some(Date(since)) = changed_since {
            if filter.town.is_some()
                || filter.category_id.is_some()
                || filter.outcome.is_some()
                || filter.sort.is_some()
            {
                return Err(Error::invalid("changedSince", "goes with no town, categoryId, outcome or sort"));
            }
            let changes = Filter {
                seller,
                stage: filter.stage,
                containing: filter.q.as_deref(),
                sale_day: filter.sale_day_id,
                is_flagship: filter.is_flagship,
                is_private: filter.is_private,
                changed_since: Some(since),
                ..Filter::default()
            };
            let page = changes.page(&self.database, paging).await?.map(|progress| progress.product);
            return Ok(LotTable {
                page: page.with(self.rows(&page.value, viewer).await?),
                totals: None,
                facets: None,
                sale_days: Vec::new(),
            });
        }
        let found = self.find_lots(seller, filter, paging.skip as usize + paging.take as usize).await?;
        let products: Vec<_> = paging.select(found.lots.iter().map(|(product, _)| *product)).collect();
        let page = paging.page(self.rows(&products, viewer).await?, found.count);
        let (mut connection, mut sale_days) = (self.database.reader().acquire().await?, Vec::new());
        for some in found.facets.day_ids().chunks(ROWS_PER_STATEMENT) {
            let days =
                sale_days::planned(&mut connection, self.database.dialect(), some.iter().copied().collect());
            sale_days.extend(days.await?.iter().map(DayName::from));
        }
        Ok(LotTable { page, totals: Some(found.totals), facets: Some(found.facets), sale_days })
    }

    async fn rows(&self, products: &[ProductId], viewer: ClientId) -> Result<Vec<BoardRow>, Error> {
        let mut rows = Vec::new();
        for some in products.chunks(ROWS_PER_STATEMENT) {
            // The revisions come first: if a lot changes meanwhile, an order made from this is refused as stale.
            let mut tx = self.database.begin_snapshot().await?;
            let (progress, after_sales) = (
                inventory::progress_of(&mut tx, some).await?,
                after_sale::table::of_lots(&mut tx, some).await?,
            );
            drop(tx);
            let awards = self.payments.last_awards(some).await?;
            // Another node may have changed them within the last second. If that cannot be read, memory is the best there is.
            let _ = self.engine.bring_up_to_date(some).await;
            for lot in self.catalogue.any_lots(some).await? {
                let (listing, product) = (&lot.listing, lot.listing.id);
                let Some(progress) = progress.iter().find(|each| each.product == product).cloned() else {
                    continue;
                };
                let (award, after_sale) = (
                    awards.get(&product),
                    after_sales.get(&product).filter(|terms| !terms.is_over(self.clock.now())),
                );
                let from_ledger = |book: &Book| {
                    let sale = book.sale();
                    (
                        sale.terms().opening_price,
                        sale.terms().reserve,
                        after_sale.map(|terms| terms.shown(sale)),
                    )
                };
                let (start_price, reserve, after_sale) = self.catalogue.read(&lot, from_ledger).await?;
                let award_status = award.map(|award| award.status);
                let outcome = lot
                    .sale
                    .state
                    .outcome
                    .map(|outcome| LotOutcome::of(outcome, award_status, progress.relisted_as.is_some()));
                rows.push(BoardRow {
                    card: self.catalogue.card(&lot, Some(viewer)),
                    reference: listing.description.reference.clone(),
                    plate: listing.description.particulars.vehicle_details.plate.clone(),
                    images_count: listing.images.len(),
                    start_price: Euros(start_price),
                    reserve_price: reserve.map(Euros),
                    sale_day_id: listing.sale_day,
                    sale_day: listing.day.as_deref().map(DayName::from),
                    day_number: listing.day_number,
                    link_id: lot.sale.link,
                    outcome,
                    award_status,
                    award_price: award.map(|award| Euros(award.price)),
                    after_sale: after_sale.filter(|_| {
                        matches!(outcome, None | Some(LotOutcome::Unsold | LotOutcome::Undecided))
                    }),
                    progress,
                });
            }
        }
        Ok(rows)
    }
}

/// The seller's lots, with totals and facets.
#[utoipa::path(get, path = "/api/seller/products", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    params(LotFilter, ChangesFilter, Paging), responses((status = OK, body = Reply<LotTable>)))]
pub async fn list_own_products(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<SeeLots>,
    Query(filter): Query<LotFilter>,
    Query(changes): Query<ChangesFilter>,
    Paged(paging): Paged,
) -> ApiResult<LotTable> {
    Ok(selling.table((Some(staff.seller), staff.account.id), &filter, changes, paging).await?.into())
}
