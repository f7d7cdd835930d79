//! Subscribing to the newsletter, and the two links of its mail.

use std::sync::Arc;

use axum::extract::State;
use encan_store::jobs::Job;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::Customer;
use crate::accounts::{Email, newsletter};
use crate::platform::error::ErrorCode;
use crate::platform::http::{ApiResult, ClientAddress, Culture, CultureQuery, Done, Json, Path, Reply};
use crate::platform::secret::LinkToken;

#[derive(Serialize, Deserialize)]
pub struct NewsletterRequested(pub String);

impl Job for NewsletterRequested {
    const KIND: &str = "newsletter_requested";
    const AT_ONCE: u32 = 2;
}

pub(super) fn routes() -> OpenApiRouter<Arc<Customer>> {
    OpenApiRouter::new().routes(routes!(subscribe)).routes(routes!(confirm)).routes(routes!(end_subscription))
}

#[derive(Deserialize, ToSchema)]
pub struct Subscription {
    #[schema(value_type = String)]
    email: Email,
}

/// Mails a link that confirms the subscription. The reply is the same for an address that has one.
#[utoipa::path(post, path = "/api/v2/newsletter-subscriptions/", tag = "newsletter", params(CultureQuery),
    request_body = Subscription, responses((status = OK, body = Reply<Done>)))]
pub async fn subscribe(
    State(customer): State<Arc<Customer>>,
    address: ClientAddress,
    Culture(language): Culture,
    Json(Subscription { email }): Json<Subscription>,
) -> ApiResult<Done> {
    email.check_deliverable("email")?;
    customer.accounts.check_mail_request(address, &email)?;
    let mut work = customer.accounts.begin_work().await?;
    newsletter::request(&mut work.tx, &email, language, work.now).await?;
    work.then(&NewsletterRequested(email.as_str().to_owned()));
    work.reply(Done {}).await
}

/// Confirms a subscription. A GET at this address only shows the page.
#[utoipa::path(post, path = "/newsletter/confirmation/{token}", tag = "newsletter", params(("token" = String, Path)),
    responses((status = OK, body = Reply<Done>)))]
pub async fn confirm(State(customer): State<Arc<Customer>>, Path(token): Path<LinkToken>) -> ApiResult<Done> {
    let mut work = customer.accounts.begin_work().await?;
    if !newsletter::confirm(&mut work.tx, &token, work.now).await? {
        return Err(ErrorCode::InvalidToken.because("this link is not valid, or has expired"));
    }
    work.reply(Done {}).await
}

/// Ends a subscription, if there is one: RFC 8058's one click. A GET at this address only shows the page.
#[utoipa::path(post, path = "/newsletter/desinscription/{token}", tag = "newsletter", params(("token" = String, Path)),
    responses((status = OK, body = Reply<Done>)))]
pub async fn end_subscription(
    State(customer): State<Arc<Customer>>,
    Path(token): Path<LinkToken>,
) -> ApiResult<Done> {
    let mut work = customer.accounts.begin_work().await?;
    newsletter::remove(&mut work.tx, &token).await?;
    work.reply(Done {}).await
}
