//! Notices that reach a closed browser, through a push service on a loopback port.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use reqwest::header::HeaderMap;
use ring::signature::{ECDSA_P256_SHA256_FIXED, UnparsedPublicKey};

use crate::harness::*;

const SUBSCRIPTION: &str = "/api/push/subscription";
const ALL: [&str; 4] = ["outbid", "ending_soon", "won", "plan_exhausted"];

async fn open() -> (Market, Receiver) {
    let service = Receiver::start().await;
    let store = Store::new().await.with("web_push.allowed_origins", &json!([service.url]).to_string());
    (Market::open_on(store).await, service)
}

async fn subscribe(user: &User, endpoint: &str, topics: &[&str]) -> Answer {
    user.put(SUBSCRIPTION, json!({ "endpoint": endpoint, "keys": browser_keys(), "topics": topics })).await
}

async fn next(service: &Receiver) -> (HeaderMap, Value) {
    let [(headers, body)] = service.take_bytes(1).await.try_into().unwrap();
    (headers, decrypt_push(&body))
}

#[tokio::test]
async fn each_kind_of_notice_goes_encrypted_and_signed_in_his_language() {
    let (market, service) = open().await;
    let Market { alice, seller, .. } = &market;
    market.store.execute(format!("UPDATE clients SET language = 'de' WHERE id = {}", alice.id)).await;
    let key = subscribe(alice, &service.url, &ALL).await.value()["publicKey"].take();
    let facts = json!({ "year": 2018, "mileage": 84_000 });
    let van = seller.sell_with(json!({ "name": "Renault Master", "categoryId": 187, "model": "Master L2H2", "attributes": facts, "endDate": date(market.now() + 7_200_000) })).await;
    let market = market.restart_after(1).await;
    let Market { alice, bob, .. } = &market;
    alice.bid(van, auto(1500)).await;
    bob.bid(van, auto(2000)).await;

    let (headers, outbid) = next(&service).await;
    let url = format!("/vente-occasion/{van}/renault-master#encherir");
    assert_has(&outbid, json!({ "kind": "outbid", "lang": "de", "tag": format!("lot-{van}"), "url": url }));
    assert!(
        outbid["title"].as_str().unwrap().ends_with("Renault Master (L2H2, 2018, 84.000\u{a0}km)"),
        "{outbid}"
    );
    assert!(outbid["body"].as_str().unwrap().contains("1.600"), "{outbid}");
    assert_eq!(outbid["expiresAt"], alice.state(van).await["endDate"]);
    assert!((7000..7200).contains(&headers["ttl"].to_str().unwrap().parse::<i64>().unwrap()));
    assert_eq!([&headers["urgency"], &headers["content-encoding"]], ["high", "aes128gcm"]);

    let (token, named_key) =
        headers["authorization"].to_str().unwrap()["vapid t=".len()..].split_once(", k=").unwrap();
    let (decode, (signed, signature)) =
        (|text| BASE64_URL_SAFE_NO_PAD.decode(text).unwrap(), token.rsplit_once('.').unwrap());
    assert_eq!(named_key, key);
    let public_key = UnparsedPublicKey::new(&ECDSA_P256_SHA256_FIXED, decode(named_key));
    public_key.verify(signed.as_bytes(), &decode(signature)).unwrap();
    let claims: Value = serde_json::from_slice(&decode(signed.split_once('.').unwrap().1)).unwrap();
    assert_eq!(claims["aud"], service.url.trim_end_matches("/hook"));

    alice.bid(van, auto(2500)).await;
    market.skip_to_end(van, -300).await;
    let (later_headers, reminder) = next(&service).await;
    assert_eq!((&reminder["kind"], &later_headers["topic"]), (&json!("ending_soon"), &headers["topic"]));
    market.finish(van).await;
    assert_has(&next(&service).await.1, json!({ "kind": "won", "expiresAt": null }));

    let dear = [market.seller.sell_with(json!({ "startPrice": 5000 })).await, market.seller.sell().await];
    alice.plan(&dear, 2, None).await;
    assert_has(
        &next(&service).await.1,
        json!({ "kind": "plan_exhausted", "url": "/mon-compte/mes-plans/1" }),
    );
}

