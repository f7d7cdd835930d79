//! Accounts: who is calling, and how they come to be known.

mod account;
mod account_mail;
pub mod actions;
mod answers;
pub mod api_keys;
mod attempts;
mod bank_account;
mod business;
mod caller;
mod change;
mod client_list;
pub mod clients;
mod cookies;
pub mod devices;
mod directory;
mod documents;
mod email;
mod email_routes;
pub mod guests;
mod login;
mod mail_request;
mod news;
pub mod newsletter;
mod notice_kinds;
mod oauth;
mod password_routes;
mod passwords;
mod phone;
mod profile;
mod profile_routes;
mod registration;
pub mod retention;
mod roles;
pub mod second_factor;
pub mod sellers;
mod session_routes;
mod sessions;
pub mod siret;
pub mod staff;
mod staff_caller;
pub mod team;
mod tokens;
mod unit_of_work;
mod userinfo;

use std::sync::Arc;

use encan_push::Hub;
use encan_rules::ClientId;
use encan_store::jobs::Runner;
use encan_store::{Clock, Database, Retention};
use quick_cache::sync::Cache;
use ring::hmac;
use tokio::sync::broadcast;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use self::account::{Account, AccountType, MailPreferences};
pub use self::account_mail::{AccountMail, AccountMailJob, Addressee};
pub use self::actions::{Action, ActionOutcome};
pub use self::answers::{Answers, answer_once, has_idempotency_key};
use self::attempts::Attempts;
pub use self::business::Business;
pub use self::caller::{AuthError, Caller, Owner, Viewer};
pub use self::change::{AccountChange, no_such_client};
pub use self::client_list::{ClientFilter, Contact, StaffContact};
use self::directory::{Directory, Reconciler};
pub use self::documents::{Document, DocumentType};
pub use self::email::Email;
pub use self::mail_request::{Appointment, Audience, MailKind, MailRequest, Tally, Topic};
pub use self::notice_kinds::{AccountNews, AnyNoticeKind, News, PrivateMessage};
pub use self::passwords::Password;
pub use self::profile::Profile;
pub use self::profile_routes::ClientData;
pub use self::roles::{MarketplaceRole, SellerRole, duty};
pub use self::second_factor::Confirmed;
pub use self::sessions::{Session, SessionId, end_all_sessions, open_for_fixture};
pub use self::staff_caller::{Admin, Moderator, SellerStaff, Staff, for_administrators_only};
pub use self::tokens::Tokens;
pub use self::unit_of_work::UnitOfWork;
use crate::cluster::Bus;
use crate::platform::brand::Branding;
use crate::platform::budget::Budget;
use crate::platform::cipher::Cipher;
use crate::platform::data_key::DataKey;
use crate::platform::error::Error;
use crate::platform::files::Files;
use crate::platform::http::ClientAddress;
use crate::platform::rate_limit::RateLimit;
use crate::platform::secret;
use crate::platform::settings::{AuthSettings, Settings};
use crate::platform::uploads::Uploads;
use crate::platform::workers::Workers;

const RETENTION: &[Retention] = &[
    actions::RETENTION,
    answers::RETENTION,
    devices::RETENTION,
    news::RETENTION,
    sessions::RETENTION,
    staff::RETENTION,
];
/// One that is forgotten too soon is pushed twice, which the protocol allows.
const REMEMBERED_NEWS: usize = 20_000;
/// A listener that falls further behind is told so.
const STIRRED_CLIENTS: usize = 4096;

pub struct Accounts {
    database: Database,
    clock: Clock,
    hub: Arc<Hub>,
    bus: Bus,
    files: Files,
    pub uploads: Uploads,
    tokens: Tokens,
    /// Derives the keys under which answers are kept.
    answer_secret: hmac::Key,
    ciphers: Arc<Ciphers>,
    open_documents: Arc<Budget<ClientId>>,
    branding: Branding,
    workers: Workers,
    directory: Directory,
    pushed_news: Cache<i64, ()>,
    /// Names a client whose rights have changed or who has news, on any node. It may do so several times.
    pub stirred: broadcast::Sender<ClientId>,
    attempts: Attempts,
    limits: Limits,
    settings: AuthSettings,
    public_url: String,
    terms_version: String,
    back_office_url: String,
}

