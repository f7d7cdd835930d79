//! One transaction on the money of one lot or of one sale day, under its lock. It gives events to the money machine, and stores
//! the new state together with its effects.

use encan_rules::{Cents, ClientId, Millis, ProductId, Status, Timestamp};
use encan_settlement::{AwardStatus, Context, Delays, Effect, Event, LotTerms, Rates, Refusal, Settlement};

use super::tables::Scope;
use super::{LotUnsold, Payments, tables, timers};
use crate::accounts::UnitOfWork;
use crate::catalogue::{Lot, inventory, products, sale_days};
use crate::platform::error::{Error, ErrorCode};

pub struct LotTransaction<'a> {
    pub work: UnitOfWork,
    /// As it was just before the lock was taken.
    pub lot: Lot,
    /// Every award, and the other records of the client that it was opened for.
    pub money: Settlement,
    pub(super) scope: Scope,
    pub(super) context: Context,
    pub(super) payments: &'a Payments,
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
            seller_decision: Millis::days(settings.seller_decision_days.get()),
            under_reserve: Millis::days(settings.under_reserve_days.get()),
            second_chance: Millis::days(settings.second_chance_days.get()),
            return_of_lot: Millis::days(settings.withdrawal_days.get()),
            hold: Millis::days(settings.hold_days.get()),
        };
        Context { now, lot: lot.money_terms(), delays, can_call_provider: self.direct().is_some() }
    }

    /// For events about one client.
    pub(super) async fn begin(
        &self,
        scope: impl Into<Scope>,
        client: ClientId,
    ) -> Result<LotTransaction<'_>, Error> {
        let mut transaction = self.lock(scope.into()).await?;
        transaction.load(Some(client)).await?;
        Ok(transaction)
    }

    /// Leaves `money` for the caller to load. A lot that may take a deposit from its day locks that day too.
    pub(super) async fn lock(&self, scope: Scope) -> Result<LotTransaction<'_>, Error> {
        let (product, lot) = (scope.product, self.catalogue.any_lot(scope.product).await?);
        let mut work = self.accounts.begin_work().await?;
        if let Some(day) = scope.day.or(lot.day_deposit().map(|(day, _)| day)) {
            sale_days::lock(&mut work.tx, day).await?;
        }
        let mut context = self.context(&lot, work.now);
        if let Some(day) = scope.day {
            context.lot = super::day_deposits::terms_of_day(&mut work.tx, day, context.lot).await?;
        } else {
            products::lock(&mut work.tx, product).await?;
            // Another server's close may not show in memory yet.
            context.lot.has_ended |= inventory::has_ended(&mut work.tx, product).await?;
        }
        Ok(LotTransaction { work, lot, money: Settlement::default(), scope, context, payments: self })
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

    pub(super) async fn load(&mut self, client: Option<ClientId>) -> sqlx::Result<()> {
        self.money = tables::load(&mut self.work.tx, self.scope, client).await?;
        Ok(())
    }

    /// Awards an unsold lot at a price that its seller and this buyer have agreed on.
    pub async fn sell_to(&mut self, client: ClientId, price: Cents) -> Result<(), Error> {
        self.load(Some(client)).await?;
        self.apply(Event::Agreed { client, price }).await.map(drop)
    }

    /// Returns the effects that are left to the caller: a call to the provider, which must wait for the commit,
    /// and an acceptance, which needs its author.
    pub(super) async fn apply(&mut self, event: Event) -> Result<Vec<Effect>, Error> {
        let (mut after, mut effects) = self.money.apply(event, &self.context)?;
        let UnitOfWork { tx, now, .. } = &mut self.work;
        tables::save(tx, &self.lot.listing, self.scope, &self.money, &mut after, &mut effects, *now).await?;
        for (_, deposit) in tables::changed(&self.money.deposits, &mut after.deposits) {
            self.work.rights_changed(deposit.client);
        }
        let before = std::mem::replace(&mut self.money, after);
        self.tell_webhooks(&before).await?;
        if before.awards != self.money.awards {
            // A table of lots shows how each sale came out.
            let product = self.product();
            products::note_changed(&mut self.work.tx, &[product], self.work.now).await?;
            if self.money.awards.last().is_some_and(|award| award.status == AwardStatus::Refused) {
                self.work.then(&LotUnsold(product));
            }
        }

        let mut left = Vec::new();
        for effect in effects {
            match effect {
                Effect::TellBuyer(client, notice) => self.tell_buyer(client, notice),
                Effect::TellSeller(notice) => self.tell_seller(notice),
                Effect::AskAdministrators(amount) => self.ask_administrators(amount),
                Effect::IssueInvoice(award) => self.issue_invoice(&award).await?,
                Effect::IssueCreditNote { client, reason } => self.issue_credit_note(client, reason).await?,
                Effect::EnterCard { kind, reference, amount } => self.enter(kind, &reference, amount).await?,
                Effect::EnterFee { kind, client, amount } => {
                    self.enter(kind, &super::transfer_reference(self.product(), client), amount).await?
                }
                Effect::Schedule(timer, time) => {
                    timers::schedule(&mut self.work, self.lot.listing.id, timer, time)
                }
                Effect::RecordAcceptance | Effect::Send(_) | Effect::Inquire(_) => left.push(effect),
            }
        }
        Ok(left)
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
