//! Sellers, their staff, and the requests to become one.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::wire::EurosInput;
use encan_rules::{ClientId, Timestamp};
use encan_store::{Page, Paging, Transaction};
use serde::{Deserialize, Deserializer, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::Administration;
use crate::accounts::sellers::{self, NewSeller, Seller, SellerId, SellerKind};
use crate::accounts::staff::{self, Address, Invitation, RoleChange, StaffInvitation};
use crate::accounts::{Action, Admin, Business, Confirmed, StaffContact, UnitOfWork};
use crate::catalogue::changes;
use crate::payments::IdentityChanged;
use crate::platform::error::{Error, conflict};
use crate::platform::http::{ApiResult, Done, Json, Paged, Path, Query, Reply};
use crate::platform::{revision, text};
use crate::selling::requests::{self, SellerRequest, SellerRequestStatus};

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SellerForm {
    name: String,
    kind: SellerKind,
    business: Business,
    /// True by default.
    is_moderated: Option<bool>,
    /// From 0 to 100, for its lots that are created from now on. Null is the marketplace's own rate. This and the next two
    /// stay as they were if they are left out.
    #[serde(default, deserialize_with = "present")]
    #[schema(value_type = Option<f64>)]
    buyer_fee_percent: Option<Option<EurosInput>>,
    takes_cards: Option<bool>,
    requires_verified_company: Option<bool>,
    /// For a new seller: the request that it answers.
    request_id: Option<i64>,
    /// For a change: the one that it was made from.
    revision: Option<i64>,
}

#[derive(Serialize, ToSchema)]
pub struct SellerFile {
    seller: Seller,
    staff: Vec<StaffContact>,
    invitations: Vec<Invitation>,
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

/// Tells a null from a field that is left out.
fn present<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Option<EurosInput>>, D::Error> {
    Option::deserialize(deserializer).map(Some)
}

impl SellerForm {
    fn apply_conditions(&self, seller: &mut Seller) -> Result<(), Error> {
        let basis_points = |percent: &EurosInput| {
            let rate =
                percent.zero_or_more().ok().map(|hundredths| hundredths.0).filter(|rate| *rate <= 10_000);
            rate.ok_or_else(|| {
                Error::invalid("buyerFeePercent", "must be from 0 to 100, with two decimals at most")
            })
        };
        if let Some(percent) = &self.buyer_fee_percent {
            seller.buyer_fee_basis_points = percent.as_ref().map(basis_points).transpose()?;
        }
        seller.takes_cards = self.takes_cards.unwrap_or(seller.takes_cards);
        seller.requires_verified_company =
            self.requires_verified_company.unwrap_or(seller.requires_verified_company);
        Ok(())
    }
}

impl SellerFile {
    async fn read(tx: &mut Transaction, seller: SellerId, now: Timestamp) -> Result<Self, Error> {
        Ok(Self {
            seller: sellers::get(&mut **tx, seller).await?,
            staff: StaffContact::all(&mut **tx, seller).await?,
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

/// Creates a seller, which has no staff yet. With a bank account, it needs a recent second factor.
#[utoipa::path(post, path = "/api/admin/sellers", tag = "administration", security(("bearer" = [])),
    request_body = SellerForm, responses((status = OK, body = Reply<SellerFile>)))]
pub async fn create_seller(
    State(administration): State<Arc<Administration>>,
    Admin(admin): Admin,
    confirmed: Result<Confirmed, Error>,
    Json(form): Json<SellerForm>,
) -> ApiResult<SellerFile> {
    let (name, business) = (&text::line("name", &form.name, 200)?, form.business.clone().checked()?);
    if business.iban.is_some() {
        confirmed?;
    }
    let mut work = administration.accounts.begin_work().await?;
    if let Some(request) = form.request_id
        && !requests::close(&mut work.tx, request, SellerRequestStatus::Accepted).await?
    {
        return Err(conflict("this request has been dealt with"));
    }
    let new = NewSeller { name, kind: form.kind, business, is_moderated: form.is_moderated.unwrap_or(true) };
    let mut seller = sellers::insert(&mut work.tx, &new, work.now).await?;
    form.apply_conditions(&mut seller)?;
    sellers::save(&mut work.tx, &Seller { revision: 0, ..seller.clone() }).await?;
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

/// Changes a seller. Its addresses on the site keep its first name. Another bank account needs a recent second factor,
/// and waits for a second person.
#[utoipa::path(put, path = "/api/admin/sellers/{sellerId}", tag = "administration", security(("bearer" = [])),
    params(("sellerId" = i64, Path)), request_body = SellerForm, responses((status = OK, body = Reply<SellerFile>)))]
pub async fn change_seller(
    State(administration): State<Arc<Administration>>,
    Admin(admin): Admin,
    confirmed: Result<Confirmed, Error>,
    Path(id): Path<SellerId>,
    Json(form): Json<SellerForm>,
) -> ApiResult<SellerFile> {
    let (name, business) = (text::line("name", &form.name, 200)?, form.business.clone().checked()?);
    let lots = administration.catalogue.unfinished_lots_of(id).await?;
    let mut work = administration.accounts.begin_work().await?;
    let former = sellers::lock(&mut work.tx, id).await?;
    revision::check(form.revision, former.revision)?;

    let mut seller =
        Seller { name, kind: form.kind, is_moderated: form.is_moderated.unwrap_or(true), ..former.clone() };
    form.apply_conditions(&mut seller)?;
    work.change_business(&mut seller, business, &admin, confirmed)?;
    let on_lots = |seller: &Seller| (seller.name.clone(), seller.kind, seller.requires_verified_company);
    if on_lots(&seller) != on_lots(&former) {
        changes::note_seller(&mut work.tx, id).await?;
        administration.catalogue.announce_after(&mut work, lots).await?;
    }
    work.log(admin.id, Action::SellerChanged).seller(id).detail(&seller.name);
    sellers::save(&mut work.tx, &seller).await?;
    IdentityChanged(Some(id)).note(&mut work).await?;
    SellerFile::reply(work, id).await
}

/// Mails an address the link by which it joins the seller's staff. The link lasts 14 days.
#[utoipa::path(post, path = "/api/admin/sellers/{sellerId}/staff", tag = "administration", security(("bearer" = [])),
    params(("sellerId" = i64, Path)), request_body = StaffInvitation, responses((status = OK, body = Reply<SellerFile>)))]
pub async fn invite_staff(
    State(administration): State<Arc<Administration>>,
    Admin(admin): Admin,
    _: Confirmed,
    Path(id): Path<SellerId>,
    Json(form): Json<StaffInvitation>,
) -> ApiResult<SellerFile> {
    let mut work = administration.accounts.begin_work().await?;
    let seller = sellers::lock(&mut work.tx, id).await?;
    work.invite_staff(&seller, form, &admin).await?;
    SellerFile::reply(work, id).await
}

/// Gives one of the seller's people another role.
#[utoipa::path(put, path = "/api/admin/sellers/{sellerId}/staff/{memberId}", tag = "administration", security(("bearer" = [])),
    params(("sellerId" = i64, Path), ("memberId" = i64, Path)), request_body = RoleChange,
    responses((status = OK, body = Reply<SellerFile>)))]
pub async fn change_staff_role(
    State(administration): State<Arc<Administration>>,
    Admin(admin): Admin,
    _: Confirmed,
    Path((id, member)): Path<(SellerId, ClientId)>,
    Json(RoleChange { role }): Json<RoleChange>,
) -> ApiResult<SellerFile> {
    let mut work = administration.accounts.begin_work().await?;
    let seller = sellers::lock(&mut work.tx, id).await?;
    work.set_staff_role(&seller, member, role, &admin).await?;
    SellerFile::reply(work, id).await
}

/// Takes an address off the seller's staff, or takes back its invitation.
#[utoipa::path(delete, path = "/api/admin/sellers/{sellerId}/staff", tag = "administration", security(("bearer" = [])),
    params(("sellerId" = i64, Path), Address), responses((status = OK, body = Reply<SellerFile>)))]
pub async fn remove_staff(
    State(administration): State<Arc<Administration>>,
    Admin(admin): Admin,
    _: Confirmed,
    Path(id): Path<SellerId>,
    Query(Address { email }): Query<Address>,
) -> ApiResult<SellerFile> {
    let mut work = administration.accounts.begin_work().await?;
    sellers::lock(&mut work.tx, id).await?;
    work.remove_staff(id, &email, &admin).await?;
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
