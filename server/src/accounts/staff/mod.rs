//! A seller's staff. A person joins by a link that a manager or an administrator has sent to his address.

mod invitation_routes;
mod manager_routes;
mod table;

use std::sync::Arc;

use encan_rules::wire::Date;
use encan_rules::{ClientId, Millis, Timestamp};
use encan_store::jobs::Job;
use encan_store::name_of;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use self::table::open_invitations;
pub(super) use self::table::{RETENTION, remove_sent_by};
use super::bank_account::Appointment;
use super::clients::{self, Update};
use super::duty::KeepBankAccount;
use super::roles::Duty;
use super::sellers::{self, Seller, SellerId};
use super::{
    Account, Accounts, Action, Audience, Email, MailKind, MailRequest, SellerRole, SellerStaff, StaffContact,
    UnitOfWork,
};
use crate::platform::error::{Error, ErrorCode};
use crate::platform::language::Language;
use crate::platform::secret::random_token;

const INVITATION_LIFETIME: Millis = Millis::days(14);
/// With those who are invited.
const MAX_STAFF: usize = 500;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Invitation {
    email: String,
    role: SellerRole,
    /// The page that the mail leads to, for a marketplace that sends no mail yet. Only administrators see it.
    path: String,
    expiration_date: Date,
    #[serde(skip)]
    seller: SellerId,
    #[serde(skip)]
    sender: Option<ClientId>,
}

#[derive(Deserialize, ToSchema)]
pub struct StaffInvitation {
    #[schema(value_type = String)]
    email: Email,
    /// `manager` by default.
    role: Option<SellerRole>,
    #[serde(default)]
    language: Language,
}

#[derive(Deserialize, ToSchema)]
pub struct RoleChange {
    pub role: SellerRole,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Address {
    #[param(value_type = String)]
    pub email: Email,
}

/// For the features that keep something which a manager has set up, and which could go on serving him.
#[derive(Serialize, Deserialize)]
pub struct ManagerLeft {
    pub manager: ClientId,
    pub by: ClientId,
    pub at: Timestamp,
}

impl Job for ManagerLeft {
    const KIND: &str = "manager_left";
}

pub fn routes() -> OpenApiRouter<Arc<Accounts>> {
    OpenApiRouter::new()
        .routes(routes!(invitation_routes::read_invitation, invitation_routes::accept_invitation))
        .routes(routes!(
            manager_routes::read_team,
            manager_routes::invite_colleague,
            manager_routes::remove_colleague
        ))
        .routes(routes!(manager_routes::change_colleagues_role))
}

fn not_on_staff() -> Error {
    ErrorCode::NotFound.because("this person is not on this seller's staff")
}

impl Accounts {
    /// Locks his seller, and checks under that lock that he still has the duty. Two managers who remove each other
    /// are thus served in turn, and the second is refused.
    pub async fn begin_as<D: Duty>(
        self: &Arc<Self>,
        staff: &SellerStaff<D>,
    ) -> Result<(UnitOfWork, Seller), Error> {
        let mut work = self.begin_work().await?;
        let seller = sellers::lock(&mut work.tx, staff.seller).await?;
        let account = clients::find(&mut *work.tx, staff.account.id)
            .await?
            .map(|client| client.account())
            .transpose()?;
        match account.is_some_and(|account| account.seller == Some(seller.id) && account.has_duty::<D>()) {
            true => Ok((work, seller)),
            false => Err(ErrorCode::Forbidden.because("your role has just changed")),
        }
    }
}

/// Each is for a seller that is locked, and for a caller who is one of its managers or an administrator.
impl UnitOfWork {
    /// Takes the place of any earlier invitation to this address.
    pub async fn invite_staff(
        &mut self,
        seller: &Seller,
        form: StaffInvitation,
        by: &Account,
    ) -> Result<(), Error> {
        let (email, role) = (&form.email, form.role.unwrap_or_default());
        email.check_deliverable("email")?;
        if let Some(client) = clients::find_by_email(&mut *self.tx, email.as_str()).await?
            && client.account()?.seller.is_some()
        {
            return Err(Error::invalid("email", "already belongs to a seller's staff"));
        }
        let invited = table::open_invitations(&mut *self.tx, seller.id, self.now).await?.len();
        if StaffContact::all(&mut *self.tx, seller.id).await?.len() + invited >= MAX_STAFF {
            return Err(ErrorCode::LimitReached.because(format!("a seller has {MAX_STAFF} people at most")));
        }
        let (token, until) = (random_token(), self.now + INVITATION_LIFETIME);
        let invitation =
            table::replace(&mut self.tx, (seller.id, email), (role, by.id), &token, until).await?;
        let to = Audience::Address { email: email.as_str().to_owned(), language: form.language };
        self.mail(
            MailRequest::new(to, MailKind::StaffInvitation).naming(&seller.name).leading_to(invitation.path),
        );
        self.log_about(by.id, Action::StaffInvited, email).await?.seller(seller.id).detail(name_of(role)?);
        Ok(())
    }

