//! The jobs that the writer adds to a commit: for the notices that it gives, and the sales that it ends.

use encan_rules::{BidOutcome, Entry, Event, Millis, NoticeKind, ProductId, Sale, Timestamp};
use encan_store::jobs::{Job, NewJob};
use serde::{Deserialize, Serialize};

use crate::{COMMIT_LAG, Notice};

/// All the leads that a sale sees lost in one such slice of time share a job, so that a storm of
/// bids writes next to none.
const SLICE: Millis = Millis::seconds(20);

#[derive(Serialize, Deserialize)]
pub struct NoticesGiven {
    pub product: ProductId,
    which: Which,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Which {
    Outbids { from: Timestamp, to: Timestamp },
    OfVersion(u64),
}

impl Job for NoticesGiven {
    const KIND: &str = "notices_given";
}

impl NoticesGiven {
    /// For an entry that gives notices and leads to `version`. `last_outbid` is when the sale last
    /// saw a lead lost before it.
    pub(super) fn job(
        product: ProductId,
        entry: &Entry,
        version: u64,
        last_outbid: Option<Timestamp>,
    ) -> Option<NewJob> {
        let Event::BidPlaced { outcome: BidOutcome::Leading, .. } = entry.event else {
            return Some(Self { product, which: Which::OfVersion(version) }.due_at(entry.time));
        };
        // Each sale's slices start at their own time, or every busy sale would write its job at once.
        let into_slice = (entry.time.0 + product.0 * 997).rem_euclid(SLICE.0);
        let from = entry.time - Millis(into_slice);
        let to = from + SLICE;
        let is_first = last_outbid.is_none_or(|last| last < from);
        is_first.then(|| Self { product, which: Which::Outbids { from, to } }.due_at(to + COMMIT_LAG))
    }

    pub fn covers(&self, notice: &Notice) -> bool {
        let is_outbid = notice.kind == NoticeKind::Outbid;
        match self.which {
            Which::Outbids { from, to } => is_outbid && (from..to).contains(&notice.time),
            Which::OfVersion(version) => !is_outbid && notice.version == version,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct SaleFinished(pub ProductId);

impl Job for SaleFinished {
    const KIND: &str = "sale_finished";
    /// Many sales end together, and their jobs share commits.
    const AT_ONCE: u32 = 128;
}

impl SaleFinished {
    /// `None` unless the entry ends a published sale. `after` has it applied.
    pub(super) fn job(product: ProductId, entry: &Entry, after: &Sale) -> Option<NewJob> {
        let ends = matches!(entry.event, Event::Closed { .. } | Event::Withdrawn { .. });
        (ends && after.is_published()).then(|| Self(product).due_at(entry.time))
    }
}
