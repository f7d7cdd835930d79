//! Finds the lots like a given one that were sold in public.

use encan_rules::{Millis, ProductId};
use encan_store::SqlBuilder;

use super::likeness::{self, YEARS_APART};
use crate::catalogue::Description;
use crate::payments;
use crate::platform::error::Error;
use crate::platform::language::Language;
use crate::search::words::{Condition, Query, Scope, Tag};
use crate::search::{Search, full_text};

const LOOK_BACK: Millis = Millis::days(730);
/// The latest of the lots that the index takes for like ones.
const CANDIDATES: i64 = 80;
const KEPT: usize = 12;

impl Search {
    /// The closest first.
    pub(super) async fn sold_like(
        &self,
        lot: &Description,
        except: Option<ProductId>,
    ) -> Result<Vec<ProductId>, Error> {
        let mut candidates = self.candidates(lot).await?;
        let fallen_through = payments::fallen_through(&self.database, &candidates).await?;
        candidates.retain(|product| Some(*product) != except && !fallen_through.contains(product));
        // As a visitor sees them, whoever asks.
        let sold =
            self.catalogue.lots(&candidates, None).await?.into_iter().filter(|sold| sold.sale.state.is_sold);
        let mut alike: Vec<_> = sold
            .filter_map(|sold| Some((likeness::distance(lot, &sold.listing.description)?, sold.listing.id)))
            .collect();
        alike.sort_by(|a, b| a.0.total_cmp(&b.0));
        Ok(alike.into_iter().take(KEPT).map(|(_, product)| product).collect())
    }

    async fn candidates(&self, lot: &Description) -> Result<Vec<ProductId>, Error> {
        let tag = |tag: Tag<'_>| Condition::Token(tag.token(), Scope::Title);
        let words = if likeness::is_property(lot) {
            let Some(commune) = lot.particulars.commune() else { return Ok(Vec::new()) };
            tag(Tag::Department(commune.department))
        } else {
            let Some(mut query) = Query::of(&likeness::family(lot).join(" "), Language::Fr) else {
                return Ok(Vec::new());
            };
            full_text::complete_prefixes(&self.database, &mut query).await?;
            query.wanted
        };
        let wanted = Condition::All(vec![words, tag(Tag::Exactly(lot.kind()))]);

        let dialect = self.database.dialect();
        let select = SqlBuilder::new(
            dialect,
            "SELECT s.product_id FROM search_text CROSS JOIN sales s CROSS JOIN search_lots l WHERE ",
        );
        let mut select = full_text::matches(select, dialect, &wanted)
            .sql(" AND s.product_id = search_text.rowid AND l.product_id = s.product_id AND l.is_private = 0")
            .sql(" AND s.outcome = 'won' AND s.end_at > ")
            .bind(self.clock.now() - LOOK_BACK);
        if let Some(year) = lot.particulars.attributes.year {
            select = select
                .sql(" AND ABS(l.year - ")
                .bind(i64::from(year))
                .sql(") <= ")
                .bind(i64::from(YEARS_APART));
        }
        let rows = self.run(select.sql(" ORDER BY search_text.rowid DESC LIMIT ").bind(CANDIDATES)).await?;
        Ok(rows.into_iter().map(|(product,)| product).collect())
    }
}
