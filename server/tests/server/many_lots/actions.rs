//! One action on a selection, or on all that match.

use super::*;
use crate::money::shop::*;

const ACTIONS: &str = "/api/seller/lot-actions";

fn a_tenth_off() -> Value {
    json!({ "reprice": { "startPrice": { "percent": -10 }, "reserve": "follow" } })
}

#[tokio::test]
async fn a_preview_says_what_the_action_then_does_and_reports() {
    let market = &Market::open().await;
    let Market { seller, alice, .. } = market;
    let vans @ [one, _, three, _, five] = fleet(seller).await;
    alice.bid(three, fixed(3000)).await;
    let in_rennes = matching(json!({ "town": "Rennes", "sort": "id" }));

    let forecast = seller.forecast(&a_tenth_off(), &in_rennes).await;
    assert_has(&forecast, json!({ "changeCount": 2, "refusedCount": 1, "reviewCount": 0 }));
    assert_eq!(
        forecast["changes"][1]["changes"],
        json!([{ "field": "startPrice", "from": 5000, "to": 4500 }])
    );
    assert_has(&forecast["refusals"][0]["lot"], json!({ "productId": three, "reference": "VL-3" }));
    assert_eq!(seller.prices(&vans).await, json!([1000, 2000, 3000, 4000, 5000]));

    let mut watcher = alice.watch(one).await;
    let action = seller.act(a_tenth_off(), in_rennes).await;
    assert_has(&action, json!({ "kind": "reprice", "total": 3, "done": 3, "leftAlone": 1 }));
    assert_eq!(seller.report(&action).await, json!([null, "terms_frozen", null]));
    assert_eq!(seller.prices(&vans).await, json!([900, 2000, 3000, 4000, 4500]));
    assert_eq!(watcher.next().await["state"]["currentPrice"], 900);

    let all_but = json!({ "filter": { "sort": "id" }, "except": [one, three, five] });
    let action = seller.act(json!({ "reprice": { "startPrice": { "subtract": 2000 } } }), all_but).await;
    assert_eq!(action["leftAlone"], 1, "no lot opens at nothing");
    assert_eq!(seller.prices(&vans).await, json!([900, 2000, 3000, 2000, 4500]));
    assert_eq!(column(&seller.get(ACTIONS).await.value(), "total"), json!([2, 3]));
}

#[tokio::test]
async fn a_preview_serves_once_so_that_two_colleagues_do_not_both_take_a_tenth_off() {
    let market = &Market::open().await;
    let (twin, seller) = (market.twin().await, &market.seller);
    let (vans, all) = (fleet::<3>(seller).await, matching(json!({})));
    let token = seller.forecast(&a_tenth_off(), &all).await["previewToken"].take();
    let request = json!({ "action": a_tenth_off(), "lots": all, "previewToken": token });

    let answers = tokio::join!(seller.post(ACTIONS, &request), twin.seller.post(ACTIONS, &request));
    for started in [answers.0, answers.1].iter().filter(|answer| answer.status == 200) {
        seller.see_through("seller", &started.value()).await;
    }
    assert_eq!(seller.post(ACTIONS, &request).await.refusal(), "409 stale_revision");
    assert_eq!(column(&seller.table("sort=id").await["value"], "startPrice"), json!([900, 1800, 2700]));

    let token = seller.forecast(&a_tenth_off(), &all).await["previewToken"].take();
    seller.sell().await;
    let request = json!({ "action": a_tenth_off(), "lots": all, "previewToken": token });
    assert_eq!(
        seller.post(ACTIONS, request).await.refusal(),
        "409 stale_revision",
        "a lot that he has not seen"
    );
    assert_eq!(seller.state(vans[0]).await["currentPrice"], 900);
}

#[tokio::test]
async fn an_action_goes_on_after_a_restart_and_changes_each_lot_once() {
    let market = Market::open().await;
    market.seller.sell_many(120, market.now() + HOUR).await;
    let request = json!({ "action": a_tenth_off(), "lots": matching(json!({})) });
    let action = market.seller.post(ACTIONS, request).await.value();
    let market = market.restart_after(0).await;
    market.skip(600);
    assert_has(&market.seller.see_through("seller", &action).await, json!({ "done": 121, "leftAlone": 0 }));
    assert_eq!(market.seller.table("").await["totals"]["price"], 121 * 900);
    market.store.run("audit").await.unwrap();
}

