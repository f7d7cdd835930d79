//! Asking to become a seller.

use std::sync::Arc;

use axum::extract::State;

use super::{SellerRequestForm, table};
use crate::accounts::{Audience, Email, MailKind, MailRequest};
use crate::platform::error::Error;
use crate::platform::http::{ApiResult, ClientAddress, Done, Json, Reply};
use crate::selling::Selling;

/// Asks the administrators for information, or to be registered as a seller.
#[utoipa::path(post, path = "/api/seller-requests", tag = "selling", request_body = SellerRequestForm,
    responses((status = OK, body = Reply<Done>)))]
pub async fn request_to_sell(
    State(selling): State<Arc<Selling>>,
    address: ClientAddress,
    Json(form): Json<SellerRequestForm>,
) -> ApiResult<Done> {
    let email: Email = form.email.parse().map_err(|cause| Error::invalid("email", cause))?;
    let form = form.checked(&email)?;
    selling.accounts.check_mail_request(address, &email)?;
    let mut work = selling.accounts.begin_work().await?;
    table::insert(&mut work.tx, &form, work.now).await?;
    work.mail(
        MailRequest::new(Audience::Administrators, MailKind::SellerRequested).naming(&form.organisation),
    );
    work.reply(Done {}).await
}
