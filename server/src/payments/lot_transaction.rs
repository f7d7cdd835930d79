//! One transaction on the money of some lots or of one sale day, under their locks. It gives events to the money machine,
//! one lot at a time, and stores the new states together with their effects.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use encan_rules::{Cents, ClientId, Millis, ProductId, Status, Timestamp};
use encan_settlement::{
    Award, AwardStatus, Context, Delays, Effect, Event, LotTerms, Rates, Refusal, Settlement,
};

use super::invoicing::Issuers;
use super::outbox::{Outbox, Place};
use super::tables::attempts::{self, AttemptRow};
use super::tables::{Scope, awards, baskets};
use super::{LotUnsold, Payments, tables};
use crate::accounts::UnitOfWork;
use crate::catalogue::{Lot, inventory, product_not_found, products, sale_days};
use crate::platform::error::{Error, ErrorCode};

pub struct LotTransaction<'a> {
    pub work: UnitOfWork,
    /// The one in hand, as it was just before the lock was taken.
    pub lot: Lot,
    /// Its every award, and the other records of the client that it was turned to for.
    pub money: Settlement,
    pub(super) scope: Scope,
    pub(super) context: Context,
    pub(super) payments: &'a Payments,
    /// All that are locked.
    pub(super) lots: BTreeMap<ProductId, Lot>,
    pub(super) issuers: Issuers,
    pub(super) outbox: Outbox,
    /// Of the awards of the lot in hand.
    places: HashMap<ClientId, Place>,
}

impl Lot {
    pub(crate) fn money_terms(&self) -> LotTerms {
        let (fees, conditions) = (self.listing.fees, self.sale.conditions);
        LotTerms {
            rates: Rates {
                vat_regime: conditions.vat,
                lot_vat_basis_points: fees.lot_vat_basis_points,
                buyer_fee_basis_points: fees.buyer_fee_basis_points,
                fee_vat_basis_points: fees.fee_vat_basis_points,
            },
            deposit: conditions.deposit,
            award: conditions.award,
            is_property: self.listing.is_property(),
            end: self.sale.state.end_date.0,
            has_ended: self.sale.state.status == Status::Finished,
        }
    }
}

impl Payments {
    pub(super) fn context(&self, lot: &Lot, now: Timestamp) -> Context {
        let settings = &self.settings;
        let delays = Delays {
            payment: Millis::days(settings.due_days),
            collection: Millis::days(settings.collection_days.get()),
            seller_decision: Millis::days(settings.seller_decision_days.get()),
            under_reserve: Millis::days(settings.under_reserve_days.get()),
            second_chance: Millis::days(settings.second_chance_days.get()),
            return_of_lot: Millis::days(settings.withdrawal_days.get()),
            hold: Millis::days(settings.hold_days.get()),
        };
        Context {
            now,
            lot: lot.money_terms(),
            delays,
            can_call_provider: self.direct().is_some(),
            bills_at_once: false,
        }
    }

