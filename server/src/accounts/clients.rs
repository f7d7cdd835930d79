//! The `clients` table. Every change sets `changed_at`, by which running servers notice it.

use encan_rules::{ClientId, Timestamp};
use encan_store::{Database, SqlBuilder, Transaction, from_name, name_of};
use sqlx::any::AnyArguments;
use sqlx::query::Query;
use sqlx::{Any, Executor, FromRow};

use super::bank_account::Appointment;
use super::roles::{MarketplaceRole, SellerRole};
use super::sellers::SellerId;
use super::{Account, AccountType, Email, MailPreferences, Profile};
use crate::platform::language::Language;

pub struct NewClient {
    pub email: Email,
    /// `None` for an account that only a program uses.
    pub password_hash: Option<String>,
    pub account_type: AccountType,
    pub profile: Profile,
    pub language: Language,
    pub terms_version: Option<String>,
    pub email_validated: bool,
    pub is_admin: bool,
    pub seller: Option<(SellerId, SellerRole)>,
}

impl NewClient {
    /// An account that the operator vouches for: a company, with its address validated.
    pub fn trusted(email: Email, name: &str) -> Self {
        Self {
            email,
            password_hash: None,
            account_type: AccountType::Company,
            profile: Profile {
                last_name: name.to_owned(),
                company_name: Some(name.to_owned()),
                ..Profile::default()
            },
            language: Language::default(),
            terms_version: None,
            email_validated: true,
            is_admin: false,
            seller: None,
        }
    }
}

/// A whole row.
#[derive(FromRow)]
pub struct Client {
    pub id: ClientId,
    email: Option<String>,
    email_validated: i64,
    pub pending_email: Option<String>,
    pub(super) password_hash: Option<String>,
    account_type: i64,
    #[sqlx(flatten)]
    pub profile: Profile,
    language: String,
    wants_outbid_mail: i64,
    wants_reminder_mail: i64,
    wants_unsold_mail: i64,
    pub terms_version: Option<String>,
    is_admin: i64,
    is_moderator: i64,
    seller_id: Option<SellerId>,
    seller_role: Option<String>,
    pub appointed_at: Timestamp,
    pub appointed_by: Option<ClientId>,
    pub sponsor: Option<ClientId>,
    has_second_factor: i64,
    pub wrong_codes: i64,
    pub wrong_code_at: Timestamp,
    is_verified_company: i64,
    pub active_at: Timestamp,
    pub warned_at: Option<Timestamp>,
    is_vip: i64,
    blacklisted: i64,
    rights_version: i64,
    pub profile_revision: i64,
    pub created_at: Timestamp,
}

impl Client {
    /// Empty once the account is deleted.
    pub fn email(&self) -> &str {
        self.email.as_deref().unwrap_or_default()
    }

    /// Without its extranets, which the directory adds.
    pub fn account(&self) -> sqlx::Result<Account> {
        Ok(Account {
            id: self.id,
            email: self.email().to_owned(),
            name: format!("{} {}", self.profile.first_name, self.profile.last_name).trim().to_owned(),
            account_type: self
                .account_type
                .try_into()
                .map_err(|cause: &str| sqlx::Error::Decode(cause.into()))?,
            language: from_name(self.language.clone())?,
            email_validated: self.email_validated != 0,
            is_person: self.password_hash.is_some(),
            mail: MailPreferences {
                outbid: self.wants_outbid_mail != 0,
                ending_soon: self.wants_reminder_mail != 0,
                unsold_lots: self.wants_unsold_mail != 0,
            },
            marketplace_role: match (self.is_admin != 0, self.is_moderator != 0) {
                (true, _) => Some(MarketplaceRole::Administrator),
                (false, true) => Some(MarketplaceRole::Moderator),
                (false, false) => None,
            },
            seller_role: self.seller_role.clone().map(from_name).transpose()?,
            has_second_factor: self.has_second_factor != 0,
            is_verified_company: self.is_verified_company != 0,
            seller: self.seller_id,
            extranets: Vec::new(),
            rights_version: self.rights_version,
            is_vip: self.is_vip != 0,
            blacklisted: self.blacklisted != 0,
        })
    }
}

/// `None` if the address already has an account.
pub async fn insert(
    tx: &mut Transaction,
    client: &NewClient,
    now: Timestamp,
) -> sqlx::Result<Option<ClientId>> {
    let query = sqlx::query(
        "INSERT INTO clients (email, email_validated, password_hash, account_type, language, terms_version, is_admin, \
         seller_id, seller_role, created_at, active_at, civility, first_name, last_name, company_name, siret, phone, street, postal_code, city, \
         country, latin_name, latin_address, vat_number) \
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21, $22, $23) \
         ON CONFLICT (email) DO NOTHING RETURNING id",
    )
    .bind(client.email.as_str())
    .bind(i64::from(client.email_validated))
    .bind(&client.password_hash)
    .bind(i64::from(client.account_type))
    .bind(name_of(client.language)?)
    .bind(&client.terms_version)
    .bind(i64::from(client.is_admin))
    .bind(client.seller.map(|(seller, _)| seller))
    .bind(client.seller.map(|(_, role)| name_of(role)).transpose()?)
    .bind(now);
    let row = bind_profile(query, &client.profile).fetch_optional(&mut **tx).await?;
    row.map(|row| <(ClientId,)>::from_row(&row).map(|(id,)| id)).transpose()
}

