//! Decides what an order does to one lot, and writes nothing. The preview and the batch both go by it.

use std::collections::HashMap;

use encan_rules::{ClientId, Command, LinkId, Millis, Outcome, Reason, Refusal, Terms, Timestamp};
use encan_store::Transaction;

use super::step::Step;
use super::{Case, Chosen, Hindrance, Objection, Order};
use crate::accounts::sellers::{self, Seller, SellerId};
use crate::catalogue::revisions::Content;
use crate::catalogue::sale_days::{self, Registration, SaleDay};
use crate::catalogue::{another_sellers_lot, product_not_found};
use crate::payments::IdentityCheck;
use crate::platform::brand::{self, Universes};
use crate::platform::error::Error;
use crate::platform::revision;
use crate::platform::settings::SaleSettings;
use crate::selling::edit::{self, Edit, Patch};
use crate::selling::lot_form::check_universe;
use crate::selling::publish::check_identities;
use crate::selling::{moderate, relist};

/// A day's id, and a lot's number in it.
pub type Place = (i64, i64);

/// Decides one lot after another. The day that they join moves on with each.
pub struct Decider<'a> {
    pub order: &'a Order,
    /// `None` for an administrator, who may reach any lot.
    pub seller: Option<SellerId>,
    pub day: Option<SaleDay>,
    /// Whether that seller is. Only a preview needs it.
    pub is_moderated: bool,
    /// When the lots of each link end in that day.
    link_ends: HashMap<LinkId, Timestamp>,
    universes: Universes,
    /// For an order of that seller's that may publish.
    identities: Option<(IdentityCheck, Seller)>,
    settings: &'a SaleSettings,
    now: Timestamp,
}

