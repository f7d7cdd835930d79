//! An administrator's say on when a sale ends: later, or now for one that is held.

use encan_rules::{ClientId, Command, Millis, ProductId, Reason, Refusal};

use crate::accounts::{Action, UnitOfWork};
use crate::catalogue::revisions;
use crate::platform::error::Error;

const MAX_SECONDS: u32 = 30 * 86_400;

pub fn check_extension(seconds: u32) -> Result<u32, Error> {
    let refusal = || Error::invalid("seconds", format_args!("must be from 1 to {MAX_SECONDS}"));
    (1..=MAX_SECONDS).contains(&seconds).then_some(seconds).ok_or_else(refusal)
}

/// For a locked lot. The ledger tells its bidders.
pub async fn extend(
    work: &mut UnitOfWork,
    by: ClientId,
    product: ProductId,
    seconds: u32,
    reason: &str,
) -> Result<(), Error> {
    work.decide(
        product,
        Command::Extend { span: Millis::seconds(seconds), by, reason: Reason::public(reason) },
    )?;
    // A form that was opened earlier would put the former end back.
    revisions::raise(&mut work.tx, product).await?;
    work.log(by, Action::SalesExtended).lot(product).seconds(seconds).detail(reason);
    Ok(())
}

/// Refuses a sale that is not held, so that two administrators do not both reopen it.
pub async fn reopen(
    work: &mut UnitOfWork,
    by: ClientId,
    product: ProductId,
    seconds: u32,
    reason: &str,
) -> Result<(), Error> {
    work.sale(product)?.hold().ok_or(Refusal::NothingToDo)?;
    extend(work, by, product, seconds, reason).await
}

pub fn close_held(
    work: &mut UnitOfWork,
    by: ClientId,
    product: ProductId,
    reason: &str,
) -> Result<(), Error> {
    work.decide(product, Command::LiftHold { by, reason: reason.to_owned() })?;
    // A sale that was held just before its end runs on to that end.
    let _ = work.decide(product, Command::Close { grace: Millis::ZERO });
    work.log(by, Action::SalesClosed).lot(product).detail(reason);
    Ok(())
}
