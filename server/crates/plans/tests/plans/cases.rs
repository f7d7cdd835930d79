//! One test for each rule.

use encan_plans::{Breach, LotStatus::*};
use encan_rules::{Cents, ClientId, Command, NoticeKind, ProductId, Terms};

use crate::market::{ADMIN, Dealer, Market, terms};

const DEALER: ClientId = ClientId(7);
const RIVAL: ClientId = ClientId(8);
const OTHER: ClientId = ClientId(9);

/// Three lots that end in their order.
fn market() -> Market {
    Market::of([100, 200, 300].map(terms))
}

/// With 2,000 on each.
fn dealer(quantity: usize, budget: Option<i64>) -> Dealer {
    let lots = (0..3).rev().map(|sale| (sale, Cents::euros(2000))).collect();
    Dealer {
        client: DEALER,
        lots,
        quantity,
        budget: budget.map(Cents::euros),
        barred_from: Vec::new(),
        turn: 0,
    }
}

impl Market {
    fn outbid(&mut self, sale: usize, euros: i64) {
        self.bid(sale, RIVAL, Cents::euros(euros), false).unwrap();
    }

    fn led(&self) -> Vec<usize> {
        (0..self.sales.len()).filter(|sale| self.sales[*sale].leader() == Some(DEALER)).collect()
    }

    fn statuses(&self) -> Vec<encan_plans::LotStatus> {
        self.plan(0).statuses().collect()
    }
}

#[test]
fn a_plan_moves_on_when_beaten_and_a_bid_left_behind_is_spent() {
    let mut market = market();
    market.outbid(1, 5000);
    market.add(dealer(1, None)).unwrap();
    assert_eq!(market.settle(), "0 2000");
    market.outbid(0, 2500);
    assert_eq!(market.settle(), "1 2000, 2 2000");
    assert_eq!(market.statuses(), [OverMaximum, OverMaximum, Leading]);

    market.cancel(0, RIVAL).unwrap();
    assert_eq!((market.settle().as_str(), market.led()), ("", vec![2]));
    assert_eq!((market.sales[0].leader(), market.sales[0].bids_count()), (None, 0));
    assert_eq!(market.statuses(), [NoRoom, OverMaximum, Leading]);
    assert_eq!(market.sales[1].runners_up(), []);
    assert!(market.notices.iter().all(|(client, _)| *client != DEALER), "{:?}", market.notices);

    market.outbid(2, 2500);
    assert_eq!(market.settle(), "0 2000");
}

#[test]
fn a_spent_bid_leaves_no_trace_in_the_price_of_whoever_leads_instead() {
    let mut market = market();
    market.bid(0, OTHER, Cents::euros(1500), false).unwrap();
    market.add(dealer(1, None)).unwrap();
    market.settle();
    market.outbid(0, 2500);
    market.cancel(0, RIVAL).unwrap();
    assert_eq!((market.sales[0].leader(), market.sales[0].price()), (Some(OTHER), Cents::euros(1000)));
}

#[test]
fn a_bid_from_before_the_plan_counts_and_is_spent_too() {
    let mut market = market();
    for sale in [1, 2] {
        market.bid(sale, DEALER, Cents::euros(1200), false).unwrap();
    }
    assert_eq!(market.add(dealer(1, None)), Err(Breach::Quantity { held: 2, quantity: 1 }));
    market.outbid(1, 2500);
    market.add(dealer(1, None)).unwrap();
    assert_eq!(market.settle(), "2 2000");
    market.cancel(1, RIVAL).unwrap();
    assert_eq!(market.led(), [2]);
}

#[test]
fn the_budget_caps_a_maximum_until_a_win_costs_less() {
    let mut market = market();
    market.add(dealer(2, Some(3700))).unwrap();
    // The first takes 2,240, and the 1,460 that are left pay for 1,303.57.
    assert_eq!(market.settle(), "0 2000, 1 1303");
    assert_eq!(market.statuses(), [Leading, LeadingCapped, NoRoom]);
    assert_eq!(market.plan(0).worst_case(), Cents::euros(3700));
    market.close(0);
    assert_eq!(market.settle(), "1 2000");
    assert_eq!(market.plan(0).worst_case(), Cents::euros(1120 + 2240));
}

#[test]
fn a_lead_under_the_reserve_counts_until_the_seller_refuses() {
    let mut market =
        Market::of([Terms { reserve: Some(Cents::euros(9000)), ..terms(100) }, terms(200), terms(300)]);
    market.add(dealer(1, None)).unwrap();
    market.settle();
    market.close(0);
    assert_eq!((market.settle().as_str(), market.statuses()), ("", vec![AwaitingSeller, NoRoom, NoRoom]));
    market.refused.push(0);
    assert_eq!(
        (market.settle().as_str(), market.statuses()),
        ("1 2000", vec![RefusedBySeller, Leading, NoRoom])
    );
}

#[test]
fn a_lot_that_is_withdrawn_cancelled_or_barred_is_passed_over() {
    let mut market = market();
    market.add(Dealer { barred_from: vec![2], ..dealer(1, None) }).unwrap();
    market.settle();
    market.run(0, Command::Withdraw { by: ADMIN, reason: String::new() }).unwrap();
    assert_eq!(market.settle(), "1 2000");
    market.cancel(1, DEALER).unwrap();
    assert_eq!(
        (market.settle().as_str(), market.statuses()),
        ("", vec![Withdrawn, BidsCancelled, NeedsDeposit])
    );
    assert_eq!(market.notices, [(DEALER, NoticeKind::Withdrawn), (DEALER, NoticeKind::BidsCancelled)]);
    assert!(market.plan(0).can_be_filled());
    market.outbid(2, 2000);
    market.bid(2, OTHER, Cents::euros(2000), false).unwrap();
    assert!(!market.plan(0).can_be_filled());
}

#[test]
fn its_owner_bids_within_it_and_lowers_a_maximum_through_it() {
    let mut market = market();
    market.add(dealer(1, Some(3360))).unwrap();
    market.settle();
    let admit = |market: &Market, sale, euros| market.plan(0).admit(ProductId(sale), Cents::euros(euros));
    assert_eq!(admit(&market, 1, 1000), Err(Breach::Quantity { held: 2, quantity: 1 }));
    assert_eq!(admit(&market, 0, 1999), Err(Breach::UnderMaximum { maximum: Cents::euros(2000) }));
    assert_eq!(
        admit(&market, 0, 3001),
        Err(Breach::Budget { cost: Cents(336_112), budget: Cents::euros(3360) })
    );
    assert_eq!(admit(&market, 0, 3000), Ok(()));

    market.outbid(0, 1400);
    market.dealers[0].lots[2].1 = Cents::euros(1200);
    assert_eq!(market.settle(), "0 1500");
    market.bid(0, DEALER, Cents::euros(3000), false).unwrap();
    assert_eq!(market.settle(), "");
    market.outbid(0, 4000);
    assert_eq!(market.notices, [(DEALER, NoticeKind::Outbid)]);
}

#[test]
fn a_dear_lead_does_not_exhaust_a_plan_that_could_still_take_cheaper_lots() {
    let mut market = market();
    market.add(dealer(2, Some(3200))).unwrap();
    market.settle();
    market.outbid(0, 1900);
    assert!(market.plan(0).can_be_filled());
    market.close(0);
    assert!(!market.plan(0).can_be_filled());
}
