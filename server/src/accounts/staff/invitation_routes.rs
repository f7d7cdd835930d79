//! Reading and accepting an invitation.

use std::sync::Arc;

use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Invitation, table};
use crate::accounts::bank_account::Appointment;
use crate::accounts::clients::{self, Client, NewClient, Update};
use crate::accounts::sellers::{self, SellerKind};
use crate::accounts::tokens::invalid_link;
use crate::accounts::{AccountType, Accounts, Password, Profile, SellerRole, Viewer};
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::{ApiResult, ClientAddress, Culture, Done, Json, Path, Reply};
use crate::platform::secret::LinkToken;
use crate::platform::text;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct InvitationPage {
    seller_name: String,
    email: String,
    role: SellerRole,
    /// If so he logs in to accept. Otherwise he gives his name and chooses a password.
    has_account: bool,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Acceptance {
    first_name: Option<String>,
    last_name: Option<String>,
    #[schema(value_type = Option<String>)]
    password: Option<Password>,
}

impl Accounts {
    /// With the account that has its address, if there is one.
    async fn invitation(&self, token: &LinkToken) -> Result<(Invitation, Option<Client>), Error> {
        let invitation =
            table::find(&self.database, token.as_str(), self.clock.now()).await?.ok_or_else(invalid_link)?;
        let client = clients::find_by_email(self.database.reader(), &invitation.email).await?;
        Ok((invitation, client))
    }
}

/// An invitation to a seller's staff.
#[utoipa::path(get, path = "/api/invitations/{token}", tag = "accounts", params(("token" = String, Path)),
    responses((status = OK, body = Reply<InvitationPage>)))]
pub async fn read_invitation(
    State(accounts): State<Arc<Accounts>>,
    Path(token): Path<LinkToken>,
) -> ApiResult<InvitationPage> {
    let (Invitation { email, seller, role, .. }, client) = accounts.invitation(&token).await?;
    let seller_name = sellers::get(accounts.database.reader(), seller).await?.name;
    let has_account =
        client.map(|client| client.account()).transpose()?.is_some_and(|account| account.email_validated);
    Ok(InvitationPage { seller_name, email, role, has_account }.into())
}

/// Joins the seller's staff. The link works once.
#[utoipa::path(post, path = "/api/invitations/{token}", tag = "accounts", params(("token" = String, Path)),
    request_body = Acceptance, responses((status = OK, body = Reply<Done>)))]
pub async fn accept_invitation(
    State(accounts): State<Arc<Accounts>>,
    address: ClientAddress,
    viewer: Viewer,
    Culture(language): Culture,
    Path(token): Path<LinkToken>,
    Json(form): Json<Acceptance>,
) -> ApiResult<Done> {
    let (Invitation { email, seller, role, sender, .. }, client) = accounts.invitation(&token).await?;
    let account = client.map(|client| client.account()).transpose()?;
    let seller = sellers::get(accounts.database.reader(), seller).await?;
    let newcomer = match &account {
        Some(account) if account.seller.is_some() => {
            return Err(ErrorCode::Conflict.because("this account already belongs to a seller's staff"));
        }
        Some(account) if account.email_validated && viewer.id() == Some(account.id) => None,
        Some(account) if account.email_validated => {
            return Err(ErrorCode::NotLoggedIn.because("log in with the invited address first"));
        }
        _ => {
            let profile = Profile {
                first_name: text::line("firstName", &form.first_name.unwrap_or_default(), 100)?,
                last_name: text::line("lastName", &form.last_name.unwrap_or_default(), 100)?,
                company_name: Some(seller.name.clone()),
                ..Profile::default()
            };
            let password = form.password.ok_or_else(|| Error::invalid("password", "is required"))?;
            let _turn = accounts.attempts.turns.take(address).await?;
            Some((profile, accounts.hash(password, "password").await?))
        }
    };

    let used = |was_open: bool| was_open.then_some(()).ok_or_else(invalid_link);
    if let Some(id) = account.map(|account| account.id) {
        let mut change = accounts.change(id).await?;
        used(table::take(&mut change.work.tx, token.as_str()).await?)?;
        // Anybody may have registered an address that was never validated, so he is locked out.
        if let Some((profile, hash)) = &newcomer {
            change.set(Update::Profile(profile)).await?;
            change.set(Update::PasswordHash(hash)).await?;
            change.set(Update::EmailValidated).await?;
            change.end_sessions(None).await?;
        }
        change.set(Update::Seller(Some((seller.id, role)))).await?;
        let appointment = Appointment::new(&mut change.work.tx, sender, change.work.now).await?;
        change.set(Update::Appointment(appointment)).await?;
        change.work.reply(Done {}).await
    } else {
        let (profile, hash) = newcomer.ok_or_else(invalid_link)?;
        let client = NewClient {
            password_hash: Some(hash),
            account_type: match seller.kind {
                SellerKind::Authority => AccountType::Authority,
                SellerKind::Company | SellerKind::Bailiff => AccountType::Company,
            },
            profile,
            language,
            seller: Some((seller.id, role)),
            ..NewClient::trusted(email.parse().map_err(Error::internal)?, "")
        };
        let mut work = accounts.begin_work().await?;
        used(table::take(&mut work.tx, token.as_str()).await?)?;
        let created = clients::insert(&mut work.tx, &client, work.now).await?;
        let id = created.ok_or_else(|| {
            ErrorCode::Conflict.because("this address has just been registered; open the link again")
        })?;
        let appointment = Appointment::new(&mut work.tx, sender, work.now).await?;
        clients::update(&mut work.tx, id, Update::Appointment(appointment)).await?;
        work.reply(Done {}).await
    }
}
