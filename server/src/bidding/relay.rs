//! Turns the engine's commits into pushes, and into hints for the other nodes.

use std::sync::Arc;

use encan_engine::{Change, Notice, Observer};
use encan_push::{Delivery, Hub};

use super::notices::{OwnBidMessage, message, messages, needs_lot};
use crate::catalogue::{Catalogue, Lot};
use crate::cluster::Bus;

#[derive(Clone)]
pub struct Relay {
    pub catalogue: Arc<Catalogue>,
    pub hub: Arc<Hub>,
    pub bus: Bus,
}

impl Observer for Relay {
    fn committed(&self, changes: &[Change]) {
        changes.iter().for_each(|change| self.bus.sale_changed(change));
        self.push(changes);
    }

    fn caught_up(&self, change: &Change) {
        self.push(std::slice::from_ref(change));
    }
}

impl Relay {
    fn push(&self, changes: &[Change]) {
        let (mut delivery, mut waiting) = (Delivery::default(), Vec::new());
        for Change { snapshot, state_changed, page_changed, new_bidders, notices, own_bids, .. } in changes {
            let product = snapshot.state.product_id;
            if *state_changed {
                delivery.state(snapshot.state);
            }
            if *page_changed {
                delivery.listing_changed(product);
            }
            new_bidders.iter().for_each(|client| delivery.new_bidder(*client, product));
            // A bid has just read the listing, so it is in memory unless another node took the bid.
            let listing = notices.iter().any(needs_lot).then(|| self.catalogue.cached_listing(snapshot));
            if let Some(None) = listing {
                waiting.extend(notices);
            } else {
                let lot = listing.flatten().map(|listing| Lot { listing, sale: *snapshot });
                for notice in notices {
                    delivery.private(notice.client, message(&self.catalogue, notice, lot.as_ref()));
                }
            }
            own_bids.iter().for_each(|bid| delivery.private(bid.client, OwnBidMessage::from(bid)));
        }
        self.hub.deliver(&delivery);
        if !waiting.is_empty() {
            tokio::spawn(self.clone().load_and_deliver(waiting));
        }
    }

    async fn load_and_deliver(self, notices: Vec<Notice>) {
        let mut delivery = Delivery::default();
        match messages(&self.catalogue, &notices).await {
            Ok(messages) => notices
                .iter()
                .zip(messages)
                .for_each(|(notice, message)| delivery.private(notice.client, message)),
            Err(error) => {
                tracing::warn!(%error, "cannot push notices");
                notices.iter().for_each(|notice| delivery.resynchronise(notice.client));
            }
        }
        self.hub.deliver(&delivery);
    }
}
