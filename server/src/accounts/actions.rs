//! The `actions` table: the log of who did what, among administrators and sellers' staff.
//!
//! A line names people by id, so it keeps nothing of an account that is deleted.

use encan_rules::wire::{Date, Euros};
use encan_rules::{Cents, ClientId, Millis, ProductId, Timestamp};
use encan_store::{
    Database, Page, Paging, ROWS_PER_STATEMENT, Retention, SqlBuilder, Transaction, from_name, name_of, named,
};
use serde::{Deserialize, Serialize};
use sqlx::any::AnyRow;
use sqlx::{FromRow, Row};
use utoipa::{IntoParams, ToSchema};

use super::sellers::SellerId;
use super::{Email, UnitOfWork, clients};

/// The lines that hold a network address.
pub(super) const RETENTION: Retention = Retention {
    table: "actions",
    key: "id",
    outdated: "action IN ('logged_in', 'login_failed') AND created_at < $1",
    kept_for: Millis::days(365),
};

/// The names are stored.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    SellerCreated,
    SellerChanged,
    SellerRequestClosed,
    StaffInvited,
    StaffRemoved,
    GuestsInvited,
    GuestRemoved,
    LotsImported,
    LotSubmitted,
    /// A change or a correction to a published lot, which waits for review.
    ChangeSubmitted,
    LotApproved,
    LotRefused,
    LotPublished,
    LotCorrected,
    TermsChanged,
    LotWithdrawn,
    LotDiscarded,
    LotRelisted,
    FlagshipChanged,
    SaleDayPlanned,
    SaleDayChanged,
    SaleDayRemoved,
    AfterSaleOffered,
    AfterSaleStopped,
    CounterOfferMade,
    AuthorizationAccepted,
    AuthorizationRefused,
    BidsCancelled,
    SalesExtended,
    /// A sale that was held, as it stood.
    SalesClosed,
    DocumentAccepted,
    DocumentRefused,
    VipGranted,
    VipRemoved,
    ClientBlacklisted,
    ClientReinstated,
    ContentChanged,
    NewsletterExported,
    JobRetried,
    JobsRetried,
    JobDismissed,
    DepositReceived,
    DepositRefunded,
    OfferAccepted,
    OfferRefused,
    TransferReceived,
    DefaultDeclared,
    SecondChanceOffered,
    SaleCancelled,
    InvoiceReissued,
    LotCollected,
    CardAttemptSettled,
    CardOperationSettled,
    PayoutRecorded,
    ReturnReceived,
    ReturnMissed,
    RefundSent,
    BuyerReminded,
    VatExempted,
    BankStatementRead,
    TransferUndone,
    VehicleTransferDeclared,
    IdentityChanged,
    /// These two are logged for staff alone. Their detail is the network address.
    LoggedIn,
    LoginFailed,
    DocumentViewed,
    SecondFactorAdded,
    SecondFactorRemoved,
    SecondFactorsReset,
    StaffRoleChanged,
    MarketplaceRoleGranted,
    MarketplaceRoleRevoked,
    BankChangeRequested,
    BankChangeConfirmed,
    BankChangeRefused,
    ApiKeyCreated,
    ApiKeyRevoked,
    WebhookCreated,
    WebhookRemoved,
    BrandChanged,
    TestMailSent,
    CompanyVerified,
    CompanyUnverified,
    ClientExported,
    ClientErased,
    ReportUpheld,
    ReportDismissed,
    TaxReportExported,
    SigningKeyReplaced,
    FlagReviewed,
}

/// Which way a decision went. The names are stored.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ActionOutcome {
    Accepted,
    Rejected,
    Done,
    Failed,
    SentAgain,
    ToSeller,
    FromSeller,
}

/// A new line. `UnitOfWork::log` starts one, and its methods complete it.
pub struct LogEntry {
    actor: ClientId,
    action: Action,
    product: Option<ProductId>,
    client: Option<ClientId>,
    seller: Option<SellerId>,
    address: Option<String>,
    amount: Option<Cents>,
    seconds: Option<i64>,
    outcome: Option<ActionOutcome>,
    detail: String,
}

impl LogEntry {
    pub(super) fn new(actor: ClientId, action: Action) -> Self {
        Self {
            actor,
            action,
            product: None,
            client: None,
            seller: None,
            address: None,
            amount: None,
            seconds: None,
            outcome: None,
            detail: String::new(),
        }
    }

    pub fn lot(&mut self, product: ProductId) -> &mut Self {
        self.product = Some(product);
        self
    }

    /// Whom the action concerns.
    pub fn client(&mut self, client: ClientId) -> &mut Self {
        self.client = Some(client);
        self
    }

    pub fn seller(&mut self, seller: SellerId) -> &mut Self {
        self.seller = Some(seller);
        self
    }

    pub fn amount(&mut self, amount: Cents) -> &mut Self {
        self.amount = Some(amount);
        self
    }

    pub fn seconds(&mut self, seconds: u32) -> &mut Self {
        self.seconds = Some(seconds.into());
        self
    }

    pub fn outcome(&mut self, outcome: ActionOutcome) -> &mut Self {
        self.outcome = Some(outcome);
        self
    }

    /// A reason, a title or a reference. It never holds a person's name or address.
    pub fn detail(&mut self, detail: impl Into<String>) -> &mut Self {
        self.detail = detail.into();
        self
    }
}

