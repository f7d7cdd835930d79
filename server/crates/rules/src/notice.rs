//! Who must be told of an entry.

use utoipa::ToSchema;

use crate::{BidOutcome, ClientId, Event, Extension, Outcome, Sale};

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
        let mut notices = self.notices_of(event);
        notices.retain(|(client, kind)| {
            !self.is_left_to_plan(*client) || self.concerns_plan_owner(*client, *kind)
        });
        notices
    }

    /// His plan answers a lost lead by itself, and the sales that it has left behind are no news.
    fn concerns_plan_owner(&self, client: ClientId, kind: NoticeKind) -> bool {
        match kind {
            NoticeKind::Outbid | NoticeKind::Lost | NoticeKind::StandingChanged => false,
            NoticeKind::Extended | NoticeKind::Withdrawn => self.leader() == Some(client),
            NoticeKind::Won | NoticeKind::ReserveNotMet | NoticeKind::BidsCancelled => true,
        }
    }

    fn notices_of(&self, event: &Event) -> Vec<(ClientId, NoticeKind)> {
        let leader = |kind| self.leader().map(|client| (client, kind)).into_iter().collect();
        let everyone = |kind: &dyn Fn(ClientId) -> NoticeKind| {
            self.stakes().map(|(client, _)| (client, kind(client))).collect()
        };
        match event {
            Event::BidPlaced { outcome: BidOutcome::Leading, .. } => leader(NoticeKind::Outbid),
            Event::AcceptedUnderReserve { .. } => leader(NoticeKind::Won),
            // No more news than a sale's own late bid.
            Event::Extended { cause: Extension::Link { .. }, .. } => Vec::new(),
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
            | Event::Linked { .. }
            | Event::PlanJoined { .. }
            | Event::PlanLeft { .. }
            | Event::Held { .. }
            | Event::HoldLifted { .. }
            | Event::TopBidAccepted { .. }
            | Event::Restored { .. }
            | Event::Opened => Vec::new(),
        }
    }
}
