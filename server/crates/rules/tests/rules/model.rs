//! A naive auction that shares no code with the real one. It keeps the list of accepted bids and
//! searches it for every answer. The server's tests hold the whole engine against it too.

/// Amounts are cents and times are milliseconds.
#[derive(Clone, Debug)]
pub struct Model {
    opening: i64,
    /// `(from, step)`, one of them from 0.
    ladder: Vec<(i64, i64)>,
    reserve: Option<i64>,
    window: i64,
    pub end: i64,
    pub price: i64,
    bids: Vec<Accepted>,
    rows: Vec<Row>,
}

#[derive(Clone, Debug)]
struct Accepted {
    bidder: usize,
    amount: i64,
    time: i64,
    changes_maximum: bool,
    price_before: i64,
    counts: bool,
    cancelled: bool,
}

#[derive(Clone, Debug)]
struct Row {
    bidder: usize,
    amount: i64,
    automatic: bool,
    /// Whose bid put it there.
    caused_by: usize,
    cancelled: bool,
}

impl Model {
    pub fn new(opening: i64, ladder: &[(i64, i64)], reserve: Option<i64>, window: i64, end: i64) -> Self {
        Self {
            opening,
            ladder: ladder.to_vec(),
            reserve,
            window,
            end,
            price: opening,
            bids: Vec::new(),
            rows: Vec::new(),
        }
    }

    /// The outcome or the refusal, by its name in the API.
    pub fn bid(&mut self, bidder: usize, auto: bool, amount: i64, time: i64) -> &'static str {
        let time = self.bids.iter().map(|bid| bid.time).fold(time, i64::max);
        let changes_maximum = self.leader() == Some(bidder);
        if time >= self.end {
            return "sale_ended";
        }
        if changes_maximum && !auto {
            return "already_leading";
        }
        if amount < if changes_maximum { self.price } else { self.min_bid() } {
            return "bid_too_low";
        }

        let price_before = self.price;
        let unspent = self.ranking().first().copied().filter(|&(_, maximum)| maximum > price_before);
        self.bids.push(Accepted {
            bidder,
            amount,
            time,
            changes_maximum,
            price_before,
            counts: false,
            cancelled: false,
        });
        let leader = self.leader().unwrap();
        let leads = leader == bidder;
        if !changes_maximum {
            self.price = if leads && !auto { amount } else { self.contested_price() };
        }
        self.meet_reserve();

        let (outcome, rows) = match (changes_maximum, leads) {
            (true, _) if self.price == price_before => ("maximum_changed", vec![]),
            (true, _) => ("maximum_changed", vec![(bidder, self.price, false)]),
            (false, true) => {
                let spent = unspent.map(|(beaten, maximum)| (beaten, maximum, true));
                ("leading", spent.into_iter().chain([(bidder, self.price, false)]).collect())
            }
            (false, false) => ("outbid", vec![(bidder, amount, false), (leader, self.price, true)]),
        };
        if !rows.is_empty() {
            self.end = self.end.max(time + self.window);
        }
        self.bids.last_mut().unwrap().counts = !rows.is_empty();
        let caused_by = bidder;
        self.rows.extend(rows.into_iter().map(|(bidder, amount, automatic)| Row {
            bidder,
            amount,
            automatic,
            caused_by,
            cancelled: false,
        }));
        outcome
    }

    /// Whether he had bids to cancel.
    pub fn cancel(&mut self, bidder: usize) -> bool {
        let Some(floor) = self.standing().find(|bid| bid.bidder == bidder).map(|bid| bid.price_before) else {
            return false;
        };
        for bid in &mut self.bids {
            bid.cancelled |= bid.bidder == bidder;
        }
        for row in &mut self.rows {
            row.cancelled |= row.bidder == bidder || row.caused_by == bidder;
        }
        self.price = match self.ranking().first() {
            Some(&(_, top)) => self.contested_price().max(floor).min(top),
            None => self.opening,
        };
        self.meet_reserve();
        let shown = self.rows.iter().rfind(|row| !row.cancelled).map(|row| (row.bidder, row.amount));
        if let Some(leader) = self.leader().filter(|leader| shown != Some((*leader, self.price))) {
            let amount = self.price;
            self.rows.push(Row {
                bidder: leader,
                amount,
                automatic: true,
                caused_by: leader,
                cancelled: false,
            });
        }
        true
    }

    fn standing(&self) -> impl Iterator<Item = &Accepted> {
        self.bids.iter().filter(|bid| !bid.cancelled)
    }

    /// Each bidder with his last amount: the highest first, and the earliest on a tie.
    fn ranking(&self) -> Vec<(usize, i64)> {
        let mut ranking = Vec::new();
        for bid in self.standing().filter(|bid| !bid.changes_maximum) {
            ranking.retain(|&(bidder, _)| bidder != bid.bidder);
            ranking.push((bid.bidder, self.maximum(bid.bidder).unwrap()));
        }
        ranking.sort_by_key(|&(_, maximum)| -maximum);
        ranking
    }

    fn contested_price(&self) -> i64 {
        match self.ranking()[..] {
            [(_, first), (_, second), ..] => first.min(second + self.step(second)),
            _ => self.opening,
        }
    }

    fn meet_reserve(&mut self) {
        if let (Some(reserve), Some(&(_, top))) = (self.reserve, self.ranking().first())
            && (self.price..=top).contains(&reserve)
        {
            self.price = reserve;
        }
    }

    fn step(&self, price: i64) -> i64 {
        self.ladder.iter().filter(|&&(from, _)| from <= price).max().unwrap().1
    }

    pub fn leader(&self) -> Option<usize> {
        self.ranking().first().map(|&(bidder, _)| bidder)
    }

    pub fn maximum(&self, bidder: usize) -> Option<i64> {
        self.standing().filter(|bid| bid.bidder == bidder).last().map(|bid| bid.amount)
    }

    pub fn min_bid(&self) -> i64 {
        self.price + self.leader().map_or(0, |_| self.step(self.price))
    }

    pub fn count(&self) -> usize {
        self.standing().filter(|bid| bid.counts).count()
    }

    pub fn alias(&self, bidder: usize) -> Option<usize> {
        let first = self.bids.iter().position(|bid| bid.bidder == bidder)?;
        Some(self.bids[..=first].iter().map(|bid| bid.bidder).collect::<std::collections::HashSet<_>>().len())
    }

    /// `(alias, amount, automatic, cancelled)`, oldest first.
    pub fn history(&self) -> Vec<(usize, i64, bool, bool)> {
        self.rows
            .iter()
            .map(|row| (self.alias(row.bidder).unwrap(), row.amount, row.automatic, row.cancelled))
            .collect()
    }

    pub fn outcome(&self) -> &'static str {
        match (self.leader(), self.reserve) {
            (None, _) => "no_bids",
            (_, Some(reserve)) if self.price < reserve => "reserve_not_met",
            _ => "won",
        }
    }
}