impl<'a> Decider<'a> {
    pub async fn new(
        tx: &mut Transaction,
        (order, seller): (&'a Order, Option<SellerId>),
        day: Option<SaleDay>,
        settings: &'a SaleSettings,
        now: Timestamp,
    ) -> Result<Self, Error> {
        let link_ends = match (order, &day) {
            (Order::JoinDay(_), Some(day)) => sale_days::link_ends(tx, day.id).await?.into_iter().collect(),
            _ => HashMap::new(),
        };
        let universes = brand::stored(&mut **tx).await?.universes;
        let mut identities = None;
        if let (Order::Publish | Order::Relist { publish: true, .. }, Some(seller)) = (order, seller) {
            let seller = sellers::get(&mut **tx, seller).await?;
            identities = Some((IdentityCheck::of(tx, &seller).await?, seller));
        }
        Ok(Self { order, seller, day, is_moderated: false, link_ends, universes, identities, settings, now })
    }

    pub fn decide(&mut self, chosen: &Chosen, case: &Case) -> Result<Step, Objection> {
        let Case { lot, sale, listing, .. } = case;
        if self.seller.is_some_and(|seller| seller != lot.seller) {
            let is_public = sale.is_published() && !lot.is_private;
            return Err(if is_public { another_sellers_lot() } else { product_not_found() }.into());
        }
        revision::check(chosen.revision, lot.revision)?;
        let now = self.now;
        let allows =
            |command: Command| sale.decide(&command, now).map(|_| Step::AsOrdered).map_err(Objection::from);
        // Nobody's name is written, so nobody's is needed.
        let (by, reason) = (ClientId(0), String::new());
        match self.order {
            Order::Publish => {
                let (step, regime) = (allows(Command::Publish)?, sale.terms().conditions.vat);
                if let Some((known, _)) = &self.identities {
                    check_identities(known, listing.description.category, regime, listing.fees)?;
                }
                Ok(step)
            }
            Order::Discard if sale.is_published() => Err(Hindrance::Published.into()),
            Order::Withdraw { .. } if !sale.is_published() => Err(Hindrance::Draft.into()),
            Order::Discard | Order::Withdraw { .. } => allows(Command::Withdraw { by, reason }),
            Order::Reprice(rule) => {
                let content = case.content();
                let terms = rule.applied_to(case.terms_in(&content));
                self.edit(case, content, terms, lot.is_private)
            }
            Order::Edit(patch) => self.patch(case, patch),
            Order::Update => self.patch(case, chosen.patch.as_ref().ok_or(Hindrance::NoChange)?),
            Order::JoinDay(day) if listing.sale_day == Some(day.id) => Err(Hindrance::NoChange.into()),
            Order::JoinDay(_) => {
                let check = |terms: &Terms| sale.decide(&Command::ChangeTerms(terms.clone()), now).map(drop);
                let (terms, place) = self.join_day(case, sale.terms().clone(), sale.link(), check)?;
                Ok(Step::Schedule { terms, place: Some(place) })
            }
            Order::LeaveDay if listing.sale_day.is_none() => Err(Hindrance::NoChange.into()),
            // Its bids may rest on a deposit or an authorisation for the day.
            Order::LeaveDay if sale.has_bidders() && registration_of(case) != Registration::default() => {
                Err(Refusal::TermsFrozen.into())
            }
            Order::LeaveDay => allows(Command::NoteCorrection),
            Order::AlignWithDay { former, .. } => {
                let day = self.day.as_ref().ok_or(Hindrance::DayRemoved)?;
                let current = edit::terms_of(sale);
                let end = chosen.place.map_or(current.end, |place| day.end_at_place(place));
                let terms = Terms {
                    end,
                    conditions: day.registration.imposed_on(current.conditions, *former),
                    ..current.clone()
                };
                if listing.sale_day != Some(day.id) || terms == current {
                    return Err(Hindrance::NoChange.into());
                }
                allows(Command::ChangeTerms(terms.clone())).map(|_| Step::Schedule { terms, place: None })
            }
            Order::Link { .. } if !sale.is_sliding() => Err(Hindrance::HardClose.into()),
            Order::Link { end, .. } => {
                let terms = Terms { end: *end, ..sale.terms().clone() };
                allows(Command::ChangeTerms(terms.clone())).map(|_| Step::Schedule { terms, place: None })
            }
            Order::Unlink => allows(Command::Link(None)),
            Order::Relist { prices, day, end, publish } => {
                let mut copy = relist::copy_of(case, now)?;
                if let Some((known, seller)) = &self.identities {
                    copy.check_identities(known, seller, self.settings)?;
                }
                let terms = prices.applied_to(Terms { end: end.unwrap_or(copy.terms.end), ..copy.terms });
                let check = |terms: &Terms| terms.check(now).map_err(Refusal::from);
                check_universe(copy.description.category, self.universes)?;
                let place;
                (copy.terms, place) = match day {
                    Some(_) => {
                        self.join_day(case, terms, None, check).map(|(terms, place)| (terms, Some(place)))?
                    }
                    None => check(&terms).map(|()| (terms, None))?,
                };
                copy.publish = *publish;
                Ok(Step::Relist(Box::new(copy), place))
            }
            Order::OfferAfterSale(_) if sale.outcome() == Some(Outcome::Withdrawn) => {
                Err(Hindrance::Withdrawn.into())
            }
            Order::OfferAfterSale(order) => {
                let opens_now = match case.check_unsold() {
                    Ok(()) => true,
                    Err(Hindrance::NotOver) => false,
                    Err(Hindrance::HasBuyer)
                        if !sale.is_sold() && case.award.is_none_or(|award| award.is_undecided()) =>
                    {
                        false
                    }
                    Err(hindrance) => return Err(hindrance.into()),
                };
                Ok(Step::OfferAfterSale { terms: order.terms_for(sale)?, opens_now })
            }
            Order::StopAfterSale if case.after_sale.is_none_or(|terms| terms.is_over(now)) => {
                Err(Hindrance::NoChange.into())
            }
            Order::StopAfterSale => Ok(Step::AsOrdered),
            Order::Moderate { .. } => Ok(moderate::awaited(sale, lot).map(|_| Step::AsOrdered)?),
            Order::Flagship(is_flagship) if listing.is_flagship == *is_flagship => {
                Err(Hindrance::NoChange.into())
            }
            Order::Flagship(_) => allows(Command::NoteCorrection),
            Order::Extend { seconds, .. } | Order::Reopen { seconds, .. } => allows(Command::Extend {
                span: Millis::seconds(*seconds),
                by,
                reason: Reason::public(reason),
            }),
            Order::Close { .. } => allows(Command::LiftHold { by, reason }),
        }
    }

    fn patch(&self, case: &Case, patch: &Patch) -> Result<Step, Objection> {
        let mut content = case.content();
        let description = patch.description(&content.description)?;
        if description.category != content.description.category {
            check_universe(description.category, self.universes)?;
        }
        let terms = patch.terms(&case.terms_in(&content), &description, self.settings, self.now)?;
        content.description = description;
        self.edit(case, content, terms, patch.is_private()?.unwrap_or(case.lot.is_private))
    }

    fn edit(
        &self,
        case: &Case,
        mut content: Content,
        terms: Terms,
        is_private: bool,
    ) -> Result<Step, Objection> {
        let Case { lot, listing, sale, .. } = case;
        content.terms = Some(terms).filter(|terms| *terms != edit::terms_of(sale));
        if content == case.content() && is_private == lot.is_private {
            return Err(Hindrance::NoChange.into());
        }
        sale.decide(&content.terms.clone().map_or(Command::NoteCorrection, Command::ChangeTerms), self.now)?;
        let edit = Edit { content, is_private };
        edit.check(lot, listing, sale)?;
        Ok(Step::Edit(Box::new(edit)))
    }

    /// Gives a lot the day's next place, if `check` lets it have the terms that go with that.
    fn join_day(
        &mut self,
        case: &Case,
        terms: Terms,
        link: Option<LinkId>,
        check: impl Fn(&Terms) -> Result<(), Refusal>,
    ) -> Result<(Terms, Place), Objection> {
        let day = self.day.as_mut().ok_or(Hindrance::DayRemoved)?;
        if day.last_number >= sale_days::MAX_LOTS {
            return Err(Hindrance::DayFull.into());
        }
        let end = link.and_then(|link| self.link_ends.get(&link).copied()).unwrap_or(day.next_end());
        let terms = Terms {
            end,
            conditions: day.registration.imposed_on(terms.conditions, registration_of(case)),
            ..terms
        };
        check(&terms)?;
        self.link_ends.extend(link.map(|link| (link, end)));
        Ok((terms, (day.id, day.take_in(end))))
    }
}

/// That of the day that the lot is in.
fn registration_of(case: &Case) -> Registration {
    case.listing.day.as_ref().map(|day| day.registration).unwrap_or_default()
}
