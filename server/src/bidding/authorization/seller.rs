//! The requests that a seller gets, and its decisions.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::{ClientId, ProductId, Refusal, Status};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{Criterion, RefusedReason, Request, RequestStatus, criteria, table};
use crate::accounts::{Action, Contact, Document, DocumentType, SellerStaff};
use crate::bidding::Bidding;
use crate::catalogue::Lot;
use crate::platform::http::{
    ApiError, ApiResult, Download, ErrorCode, Json, Page, Paging, Path, Query, Reply,
};
use crate::platform::wire::Date;
use crate::push::News;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Application {
    product_id: ProductId,
    product_name: String,
    applicant: Contact,
    status: RequestStatus,
    #[schema(required)]
    refused_reason: Option<RefusedReason>,
    message: String,
    date: Date,
    criteria: Vec<Criterion>,
    /// Those of his that the sale requires.
    documents: Vec<Document>,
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
}

impl Bidding {
    async fn application(&self, request: &Request, lot: &Lot) -> sqlx::Result<Application> {
        let accounts = &self.catalogue.accounts;
        let (applicant, mut documents) =
            (accounts.contact(request.client).await?, accounts.documents(request.client).await?);
        let criteria = criteria(lot.sale.conditions.authorization, applicant.account_type, &documents);
        let is_wanted = |wanted| criteria.iter().any(|criterion| criterion.document_type_id == wanted);
        documents.retain(|document| {
            is_wanted(document.type_id)
                || (is_wanted(DocumentType::IDENTITY_CARD)
                    && DocumentType::IDENTITY_CARD_SIDES.contains(&document.type_id))
        });
        Ok(Application {
            product_id: request.product,
            product_name: lot.listing.description.name.clone(),
            applicant,
            status: request.status,
            refused_reason: request.refused_reason,
            message: request.message.clone(),
            date: Date(request.requested_at),
            criteria,
            documents,
        })
    }

    /// A seller's right to an applicant's file ends with the sale.
    async fn open_request(
        &self,
        staff: &SellerStaff,
        product: ProductId,
        client: ClientId,
    ) -> Result<(Request, Lot), ApiError> {
        let lot = self.catalogue.own_lot(staff, product).await?;
        if lot.sale.state.status == Status::Finished {
            return Err(Refusal::Ended.into());
        }
        let request = table::find(&self.database, product, client).await?;
        Ok((request.ok_or_else(|| ErrorCode::NotFound.because("this client has made no request"))?, lot))
    }
}

/// The requests to bid in the seller's unfinished sales, oldest first.
#[utoipa::path(get, path = "/api/seller/authorizations", tag = "selling", security(("bearer" = [])),
    params(ApplicationFilter, Paging), responses((status = OK, body = Reply<Page<Application>>)))]
pub async fn list_requests(
    State(bidding): State<Arc<Bidding>>,
    staff: SellerStaff,
    Query(filter): Query<ApplicationFilter>,
    paging: Paging,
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
    staff: SellerStaff,
    Path((product, client)): Path<(ProductId, ClientId)>,
    Json(decision): Json<AuthorizationDecision>,
) -> ApiResult<Application> {
    let (request, _) = bidding.open_request(&staff, product, client).await?;
    let refusal = (!decision.accept).then(|| decision.refused_reason.unwrap_or(RefusedReason::General));
    let (news, action) = match refusal {
        None => (News::AuthorizationAccepted, Action::AuthorizationAccepted),
        Some(_) => (News::AuthorizationRefused, Action::AuthorizationRefused),
    };
    let mut act = bidding.catalogue.accounts.act().await?;
    if table::decide(&mut act.tx, &request, refusal).await? {
        let applicant = Contact::read(&mut act.tx, client).await?;
        act.rights_changed(client);
        act.tell(client, product, news);
        act.log(&staff.account, action, Some(product), applicant.email);
    }
    act.commit().await?;
    let (request, lot) = bidding.open_request(&staff, product, client).await?;
    Ok(bidding.application(&request, &lot).await?.into())
}

/// One of an applicant's documents, if the sale requires it and is not over.
#[utoipa::path(get, path = "/api/seller/products/{productId}/authorizations/{applicantId}/documents/{fileId}", tag = "selling",
    security(("bearer" = [])), params(("productId" = i64, Path), ("applicantId" = i64, Path), ("fileId" = i64, Path)),
    responses((status = OK, content_type = "application/octet-stream")))]
pub async fn download_applicants_document(
    State(bidding): State<Arc<Bidding>>,
    staff: SellerStaff,
    Path((product, client, id)): Path<(ProductId, ClientId, i64)>,
) -> Result<Download, ApiError> {
    let (request, lot) = bidding.open_request(&staff, product, client).await?;
    let document =
        bidding.application(&request, &lot).await?.documents.into_iter().find(|document| document.id == id);
    let document = document.ok_or_else(|| ErrorCode::NotFound.because("there is no such document"))?;
    bidding.catalogue.accounts.document_file(document).await
}
