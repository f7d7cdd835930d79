//! Sellers, their staff, and the requests to become one.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::Timestamp;
use encan_store::{Page, Paging, Transaction};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::Administration;
use crate::accounts::sellers::{self, NewSeller, Seller, SellerId, SellerKind};
use crate::accounts::staff::{self, Invitation};
use crate::accounts::{Action, Admin, Business, Contact, Email, UnitOfWork};
use crate::catalogue::changes;
use crate::catalogue::inventory::{Filter, Stage};
use crate::platform::error::{Error, conflict};
use crate::platform::http::{ApiResult, Done, Json, Paged, Path, Query, Reply};
use crate::platform::language::Language;
use crate::platform::{revision, text};
use crate::selling::profile::Address;
use crate::selling::requests::{self, SellerRequest, SellerRequestStatus};

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SellerForm {
    name: String,
    kind: SellerKind,
    business: Business,
    /// True by default.
    is_moderated: Option<bool>,
    /// For a new seller: the request that it answers.
    request_id: Option<i64>,
    /// For a change: the one that it was made from.
    revision: Option<i64>,
}

#[derive(Serialize, ToSchema)]
pub struct SellerFile {
    seller: Seller,
    staff: Vec<Contact>,
    invitations: Vec<Invitation>,
}

#[derive(Deserialize, ToSchema)]
pub struct StaffInvitation {
    #[schema(value_type = String)]
    email: Email,
    #[serde(default)]
    language: Language,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct NameFilter {
    q: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct RequestFilter {
    status: Option<SellerRequestStatus>,
}

impl SellerFile {
    async fn read(tx: &mut Transaction, seller: SellerId, now: Timestamp) -> Result<Self, Error> {
        Ok(Self {
            seller: sellers::get(&mut **tx, seller).await?,
            staff: Contact::staff_of(&mut **tx, seller).await?,
            invitations: staff::open_invitations(&mut **tx, seller, now).await?,
        })
    }

    /// Commits, and answers with the file as `work` leaves it.
    async fn reply(mut work: UnitOfWork, seller: SellerId) -> ApiResult<Self> {
        let file = Self::read(&mut work.tx, seller, work.now).await?;
        work.reply(file).await
    }
}

/// The sellers, by name.
#[utoipa::path(get, path = "/api/admin/sellers", tag = "administration", security(("bearer" = [])), params(NameFilter, Paging),
    responses((status = OK, body = Reply<Page<Seller>>)))]
pub async fn list_sellers(
    State(administration): State<Arc<Administration>>,
    _: Admin,
    Query(filter): Query<NameFilter>,
    Paged(paging): Paged,
) -> ApiResult<Page<Seller>> {
    Ok(sellers::page(&administration.database, filter.q.as_deref(), paging).await?.into())
}

/// Creates a seller, which has no staff yet.
#[utoipa::path(post, path = "/api/admin/sellers", tag = "administration", security(("bearer" = [])),
    request_body = SellerForm, responses((status = OK, body = Reply<SellerFile>)))]
pub async fn create_seller(
    State(administration): State<Arc<Administration>>,
    Admin(admin): Admin,
    Json(form): Json<SellerForm>,
) -> ApiResult<SellerFile> {
    let (name, business) = (&text::line("name", &form.name, 200)?, form.business.checked()?);
    let mut work = administration.accounts.begin_work().await?;
    if let Some(request) = form.request_id
        && !requests::close(&mut work.tx, request, SellerRequestStatus::Accepted).await?
    {
        return Err(conflict("this request has been dealt with"));
    }
    let new = NewSeller { name, kind: form.kind, business, is_moderated: form.is_moderated.unwrap_or(true) };
    let seller = sellers::insert(&mut work.tx, &new, work.now).await?;
    work.log(admin.id, Action::SellerCreated).seller(seller.id).detail(name);
    SellerFile::reply(work, seller.id).await
}

/// A seller with its staff and its open invitations.
#[utoipa::path(get, path = "/api/admin/sellers/{sellerId}", tag = "administration", security(("bearer" = [])),
    params(("sellerId" = i64, Path)), responses((status = OK, body = Reply<SellerFile>)))]
pub async fn read_seller(
    State(administration): State<Arc<Administration>>,
    _: Admin,
    Path(seller): Path<SellerId>,
) -> ApiResult<SellerFile> {
    let mut tx = administration.database.begin_snapshot().await?;
    Ok(SellerFile::read(&mut tx, seller, administration.clock.now()).await?.into())
}

