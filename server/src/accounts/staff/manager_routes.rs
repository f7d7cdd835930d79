//! A manager invites and removes his own people, and gives them their roles.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::wire::Date;
use encan_rules::{ClientId, Timestamp};
use encan_store::Transaction;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Address, Invitation, RoleChange, StaffInvitation, table};
use crate::accounts::duty::Manage;
use crate::accounts::sellers::SellerId;
use crate::accounts::{Accounts, Confirmed, SellerRole, SellerStaff, StaffContact, UnitOfWork};
use crate::platform::http::{ApiResult, Json, Path, Query, Reply};

/// It has no invitation's link, with which a manager could take the invited address for his own.
#[derive(Serialize, ToSchema)]
pub struct Team {
    members: Vec<Colleague>,
    invitations: Vec<InvitedColleague>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Colleague {
    client_id: ClientId,
    name: String,
    email: String,
    role: SellerRole,
    has_second_factor: bool,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct InvitedColleague {
    email: String,
    role: SellerRole,
    expiration_date: Date,
}

impl Team {
    async fn read(tx: &mut Transaction, seller: SellerId, now: Timestamp) -> sqlx::Result<Self> {
        let member = |StaffContact { contact, role, has_second_factor, .. }| Colleague {
            client_id: contact.client_id,
            name: contact.person(),
            email: contact.email,
            role,
            has_second_factor,
        };
        let invited = |Invitation { email, role, expiration_date, .. }| InvitedColleague {
            email,
            role,
            expiration_date,
        };
        Ok(Self {
            members: StaffContact::all(&mut **tx, seller).await?.into_iter().map(member).collect(),
            invitations: table::open_invitations(&mut **tx, seller, now)
                .await?
                .into_iter()
                .map(invited)
                .collect(),
        })
    }

    /// Commits, and answers with the team as `work` leaves it.
    async fn reply(mut work: UnitOfWork, seller: SellerId) -> ApiResult<Self> {
        let team = Self::read(&mut work.tx, seller, work.now).await?;
        work.reply(team).await
    }
}

/// The seller's people, and those who are invited.
#[utoipa::path(get, path = "/api/seller/staff", tag = "selling", security(("bearer" = [])),
    responses((status = OK, body = Reply<Team>)))]
pub async fn read_team(State(accounts): State<Arc<Accounts>>, staff: SellerStaff<Manage>) -> ApiResult<Team> {
    let mut tx = accounts.database.begin_snapshot().await?;
    Ok(Team::read(&mut tx, staff.seller, accounts.clock.now()).await?.into())
}

/// Mails an address the link by which it joins the staff. The link lasts 14 days.
#[utoipa::path(post, path = "/api/seller/staff", tag = "selling", security(("bearer" = [])),
    request_body = StaffInvitation, responses((status = OK, body = Reply<Team>)))]
pub async fn invite_colleague(
    State(accounts): State<Arc<Accounts>>,
    staff: SellerStaff<Manage>,
    _: Confirmed,
    Json(form): Json<StaffInvitation>,
) -> ApiResult<Team> {
    accounts.count_write(&staff.account)?;
    accounts.attempts.invitations.check(&form.email)?;
    let (mut work, seller) = accounts.begin_as(&staff).await?;
    work.invite_staff(&seller, form, &staff.account).await?;
    Team::reply(work, seller.id).await
}

/// Gives a colleague another role, at once. A manager who ceases to be one loses the keys and invitations that he made.
#[utoipa::path(put, path = "/api/seller/staff/{memberId}", tag = "selling", security(("bearer" = [])),
    params(("memberId" = i64, Path)), request_body = RoleChange, responses((status = OK, body = Reply<Team>)))]
pub async fn change_colleagues_role(
    State(accounts): State<Arc<Accounts>>,
    staff: SellerStaff<Manage>,
    _: Confirmed,
    Path(member): Path<ClientId>,
    Json(RoleChange { role }): Json<RoleChange>,
) -> ApiResult<Team> {
    accounts.count_write(&staff.account)?;
    let (mut work, seller) = accounts.begin_as(&staff).await?;
    work.set_staff_role(&seller, member, role, &staff.account).await?;
    Team::reply(work, seller.id).await
}

/// Takes an address off the staff, or takes back its invitation. The last manager stays.
#[utoipa::path(delete, path = "/api/seller/staff", tag = "selling", security(("bearer" = [])), params(Address),
    responses((status = OK, body = Reply<Team>)))]
pub async fn remove_colleague(
    State(accounts): State<Arc<Accounts>>,
    staff: SellerStaff<Manage>,
    _: Confirmed,
    Query(Address { email }): Query<Address>,
) -> ApiResult<Team> {
    let (mut work, seller) = accounts.begin_as(&staff).await?;
    work.remove_staff(seller.id, &email, &staff.account).await?;
    Team::reply(work, seller.id).await
}
