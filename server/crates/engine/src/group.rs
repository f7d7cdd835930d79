//! Decides a group of commands on copies of their sales, so that a failed commit changes nothing.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use encan_rules::{Bid, ClientId, Command, Entry, ProductId, RequestId, Timestamp};
use encan_store::Transaction;
use encan_store::jobs::{self, NewJob};

use crate::head::Head;
use crate::ledger::{self, Addition};
use crate::queue::{Answer, Failure, Task};
use crate::sale_map::Slot;
use crate::sale_rows::{self, SaleRow};
use crate::{Change, NoticesGiven, Receipt, SaleFinished, participations};

#[derive(Default)]
pub struct Group {
    drafts: BTreeMap<ProductId, Draft>,
    /// Of the bids accepted in this group, since a request and its repeat may arrive together.
    receipts: HashMap<(ProductId, ClientId, RequestId), Receipt>,
    participations: Vec<(ClientId, ProductId)>,
    follow_ups: Vec<NewJob>,
}

struct Draft {
    slot: Arc<Slot>,
    head: Head,
    entries: Vec<Entry>,
}

impl Group {
    /// Takes in a sale that is locked and up to date.
    pub fn admit(&mut self, slot: Arc<Slot>) {
        let head = slot.book.read().head.clone();
        self.admit_at(slot, head);
    }

    /// Takes in a locked sale whose book may be behind `head`. Such a group cannot be published.
    pub fn admit_at(&mut self, slot: Arc<Slot>, head: Head) {
        self.drafts.insert(head.product(), Draft { slot, head, entries: Vec::new() });
    }

    pub fn head(&self, product: ProductId) -> Option<&Head> {
        self.drafts.get(&product).map(|draft| &draft.head)
    }

    pub fn decide(&mut self, task: &Task, queued_at: Timestamp) -> Result<Answer, Failure> {
        let Some(product) = task.product() else { return Ok(Answer::Done) };
        let draft = self.drafts.get_mut(&product).ok_or(Failure::NoSuchSale)?;
        let Task::Command(_, command) = task else { return Ok(Answer::State(draft.head.snapshot())) };

        let key = |bid: &Bid| (product, bid.bidder, bid.request_id.clone());
        if let Command::Bid(bid) = command {
            let stored = draft.slot.book.read().receipt(bid.bidder, &bid.request_id);
            match stored.or_else(|| self.receipts.get(&key(bid)).copied()) {
                Some(receipt) if receipt.is_for(bid) => {
                    return Ok(Answer::Bid(receipt, draft.head.snapshot()));
                }
                Some(_) => return Err(Failure::RequestIdReused),
                None => {}
            }
        }

        let entry = draft.entries.push_mut(draft.head.sale.decide(command, queued_at)?);
        if let Command::Bid(bid) = command
            && draft.head.sale.alias_of(bid.bidder).is_none()
        {
            self.participations.push((bid.bidder, product));
        }
        let (gives_notices, last_outbid) =
            (!draft.head.sale.notices_for(&entry.event).is_empty(), draft.head.last_outbid);
        draft.head.apply(entry);
        self.follow_ups.extend(SaleFinished::job(product, entry, &draft.head.sale));
        if gives_notices {
            let version = draft.head.snapshot().state.version;
            self.follow_ups.extend(NoticesGiven::job(product, entry, version, last_outbid));
        }
        Ok(match Receipt::of(entry, &draft.head.sale) {
            Some((bid, receipt)) => {
                self.receipts.insert(key(bid), receipt);
                Answer::Bid(receipt, draft.head.snapshot())
            }
            None => Answer::State(draft.head.snapshot()),
        })
    }

    /// A handful of statements for the whole group: each one is a round trip to the database.
    pub async fn write(&self, tx: &mut Transaction, now: Timestamp) -> sqlx::Result<()> {
        let (mut additions, mut rows) = (Vec::new(), Vec::new());
        for Draft { head, entries, .. } in self.changed() {
            additions.push(Addition {
                product: head.product(),
                after: head.position - entries.len() as i64,
                entries,
            });
            rows.push(SaleRow::of(head)?);
        }
        ledger::append(tx, &additions).await?;
        sale_rows::save(tx, &rows, now).await?;
        jobs::enqueue(tx, &self.follow_ups, now).await?;
        participations::add(tx, &self.participations).await
    }

    /// Brings the sale map up to date. Only for a group that is committed.
    pub fn publish(self) -> Vec<Change> {
        self.changed().map(|draft| draft.slot.book.write().append(&draft.entries)).collect()
    }

    /// The entries that were decided, for each sale that has some.
    pub fn into_entries(self) -> impl Iterator<Item = (ProductId, Vec<Entry>)> {
        let changed = self.drafts.into_iter().filter(|(_, draft)| !draft.entries.is_empty());
        changed.map(|(product, draft)| (product, draft.entries))
    }

    fn changed(&self) -> impl Iterator<Item = &Draft> {
        self.drafts.values().filter(|draft| !draft.entries.is_empty())
    }
}
