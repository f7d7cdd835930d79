//! Why something was refused or failed: a stable code for programs, and a sentence for whoever reads their logs.
//! `http::error` turns it into a reply.

use std::borrow::Cow;
use std::fmt::Display;
use std::time::Duration;

use encan_rules::InvalidAmount;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::workers::Busy;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ErrorCode {
    InvalidRequest,
    InvalidToken,
    NotLoggedIn,
    InvalidCredentials,
    WrongPassword,
    CommonPassword,
    /// The password is right, and the account also asks for a code or a passkey.
    SecondFactorRequired,
    WrongCode,
    /// This step needs a second factor, and the account has none.
    EnrolmentRequired,
    /// This step needs a recent proof, which the session can give and then try again.
    ConfirmationRequired,
    /// Somebody else must confirm this change.
    SecondPersonRequired,
    /// It would leave no administrator, or a seller without a manager.
    LastOfRole,
    MailRefused,
    VerifiedCompanyRequired,
    Forbidden,
    EmailNotValidated,
    Blacklisted,
    ProfessionalsOnly,
    OwnSale,
    AdministratorCannotBid,
    AuthorizationRequired,
    DepositRequired,
    /// The bidder leads or has won as many lots of the sale day as his deposit covers.
    DepositLimitReached,
    ExtranetNotConnected,
    ExtranetNotAuthorized,
    NotFound,
    ProductNotFound,
    BidNotFound,
    MethodNotAllowed,
    RequestTimeout,
    BidTooLow,
    AlreadyLeading,
    SaleNotStarted,
    SaleEnded,
    SaleHeld,
    BidExpired,
    StaleMaximum,
    /// A plan would hold more lots than its quantity.
    PlanFull,
    OverBudget,
    UnderPlanMaximum,
    LotInAnotherPlan,
    LotHeldByPlan,
    RequestIdReused,
    StaleRevision,
    TermsFrozen,
    /// Another unfinished lot of the seller's has this reference.
    ReferenceInUse,
    OpenBids,
    OpenDebts,
    SlotFull,
    ProfileIncomplete,
    /// An issuer of the lot's invoices has not said who it is. `field` is `siret` or `vatNumber` for the seller, or `marketplace`.
    IdentityMissing,
    CardUnavailable,
    CardPending,
    LimitReached,
    Conflict,
    TooLarge,
    UnusableFile,
    InvalidAmount,
    RateLimited,
    InternalError,
    Unavailable,
    OutcomeUnknown,
}

impl ErrorCode {
    pub fn because(self, message: impl Into<Cow<'static, str>>) -> Error {
        Error { code: self, message: message.into(), field: None, retry_after_seconds: None }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    pub code: ErrorCode,
    message: Cow<'static, str>,
    field: Option<String>,
    pub retry_after_seconds: Option<u64>,
}

impl Error {
    fn in_field(code: ErrorCode, field: &str, cause: impl Display) -> Self {
        Self { field: Some(field.to_owned()), ..code.because(format!("{field}: {cause}")) }
    }

    pub fn about_field(self, field: &str) -> Self {
        Self { field: Some(field.to_owned()), ..self }
    }

    pub fn invalid(field: &str, cause: impl Display) -> Self {
        Self::in_field(ErrorCode::InvalidRequest, field, cause)
    }

    pub fn invalid_amount(field: &str, cause: InvalidAmount) -> Self {
        Self::in_field(ErrorCode::InvalidAmount, field, cause)
    }

    pub fn field(&self) -> Option<&str> {
        self.field.as_deref()
    }

    pub fn rate_limited(wait: Duration) -> Self {
        let seconds = wait.as_secs() + 1;
        let error = ErrorCode::RateLimited.because(format!("too many requests; try again in {seconds} s"));
        Self { retry_after_seconds: Some(seconds), ..error }
    }

    /// Logs the cause, which is no business of the caller's.
    pub fn internal(cause: impl Display) -> Self {
        tracing::error!(error = format_args!("{cause:#}"), "a request failed");
        ErrorCode::InternalError.because("the server failed; the cause is in its log")
    }

    /// Whether the request itself was refused, as opposed to the server failing to carry it out.
    pub fn is_refusal(&self) -> bool {
        !matches!(self.code, ErrorCode::InternalError | ErrorCode::Unavailable | ErrorCode::OutcomeUnknown)
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        tracing::error!(%error, "a query failed");
        ErrorCode::Unavailable.because("the database did not answer; try again in a moment")
    }
}

impl From<object_store::Error> for Error {
    fn from(error: object_store::Error) -> Self {
        tracing::error!(%error, "the file store failed");
        ErrorCode::Unavailable.because("the file store did not answer; try again in a moment")
    }
}

impl From<Busy> for Error {
    fn from(busy: Busy) -> Self {
        ErrorCode::Unavailable.because(busy.to_string())
    }
}

/// For a step that what has happened since no longer allows.
pub fn conflict(message: &'static str) -> Error {
    ErrorCode::Conflict.because(message)
}
