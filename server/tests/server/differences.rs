//! Sockets that ask for differences, and those whose page is hidden.

use std::collections::HashMap;
use std::time::Instant;

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use reqwest::Method;

use crate::harness::*;

/// A client as `docs/protocol.md` describes one.
struct Follower {
    socket: Socket,
    states: HashMap<i64, Value>,
}

impl Follower {
    async fn of(visitor: &User, sales: &[Sale], hidden: bool) -> Self {
        let mut socket = visitor.connect().await;
        socket.send(json!({ "type": "visibility", "hidden": hidden })).await;
        socket.send(json!({ "type": "subscribe", "productIds": sales, "differences": true })).await;
        Self { socket, states: HashMap::new() }
    }

    /// Gives how many versions its differences have skipped, and adds the fields that they have named to `named`.
    async fn catch_up(&mut self, named: &mut Vec<String>) -> i64 {
        let mut skipped = 0;
        for message in self.socket.drain().await.as_array().unwrap() {
            if message["type"] == "sale" {
                let former = self
                    .states
                    .insert(message["state"]["productId"].as_i64().unwrap(), message["state"].clone());
                assert_eq!(former, None, "the whole state comes once");
            } else if message["type"] == "diff" {
                let state = self.states.get_mut(&message["id"].as_i64().unwrap()).unwrap();
                skipped += message["v"].as_i64().unwrap() - state["version"].as_i64().unwrap() - 1;
                for (name, value) in message.as_object().unwrap() {
                    let name = match name.as_str() {
                        "type" | "id" => continue,
                        "v" => "version",
                        "price" => "currentPrice",
                        "min" => "minBidPrice",
                        "step" => "bidStep",
                        "bids" => "bidsCount",
                        "leader" => "leaderAlias",
                        "end" => "endDate",
                        name => name,
                    };
                    assert_ne!(&state[name], value, "{name} is sent although it has not changed");
                    state[name] = value.clone();
                    named.push(name.to_owned());
                }
            }
        }
        skipped
    }
}

fn terms(random: &mut StdRng, now: i64) -> Value {
    let reserve = random.random_bool(0.6).then(|| random.random_range(12..30) * 100);
    json!({
        "startPrice": random.random_range(90_000..100_000) as f64 / 100.0,
        "bidSteps": [{ "from": 0, "step": random.random_range(10..30) }, { "from": 1500, "step": 50 }],
        "startDate": date(now - random.random_range(1000..9000)),
        "endDate": date(now + random.random_range(500_000..600_000)),
        "slidingSeconds": if random.random() { 600 } else { 0 },
        "reservePrice": reserve,
        "showReserve": reserve.is_some() && random.random(),
    })
}

/// Many of these are refused, which changes nothing.
async fn act(market: &Market, sale: Sale, random: &mut StdRng) {
    let Market { admin, seller, alice, bob, carol, .. } = market;
    let state = admin.state(sale).await;
    let amount = state["minBidPrice"].as_f64().unwrap().ceil() + f64::from(random.random_range(0..4) * 75);
    let bidder = [alice, bob, carol][random.random_range(0..3)];
    let (path, reason) = (format!("/api/admin/sales/{sale}"), "Motif fictif");
    match random.random_range(0..10) {
        0..5 if state["bidsCount"] == 0 => {
            seller
                .send(Method::PUT, &format!("/api/seller/products/{sale}/terms"), terms(random, market.now()))
                .await
        }
        0 => admin.post("/api/admin/sales/extend", json!({ "seconds": 5, "reason": reason })).await,
        1 => {
            let order = json!({ "bidderAlias": state["leaderAlias"], "reason": reason });
            admin.post(&format!("{path}/cancel-bids"), order).await
        }
        2 | 5 => bidder.try_bid(sale, auto(amount + 200.0)).await,
        _ => bidder.try_bid(sale, fixed(amount)).await,
    };
}

