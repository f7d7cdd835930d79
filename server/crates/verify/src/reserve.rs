//! What a history tells of its reserve, and whether any amount fits all of it.

use crate::Fault;
use crate::format::Amount;

pub enum Reserve {
    /// Zero for a sale that has none.
    Known(Amount),
    Hidden {
        least: Amount,
        ruled_out: Vec<(Amount, Amount)>,
    },
}

impl Reserve {
    /// It is not above the first amount and up to the second.
    pub fn is_not_in(&mut self, above: Amount, up_to: Amount) -> Result<(), Fault> {
        match self {
            Self::Known(reserve) => must!(
                *reserve <= above || up_to < *reserve,
                "the price or the outcome does not follow from the reserve of {reserve}"
            ),
            Self::Hidden { ruled_out, .. } => ruled_out.push((above, up_to)),
        }
        Ok(())
    }

    /// The price rose to this amount, as only a reserve can make it.
    pub fn is(&mut self, price: Amount) -> Result<(), Fault> {
        let fits = self
            .is_not_in(Amount::BELOW_ALL, Amount(price.0 - 1))
            .and(self.is_not_in(price, Amount::ABOVE_ALL));
        must!(fits.is_ok(), "the price rose to {price}, which no rival's bid and no reserve explains");
        Ok(())
    }

    pub fn check(&mut self) -> Result<(), Fault> {
        if let Self::Hidden { least, ruled_out } = self {
            ruled_out.sort();
            let pass = |least: Amount, (above, up_to): &(Amount, Amount)| {
                if *above < least && least <= *up_to { Amount(up_to.0 + 1) } else { least }
            };
            let fits = ruled_out.iter().fold(*least, pass) <= Amount::ABOVE_ALL;
            must!(
                fits,
                "no one amount for the hidden reserve explains the prices, the outcome and the receipts"
            );
        }
        Ok(())
    }
}
