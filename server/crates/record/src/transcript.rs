//! A sale's public history as chained lines, with the place of each bid in it.

use std::collections::HashMap;

use encan_rules::wire::Date;
use encan_rules::{Bid, BidOutcome, ClientId, Entry, Event, ProductId, Sale, Timestamp};

use crate::line::{Correction, Fact, Line, PublicTerms, Standing};
use crate::sha256;

/// A point in the history.
#[derive(Clone, Copy)]
pub(crate) struct Head {
    pub lines: usize,
    pub hash: [u8; 32],
}

pub(crate) struct PlacedBid {
    pub bid: Bid,
    pub outcome: BidOutcome,
    pub time: Timestamp,
    pub head: Head,
}

pub struct Transcript {
    pub(crate) product: ProductId,
    pub(crate) salt: String,
    /// `None` until the ledger's first entry.
    pub(crate) sale: Option<Sale>,
    entries: i64,
    pub(crate) text: String,
    pub(crate) head: Head,
    pub(crate) bids: HashMap<ClientId, Vec<PlacedBid>>,
    pub(crate) published_at: Option<Timestamp>,
    pub(crate) restored_at: Vec<Timestamp>,
    fingerprint: Option<[u8; 32]>,
}

impl Transcript {
    /// The salt is a secret, and always the same for one sale.
    pub fn new(product: ProductId, salt: &[u8]) -> Self {
        Self {
            product,
            salt: hex::encode(salt),
            sale: None,
            entries: 0,
            text: String::new(),
            head: Head { lines: 0, hash: sha256(&[format!("encan sale {product}").as_bytes()]) },
            bids: HashMap::new(),
            published_at: None,
            restored_at: Vec::new(),
            fingerprint: None,
        }
    }

    /// How many of the ledger's entries it has followed.
    pub fn entries(&self) -> i64 {
        self.entries
    }

    /// `None` until the sale has been published and has ended.
    pub fn fingerprint(&self) -> Option<String> {
        self.fingerprint.map(hex::encode)
    }

    /// Whether following this entry needs the listing's corrections.
    pub fn ends_with(entry: &Entry) -> bool {
        matches!(entry.event, Event::Closed { .. } | Event::Withdrawn { .. })
    }

    /// Follows the ledger's next entry. The corrections are written just before the close, when no more can come.
    pub fn follow(&mut self, entry: &Entry, corrections: &[Correction]) -> serde_json::Result<()> {
        self.entries += 1;
        let Some(mut sale) = self.sale.take() else {
            self.sale = Sale::from_first(entry);
            return Ok(());
        };
        let before = Standing::of(&sale);
        sale.apply(entry);
        let written = self.describe(entry, before, &sale, corrections);
        self.sale = Some(sale);
        written
    }

    fn describe(
        &mut self,
        entry @ Entry { time, event }: &Entry,
        before: Standing,
        sale: &Sale,
        corrections: &[Correction],
    ) -> serde_json::Result<()> {
        match event {
            // Even a draft may have been published and bid on in the history that was lost.
            Event::Restored { .. } if sale.outcome().is_none() => {
                self.restored_at.push(*time);
                self.write(*time, Fact::Restore)?;
            }
            _ if !sale.is_published() => return Ok(()),
            Event::Published | Event::TermsSet(_) => {
                self.write(
                    *time,
                    Fact::Terms { terms: PublicTerms::of(sale.terms(), self.product, &self.salt) },
                )?;
                if self.published_at.is_none() && sale.link().is_some() {
                    self.write(*time, Fact::Link { linked: true })?;
                }
                self.published_at.get_or_insert(*time);
            }
            _ => {}
        }
        for Correction { time, part, note } in corrections.iter().filter(|_| Self::ends_with(entry)) {
            self.write(*time, Fact::Correction { part, note: note.as_deref() })?;
        }
        if let Some(fact) = Fact::of(event, before, sale) {
            self.write(*time, fact)?;
        }
        if let Event::BidPlaced { bid, outcome, .. } = event {
            let placed = PlacedBid { bid: bid.clone(), outcome: *outcome, time: *time, head: self.head };
            self.bids.entry(bid.bidder).or_default().push(placed);
        } else if Self::ends_with(entry) {
            self.fingerprint = Some(self.head.hash);
        }
        Ok(())
    }

    fn write(&mut self, time: Timestamp, fact: Fact<'_>) -> serde_json::Result<()> {
        let line = serde_json::to_string(&Line { time: Date(time), fact })?;
        self.head = Head { lines: self.head.lines + 1, hash: sha256(&[&self.head.hash, line.as_bytes()]) };
        self.text.extend([&line, "\n"]);
        Ok(())
    }
}
