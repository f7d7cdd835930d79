//! Linked sales: a late bid on one keeps them all open, so that whoever loses one can still turn to another.

use crate::{Event, Extension, LinkId, ProductId, Refusal, Sale, Timestamp};

impl Sale {
    /// A link decides when the sale ends, so the first bid freezes it as it does the terms.
    pub(crate) fn decide_link(&self, link: Option<LinkId>) -> Result<Event, Refusal> {
        self.check_unfinished()?;
        if link == self.link {
            Err(Refusal::NothingToDo)
        } else if self.has_bidders() {
            Err(Refusal::TermsFrozen)
        } else {
            Ok(Event::Linked { link })
        }
    }

    /// A sale whose own end has passed stays over.
    pub(crate) fn decide_follow_link(
        &self,
        sale: ProductId,
        end: Timestamp,
        time: Timestamp,
    ) -> Result<Event, Refusal> {
        self.check_running()?;
        if self.link.is_some() && time < self.end && self.end < end {
            Ok(Event::Extended { end, cause: Extension::Link { sale } })
        } else {
            Err(Refusal::NothingToDo)
        }
    }

    pub fn link(&self) -> Option<LinkId> {
        self.link
    }
}
