//! A lot's money in the database: read into the machine's state, and written back where it has changed.

pub mod attempts;
pub mod awards;
pub mod baskets;
pub mod deposits;
pub mod operations;
pub mod receipts;
pub mod transactions;

use encan_rules::{ClientId, ProductId, Timestamp};
use encan_settlement::{DepositId, Effect, Numbers, OperationId, Settlement, Timer, TransactionId};
use encan_store::{Dialect, SqlBuilder};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row};

use crate::accounts::sellers::SellerId;

/// Whose money a record is part of: a lot's, or a sale day's. A day has deposits and their attempts, and no award.
#[derive(Clone, Copy)]
pub struct Scope {
    /// For a day, the lot on which the bidder asked.
    pub product: ProductId,
    pub day: Option<i64>,
}

impl From<ProductId> for Scope {
    fn from(product: ProductId) -> Self {
        Self { product, day: None }
    }
}

impl Scope {
    fn of_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self { product: row.try_get("product_id")?, day: row.try_get("sale_day_id")? })
    }

    /// Ends a query on deposits, whose table goes by `a`, with its `WHERE`.
    fn restrict(self, select: SqlBuilder, client: Option<ClientId>) -> SqlBuilder {
        match self.day {
            Some(day) => select.sql(" WHERE a.sale_day_id = ").bind(day),
            None => select.sql(" WHERE a.sale_day_id IS NULL AND a.product_id = ").bind(self.product),
        }
        .and_equal("a.client_id", client)
    }
}

/// Every award of the lot, with the other records of one client, or of all if `client` is `None`.
pub async fn load(
    connection: &mut AnyConnection,
    scope: impl Into<Scope>,
    client: Option<ClientId>,
) -> sqlx::Result<Settlement> {
    let scope = scope.into();
    let awards = match scope.day {
        None => awards::of_lot(&mut *connection, scope.product).await?,
        Some(_) => Vec::new(),
    };
    load_around(connection, scope, client, awards).await
}

/// The same, with awards that have been read already.
pub async fn load_around(
    connection: &mut AnyConnection,
    scope: Scope,
    client: Option<ClientId>,
    awards: Vec<awards::AwardRow>,
) -> sqlx::Result<Settlement> {
    let mut state = Settlement {
        awards: awards.into_iter().map(|row| row.award).collect(),
        deposits: deposits::within(connection, scope, client).await?,
        attempts: attempts::within(connection, scope, client).await?,
        ..Settlement::default()
    };
    if !state.attempts.is_empty() {
        state.transactions = transactions::within(connection, scope, client).await?;
        state.operations = operations::within(connection, scope, client).await?;
    }
    Ok(state)
}

fn select(connection: &AnyConnection, sql: &'static str) -> SqlBuilder {
    SqlBuilder::new(Dialect::of(connection), sql)
}

/// Writes what differs between the two states, but for their awards. A new record gets its real id, in `after` and in
/// the timers among `effects`.
pub async fn save(
    connection: &mut AnyConnection,
    seller: SellerId,
    scope: Scope,
    before: &Settlement,
    after: &mut Settlement,
    effects: &mut [Effect],
    now: Timestamp,
) -> sqlx::Result<()> {
    for (is_new, attempt) in changed(&before.attempts, &mut after.attempts) {
        attempts::save(connection, scope, attempt).await?;
        if is_new && attempt.share < attempt.amount {
            attempts::add_share(connection, scope.product, attempt).await?;
        }
    }
    for (is_new, transaction) in changed(&before.transactions, &mut after.transactions) {
        if is_new {
            let stored = transactions::insert(connection, transaction, now).await?;
            let provisional = std::mem::replace(&mut transaction.id, stored);
            let holds = after.deposits.iter_mut().filter_map(|deposit| deposit.card.as_mut());
            let uses = after.operations.iter_mut().map(|operation| &mut operation.transaction);
            let uses = uses.chain(holds.map(|hold| &mut hold.transaction));
            uses.filter(|id| **id == provisional).for_each(|id: &mut TransactionId| *id = stored);
        }
        transactions::update(connection, scope.product, transaction).await?;
    }
    for (is_new, deposit) in changed(&before.deposits, &mut after.deposits) {
        if is_new {
            let stored: DepositId = deposits::insert(connection, seller, scope, deposit).await?;
            let provisional = std::mem::replace(&mut deposit.id, stored);
            replace_timer(effects, Timer::HoldNearsExpiry(provisional), Timer::HoldNearsExpiry(stored));
        }
        deposits::update(connection, deposit).await?;
    }
    for (is_new, operation) in changed(&before.operations, &mut after.operations) {
        if is_new {
            let stored: OperationId = operations::insert(connection, scope.product, operation).await?;
            let provisional = std::mem::replace(&mut operation.id, stored);
            replace_timer(effects, Timer::OperationDue(provisional), Timer::OperationDue(stored));
        }
        operations::update(connection, operation).await?;
    }
    Ok(())
}

/// The records of a list that only grows which are new or have changed, each with whether it is new.
pub fn changed<'a, T: PartialEq>(before: &[T], after: &'a mut [T]) -> Vec<(bool, &'a mut T)> {
    let differs = |(index, record): &(usize, &mut T)| before.get(*index) != Some(record);
    after
        .iter_mut()
        .enumerate()
        .filter(differs)
        .map(|(index, record)| (index >= before.len(), record))
        .collect()
}

fn replace_timer(effects: &mut [Effect], provisional: Timer, stored: Timer) {
    for effect in effects {
        if let Effect::Schedule(timer, _) = effect
            && *timer == provisional
        {
            timer.clone_from(&stored);
        }
    }
}

fn numbers(row: &AnyRow, call: &str, transaction: &str) -> sqlx::Result<Option<Numbers>> {
    let pair = row.try_get::<Option<_>, _>(call)?.zip(row.try_get::<Option<_>, _>(transaction)?);
    Ok(pair.map(|(call, transaction)| Numbers { call, transaction }))
}
