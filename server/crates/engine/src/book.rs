//! Everything that memory holds about one sale, all of it derived from the ledger.

use std::collections::HashMap;

use encan_rules::{
    Alias, Bid, BidKind, BidOutcome, Cents, ClientId, Entry, Event, History, HistoryRow, NoticeKind,
    ProductId, RequestId, Sale, Timestamp,
};
use rustc_hash::FxHashMap;

use crate::head::Head;
use crate::{Change, Intervention, Notice, OwnBid, Snapshot};

pub struct Book {
    pub(super) head: Head,
    history: History,
    bidders: FxHashMap<ClientId, BidderRecord>,
    withdrawal: Option<(Timestamp, String)>,
    interventions: Vec<Intervention>,
}

/// One bidder's part of a book.
#[derive(Default)]
struct BidderRecord {
    /// Its keys come from clients, so it keeps the hasher that resists chosen collisions.
    receipts: HashMap<RequestId, Receipt>,
    last_bid: Option<OwnBid>,
    /// Only the last one can still hold: he regained the lead after each earlier one.
    last_outbid: Option<Notice>,
    other_notices: Vec<Notice>,
}

/// What an accepted bid was, and how it fared.
#[derive(Clone, Copy, Debug)]
pub struct Receipt {
    pub kind: BidKind,
    pub amount: Cents,
    pub outcome: BidOutcome,
    pub alias: Alias,
}

impl Receipt {
    /// `None` unless the entry is a bid. `after` is the sale with the entry applied.
    pub(super) fn of<'e>(entry: &'e Entry, after: &Sale) -> Option<(&'e Bid, Self)> {
        let Event::BidPlaced { bid, outcome, .. } = &entry.event else { return None };
        let alias = after.alias_of(bid.bidder)?;
        Some((bid, Self { kind: bid.kind, amount: bid.amount, outcome: *outcome, alias }))
    }

    pub fn is_for(&self, bid: &Bid) -> bool {
        (self.kind, self.amount) == (bid.kind, bid.amount)
    }
}

impl Book {
    /// `None` if the ledger does not start with the sale's terms.
    pub(super) fn replay(product: ProductId, ledger: &[Entry]) -> Option<Self> {
        let (first, rest) = ledger.split_first()?;
        let head = Head::new(product, Sale::from_first(first)?);
        let mut book = Self {
            head,
            history: History::default(),
            bidders: FxHashMap::default(),
            withdrawal: None,
            interventions: Vec::new(),
        };
        book.append(rest);
        Some(book)
    }

    /// Follows entries that are durable.
    pub(super) fn append(&mut self, entries: &[Entry]) -> Change {
        let before = self.snapshot();
        let (mut new_bidders, mut notices, mut own_bids) = (Vec::new(), Vec::new(), Vec::new());
        let mut plans_to_move = Vec::new();
        for entry in entries {
            plans_to_move.extend(self.head.sale.plans_moved_by(&entry.event));
            let told = self.head.sale.notices_for(&entry.event);
            self.history.record(&self.head.sale, entry);
            self.head.apply(entry);

            if let Some((bid, receipt)) = Receipt::of(entry, &self.head.sale) {
                let record = self.bidders.entry(bid.bidder).or_default();
                if record.receipts.is_empty() {
                    new_bidders.push(bid.bidder);
                }
                record.receipts.insert(bid.request_id.clone(), receipt);
                own_bids.push(*record.last_bid.insert(OwnBid {
                    client: bid.bidder,
                    product: self.head.product(),
                    time: entry.time,
                    alias: receipt.alias,
                    maximum: bid.amount,
                    number: record.receipts.len(),
                }));
            }
            self.interventions.extend(Intervention::all_of(entry, &self.head.sale));
            if let Event::Withdrawn { reason, .. } = &entry.event {
                self.withdrawal = Some((entry.time, reason.clone()));
            }
            notices.extend(told.into_iter().map(|(client, kind)| self.keep_notice(client, kind, entry.time)));
        }
        let snapshot = self.snapshot();
        Change {
            state_changed: snapshot.state.version != before.state.version,
            page_changed: snapshot.page_version != before.page_version,
            snapshot,
            new_bidders,
            notices,
            own_bids,
            plans_to_move,
            has_plans: !entries.is_empty() && self.head.sale.plans().len() > 0,
        }
    }

    fn keep_notice(&mut self, client: ClientId, kind: NoticeKind, time: Timestamp) -> Notice {
        let state = self.snapshot().state;
        let (product, version) = (state.product_id, state.version);
        let notice = Notice {
            client,
            kind,
            product,
            time,
            price: state.current_price.0,
            end: state.end_date.0,
            version,
        };
        let record = self.bidders.entry(client).or_default();
        match kind {
            NoticeKind::Outbid => record.last_outbid = Some(notice),
            _ => record.other_notices.push(notice),
        }
        notice
    }

    pub fn product(&self) -> ProductId {
        self.head.product()
    }

    pub fn sale(&self) -> &Sale {
        &self.head.sale
    }

    pub fn snapshot(&self) -> Snapshot {
        self.head.snapshot()
    }

    /// Oldest first.
    pub fn history(&self) -> &[HistoryRow] {
        self.history.rows()
    }

    /// Oldest first.
    pub fn interventions(&self) -> &[Intervention] {
        &self.interventions
    }

    /// `None` once his bids are cancelled.
    pub fn last_bid_of(&self, client: ClientId) -> Option<OwnBid> {
        self.bidders.get(&client)?.last_bid.filter(|_| self.sale().maximum_of(client).is_some())
    }

    pub fn withdrawal_reason(&self) -> Option<&str> {
        self.withdrawal.as_ref().map(|(_, reason)| reason.as_str())
    }

    pub fn withdrawn_at(&self) -> Option<Timestamp> {
        self.withdrawal.as_ref().map(|(time, _)| *time)
    }

    pub fn has_bidder(&self, client: ClientId) -> bool {
        self.bidders.contains_key(&client)
    }

    /// Everyone who has bid, in no order.
    pub fn bidders(&self) -> impl Iterator<Item = ClientId> {
        self.bidders.keys().copied()
    }

    pub(super) fn receipt(&self, bidder: ClientId, request: &RequestId) -> Option<Receipt> {
        self.bidders.get(&bidder)?.receipts.get(request).copied()
    }

    /// Those that still hold.
    pub fn notices(&self, client: ClientId, since: Timestamp) -> Vec<Notice> {
        let Some(record) = self.bidders.get(&client) else { return Vec::new() };
        let sale = self.sale();
        let still_outbid =
            sale.outcome().is_none() && sale.leader() != Some(client) && sale.maximum_of(client).is_some();
        let outbid = record.last_outbid.iter().filter(|_| still_outbid && !sale.is_left_to_plan(client));
        outbid.chain(&record.other_notices).filter(|notice| notice.time >= since).copied().collect()
    }
}
