//! The catalogue: what is on sale, and who may see it.

mod announce;
mod cards;
pub mod categories;
pub mod changes;
pub mod content;
pub mod corrections;
pub mod geography;
pub mod goods;
pub mod inventory;
mod listing;
mod location;
mod locking;
pub mod lot_news;
pub mod media;
pub mod particulars;
mod product_page;
pub mod products;
mod removal;
pub mod reports;
pub mod revisions;
pub mod sale_days;
mod sections;
mod seller_page;
pub mod summaries;
pub mod vehicle_details;

use std::sync::Arc;

use encan_engine::{Book, Engine, Snapshot};
use encan_rules::{LegalMode, ProductId};
use encan_store::jobs::Runner;
use encan_store::{Database, ROWS_PER_STATEMENT};
use quick_cache::sync::Cache;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use self::cards::SaleCard;
pub use self::listing::{Description, Detail, Fees, Listing};
pub use self::media::Attachment;
pub use self::product_page::{BidStep, PageUrl};
use self::sale_days::DayDeposit;
use crate::accounts::{Account, Accounts, Staff};
use crate::platform::cache::get_or_load;
use crate::platform::error::{Error, ErrorCode};
use crate::platform::files::Files;
use crate::platform::settings::SaleSettings;

const CACHED_LISTINGS: usize = 50_000;

pub struct Catalogue {
    accounts: Arc<Accounts>,
    engine: Arc<Engine>,
    files: Files,
    database: Database,
    sales: SaleSettings,
    /// Keyed by the listing version too: a correction is a ledger entry, so it outdates this on every node.
    listings: Cache<(ProductId, u32), Arc<Listing>>,
}

/// A listing with the state of its sale.
#[derive(Clone)]
pub struct Lot {
    pub listing: Arc<Listing>,
    pub sale: Snapshot,
}

impl Lot {
    /// The one rule on who may see a sale, for every route and socket.
    pub fn is_visible_to(&self, viewer: Option<&Account>) -> bool {
        let (seller, is_published) = (self.listing.seller, self.sale.published);
        match viewer {
            _ if is_published && !self.listing.is_private => true,
            Some(viewer) if self.listing.is_removed => {
                viewer.oversees(seller) || self.sale.leader == Some(viewer.id)
            }
            // Losing his invitation does not hide from a bidder the lot that he stands to win.
            Some(viewer) if is_published => viewer.may_enter(seller) || self.sale.leader == Some(viewer.id),
            Some(viewer) => viewer.oversees(seller),
            None => false,
        }
    }

    /// Whether a consumer who buys it may withdraw. The law excepts public auctions and property.
    pub fn has_right_of_withdrawal(&self) -> bool {
        self.sale.conditions.legal_mode == LegalMode::Brokerage && !self.listing.is_property()
    }

    /// The day's deposit, if this lot asks for one and for no more than that.
    pub fn day_deposit(&self) -> Option<(i64, DayDeposit)> {
        let (day, asked) = self.listing.day.as_ref().zip(self.sale.conditions.deposit)?;
        Some((day.id, day.registration.deposit.filter(|deposit| deposit.amount >= asked)?))
    }

    pub fn requires_verified_company(&self) -> bool {
        self.sale.conditions.professionals_only && self.listing.requires_verified_company
    }
}

/// The same for a sale that does not exist and for one that the caller may not see.
pub fn product_not_found() -> Error {
    ErrorCode::ProductNotFound.because("there is no such product")
}

pub fn another_sellers_lot() -> Error {
    ErrorCode::Forbidden.because("this is another seller's lot")
}

impl Catalogue {
    pub fn new(
        database: Database,
        files: Files,
        accounts: Arc<Accounts>,
        engine: Arc<Engine>,
        sales: SaleSettings,
    ) -> Self {
        Self { accounts, engine, files, database, sales, listings: Cache::new(CACHED_LISTINGS) }
    }

    pub fn start(self: &Arc<Self>, jobs: &Runner) {
        jobs.start::<media::DiscardLotFile>(self);
        jobs.start::<announce::ListingsChanged>(self);
        let clock = jobs.clock.clone();
        jobs.tasks.repeat(removal::Removals { catalogue: self.clone(), checked_at: clock.now(), clock });
    }