#[tokio::test]
async fn a_seller_reaches_only_its_own_lots_days_and_actions() {
    let market = &Market::open().await;
    let (seller, rival) = (&market.seller, market.store.fixture(0, &market.visitor).await.seller);
    let lots = [seller.sell().await, seller.sell_with(json!({ "publish": false })).await, Sale(999)];
    let forecast = rival.forecast(&a_tenth_off(), &these(&lots)).await;
    assert_eq!(column(&column(&forecast["refusals"], "lot"), "productName"), json!(["", "", ""]));
    let action = rival.act(a_tenth_off(), these(&lots)).await;
    assert_eq!(rival.report(&action).await, json!(["forbidden", "product_not_found", "product_not_found"]));
    assert_eq!(seller.prices(&lots[..2]).await, json!([1000, 1000]));
    for rest in ["", "/lots"] {
        let path = format!("{ACTIONS}/{}{rest}", action["actionId"]);
        assert_eq!(seller.get(&path).await.refusal(), "404 not_found");
    }

    let day = seller.plan_day(day_form(market, json!({})), &lots[..1]).await;
    let join = json!({ "action": { "joinDay": { "saleDayId": day } }, "lots": these(&[rival.sell().await]) });
    assert_eq!(rival.post(ACTIONS, join).await.refusal(), "404 not_found");
    let change = json!({ "day": day_form(market, json!({})) });
    assert_eq!(rival.put(&format!("/api/seller/sale-days/{day}"), change).await.refusal(), "404 not_found");
}

#[tokio::test]
async fn an_unsound_action_is_refused_by_its_field() {
    let Market { seller, .. } = &Market::open().await;
    let one = &these(&[seller.sell().await]);
    for (action, lots, field) in [
        (json!({ "reprice": { "startPrice": { "percent": -100 } } }), one, "startPrice"),
        (json!({ "reprice": { "startPrice": { "add": 1, "set": 2 } } }), one, "startPrice"),
        (json!({ "edit": { "fields": { "reference": "A" } } }), one, "reference"),
        (json!({ "edit": { "fields": { "colour": "red" } } }), one, "colour"),
        (json!({ "withdraw": { "reason": " " } }), one, "reason"),
        (json!({ "offerAfterSale": { "hours": 0 } }), one, "hours"),
        (json!({ "joinDay": {} }), one, "saleDayId"),
        (json!({ "link": {} }), one, "lots"),
        (json!({ "publish": {} }), &json!({}), "lots"),
    ] {
        let answer = seller.post(ACTIONS, json!({ "action": action, "lots": lots })).await;
        assert_eq!(answer.refusal(), format!("400 invalid_request {field}"), "{action}");
    }
    let misspelt = json!({ "action": { "discard": {} }, "lots": matching(json!({ "twon": "Lille" })) });
    assert_eq!(seller.post(ACTIONS, misspelt).await.status, 400, "it would have matched every lot");
}

#[tokio::test]
async fn a_moderated_sellers_changes_wait_and_the_team_approves_them_at_once() {
    let market = &Market::open().await;
    let (clerk, _) = market.clerk(CLERK, "Syndicat fictif", true).await;
    let vans = fleet::<3>(&clerk).await;
    let approve_all = async || {
        let mut request =
            json!({ "action": { "approve": {} }, "lots": matching(json!({ "stage": "review" })) });
        let forecast = market.admin.post("/api/admin/lot-actions/preview", &request).await.value();
        request["previewToken"] = forecast["previewToken"].clone();
        let action = market.admin.post("/api/admin/lot-actions", request).await.value();
        assert_has(&market.admin.see_through("admin", &action).await, json!({ "done": 3, "leftAlone": 0 }));
        market.jobs_done().await;
    };
    approve_all().await;
    assert_eq!(market.smtp.take_all().iter().filter(|mail| mail.contains(CLERK)).count(), 1);

    let edit = json!({ "edit": { "fields": { "startPrice": 5, "description": "Révisé" } } });
    assert_eq!(clerk.forecast(&edit, &these(&vans)).await["reviewCount"], 3);
    clerk.act(edit, these(&vans)).await;
    assert_eq!(market.visitor.prices(&vans).await, json!([1000, 2000, 3000]));
    let read_earlier = json!({ "productIds": vans, "revisions": { vans[0].to_string(): 1 } });
    let request = json!({ "action": { "approve": {} }, "lots": read_earlier });
    let forecast = market.admin.post("/api/admin/lot-actions/preview", request).await.value();
    assert_eq!(column(&column(&forecast["refusals"], "objection"), "errorCode"), json!(["stale_revision"]));
    approve_all().await;
    assert_eq!(market.visitor.prices(&vans).await, json!([5, 5, 5]));
    assert_has(
        &market.visitor.page(vans[1]).await,
        json!({ "name": "Fourgon fictif 2", "description": "Révisé" }),
    );
}

