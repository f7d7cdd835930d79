//! A sale's lifecycle: publishing, opening, extending, closing and what may follow.

use crate::{
    ClientId, Event, Extension, HoldCause, Millis, Outcome, Reason, Refusal, Sale, Status, Terms, Timestamp,
};

/// A span in which a bid could have been lost through no fault of its bidder, and the amends to make for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outage {
    pub from: Timestamp,
    pub to: Timestamp,
    /// Sales that end less than this after the outage are extended too.
    pub margin: Millis,
    /// How long after the outage the extended sales end.
    pub extension: Millis,
    /// A sale that outages have extended this often is held instead.
    pub max_extensions: u32,
}

impl Sale {
    pub(crate) fn check_unfinished(&self) -> Result<(), Refusal> {
        if self.outcome.is_some() { Err(Refusal::Ended) } else { Ok(()) }
    }

    pub(crate) fn check_live(&self) -> Result<(), Refusal> {
        self.check_unfinished()?;
        if self.published { Ok(()) } else { Err(Refusal::NotStarted) }
    }

    pub(crate) fn check_running(&self) -> Result<(), Refusal> {
        self.check_live()?;
        if self.hold.is_some() { Err(Refusal::Held) } else { Ok(()) }
    }

    pub(crate) fn decide_publish(&self, time: Timestamp) -> Result<Event, Refusal> {
        self.check_unfinished()?;
        if self.published {
            return Err(Refusal::NothingToDo);
        }
        self.terms.check(time)?;
        Ok(Event::Published)
    }

    pub(crate) fn decide_change_terms(&self, terms: &Terms, time: Timestamp) -> Result<Event, Refusal> {
        self.check_unfinished()?;
        if !self.bidders.is_empty() {
            return Err(Refusal::TermsFrozen);
        }
        terms.check(time)?;
        Ok(Event::TermsSet(terms.clone()))
    }

    pub(crate) fn decide_open(&self, time: Timestamp) -> Result<Event, Refusal> {
        self.check_running()?;
        if self.status() == Status::Coming && self.terms.start <= time {
            Ok(Event::Opened)
        } else {
            Err(Refusal::NothingToDo)
        }
    }

    pub(crate) fn decide_extend(
        &self,
        span: Millis,
        by: ClientId,
        reason: &Reason,
        time: Timestamp,
    ) -> Result<Event, Refusal> {
        self.check_live()?;
        if span <= Millis::ZERO {
            return Err(Refusal::NothingToDo);
        }
        Ok(Event::Extended {
            end: self.extended_from(time) + span,
            cause: Extension::Administrator { by, reason: reason.clone() },
        })
    }

    /// The end of a held sale may be long past, so its extension counts from the decision.
    pub(crate) fn extended_from(&self, time: Timestamp) -> Timestamp {
        if self.hold.is_some() { self.end.max(time) } else { self.end }
    }

    pub(crate) fn decide_outage(&self, outage: &Outage) -> Result<Event, Refusal> {
        self.check_running()?;
        let end = outage.to + outage.extension;
        if !(outage.from..outage.to + outage.margin).contains(&self.end) || end <= self.end {
            Err(Refusal::NothingToDo)
        } else if self.outage_extensions >= outage.max_extensions {
            Ok(Event::Held { cause: HoldCause::Outages })
        } else {
            Ok(Event::Extended { end, cause: Extension::Outage { from: outage.from, to: outage.to } })
        }
    }

    pub(crate) fn decide_lift_hold(&self, by: ClientId, reason: &str) -> Result<Event, Refusal> {
        self.check_live()?;
        self.hold.map(|_| Event::HoldLifted { by, reason: reason.to_owned() }).ok_or(Refusal::NothingToDo)
    }

    pub(crate) fn decide_close(&self, grace: Millis, time: Timestamp) -> Result<Event, Refusal> {
        self.check_running()?;
        if time < self.end + grace {
            return Err(Refusal::NothingToDo);
        }
        let outcome = match (self.leader, self.reserve_met()) {
            (None, _) => Outcome::NoBids,
            (Some(_), Some(false)) => Outcome::ReserveNotMet,
            (Some(_), _) => Outcome::Won,
        };
        Ok(Event::Closed { outcome })
    }

    pub(crate) fn decide_withdraw(&self, by: ClientId, reason: &str) -> Result<Event, Refusal> {
        self.check_unfinished()?;
        Ok(Event::Withdrawn { by, reason: reason.to_owned() })
    }

    pub(crate) fn decide_accept(&self, by: ClientId) -> Result<Event, Refusal> {
        match self.outcome {
            Some(Outcome::ReserveNotMet) => Ok(Event::AcceptedUnderReserve { by }),
            Some(Outcome::Won) if !self.is_sold() => Ok(Event::TopBidAccepted { by }),
            _ => Err(Refusal::NothingToAccept),
        }
    }
}