/// The account as which an API key acts. With no address and no role, it is in no list of people.
pub(super) async fn insert_for_key(
    tx: &mut Transaction,
    seller: SellerId,
    name: &str,
    now: Timestamp,
) -> sqlx::Result<ClientId> {
    let insert = sqlx::query_scalar(
        "INSERT INTO clients (email_validated, account_type, first_name, last_name, language, is_admin, seller_id, created_at) \
         VALUES (0, $1, 'API', $2, $3, 0, $4, $5) RETURNING id",
    );
    let insert = insert.bind(i64::from(AccountType::Other)).bind(name).bind(name_of(Language::default())?);
    insert.bind(seller).bind(now).fetch_one(&mut **tx).await
}

fn bind_profile<'q>(query: Query<'q, Any, AnyArguments>, profile: &Profile) -> Query<'q, Any, AnyArguments> {
    let query = query.bind(profile.civility).bind(&profile.first_name).bind(&profile.last_name);
    let query = query.bind(&profile.company_name).bind(&profile.siret).bind(&profile.phone);
    let query =
        query.bind(&profile.street).bind(&profile.postal_code).bind(&profile.city).bind(&profile.country);
    query.bind(&profile.latin_name).bind(&profile.latin_address).bind(&profile.vat_number)
}

pub async fn any(tx: &mut Transaction) -> sqlx::Result<bool> {
    Ok(sqlx::query("SELECT id FROM clients LIMIT 1").fetch_optional(&mut **tx).await?.is_some())
}

/// Keeps the rows of another feature's query whose client, named by `column`, has a validated address.
pub fn and_validated(query: SqlBuilder, column: &'static str) -> SqlBuilder {
    query.sql(" AND (SELECT email_validated FROM clients WHERE id = ").sql(column).sql(") = 1")
}

/// `None` for a deleted account too.
pub(super) async fn find(
    database: impl Executor<'_, Database = Any>,
    id: ClientId,
) -> sqlx::Result<Option<Client>> {
    let query = sqlx::query_as("SELECT * FROM clients WHERE id = $1 AND deleted_at IS NULL");
    query.bind(id).fetch_optional(database).await
}

pub(super) async fn find_by_email(
    database: impl Executor<'_, Database = Any>,
    email: &str,
) -> sqlx::Result<Option<Client>> {
    let query = sqlx::query_as("SELECT * FROM clients WHERE email = $1 AND deleted_at IS NULL");
    query.bind(email).fetch_optional(database).await
}

/// Marks the row as changed, and keeps others from changing it until the transaction ends.
pub(super) async fn lock(tx: &mut Transaction, id: ClientId, now: Timestamp) -> sqlx::Result<Option<Client>> {
    let query = sqlx::query_as(
        "UPDATE clients SET changed_at = $2, rights_version = rights_version + 1 WHERE id = $1 AND deleted_at IS NULL RETURNING *",
    );
    query.bind(id).bind(now).fetch_optional(&mut **tx).await
}

/// Keeps any of them from losing his role until the transaction ends. Call it before locking any other client.
pub(super) async fn lock_administrators(tx: &mut Transaction) -> sqlx::Result<Vec<ClientId>> {
    let select = SqlBuilder::new(
        tx.dialect(),
        "SELECT id FROM clients WHERE is_admin = 1 AND deleted_at IS NULL ORDER BY id",
    );
    let rows = select.sql(tx.dialect().for_update()).fetch_all(&mut **tx).await?;
    Ok(rows.into_iter().map(|(id,)| id).collect())
}

pub(super) async fn rights_version(database: &Database, id: ClientId) -> sqlx::Result<i64> {
    sqlx::query_scalar("SELECT rights_version FROM clients WHERE id = $1")
        .bind(id)
        .fetch_one(database.reader())
        .await
}

pub(super) async fn changed_since(database: &Database, since: Timestamp) -> sqlx::Result<Vec<ClientId>> {
    let query = sqlx::query_scalar("SELECT id FROM clients WHERE changed_at >= $1");
    query.bind(since).fetch_all(database.reader()).await
}

