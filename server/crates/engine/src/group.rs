//! Decides a group of commands on copies of their sales, so that a failed commit changes nothing.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use encan_rules::{
    Bid, BidConditions, ClientId, Command, Cover, Entry, Event, Millis, Outcome, ProductId, Refusal,
    RequestId, Timestamp,
};
use encan_store::Transaction;
use encan_store::jobs::{self, NewJob};

use crate::covers::Covers;
use crate::head::Head;
use crate::heartbeat::Service;
use crate::ledger::{self, Addition};
use crate::lone_bid::LoneBid;
use crate::plan_turns::Turns;
use crate::queue::{Answer, Failure, Task};
use crate::sale_map::Slot;
use crate::sale_rows::{self, Columns, SaleRow};
use crate::{Change, NoticesGiven, Receipt, SaleFinished, Snapshot, participations};

/// A bid is placed no later than this after its `notAfter`, so that a later look-up is final.
const DECIDED_WITHIN: Millis = Millis::seconds(1);
/// Under [`crate::COMMIT_LAG`], or its notices could be missed. A bid that waited so long has caused an outage,
/// which has extended its sale.
const MAX_BACKDATING: Millis = Millis::seconds(4);

/// The circumstances in which the writer decides a group.
pub struct Moment {
    pub now: Timestamp,
    pub service: Service,
    pub close_grace: Millis,
}

#[derive(Default)]
pub struct Group {
    drafts: BTreeMap<ProductId, Draft>,
    /// Of the bids accepted in this group, since a request and its repeat may arrive together.
    receipts: HashMap<(ProductId, ClientId, RequestId), Receipt>,
    participations: Vec<(ClientId, ProductId)>,
    follow_ups: Vec<NewJob>,
    pub turns: Turns,
    pub covers: Covers,
    /// How many of its sales an outage has extended or put on hold.
    pub made_up: u64,
}

struct Draft {
    slot: Arc<Slot>,
    head: Head,
    entries: Vec<Entry>,
    /// When it was to open or end, before this group.
    was_due_at: Option<Timestamp>,
}

impl Draft {
    fn has_only_bids_that_keep_the_end(&self) -> bool {
        self.entries.iter().all(|entry| matches!(entry.event, Event::BidPlaced { .. }))
            && self.head.sale.due_at() == self.was_due_at
    }
}

impl Group {
    /// Takes in a sale that is locked and up to date.
    pub fn admit(&mut self, slot: Arc<Slot>) {
        let head = slot.book.read().head.clone();
        self.admit_at(slot, head);
    }

    /// Takes in a locked sale whose book may be behind `head`. Such a group cannot be published.
    pub fn admit_at(&mut self, slot: Arc<Slot>, head: Head) {
        self.drafts.insert(
            head.product(),
            Draft { slot, was_due_at: head.sale.due_at(), head, entries: Vec::new() },
        );
    }

    pub fn head(&self, product: ProductId) -> Option<&Head> {
        self.drafts.get(&product).map(|draft| &draft.head)
    }

    /// Decides a task that joined the writer's queue at `queued_at`.
    pub fn serve(&mut self, task: &Task, queued_at: Timestamp, moment: &Moment) -> Result<Answer, Failure> {
        let Some(product) = task.product() else { return Ok(Answer::Done) };
        // First, so that no bid is called late and no sale is closed because the server was away.
        if let Some(outage) = moment.service.outage
            && self.head(product).and_then(|head| head.published_at).is_some_and(|time| time <= outage.to)
            && self.decide(product, &Command::MakeUpFor(outage), moment.now).is_ok()
        {
            self.made_up += 1;
        }
        let head = self.head(product).ok_or(Failure::NoSuchSale)?;
        match task {
            Task::Bid(_, bid, conditions, arrival) => {
                return self.place(product, bid, *conditions, arrival.time(), moment.now);
            }
            Task::Command(_, command) => self.decide(product, command, queued_at),
            Task::Close(_) if head.sale.end() < moment.service.served_until => {
                self.decide(product, &Command::Close { grace: moment.close_grace }, queued_at)
            }
            _ => Ok(head.snapshot()),
        }
        .map(Answer::State)
    }

