//! Starting a sale's ledger.

use encan_rules::{Command, Entry, Event, ProductId, Refusal, Sale, Terms, Timestamp};
use encan_store::{Transaction, jobs};

use crate::head::Head;
use crate::ledger::{self, Addition};
use crate::sale_rows::{self, Columns, SaleRow};
use crate::{SaleFinished, participations};

/// Gives a new product its sale, in the caller's transaction and with no need of a running engine.
/// `commands` are decided in turn, and nobody is told of them.
///
/// Engines find the sale within a second of the commit, or at once after [`super::Engine::reschedule`].
pub async fn create_sale(
    tx: &mut Transaction,
    product: ProductId,
    terms: Terms,
    commands: &[(Timestamp, Command)],
    now: Timestamp,
) -> sqlx::Result<Result<(), Refusal>> {
    if let Err(invalid) = terms.check(now) {
        return Ok(Err(invalid.into()));
    }
    let mut head = Head::new(product, Sale::draft(terms.clone()));
    let mut entries = vec![Entry { time: now, event: Event::TermsSet(terms) }];
    let mut bidders = Vec::new();
    for (time, command) in commands {
        if let Command::Bid(bid) = command
            && head.sale.alias_of(bid.bidder).is_none()
        {
            bidders.push((bid.bidder, product));
        }
        match head.sale.decide(command, *time) {
            Ok(entry) => head.apply(entries.push_mut(entry)),
            Err(refusal) => return Ok(Err(refusal)),
        }
    }
    ledger::append(tx, &[Addition { product, after: 0, entries: &entries }]).await?;
    let sequel = entries.last().and_then(|entry| SaleFinished::job(product, entry, &head.sale));
    jobs::enqueue(tx, sequel.as_slice(), now).await?;
    participations::add(tx, &bidders).await?;
    sale_rows::save(tx, &[SaleRow::of(&head)?], Columns::All, now).await.map(Ok)
}
