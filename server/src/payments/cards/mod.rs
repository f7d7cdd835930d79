//! Talking to the card provider. It is called only between transactions, and never under a lot's lock.

mod confirm;
mod page;
mod send;

use encan_paybox::{Call, Direct, Paybox};
use encan_settlement::Numbers;
use encan_store::Transaction;

pub use self::confirm::AttemptLeftOpen;
pub use self::page::{CardPage, new_reference};
pub use self::send::OperationDue;
use super::Payments;

impl Payments {
    /// The provider's server-to-server interface, if the contract has it.
    pub(super) fn direct(&self) -> Option<&Direct> {
        self.paybox.as_ref().and_then(Paybox::direct)
    }

    /// The provider refuses a number that it has had the same day, from any of our servers.
    async fn next_call(&self) -> sqlx::Result<Call> {
        let next = sqlx::query_scalar(
            "UPDATE card_calls SET last_number = last_number % 2147483647 + 1 RETURNING last_number",
        );
        // To the last row, as SQLite commits a lone statement only when it has been read to its end.
        let number: i64 =
            next.fetch_all(self.database.writer()).await?.pop().ok_or(sqlx::Error::RowNotFound)?;
        Ok(Call { question: number as u32, now: self.clock.now() })
    }
}

/// Moves the number of the next call on by `skipped`, and past `reached`.
pub async fn skip_calls(tx: &mut Transaction, skipped: i64, reached: i64) -> sqlx::Result<()> {
    let update = sqlx::query(
        "UPDATE card_calls SET last_number = CASE WHEN last_number + $1 > $2 THEN last_number + $1 ELSE $2 END % 2147483647",
    );
    update.bind(skipped).bind(reached).execute(&mut **tx).await.map(drop)
}

fn from_provider(encan_paybox::Numbers { call, transaction }: encan_paybox::Numbers) -> Numbers {
    Numbers { call, transaction }
}

fn for_provider(Numbers { call, transaction }: Numbers) -> encan_paybox::Numbers {
    encan_paybox::Numbers { call, transaction }
}
