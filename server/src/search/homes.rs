//! The three home pages.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::wire::Date;
use serde::Serialize;
use utoipa::ToSchema;

use super::facets::Facet;
use super::menu::CategoryItem;
use super::parameters::{Comparison, FINISHED};
use super::sort::{Order, Sort};
use super::{Search, SearchParameters};
use crate::accounts::{Viewer, sellers};
use crate::catalogue::categories::{self, CategoryId};
use crate::catalogue::content::{self, Guide, RealisedProject, Universe};
use crate::catalogue::{SaleCard, sale_days};
use crate::platform::error::Error;
use crate::platform::http::{ApiResult, Culture, CultureQuery, Reply};

const CARDS: u32 = 12;
const TOP_SELLERS: usize = 15;
const BADGES: usize = 10;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct MainHome {
    /// The two universes, then the fullest categories of equipment.
    categories: Vec<CategoryItem>,
    immobilier_flagship_sales: Cards,
    sale_rdv: SaleRdv,
    top_seller_infos: Vec<TopSeller>,
    realised_projects: Vec<RealisedProject>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RealEstateHome {
    categories: Vec<CategoryItem>,
    produits_phare_model: Cards,
    finished_sells_model: Cards,
    top_seller_infos: Vec<TopSeller>,
    realised_projects: Vec<RealisedProject>,
    guides: Vec<Guide>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct EquipmentHome {
    categories: Vec<CategoryItem>,
    /// The next one.
    #[schema(required)]
    sale_day: Option<SaleDay>,
    flagship_sales: Vec<SaleCard>,
    new_sales: Vec<SaleCard>,
    sale_days: Vec<SaleDay>,
    top_seller_infos: Vec<TopSeller>,
    guides: Vec<Guide>,
    open_sales_count: usize,
    professional_sales_count: usize,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Cards {
    products_cards: Vec<SaleCard>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct SaleRdv {
    sales: Vec<SaleCard>,
    #[schema(required)]
    sale_day: Option<SaleDay>,
}

#[derive(Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct SaleDay {
    /// When its last lot closes.
    date: Date,
    /// When its first lot is planned to.
    first_end_date: Date,
    title: String,
    sub_title: String,
    marketing_label: String,
    #[schema(required)]
    image_url: Option<String>,
    /// The search for its lots.
    url: String,
    /// Its own page.
    page_url: String,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct TopSeller {
    seller_name: String,
    #[schema(required)]
    seller_logo_url: Option<String>,
    products_count: usize,
    seller_url: String,
}

fn equipment() -> SearchParameters {
    SearchParameters::in_category(Some(CategoryId::EQUIPMENT))
}

fn real_estate() -> SearchParameters {
    SearchParameters::in_category(Some(CategoryId::REAL_ESTATE))
}

fn leaves_of_equipment() -> impl Iterator<Item = CategoryId> {
    categories::within(&[CategoryId::EQUIPMENT])
        .into_iter()
        .filter(|category| category.children().next().is_none())
}

fn guides(all: Vec<Guide>, universe: Universe) -> Vec<Guide> {
    all.into_iter().filter(|guide| guide.universe == universe).collect()
}

impl Search {
    async fn block(
        &self,
        search: SearchParameters,
        order: Order,
        viewer: &Viewer,
    ) -> Result<Vec<SaleCard>, Error> {
        Ok(self.catalogue.cards(&self.find_cached(&search, order, CARDS).await?, viewer.account()).await?)
    }

    async fn top_sellers(&self, search: SearchParameters) -> Result<Vec<TopSeller>, Error> {
        let counts = self.count_cached(&search, &[Facet::Seller]).await?;
        let top = counts.of(Facet::Seller).iter().take(TOP_SELLERS);
        let top: Vec<(i64, usize)> = top.filter_map(|(id, count)| Some((id.parse().ok()?, *count))).collect();
        let ids: Vec<_> = top.iter().map(|(id, _)| *id).collect();
        let mut names = sellers::names(&self.database, &ids).await?;
        let mut logos = sellers::logo_urls(&self.database, &ids).await?;
        let seller = |(id, products_count)| {
            let seller_url = SearchParameters { site_ids: vec![id], ..search.clone() }.url();
            Some(TopSeller {
                seller_name: names.remove(&id)?,
                seller_logo_url: logos.remove(&id),
                products_count,
                seller_url,
            })
        };
        Ok(top.into_iter().filter_map(seller).collect())
    }

    async fn sale_days(&self) -> sqlx::Result<Vec<SaleDay>> {
        let show = |day: sale_days::SaleDay| SaleDay {
            date: Date(day.ends_at),
            first_end_date: Date(day.first_end.min(day.ends_at)),
            title: day.title,
            sub_title: day.subtitle,
            marketing_label: day.marketing_label,
            image_url: day.image_url,
            page_url: sale_days::page_path(day.id),
            url: SearchParameters { sale_rdv_id: Some(day.id), ..SearchParameters::default() }.url(),
        };
        Ok(sale_days::upcoming(&self.database).await?.into_iter().map(show).collect())
    }
}

/// The main home page.
#[utoipa::path(get, path = "/api/home/main", tag = "search", params(CultureQuery),
    responses((status = OK, body = Reply<MainHome>)))]
pub async fn main_home(
    State(search): State<Arc<Search>>,
    viewer: Viewer,
    Culture(language): Culture,
) -> ApiResult<MainHome> {
    let counts = search.category_counts(language).await?;
    let universes = [CategoryId::EQUIPMENT, CategoryId::REAL_ESTATE].map(|universe| counts.item(universe));
    let home = MainHome {
        categories: universes.into_iter().chain(counts.fullest(leaves_of_equipment(), 6)).collect(),
        immobilier_flagship_sales: Cards {
            products_cards: search.block(real_estate(), Order::Featured, &viewer).await?,
        },
        sale_rdv: SaleRdv {
            sales: search.block(equipment(), Order::Sort(Sort::FinEnchere), &viewer).await?,
            sale_day: search.sale_days().await?.into_iter().next(),
        },
        top_seller_infos: search.top_sellers(SearchParameters::default()).await?,
        realised_projects: content::load(&search.database, language).await?.realised_projects,
    };
    Ok(home.into())
}

/// The property home page.
#[utoipa::path(get, path = "/api/home/real-estate", tag = "search", params(CultureQuery),
    responses((status = OK, body = Reply<RealEstateHome>)))]
