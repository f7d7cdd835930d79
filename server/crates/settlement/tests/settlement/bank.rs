//! A bank that knows nothing of the machine. It carries out whatever it is asked, even a second time,
//! so that only the machine's own care keeps the books right.

use encan_rules::{Cents, ClientId};
use encan_settlement::{Numbers, OperationKind};

#[derive(Clone, Debug)]
pub struct Charge {
    pub reference: String,
    pub client: ClientId,
    pub numbers: Numbers,
    pub amount: Cents,
    pub is_hold: bool,
    pub captures: u32,
    pub refunded: Cents,
}

impl Charge {
    pub fn debited(&self) -> Cents {
        if self.is_hold { Cents(self.amount.0 * i64::from(self.captures)) } else { self.amount }
    }

    pub fn capture_numbers(&self) -> Numbers {
        Numbers { call: -self.numbers.call, ..self.numbers }
    }
}

#[derive(Debug, Default)]
pub struct Bank {
    pub charges: Vec<Charge>,
    pub last_number: i64,
}

impl Bank {
    pub fn new_numbers(&mut self) -> Numbers {
        self.last_number += 1;
        Numbers { call: self.last_number, transaction: self.last_number }
    }

    pub fn charge(&mut self, reference: &str, client: ClientId, amount: Cents, is_hold: bool) -> Numbers {
        let (reference, numbers) = (reference.to_owned(), self.new_numbers());
        self.charges.push(Charge {
            reference,
            client,
            numbers,
            amount,
            is_hold,
            captures: 0,
            refunded: Cents::ZERO,
        });
        numbers
    }

    pub fn of<'a>(&'a self, reference: &'a str) -> impl Iterator<Item = &'a Charge> {
        self.charges.iter().filter(move |charge| charge.reference == reference)
    }

    pub fn find(&self, numbers: Numbers) -> Option<&Charge> {
        self.charges.iter().find(|charge| charge.numbers.transaction == numbers.transaction)
    }

    /// Returns a capture's own numbers.
    pub fn carry_out(&mut self, kind: OperationKind, numbers: Numbers, amount: Cents) -> Option<Numbers> {
        let charge = self.charges.iter_mut().find(|charge| charge.numbers.transaction == numbers.transaction);
        let charge = charge.expect("the machine names a transaction that is not ours");
        match kind {
            OperationKind::Capture => {
                assert!(charge.is_hold && charge.captures == 0, "{charge:?} is captured twice");
                assert_eq!(amount, charge.amount);
                charge.captures += 1;
                Some(charge.capture_numbers())
            }
            OperationKind::Refund => {
                charge.refunded = charge.refunded + amount;
                assert!(charge.refunded <= charge.debited(), "{charge:?} is refunded twice");
                None
            }
        }
    }

    /// What has left his cards and not come back.
    pub fn taken_from(&self, client: ClientId) -> Cents {
        let own = self.charges.iter().filter(|charge| charge.client == client);
        Cents(own.map(|charge| (charge.debited() - charge.refunded).0).sum())
    }
}
