//! All that an order needs to know of one lot. It is read under the lot's lock, or with none for a preview.

use std::collections::HashMap;

use encan_engine::{Book, Engine};
use encan_rules::{Outcome, ProductId, Sale, Terms};
use encan_settlement::AwardStatus;
use encan_store::{Database, Transaction};

use super::Hindrance;
use crate::accounts::UnitOfWork;
use crate::catalogue::revisions::{self, Content, LotRecord};
use crate::catalogue::{Listing, inventory, products};
use crate::payments;
use crate::selling::after_sale::{self, AfterSale};
use crate::selling::edit;
use crate::selling::lot_values::LotValues;

pub struct Case {
    pub lot: LotRecord,
    /// As its seller typed it, with the files of its review too.
    pub listing: Listing,
    pub sale: Sale,
    pub after_sale: Option<AfterSale>,
    /// These two are read for finished lots only.
    pub award: Option<AwardStatus>,
    pub is_relisted: bool,
}

impl Case {
    pub async fn of_locked(work: &mut UnitOfWork, lots: Vec<LotRecord>) -> sqlx::Result<Vec<Self>> {
        let sales =
            lots.iter().filter_map(|lot| Some((lot.product, work.sale(lot.product).ok()?.clone()))).collect();
        Self::complete(&mut work.tx, lots, sales).await
    }

    /// Those that exist, in the order given. Give 1 to 128.
    pub async fn read(
        database: &Database,
        engine: &Engine,
        products: &[ProductId],
    ) -> sqlx::Result<Vec<Self>> {
        // Another node may have changed them within the last second. If that cannot be read, memory is the best there is.
        let _ = engine.bring_up_to_date(products).await;
        let sales = engine.read_all(products, |book: &Book| (book.product(), book.sale().clone())).await?;
        let mut tx = database.begin_snapshot().await?;
        let mut lots = revisions::find_all(&mut tx, products).await?;
        lots.sort_by_cached_key(|lot| products.iter().position(|product| *product == lot.product));
        Self::complete(&mut tx, lots, sales.into_iter().collect()).await
    }

    async fn complete(
        tx: &mut Transaction,
        lots: Vec<LotRecord>,
        mut sales: HashMap<ProductId, Sale>,
    ) -> sqlx::Result<Vec<Self>> {
        let ids: Vec<_> = lots.iter().map(|lot| lot.product).collect();
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        let mut listings: HashMap<_, _> =
            products::read_all(tx, &ids).await?.into_iter().map(|listing| (listing.id, listing)).collect();
        let after_sales = after_sale::table::of_lots(tx, &ids).await?;
        let (mut awards, mut progress) = (HashMap::new(), Vec::new());
        if sales.values().any(|sale| sale.outcome().is_some()) {
            (awards, progress) =
                (payments::last_awards(tx, &ids).await?, inventory::progress_of(tx, &ids).await?);
        }
        let case = |lot: LotRecord| {
            let product = lot.product;
            Some(Self {
                listing: listings.remove(&product)?,
                sale: sales.remove(&product)?,
                after_sale: after_sales.get(&product).copied(),
                award: awards.get(&product).map(|award| award.status),
                is_relisted: progress
                    .iter()
                    .any(|each| each.product == product && each.relisted_as.is_some()),
                lot,
            })
        };
        Ok(lots.into_iter().filter_map(case).collect())
    }

    /// As its seller sees it, with any change that waits for review.
    pub fn content(&self) -> Content {
        self.lot.proposal(&self.sale).unwrap_or_else(|| Content::shown_in(&self.listing))
    }

    pub fn terms_in(&self, content: &Content) -> Terms {
        content.terms.clone().unwrap_or_else(|| edit::terms_of(&self.sale))
    }

    pub fn values(&self) -> LotValues {
        let content = self.content();
        LotValues::of(&content.description, &self.terms_in(&content), self.lot.is_private)
    }

    /// Whether the sale is over, and the lot is its seller's to offer again. A top bid counts from the close, a moment
    /// before its award is written.
    pub fn check_unsold(&self) -> Result<(), Hindrance> {
        match (self.sale.outcome(), self.award) {
            _ if self.listing.is_removed => Err(Hindrance::Removed),
            (None, _) => Err(Hindrance::NotOver),
            (_, Some(award)) if !award.fell_through() => Err(Hindrance::HasBuyer),
            (Some(Outcome::Won | Outcome::ReserveNotMet), None) => Err(Hindrance::HasBuyer),
            _ if self.is_relisted => Err(Hindrance::AlreadyRelisted),
            _ => Ok(()),
        }
    }
}
