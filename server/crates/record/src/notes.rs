//! The texts that are signed. Each is `None` when the sale has no such thing.

use encan_rules::wire::{Date, Euros};
use encan_rules::{Alias, BidKind, BidOutcome, ClientId, ProductId, RequestId, Sale, Timestamp};
use serde::Serialize;

use crate::line::PublicTerms;
use crate::transcript::{Head, PlacedBid, Transcript};

const UNSIGNED: &str = "This sale was published before the marketplace began to sign, at this time. Until then no receipt was \
                        given and no reserve was committed to, so the earlier lines rest on the operator's word alone.";
const RESTORED: &str = "The store went back to an earlier state at this time. Bids that it had accepted since that state \
                        are missing here, and their receipts do not match this record.";

#[derive(Serialize)]
struct Heading<'a> {
    sale: ProductId,
    name: &'a str,
    caveats: Vec<Caveat>,
}

#[derive(Serialize)]
struct Caveat {
    kind: &'static str,
    time: Date,
    text: &'static str,
}

#[derive(Serialize)]
struct Receipt<'a> {
    sale: ProductId,
    name: &'a str,
    bid: Option<OwnBid<'a>>,
    lines: usize,
    hash: String,
    terms: PublicTerms,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct OwnBid<'a> {
    bidder: Alias,
    number: usize,
    kind: BidKind,
    amount: Euros,
    time: Date,
    outcome: BidOutcome,
    by_plan: bool,
    request_id: &'a RequestId,
}

#[derive(Serialize)]
struct OpenedReserve<'a> {
    sale: ProductId,
    reserve: Euros,
    salt: &'a str,
}

fn text(kind: &str, object: &impl Serialize) -> Option<String> {
    Some(format!("encan {kind} 1\n{}\n", serde_json::to_string(object).ok()?))
}

impl Transcript {
    fn published(&self) -> Option<&Sale> {
        self.sale.as_ref().filter(|sale| sale.is_published())
    }

    /// `name` is the lot's, and `signing_since` is when the marketplace made its first key.
    pub fn record(&self, name: &str, signing_since: Timestamp) -> Option<String> {
        self.published()?.outcome()?;
        let unsigned = (self.published_at? < signing_since).then_some(("unsigned", signing_since, UNSIGNED));
        let restored = self.restored_at.iter().map(|time| ("restored", *time, RESTORED));
        let caveat = |(kind, time, text)| Caveat { kind, time: Date(time), text };
        let caveats = unsigned.into_iter().chain(restored).map(caveat).collect();
        Some(text("record", &Heading { sale: self.product, name, caveats })? + &self.text)
    }

    /// A receipt for no bid: the terms, and the history as far as it goes now.
    pub fn checkpoint(&self, name: &str) -> Option<String> {
        self.receipt_at(self.head, None, name)
    }

    pub fn receipt(&self, name: &str, bidder: ClientId, request: &RequestId) -> Option<String> {
        let index = self.bids.get(&bidder)?.iter().rposition(|placed| placed.bid.request_id == *request)?;
        self.nth_receipt(name, bidder, index)
    }

    /// Oldest first.
    pub fn receipts(&self, name: &str, bidder: ClientId) -> Vec<String> {
        (0..).map_while(|index| self.nth_receipt(name, bidder, index)).collect()
    }

    fn nth_receipt(&self, name: &str, bidder: ClientId, index: usize) -> Option<String> {
        let PlacedBid { bid, outcome, time, head } = self.bids.get(&bidder)?.get(index)?;
        let own = OwnBid {
            bidder: self.published()?.alias_of(bidder)?,
            number: index + 1,
            kind: bid.kind,
            amount: Euros(bid.amount),
            time: Date(*time),
            outcome: *outcome,
            by_plan: bid.is_by_plan,
            request_id: &bid.request_id,
        };
        self.receipt_at(*head, Some(own), name)
    }

    /// The first bid froze the terms, so today's are those of every bid.
    fn receipt_at(&self, Head { lines, hash }: Head, bid: Option<OwnBid<'_>>, name: &str) -> Option<String> {
        let terms = PublicTerms::of(self.published()?.terms(), self.product, &self.salt);
        text("receipt", &Receipt { sale: self.product, name, bid, lines, hash: hex::encode(hash), terms })
    }

    /// What shows a hidden reserve to be the one that was committed to. It is for the seller alone.
    pub fn opened_reserve(&self) -> Option<String> {
        let terms = self.published()?.terms();
        let reserve = Euros(terms.reserve.filter(|_| !terms.show_reserve)?);
        text("reserve", &OpenedReserve { sale: self.product, reserve, salt: &self.salt })
    }
}