impl UnitOfWork {
    /// Logs an action on an address: by its client, or by the address itself if it has no account.
    pub async fn log_about(
        &mut self,
        actor: ClientId,
        action: Action,
        email: &Email,
    ) -> sqlx::Result<&mut LogEntry> {
        let client = clients::find_by_email(&mut *self.tx, email.as_str()).await?;
        let entry = self.log(actor, action);
        entry.client = client.map(|client| client.id);
        entry.address = entry.client.is_none().then(|| email.as_str().to_owned());
        Ok(entry)
    }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct LoggedAction {
    id: i64,
    date: Date,
    actor_id: ClientId,
    actor_name: String,
    action: Action,
    #[schema(required)]
    product_id: Option<ProductId>,
    /// Whom the action concerns.
    #[schema(required)]
    client_id: Option<ClientId>,
    /// His present name, which is empty if it went with his account.
    #[schema(required)]
    client_name: Option<String>,
    #[schema(required)]
    seller_id: Option<SellerId>,
    #[schema(required)]
    seller_name: Option<String>,
    /// An invited address that had no account.
    #[schema(required)]
    address: Option<String>,
    #[schema(required)]
    amount: Option<Euros>,
    /// The length of an extension.
    #[schema(required)]
    seconds: Option<i64>,
    #[schema(required)]
    outcome: Option<ActionOutcome>,
    /// A reason, a title or a reference. It may be empty.
    detail: String,
}

impl FromRow<'_, AnyRow> for LoggedAction {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            date: row.try_get("created_at")?,
            actor_id: row.try_get("actor_id")?,
            actor_name: row.try_get("actor_name")?,
            action: named(row, "action")?,
            product_id: row.try_get("product_id")?,
            client_id: row.try_get("client_id")?,
            client_name: row.try_get("client_name")?,
            seller_id: row.try_get("seller_id")?,
            seller_name: row.try_get("seller_name")?,
            address: row.try_get("address")?,
            amount: row.try_get("amount")?,
            seconds: row.try_get("seconds")?,
            outcome: row.try_get::<Option<_>, _>("outcome")?.map(from_name).transpose()?,
            detail: row.try_get("detail")?,
        })
    }
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct ActionFilter {
    actor_id: Option<i64>,
    product_id: Option<i64>,
    client_id: Option<i64>,
    /// True keeps only logins, failed logins and views of documents. False leaves them out.
    is_access: Option<bool>,
}

pub(super) async fn append(tx: &mut Transaction, entries: &[LogEntry], now: Timestamp) -> sqlx::Result<()> {
    let with_names = |entry: &LogEntry| Ok((name_of(entry.action)?, entry.outcome.map(name_of).transpose()?));
    for chunk in entries.chunks(ROWS_PER_STATEMENT) {
        let names = chunk.iter().map(with_names).collect::<sqlx::Result<Vec<_>>>()?;
        let insert = SqlBuilder::new(
            tx.dialect(),
            "INSERT INTO actions \
             (actor_id, action, product_id, client_id, seller_id, address, amount, seconds, outcome, detail, created_at)",
        );
        let insert = insert.values(chunk.iter().zip(names), |row, (entry, (action, outcome))| {
            let row =
                row.bind(entry.actor).bind(action).bind(entry.product).bind(entry.client).bind(entry.seller);
            row.bind(&entry.address)
                .bind(entry.amount)
                .bind(entry.seconds)
                .bind(outcome)
                .bind(&entry.detail)
                .bind(now)
        });
        insert.execute(&mut **tx).await?;
    }
    Ok(())
}

/// Has the lines that name an address name its client instead. Call it before he leaves that address.
pub(super) async fn attribute(tx: &mut Transaction, email: &str, client: ClientId) -> sqlx::Result<()> {
    let update = sqlx::query("UPDATE actions SET address = NULL, client_id = $2 WHERE address = $1");
    update.bind(email).bind(client).execute(&mut **tx).await.map(drop)
}

/// The detail of the latest line of this kind.
pub async fn last_detail(database: &Database, action: Action) -> sqlx::Result<Option<String>> {
    let query = sqlx::query_scalar(
        "SELECT detail FROM actions WHERE action = $1 ORDER BY created_at DESC, id DESC LIMIT 1",
    );
    query.bind(name_of(action)?).fetch_optional(database.reader()).await
}

/// Newest first.
pub async fn page(
    database: &Database,
    filter: &ActionFilter,
    paging: Paging,
) -> sqlx::Result<Page<LoggedAction>> {
    let from = |select: SqlBuilder| {
        select
            .sql(" FROM actions a JOIN clients actor ON actor.id = a.actor_id")
            .sql(" LEFT JOIN clients c ON c.id = a.client_id LEFT JOIN sellers s ON s.id = a.seller_id WHERE TRUE")
            .sql(match filter.is_access {
                Some(true) => " AND a.action IN ('logged_in', 'login_failed', 'document_viewed')",
                Some(false) => " AND a.action NOT IN ('logged_in', 'login_failed', 'document_viewed')",
                None => "",
            })
            .and_equal("a.actor_id", filter.actor_id)
            .and_equal("a.product_id", filter.product_id)
            .and_equal("a.client_id", filter.client_id)
    };
    let columns = "a.*, TRIM(actor.first_name || ' ' || actor.last_name) AS actor_name, \
        TRIM(c.first_name || ' ' || c.last_name) AS client_name, s.name AS seller_name";
    database.page(columns, from, "a.id DESC", paging).await
}
