//! Flags on bidders who may not be strangers to the seller.

use super::*;
use crate::money::shop::*;

impl Shop {
    /// The open flags, once a scan has seen all that was done so far, as `kind bidder other shared lots`.
    async fn flags(&self) -> Vec<String> {
        self.skip(6);
        let since = self.now() - 5500;
        let database = self.store.database().await;
        // A scan that finds nothing to look at leaves no trace, so give it something.
        let other = self.seller.sell().await;
        self.carol.bid(other, fixed(1000)).await;
        self.skip(60);
        let scanned = async || {
            sqlx::query_scalar::<_, i64>("SELECT since FROM flag_scan").fetch_one(database.reader()).await
        };
        eventually("the scan", async || scanned().await.unwrap() > since).await;
        let flags = self.operator.get("/api/admin/flags?reviewed=false").await.value()["value"].take();
        let show = |flag: &Value| {
            let parts = [
                &flag["kind"],
                &flag["bidder"]["email"],
                &flag["other"]["email"],
                &flag["shared"],
                &flag["lotsCount"],
            ];
            parts.map(|part| part.to_string().replace('"', "")).join(" ")
        };
        let mut flags = Vec::from_iter(flags.as_array().unwrap().iter().map(show));
        flags.sort();
        flags
    }
}

async fn change_profile(user: &User, changes: Value) {
    user.put(&user.own(""), registration("", changes)).await.value();
}

#[tokio::test]
async fn bidders_who_share_an_address_a_phone_or_a_siret_are_flagged_once() {
    let shop = &Shop::open().await;
    let (cousin, stranger) =
        (shop.person("cousin@example.org").await, shop.person("stranger@example.org").await);
    change_profile(&shop.clerk, json!({ "companyName": "Ville fictive", "siret": "12345678200010", "phone": "0639980001", "street": "9 avenue de l’Église" })).await;
    change_profile(&cousin, json!({ "phone": "+33 6 39 98 00 01", "street": "9, AV. Eglise" })).await;
    change_profile(&stranger, json!({ "phone": "0639980002", "street": "19 avenue de l’Église" })).await;
    change_profile(&shop.bruno, json!({ "street": "2 rue Fictive" })).await;
    let sales = [shop.clerk.sell().await, shop.clerk.sell().await];
    for sale in sales {
        for (bidder, amount) in [(&shop.bruno, 1000), (&shop.anne, 1100), (&cousin, 1200), (&stranger, 1300)]
        {
            bidder.bid(sale, fixed(amount)).await;
        }
    }
    let (first, second) = if shop.anne.id < shop.bruno.id { (ANNE, BRUNO) } else { (BRUNO, ANNE) };
    let mut expected = vec![
        format!("shares_with_bidder {second} {first} [phone] 2"),
        format!("shares_with_seller {ANNE} null [siret] 2"),
        format!("shares_with_seller cousin@example.org {CLERK} [address,phone] 2"),
    ];
    assert_eq!(shop.flags().await, expected);
    shop.smtp.next_about(ADMIN, "à examiner").await;
    assert_eq!(shop.operator.get("/api/admin/overview").await.value()["flagsToReview"], 3);

    let flags = shop.operator.get("/api/admin/flags").await.value()["value"].take();
    let flag = flags.as_array().unwrap().iter().find(|flag| flag["kind"] == "shares_with_bidder").unwrap();
    let review = async || {
        shop.operator
            .post(&format!("/api/admin/flags/{}/review", flag["id"]), json!({ "note": "Époux" }))
            .await
    };
    review().await.value();
    assert_eq!(review().await.refusal(), "409 conflict");
    shop.bruno.bid(sales[0], fixed(2000)).await;
    expected.remove(0);
    assert_eq!(shop.flags().await, expected);
    assert_eq!(
        shop.operator.get("/api/admin/flags?reviewed=true").await.value()["value"][0]["note"],
        "Époux"
    );
}

#[tokio::test]
async fn a_bidder_who_keeps_raising_one_sellers_prices_is_flagged_until_he_buys() {
    let shop = &Shop::open().await;
    let play = async |count: usize, winner: &User| {
        for _ in 0..count {
            let sale = shop.clerk.sell().await;
            shop.bruno.bid(sale, fixed(1000)).await;
            winner.bid(sale, auto(2000)).await;
            shop.close(sale).await;
        }
        shop.flags().await
    };
    assert!(play(4, &shop.alice).await.is_empty());
    assert_eq!(play(1, &shop.bob).await, [format!("never_buys {BRUNO} null [] 5")]);
    assert!(play(1, &shop.bruno).await.is_empty());
}
