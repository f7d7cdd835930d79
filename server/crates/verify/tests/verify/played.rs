//! Sales played through the real rules, and written by the real writer.

use encan_record::{Correction, Signer, Transcript};
use encan_rules::*;
use encan_verify::{Evidence, Fault, Keys, Verdict, verify};
use rand::prelude::*;

pub const SALE: ProductId = ProductId(412);
pub const START: Timestamp = Timestamp(1_800_000_000_000);
pub const ADMIN: ClientId = ClientId(1);
pub const BIDDERS: [ClientId; 4] = [ClientId(71), ClientId(72), ClientId(73), ClientId(74)];
pub const NAME: &str = "Tracteur fictif";

pub fn signer() -> Signer {
    Signer::new("encheres.example.org", &[7; 32]).unwrap()
}

pub fn check(record: &str, files: &[String]) -> Result<Verdict, Fault> {
    let evidence = Vec::from_iter(files.iter().map(|content| Evidence { name: "the file", content }));
    verify(&Keys::read(&signer().public_key()).unwrap(), record, &evidence)
}

/// Opening 1,000, step 100, one hour, a hard close.
pub fn terms() -> Terms {
    Terms {
        opening_price: Cents::euros(1000),
        ladder: Ladder::single(Cents::euros(100)).unwrap(),
        reserve: None,
        show_reserve: false,
        start: START,
        end: START + Millis::seconds(3600),
        sliding_window: Millis::ZERO,
        conditions: Conditions::default(),
    }
}

pub fn bid(bidder: ClientId, kind: BidKind, amount: Cents, number: usize) -> Bid {
    let request_id = format!("r{number}").try_into().unwrap();
    Bid { bidder, request_id, kind, amount, is_by_plan: false, is_covered: false }
}

#[derive(Clone)]
pub struct Played {
    pub sale: Sale,
    pub history: History,
    pub ledger: Vec<Entry>,
    pub now: Timestamp,
}

impl Played {
    pub fn draft(terms: Terms) -> Self {
        let ledger = vec![Entry { time: START, event: Event::TermsSet(terms.clone()) }];
        Self { sale: Sale::draft(terms), history: History::default(), ledger, now: START }
    }

    pub fn new(terms: Terms) -> Self {
        let mut played = Self::draft(terms);
        assert!(played.run(Command::Publish));
        played
    }

    /// Without asking the rules.
    pub fn force(&mut self, event: Event) {
        self.add(Entry { time: self.now, event });
    }

    fn add(&mut self, entry: Entry) {
        self.history.record(&self.sale, &entry);
        self.sale.apply(&entry);
        self.ledger.push(entry);
    }

    pub fn run(&mut self, command: Command) -> bool {
        self.sale.decide(&command, self.now).map(|entry| self.add(entry)).is_ok()
    }

    pub fn bid_of(&self, bidder: usize, kind: BidKind, euros: i64) -> Bid {
        bid(BIDDERS[bidder], kind, Cents::euros(euros), self.ledger.len())
    }

    /// As in `A auto 2000; B fixed 1500`, a second apart.
    pub fn play(mut self, bids: &str) -> Self {
        for words in bids.split("; ").map(|bid| Vec::from_iter(bid.split(' '))) {
            let kind = if words[1] == "auto" { BidKind::Auto } else { BidKind::Fixed };
            self.now = self.now + Millis(1000);
            let bid = self.bid_of("ABCD".find(words[0]).unwrap(), kind, words[2].parse().unwrap());
            assert!(self.run(Command::Bid(bid)), "{words:?}");
        }
        self
    }

    pub fn close(mut self) -> Self {
        self.run(Command::LiftHold { by: ADMIN, reason: "Motif fictif".into() });
        self.now = self.now.max(self.sale.end());
        self.run(Command::Close { grace: Millis::ZERO });
        self
    }