#[tokio::test]
async fn a_client_that_applies_differences_holds_the_servers_state_whatever_it_skips() {
    let market = &Market::open().await;
    let (mut named, mut skipped) = (Vec::new(), 0);
    for seed in 0..4 {
        let mut random = StdRng::seed_from_u64(seed);
        let sales = [market.seller.sell().await, market.seller.sell().await, market.seller.sell().await];
        // A hidden one gets nothing between its pings, which are rarer from one to the next.
        let mut followers = Vec::new();
        for hidden in [false, true, true, true] {
            followers.push(Follower::of(&market.visitor, &sales, hidden).await);
            followers.last_mut().unwrap().catch_up(&mut named).await;
        }
        for step in 0..=50 {
            match step {
                50 => {
                    _ = [
                        market.finish(sales[0]).await,
                        market.finish(sales[1]).await,
                        market.finish(sales[2]).await,
                    ]
                }
                _ => act(market, sales[random.random_range(0..3)], &mut random).await,
            }
            for (rank, follower) in (0..).zip(&mut followers) {
                if step == 50 || random.random_ratio(1, 1 + 4 * rank) {
                    skipped += follower.catch_up(&mut named).await;
                    for sale in sales {
                        let state = market.visitor.state(sale).await;
                        assert_eq!(follower.states[&sale.0], state, "seed {seed}, step {step}");
                    }
                }
            }
        }
    }
    assert!(skipped > 0);
    let fields = "currentPrice minBidPrice bidStep bidsCount leaderAlias endDate startDate status outcome isSold \
        isEnchereGlissante reservePrice reserveMet";
    assert_eq!(
        fields.split(' ').find(|field| !named.iter().any(|name| name == field)),
        None,
        "it never changed"
    );
}

#[tokio::test]
async fn only_a_client_that_asks_gets_differences_and_asking_again_gives_the_whole_state() {
    let Market { seller, alice, visitor, .. } = &Market::open().await;
    let sale = seller.sell().await;
    let (mut plain, mut asking) =
        (visitor.watch(sale).await, Follower::of(visitor, &[sale], false).await.socket);
    assert_eq!(asking.next().await["type"], "sale");

    let version = alice.bid(sale, fixed(1200)).await["state"]["version"].take();
    let whole = json!({ "type": "sale", "state": visitor.state(sale).await });
    assert_eq!(plain.next().await, whole);
    assert_eq!(
        asking.next().await,
        json!({ "type": "diff", "id": sale, "v": version, "price": 1200, "min": 1300, "bids": 1, "leader": 1 })
    );
    asking.send(json!({ "type": "subscribe", "productIds": [sale], "differences": true })).await;
    assert_eq!(asking.next().await, whole);
}

#[tokio::test]
async fn a_hidden_page_gets_a_price_a_second_and_every_notice_and_is_current_once_shown() {
    const BIDS: usize = 60;
    let Market { seller, alice, bob, carol, visitor, .. } = &Market::open().await;
    let sale = seller.sell().await;
    carol.bid(sale, fixed(1000)).await;
    let (mut hidden, mut shown) = (carol.watch(sale).await, visitor.watch(sale).await);
    hidden.send(json!({ "type": "visibility", "hidden": true })).await;
    hidden.drain().await;
    let mut bid = async |round: usize| {
        [alice, bob][round % 2].bid(sale, fixed(1000 + round * 100)).await;
        assert_eq!(shown.next().await["state"]["bidsCount"], round + 1);
    };

    let started = Instant::now();
    bid(1).await;
    assert_eq!(hidden.next().await["type"], "outbid");
    for round in 2..BIDS {
        bid(round).await;
    }
    let mut prices = 1;
    while hidden.next().await["state"]["bidsCount"] != BIDS {
        prices += 1;
    }
    // One came with the notice, and the first turn may have come at once.
    assert!(prices <= started.elapsed().as_secs() + 2, "{prices} prices in {:?}", started.elapsed());

    bid(BIDS).await;
    hidden.send(json!({ "type": "visibility", "hidden": false })).await;
    assert_eq!(hidden.next().await["state"]["bidsCount"], BIDS + 1);
    let mut counts = Vec::new();
    for round in BIDS + 1..BIDS + 6 {
        bid(round).await;
    }
    while counts.last() != Some(&json!(BIDS + 6)) {
        counts.push(hidden.next().await["state"]["bidsCount"].take());
    }
    assert!(counts.len() > 2, "{counts:?}");
}
