//! Lists of clients, and a client as a seller or an administrator sees him.

use encan_rules::ClientId;
use encan_store::{Page, Paging, SqlBuilder};
use serde::{Deserialize, Serialize};
use sqlx::{Any, Executor};
use utoipa::{IntoParams, ToSchema};

use super::clients::Client;
use super::sellers::SellerId;
use super::{Account, AccountType, Accounts, ClientData, Profile, SellerRole};
use crate::platform::language::Language;

/// It outlives the account, with what deletion has left.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Contact {
    pub client_id: ClientId,
    /// Empty once the account is deleted.
    pub email: String,
    #[schema(value_type = i64)]
    pub account_type: AccountType,
    #[serde(flatten)]
    pub profile: Profile,
    /// Whether a moderator has checked that he acts for the organisation that he names.
    pub is_verified_company: bool,
    #[serde(skip)]
    pub language: Language,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct StaffContact {
    #[serde(flatten)]
    pub contact: Contact,
    pub role: SellerRole,
    pub has_second_factor: bool,
    pub blacklisted: bool,
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct ClientFilter {
    /// A part of the address, the name, the company's name or its SIRET.
    pub q: Option<String>,
    pub blacklisted: Option<bool>,
    pub is_vip: Option<bool>,
}

impl Contact {
    fn of(client: Client) -> sqlx::Result<Self> {
        let account = client.account()?;
        Ok(Self {
            client_id: account.id,
            email: account.email,
            account_type: account.account_type,
            profile: client.profile,
            is_verified_company: account.is_verified_company,
            language: account.language,
        })
    }

    pub async fn read(database: impl Executor<'_, Database = Any>, client: ClientId) -> sqlx::Result<Self> {
        Self::of(
            sqlx::query_as("SELECT * FROM clients WHERE id = $1").bind(client).fetch_one(database).await?,
        )
    }

    pub fn person(&self) -> String {
        format!("{} {}", self.profile.first_name, self.profile.last_name).trim().to_owned()
    }

    /// The organisation's, or else the person's.
    pub fn name(&self) -> String {
        self.profile.company_name.clone().unwrap_or_else(|| self.person())
    }

    /// Where the papers' font lacks its letters, the Latin form that he gave. Without one, his number tells who he is.
    pub fn printed_name(&self) -> String {
        match (self.name(), &self.profile.latin_name) {
            (name, _) if encan_pdf::can_print(&name) => name,
            (_, Some(latin)) => latin.clone(),
            (name, None) => format!("{name} (#{})", self.client_id),
        }
    }
}

impl StaffContact {
    pub async fn all(
        database: impl Executor<'_, Database = Any>,
        seller: SellerId,
    ) -> sqlx::Result<Vec<Self>> {
        let query = sqlx::query_as(
            "SELECT * FROM clients WHERE seller_id = $1 AND seller_role IS NOT NULL AND deleted_at IS NULL ORDER BY id",
        );
        let read = |client: Client| {
            let Account { seller_role, has_second_factor, blacklisted, .. } = client.account()?;
            Ok(Self {
                contact: Contact::of(client)?,
                role: seller_role.unwrap_or_default(),
                has_second_factor,
                blacklisted,
            })
        };
        query.bind(seller).fetch_all(database).await?.into_iter().map(read).collect()
    }
}

impl Accounts {
    pub async fn contact(&self, client: ClientId) -> sqlx::Result<Contact> {
        Contact::read(self.database.reader(), client).await
    }

    pub async fn administrators(&self) -> sqlx::Result<Vec<ClientId>> {
        let query = sqlx::query_scalar("SELECT id FROM clients WHERE is_admin = 1 AND deleted_at IS NULL");
        query.fetch_all(self.database.reader()).await
    }

    /// The administrators and the moderators.
    pub async fn marketplace_team(&self) -> sqlx::Result<Vec<ClientData>> {
        let query = sqlx::query_as(
            "SELECT * FROM clients WHERE (is_admin = 1 OR is_moderator = 1) AND deleted_at IS NULL ORDER BY id",
        );
        query.fetch_all(self.database.reader()).await?.into_iter().map(ClientData::of).collect()
    }

    /// How many other accounts give the same SIRET as his.
    pub async fn siret_sharers(&self, client: ClientId) -> sqlx::Result<i64> {
        let query = sqlx::query_scalar(
            "SELECT COUNT(*) FROM clients WHERE siret = (SELECT siret FROM clients WHERE id = $1) AND id <> $1 AND deleted_at IS NULL",
        );
        query.bind(client).fetch_one(self.database.reader()).await
    }

    /// Whether any seller has staff.
    pub async fn any_staff(&self) -> sqlx::Result<bool> {
        let query = sqlx::query(
            "SELECT id FROM clients WHERE seller_id IS NOT NULL AND seller_role IS NOT NULL LIMIT 1",
        );
        Ok(query.fetch_optional(self.database.reader()).await?.is_some())
    }

    /// Newest first.
    pub async fn clients(&self, filter: &ClientFilter, paging: Paging) -> sqlx::Result<Page<ClientData>> {
        let from = |select: SqlBuilder| {
            select
                .sql(" FROM clients WHERE deleted_at IS NULL AND email IS NOT NULL")
                .and_containing(
                    &["email", "first_name || ' ' || last_name", "company_name", "siret"],
                    filter.q.as_deref(),
                )
                .and_equal("blacklisted", filter.blacklisted.map(i64::from))
                .and_equal("is_vip", filter.is_vip.map(i64::from))
        };
        self.database.page("*", from, "id DESC", paging).await?.try_map(ClientData::of)
    }
}
