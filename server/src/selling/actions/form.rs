//! An action on the table of lots, as a console sends it.

use std::collections::{BTreeMap, HashMap, HashSet};

use encan_rules::{LinkId, ProductId};
use encan_store::ROWS_PER_STATEMENT;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Map, Value};
use utoipa::ToSchema;

use crate::accounts::sellers::SellerId;
use crate::catalogue::revisions;
use crate::catalogue::sale_days::{self, SaleDay, no_such_day};
use crate::platform::error::Error;
use crate::platform::http::JsonBody;
use crate::platform::text;
use crate::selling::after_sale::AfterSaleOrder;
use crate::selling::batch::{ActionKind, Chosen, DayChoice, LOTS_PER_COMMIT, Order};
use crate::selling::edit::Patch;
use crate::selling::lot_form::LotForm;
use crate::selling::lot_table::LotFilter;
use crate::selling::price_rule::Repricing;
use crate::selling::sale_days::SaleDayForm;
use crate::selling::{Selling, local_date};

const MAX_LOTS: usize = 100_000;

/// Give `productIds` or `filter`. An action takes 100,000 lots at most.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct LotSelection {
    product_ids: Option<Vec<ProductId>>,
    /// All the lots that match, in its order.
    #[schema(value_type = Option<LotFilter>)]
    filter: Option<WholeFilter>,
    /// Left out of those.
    except: Option<Vec<ProductId>>,
    /// By product id: those at which the sender read some of them. A lot that has changed since fails with `stale_revision`.
    revisions: Option<HashMap<String, i64>>,
}

/// A misspelt name must not pass for no filter, which would match every lot.
#[derive(Deserialize)]
struct WholeFilter {
    #[serde(flatten)]
    known: LotFilter,
    #[serde(flatten)]
    unknown: BTreeMap<String, IgnoredAny>,
}

/// An object with one of these names.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum LotAction {
    /// A moderated seller's drafts are submitted.
    Publish {},
    Discard {},
    /// The reason is shown on each lot's page.
    Withdraw {
        reason: String,
    },
    Reprice(Repricing),
    /// Gives each lot these fields, named as in the body that creates a lot, and leaves its others alone.
    Edit {
        #[schema(value_type = HashMap<String, Value>)]
        fields: Map<String, Value>,
    },
    /// Puts them, in their order, after the day's other lots. A lot that has a bid keeps its end, and is left out.
    JoinDay(DayTarget),
    /// They keep their ends and their conditions.
    LeaveDay {},
    /// 2 to 50 lots with no bid. They then end together, at the latest of their ends, and a late bid on one extends them all.
    Link {},
    Unlink {},
    Relist(Relisting),
    /// An unsold lot takes offers from now on. Any other will once it is unsold.
    OfferAfterSale(AfterSaleOrder),
    StopAfterSale {},
}

/// Give one of the two.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct DayTarget {
    sale_day_id: Option<i64>,
    new_day: Option<Box<SaleDayForm>>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Relisting {
    prices: Option<Repricing>,
    /// Give a day or an end, or neither for a week from now.
    day: Option<DayTarget>,
    end_date: Option<String>,
    /// Otherwise the new lots are drafts.
    publish: Option<bool>,
}

/// An action that was found sound.
pub struct Intent {
    pub kind: ActionKind,
    pub order: Order,
    /// The one that its lots go to. A new one is not stored yet.
    pub day: Option<SaleDay>,
    pub lots: Vec<Chosen>,
}

impl Selling {
    /// Each lot comes with the revision that the selection names, or else with the one that it has now.
    pub async fn select(
        &self,
        seller: Option<SellerId>,
        selection: LotSelection,
    ) -> Result<Vec<Chosen>, Error> {
        let mut passed_over: HashSet<_> = selection.except.into_iter().flatten().collect();
        let mut lots = match (selection.product_ids, selection.filter) {
            (None, Some(WholeFilter { known: filter, unknown })) => {
                if let Some(name) = unknown.keys().next() {
                    return Err(Error::invalid("lots.filter", format_args!("has no field {name}")));
                }
                let found = self.find_lots(seller, &filter, MAX_LOTS + passed_over.len() + 1).await?.lots;
                found.into_iter().map(|(product, revision)| Chosen::new(product, Some(revision))).collect()
            }
            (Some(products), None) => self.with_revisions(seller, &products).await?,
            _ => return Err(Error::invalid("lots", "takes productIds or filter")),
        };
        lots.retain(|lot| passed_over.insert(lot.product));
        if lots.len() > MAX_LOTS {
            return Err(Error::invalid("lots", format_args!("has over {MAX_LOTS} lots")));
        }
        if let Some(read) = selection.revisions {
            for lot in &mut lots {
                lot.revision = read.get(&lot.product.to_string()).copied().or(lot.revision);
            }
        }
        Ok(lots)
    }

