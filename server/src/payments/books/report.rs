//! How a seller's lots have fared in one sale day.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use encan_engine::Book;
use encan_rules::wire::{Date, Euros};
use encan_rules::{Cents, Outcome, ProductId};
use encan_settlement::{Award, AwardStatus};
use encan_store::ROWS_PER_STATEMENT;
use serde::Serialize;
use utoipa::ToSchema;

use crate::accounts::sellers::SellerId;
use crate::catalogue::Lot;
use crate::catalogue::sale_days::{self, DayName, SaleDay};
use crate::payments::Payments;
use crate::platform::error::Error;
use crate::platform::language::Language;

const GAIN_BANDS: [Option<i64>; 6] = [Some(0), Some(10), Some(25), Some(50), Some(100), None];
const BEST_LOTS: usize = 10;

/// Prices are bids, before fees. A lot that was withdrawn does not count, and one whose sale fell through is unsold.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct DayReport {
    pub sale_day: DayName,
    /// Of its last lot.
    pub end_date: Date,
    #[schema(required)]
    pub decision: Option<String>,
    /// These are the sum of the next four.
    pub lots: usize,
    pub open_lots: usize,
    pub sold: LotsAndAmount,
    /// Their top bids wait for the seller, or they are offered to a runner-up.
    pub undecided: LotsAndAmount,
    pub unsold_lots: usize,
    /// Of the lots that were sold.
    pub opening_total: Euros,
    pub bids: usize,
    pub bidders: usize,
    pub buyers: usize,
    /// With what is left to pay on them, fees included.
    pub unpaid: LotsAndAmount,
    /// Those that are paid and still at the seller's.
    pub uncollected: LotsAndAmount,
    /// The greatest amount first.
    pub by_category: Vec<CategoryResult>,
    pub by_gain: Vec<GainBand>,
    /// The ten dearest.
    pub best_lots: Vec<SoldLot>,
}

#[derive(Clone, Copy, Serialize, ToSchema)]
pub struct LotsAndAmount {
    pub lots: usize,
    pub amount: Euros,
}

#[derive(Serialize, ToSchema)]
pub struct CategoryResult {
    pub name: &'static str,
    pub lots: usize,
    pub sold: LotsAndAmount,
}

/// The lots that were sold at most this much over their opening prices, and over the band before.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct GainBand {
    #[schema(required)]
    pub up_to_percent: Option<i64>,
    pub lots: usize,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SoldLot {
    pub product_id: ProductId,
    pub name: String,
    pub opening_price: Euros,
    pub price: Euros,
}

impl FromIterator<Cents> for LotsAndAmount {
    fn from_iter<I: IntoIterator<Item = Cents>>(amounts: I) -> Self {
        let (lots, amount) =
            amounts.into_iter().fold((0, Cents::ZERO), |(lots, sum), amount| (lots + 1, sum + amount));
        Self { lots, amount: Euros(amount) }
    }
}

struct Case {
    lot: Lot,
    opening_price: Cents,
    award: Option<Award>,
}

impl Case {
    fn award_if(&self, holds: impl Fn(AwardStatus) -> bool) -> Option<&Award> {
        self.award.as_ref().filter(|award| holds(award.status))
    }

    fn sale(&self) -> Option<&Award> {
        self.award_if(|status| !status.fell_through() && !status.is_undecided())
    }
}

impl Payments {
    /// A day that several sellers share is this one's if it has a lot there.
    pub(in crate::payments) async fn day_of_seller(
        &self,
        seller: SellerId,
        day: i64,
    ) -> Result<(SaleDay, Vec<ProductId>), Error> {
        let (found, lots) = (
            sale_days::get(self.database.reader(), day).await?,
            sale_days::published_lots(&self.database, seller, day).await?,
        );
        let own = found.filter(|day| day.seller_id == Some(seller) || !lots.is_empty());
        Ok((own.ok_or_else(sale_days::no_such_day)?, lots))
    }

