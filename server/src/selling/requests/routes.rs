//! Asking to become a seller.

use std::sync::Arc;

use axum::extract::State;

use super::{SellerRequestForm, table};
use crate::accounts::{Audience, Bulletin, Email, Memo};
use crate::platform::http::{ApiError, ApiResult, ClientAddress, Done, Json, Reply};
use crate::selling::Selling;

/// Asks the administrators for information, or to be registered as a seller.
#[utoipa::path(post, path = "/api/seller-requests", tag = "selling", request_body = SellerRequestForm,
    responses((status = OK, body = Reply<Done>)))]
pub async fn request_to_sell(
    State(selling): State<Arc<Selling>>,
    address: ClientAddress,
    Json(form): Json<SellerRequestForm>,
) -> ApiResult<Done> {
    let email: Email = form.email.parse().map_err(|cause| ApiError::invalid("email", cause))?;
    let form = form.checked(&email)?;
    selling.catalogue.accounts.check_mail_request(address, &email)?;
    let mut act = selling.act().await?;
    table::insert(&mut act.tx, &form, act.now).await?;
    act.mail(Bulletin::new(Audience::Administrators, Memo::SellerRequested).naming(&form.organisation));
    act.commit().await?;
    Ok(Done {}.into())
}