    pub async fn set_staff_role(
        &mut self,
        seller: &Seller,
        member: ClientId,
        role: SellerRole,
        by: &Account,
    ) -> Result<(), Error> {
        let former = self.leave_role(seller.id, member, Some(role), by).await?;
        if former == role {
            return Ok(());
        }
        if !KeepBankAccount::ROLES.contains(&former) {
            let appointment = Appointment::new(&mut self.tx, Some(by.id), self.now).await?;
            clients::update(&mut self.tx, member, Update::Appointment(appointment)).await?;
        }
        self.log(by.id, Action::StaffRoleChanged).seller(seller.id).client(member).detail(name_of(role)?);
        self.mail(
            MailRequest::new(Audience::Client(member), MailKind::StaffRoleChanged).naming(&seller.name),
        );
        Ok(())
    }

    /// Takes back the invitation of this address, and makes its account an ordinary client's.
    pub async fn remove_staff(&mut self, seller: SellerId, email: &Email, by: &Account) -> Result<(), Error> {
        let was_invited = table::remove(&mut self.tx, seller, email.as_str()).await?;
        match clients::find_by_email(&mut *self.tx, email.as_str()).await? {
            Some(client) if client.account()?.seller == Some(seller) => {
                _ = self.leave_role(seller, client.id, None, by).await?
            }
            _ if was_invited => {}
            _ => return Err(not_on_staff()),
        }
        self.log_about(by.id, Action::StaffRemoved, email).await?.seller(seller);
        Ok(())
    }

    /// Gives the role that he had. Only an administrator can leave a seller without a manager.
    async fn leave_role(
        &mut self,
        seller: SellerId,
        member: ClientId,
        new: Option<SellerRole>,
        by: &Account,
    ) -> Result<SellerRole, Error> {
        let staff = StaffContact::all(&mut *self.tx, seller).await?;
        let former =
            staff.iter().find(|each| each.contact.client_id == member).ok_or_else(not_on_staff)?.role;
        if former == SellerRole::Manager && new != Some(former) {
            let is_another = |each: &StaffContact| {
                each.role == former && each.contact.client_id != member && !each.blacklisted
            };
            if !by.is_admin() && !staff.iter().any(is_another) {
                return Err(ErrorCode::LastOfRole.because("this is the last manager; make another first"));
            }
            self.void_grants_of(member, by.id).await?;
        }
        self.rights_changed(member);
        clients::update(&mut self.tx, member, Update::Seller(new.map(|role| (seller, role)))).await?;
        Ok(former)
    }

    /// Ends the ways in that a manager has opened, and could go on using after he has left.
    pub(super) async fn void_grants_of(&mut self, manager: ClientId, by: ClientId) -> sqlx::Result<()> {
        table::remove_sent_by(&mut self.tx, manager).await?;
        self.then(&ManagerLeft { manager, by, at: self.now });
        self.revoke_keys_of(manager, by).await
    }
}
