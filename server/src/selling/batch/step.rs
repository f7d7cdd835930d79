//! What an order has decided for one lot: how a preview words it, and how it is written.

use encan_rules::wire::{Date, Euros};
use encan_rules::{ClientId, Command, Millis, ProductId, Terms};
use serde_json::json;

use super::{Case, Chosen, Order, Place, Plan};
use crate::accounts::{Action, UnitOfWork};
use crate::catalogue::products::{self, Setting};
use crate::catalogue::revisions::{self, Review};
use crate::catalogue::sale_days::SaleDay;
use crate::platform::error::Error;
use crate::platform::settings::SaleSettings;
use crate::selling::after_sale::{self, AfterSale};
use crate::selling::edit::{self, Edit};
use crate::selling::lot_form::LotForm;
use crate::selling::lot_values::{FieldChange, LotValues};
use crate::selling::{extend, moderate, publish, relist, withdraw};

pub enum Step {
    /// The order itself says all there is to say.
    AsOrdered,
    Edit(Box<Edit>),
    /// Terms that follow from a day or a link. They need no review.
    Schedule {
        terms: Terms,
        place: Option<Place>,
    },
    Relist(Box<LotForm>, Option<Place>),
    OfferAfterSale {
        terms: AfterSale,
        opens_now: bool,
    },
}

impl Step {
    /// For a seller that is moderated.
    pub fn needs_review(&self, order: &Order, case: &Case) -> bool {
        match self {
            Self::Edit(_) => case.sale.is_published() && !case.sale.has_bidders(),
            Self::Relist(copy, _) => copy.publish,
            _ => matches!(order, Order::Publish),
        }
    }

    pub fn changes(&self, order: &Order, case: &Case, day: Option<&SaleDay>) -> Vec<FieldChange> {
        let Case { lot, listing, sale, .. } = case;
        let change = |field: &str, from, to| FieldChange { field: field.to_owned(), from, to };
        let shown = |terms: &Terms| LotValues::of(&listing.description, terms, lot.is_private);
        let former_day = || json!(listing.day.as_ref().map(|day| &day.title));
        let moved = |place: &Option<Place>| match place.zip(day) {
            Some(((_, number), day)) => {
                vec![
                    change("saleDay", former_day(), json!(day.title)),
                    change("dayNumber", json!(listing.day_number), json!(number)),
                ]
            }
            None => Vec::new(),
        };
        let (mut changes, more) = match (self, order) {
            (Self::Edit(edit), _) => {
                let new =
                    LotValues::of(&edit.content.description, &case.terms_in(&edit.content), edit.is_private);
                (case.values().changes_to(&new), Vec::new())
            }
            (Self::Schedule { terms, place }, _) => {
                (shown(&edit::terms_of(sale)).changes_to(&shown(terms)), moved(place))
            }
            (Self::Relist(copy, place), _) => {
                let former = Terms { start: copy.terms.start, ..sale.terms().clone() };
                (shown(&former).changes_to(&shown(&copy.terms)), moved(place))
            }
            (Self::OfferAfterSale { terms, .. }, _) => {
                let [from, to] = [case.after_sale, Some(*terms)]
                    .map(|terms| json!(terms.and_then(|terms| terms.price(sale)).map(Euros)));
                (Vec::from_iter((from != to).then(|| change("buyNowPrice", from, to))), Vec::new())
            }
            (Self::AsOrdered, Order::LeaveDay) => {
                (vec![change("saleDay", former_day(), json!(null))], Vec::new())
            }
            (Self::AsOrdered, Order::Extend { seconds, .. }) if sale.hold().is_none() => {
                let [from, to] =
                    [sale.end(), sale.end() + Millis::seconds(*seconds)].map(|end| json!(Date(end)));
                (vec![change("endDate", from, to)], Vec::new())
            }
            (Self::AsOrdered, _) => Default::default(),
        };
        changes.extend(more);
        changes
    }

