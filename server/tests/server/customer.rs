use reqwest::Method;

use crate::harness::*;

const EMAIL: &str = "a@example.org";

fn ids(rows: &Value) -> Value {
    column(&column(rows, "saleCardModel"), "productId")
}

async fn delete(user: &User) -> Answer {
    user.post(&user.own("/delete"), json!({ "password": PASSWORD })).await
}

async fn stored_identity(
    store: &Store,
    user: &User,
) -> (Option<String>, String, Option<String>, Option<String>) {
    let query =
        sqlx::query_as("SELECT email, last_name, street, phone FROM clients WHERE id = $1").bind(user.id);
    query.fetch_one(store.database().await.reader()).await.unwrap()
}

#[tokio::test]
async fn my_sales_are_sorted_by_end_and_tell_my_standing() {
    let market = &Market::open().await;
    let Market { seller, alice, bob, .. } = market;
    let mut sales = Vec::new();
    for (minutes, category) in [(50, 101), (40, 119), (11, 101), (10, 163), (12, 101)] {
        let sale = seller
            .sell_with(json!({ "endDate": date(market.now() + minutes * 60_000), "categoryId": category }))
            .await;
        alice.bid(sale, auto(2000)).await;
        sales.push(sale);
    }
    let [late, house, won_second, won_first, lost] = sales[..] else { unreachable!() };
    bob.bid(house, fixed(3000)).await;
    bob.bid(lost, fixed(3000)).await;
    alice.favorite(late).await.value();
    for sale in [lost, won_second, won_first] {
        market.finish(sale).await;
    }

    let list = async |path: &str| alice.get(&format!("/api/my-sales{path}")).await.value();
    let ongoing = list("").await;
    assert_eq!(ids(&ongoing), json!([house, late]));
    assert_has(&ongoing[0]["standing"], json!({ "bidderAlias": 1, "maximum": 2000, "leading": false }));
    assert_has(&ongoing[0]["saleCardModel"]["sale"], json!({ "currentPrice": 3000, "totalBids": 2 }));
    assert_eq!(column(&column(&ongoing, "saleCardModel"), "isUserFavorite"), json!([false, true]));
    assert_eq!(ongoing[1]["saleState"], alice.state(late).await);
    assert_eq!(ids(&list("/all").await), json!([won_first, won_second, lost, house, late]));
    for path in ["/real-estate/me".to_owned(), format!("/real-estate/{}", alice.id)] {
        assert_eq!(ids(&list(&path).await), json!([won_first, house]));
    }
    let page = list("/won/me?take=1&skip=1").await;
    assert_eq!(
        (ids(&page["value"]), &page["page"], &page["totalPage"]),
        (json!([won_second]), &json!(2), &json!(2))
    );
    assert_eq!(alice.get(&format!("/api/sales/{house}/client/{}", alice.id)).await.value(), 1);
}

#[tokio::test]
async fn favourites_are_added_once_listed_newest_first_and_removed() {
    let market = &Market::open().await;
    let Market { seller, alice, bob, .. } = market;
    let (soon, later) =
        (seller.sell_with(json!({ "endDate": date(market.now() + 600_000) })).await, seller.sell().await);
    for sale in [soon, later, soon] {
        alice.favorite(sale).await.value();
    }
    let draft = seller.sell_with(json!({ "publish": false })).await;
    assert_eq!(alice.favorite(draft).await.refusal(), "404 product_not_found");
    let path = format!("/api/v2/client-favorites/{}", alice.id);
    assert_eq!(alice.get(&path).await.value(), json!([later, soon]));

    market.finish(soon).await;
    assert_eq!(ids(&alice.get("/api/my-sales/favorites").await.value()), json!([later]));
    let page = async |page| {
        alice.get(&format!("/api/v2/clients-favorites-products/{}/favorites/{page}/1", alice.id)).await
    };
    assert_eq!((ids(&page(2).await.value()["value"]), page(0).await.status), (json!([soon]), 400));

    let remove = async |client| {
        alice.send(Method::DELETE, &path, json!({ "clientId": client, "productId": later })).await
    };
    assert_eq!(remove(bob.id).await.refusal(), "403 forbidden");
    remove(alice.id).await.value();
    assert_eq!(alice.get(&path).await.value(), json!([soon]));
}

