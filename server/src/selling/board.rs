//! A seller's lots at a glance, and what waits for its staff.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::ClientId;
use encan_rules::wire::Date;
use encan_settlement::AwardStatus;
use encan_store::{Page, Paging};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{Selling, questions, visits};
use crate::accounts::SellerStaff;
use crate::accounts::duty::{KeepBankAccount, SeeLots, SeeOverview};
use crate::accounts::sellers::{self, Seller};
use crate::bidding::authorization::{self, RequestStatus};
use crate::catalogue::SaleCard;
use crate::catalogue::inventory::{Filter, Progress, Stage};
use crate::payments::MoneyTasks;
use crate::platform::error::Error;
use crate::platform::http::{ApiResult, Paged, Query, Reply};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct BoardRow {
    card: SaleCard,
    pub progress: Progress,
    #[schema(required)]
    reference: Option<String>,
    images_count: usize,
    #[schema(required)]
    sale_day_id: Option<i64>,
    /// Of its latest award.
    #[schema(required)]
    award_status: Option<AwardStatus>,
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct BoardFilter {
    stage: Option<Stage>,
    /// A part of the name, the reference or the number.
    q: Option<String>,
    sale_day_id: Option<i64>,
    is_flagship: Option<bool>,
    /// Only the lots that were created, edited, reviewed, published, closed or discarded since then, by id. A bid is no change.
    changed_since: Option<Date>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SellerOverview {
    /// Without its bank account, unless the caller is a manager or of its finance staff.
    seller: Seller,
    /// In which a date without an offset is read.
    time_zone: &'static str,
    /// For a lot that states none.
    sliding_seconds: u32,
    drafts: usize,
    in_review: usize,
    coming: usize,
    running: usize,
    finished: usize,
    questions_to_answer: usize,
    authorizations_to_decide: usize,
    visits_to_come: usize,
    money: MoneyTasks,
}

impl BoardFilter {
    pub fn as_filter(&self) -> Filter<'_> {
        Filter {
            stage: self.stage,
            containing: self.q.as_deref(),
            sale_day: self.sale_day_id,
            is_flagship: self.is_flagship,
            changed_since: self.changed_since.map(|date| date.0),
            ..Filter::default()
        }
    }
}

impl Selling {
    /// For a viewer who may see every lot that the filter finds.
    pub async fn board(
        &self,
        filter: Filter<'_>,
        viewer: ClientId,
        paging: Paging,
    ) -> Result<Page<BoardRow>, Error> {
        let page = filter.page(&self.database, paging).await?;
        let mut rows = Vec::new();
        for progress in &page.value {
            let lot = self.catalogue.any_lot(progress.product).await?;
            let award = if progress.stage == Stage::Finished {
                self.payments.last_award(progress.product).await?
            } else {
                None
            };
            rows.push(BoardRow {
                card: self.catalogue.card(&lot, Some(viewer)),
                progress: progress.clone(),
                reference: lot.listing.description.reference.clone(),
                images_count: lot.listing.images.len(),
                sale_day_id: lot.listing.sale_day,
                award_status: award.map(|award| award.status),
            });
        }
        Ok(page.with(rows))
    }
}

/// The seller's lots.
#[utoipa::path(get, path = "/api/seller/products", tag = "selling", security(("bearer" = []), ("key" = ["lots"])), params(BoardFilter, Paging),
    responses((status = OK, body = Reply<Page<BoardRow>>)))]
pub async fn list_own_products(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<SeeLots>,
    Query(filter): Query<BoardFilter>,
    Paged(paging): Paged,
) -> ApiResult<Page<BoardRow>> {
    let filter = Filter { seller: Some(staff.seller), ..filter.as_filter() };
    Ok(selling.board(filter, staff.account.id, paging).await?.into())
}

/// The seller, its lots by stage, and what waits for its staff.
#[utoipa::path(get, path = "/api/seller/overview", tag = "selling", security(("bearer" = [])),
    responses((status = OK, body = Reply<SellerOverview>)))]
pub async fn seller_overview(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<SeeOverview>,
) -> ApiResult<SellerOverview> {
    let (database, seller, first) = (&selling.database, staff.seller, Paging::FIRST);
    let count =
        |stage| Filter { seller: Some(seller), stage: Some(stage), ..Filter::default() }.count(database);
    let pending = Some(RequestStatus::Pending);
    let profile = sellers::get(database.reader(), seller).await?;
    let overview = SellerOverview {
        seller: if staff.account.has_duty::<KeepBankAccount>() {
            profile
        } else {
            profile.without_bank_account()
        },
        time_zone: selling.settings.time_zone.name(),
        sliding_seconds: selling.settings.sliding_seconds,
        drafts: count(Stage::Draft).await?,
        in_review: count(Stage::Review).await?,
        coming: count(Stage::Coming).await?,
        running: count(Stage::Running).await?,
        finished: count(Stage::Finished).await?,
        questions_to_answer: questions::table::of_seller(database, seller, Some(false), first).await?.total,
        authorizations_to_decide: authorization::table::of_seller(database, seller, pending, None, first)
            .await?
            .total,
        visits_to_come: visits::table::upcoming(database, seller, selling.clock.now(), first).await?.total,
        money: selling.payments.tasks_of(seller).await?,
    };
    Ok(overview.into())
}