pub async fn real_estate_home(
    State(search): State<Arc<Search>>,
    viewer: Viewer,
    Culture(language): Culture,
) -> ApiResult<RealEstateHome> {
    let content = content::load(&search.database, language).await?;
    let finished = SearchParameters {
        sell_type: FINISHED,
        bids_count: 1,
        bid_comparison: Comparison::GreaterThanOrEqual,
        ..real_estate()
    };
    let home = RealEstateHome {
        categories: search
            .category_counts(language)
            .await?
            .fullest(CategoryId::REAL_ESTATE.children(), BADGES),
        produits_phare_model: Cards {
            products_cards: search.block(real_estate(), Order::Featured, &viewer).await?,
        },
        finished_sells_model: Cards {
            products_cards: search.block(finished, Order::Sort(Sort::FinEnchere), &viewer).await?,
        },
        top_seller_infos: search.top_sellers(real_estate()).await?,
        realised_projects: content.realised_projects,
        guides: guides(content.guides, Universe::RealEstate),
    };
    Ok(home.into())
}

/// The vehicles and equipment home page.
#[utoipa::path(get, path = "/api/home/equipment", tag = "search", params(CultureQuery),
    responses((status = OK, body = Reply<EquipmentHome>)))]
pub async fn equipment_home(
    State(search): State<Arc<Search>>,
    viewer: Viewer,
    Culture(language): Culture,
) -> ApiResult<EquipmentHome> {
    let (sale_days, counts) =
        (search.sale_days().await?, search.count_cached(&equipment(), &[Facet::Pro]).await?);
    let for_professionals =
        counts.of(Facet::Pro).iter().find(|(is_pro, _)| is_pro == "1").map_or(0, |(_, count)| *count);
    let home = EquipmentHome {
        categories: search.category_counts(language).await?.fullest(leaves_of_equipment(), BADGES),
        sale_day: sale_days.first().cloned(),
        flagship_sales: search.block(equipment(), Order::Featured, &viewer).await?,
        new_sales: search.block(equipment(), Order::Sort(Sort::MiseEnLigne), &viewer).await?,
        sale_days,
        top_seller_infos: search.top_sellers(equipment()).await?,
        guides: guides(content::load(&search.database, language).await?.guides, Universe::Equipment),
        open_sales_count: counts.total - for_professionals,
        professional_sales_count: for_professionals,
    };
    Ok(home.into())
}
