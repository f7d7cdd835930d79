//! A sale that tests drive in words: `auction.play("A auto 2000; B fixed 1500")`.

use encan_rules::*;

pub const START: Timestamp = Timestamp(1_000_000);
pub const END: Timestamp = Timestamp(4_600_000);
pub const ADMIN: ClientId = ClientId(1);

pub struct Auction {
    pub sale: Sale,
    pub history: History,
    pub ledger: Vec<Entry>,
    /// Those that the last command caused.
    pub notices: Vec<(char, NoticeKind)>,
    pub now: Timestamp,
}

/// Opening 1,000, step 100, one hour, a hard close.
pub fn terms() -> Terms {
    Terms {
        opening_price: Cents::euros(1000),
        ladder: Ladder::single(Cents::euros(100)).unwrap(),
        reserve: None,
        show_reserve: false,
        start: START,
        end: END,
        sliding_window: Millis::ZERO,
        conditions: Default::default(),
    }
}

pub fn with_reserve(euros: i64) -> Terms {
    Terms { reserve: Some(Cents::euros(euros)), ..terms() }
}

pub fn client(name: char) -> ClientId {
    ClientId(name as i64)
}

fn name(client: ClientId) -> char {
    char::from(client.0 as u8)
}

impl Auction {
    pub fn draft(terms: Terms) -> Self {
        Self {
            sale: Sale::draft(terms.clone()),
            history: History::default(),
            ledger: vec![Entry { time: START, event: Event::TermsSet(terms) }],
            notices: Vec::new(),
            now: START,
        }
    }

    pub fn new(terms: Terms) -> Self {
        let mut auction = Self::draft(terms);
        auction.run(Command::Publish).unwrap();
        auction
    }

    pub fn at(&mut self, now: Timestamp) -> &mut Self {
        self.now = now;
        self
    }

    pub fn run(&mut self, command: Command) -> Result<Event, Refusal> {
        let entry = self.sale.decide(&command, self.now)?;
        let notices = self.sale.notices_for(&entry.event).into_iter();
        self.notices = notices.map(|(client, kind)| (name(client), kind)).collect();
        self.history.record(&self.sale, &entry);
        self.sale.apply(&entry);
        self.ledger.push(entry.clone());
        Ok(entry.event)
    }

    pub fn place(&mut self, bidder: char, kind: BidKind, amount: Cents) -> Result<BidOutcome, Refusal> {
        let request_id = self.ledger.len().to_string().try_into().unwrap();
        match self.run(Command::Bid(Bid {
            bidder: client(bidder),
            request_id,
            kind,
            amount,
            is_by_plan: false,
            is_covered: false,
        }))? {
            Event::BidPlaced { outcome, .. } => Ok(outcome),
            other => panic!("a bid gave {other:?}"),
        }
    }

    pub fn bid(&mut self, words: &str) -> Result<BidOutcome, Refusal> {
        let [bidder, kind, amount] = words.split(' ').collect::<Vec<_>>()[..] else { panic!("{words}") };
        let kind = serde_json::from_value(kind.into()).unwrap();
        self.place(bidder.parse().unwrap(), kind, Cents::parse_euros(amount).unwrap())
    }

    pub fn play(mut self, bids: &str) -> Self {
        for bid in bids.split("; ") {
            self.bid(bid).unwrap_or_else(|refusal| panic!("{bid} in {bids}: {refusal}"));
        }
        self
    }

    pub fn cancel(&mut self, bidder: char) -> Result<Event, Refusal> {
        let alias = self.sale.alias_of(client(bidder)).unwrap_or(Alias(99));
        self.run(Command::CancelBids { alias, by: ADMIN, reason: Reason::public("a typing error") })
    }

    pub fn close(&mut self) -> Result<Event, Refusal> {
        self.now = self.now.max(self.sale.end());
        self.run(Command::Close { grace: Millis::ZERO })
    }

    /// Leader, price and count, as in `A, 1600, 2`.
    pub fn standing(&self) -> String {
        let leader = self.sale.leader().map_or('-', name);
        format!("{leader}, {}, {}", self.sale.price(), self.sale.bids_count())
    }

    /// Oldest first, as in `#2 1500`, with a star on automatic rows and a cross on cancelled ones.
    pub fn rows(&self) -> Vec<String> {
        let text = |row: &HistoryRow| {
            let marks = [if row.is_automatic() { "*" } else { "" }, if row.is_cancelled { "x" } else { "" }];
            format!("#{} {}{}", row.bidder.0, row.amount, marks.concat())
        };
        self.history.rows().iter().map(text).collect()
    }
}