    /// For events about one client.
    pub(super) async fn begin(
        &self,
        scope: impl Into<Scope>,
        client: ClientId,
    ) -> Result<LotTransaction<'_>, Error> {
        let scope = scope.into();
        let mut transaction = self.lock_within(&[scope.product], scope.day).await?;
        transaction.turn_to(scope.product, Some(client)).await?;
        Ok(transaction)
    }

    /// For events about an attempt, which may be for several lots.
    pub(super) async fn begin_on_attempt(&self, row: &AttemptRow) -> Result<LotTransaction<'_>, Error> {
        let lots = attempts::lots_of(&self.database, row).await?;
        let mut transaction = self.lock_within(&lots, row.scope.day).await?;
        transaction.turn_to(row.scope.product, Some(row.attempt.client)).await?;
        Ok(transaction)
    }

    /// The caller turns to each lot before he gives it an event.
    pub(super) async fn lock(&self, lots: &[ProductId]) -> Result<LotTransaction<'_>, Error> {
        self.lock_within(lots, None).await
    }

    /// A lot locks its day too where it may take a deposit from it, or be in one of its baskets.
    async fn lock_within(&self, lots: &[ProductId], day: Option<i64>) -> Result<LotTransaction<'_>, Error> {
        let lots = self.catalogue.any_lots(lots).await?;
        let lot = lots.first().cloned().ok_or_else(product_not_found)?;
        let shares_money = |lot: &&Lot| lot.sale.state.outcome.is_some() || lot.day_deposit().is_some();
        let days: BTreeSet<_> =
            lots.iter().filter(shares_money).filter_map(|lot| lot.listing.sale_day).chain(day).collect();
        let lots: BTreeMap<_, _> = lots.into_iter().map(|lot| (lot.listing.id, lot)).collect();
        let mut work = self.accounts.begin_work().await?;
        for day in days {
            sale_days::lock(&mut work.tx, day).await?;
        }
        if day.is_none() {
            products::lock_all(&mut work.tx, &Vec::from_iter(lots.keys().copied())).await?;
        }
        Ok(LotTransaction {
            context: self.context(&lot, work.now),
            scope: Scope { product: lot.listing.id, day },
            work,
            lot,
            lots,
            money: Settlement::default(),
            payments: self,
            issuers: Issuers::default(),
            outbox: Outbox::default(),
            places: HashMap::new(),
        })
    }

    /// Applies one event in a commit of its own.
    pub(super) async fn record(
        &self,
        scope: impl Into<Scope>,
        client: ClientId,
        event: Event,
    ) -> Result<(), Error> {
        let mut transaction = self.begin(scope, client).await?;
        transaction.apply(event).await?;
        Ok(transaction.work.commit().await?)
    }
}