/// Changes a seller. Its addresses on the site keep its first name.
#[utoipa::path(put, path = "/api/admin/sellers/{sellerId}", tag = "administration", security(("bearer" = [])),
    params(("sellerId" = i64, Path)), request_body = SellerForm, responses((status = OK, body = Reply<SellerFile>)))]
pub async fn change_seller(
    State(administration): State<Arc<Administration>>,
    Admin(admin): Admin,
    Path(id): Path<SellerId>,
    Json(form): Json<SellerForm>,
) -> ApiResult<SellerFile> {
    let (name, business) = (text::line("name", &form.name, 200)?, form.business.checked()?);
    let unfinished = Filter { seller: Some(id), stage: Some(Stage::Unfinished), ..Filter::default() };
    let lots = unfinished.identities(&administration.database).await?.into_iter().map(|lot| lot.id).collect();
    let mut work = administration.accounts.begin_work().await?;
    let former = sellers::lock(&mut work.tx, id).await?;
    revision::check(form.revision, former.revision)?;
    if (&name, form.kind) != (&former.name, former.kind) {
        changes::note_seller(&mut work.tx, id).await?;
        administration.catalogue.announce_after(&mut work, lots).await?;
    }
    work.log(admin.id, Action::SellerChanged)
        .seller(id)
        .detail(business.change_from(&former.business, &name));
    let is_moderated = form.is_moderated.unwrap_or(true);
    sellers::save(&mut work.tx, &Seller { name, kind: form.kind, business, is_moderated, ..former }).await?;
    SellerFile::reply(work, id).await
}

/// Mails an address the link by which it joins the seller's staff. The link lasts 14 days.
#[utoipa::path(post, path = "/api/admin/sellers/{sellerId}/staff", tag = "administration", security(("bearer" = [])),
    params(("sellerId" = i64, Path)), request_body = StaffInvitation, responses((status = OK, body = Reply<SellerFile>)))]
pub async fn invite_staff(
    State(administration): State<Arc<Administration>>,
    Admin(admin): Admin,
    Path(id): Path<SellerId>,
    Json(StaffInvitation { email, language }): Json<StaffInvitation>,
) -> ApiResult<SellerFile> {
    let mut work = administration.accounts.begin_work().await?;
    let seller = sellers::get(&mut *work.tx, id).await?;
    work.invite_staff(&seller, &email, language).await?;
    work.log_about(admin.id, Action::StaffInvited, &email).await?.seller(seller.id);
    SellerFile::reply(work, id).await
}

/// Takes an address off the seller's staff, or takes back its invitation.
#[utoipa::path(delete, path = "/api/admin/sellers/{sellerId}/staff", tag = "administration", security(("bearer" = [])),
    params(("sellerId" = i64, Path), Address), responses((status = OK, body = Reply<SellerFile>)))]
pub async fn remove_staff(
    State(administration): State<Arc<Administration>>,
    Admin(admin): Admin,
    Path(id): Path<SellerId>,
    Query(Address { email }): Query<Address>,
) -> ApiResult<SellerFile> {
    let mut work = administration.accounts.begin_work().await?;
    let seller = sellers::get(&mut *work.tx, id).await?;
    work.remove_staff(id, &email).await?;
    work.log_about(admin.id, Action::StaffRemoved, &email).await?.seller(seller.id);
    SellerFile::reply(work, id).await
}

/// The requests from those who would sell, latest first.
#[utoipa::path(get, path = "/api/admin/seller-requests", tag = "administration", security(("bearer" = [])),
    params(RequestFilter, Paging), responses((status = OK, body = Reply<Page<SellerRequest>>)))]
pub async fn list_seller_requests(
    State(administration): State<Arc<Administration>>,
    _: Admin,
    Query(filter): Query<RequestFilter>,
    Paged(paging): Paged,
) -> ApiResult<Page<SellerRequest>> {
    Ok(requests::page(&administration.database, filter.status, paging).await?.into())
}

/// Closes a request without creating a seller.
#[utoipa::path(post, path = "/api/admin/seller-requests/{requestId}/close", tag = "administration", security(("bearer" = [])),
    params(("requestId" = i64, Path)), responses((status = OK, body = Reply<Done>)))]
pub async fn close_seller_request(
    State(administration): State<Arc<Administration>>,
    Admin(admin): Admin,
    Path(id): Path<i64>,
) -> ApiResult<Done> {
    let mut work = administration.accounts.begin_work().await?;
    if !requests::close(&mut work.tx, id, SellerRequestStatus::Closed).await? {
        return Err(conflict("this request has been dealt with"));
    }
    work.log(admin.id, Action::SellerRequestClosed).detail(id.to_string());
    work.reply(Done {}).await
}
