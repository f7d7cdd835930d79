//! A sale at one position of its ledger, and the diff that gives it its version.

use encan_rules::{BidOutcome, Entry, Event, ProductId, Sale, Timestamp};

use crate::{Intervention, SaleState, Snapshot};

#[derive(Clone)]
pub struct Head {
    pub sale: Sale,
    /// The number of entries applied. Private: unlike the version, it moves with secret changes too.
    pub position: i64,
    /// When a bidder was last told that he had lost the lead.
    pub last_outbid: Option<Timestamp>,
    pub published_at: Option<Timestamp>,
    state: SaleState,
    listing_version: u32,
    page_version: u32,
}

impl Head {
    /// The head after a ledger's first entry.
    pub fn new(product: ProductId, sale: Sale) -> Self {
        Self {
            state: SaleState::of(product, 1, &sale),
            sale,
            position: 1,
            last_outbid: None,
            published_at: None,
            listing_version: 0,
            page_version: 0,
        }
    }

    pub fn apply(&mut self, entry: &Entry) {
        if matches!(entry.event, Event::BidPlaced { outcome: BidOutcome::Leading, .. })
            && !self.sale.notices_for(&entry.event).is_empty()
        {
            self.last_outbid = Some(entry.time);
        }
        if entry.event == Event::Published {
            self.published_at = Some(entry.time);
        }
        self.sale.apply(entry);
        self.position += 1;
        let changes_listing = matches!(
            entry.event,
            Event::Corrected | Event::TermsSet(_) | Event::Published | Event::Linked { .. }
        );
        let is_explained_on_page = matches!(entry.event, Event::Withdrawn { .. })
            || Intervention::all_of(entry, &self.sale).next().is_some();
        self.listing_version += u32::from(changes_listing);
        self.page_version += u32::from(changes_listing || is_explained_on_page);

        let state = SaleState::of(self.state.product_id, self.state.version, &self.sale);
        if state != self.state {
            self.state = state;
            self.state.version += 1;
        }
        if let Event::Restored { version } = entry.event {
            self.state.version = self.state.version.max(version);
        }
    }

    pub fn product(&self) -> ProductId {
        self.state.product_id
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            state: self.state,
            leader: self.sale.leader(),
            published: self.sale.is_published(),
            conditions: self.sale.terms().conditions,
            link: self.sale.link(),
            listing_version: self.listing_version,
            page_version: self.page_version,
        }
    }
}