    pub(in crate::payments) async fn day_report(
        &self,
        seller: SellerId,
        day: i64,
        language: Language,
    ) -> Result<DayReport, Error> {
        let ((day, products), mut cases, mut bidders) =
            (self.day_of_seller(seller, day).await?, Vec::new(), HashSet::new());
        for products in products.chunks(ROWS_PER_STATEMENT) {
            let (mut awards, lots) =
                (self.last_awards(products).await?, self.catalogue.any_lots(products).await?);
            for lot in lots.into_iter().filter(|lot| lot.sale.state.outcome != Some(Outcome::Withdrawn)) {
                let read = |book: &Book| {
                    bidders.extend(book.bidders());
                    book.sale().terms().opening_price
                };
                let opening_price = self.catalogue.read(&lot, read).await?;
                cases.push(Case { opening_price, award: awards.remove(&lot.listing.id), lot });
            }
        }

        let sales = || cases.iter().filter_map(|case| Some((case, case.sale()?)));
        let prices = |holds: fn(AwardStatus) -> bool| {
            cases.iter().filter_map(|case| Some(case.award_if(holds)?.price)).collect()
        };
        let (sold, undecided): (LotsAndAmount, LotsAndAmount) =
            (sales().map(|(_, award)| award.price).collect(), prices(AwardStatus::is_undecided));
        let open_lots = cases.iter().filter(|case| case.lot.sale.state.outcome.is_none()).count();
        let unpaid = sales().filter(|(_, award)| {
            matches!(award.status, AwardStatus::Preparing | AwardStatus::AwaitingPayment)
        });

        let mut categories = HashMap::<_, Vec<_>>::new();
        cases.iter().for_each(|case| {
            categories.entry(case.lot.listing.description.category.label(language)).or_default().push(case)
        });
        let category = |(name, cases): (_, Vec<&Case>)| CategoryResult {
            name,
            lots: cases.len(),
            sold: cases.iter().filter_map(|case| Some(case.sale()?.price)).collect(),
        };
        let mut by_category = Vec::from_iter(categories.into_iter().map(category));
        by_category.sort_by_key(|category| (Reverse(category.sold.amount.0), category.name));

        let band_of = |(case, award): (&Case, &Award)| {
            let is_within = |percent: &Option<i64>| {
                percent.is_none_or(|percent| award.price.0 * 100 <= case.opening_price.0 * (100 + percent))
            };
            GAIN_BANDS.into_iter().find(is_within)
        };
        let band = |up_to_percent| GainBand {
            up_to_percent,
            lots: sales().filter(|sale| band_of(*sale) == Some(up_to_percent)).count(),
        };
        let mut best = Vec::from_iter(sales());
        best.sort_by_key(|(_, award)| Reverse(award.price));
        let sold_lot = |(case, award): (&Case, &Award)| SoldLot {
            product_id: case.lot.listing.id,
            name: case.lot.listing.description.full_name(language),
            opening_price: Euros(case.opening_price),
            price: Euros(award.price),
        };

        Ok(DayReport {
            sale_day: DayName::from(&day),
            end_date: Date(
                cases.iter().map(|case| case.lot.sale.state.end_date.0).max().unwrap_or(day.ends_at),
            ),
            decision: day.particulars.decision,
            lots: cases.len(),
            open_lots,
            sold,
            undecided,
            unsold_lots: cases.len().saturating_sub(open_lots + sold.lots + undecided.lots),
            opening_total: Euros(sales().map(|(case, _)| case.opening_price).sum()),
            bids: cases.iter().map(|case| case.lot.sale.state.bids_count as usize).sum(),
            bidders: bidders.len(),
            buyers: sales().map(|(_, award)| award.client).collect::<HashSet<_>>().len(),
            unpaid: unpaid.map(|(case, award)| award.balance(&case.lot.money_terms())).collect(),
            uncollected: prices(|status| status == AwardStatus::Paid),
            by_category,
            by_gain: GAIN_BANDS.map(band).into(),
            best_lots: best.into_iter().take(BEST_LOTS).map(sold_lot).collect(),
        })
    }
}
