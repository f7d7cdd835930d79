//! A blacklisted client's bids in running sales, which would otherwise go on to win.

use encan_rules::wire::{Date, Euros};
use encan_rules::{ClientId, Command, ProductId, Reason};
use encan_store::jobs::{Handler, Job, JobIdentity, JobResult};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Administration;
use crate::accounts::Action;
use crate::platform::error::Error;

/// Bids on these lots wait for each commit.
const LOTS_PER_COMMIT: usize = 50;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RunningBid {
    product_id: ProductId,
    name: String,
    end_date: Date,
    current_price: Euros,
    leading: bool,
}

/// Finishes what the request began, and catches a bid that was on its way when he was blacklisted.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct CancelBids {
    pub client: ClientId,
    pub by: ClientId,
}

impl Job for CancelBids {
    const KIND: &str = "cancel_bids";
    const AT_ONCE: u32 = 2;
}

impl Handler<CancelBids> for Administration {
    async fn handle(&self, order: CancelBids, _: JobIdentity) -> JobResult {
        // He may have been reinstated since, and have bid again.
        if self.accounts.find(order.client).await?.is_some_and(|account| account.blacklisted) {
            self.cancel_bids_of(order).await?;
        }
        Ok(Vec::new())
    }
}

impl Administration {
    /// Those that stand, soonest end first.
    pub(super) async fn running_bids(&self, client: ClientId) -> Result<Vec<RunningBid>, Error> {
        let mut bids = Vec::new();
        for lot in self.catalogue.any_lots(&self.engine.unfinished_sales_of(client).await?).await? {
            if self.catalogue.read(&lot, |book| book.sale().maximum_of(client).is_some()).await? {
                bids.push(RunningBid {
                    product_id: lot.listing.id,
                    name: lot.listing.description.name.clone(),
                    end_date: lot.sale.state.end_date,
                    current_price: lot.sale.state.current_price,
                    leading: lot.sale.leader == Some(client),
                });
            }
        }
        Ok(bids)
    }

    /// The sales that end soonest come first. Doing it again changes nothing.
    pub(super) async fn cancel_bids_of(&self, CancelBids { client, by }: CancelBids) -> Result<(), Error> {
        for products in self.engine.unfinished_sales_of(client).await?.chunks(LOTS_PER_COMMIT) {
            let mut work = self.accounts.begin_work().await?;
            self.catalogue.lock_lots(&mut work, products).await?;
            for &product in products {
                let Some(alias) = work.sale(product)?.alias_of(client) else { continue };
                let cancel = Command::CancelBids { alias, by, reason: Reason::private("blacklisted") };
                // It is refused if they are cancelled already, or if the sale has just ended.
                if work.decide(product, cancel).is_ok() {
                    work.log(by, Action::BidsCancelled)
                        .lot(product)
                        .client(client)
                        .detail(format!("#{}", alias.0));
                }
            }
            work.commit().await?;
        }
        Ok(())
    }
}