#[tokio::test]
async fn unsold_lots_are_relisted_once_on_a_new_day_and_their_followers_get_one_mail() {
    let shop = &Shop::open().await;
    let Shop { clerk, anne, bruno, .. } = shop;
    let vans @ [sold, second, third] = fleet(clerk).await;
    anne.bid(sold, fixed(1000)).await;
    for sale in [second, third] {
        bruno.favorite(sale).await.value();
        anne.favorite(sale).await.value();
    }
    let preferences = json!({ "outbid": true, "endingSoon": true, "unsoldLots": false });
    anne.put(&anne.own("/mail-preferences"), preferences).await.value();
    shop.close(third).await;

    let day = day_form(shop, json!({}));
    let prices = json!({ "startPrice": { "percent": -25, "roundTo": 100 } });
    let relist = json!({ "relist": { "prices": prices, "day": { "newDay": day }, "publish": true } });
    let action = clerk.act(relist.clone(), these(&vans)).await;
    assert_eq!(clerk.report(&action).await, json!(["has_buyer", null, null]));
    let again = clerk.act(relist, these(&vans[1..])).await;
    assert_eq!(clerk.report(&again).await, json!(["already_relisted", "already_relisted"]));
    assert_eq!(column(&clerk.get("/api/seller/sale-days").await.value(), "id"), json!([action["saleDayId"]]));

    let copies = [Sale(third.0 + 1), Sale(third.0 + 2)];
    assert_eq!(shop.visitor.prices(&copies).await, json!([1500, 2300]));
    let first_end = epoch_ms(&day["firstEndDate"]);
    assert_eq!(shop.visitor.ends(&copies).await, [first_end, first_end + 60_000]);
    let old_page = shop.visitor.get(&format!("/api/products/{second}/after-sale")).await.value();
    assert_eq!(old_page["relistedAs"]["productId"], copies[0].0);

    shop.skip(10);
    let mail = shop.smtp.next_about(BRUNO, "De nouveau en vente").await;
    assert!(mail.subject.ends_with("(+1)") && mail.text.contains("Fourgon fictif 3"), "{}", mail.text);
    shop.jobs_done().await;
    assert_eq!((shop.smtp.count(BRUNO, "De nouveau"), shop.smtp.count(ANNE, "De nouveau")), (0, 0));
}

#[tokio::test]
async fn guests_hear_once_of_new_private_lots_and_find_them_first() {
    let market = &Market::open().await;
    let (seller, guest) = (&market.seller, market.person(ANNE).await);
    seller.post("/api/seller/guests", json!({ "emails": [ANNE] })).await.value();
    let public = seller.sell().await;
    let private = json!({ "isPrivate": true, "publish": false, "endDate": date(market.now() + 9 * HOUR) });
    let private = [seller.sell_with(private.clone()).await, seller.sell_with(private).await];
    seller.act(json!({ "publish": {} }), these(&private)).await;

    market.skip(10);
    let mail = market.smtp.next_about(ANNE, "Nouveaux lots en vente privée").await;
    assert!(mail.subject.ends_with("(2)") && !mail.text.contains("Tracteur"), "{}", mail.text);
    let cards = guest.get("/api/sellers/vendeur-de-test-fictif/extranet").await.value();
    assert_eq!(column(&cards["value"], "productId"), json!([private[0], private[1], public]));
}
