//! Turns the engine's commits into pushes, and into hints for the other nodes.

use std::sync::Arc;

use encan_engine::{Change, Notice, Observer, Snapshot};
use encan_push::{Delivery, Hub};

use super::notices::message;
use crate::catalogue::{Catalogue, Lot};
use crate::cluster::Bus;

#[derive(Clone)]
pub struct Relay {
    pub catalogue: Arc<Catalogue>,
    pub hub: Arc<Hub>,
    pub bus: Bus,
}

impl Observer for Relay {
    fn committed(&self, changes: Vec<Change>) {
        changes.iter().for_each(|change| self.bus.sale_changed(change));
        self.push(changes);
    }

    fn caught_up(&self, change: Change) {
        self.push([change]);
    }
}

impl Relay {
    fn push(&self, changes: impl IntoIterator<Item = Change>) {
        let mut delivery = Delivery::default();
        for Change { snapshot, state_changed, listing_changed, new_bidders, notices } in changes {
            let product = snapshot.state.product_id;
            if state_changed {
                delivery.state(snapshot.state);
            }
            if listing_changed {
                delivery.listing_changed(product);
            }
            new_bidders.into_iter().for_each(|client| delivery.new_bidder(client, product));
            if notices.is_empty() {
                continue;
            }
            // A bid has just read the listing, so it is in memory unless a timer or another process acted.
            match self.catalogue.cached_listing(&snapshot) {
                Some(listing) => self.address(&mut delivery, &notices, &Lot { listing, sale: snapshot }),
                None => drop(tokio::spawn(self.clone().load_and_deliver(snapshot, notices))),
            }
        }
        self.hub.deliver(&delivery);
    }

    fn address(&self, delivery: &mut Delivery, notices: &[Notice], lot: &Lot) {
        notices
            .iter()
            .for_each(|notice| delivery.private(notice.client, message(&self.catalogue, notice, lot)));
    }

    async fn load_and_deliver(self, sale: Snapshot, notices: Vec<Notice>) {
        let mut delivery = Delivery::default();
        match self.catalogue.listing(&sale).await {
            Ok(listing) => self.address(&mut delivery, &notices, &Lot { listing, sale }),
            Err(error) => {
                tracing::warn!(%error, product = %sale.state.product_id, "cannot push notices");
                notices.iter().for_each(|notice| delivery.resynchronise(notice.client));
            }
        }
        self.hub.deliver(&delivery);
    }
}
