//! Several lots that one payment may be for. It does what the server's store does for them: each lot sees the attempts and
//! the transactions that it shares.

use encan_rules::{Cents, ClientId};
use encan_settlement::*;

use crate::bank::Charge;
use crate::world::*;

pub struct Basket {
    pub lots: Vec<World>,
    /// Each with the shares that it has given to lots.
    transfers: Vec<(ClientId, Vec<(usize, Cents)>)>,
    /// For each lot, how many of its effects have been looked at.
    seen: Vec<usize>,
}

impl Basket {
    pub fn new(mut lots: Vec<World>) -> Self {
        (0..).zip(&mut lots).for_each(|(rank, lot)| lot.bank.last_number = rank * 1_000_000);
        Self { seen: vec![0; lots.len()], lots, transfers: Vec::new() }
    }

    /// Of the lots whose bits are set, those that the first one's buyer has too, each with what is due on it.
    fn chosen(&self, bits: usize, keeps: impl Fn(&Award) -> bool) -> Option<(ClientId, Vec<(usize, Cents)>)> {
        let award = |(index, lot): (usize, &World)| {
            let award = lot.state.awards.last().filter(|award| bits >> index & 1 == 1 && keeps(award))?;
            Some((award.client, (index, award.due(&lot.context.lot))))
        };
        let awards: Vec<_> = self.lots.iter().enumerate().filter_map(award).collect();
        let buyer = awards.first()?.0;
        Some((buyer, awards.into_iter().filter(|award| award.0 == buyer).map(|award| award.1).collect()))
    }

    /// Gives the attempt's first lot and its reference.
    pub fn open_card_page(&mut self, bits: usize) -> Option<(usize, String)> {
        let (client, dues) = self.chosen(bits, |award| award.status == AwardStatus::AwaitingPayment)?;
        let (first, total) = (dues[0].0, dues.iter().map(|due| due.1).sum::<Cents>());
        let reference = self.lots[first].new_reference();
        let request = |due| Event::CardPaymentRequested {
            client,
            reference: reference.clone(),
            for_other_lots: total - due,
        };
        // One refusal undoes the whole commit.
        for (index, due) in &dues {
            self.lots[*index].state.apply(request(*due), &self.lots[*index].context).ok()?;
        }
        for (index, due) in dues {
            self.lots[index].followed.extend((index != first).then(|| reference.clone()));
            self.lots[index].apply(request(due)).unwrap();
        }
        Some((first, reference))
    }

    /// `amount` is given what is due, and says what the buyer sends.
    pub fn transfer(&mut self, bits: usize, amount: impl Fn(Cents) -> Cents) -> Option<()> {
        let (client, lots) = self.chosen(bits, Award::takes_transfers)?;
        let dues: Vec<_> = lots.iter().map(|lot| lot.1).collect();
        let amount = amount(dues.iter().copied().sum()).max(Cents(1));
        let shares = spread(amount, &dues);
        assert_eq!(shares.iter().copied().sum::<Cents>(), amount);
        let is_over = shares.iter().zip(&dues).any(|(share, due)| share > due);
        assert!(
            !is_over || shares.iter().zip(&dues).all(|(share, due)| share >= due),
            "{shares:?} for {dues:?}"
        );

        let shares: Vec<_> =
            lots.iter().map(|lot| lot.0).zip(shares).filter(|share| share.1 > Cents::ZERO).collect();
        for (index, amount) in shares.clone() {
            self.lots[index].apply(Event::TransferReceived { client, amount }).unwrap();
            self.lots[index].transfer(client, amount);
        }
        self.transfers.push((client, shares));
        Some(())
    }

    pub fn undo_transfer(&mut self, number: usize) -> Option<()> {
        let rank = number.checked_rem(self.transfers.len())?;
        let (client, shares) = self.transfers[rank].clone();
        for (index, amount) in shares.clone() {
            let lot = &self.lots[index];
            lot.state.apply(Event::TransferUndone { client, amount }, &lot.context).ok()?;
        }
        for (index, amount) in shares {
            self.lots[index].apply(Event::TransferUndone { client, amount }).unwrap();
            self.lots[index].transfer(client, Cents::ZERO - amount);
        }
        self.transfers.remove(rank);
        Some(())
    }

    /// Shows each lot what has happened to the attempts that it follows, and passes on the events that were asked for.
    pub fn share(&mut self) {
        let now = self.lots.iter().map(|lot| lot.context.now).max().unwrap();
        for first in 0..self.lots.len() {
            let (leader, followers) = self.lots[first..].split_first_mut().unwrap();
            leader.context.now = now;
            for follower in followers {
                follower.context.now = now;
                let is_led = |reference: &String| {
                    leader.state.attempt(reference).is_some() && !leader.followed.contains(reference)
                };
                for reference in follower.followed.clone().into_iter().filter(is_led) {
                    follower.mirror(leader, &reference);
                    if leader.effects[self.seen[first]..].contains(&Effect::TellOtherLots(reference.clone()))
                    {
                        follower.apply(Event::SharedAttemptChanged { reference }).unwrap();
                    }
                }
            }
            self.seen[first] = leader.effects.len();
        }
    }
}

impl World {
    /// Its own bank holds its share of each charge, so that no lot can refund another's money.
    fn mirror(&mut self, leader: &World, reference: &str) {
        let own = self.state.attempts.iter_mut().find(|attempt| attempt.reference == reference).unwrap();
        *own = Attempt { share: own.share, ..leader.state.attempt(reference).unwrap().clone() };
        let (amount, known) = (own.share, self.bank.of(reference).count());
        let charges = leader.bank.of(reference).skip(known);
        self.bank.charges.extend(charges.map(|charge| Charge {
            amount,
            refunded: Cents::ZERO,
            ..charge.clone()
        }));
        for (rank, theirs) in
            leader.state.transactions.iter().filter(|each| each.reference == reference).enumerate()
        {
            let id = TransactionId(-1 - self.state.transactions.len() as i64);
            match self.state.transactions.iter_mut().filter(|each| each.reference == reference).nth(rank) {
                Some(own) => own.numbers = theirs.numbers,
                None => {
                    self.state.transactions.push(CardTransaction { id, paid_award: false, ..theirs.clone() })
                }
            }
        }
    }
}

#[test]
fn a_transfer_pays_the_lots_that_it_was_meant_for() {
    let shares = |amount, dues: &[i64]| {
        spread(Cents(amount), &Vec::from_iter(dues.iter().copied().map(Cents)))
            .iter()
            .map(|share| share.0)
            .collect::<Vec<_>>()
    };
    let dues = [500, 300, 0, 120];
    assert_eq!(shares(920, &dues), dues);
    assert_eq!(shares(420, &dues), [0, 300, 0, 120], "all but one");
    assert_eq!(shares(300, &dues), [0, 300, 0, 0], "one alone");
    assert_eq!(shares(905, &dues), [500, 300, 0, 105], "short by a bank's fee");
    assert_eq!(shares(1000, &[500, 300, 0]), [500, 500, 0], "over");
    assert_eq!(shares(70, &[0, 0]), [0, 70], "paid twice");
}