    pub fn routes(self: &Arc<Self>) -> OpenApiRouter {
        OpenApiRouter::new()
            .routes(routes!(categories::list_categories))
            .routes(routes!(goods::routes::list_kinds))
            .routes(routes!(goods::routes::guess_kind))
            .routes(routes!(content::routes::site_content))
            .routes(routes!(seller_page::seller_page))
            .routes(routes!(sale_days::page::sale_day_page))
            .routes(routes!(sale_days::page::sale_day_lots))
            .routes(routes!(sections::product_sections))
            .routes(routes!(location::product_geolocation))
            .routes(routes!(location::older_geolocation))
            .routes(routes!(geography::map::commune_map))
            .routes(routes!(geography::lookup::find_communes))
            .routes(routes!(media::routes::picture))
            .routes(routes!(media::routes::illustration))
            .routes(routes!(media::routes::brand_picture))
            .routes(routes!(seller_page::extranet_sales))
            .routes(routes!(media::routes::download_attachment))
            .routes(routes!(product_page::product_url))
            .routes(routes!(product_page::product_supervisor))
            .routes(routes!(product_page::product_page))
            .routes(routes!(product_page::main_image))
            .with_state(self.clone())
    }

    pub async fn lot(&self, product: ProductId, viewer: Option<&Account>) -> Result<Lot, Error> {
        let lot = self.any_lot(product).await?;
        if lot.is_visible_to(viewer) { Ok(lot) } else { Err(product_not_found()) }
    }

    /// For the server's own work, and for a party to the sale.
    pub async fn any_lot(&self, product: ProductId) -> Result<Lot, Error> {
        let sale = self.engine.read(product, Book::snapshot).await?.ok_or_else(product_not_found)?;
        Ok(Lot { listing: self.listing(&sale).await?, sale })
    }

    pub async fn own_lot(&self, staff: &Staff, product: ProductId) -> Result<Lot, Error> {
        let lot = self.lot(product, Some(&staff.account)).await?;
        if lot.listing.seller == staff.seller { Ok(lot) } else { Err(another_sellers_lot()) }
    }

    /// Those of the lots that the viewer may see, in the order given.
    pub async fn lots(&self, products: &[ProductId], viewer: Option<&Account>) -> sqlx::Result<Vec<Lot>> {
        let mut lots = self.any_lots(products).await?;
        lots.retain(|lot| lot.is_visible_to(viewer));
        Ok(lots)
    }

    /// Those of the lots that exist, in the order given. The listings that memory lacks are read together.
    pub async fn any_lots(&self, products: &[ProductId]) -> sqlx::Result<Vec<Lot>> {
        let mut lots = Vec::with_capacity(products.len());
        for sales in self.engine.read_all(products, Book::snapshot).await?.chunks(ROWS_PER_STATEMENT) {
            let missing: Vec<_> = sales.iter().filter(|sale| self.cached_listing(sale).is_none()).collect();
            // A single one is left to `listing`, where a crowd that asks for it shares one read.
            if missing.len() > 1 {
                let ids: Vec<_> = missing.iter().map(|sale| sale.state.product_id).collect();
                for listing in products::load(&self.database, &ids).await? {
                    let sale = missing.iter().find(|sale| sale.state.product_id == listing.id);
                    let version = sale.ok_or(sqlx::Error::RowNotFound)?.listing_version;
                    self.listings.insert((listing.id, version), Arc::new(listing));
                }
            }
            for sale in sales {
                lots.push(Lot { listing: self.listing(sale).await?, sale: *sale });
            }
        }
        Ok(lots)
    }

    /// Reads more of a lot's sale than its snapshot holds.
    pub async fn read<T>(&self, lot: &Lot, read: impl FnOnce(&Book) -> T) -> Result<T, Error> {
        self.engine.read(lot.listing.id, read).await?.ok_or_else(product_not_found)
    }

    pub async fn listing(&self, sale: &Snapshot) -> sqlx::Result<Arc<Listing>> {
        let product = sale.state.product_id;
        let load = async {
            products::load(&self.database, &[product])
                .await?
                .pop()
                .map(Arc::new)
                .ok_or(sqlx::Error::RowNotFound)
        };
        get_or_load(&self.listings, &(product, sale.listing_version), load).await
    }

    /// For a caller that cannot wait.
    pub fn cached_listing(&self, sale: &Snapshot) -> Option<Arc<Listing>> {
        self.listings.get(&(sale.state.product_id, sale.listing_version))
    }
}

impl AsRef<Accounts> for Catalogue {
    fn as_ref(&self) -> &Accounts {
        &self.accounts
    }
}
