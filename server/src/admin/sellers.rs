//! Sellers, their staff, and the requests to become one.

use std::sync::Arc;

use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::Administration;
use crate::accounts::sellers::{self, NewSeller, Seller, SellerId, SellerKind};
use crate::accounts::staff::{self, Invitation};
use crate::accounts::{Action, Admin, Business, Contact, Email};
use crate::catalogue::inventory::{Filter, Stage};
use crate::catalogue::products;
use crate::platform::http::{ApiResult, Done, Json, Page, Paging, Path, Query, Reply, conflict, text};
use crate::platform::language::Language;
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

impl Administration {
    async fn seller_file(&self, seller: SellerId) -> ApiResult<SellerFile> {
        let file = SellerFile {
            seller: sellers::get(self.database.reader(), seller).await?,
            staff: self.catalogue.accounts.staff_of(seller).await?,
            invitations: staff::open_invitations(&self.database, seller, self.clock.now()).await?,
        };
        Ok(file.into())
    }
}

/// The sellers, by name.
#[utoipa::path(get, path = "/api/admin/sellers", tag = "administration", security(("bearer" = [])), params(NameFilter, Paging),
    responses((status = OK, body = Reply<Page<Seller>>)))]
pub async fn list_sellers(
    State(administration): State<Arc<Administration>>,
    _: Admin,
    Query(filter): Query<NameFilter>,
    paging: Paging,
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
    let mut act = administration.catalogue.accounts.act().await?;
    if let Some(request) = form.request_id
        && !requests::close(&mut act.tx, request, SellerRequestStatus::Accepted).await?
    {
        return Err(conflict("this request has been dealt with"));
    }
    let new = NewSeller { name, kind: form.kind, business, is_moderated: form.is_moderated.unwrap_or(true) };
    let seller = sellers::insert(&mut act.tx, &new, act.now).await?;
    act.log(&admin, Action::SellerCreated, None, name);
    act.commit().await?;
    administration.seller_file(seller.id).await
}

/// A seller with its staff and its open invitations.
#[utoipa::path(get, path = "/api/admin/sellers/{sellerId}", tag = "administration", security(("bearer" = [])),
    params(("sellerId" = i64, Path)), responses((status = OK, body = Reply<SellerFile>)))]
pub async fn read_seller(
    State(administration): State<Arc<Administration>>,
    _: Admin,
    Path(seller): Path<SellerId>,
) -> ApiResult<SellerFile> {
    administration.seller_file(seller).await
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
    let mut lots: Vec<_> =
        unfinished.references(&administration.database).await?.into_iter().map(|(lot, ..)| lot).collect();
    let mut act = administration.catalogue.accounts.act().await?;
    let former = sellers::lock(&mut act.tx, id).await?;
    if (&name, form.kind) == (&former.name, former.kind) {
        lots.clear();
    } else {
        products::note_seller_change(&mut act.tx, id).await?;
    }
    act.log(&admin, Action::SellerChanged, None, business.change_from(&former.business, &name));
    let is_moderated = form.is_moderated.unwrap_or(true);
    sellers::save(&mut act.tx, &Seller { name, kind: form.kind, business, is_moderated, ..former }).await?;
    administration.catalogue.commit_changes(act, lots).await?;
    administration.seller_file(id).await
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
    let mut act = administration.catalogue.accounts.act().await?;
    let seller = sellers::get(&mut *act.tx, id).await?;
    act.invite_staff(&seller, &email, language).await?;
    act.log(&admin, Action::StaffInvited, None, format!("{}: {}", seller.name, email.as_str()));
    act.commit().await?;
    administration.seller_file(id).await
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
    let mut act = administration.catalogue.accounts.act().await?;
    let seller = sellers::get(&mut *act.tx, id).await?;
    act.remove_staff(id, &email).await?;
    act.log(&admin, Action::StaffRemoved, None, format!("{}: {}", seller.name, email.as_str()));
    act.commit().await?;
    administration.seller_file(id).await
}

/// The requests from those who would sell, latest first.
#[utoipa::path(get, path = "/api/admin/seller-requests", tag = "administration", security(("bearer" = [])),
    params(RequestFilter, Paging), responses((status = OK, body = Reply<Page<SellerRequest>>)))]
pub async fn list_seller_requests(
    State(administration): State<Arc<Administration>>,
    _: Admin,
    Query(filter): Query<RequestFilter>,
    paging: Paging,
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
    let mut act = administration.catalogue.accounts.act().await?;
    if !requests::close(&mut act.tx, id, SellerRequestStatus::Closed).await? {
        return Err(conflict("this request has been dealt with"));
    }
    act.log(&admin, Action::SellerRequestClosed, None, id.to_string());
    act.commit().await?;
    Ok(Done {}.into())
}