    fn place(
        &mut self,
        product: ProductId,
        bid: &Bid,
        conditions: BidConditions,
        arrived_at: Timestamp,
        now: Timestamp,
    ) -> Result<Answer, Failure> {
        let draft = self.drafts.get(&product).ok_or(Failure::NoSuchSale)?;
        let key = (product, bid.bidder, bid.request_id.clone());
        let stored = draft.slot.book.read().receipt(bid.bidder, &bid.request_id);
        match stored.or_else(|| self.receipts.get(&key).copied()) {
            Some(receipt) if receipt.is_for(bid) => return Ok(Answer::Bid(receipt, draft.head.snapshot())),
            Some(_) => return Err(Failure::RequestIdReused),
            None => {}
        }
        draft.head.sale.check_conditions(bid.bidder, conditions, arrived_at)?;
        if conditions.not_after.is_some_and(|limit| now - limit > DECIDED_WITHIN) {
            return Err(Failure::Unavailable);
        }
        if conditions.listing_version.is_some_and(|seen| seen != draft.head.snapshot().listing_version) {
            return Err(Failure::ListingMoved);
        }
        match (conditions.plan, draft.head.sale.plan_of(bid.bidder)) {
            (Some(turn), _) if !self.turns.is_current(turn) => return Err(Failure::PlanMoved),
            (turn, Some(plan)) if turn.is_none_or(|turn| turn.plan != plan) => {
                // A bid that is too low or too late is called that first.
                let decided = draft.head.sale.decide(&Command::Bid(bid.clone()), arrived_at);
                return Err(decided.err().unwrap_or(Refusal::InPlan(plan)).into());
            }
            _ => {}
        }
        // Even a bid that would be beaten at once, or it could probe the leader's maximum at no risk.
        if let Some(cover) = conditions.cover.filter(|cover| self.is_used_up(*cover, bid.bidder, product)) {
            let decided = draft.head.sale.decide(&Command::Bid(bid.clone()), arrived_at);
            return Err(decided.err().unwrap_or(Refusal::CoverUsedUp { lots: cover.lots }).into());
        }
        let (is_new, former_end) = (draft.head.sale.alias_of(bid.bidder).is_none(), draft.head.sale.end());
        let time = arrived_at.max(now - MAX_BACKDATING);
        let snapshot = match self.decide(product, &Command::Bid(bid.clone()), time) {
            Err(Failure::Refused(Refusal::Ended)) if self.was_open_at(product, arrived_at) => {
                Err(Refusal::OvertakenByClose.into())
            }
            decided => decided,
        }?;
        conditions.plan.into_iter().for_each(|turn| self.turns.take(turn));
        conditions.cover.into_iter().for_each(|cover| self.covers.note_bid((cover.day, bid.bidder), product));
        if snapshot.state.end_date.0 > former_end {
            self.extend_linked(product, snapshot.state.end_date.0, time);
        }
        self.participations.extend(is_new.then_some((bid.bidder, product)));
        let placed =
            self.drafts.get(&product).and_then(|draft| Receipt::of(draft.entries.last()?, &draft.head.sale));
        let (_, receipt) = placed.ok_or(Failure::OutcomeUnknown)?;
        self.receipts.insert(key, receipt);
        Ok(Answer::Bid(receipt, snapshot))
    }

    /// Whether leading this lot would take him past his cover. He may always change a maximum that leads.
    fn is_used_up(&self, cover: Cover, bidder: ClientId, product: ProductId) -> bool {
        let holds = |head: &Head| {
            head.sale.leader() == Some(bidder) && head.sale.outcome() != Some(Outcome::Withdrawn)
        };
        let held =
            self.covers.lots_of((cover.day, bidder)).iter().filter(|lot| self.head(**lot).is_none_or(holds));
        !self.head(product).is_some_and(holds) && held.count() >= cover.lots as usize
    }

    fn extend_linked(&mut self, sale: ProductId, end: Timestamp, time: Timestamp) {
        let Some(link) = self.head(sale).and_then(|head| head.sale.link()) else { return };
        let linked = self.drafts.iter().filter(|(_, draft)| draft.head.sale.link() == Some(link));
        for product in linked.map(|(product, _)| *product).collect::<Vec<_>>() {
            // Those that are over, or end as late already, refuse.
            let _ = self.decide(product, &Command::FollowLink { sale, end }, time);
        }
    }

    fn was_open_at(&self, product: ProductId, time: Timestamp) -> bool {
        self.head(product)
            .is_some_and(|head| time < head.sale.end() && head.sale.outcome() != Some(Outcome::Withdrawn))
    }

    /// A bid must go through [`Self::serve`] instead, which knows its repeats.
    pub fn decide(
        &mut self,
        product: ProductId,
        command: &Command,
        time: Timestamp,
    ) -> Result<Snapshot, Failure> {
        let draft = self.drafts.get_mut(&product).ok_or(Failure::NoSuchSale)?;
        let entry = draft.entries.push_mut(draft.head.sale.decide(command, time)?);
        let (gives_notices, last_outbid) =
            (!draft.head.sale.notices_for(&entry.event).is_empty(), draft.head.last_outbid);
        draft.head.apply(entry);
        self.follow_ups.extend(SaleFinished::job(product, entry, &draft.head.sale));
        let snapshot = draft.head.snapshot();
        if gives_notices {
            self.follow_ups.extend(NoticesGiven::job(product, entry, snapshot.state.version, last_outbid));
        }
        Ok(snapshot)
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
        let are_bids = self.changed().all(Draft::has_only_bids_that_keep_the_end);
        sale_rows::save(tx, &rows, if are_bids { Columns::OfBid } else { Columns::All }, now).await?;
        jobs::enqueue(tx, &self.follow_ups, now).await?;
        self.turns.write(tx).await?;
        self.covers.write(tx).await?;
        participations::add(tx, &self.participations).await
    }

    /// `None` unless that is all that this group has to write.
    pub fn lone_bid(&self) -> Option<LoneBid<'_>> {
        let Draft { head, entries, was_due_at, .. } =
            self.drafts.values().next().filter(|_| self.drafts.len() == 1)?;
        let [entry @ Entry { event: Event::BidPlaced { .. }, .. }] = &entries[..] else { return None };
        let new_bidder = self.participations.first().map(|(client, _)| *client);
        // Otherwise the bid also opens the sale.
        let was_running = *was_due_at != Some(head.sale.terms().start);
        let extends_others = head.sale.link().is_some() && head.sale.due_at() != *was_due_at;
        (was_running && !extends_others && self.follow_ups.is_empty()).then_some(LoneBid {
            head,
            entry,
            new_bidder,
        })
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
