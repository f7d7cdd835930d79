//! How a person joins a seller's staff: by a link that an administrator has sent to his address.

mod routes;
mod table;

use std::sync::Arc;

use encan_rules::Millis;
use encan_rules::wire::Date;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub(super) use self::table::RETENTION;
pub use self::table::open_invitations;
use super::clients::{self, Update};
use super::sellers::{Seller, SellerId};
use super::{Accounts, Audience, Email, MailKind, MailRequest, UnitOfWork};
use crate::platform::error::{Error, ErrorCode};
use crate::platform::language::Language;
use crate::platform::secret::random_token;

const INVITATION_LIFETIME: Millis = Millis::days(14);

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Invitation {
    email: String,
    /// The page that the mail leads to, for a marketplace that sends no mail yet.
    path: String,
    expiration_date: Date,
    #[serde(skip)]
    seller: SellerId,
}

pub fn routes() -> OpenApiRouter<Arc<Accounts>> {
    OpenApiRouter::new().routes(routes!(routes::read_invitation, routes::accept_invitation))
}

impl UnitOfWork {
    /// Takes the place of any earlier invitation to this address.
    pub async fn invite_staff(
        &mut self,
        seller: &Seller,
        email: &Email,
        language: Language,
    ) -> Result<(), Error> {
        email.check_deliverable("email")?;
        if let Some(client) = clients::find_by_email(&mut *self.tx, email.as_str()).await?
            && client.account()?.seller.is_some()
        {
            return Err(Error::invalid("email", "already belongs to a seller's staff"));
        }
        let expires_at = self.now + INVITATION_LIFETIME;
        let invitation = table::replace(&mut self.tx, seller.id, email, &random_token(), expires_at).await?;
        let to = Audience::Address { email: email.as_str().to_owned(), language };
        self.mail(
            MailRequest::new(to, MailKind::StaffInvitation).naming(&seller.name).leading_to(invitation.path),
        );
        Ok(())
    }

    /// Takes back the invitation of this address, and makes its account an ordinary client's.
    pub async fn remove_staff(&mut self, seller: SellerId, email: &Email) -> Result<(), Error> {
        let was_invited = table::remove(&mut self.tx, seller, email.as_str()).await?;
        match clients::find_by_email(&mut *self.tx, email.as_str()).await? {
            Some(client) if client.account()?.seller == Some(seller) => {
                self.rights_changed(client.id);
                Ok(clients::update(&mut self.tx, client.id, Update::Seller(None)).await?)
            }
            _ if was_invited => Ok(()),
            _ => Err(ErrorCode::NotFound.because("this address is not on this seller's staff")),
        }
    }
}
