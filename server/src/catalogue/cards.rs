//! A lot as lists show it.

use encan_engine::SaleState;
use encan_rules::wire::{Date, Euros};
use encan_rules::{AwardMode, ClientId, Outcome, ProductId, Status};
use serde::Serialize;
use utoipa::ToSchema;

use super::categories::CategoryId;
use super::geography::Position;
use super::particulars::Attributes;
use super::{Catalogue, Detail, Lot};
use crate::accounts::Account;
use crate::platform::pictures::Size;
use crate::platform::vehicle::Vehicle;

const DETAILS_ON_A_CARD: usize = 2;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SaleCard {
    product_id: ProductId,
    product_name: String,
    #[schema(required)]
    vehicle: Option<Vehicle>,
    product_page_url: String,
    /// The listing of its category.
    see_more_url: String,
    #[schema(required)]
    product_image_small_size_url: Option<String>,
    #[schema(required)]
    product_image_medium_size_url: Option<String>,
    /// Whether it is reserved for professionals.
    product_is_pro: bool,
    product_is_flagship: bool,
    /// Whether only its seller's extranet shows it.
    product_is_private: bool,
    award_mode: AwardMode,
    /// The price of a finished sale that was not won is no price paid, so lists leave it out.
    hide_price: bool,
    seller_name: String,
    category_id: CategoryId,
    #[schema(required)]
    city: Option<String>,
    #[schema(required)]
    department_code: Option<&'static str>,
    /// From the town that a search is `near`, as the crow flies. Null anywhere else.
    #[schema(required)]
    distance_km: Option<u32>,
    #[serde(skip)]
    position: Option<Position>,
    attributes: Attributes,
    /// The first two of the seller's own details.
    important_descriptions: Vec<Detail>,
    sell_status: Status,
    /// A part of `saleState`.
    sale: SaleSummary,
    sale_state: SaleState,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct SaleSummary {
    start_date: Date,
    end_date: Date,
    current_price: Euros,
    total_bids: u32,
}

impl SaleCard {
    pub fn measure_from(&mut self, origin: Position) {
        self.distance_km = self.position.map(|position| position.km_to(origin));
    }
}

impl Catalogue {
    pub fn card(&self, lot: &Lot, viewer: Option<ClientId>) -> SaleCard {
        let Lot { listing, sale } = lot;
        let (description, links) = (&listing.description, self.links(lot, viewer));
        let SaleState { start_date, end_date, current_price, bids_count: total_bids, .. } = sale.state;
        SaleCard {
            product_id: listing.id,
            product_name: description.name.clone(),
            vehicle: description.vehicle(),
            product_page_url: listing.page_path.clone(),
            see_more_url: description.category.page_path(),
            product_image_small_size_url: links.main_image(Size::Small),
            product_image_medium_size_url: links.main_image(Size::Medium),
            product_is_pro: sale.conditions.professionals_only,
            product_is_private: listing.is_private,
            award_mode: sale.conditions.award,
            product_is_flagship: listing.is_flagship,
            hide_price: sale.state.outcome.is_some_and(|outcome| outcome != Outcome::Won),
            seller_name: listing.seller_name.clone(),
            category_id: description.category,
            city: description.city.clone(),
            department_code: description.particulars.commune().map(|commune| commune.department),
            distance_km: None,
            position: description.particulars.commune().map(|commune| commune.position),
            attributes: description.particulars.attributes.clone(),
            sell_status: sale.state.status,
            important_descriptions: description.details.iter().take(DETAILS_ON_A_CARD).cloned().collect(),
            sale: SaleSummary { start_date, end_date, current_price, total_bids },
            sale_state: sale.seen_by(viewer),
        }
    }

    /// Those that the viewer may see, in the order given.
    pub async fn cards(
        &self,
        products: &[ProductId],
        viewer: Option<&Account>,
    ) -> sqlx::Result<Vec<SaleCard>> {
        let lots = self.lots(products, viewer).await?;
        Ok(lots.iter().map(|lot| self.card(lot, viewer.map(|viewer| viewer.id))).collect())
    }
}
