//! Failed replies: a stable code for programs, and a sentence for whoever reads their logs.

use std::borrow::Cow;
use std::fmt::Display;
use std::time::Duration;

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use encan_rules::InvalidAmount;
use serde::Serialize;
use utoipa::ToSchema;

use crate::platform::workers::Busy;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ErrorCode {
    InvalidRequest,
    InvalidToken,
    NotLoggedIn,
    InvalidCredentials,
    WrongPassword,
    Forbidden,
    EmailNotValidated,
    Blacklisted,
    ProfessionalsOnly,
    OwnSale,
    AuthorizationRequired,
    DepositRequired,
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
    RequestIdReused,
    TermsFrozen,
    OpenBids,
    OpenDebts,
    SlotFull,
    ProfileIncomplete,
    CardUnavailable,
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
    fn status(self) -> StatusCode {
        use ErrorCode::*;
        match self {
            InvalidRequest | InvalidToken => StatusCode::BAD_REQUEST,
            NotLoggedIn | InvalidCredentials | ExtranetNotConnected => StatusCode::UNAUTHORIZED,
            WrongPassword
            | Forbidden
            | EmailNotValidated
            | Blacklisted
            | ProfessionalsOnly
            | OwnSale
            | AuthorizationRequired
            | DepositRequired
            | ExtranetNotAuthorized => StatusCode::FORBIDDEN,
            NotFound | ProductNotFound | BidNotFound => StatusCode::NOT_FOUND,
            MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
            RequestTimeout => StatusCode::REQUEST_TIMEOUT,
            BidTooLow | AlreadyLeading | SaleNotStarted | SaleEnded | RequestIdReused | TermsFrozen
            | OpenBids | OpenDebts | SlotFull | ProfileIncomplete | CardUnavailable | LimitReached
            | Conflict => StatusCode::CONFLICT,
            TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            UnusableFile => StatusCode::UNSUPPORTED_MEDIA_TYPE,
            InvalidAmount => StatusCode::UNPROCESSABLE_ENTITY,
            RateLimited => StatusCode::TOO_MANY_REQUESTS,
            InternalError => StatusCode::INTERNAL_SERVER_ERROR,
            Unavailable | OutcomeUnknown => StatusCode::SERVICE_UNAVAILABLE,
        }
    }

    pub fn because(self, message: impl Into<Cow<'static, str>>) -> ApiError {
        ApiError { code: self, message: message.into(), field: None, retry_after_seconds: None }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct ApiError {
    pub code: ErrorCode,
    message: Cow<'static, str>,
    field: Option<String>,
    retry_after_seconds: Option<u64>,
}

/// The body of every failed reply.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Failure {
    success: bool,
    error_code: ErrorCode,
    error_message: Cow<'static, str>,
    /// The request's field at fault, when it is one field.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    field: Option<String>,
}

impl ApiError {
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

    /// This error's status and headers, for the few routes whose body is not the envelope.
    pub fn answer_with(&self, body: &impl Serialize) -> Response {
        let mut response = (self.code.status(), super::reply::uncached_json(body)).into_response();
        if let Some(seconds) = self.retry_after_seconds {
            response.headers_mut().insert(header::RETRY_AFTER, HeaderValue::from(seconds));
        }
        response
    }

    /// The whole HTTP message, for a connection that is refused before its request is read.
    pub(super) fn raw_response(&self) -> String {
        let body = serde_json::to_string(&self.body()).unwrap_or_default();
        let (status, length) = (self.code.status(), body.len());
        format!(
            "HTTP/1.1 {status}\r\ncontent-type: application/json\r\ncontent-length: {length}\r\nretry-after: 1\r\n\
             connection: close\r\n\r\n{body}"
        )
    }

    fn body(&self) -> Failure {
        Failure {
            success: false,
            error_code: self.code,
            error_message: self.message.clone(),
            field: self.field.clone(),
        }
    }

    /// Logs the cause, which is no business of the caller's.
    pub fn internal(cause: impl Display) -> Self {
        tracing::error!(error = format_args!("{cause:#}"), "a request failed");
        ErrorCode::InternalError.because("the server failed; the cause is in its log")
    }
}

impl From<sqlx::Error> for ApiError {
    fn from(error: sqlx::Error) -> Self {
        tracing::error!(%error, "a query failed");
        ErrorCode::Unavailable.because("the database did not answer; try again in a moment")
    }
}

impl From<object_store::Error> for ApiError {
    fn from(error: object_store::Error) -> Self {
        tracing::error!(%error, "the file store failed");
        ErrorCode::Unavailable.because("the file store did not answer; try again in a moment")
    }
}

impl From<Busy> for ApiError {
    fn from(busy: Busy) -> Self {
        ErrorCode::Unavailable.because(busy.to_string())
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        self.answer_with(&self.body())
    }
}

/// For a step that what has happened since no longer allows.
pub fn conflict(message: &'static str) -> ApiError {
    ErrorCode::Conflict.because(message)
}
