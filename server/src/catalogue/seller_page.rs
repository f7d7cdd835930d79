//! A seller as the public and its guests see it.

use std::sync::Arc;

use axum::extract::State;
use encan_store::{Page, Paging};
use serde::Serialize;
use utoipa::ToSchema;

use super::inventory::{Filter, Stage};
use super::{Catalogue, SaleCard};
use crate::accounts::sellers::{self, SellerId, no_such_seller};
use crate::accounts::{Business, Viewer};
use crate::platform::error::ErrorCode;
use crate::platform::http::{ApiResult, Paged, Path, Reply};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SellerPage {
    seller_id: SellerId,
    seller_name: String,
    /// 1 public authority, 2 company, 4 bailiff.
    seller_type: i64,
    /// Its own terms of sale, as plain text. Empty if it has none.
    terms: String,
    #[schema(required)]
    logo_url: Option<String>,
    identity: TraderIdentity,
}

/// Who the seller is, which its lots must show.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct TraderIdentity {
    street: String,
    postal_code: String,
    city: String,
    #[schema(required)]
    siret: Option<String>,
    #[schema(required)]
    vat_number: Option<String>,
    #[schema(required)]
    legal_mentions: Option<String>,
    #[schema(required)]
    email: Option<String>,
    #[schema(required)]
    phone: Option<String>,
}

/// A seller, by the name that it has in addresses.
#[utoipa::path(get, path = "/api/sellers/{slug}", tag = "catalogue", params(("slug" = String, Path)),
    responses((status = OK, body = Reply<SellerPage>)))]
pub async fn seller_page(
    State(catalogue): State<Arc<Catalogue>>,
    Path(slug): Path<String>,
) -> ApiResult<SellerPage> {
    let seller = sellers::find_by_slug(&catalogue.database, &slug).await?;
    let seller = seller.ok_or_else(no_such_seller)?;
    let Business { street, postal_code, city, siret, vat_number, legal_mentions, email, phone, .. } =
        seller.business;
    let page = SellerPage {
        identity: TraderIdentity {
            street,
            postal_code,
            city,
            siret,
            vat_number,
            legal_mentions,
            email,
            phone,
        },
        seller_id: seller.id,
        seller_name: seller.name,
        seller_type: seller.kind as i64,
        logo_url: seller.logo_url,
        terms: seller.terms,
    };
    Ok(page.into())
}

/// A seller's running and coming sales, private ones first, for those whom it has invited.
#[utoipa::path(get, path = "/api/sellers/{slug}/extranet", tag = "catalogue", security(("bearer" = [])),
    params(("slug" = String, Path), Paging), responses((status = OK, body = Reply<Page<SaleCard>>)))]
pub async fn extranet_sales(
    State(catalogue): State<Arc<Catalogue>>,
    viewer: Viewer,
    Path(slug): Path<String>,
    Paged(paging): Paged,
) -> ApiResult<Page<SaleCard>> {
    let seller = sellers::find_by_slug(&catalogue.database, &slug).await?.ok_or_else(no_such_seller)?;
    let account = viewer.account().ok_or_else(|| ErrorCode::ExtranetNotConnected.because("log in first"))?;
    if !account.may_enter(seller.id) {
        return Err(ErrorCode::ExtranetNotAuthorized.because("this seller has not invited you"));
    }
    let filter = Filter {
        seller: Some(seller.id),
        stage: Some(Stage::Live),
        private_first: true,
        ..Filter::default()
    };
    let page = filter.page(&catalogue.database, paging).await?.map(|progress| progress.product);
    Ok(page.with(catalogue.cards(&page.value, Some(account)).await?).into())
}