#[tokio::test]
async fn the_export_holds_my_data_and_nobody_elses() {
    let market = &Market::open().await;
    let (user, sale) = (market.person(EMAIL).await, market.seller.sell().await);
    user.favorite(sale).await.value();
    let document = user.upload("3", "%PDF-1.4 %%EOF").await.value();
    user.bid(sale, auto(2000)).await;
    user.bid(sale, auto(2500)).await;
    market.bob.bid(sale, fixed(1234.56)).await;
    market.finish(sale).await;

    let user = market.session(EMAIL, PASSWORD).await;
    let answer = user.get(&user.own("/export")).await;
    let export = answer.value();
    assert_has(
        &export,
        json!({ "wonProductIds": [sale], "favoriteProductIds": [sale], "documents": [document] }),
    );
    assert_has(&export["account"], json!({ "email": EMAIL, "street": "1 rue Fictive" }));
    assert_eq!(column(&export["bids"], "amount"), json!([2000, 2500]));
    assert!(!answer.text.contains("1234.56") && !answer.text.contains("argon2"));
}

#[tokio::test]
async fn deleting_an_account_erases_it_and_frees_its_address() {
    let market = &Market::open().await;
    let user = market.person(EMAIL).await;
    user.favorite(market.seller.sell().await).await.value();
    user.upload("3", "%PDF-1.4 %%EOF").await.value();
    let mut socket = user.connect().await;
    assert_eq!(
        user.post(&user.own("/delete"), json!({ "password": "wrong" })).await.refusal(),
        "403 wrong_password"
    );
    delete(&user).await.value();

    assert_eq!(socket.next().await["code"], "invalid_token");
    assert!(!user.is_logged_in().await && market.visitor.log_in(EMAIL, PASSWORD).await.status == 401);
    assert_eq!(stored_identity(&market.store, &user).await, (None, String::new(), None, None));
    market.jobs_done().await;
    assert_eq!(market.store.dir().join("data/files/documents").read_dir().unwrap().count(), 0);
    assert_ne!(market.person(EMAIL).await.id, user.id);
}

#[tokio::test]
async fn deletion_waits_for_open_bids_and_debts_and_keeps_the_record_of_bids() {
    let market = &Market::open().await;
    let (sale, short) =
        (market.seller.sell().await, market.seller.sell_with(json!({ "reservePrice": 9000 })).await);
    let (loser, winner) = (market.person(EMAIL).await, market.person("w@example.org").await);
    market.person("s@example.org").await.bid(short, fixed(1000)).await;
    loser.bid(sale, fixed(1000)).await;
    winner.bid(sale, fixed(1100)).await;
    assert_eq!(delete(&loser).await.refusal(), "409 open_bids");

    market.finish(short).await;
    market.finish(sale).await;
    let attempt = async |email| delete(&market.session(email, PASSWORD).await).await;
    assert_eq!(attempt("w@example.org").await.refusal(), "409 open_debts");
    assert_eq!(attempt("s@example.org").await.refusal(), "409 open_debts");
    attempt(EMAIL).await.value();
    let kept = (None, "Fictif".to_owned(), Some("1 rue Fictive".to_owned()), None);
    assert_eq!(stored_identity(&market.store, &loser).await, kept);
    assert_eq!(column(&market.visitor.history(sale).await, "amount"), json!([1000, 1100]));
}

#[tokio::test]
async fn a_bid_that_slips_past_a_deletion_is_cancelled() {
    let market = &Market::open().await;
    let (user, sale) = (market.person(EMAIL).await, market.seller.sell().await);
    user.bid(sale, fixed(1000)).await;
    // For the time of the deletion the store does not know that he bid, as if his bid were still in the queue.
    let database = market.store.database().await;
    let credit_to = async |bidder: &User| {
        let mut tx = database.begin().await.unwrap();
        let update = sqlx::query("UPDATE participations SET client_id = $1").bind(bidder.id);
        update.execute(&mut *tx).await.unwrap();
        tx.commit().await.unwrap();
    };
    credit_to(&market.carol).await;
    delete(&user).await.value();
    credit_to(&user).await;
    assert_eq!(market.visitor.state(sale).await["bidsCount"], 1);

    market.skip(40);
    eventually("its cancellation", async || market.visitor.state(sale).await["bidsCount"] == 0).await;
}
