//! The requests that a seller gets, and its decisions.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::wire::Date;
use encan_rules::{ClientId, ProductId, Refusal, Status};
use encan_store::{Page, Paging};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{Criterion, RefusedReason, Request, RequestStatus, criteria, table};
use crate::accounts::duty::AdmitBidders;
use crate::accounts::{
    Action, Confirmed, Contact, Document, DocumentType, MailRequest, News, SellerStaff, Staff,
};
use crate::bidding::Bidding;
use crate::catalogue::Lot;
use crate::catalogue::sale_days::{self, DayName};
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::{ApiResult, Download, Json, Paged, Path, Query, Reply};
use crate::platform::revision;
use crate::platform::vehicle::Vehicle;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Application {
    product_id: ProductId,
    product_name: String,
    #[schema(required)]
    vehicle: Option<Vehicle>,
    /// Set when the request is for every lot of this sale day.
    #[schema(required)]
    sale_day: Option<DayName>,
    applicant: Contact,
    status: RequestStatus,
    #[schema(required)]
    refused_reason: Option<RefusedReason>,
    message: String,
    date: Date,
    criteria: Vec<Criterion>,
    /// Those of his that the sale requires.
    documents: Vec<Document>,
    revision: i64,
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct ApplicationFilter {
    status: Option<RequestStatus>,
    product_id: Option<i64>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct AuthorizationDecision {
    accept: bool,
    /// `General` by default.
    refused_reason: Option<RefusedReason>,
    /// The one that the decision was made from.
    revision: Option<i64>,
}

fn no_such_request() -> Error {
    ErrorCode::NotFound.because("this client has made no request")
}

impl Bidding {
    async fn application(&self, request: &Request, lot: &Lot) -> sqlx::Result<Application> {
        let accounts = &self.accounts;
        let (applicant, mut documents) =
            (accounts.contact(request.client).await?, accounts.documents(request.client).await?);
        let criteria = criteria(lot.sale.conditions.authorization, applicant.account_type, &documents);
        let is_wanted = |wanted| criteria.iter().any(|criterion| criterion.document_type_id == wanted);
        documents.retain(|document| {
            is_wanted(document.type_id)
                || (is_wanted(DocumentType::IDENTITY_CARD)
                    && DocumentType::IDENTITY_CARD_SIDES.contains(&document.type_id))
        });
        let day = match request.day {
            Some(day) => sale_days::get(self.database.reader(), day).await?,
            None => None,
        };
        Ok(Application {
            sale_day: day.as_ref().map(DayName::from),
            product_id: request.product,
            product_name: lot.listing.description.name.clone(),
            vehicle: lot.listing.description.vehicle(),
            applicant,
            status: request.status,
            refused_reason: request.refused_reason,
            message: request.message.clone(),
            date: Date(request.requested_at),
            criteria,
            documents,
            revision: request.revision,
        })
    }

    /// A seller's right to an applicant's file ends with the sale, or with the day that the request is for.
    async fn open_request(
        &self,
        staff: &Staff,
        product: ProductId,
        client: ClientId,
    ) -> Result<(Request, Lot), Error> {
        let lot = self.catalogue.own_lot(staff, product).await?;
        let request = table::find(&self.database, product, client).await?;
        let is_day_open = match request.as_ref().and_then(|request| request.day) {
            Some(day) => sale_days::open_until(self.database.reader(), day).await?.is_some(),
            None => false,
        };
        if lot.sale.state.status == Status::Finished && !is_day_open {
            return Err(Refusal::Ended.into());
        }
        Ok((request.ok_or_else(no_such_request)?, lot))
    }
}

/// The requests to bid in the seller's unfinished sales, oldest first.
#[utoipa::path(get, path = "/api/seller/authorizations", tag = "selling", security(("bearer" = [])),
    params(ApplicationFilter, Paging), responses((status = OK, body = Reply<Page<Application>>)))]
pub async fn list_requests(
    State(bidding): State<Arc<Bidding>>,
    staff: SellerStaff<AdmitBidders>,
    Query(filter): Query<ApplicationFilter>,
    Paged(paging): Paged,
) -> ApiResult<Page<Application>> {
    let page =
        table::of_seller(&bidding.database, staff.seller, filter.status, filter.product_id, paging).await?;
    let mut applications = Vec::new();
    for request in &page.value {
        applications
            .push(bidding.application(request, &bidding.catalogue.any_lot(request.product).await?).await?);
    }
    Ok(page.with(applications).into())
}

/// Accepts or refuses a request, or goes back on a decision. Bids already placed stand.
#[utoipa::path(post, path = "/api/seller/products/{productId}/authorizations/{applicantId}", tag = "selling",
    security(("bearer" = [])), params(("productId" = i64, Path), ("applicantId" = i64, Path)),
    request_body = AuthorizationDecision, responses((status = OK, body = Reply<Application>)))]
pub async fn decide_on_request(
    State(bidding): State<Arc<Bidding>>,
    staff: SellerStaff<AdmitBidders>,
    Path((product, client)): Path<(ProductId, ClientId)>,
    Json(decision): Json<AuthorizationDecision>,
) -> ApiResult<Application> {
    let (request, lot) = bidding.open_request(&staff, product, client).await?;
    let application = bidding.application(&request, &lot).await?;
    let refusal = (!decision.accept).then(|| decision.refused_reason.unwrap_or(RefusedReason::General));
    let (news, action) = match refusal {
        None => (News::AuthorizationAccepted, Action::AuthorizationAccepted),
        Some(_) => (News::AuthorizationRefused, Action::AuthorizationRefused),
    };
    let mut work = bidding.accounts.begin_work().await?;
    let mut request = table::lock(&mut work.tx, &request).await?.ok_or_else(no_such_request)?;
    revision::check(decision.revision, request.revision)?;
    if request.status == RequestStatus::Pending || request.refused_reason != refusal {
        request = table::decide(&mut work.tx, &request, refusal).await?;
        work.rights_changed(client);
        let for_day =
            |mail: MailRequest, day: &DayName| mail.naming(&day.title).leading_to(day.page_url.clone());
        work.tell_with(client, product, news, |mail| application.sale_day.iter().fold(mail, for_day));
        work.log(staff.account.id, action).lot(product).client(client);
    }
    let Request { status, refused_reason, revision, .. } = request;
    work.reply(Application { status, refused_reason, revision, ..application }).await
}

/// One of an applicant's documents, if the sale requires it and is not over.
#[utoipa::path(get, path = "/api/seller/products/{productId}/authorizations/{applicantId}/documents/{fileId}", tag = "selling",
    security(("bearer" = [])), params(("productId" = i64, Path), ("applicantId" = i64, Path), ("fileId" = i64, Path)),
    responses((status = OK, content_type = "application/octet-stream")))]
pub async fn download_applicants_document(
    State(bidding): State<Arc<Bidding>>,
    staff: SellerStaff<AdmitBidders>,
    confirmed: Result<Confirmed, Error>,
    Path((product, client, id)): Path<(ProductId, ClientId, i64)>,
) -> Result<Download, Error> {
    let (request, lot) = bidding.open_request(&staff, product, client).await?;
    let document =
        bidding.application(&request, &lot).await?.documents.into_iter().find(|document| document.id == id);
    let document = document.ok_or_else(|| ErrorCode::NotFound.because("there is no such document"))?;
    bidding.accounts.document_file(document, &staff.account, confirmed).await
}
