//! Reading and changing one's own profile and preferences.

use std::sync::Arc;

use axum::extract::State;
use axum::response::IntoResponse;
use encan_rules::ClientId;
use encan_rules::wire::Date;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::change::no_such_client;
use super::clients::{self, Client, Update};
use super::sellers::SellerId;
use super::{
    Account, AccountType, Accounts, Caller, MailPreferences, MarketplaceRole, Owner, Profile, SellerRole,
    Viewer,
};
use crate::platform::error::Error;
use crate::platform::http::{ApiResult, Done, Json, Reply};
use crate::platform::language::Language;
use crate::platform::revision;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ClientData {
    pub id: ClientId,
    email: String,
    email_validated: bool,
    /// The address that he asked to move to, until he follows its link.
    #[schema(required)]
    pending_email: Option<String>,
    #[schema(value_type = i64)]
    account_type: AccountType,
    #[serde(flatten)]
    profile: Profile,
    language: Language,
    mail_preferences: MailPreferences,
    /// The version of the terms that he accepted on registering.
    #[schema(required)]
    terms_version: Option<String>,
    is_vip: bool,
    blacklisted: bool,
    is_admin: bool,
    #[schema(required)]
    marketplace_role: Option<MarketplaceRole>,
    #[schema(required)]
    seller_role: Option<SellerRole>,
    pub has_second_factor: bool,
    /// It ends when he changes the organisation's name, number or country.
    is_verified_company: bool,
    /// The seller whose staff he is.
    #[schema(required)]
    seller_id: Option<SellerId>,
    registration_date: Date,
    /// Of the profile and the mail preferences.
    revision: i64,
}

#[derive(Deserialize, ToSchema)]
pub struct ProfileChange {
    #[serde(flatten)]
    profile: Profile,
    /// The one that the change was made from.
    revision: Option<i64>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct MailPreferencesChange {
    outbid: bool,
    ending_soon: bool,
    /// It stays as it is if it is left out.
    unsold_lots: Option<bool>,
    /// The one that the change was made from.
    revision: Option<i64>,
}

#[derive(Deserialize, ToSchema)]
pub struct CultureChoice {
    /// Such as `de-DE`.
    culture: String,
}

impl ClientData {
    pub(super) fn of(client: Client) -> sqlx::Result<Self> {
        let account = client.account()?;
        Ok(Self {
            id: account.id,
            is_admin: account.is_admin(),
            email: account.email,
            email_validated: account.email_validated,
            pending_email: client.pending_email,
            account_type: account.account_type,
            profile: client.profile,
            language: account.language,
            mail_preferences: account.mail,
            terms_version: client.terms_version,
            is_vip: account.is_vip,
            blacklisted: account.blacklisted,
            marketplace_role: account.marketplace_role,
            seller_role: account.seller_role,
            has_second_factor: account.has_second_factor,
            is_verified_company: account.is_verified_company,
            seller_id: account.seller,
            registration_date: Date(client.created_at),
            revision: client.profile_revision,
        })
    }
}

impl Accounts {
    async fn edit(
        self: &Arc<Self>,
        account: &Account,
        revision: Option<i64>,
        update: Update<'_>,
    ) -> ApiResult<ClientData> {
        self.count_write(account)?;
        let mut change = self.change(account.id).await?;
        revision::check(revision, change.client.profile_revision)?;
        if matches!(update, Update::Profile(profile) if !profile.names_same_organisation(&change.client.profile))
        {
            change.set_verified_company(false).await?;
        }
        change.set(update).await?;
        change.reply_with_client().await
    }

    pub async fn client_data(&self, id: ClientId) -> Result<ClientData, Error> {
        Ok(ClientData::of(clients::find(self.database.reader(), id).await?.ok_or_else(no_such_client)?)?)
    }
}

/// The caller's own data.
#[utoipa::path(get, path = "/api/v2/clients/{clientId}", tag = "accounts", security(("bearer" = [])),
    params(("clientId" = i64, Path)), responses((status = OK, body = Reply<ClientData>)))]
pub async fn read_client(
    State(accounts): State<Arc<Accounts>>,
    Owner(caller): Owner,
) -> ApiResult<ClientData> {
    Ok(accounts.client_data(caller.account.id).await?.into())
}

/// Replaces the profile. The account's type cannot change.
#[utoipa::path(put, path = "/api/v2/clients/{clientId}", tag = "accounts", security(("bearer" = [])),
    params(("clientId" = i64, Path)), request_body = ProfileChange, responses((status = OK, body = Reply<ClientData>)))]
pub async fn change_profile(
    State(accounts): State<Arc<Accounts>>,
    Owner(Caller { account, .. }): Owner,
    Json(ProfileChange { profile, revision }): Json<ProfileChange>,
) -> ApiResult<ClientData> {
    accounts.edit(&account, revision, Update::Profile(&profile.checked(account.account_type)?)).await
}

/// Chooses which of the optional mails to get.
#[utoipa::path(put, path = "/api/v2/clients/{clientId}/mail-preferences", tag = "accounts", security(("bearer" = [])),
    params(("clientId" = i64, Path)), request_body = MailPreferencesChange, responses((status = OK, body = Reply<ClientData>)))]
pub async fn change_mail_preferences(
    State(accounts): State<Arc<Accounts>>,
    Owner(Caller { account, .. }): Owner,
    Json(MailPreferencesChange { outbid, ending_soon, unsold_lots, revision }): Json<MailPreferencesChange>,
) -> ApiResult<ClientData> {
    let unsold_lots = unsold_lots.unwrap_or(account.mail.unsold_lots);
    let preferences = MailPreferences { outbid, ending_soon, unsold_lots };
    accounts.edit(&account, revision, Update::MailPreferences(preferences)).await
}

/// Sets the `culture` cookie and, for a client, the language of his mail.
#[utoipa::path(post, path = "/api/culture/set", tag = "accounts", request_body = CultureChoice,
    responses((status = OK, body = Reply<Done>)))]
pub async fn set_culture(
    State(accounts): State<Arc<Accounts>>,
    viewer: Viewer,
    Json(form): Json<CultureChoice>,
) -> Result<impl IntoResponse, Error> {
    let language = Language::of_culture(&form.culture)
        .ok_or_else(|| Error::invalid("culture", "the languages are fr, en, de, pl, es, pt and it"))?;
    if let Some(account) = viewer.account().filter(|account| account.language != language) {
        accounts.count_write(account)?;
        let mut change = accounts.change(account.id).await?;
        change.set(Update::Language(language)).await?;
        change.work.commit().await?;
    }
    Ok((accounts.culture_cookie(language), Reply::from(Done {})))
}
