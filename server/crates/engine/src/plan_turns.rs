//! The `plan_turns` table, which puts all the bids and changes of a buying plan in one order, across sales and nodes.
//!
//! A bid names the turn at which it was weighed, and is placed only if that is still the plan's turn. Whoever locks
//! sales too locks them first.

use std::collections::HashMap;

use encan_rules::{PlanId, PlanTurn};
use encan_store::{ROWS_PER_STATEMENT, SqlBuilder, Transaction};

/// Starts a plan's next turn, or its first. No bid of the plan's is placed until the transaction ends.
pub async fn advance(tx: &mut Transaction, plan: PlanId) -> sqlx::Result<()> {
    save(tx, &[plan]).await
}

/// The plans that a group has locked.
#[derive(Default)]
pub(crate) struct Turns {
    current: HashMap<PlanId, i64>,
    taken: Vec<PlanId>,
}

impl Turns {
    pub async fn lock(tx: &mut Transaction, mut plans: Vec<PlanId>) -> sqlx::Result<Self> {
        plans.sort_unstable();
        let mut turns = Self::default();
        for chunk in plans.chunks(ROWS_PER_STATEMENT) {
            let select =
                SqlBuilder::new(tx.dialect(), "SELECT plan_id, turn FROM plan_turns WHERE plan_id IN ");
            let select = select.list(chunk).sql(" ORDER BY plan_id").sql(tx.dialect().for_update());
            turns.current.extend(select.fetch_all::<(PlanId, i64)>(&mut **tx).await?);
        }
        Ok(turns)
    }

    pub fn is_current(&self, turn: PlanTurn) -> bool {
        self.current.get(&turn.plan) == Some(&turn.number)
    }

    /// Nothing can have been weighed at the next turn yet, so the plan places no other bid in this group.
    pub fn take(&mut self, turn: PlanTurn) {
        self.current.remove(&turn.plan);
        self.taken.push(turn.plan);
    }

    pub async fn write(&self, tx: &mut Transaction) -> sqlx::Result<()> {
        save(tx, &self.taken).await
    }
}

async fn save(tx: &mut Transaction, advanced: &[PlanId]) -> sqlx::Result<()> {
    for chunk in advanced.chunks(ROWS_PER_STATEMENT) {
        SqlBuilder::new(tx.dialect(), "INSERT INTO plan_turns (plan_id)")
            .values(chunk, SqlBuilder::bind)
            .sql(" ON CONFLICT (plan_id) DO UPDATE SET turn = plan_turns.turn + 1")
            .execute(&mut **tx)
            .await?;
    }
    Ok(())
}
