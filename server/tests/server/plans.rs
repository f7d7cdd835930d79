//! Buying plans, through the API. Their rules are tested in the `plans` crate.

use futures_util::future::join_all;

use crate::harness::*;
use crate::money::shop::{ANNE, Shop};

pub fn plan_form(lots: &[Sale], quantity: usize, budget: Option<i64>) -> Value {
    let lots: Vec<_> = lots.iter().map(|sale| json!({ "productId": sale, "maximum": 2000 })).collect();
    json!({ "lots": lots, "quantity": quantity, "budget": budget })
}

impl User {
    /// Gives its path.
    pub async fn plan(&self, lots: &[Sale], quantity: usize, budget: Option<i64>) -> String {
        format!(
            "/api/plans/{}",
            self.post("/api/plans", plan_form(lots, quantity, budget)).await.value()["planId"]
        )
    }

    /// Waits until its lots stand so, and gives the board.
    pub async fn board(&self, plan: &str, statuses: &[&str]) -> Value {
        let what = format!("a board of {statuses:?}");
        eventually(&what, async || {
            column(&self.get(plan).await.value()["lots"], "status") == json!(statuses)
        })
        .await;
        self.get(plan).await.value()
    }
}

/// Lots that end ten minutes apart, each with its own terms.
async fn lots<const N: usize>(market: &Market, seller: &User, mut terms: [Value; N]) -> [Sale; N] {
    let mut sales = [Sale(0); N];
    for (place, terms) in terms.iter_mut().enumerate() {
        terms["endDate"] = date(market.now() + 600_000 * (place as i64 + 1)).into();
        sales[place] = seller.sell_with(terms.take()).await;
    }
    sales
}

#[tokio::test]
async fn a_plan_moves_on_unseen_and_its_spent_bid_stays_spent_across_a_restart() {
    let market = Market::open().await;
    let Market { alice, bob, carol, .. } = &market;
    let sales @ [a, b, c] = lots(&market, &market.seller, [json!({}), json!({}), json!({})]).await;
    bob.bid(b, auto(5000)).await;
    let before = bob.state(c).await;
    market.skip(60);
    let changed = format!("/api/seller/products?changedSince={}", date(market.now() - 20_000));
    let plan = &alice.plan(&sales, 1, None).await;
    alice.board(plan, &["leading", "no_room", "no_room"]).await;
    assert_eq!(bob.state(c).await, before);
    assert_eq!(market.seller.get(&changed).await.value()["value"], json!([]));
    assert_eq!(bob.get(plan).await.refusal(), "404 not_found");
    assert_eq!(bob.post(&format!("{plan}/stop"), "").await.refusal(), "404 not_found");

    carol.bid(a, auto(2500)).await;
    alice.board(plan, &["over_maximum", "over_maximum", "leading"]).await;
    assert_eq!(column(&alice.notices().await, "kind"), json!(["plan_changed"]));

    let market = market.restart_after(1).await;
    let Market { alice, admin, carol, .. } = &market;
    let order = json!({ "bidderAlias": 2, "reason": "Erreur de saisie" });
    admin.post(&format!("/api/admin/sales/{a}/cancel-bids"), order).await.value();
    assert_has(&alice.state(a).await, json!({ "leaderAlias": null, "bidsCount": 0 }));
    alice.board(plan, &["no_room", "over_maximum", "leading"]).await;

    // A stopped plan answers no lost lead, so its owner is told of it.
    assert_eq!(alice.post(&format!("{plan}/stop"), "").await.value()["status"], "stopped");
    assert_eq!(alice.put(plan, plan_form(&sales, 2, None)).await.refusal(), "409 conflict");
    carol.bid(c, auto(2500)).await;
    assert!(column(&alice.notices().await, "type").as_array().unwrap().contains(&json!("outbid")));
    for sale in [a, c] {
        assert_eq!(alice.bid(sale, auto(3000)).await["outcome"], "leading");
    }
    market.store.run("audit").await.unwrap();
}

#[tokio::test]
async fn a_plan_waits_for_a_deposit_and_a_seller_and_says_once_that_it_cannot_be_filled() {
    let shop = &Shop::open().await;
    let (anne, terms) =
        (&shop.anne, [json!({ "reservePrice": 9000 }), json!({ "bankGuaranteeAmount": 300 }), json!({})]);
    let sales @ [reserved, guarded, last] = lots(shop, &shop.clerk, terms).await;
    let preview = anne.post("/api/plans/preview", plan_form(&sales, 2, Some(3700))).await.value();
    assert_has(&preview, json!({ "planId": null, "worstCase": 3700 }));
    let plan = &anne.plan(&sales, 2, Some(3700)).await;
    let board = anne.board(plan, &["leading", "needs_deposit", "leading_capped"]).await;
    assert_eq!(column(&board["lots"], "standingMaximum"), json!([2000, null, 1303]));
    let stake = anne.get("/api/my-sales/stake").await.value();
    assert_has(&stake, json!({ "leadingCount": 2, "atCurrentPrices": 2240, "total": 3699.36 }));

    shop.close(reserved).await;
    anne.board(plan, &["awaiting_seller", "needs_deposit", "leading_capped"]).await;
    let stake = anne.get("/api/my-sales/stake").await.value();
    assert_has(&stake, json!({ "leadingCount": 1, "awaitingSeller": 1120 }));
    shop.decide(reserved, "refuse").await.value();
    anne.board(plan, &["refused_by_seller", "needs_deposit", "leading"]).await;
    anne.hold(guarded).await;
    anne.board(plan, &["refused_by_seller", "leading_capped", "leading"]).await;

    shop.bruno.bid(last, auto(5000)).await;
    let board = anne.board(plan, &["refused_by_seller", "leading", "over_maximum"]).await;
    assert_eq!(board["status"], "exhausted");
    assert!(shop.smtp.next_about(ANNE, "plus être rempli").await.text.contains("/mon-compte/mes-plans/1"));
    shop.close(last).await;
    assert_has(
        &anne.board(plan, &["refused_by_seller", "won", "lost"]).await,
        json!({ "status": "ended", "committed": 1120 }),
    );
    assert_has(&anne.get("/api/my-sales/stake").await.value(), json!({ "unpaidCount": 1, "total": 820 }));
    let tables = shop.store.tables().await;
    eventually("its end", async || tables.count("plans WHERE ended_at IS NOT NULL").await == 1).await;
    assert_eq!(tables.count("news WHERE kind = 'plan_exhausted'").await, 1);
    assert_eq!(shop.smtp.count(ANNE, "plus meilleur"), 0);
}

