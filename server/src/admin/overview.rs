//! What waits for the administrators, how far a new marketplace has got, and the log.

use std::sync::Arc;

use axum::extract::State;
use encan_store::{Page, Paging, jobs};
use serde::Serialize;
use utoipa::ToSchema;

use super::Administration;
use super::certificate::CertificateState;
use crate::accounts::Moderator;
use crate::accounts::actions::{self, ActionFilter, LoggedAction};
use crate::accounts::sellers::SellerId;
use crate::accounts::{Admin, sellers};
use crate::catalogue::content;
use crate::catalogue::inventory::{Filter, Stage};
use crate::catalogue::reports::{self, ReportStatus};
use crate::platform::http::{ApiResult, Paged, Query, Reply};
use crate::platform::language::Language;
use crate::selling::requests::{self, SellerRequestStatus};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct AdminOverview {
    lots_to_moderate: usize,
    seller_requests: usize,
    documents_to_review: usize,
    cards_to_review: usize,
    failing_jobs: usize,
    held_sales: usize,
    reports_to_review: usize,
    /// Flags on bidders. Zero for a moderator.
    flags_to_review: usize,
    /// The sellers whose new bank account waits for a second person. Empty for a moderator.
    bank_changes: Vec<NamedSeller>,
    /// Whether the launch checklist is complete.
    is_ready_to_launch: bool,
    /// Coming or running.
    live_sales: usize,
    sellers: usize,
    setup: Setup,
    /// Null when the server speaks plain HTTP.
    #[schema(required)]
    certificate: Option<CertificateState>,
}

#[derive(Serialize, ToSchema)]
struct NamedSeller {
    id: SellerId,
    name: String,
}

/// The steps from an empty store to its first sale.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Setup {
    has_legal_notice: bool,
    has_staff: bool,
    has_lot: bool,
    has_published_lot: bool,
    /// These two are settings.
    sends_mail: bool,
    takes_cards: bool,
}

/// The administrators' tasks, counted.
#[utoipa::path(get, path = "/api/admin/overview", tag = "administration", security(("bearer" = [])),
    responses((status = OK, body = Reply<AdminOverview>)))]
pub async fn overview(
    State(administration): State<Arc<Administration>>,
    Moderator(caller): Moderator,
) -> ApiResult<AdminOverview> {
    let Administration { database, payments, settings, tls, clock, .. } = &*administration;
    let count = |stage| Filter { stage: Some(stage), ..Filter::default() }.count(database);
    let (first, live_sales) = (Paging::FIRST, count(Stage::Live).await?);
    let has_published_lot = live_sales > 0 || count(Stage::Finished).await? > 0;
    let overview = AdminOverview {
        lots_to_moderate: count(Stage::Review).await?,
        seller_requests: requests::page(database, Some(SellerRequestStatus::Open), first).await?.total,
        documents_to_review: administration.accounts.pending_documents(first).await?.total,
        cards_to_review: payments.cards_to_review().await?,
        failing_jobs: jobs::table::failing(database, first).await?.1,
        held_sales: administration.engine.held_sales().await?.len(),
        reports_to_review: reports::table::page(database, Some(ReportStatus::Open), first).await?.total,
        flags_to_review: if caller.is_admin() { super::flags::count_open(database).await? } else { 0 },
        bank_changes: (sellers::with_bank_change(database).await?.into_iter().filter(|_| caller.is_admin()))
            .map(|seller| NamedSeller { id: seller.id, name: seller.name })
            .collect(),
        is_ready_to_launch: administration.launch().await?.is_ready,
        live_sales,
        sellers: sellers::page(database, None, first).await?.total,
        certificate: tls.as_ref().map(|tls| CertificateState::of(tls, clock.now())),
        setup: Setup {
            has_legal_notice: content::load(database, Language::default()).await?.has_legal_notice(),
            has_staff: administration.accounts.any_staff().await?,
            has_lot: has_published_lot || count(Stage::Unfinished).await? > 0,
            has_published_lot,
            sends_mail: !settings.mail.smtp_url.is_empty(),
            takes_cards: payments.takes_cards(),
        },
    };
    Ok(overview.into())
}

/// Who did what, newest first.
#[utoipa::path(get, path = "/api/admin/actions", tag = "administration", security(("bearer" = [])),
    params(ActionFilter, Paging), responses((status = OK, body = Reply<Page<LoggedAction>>)))]
pub async fn list_actions(
    State(administration): State<Arc<Administration>>,
    _: Admin,
    Query(filter): Query<ActionFilter>,
    Paged(paging): Paged,
) -> ApiResult<Page<LoggedAction>> {
    Ok(actions::page(&administration.database, &filter, paging).await?.into())
}
