//! Anyone can report a listing. A moderator decides, and both the reporter and the seller get his reasons.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::ProductId;
use encan_store::{Page, Paging};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::Administration;
use crate::accounts::{Action, Audience, Email, MailKind, MailRequest, Moderator, Viewer};
use crate::catalogue::reports::{ListingReport, ReportForm, ReportStatus, table};
use crate::payments;
use crate::platform::error::{Error, ErrorCode, conflict};
use crate::platform::http::{ApiResult, ClientAddress, Done, Json, Paged, Path, Query, Reply};
use crate::platform::text;
use crate::selling::withdraw;

const MAX_OPEN_PER_LOT: i64 = 200;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ReportFilter {
    status: Option<ReportStatus>,
}

#[derive(Deserialize, ToSchema)]
pub struct ReportDecision {
    /// True takes the listing off the site, ends its sale if it is running, and answers all the lot's open reports.
    uphold: bool,
    /// Mailed to whoever reported it. If it is upheld, the seller and the bidders get it too.
    reason: String,
}

/// It names the lot by its number, since nobody has vouched for this address.
fn mail_to_reporter(form: &ReportForm, product: ProductId, kind: MailKind) -> MailRequest {
    let to = Audience::Address { email: form.email.clone(), language: form.language };
    MailRequest::new(to, kind).naming(&product.to_string())
}

/// Reports a listing to the moderators. It needs no account.
#[utoipa::path(post, path = "/api/products/{productId}/reports", tag = "catalogue", params(("productId" = i64, Path)),
    request_body = ReportForm, responses((status = OK, body = Reply<Done>)))]
pub async fn report_listing(
    State(administration): State<Arc<Administration>>,
    address: ClientAddress,
    viewer: Viewer,
    Path(product): Path<ProductId>,
    Json(form): Json<ReportForm>,
) -> ApiResult<Done> {
    let email: Email = form.email.parse().map_err(|cause| Error::invalid("email", cause))?;
    email.check_deliverable("email")?;
    let (name, explanation) =
        (text::line("name", &form.name, 200)?, text::message("explanation", &form.explanation, 5000)?);
    let form = ReportForm { name, explanation, email: email.as_str().to_owned(), ..form };
    administration.catalogue.lot(product, viewer.account()).await?;
    administration.accounts.check_mail_request(address, &email)?;

    let mut work = administration.accounts.begin_work().await?;
    match table::count_open(&mut work.tx, product).await? {
        0 => work.mail(MailRequest::new(Audience::Administrators, MailKind::ListingReported).about(product)),
        MAX_OPEN_PER_LOT.. => {
            return Err(ErrorCode::LimitReached
                .because("this listing has been reported many times, and awaits review"));
        }
        _ => {}
    }
    table::insert(&mut work.tx, product, &form, work.now).await?;
    work.mail(mail_to_reporter(&form, product, MailKind::ReportReceived));
    work.reply(Done {}).await
}

/// The reports, latest first.
#[utoipa::path(get, path = "/api/admin/reports", tag = "administration", security(("bearer" = [])), params(ReportFilter, Paging),
    responses((status = OK, body = Reply<Page<ListingReport>>)))]
pub async fn list_reports(
    State(administration): State<Arc<Administration>>,
    _: Moderator,
    Query(filter): Query<ReportFilter>,
    Paged(paging): Paged,
) -> ApiResult<Page<ListingReport>> {
    let mut page = table::page(&administration.database, filter.status, paging).await?;
    for report in &mut page.value {
        let listing = administration.catalogue.any_lot(report.product_id).await?.listing;
        report.product_name.clone_from(&listing.description.name);
        report.vehicle = listing.description.vehicle();
        report.product_page_url.clone_from(&listing.page_path);
        report.seller_name.clone_from(&listing.seller_name);
    }
    Ok(page.into())
}

/// Upholds or dismisses a report.
#[utoipa::path(post, path = "/api/admin/reports/{reportId}", tag = "administration", security(("bearer" = [])),
    params(("reportId" = i64, Path)), request_body = ReportDecision, responses((status = OK, body = Reply<Done>)))]
pub async fn decide_on_report(
    State(administration): State<Arc<Administration>>,
    Moderator(moderator): Moderator,
    Path(id): Path<i64>,
    Json(decision): Json<ReportDecision>,
) -> ApiResult<Done> {
    let reason = text::reason(&decision.reason)?;
    let product = table::lot_of(&administration.database, id).await?;
    let product = product.ok_or_else(|| ErrorCode::NotFound.because("there is no such report"))?;
    let (status, action, kind, only) = match decision.uphold {
        true => (ReportStatus::Upheld, Action::ReportUpheld, MailKind::ReportUpheld, None),
        false => (ReportStatus::Dismissed, Action::ReportDismissed, MailKind::ReportDismissed, Some(id)),
    };
    let (mut work, lot) = administration.catalogue.begin_change(product).await?;
    let answered = table::close(&mut work.tx, product, only, status, &reason).await?;
    if answered.iter().all(|report| report.id != id) {
        return Err(conflict("this report has been dealt with"));
    }
    for report in answered.iter().filter(|report| !report.form.email.is_empty()) {
        work.mail(mail_to_reporter(&report.form, product, kind).noting(Some(&reason)));
    }
    if decision.uphold {
        administration.catalogue.remove_listing(&mut work, product).await?;
        if work.sale(product)?.outcome().is_none() {
            withdraw::end_sale(&mut work, moderator.id, product, reason.clone()).await?;
        } else if let Some(buyer) = payments::buyer_of(&mut work.tx, product).await? {
            // Whether the purchase can stand depends on the ground, so people decide.
            let mail =
                |to| MailRequest::new(to, MailKind::BoughtLotRemoved).about(product).noting(Some(&reason));
            work.mail(mail(Audience::Client(buyer)));
            work.mail(mail(Audience::Administrators).leading_to("/administration/suivi".to_owned()));
        }
        work.mail(
            MailRequest::new(Audience::Staff(lot.seller), MailKind::LotRemoved)
                .about(product)
                .noting(Some(&reason)),
        );
    }
    work.log(moderator.id, action).lot(product).seller(lot.seller).detail(reason);
    work.reply(Done {}).await
}
