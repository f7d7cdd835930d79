//! Failed replies: the status and the body that stand for an error.

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use crate::platform::error::{Error, ErrorCode};

/// The body of every failed reply.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Failure {
    success: bool,
    error_code: ErrorCode,
    error_message: String,
    /// The request's field at fault, when it is one field.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    field: Option<String>,
}

impl Error {
    /// This error's status and headers, for the few routes whose body is not the envelope.
    pub fn answer_with(&self, body: &impl Serialize) -> Response {
        let mut response = (status(self.code), super::reply::uncached_json(body)).into_response();
        response.extensions_mut().insert(self.code);
        if let Some(seconds) = self.retry_after_seconds {
            response.headers_mut().insert(header::RETRY_AFTER, HeaderValue::from(seconds));
        }
        response
    }

    /// The whole HTTP message, for a connection that is refused before its request is read.
    pub(super) fn raw_response(&self) -> String {
        let body = serde_json::to_string(&self.body()).unwrap_or_default();
        let (status, length) = (status(self.code), body.len());
        format!(
            "HTTP/1.1 {status}\r\ncontent-type: application/json\r\ncontent-length: {length}\r\nretry-after: 1\r\n\
             connection: close\r\n\r\n{body}"
        )
    }

    fn body(&self) -> Failure {
        Failure {
            success: false,
            error_code: self.code,
            error_message: self.to_string(),
            field: self.field().map(str::to_owned),
        }
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        self.answer_with(&self.body())
    }
}

fn status(code: ErrorCode) -> StatusCode {
    use ErrorCode::*;
    match code {
        InvalidRequest | InvalidToken | CommonPassword => StatusCode::BAD_REQUEST,
        NotLoggedIn | InvalidCredentials | SecondFactorRequired | ExtranetNotConnected => {
            StatusCode::UNAUTHORIZED
        }
        WrongPassword
        | WrongCode
        | EnrolmentRequired
        | ConfirmationRequired
        | SecondPersonRequired
        | VerifiedCompanyRequired
        | Forbidden
        | EmailNotValidated
        | Blacklisted
        | ProfessionalsOnly
        | OwnSale
        | AdministratorCannotBid
        | AuthorizationRequired
        | DepositRequired
        | ExtranetNotAuthorized => StatusCode::FORBIDDEN,
        NotFound | ProductNotFound | BidNotFound => StatusCode::NOT_FOUND,
        MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
        RequestTimeout => StatusCode::REQUEST_TIMEOUT,
        BidTooLow | AlreadyLeading | SaleNotStarted | SaleEnded | SaleHeld | BidExpired | StaleMaximum
        | RequestIdReused | StaleRevision | TermsFrozen | OpenBids | OpenDebts | SlotFull
        | ProfileIncomplete | IdentityMissing | CardUnavailable | CardPending | LimitReached | LastOfRole
        | MailRefused | PlanFull | OverBudget | UnderPlanMaximum | LotInAnotherPlan | LotHeldByPlan
        | DepositLimitReached | ReferenceInUse | Conflict => StatusCode::CONFLICT,
        TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        UnusableFile => StatusCode::UNSUPPORTED_MEDIA_TYPE,
        InvalidAmount => StatusCode::UNPROCESSABLE_ENTITY,
        RateLimited => StatusCode::TOO_MANY_REQUESTS,
        InternalError => StatusCode::INTERNAL_SERVER_ERROR,
        Unavailable | OutcomeUnknown => StatusCode::SERVICE_UNAVAILABLE,
    }
}
