//! Linked lots, which a late bid extends together.

use futures_util::future::join_all;

use super::*;

async fn linked<const N: usize>(market: &Market) -> [Sale; N] {
    let mut sales = [Sale(0); N];
    for (sale, rank) in sales.iter_mut().zip(0..) {
        let lot = json!({ "slidingSeconds": 120, "endDate": date(market.now() + HOUR + rank * 60_000) });
        *sale = market.seller.sell_with(lot).await;
    }
    assert_eq!(market.seller.act(json!({ "link": {} }), these(&sales)).await["leftAlone"], 0);
    sales
}

#[tokio::test]
async fn a_late_bid_on_one_extends_them_all_whichever_server_takes_it() {
    let market = &Market::open().await;
    let Market { seller, alice, bob, .. } = market;
    let [one, two, freed] = linked(market).await;
    let end = seller.ends(&[freed]).await[0];
    seller.act(json!({ "unlink": {} }), these(&[freed])).await;
    assert_eq!(alice.ends(&[one, two]).await, [end; 2], "they end with the last of them");
    assert_eq!(alice.page(one).await["linkedProductIds"], json!([two]));

    let (twin, mut watcher) = (market.twin().await, bob.watch(two).await);
    market.skip_to_end(one, -30).await;
    let new_end = twin.alice.bid(one, fixed(1000)).await["state"]["endDate"].take();
    assert!(epoch_ms(&new_end) > end);
    watcher.until(|message| message["state"]["endDate"] == new_end).await;

    market.finish(freed).await;
    let last_end = bob.bid(two, fixed(1000)).await["state"]["endDate"].take();
    assert_eq!(alice.ends(&[one, two, freed]).await, [epoch_ms(&last_end), epoch_ms(&last_end), end]);
    let action = seller.act(json!({ "unlink": {} }), these(&[one])).await;
    assert_eq!(seller.report(&action).await, json!(["terms_frozen"]));
    assert_has(&market.finish(one).await, json!({ "endDate": last_end, "isSold": true }));
    market.store.run("audit").await.unwrap();
}

#[tokio::test(flavor = "multi_thread")]
async fn late_bids_on_all_of_them_at_once_leave_one_end() {
    let market = &Market::open().await;
    let (sales, twin) = (linked::<6>(market).await, market.twin().await);
    market.skip_to_end(sales[0], -30).await;
    let bidders = [&market.alice, &twin.bob].into_iter().cycle();
    let replies =
        join_all(sales.iter().zip(bidders).map(|(sale, bidder)| bidder.bid(*sale, fixed(1000)))).await;
    let end = replies.iter().map(|reply| epoch_ms(&reply["state"]["endDate"])).max().unwrap();
    eventually("one end", async || market.visitor.ends(&sales).await == [end; 6]).await;
    market.store.run("audit").await.unwrap();
}

#[tokio::test]
async fn they_close_together_in_a_day_and_a_hard_close_cannot_be_linked() {
    let market = &Market::open().await;
    let (seller, [one, two]) = (&market.seller, linked(market).await);
    let hard = seller.sell().await;
    seller.plan_day(day_form(market, json!({})), &[one, hard, two]).await;
    let ends = seller.ends(&[one, two, hard]).await;
    assert!(ends[0] == ends[1] && ends[1] != ends[2], "{ends:?}");
    let action = seller.act(json!({ "link": {} }), these(&[one, two, hard])).await;
    assert_eq!(seller.report(&action).await[2], "hard_close");
}
