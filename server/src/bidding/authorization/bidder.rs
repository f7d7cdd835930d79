//! A bidder's own authorisation.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::{ProductId, Refusal, Status};
use serde::Deserialize;
use utoipa::ToSchema;

use super::{Authorization, day_to_ask_for, table};
use crate::accounts::{Audience, Caller, MailKind, MailRequest};
use crate::bidding::Bidding;
use crate::bidding::eligibility::Obstacle;
use crate::platform::http::{ApiResult, Json, Path, Reply};
use crate::platform::text;

#[derive(Deserialize, ToSchema)]
pub struct AuthorizationRequest {
    /// For the seller; 2,000 characters at most.
    message: Option<String>,
}

/// Whether the caller may bid as far as the seller is concerned, and what is still wanted of him.
#[utoipa::path(get, path = "/api/sales/{productId}/authorization", tag = "bidding", security(("bearer" = [])),
    params(("productId" = i64, Path)), responses((status = OK, body = Reply<Authorization>)))]
pub async fn my_authorization(
    State(bidding): State<Arc<Bidding>>,
    Caller { account, .. }: Caller,
    Path(product): Path<ProductId>,
) -> ApiResult<Authorization> {
    let lot = bidding.catalogue.lot(product, Some(&account)).await?;
    Ok(bidding.authorization(&account, &lot).await?.into())
}

/// Asks the seller, who then sees the caller's details and the documents that the sale requires. Asking again changes nothing.
#[utoipa::path(post, path = "/api/sales/{productId}/authorization", tag = "bidding", security(("bearer" = [])),
    params(("productId" = i64, Path)), request_body = AuthorizationRequest, responses((status = OK, body = Reply<Authorization>)))]
pub async fn request_authorization(
    State(bidding): State<Arc<Bidding>>,
    Caller { account, .. }: Caller,
    Path(product): Path<ProductId>,
    Json(request): Json<AuthorizationRequest>,
) -> ApiResult<Authorization> {
    let accounts = &bidding.accounts;
    accounts.count_write(&account)?;
    let message = text::paragraphs("message", &request.message.unwrap_or_default(), 2000)?;
    let lot = bidding.catalogue.lot(product, Some(&account)).await?;
    match bidding.obstacle(&account, &lot).await? {
        _ if lot.sale.state.status == Status::Finished => return Err(Refusal::Ended.into()),
        None | Some(Obstacle::Deposit) => {}
        Some(Obstacle::Authorization) => {
            let mut work = accounts.begin_work().await?;
            let day = day_to_ask_for(&lot.listing);
            if table::insert(
                &mut work.tx,
                &lot.listing,
                day.as_ref().map(|day| day.id),
                account.id,
                &message,
                work.now,
            )
            .await?
            {
                let mail =
                    MailRequest::new(Audience::Staff(lot.listing.seller), MailKind::AuthorizationRequested);
                work.mail(MailRequest {
                    name: day.map(|day| day.title),
                    ..mail.about(product).noting(Some(&message))
                });
            }
            work.commit().await?;
        }
        Some(obstacle) => return Err(obstacle.into()),
    }
    Ok(bidding.authorization(&account, &lot).await?.into())
}
