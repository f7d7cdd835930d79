//! Sales and plans that a test drives, as the server would.

use encan_plans::{Breach, Lot, Move, Obstacle, Plan};
use encan_rules::*;
use encan_settlement::Rates;

pub const ADMIN: ClientId = ClientId(1);
/// A lot costs 12 % more than its price.
pub const RATES: Rates = Rates {
    vat_regime: VatRegime::None,
    lot_vat_basis_points: 0,
    buyer_fee_basis_points: 1000,
    fee_vat_basis_points: 2000,
};

#[derive(Default)]
pub struct Market {
    /// A sale's place is its id.
    pub sales: Vec<Sale>,
    pub dealers: Vec<Dealer>,
    /// The sales whose top bid the seller has refused.
    pub refused: Vec<usize>,
    pub now: i64,
    pub notices: Vec<(ClientId, NoticeKind)>,
}

#[derive(Clone, Debug)]
pub struct Dealer {
    pub client: ClientId,
    pub lots: Vec<(usize, Cents)>,
    pub quantity: usize,
    pub budget: Option<Cents>,
    /// Those for which he lacks a deposit.
    pub barred_from: Vec<usize>,
    pub turn: u32,
}

/// Opens at 1,000, with a step of 100.
pub fn terms(end: i64) -> Terms {
    Terms {
        opening_price: Cents::euros(1000),
        ladder: Ladder::single(Cents::euros(100)).unwrap(),
        reserve: None,
        show_reserve: false,
        start: Timestamp(0),
        end: Timestamp(end),
        sliding_window: Millis::ZERO,
        conditions: Conditions::default(),
    }
}

impl Market {
    pub fn of(lots: impl IntoIterator<Item = Terms>) -> Self {
        let mut market = Self { sales: lots.into_iter().map(Sale::draft).collect(), ..Self::default() };
        (0..market.sales.len()).for_each(|sale| drop(market.run(sale, Command::Publish).unwrap()));
        market
    }

    pub fn run(&mut self, sale: usize, command: Command) -> Result<Event, Refusal> {
        let sale = &mut self.sales[sale];
        let entry = sale.decide(&command, Timestamp(self.now))?;
        assert!(sale.would_decide(&entry), "the audit would refuse {entry:?}");
        self.notices.extend(sale.notices_for(&entry.event));
        sale.apply(&entry);
        Ok(entry.event)
    }

    pub fn bid(
        &mut self,
        sale: usize,
        bidder: ClientId,
        amount: Cents,
        is_by_plan: bool,
    ) -> Result<Event, Refusal> {
        let request_id = "r".to_owned().try_into().unwrap();
        self.run(
            sale,
            Command::Bid(Bid {
                bidder,
                request_id,
                kind: BidKind::Auto,
                amount,
                is_by_plan,
                is_covered: false,
            }),
        )
    }

    pub fn cancel(&mut self, sale: usize, bidder: ClientId) -> Result<Event, Refusal> {
        let alias = self.sales[sale].alias_of(bidder).ok_or(Refusal::NoSuchBidder)?;
        self.run(sale, Command::CancelBids { alias, by: ADMIN, reason: Reason::public("a typing error") })
    }

    pub fn close(&mut self, sale: usize) {
        self.now = self.now.max(self.sales[sale].end().0);
        self.run(sale, Command::Close { grace: Millis::ZERO }).unwrap();
    }

    pub fn add(&mut self, dealer: Dealer) -> Result<usize, Breach> {
        self.plan_of(&dealer, None).check()?;
        let place = self.dealers.len();
        for (sale, _) in &dealer.lots {
            let _ = self.run(*sale, Command::JoinPlan { bidder: dealer.client, plan: PlanId(place as i64) });
        }
        self.dealers.push(dealer);
        Ok(place)
    }

    pub fn plan(&self, dealer: usize) -> Plan {
        self.plan_of(&self.dealers[dealer], Some(PlanId(dealer as i64)))
    }

    pub fn plan_of(&self, dealer: &Dealer, id: Option<PlanId>) -> Plan {
        let lot = |&(place, maximum): &(usize, Cents)| {
            let sale = (ProductId(place as i64), &self.sales[place]);
            let mut lot = Lot::new(sale, (dealer.client, id), maximum, RATES, Timestamp(self.now));
            lot.obstacle = dealer.barred_from.contains(&place).then_some(Obstacle::Deposit);
            if self.refused.contains(&place) {
                lot.note_refusal();
            }
            lot
        };
        Plan::new(dealer.quantity, dealer.budget, dealer.lots.iter().map(lot).collect())
    }

    /// Gives whether the sale took it.
    pub fn place(&mut self, dealer: usize, Move { product, amount }: Move, is_by_plan: bool) -> bool {
        let is_placed = self.bid(product.0 as usize, self.dealers[dealer].client, amount, is_by_plan).is_ok();
        self.dealers[dealer].turn += u32::from(is_placed);
        is_placed
    }

    /// Lets the plans move until none has a bid to place, and calls `after_each` between the bids.
    pub fn settle_with(&mut self, mut after_each: impl FnMut(&Self)) -> Vec<Move> {
        let mut moves = Vec::new();
        while let Some((dealer, next)) =
            (0..self.dealers.len()).find_map(|dealer| Some((dealer, self.plan(dealer).next_move()?)))
        {
            assert!(self.place(dealer, next, true), "{next:?} was refused");
            after_each(self);
            moves.push(next);
            assert!(moves.len() < 1000, "the plans never rest");
        }
        moves
    }

    /// As in `0 2000, 1 1500`.
    pub fn settle(&mut self) -> String {
        let moves = self.settle_with(|_| {}).into_iter().map(|bid| format!("{} {}", bid.product, bid.amount));
        moves.collect::<Vec<_>>().join(", ")
    }
}
