//! Moving the end of a running sale later.

use encan_rules::{ClientId, Command, Millis, ProductId};

use crate::accounts::{Action, UnitOfWork};
use crate::catalogue::revisions;
use crate::platform::error::Error;

/// For a locked lot. The ledger tells its bidders.
pub async fn extend(
    work: &mut UnitOfWork,
    by: ClientId,
    product: ProductId,
    seconds: u32,
    reason: &str,
) -> Result<(), Error> {
    work.decide(product, Command::Extend { span: Millis::seconds(seconds), by, reason: reason.to_owned() })?;
    // A form that was opened earlier would put the former end back.
    revisions::raise(&mut work.tx, product).await?;
    work.log(by, Action::SalesExtended).lot(product).seconds(seconds).detail(reason);
    Ok(())
}
