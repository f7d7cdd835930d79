//! What befell a sale besides its bids, as its page shows it.

use encan_rules::wire::Date;
use encan_rules::{Alias, Entry, Event, Extension, HoldCause, Reason, Sale};
use serde::Serialize;
use utoipa::ToSchema;

/// A reason is null when it was not written for the public.
#[derive(Clone, Serialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Intervention {
    #[serde(rename_all = "camelCase")]
    Extended {
        date: Date,
        end_date: Date,
        cause: ExtensionCause,
        #[schema(required)]
        reason: Option<String>,
    },
    #[serde(rename_all = "camelCase")]
    BidsCancelled {
        date: Date,
        bidder_alias: Alias,
        #[schema(required)]
        reason: Option<String>,
    },
    Held {
        date: Date,
        cause: HoldCause,
    },
    ClosedAsItStood {
        date: Date,
        reason: String,
    },
}

#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ExtensionCause {
    Outage,
    Administrator,
}

impl Intervention {
    /// A spent bid shows as any cancelled one, so that the page does not tell that a plan placed it.
    pub(super) fn all_of(entry: &Entry, sale: &Sale) -> impl Iterator<Item = Self> {
        let spent = if let Event::BidsCancelled { spent, .. } = &entry.event { &spent[..] } else { &[] };
        let cancelled =
            |bidder_alias| Self::BidsCancelled { date: Date(entry.time), bidder_alias, reason: None };
        Self::of(entry, sale)
            .into_iter()
            .chain(spent.iter().filter_map(|client| sale.alias_of(*client)).map(cancelled))
    }

    fn of(entry: &Entry, sale: &Sale) -> Option<Self> {
        let (date, shown) =
            (Date(entry.time), |reason: &Reason| reason.is_public.then(|| reason.text.clone()));
        Some(match &entry.event {
            Event::Extended { end, cause } => {
                let (cause, reason) = match cause {
                    Extension::Link { .. } => return None,
                    Extension::Outage { .. } => (ExtensionCause::Outage, None),
                    Extension::Administrator { reason, .. } => (ExtensionCause::Administrator, shown(reason)),
                };
                Self::Extended { date, end_date: Date(*end), cause, reason }
            }
            Event::BidsCancelled { bidder, reason, .. } => {
                Self::BidsCancelled { date, bidder_alias: sale.alias_of(*bidder)?, reason: shown(reason) }
            }
            Event::Held { cause } => Self::Held { date, cause: *cause },
            Event::HoldLifted { reason, .. } => Self::ClosedAsItStood { date, reason: reason.clone() },
            _ => return None,
        })
    }
}
