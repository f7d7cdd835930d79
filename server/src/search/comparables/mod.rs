//! What like lots sold for, to help a bidder choose his maximum and a seller his price.

mod likeness;
mod sold;

use std::sync::Arc;

use axum::extract::State;
use encan_rules::wire::Euros;
use encan_rules::{Cents, ProductId};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::Search;
use crate::accounts::duty::EditLots;
use crate::accounts::{SellerStaff, Viewer};
use crate::catalogue::categories::CategoryId;
use crate::catalogue::particulars::{Attributes, Energy, Particulars};
use crate::catalogue::{Description, SaleCard};
use crate::platform::error::Error;
use crate::platform::http::{ApiResult, ClientAddress, Path, Query, Reply};
use crate::platform::text;

/// Fewer sales say too little.
const ENOUGH: usize = 3;

#[derive(Serialize, ToSchema)]
pub struct PriceGuide {
    /// Null unless at least three like lots were sold in public in the last two years.
    #[schema(required)]
    comparables: Option<Comparables>,
}

/// The prices are winning bids, before fees.
#[derive(Serialize, ToSchema)]
struct Comparables {
    count: usize,
    lowest: Euros,
    median: Euros,
    highest: Euros,
    /// Those that the figures count: twelve at most, the closest first.
    lots: Vec<SaleCard>,
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct LotToPrice {
    #[param(value_type = i64)]
    category_id: CategoryId,
    name: String,
    brand: Option<String>,
    model: Option<String>,
    kind: Option<String>,
    year: Option<u16>,
    mileage: Option<u32>,
    hours: Option<u32>,
    #[param(inline)]
    energy: Option<Energy>,
    surface: Option<u32>,
    land_surface: Option<u32>,
    insee_code: Option<String>,
    #[param(value_type = Option<i64>)]
    except_product_id: Option<ProductId>,
}

impl Search {
    async fn price_guide(&self, sold: &[ProductId]) -> Result<PriceGuide, Error> {
        let lots = self.catalogue.lots(sold, None).await?;
        let mut prices: Vec<_> = lots.iter().map(|lot| lot.sale.state.current_price.0).collect();
        prices.sort();
        let count = prices.len();
        let comparables = (count >= ENOUGH).then(|| Comparables {
            count,
            lowest: Euros(prices[0]),
            median: Euros(Cents(prices[(count - 1) / 2].0.midpoint(prices[count / 2].0))),
            highest: Euros(prices[count - 1]),
            lots: lots.iter().map(|lot| self.catalogue.card(lot, None)).collect(),
        });
        Ok(PriceGuide { comparables })
    }
}

/// What lots like this one sold for.
#[utoipa::path(get, path = "/api/products/{productId}/comparables", tag = "search", params(("productId" = i64, Path)),
    responses((status = OK, body = Reply<PriceGuide>)))]
pub async fn comparables_of_lot(
    State(search): State<Arc<Search>>,
    viewer: Viewer,
    Path(product): Path<ProductId>,
) -> ApiResult<PriceGuide> {
    let lot = search.catalogue.lot(product, viewer.account()).await?;
    let key = search.cache_key(format!("sold like {product}"));
    let sold = search.sold_like(&lot.listing.description, Some(product));
    Ok(search.price_guide(&search.cached_lists.get_or_insert_async(&key, sold).await?).await?.into())
}

/// The same for a lot that a seller is describing.
#[utoipa::path(get, path = "/api/seller/comparables", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    params(LotToPrice), responses((status = OK, body = Reply<PriceGuide>)))]
pub async fn comparables_for_seller(
    State(search): State<Arc<Search>>,
    _: SellerStaff<EditLots>,
    address: ClientAddress,
    Query(lot): Query<LotToPrice>,
) -> ApiResult<PriceGuide> {
    search.searches.check(&address)?;
    let LotToPrice { year, mileage, hours, energy, surface, land_surface, .. } = lot;
    let description = Description {
        name: text::line("name", &lot.name, 200)?,
        category: lot.category_id,
        reference: None,
        text: String::new(),
        city: None,
        details: Vec::new(),
        particulars: Particulars {
            kind: lot.kind,
            insee_code: lot.insee_code,
            brand: text::optional_line("brand", lot.brand.as_deref(), 200)?,
            model: text::optional_line("model", lot.model.as_deref(), 200)?,
            attributes: Attributes {
                year,
                mileage,
                hours,
                energy,
                surface,
                land_surface,
                ..Attributes::default()
            },
            ..Particulars::default()
        },
    };
    Ok(search.price_guide(&search.sold_like(&description, lot.except_product_id).await?).await?.into())
}