#[tokio::test]
async fn a_plan_or_a_change_that_cannot_hold_is_refused_with_its_reason() {
    let market = &Market::open().await;
    let (alice, terms) = (&market.alice, [json!({}), json!({}), json!({}), json!({ "publish": false })]);
    let [a, b, c, draft] = lots(market, &market.seller, terms).await;
    let refusal = async |user: &User, form| user.post("/api/plans", form).await.refusal();
    assert_eq!(refusal(alice, plan_form(&[a], 1, None)).await, "400 invalid_request lots");
    assert_eq!(refusal(alice, plan_form(&[a; 101], 1, None)).await, "400 invalid_request lots");
    assert_eq!(refusal(alice, plan_form(&[a, a], 1, None)).await, "400 invalid_request lots[1].productId");
    assert_eq!(refusal(alice, plan_form(&[a, b], 3, None)).await, "400 invalid_request quantity");
    assert_eq!(refusal(&market.seller, plan_form(&[a, b], 1, None)).await, "403 own_sale lots[0].productId");
    for hidden in [draft, Sale(999)] {
        let form = plan_form(&[a, hidden], 1, None);
        assert_has(
            &alice.post("/api/plans/preview", &form).await.value(),
            json!({ "worstCase": 2240, "name": "Tracteur fictif" }),
        );
        assert_eq!(refusal(alice, form).await, "404 product_not_found lots[1].productId");
    }

    let plan = &alice.plan(&[a, b], 2, None).await;
    let id = alice.board(plan, &["leading", "leading"]).await["planId"].take();
    assert_eq!(
        refusal(alice, plan_form(&[c, b], 1, None)).await,
        "409 lot_in_another_plan lots[1].productId"
    );
    let change = async |form| alice.put(plan, form).await;
    assert_eq!(change(plan_form(&[a, b], 1, None)).await.refusal(), "409 plan_full");
    assert_eq!(change(plan_form(&[a, b], 2, Some(4479))).await.refusal(), "409 over_budget");
    assert_eq!(change(plan_form(&[a, c], 2, None)).await.refusal(), "409 lot_held_by_plan lots");
    let mut form = plan_form(&[a, b, c], 2, Some(5000));
    (form["revision"], form["lots"][0]["maximum"]) = (json!(1), json!(1500));
    change(form.clone()).await.value();
    assert_eq!(change(form).await.refusal(), "409 stale_revision");
    let standing = async |sale| alice.get(&format!("/api/sales/{sale}/me")).await.value();
    eventually("the lower maximum", async || standing(a).await["maximum"] == 1500).await;
    assert_eq!(standing(c).await["planId"], id);

    assert_eq!(alice.try_bid(c, auto(900)).await.refusal(), "409 bid_too_low");
    assert_eq!(alice.try_bid(c, auto(1000)).await.refusal(), "409 plan_full");
    assert_eq!(alice.try_bid(b, auto(3000)).await.refusal(), "409 over_budget");
    assert_eq!(alice.try_bid(b, auto(1900)).await.refusal(), "409 under_plan_maximum");
    let own = auto(2900);
    assert_eq!(alice.bid(b, &own).await, alice.bid(b, &own).await);
    assert_eq!(alice.get(plan).await.value()["committed"], 4928);
    assert_eq!(column(&alice.get(&alice.own("/export")).await.value()["plans"], "planId"), json!([id]));
}

#[tokio::test(flavor = "multi_thread")]
async fn two_servers_and_its_owner_never_take_a_plan_past_its_quantity() {
    let market = &Market::open().await;
    let (twin, tables) = (market.twin().await, market.store.tables().await);
    let sales = market.seller.sell_many(12, market.now() + 3_600_000).await;
    let plan = &market.alice.plan(&sales, 2, None).await;
    let led = format!("sales WHERE leader_id = {}", market.alice.id);
    for round in 1..=4 {
        eventually("two leads", async || tables.count(&led).await >= 2).await;
        let leads = tables.numbers(&format!("SELECT product_id FROM {led}")).await;
        assert_eq!(leads.len(), 2);
        let rivals = leads
            .iter()
            .zip([&market.bob, &twin.bob])
            .map(|(sale, rival)| rival.bid(Sale(*sale), auto(9000 * round)));
        let owners = [&market.alice, &twin.alice].into_iter().cycle();
        let own = sales.iter().rev().zip(owners).map(|(sale, owner)| owner.try_bid(*sale, auto(2100)));
        let (_, answers) = tokio::join!(join_all(rivals), join_all(own));
        assert!(answers.iter().all(|answer| matches!(answer.status, 200 | 409)), "{answers:?}");
        assert!(tables.count(&led).await <= 2);
    }
    eventually("two leads", async || twin.alice.get(plan).await.value()["leadingCount"] == 2).await;
    market.store.run("audit").await.unwrap();
}