    pub fn transcript_with(&self, corrections: &[Correction]) -> Transcript {
        let mut transcript = Transcript::new(SALE, &[9; 32]);
        self.ledger.iter().for_each(|entry| transcript.follow(entry, corrections).unwrap());
        transcript
    }

    pub fn transcript(&self) -> Transcript {
        self.transcript_with(&[])
    }

    pub fn text(&self) -> String {
        self.transcript().record(NAME, START).unwrap()
    }

    pub fn record(&self) -> String {
        signer().sign(self.text())
    }

    pub fn receipts_of(&self, bidder: usize) -> Vec<String> {
        self.transcript()
            .receipts(NAME, BIDDERS[bidder])
            .into_iter()
            .map(|text| signer().sign(text))
            .collect()
    }

    pub fn all_receipts(&self) -> Vec<String> {
        (0..BIDDERS.len()).flat_map(|bidder| self.receipts_of(bidder)).collect()
    }

    pub fn checkpoint(&self) -> String {
        signer().sign(self.transcript().checkpoint(NAME).unwrap())
    }

    pub fn reserve_note(&self) -> Option<String> {
        self.transcript().opened_reserve().map(|text| signer().sign(text))
    }

    /// Amounts stay within a few cents of the price, so that ties and edges are common.
    pub fn at_random(random: &mut StdRng) -> Self {
        let mut played = Self::draft(random_terms(random));
        played.run(Command::Link(random.random_bool(0.3).then_some(LinkId(5))));
        played.run(Command::Publish);
        for _ in 0..random.random_range(0..30) {
            played.now = played.now + Millis(random.random_range(0..8));
            match played.random_command(random) {
                Some(command) => _ = played.run(command),
                None => played.force(Event::Restored { version: 1 }),
            }
        }
        let mut played = played.close();
        if random.random() {
            played.run(Command::AcceptTopBid { by: ADMIN });
        }
        played
    }

    fn random_command(&self, random: &mut StdRng) -> Option<Command> {
        let (bidder, by, reason) = (*BIDDERS.choose(random).unwrap(), ADMIN, Reason::public("Motif fictif"));
        let span = Millis(random.random_range(1..40));
        Some(match random.random_range(0..100) {
            0..72 => {
                let kind = if random.random_bool(0.6) { BidKind::Auto } else { BidKind::Fixed };
                let amount = self.sale.price() + Cents(random.random_range(0..25));
                Command::Bid(Bid {
                    is_covered: random.random_bool(0.2),
                    ..bid(bidder, kind, amount, self.ledger.len())
                })
            }
            72..82 => Command::CancelBids { alias: Alias(random.random_range(1..=4)), by, reason },
            82..85 => Command::JoinPlan { bidder, plan: PlanId(bidder.0) },
            85..88 => Command::ChangeTerms(random_terms(random)),
            88..91 => Command::Extend { span, by, reason },
            91..94 => Command::FollowLink { sale: ProductId(413), end: self.sale.end() + span },
            94..98 => {
                let (from, to) = (self.now, self.now + span);
                Command::MakeUpFor(Outage {
                    from,
                    to,
                    margin: Millis(90),
                    extension: Millis(100),
                    max_extensions: 1,
                })
            }
            98 if random.random() => Command::Withdraw { by, reason: reason.text },
            _ => return None,
        })
    }
}

fn random_terms(random: &mut StdRng) -> Terms {
    let rungs = [0, 30, 70].map(|from| Rung { from: Cents(from), step: Cents(random.random_range(1..8)) });
    let award = if random.random() { AwardMode::Seller } else { AwardMode::Automatic };
    Terms {
        opening_price: Cents(10),
        ladder: rungs.to_vec().try_into().unwrap(),
        reserve: random.random_bool(0.6).then(|| Cents(random.random_range(10..120))),
        show_reserve: random.random_bool(0.3),
        start: START,
        end: START + Millis(90),
        sliding_window: Millis(random.random_range(-20..40).max(0)),
        conditions: Conditions { award, ..Conditions::default() },
    }
}