#[tokio::test]
async fn a_notice_is_pushed_only_if_it_is_wanted_unseen_and_still_true() {
    let (market, service) = open().await;
    let Market { alice, bob, carol, seller, .. } = &market;
    let [unwanted, seen, regained, pushed] =
        [seller.sell().await, seller.sell().await, seller.sell().await, seller.sell().await];
    for (bidder, sale) in [(carol, unwanted), (alice, seen), (alice, regained), (alice, pushed)] {
        bidder.bid(sale, fixed(1000)).await;
    }
    subscribe(carol, &format!("{}/other", service.url), &["won"]).await.value();
    bob.bid(unwanted, fixed(1100)).await;
    carol.post("/api/push/test", "").await.value();
    assert_eq!(next(&service).await.1["kind"], "test");
    market.jobs_done().await;

    // The service is down at first, so the notices are judged again at their retries.
    let tables = market.store.tables().await;
    subscribe(alice, &service.url, &ALL).await.value();
    service.answer_with(503);
    tables.hold_jobs().await;
    for sale in [seen, regained, pushed] {
        bob.bid(sale, fixed(1100)).await;
    }
    eventually("the retries", async || tables.count("jobs WHERE kind = 'web_push'").await >= 3).await;
    assert_eq!(service.take_bytes(3).await.len(), 3);
    let notices = alice.notices().await;
    let shown = notices.as_array().unwrap().iter().find(|notice| notice["productId"] == seen.0).unwrap();
    alice.post("/api/notices/seen", json!({ "ids": [shown["id"]] })).await.value();
    alice.bid(regained, fixed(1200)).await;
    service.answer_with(201);
    tables.release_jobs().await;
    eventually("their end", async || tables.count("jobs WHERE kind = 'web_push'").await == 0).await;
    let tags: Vec<_> =
        service.take_bytes(1).await.iter().map(|(_, body)| decrypt_push(body)["tag"].take()).collect();
    assert!(tags.contains(&json!(format!("lot-{pushed}"))), "{tags:?}");
    assert!(
        [unwanted, seen, regained].iter().all(|sale| !tags.contains(&json!(format!("lot-{sale}")))),
        "{tags:?}"
    );
}

#[tokio::test]
async fn a_subscription_leads_to_a_push_service_alone_and_ends_with_its_session() {
    let (market, service) = open().await;
    let Market { alice, bob, carol, seller, .. } = &market;
    let others = "http://fcm.googleapis.com/a https://fcm.googleapis.com:8443/a https://fcm.googleapis.com.example.org/ \
        https://notpush.apple.com/ https://me@fcm.googleapis.com/ https://127.0.0.1/ http://127.0.0.1:9/ nonsense";
    for endpoint in others.split(' ') {
        assert_eq!(
            subscribe(alice, endpoint, &[]).await.refusal(),
            "400 invalid_request endpoint",
            "{endpoint}"
        );
    }
    // With no topic, nothing is ever sent to it.
    subscribe(alice, "https://web.push.apple.com/a", &[]).await.value();
    let bad_keys =
        json!({ "endpoint": service.url, "keys": { "p256dh": "AAAA", "auth": "AAAA" }, "topics": [] });
    assert_eq!(alice.put(SUBSCRIPTION, bad_keys).await.refusal(), "400 invalid_request keys");

    let is_subscribed = async |user: &User| !user.get(SUBSCRIPTION).await.value()["subscription"].is_null();
    subscribe(alice, &service.url, &ALL).await.value();
    subscribe(bob, &service.url, &ALL).await.value();
    assert_eq!((is_subscribed(alice).await, is_subscribed(bob).await), (false, true));
    subscribe(alice, &format!("{}/other", service.url), &ALL).await.value();

    let (left, gone) = (seller.sell().await, seller.sell().await);
    bob.bid(left, fixed(1000)).await;
    alice.bid(gone, fixed(1000)).await;
    assert_eq!(bob.get("/api/oauth/logout").await.status, 200);
    service.answer_with(410);
    carol.bid(left, fixed(1100)).await;
    carol.bid(gone, fixed(1100)).await;
    eventually("the end of the dead one", async || !is_subscribed(alice).await).await;
    assert_eq!(next(&service).await.1["tag"], format!("lot-{gone}"));
}