struct Ciphers {
    documents: Cipher,
    app_secrets: Cipher,
    tickets: Cipher,
}

struct Limits {
    key_requests: RateLimit<ClientId>,
    password_checks: RateLimit<ClientId>,
    writes: RateLimit<ClientId>,
    lone_answers: RateLimit<ClientAddress>,
}

impl Accounts {
    pub fn new(
        database: Database,
        clock: Clock,
        hub: Arc<Hub>,
        bus: Bus,
        files: Files,
        data_key: &DataKey,
        settings: &Settings,
    ) -> anyhow::Result<Self> {
        let limits = &settings.limits;
        Ok(Self {
            files,
            uploads: Uploads::new(&settings.storage),
            tokens: Tokens::new(settings)?,
            answer_secret: hmac::Key::new(hmac::HMAC_SHA256, secret::load(settings)?.as_bytes()),
            ciphers: Arc::new(Ciphers {
                documents: data_key.cipher("documents")?,
                app_secrets: data_key.cipher("authenticator apps")?,
                tickets: data_key.cipher("second-factor tickets")?,
            }),
            open_documents: Budget::new(documents::OPEN_BYTES, documents::OPEN_BYTES_PER_VIEWER),
            branding: Branding::new(&database, settings),
            workers: Workers::start(&settings.push)?,
            directory: Directory::new(database.clone()),
            pushed_news: Cache::new(REMEMBERED_NEWS),
            stirred: broadcast::Sender::new(STIRRED_CLIENTS),
            attempts: Attempts::new(limits),
            limits: Limits {
                key_requests: RateLimit::per_minute(limits, limits.requests_per_api_key_per_minute),
                password_checks: RateLimit::per_minute(limits, limits.logins_per_account_per_minute),
                writes: RateLimit::per_minute(limits, limits.writes_per_account_per_minute),
                lone_answers: RateLimit::per_minute(limits, answers::LONE_ANSWERS_PER_MINUTE),
            },
            settings: settings.auth.clone(),
            public_url: settings.server.public_url.clone(),
            terms_version: settings.site.terms_version.clone(),
            back_office_url: settings.site.back_office_url.clone(),
            database,
            clock,
            hub,
            bus,
        })
    }

    pub fn start(self: &Arc<Self>, jobs: &Runner) {
        jobs.tasks.repeat_or_when(self.bus.account_changed_elsewhere.clone(), Reconciler::new(self.clone()));
        jobs.prune(RETENTION);
        jobs.start::<documents::DiscardDocumentFile>(self);
        jobs.start::<documents::EncryptDocument>(self);
    }

    pub fn routes(self: &Arc<Self>) -> OpenApiRouter {
        OpenApiRouter::new()
            .routes(routes!(registration::register))
            .routes(routes!(email_routes::validate_email))
            .routes(routes!(email_routes::resend_validation))
            .routes(routes!(email_routes::change_email, email_routes::cancel_email_change))
            .routes(routes!(password_routes::change_password))
            .routes(routes!(password_routes::forgot_password))
            .routes(routes!(password_routes::reset_password))
            .routes(routes!(profile_routes::read_client, profile_routes::change_profile))
            .routes(routes!(profile_routes::change_mail_preferences))
            .routes(routes!(profile_routes::set_culture))
            .routes(routes!(login::log_in))
            .routes(routes!(login::renew))
            .routes(routes!(oauth::log_in_with_cookie))
            .routes(routes!(oauth::renew_with_cookie))
            .routes(routes!(oauth::log_out))
            .routes(routes!(userinfo::user_info))
            .routes(routes!(session_routes::list_sessions, session_routes::end_other_sessions))
            .routes(routes!(session_routes::end_session))
            .merge(second_factor::routes())
            .merge(bank_account::routes())
            .merge(api_keys::routes())
            .merge(documents::routes())
            .merge(staff::routes())
            .with_state(self.clone())
    }

    /// Counts a client's change to his own data against his allowance, as each one takes the writer from the bids.
    pub fn count_write(&self, account: &Account) -> Result<(), Error> {
        self.limits.writes.check(&account.id)
    }
}

impl AsRef<Accounts> for Accounts {
    fn as_ref(&self) -> &Self {
        self
    }
}