impl LotTransaction<'_> {
    pub(super) fn product(&self) -> ProductId {
        self.lot.listing.id
    }

    /// Takes one of the locked lots in hand, with the records of one client or of all.
    pub(super) async fn turn_to(
        &mut self,
        product: ProductId,
        client: Option<ClientId>,
    ) -> Result<(), Error> {
        self.lot = self.lots.get(&product).cloned().ok_or_else(product_not_found)?;
        (self.scope.product, self.context) = (product, self.payments.context(&self.lot, self.work.now));
        let (tx, terms) = (&mut self.work.tx, &mut self.context.lot);
        if let Some(day) = self.scope.day {
            *terms = super::day_deposits::terms_of_day(tx, day, *terms).await?;
        } else if terms.has_ended || inventory::has_ended(tx, product).await? {
            // Another server's close may not show in memory yet.
            terms.has_ended = true;
            let (seller, marketplace) = self.issuers.of(tx, self.lot.listing.seller).await?;
            *terms = self.payments.terms_for(seller, *terms);
            let is_complete = super::invoicing::missing_identity(seller, marketplace, terms).is_none();
            self.context.bills_at_once = is_complete && self.lot.listing.sale_day.is_none();
        }
        self.load(client).await
    }

    pub(super) async fn load(&mut self, client: Option<ClientId>) -> Result<(), Error> {
        let rows = match self.scope.day {
            None => awards::of_lot(&mut *self.work.tx, self.scope.product).await?,
            Some(_) => Vec::new(),
        };
        self.places = rows.iter().map(|row| (row.award.client, Place::from(row))).collect();
        self.money = tables::load_around(&mut self.work.tx, self.scope, client, rows).await?;
        Ok(())
    }

    /// Of his award of the lot in hand, if he has one.
    pub(super) fn place_of(&self, client: ClientId) -> Option<Place> {
        self.places.get(&client).copied()
    }

    /// Awards an unsold lot at a price that its seller and this buyer have agreed on.
    pub async fn sell_to(&mut self, client: ClientId, price: Cents) -> Result<(), Error> {
        self.load(Some(client)).await?;
        self.apply(Event::Agreed { client, price }).await.map(drop)
    }

    /// One event for the lot in hand, with all that follows from it. Returns what [`Self::step`] does.
    pub(super) async fn apply(&mut self, event: Event) -> Result<Vec<Effect>, Error> {
        let (own, left) = (self.product(), self.step(event).await?);
        for effect in &left {
            let Effect::TellOtherLots(reference) = effect else { continue };
            let client = self.money.attempt(reference).map(|attempt| attempt.client);
            for other in Vec::from_iter(self.lots.keys().copied().filter(|other| *other != own)) {
                self.turn_to(other, client).await?;
                self.step(Event::SharedAttemptChanged { reference: reference.clone() }).await?;
            }
            self.turn_to(own, client).await?;
        }
        self.flush().await?;
        Ok(left)
    }

    /// One of several events, after the last of which the caller must `flush`. A refusal writes nothing.
    ///
    /// Returns the effects that are left to the caller: a call to the provider, which must wait for the commit,
    /// and an acceptance, which needs its author.
    pub(super) async fn step(&mut self, event: Event) -> Result<Vec<Effect>, Error> {
        let (mut after, mut effects) = self.money.apply(event, &self.context)?;
        let (product, UnitOfWork { tx, now, .. }) = (self.scope.product, &mut self.work);
        tables::save(tx, self.lot.listing.seller, self.scope, &self.money, &mut after, &mut effects, *now)
            .await?;
        for (_, deposit) in tables::changed(&self.money.deposits, &mut after.deposits) {
            self.work.rights_changed(deposit.client);
        }
        for (_, award) in tables::changed(&self.money.awards, &mut after.awards) {
            self.save_award(award).await?;
        }
        let before = std::mem::replace(&mut self.money, after);
        self.tell_webhooks(&before).await?;
        if before.awards != self.money.awards {
            self.outbox.changed_lots.insert(product);
            if self.money.awards.last().is_some_and(|award| award.status == AwardStatus::Refused) {
                self.work.then(&LotUnsold(product));
                // The lots that the seller has accepted of the same basket may have waited for this one.
                self.watch_end_of_day();
            }
        } else if before.operations != self.money.operations
            || effects.iter().any(|effect| matches!(effect, Effect::IssueInvoice(_)))
        {
            awards::touch_papers(&mut self.work.tx, product, self.work.now).await?;
        }
        let mut left = Vec::new();
        for effect in effects {
            left.extend(self.take(effect).await?);
        }
        Ok(left)
    }

    async fn save_award(&mut self, award: &Award) -> sqlx::Result<()> {
        let (listing, cost) = (&self.lot.listing, award.cost(&self.context.lot));
        let UnitOfWork { tx, now, .. } = &mut self.work;
        let place = match self.places.get(&award.client) {
            Some(place) => awards::update(tx, place.award, award, cost, *now).await.map(|()| *place)?,
            None => {
                let day = listing.sale_day.filter(|_| !listing.is_property());
                let basket = baskets::open(tx, listing.seller, award.client, day).await?;
                let id =
                    awards::insert(tx, (listing.id, listing.seller, basket), (award, cost), *now).await?;
                Place { basket, product: listing.id, client: award.client, award: id }
            }
        };
        if award.status == AwardStatus::Paid {
            awards::give_pick_up_code(tx, place.award, place.basket).await?;
        }
        self.places.insert(award.client, place);
        Ok(())
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::NumbersUsed => Self::invalid("transactionNumber", "belongs to another success"),
            Refusal::NotFound => ErrorCode::NotFound.because(refusal.to_string()),
            Refusal::SaleEnded => ErrorCode::SaleEnded.because(refusal.to_string()),
            Refusal::CardInDoubt => ErrorCode::CardPending.because(refusal.to_string()),
            _ => ErrorCode::Conflict.because(refusal.to_string()),
        }
    }
}
