//! Who must be told of an entry.

use utoipa::ToSchema;

use crate::{BidOutcome, ClientId, Event, Outcome, Sale};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum NoticeKind {
    Outbid,
    Won,
    Lost,
    /// To the top bidder, whose offer the seller may still accept.
    ReserveNotMet,
    Extended,
    Withdrawn,
    BidsCancelled,
    /// A rival's bids were cancelled.
    StandingChanged,
}

impl Sale {
    /// The notices that `event` causes when it is applied to this sale: one per bidder at most.
    pub fn notices_for(&self, event: &Event) -> Vec<(ClientId, NoticeKind)> {
        let leader = |kind| self.leader().map(|client| (client, kind)).into_iter().collect();
        let everyone = |kind: &dyn Fn(ClientId) -> NoticeKind| {
            self.stakes().map(|(client, _)| (client, kind(client))).collect()
        };
        match event {
            Event::BidPlaced { outcome: BidOutcome::Leading, .. } => leader(NoticeKind::Outbid),
            Event::AcceptedUnderReserve { .. } => leader(NoticeKind::Won),
            Event::Extended { .. } => everyone(&|_| NoticeKind::Extended),
            Event::Withdrawn { .. } => everyone(&|_| NoticeKind::Withdrawn),
            Event::BidsCancelled { bidder, .. } => everyone(&|client| {
                if client == *bidder { NoticeKind::BidsCancelled } else { NoticeKind::StandingChanged }
            }),
            Event::Closed { outcome } => everyone(&|client| match outcome {
                _ if Some(client) != self.leader() => NoticeKind::Lost,
                Outcome::Won => NoticeKind::Won,
                _ => NoticeKind::ReserveNotMet,
            }),
            Event::BidPlaced { .. }
            | Event::TermsSet(_)
            | Event::Published
            | Event::Corrected
            | Event::Held { .. }
            | Event::HoldLifted { .. }
            | Event::TopBidAccepted { .. }
            | Event::Restored { .. }
            | Event::Opened => Vec::new(),
        }
    }
}