    /// For a locked lot. A refusal must come before any write, since the other lots commit all the same.
    pub(super) async fn write(
        self,
        work: &mut UnitOfWork,
        plan: &Plan,
        (chosen, case): (&Chosen, &Case),
        settings: &SaleSettings,
    ) -> Result<(), Error> {
        let (by, lot, product) = (plan.actor, &case.lot, case.lot.product);
        match self {
            Self::AsOrdered => write_as_ordered(work, plan, chosen, case).await,
            Self::Edit(edit) => edit.save(work, by, lot, &case.listing, None).await.map(drop),
            Self::Schedule { terms, place } => {
                let (end, former) = (terms.end, case.sale.terms().conditions);
                let conditions = terms.conditions;
                edit::change_terms(work, product, terms).await?;
                if let Some(mut proposal) = lot.proposal(&case.sale) {
                    if let Some(waiting) = &mut proposal.terms {
                        waiting.end = end;
                        if conditions != former {
                            (waiting.conditions.deposit, waiting.conditions.authorization) =
                                (conditions.deposit, conditions.authorization);
                        }
                    }
                    revisions::await_review(&mut work.tx, product, Review::Change, Some(&proposal)).await?;
                }
                if let Order::Link { link, .. } = plan.order {
                    work.decide(product, Command::Link(Some(link)))?;
                }
                if place.is_some() {
                    products::set_sale_day(&mut work.tx, product, place).await?;
                }
                Ok(revisions::raise(&mut work.tx, product).await.map(drop)?)
            }
            Self::Relist(copy, place) => {
                relist::store(work, by, &case.listing, (*copy, place), settings).await.map(drop)
            }
            Self::OfferAfterSale { terms, opens_now } => {
                after_sale::offer(work, case, terms, opens_now).await?;
                work.log(by, Action::AfterSaleOffered).lot(product);
                Ok(())
            }
        }
    }
}

async fn write_as_ordered(
    work: &mut UnitOfWork,
    plan: &Plan,
    chosen: &Chosen,
    case: &Case,
) -> Result<(), Error> {
    let (by, lot, product) = (plan.actor, &case.lot, case.lot.product);
    match &plan.order {
        Order::Publish => publish::publish(work, by, lot).await?,
        Order::Discard => withdraw::discard(work, by, product).await?,
        Order::Withdraw { reason } => {
            withdraw::end_sale(work, by, product, reason.clone()).await?;
            work.log(by, Action::LotWithdrawn).lot(product).detail(reason);
        }
        Order::LeaveDay => {
            work.note_listing_change(product)?;
            products::set_sale_day(&mut work.tx, product, None).await?;
        }
        Order::Unlink => _ = work.decide(product, Command::Link(None))?,
        Order::StopAfterSale => {
            after_sale::close(work, product).await?;
            work.log(by, Action::AfterSaleStopped).lot(product);
        }
        Order::Moderate { refusal: None } => moderate::approve(work, by, lot, chosen.revision).await?,
        Order::Moderate { refusal: Some(reason) } => moderate::refuse(work, by, lot, reason).await?,
        Order::Flagship(is_flagship) => set_flagship(work, by, product, *is_flagship).await?,
        Order::Extend { seconds, reason } => extend::extend(work, by, product, *seconds, reason).await?,
        Order::Reopen { seconds, reason } => extend::reopen(work, by, product, *seconds, reason).await?,
        Order::Close { reason } => extend::close_held(work, by, product, reason)?,
        Order::Reprice(_)
        | Order::Edit(_)
        | Order::Update
        | Order::JoinDay(_)
        | Order::AlignWithDay { .. }
        | Order::Link { .. }
        | Order::Relist { .. }
        | Order::OfferAfterSale(_) => return Err(Error::internal("this order has a step of its own")),
    }
    Ok(())
}

/// For a locked lot.
pub async fn set_flagship(
    work: &mut UnitOfWork,
    by: ClientId,
    product: ProductId,
    is_flagship: bool,
) -> Result<(), Error> {
    work.decide(product, Command::NoteCorrection)?;
    products::set(&mut work.tx, product, Setting::Flagship(is_flagship)).await?;
    work.log(by, Action::FlagshipChanged).lot(product).detail(if is_flagship { "+" } else { "−" });
    Ok(())
}