    async fn with_revisions(
        &self,
        seller: Option<SellerId>,
        products: &[ProductId],
    ) -> sqlx::Result<Vec<Chosen>> {
        let (mut tx, mut lots) = (self.database.begin_snapshot().await?, Vec::new());
        for some in products.chunks(ROWS_PER_STATEMENT) {
            let mut records = revisions::find_all(&mut tx, some).await?;
            records.retain(|lot| seller.is_none_or(|seller| seller == lot.seller));
            let revision =
                |product| records.iter().find(|lot| lot.product == product).map(|lot| lot.revision);
            lots.extend(some.iter().map(|product| Chosen::new(*product, revision(*product))));
        }
        Ok(lots)
    }

    pub async fn intent(
        &self,
        seller: SellerId,
        action: LotAction,
        lots: LotSelection,
    ) -> Result<Intent, Error> {
        let (lots, mut day) = (self.select(Some(seller), lots).await?, None);
        let (kind, order) = match action {
            LotAction::Publish {} => (ActionKind::Publish, Order::Publish),
            LotAction::Discard {} => (ActionKind::Discard, Order::Discard),
            LotAction::Withdraw { reason } => {
                (ActionKind::Withdraw, Order::Withdraw { reason: text::reason(&reason)? })
            }
            LotAction::Reprice(prices) => {
                (ActionKind::Reprice, prices.check().map(|()| Order::Reprice(prices))?)
            }
            LotAction::Edit { fields } => (ActionKind::Edit, Order::Edit(patch_of(fields)?)),
            LotAction::JoinDay(target) => {
                (ActionKind::JoinDay, Order::JoinDay(choice(day.insert(self.day_of(seller, target).await?))))
            }
            LotAction::LeaveDay {} => (ActionKind::LeaveDay, Order::LeaveDay),
            LotAction::Link {} => (ActionKind::Link, self.link_of(seller, &lots).await?),
            LotAction::Unlink {} => (ActionKind::Unlink, Order::Unlink),
            LotAction::Relist(Relisting { prices, day: target, end_date, publish }) => {
                let prices = prices.unwrap_or_default();
                prices.check()?;
                if target.is_some() && end_date.is_some() {
                    return Err(Error::invalid("endDate", "cannot be given together with a day"));
                }
                let end = end_date.map(|end| local_date::parse(&end, self.settings.time_zone)).transpose();
                let end = end.map_err(|cause| Error::invalid("endDate", cause))?;
                if let Some(target) = target {
                    day = Some(self.day_of(seller, target).await?);
                }
                (
                    ActionKind::Relist,
                    Order::Relist {
                        prices,
                        day: day.as_ref().map(choice),
                        end,
                        publish: publish == Some(true),
                    },
                )
            }
            LotAction::OfferAfterSale(order) => {
                (ActionKind::OfferAfterSale, order.check().map(|()| Order::OfferAfterSale(order))?)
            }
            LotAction::StopAfterSale {} => (ActionKind::StopAfterSale, Order::StopAfterSale),
        };
        Ok(Intent { kind, order, day, lots })
    }

    async fn day_of(&self, seller: SellerId, target: DayTarget) -> Result<SaleDay, Error> {
        match (target.sale_day_id, target.new_day) {
            (Some(id), None) => {
                let day = sale_days::get(self.database.reader(), id).await?;
                day.filter(|day| day.seller_id == Some(seller)).ok_or_else(no_such_day)
            }
            (None, Some(form)) => form.into_day(seller, None, &self.settings, self.clock.now()),
            _ => Err(Error::invalid("saleDayId", "or else newDay is required")),
        }
    }

    async fn link_of(&self, seller: SellerId, lots: &[Chosen]) -> Result<Order, Error> {
        if !(2..=LOTS_PER_COMMIT).contains(&lots.len()) {
            return Err(Error::invalid("lots", format_args!("must be 2 to {LOTS_PER_COMMIT} to be linked")));
        }
        let cases = self.batches.cases(&lots.iter().map(|lot| lot.product).collect::<Vec<_>>()).await?;
        let free = cases.iter().filter(|case| {
            case.lot.seller == seller && case.sale.outcome().is_none() && !case.sale.has_bidders()
        });
        let end = free.map(|case| case.sale.end()).max().unwrap_or(self.clock.now());
        // Within what JavaScript counts exactly.
        Ok(Order::Link { link: LinkId(rand::random_range(1..1 << 53)), end })
    }
}

/// A day that is not stored yet has the id 0.
fn choice(day: &SaleDay) -> DayChoice {
    DayChoice { id: day.id, is_new: day.id == 0 }
}

fn patch_of(fields: Map<String, Value>) -> Result<Patch, Error> {
    let unknown = JsonBody(Value::Object(fields.clone()).to_string().into()).fields_outside::<LotForm>()?;
    let own = ["reference", "publish"].into_iter().filter(|field| fields.contains_key(*field));
    match unknown.keys().map(String::as_str).chain(own).next() {
        Some(field) => Err(Error::invalid(field, "cannot be changed by this action")),
        None => Ok(Patch(fields.clone())),
    }
}