pub(super) enum Update<'a> {
    Profile(&'a Profile),
    Language(Language),
    MailPreferences(MailPreferences),
    PasswordHash(&'a str),
    EmailValidated,
    PendingEmail(Option<&'a str>),
    /// The pending address becomes his own.
    Email,
    Seller(Option<(SellerId, SellerRole)>),
    Appointment(Appointment),
    MarketplaceRole(Option<MarketplaceRole>),
    HasSecondFactor(bool),
    WrongCodes(i64, Timestamp),
    VerifiedCompany(bool),
    /// He has logged in, or his session has gone on.
    Active(Timestamp),
    /// Retention has looked at the account, and may have warned its owner.
    Reviewed {
        at: Timestamp,
        has_warned: bool,
    },
    Vip(bool),
    Blacklisted(bool),
    /// A blacklisted address stays taken.
    Deleted(Timestamp),
    /// Even that address goes.
    NoAddress,
}

/// For a row that the transaction has locked.
pub(super) async fn update(tx: &mut Transaction, id: ClientId, update: Update<'_>) -> sqlx::Result<()> {
    let set = |sql| sqlx::query(sql).bind(id);
    let query = match update {
        Update::Profile(profile) => bind_profile(
            set(
                "UPDATE clients SET civility = $2, first_name = $3, last_name = $4, company_name = $5, siret = $6, \
                 phone = $7, street = $8, postal_code = $9, city = $10, country = $11, latin_name = $12, latin_address = $13, \
                 vat_number = $14, profile_revision = profile_revision + 1 WHERE id = $1",
            ),
            profile,
        ),
        Update::Language(language) => {
            set("UPDATE clients SET language = $2 WHERE id = $1").bind(name_of(language)?)
        }
        Update::MailPreferences(wants) => set(
            "UPDATE clients SET wants_outbid_mail = $2, wants_reminder_mail = $3, wants_unsold_mail = $4, \
                 profile_revision = profile_revision + 1 WHERE id = $1",
        )
        .bind(i64::from(wants.outbid))
        .bind(i64::from(wants.ending_soon))
        .bind(i64::from(wants.unsold_lots)),
        // Whoever knew the former password may have asked for the pending address.
        Update::PasswordHash(hash) => {
            set("UPDATE clients SET password_hash = $2, pending_email = NULL WHERE id = $1").bind(hash)
        }
        Update::EmailValidated => set("UPDATE clients SET email_validated = 1 WHERE id = $1"),
        Update::PendingEmail(email) => set("UPDATE clients SET pending_email = $2 WHERE id = $1").bind(email),
        Update::Email => set(
            "UPDATE clients SET email = pending_email, pending_email = NULL, email_validated = 1 WHERE id = $1",
        ),
        Update::Seller(post) => set("UPDATE clients SET seller_id = $2, seller_role = $3 WHERE id = $1")
            .bind(post.map(|(seller, _)| seller))
            .bind(post.map(|(_, role)| name_of(role)).transpose()?),
        Update::Appointment(Appointment { at, by, sponsor }) => {
            set("UPDATE clients SET appointed_at = $2, appointed_by = $3, sponsor = $4 WHERE id = $1")
                .bind(at)
                .bind(by)
                .bind(sponsor)
        }
        Update::MarketplaceRole(role) => {
            set("UPDATE clients SET is_admin = $2, is_moderator = $3 WHERE id = $1")
                .bind(i64::from(role == Some(MarketplaceRole::Administrator)))
                .bind(i64::from(role == Some(MarketplaceRole::Moderator)))
        }
        Update::HasSecondFactor(has) => {
            set("UPDATE clients SET has_second_factor = $2, wrong_codes = 0 WHERE id = $1")
                .bind(i64::from(has))
        }
        Update::WrongCodes(count, time) => {
            set("UPDATE clients SET wrong_codes = $2, wrong_code_at = $3 WHERE id = $1")
                .bind(count)
                .bind(time)
        }
        Update::VerifiedCompany(is) => {
            set("UPDATE clients SET is_verified_company = $2 WHERE id = $1").bind(i64::from(is))
        }
        Update::Active(time) => {
            set("UPDATE clients SET active_at = $2, warned_at = NULL WHERE id = $1").bind(time)
        }
        Update::Reviewed { at, has_warned } => {
            set("UPDATE clients SET reviewed_at = $2, warned_at = $3 WHERE id = $1")
                .bind(at)
                .bind(has_warned.then_some(at))
        }
        Update::Vip(is_vip) => set("UPDATE clients SET is_vip = $2 WHERE id = $1").bind(i64::from(is_vip)),
        Update::Blacklisted(is) => {
            set("UPDATE clients SET blacklisted = $2 WHERE id = $1").bind(i64::from(is))
        }
        Update::NoAddress => set("UPDATE clients SET email = NULL WHERE id = $1"),
        Update::Deleted(time) => {
            set("UPDATE clients SET deleted_at = $2, email = CASE WHEN blacklisted = 1 THEN email END, \
             pending_email = NULL, password_hash = NULL, phone = NULL WHERE id = $1")
            .bind(time)
        }
    };
    query.execute(&mut **tx).await.map(drop)
}
