use reqwest::Method;
use rustix::process::Signal;

use crate::harness::*;

#[tokio::test]
async fn one_person_alone_is_outbid_in_the_demo() {
    let store = Store::new().await;
    let mut server = Process::start(&store, "serve --demo").await;
    let login = loop {
        let line = server.output.next_line().await.unwrap().unwrap();
        if let [email, "password", password] = line.split_whitespace().collect::<Vec<_>>()[..] {
            break server.visitor.log_in(email, password).await.value();
        }
    };
    let buyer = server.visitor.holding(&login["accessToken"]["token"]);
    assert_eq!(buyer.get("/api/config").await.value()["storeKind"], "demo");

    let total = async || buyer.get("/api/products").await.value()["total"].as_u64().unwrap();
    eventually("300 lots on sale", async || total().await >= 300).await;
    let cards = buyer.get("/api/products?take=200").await.value()["value"].take();
    let open = |card: &&Value| {
        let state = &card["saleState"];
        state["status"] == "InProgress"
            && state["requireBankGuarantee"] == false
            && state["requireProductAuthorization"] == false
    };
    let sale = Sale(cards.as_array().unwrap().iter().rfind(open).unwrap()["productId"].as_i64().unwrap());
    let mut socket = buyer.connect().await;
    eventually("the lead", async || {
        let bid = fixed(buyer.state(sale).await["minBidPrice"].take());
        buyer.try_bid(sale, bid).await.json()["value"]["outcome"] == "leading"
    })
    .await;
    assert_has(&socket.next().await, json!({ "type": "outbid", "productId": sale }));

    for url in column(&cards, "productImageSmallSizeUrl").as_array().unwrap() {
        let picture = buyer.get(url.as_str().unwrap()).await;
        assert!(picture.text.starts_with("<svg") && !picture.text.contains("{paint"), "{url}");
    }
    let logo = buyer.get("/api/home/main").await.value()["topSellerInfos"][0]["sellerLogoUrl"].take();
    assert!(buyer.get(logo.as_str().unwrap()).await.text.starts_with("<svg"));
    eventually("every block of every home is full", async || {
        let mut homes = String::new();
        for home in ["main", "real-estate", "equipment"] {
            homes += &buyer
                .get(&format!("/api/home/{home}"))
                .await
                .text
                .replace(r#""importantDescriptions":[]"#, "");
        }
        !homes.contains("[]") && !homes.contains(r#""saleDay":null"#)
    })
    .await;
    assert!(store.run("serve").await.unwrap_err().contains("holds demo data"));
    assert!(store.run("fixture --bidders 1 --out f.json").await.unwrap_err().contains("holds demo data"));
    store.run("audit").await.unwrap();

    let admin = server.visitor.log_in("admin@demo.example", "encan-demo").await.value();
    let admin = server.visitor.holding(&admin["accessToken"]["token"]);
    admin.send(Method::DELETE, "/api/admin/sellers/1/staff?email=vendeur1@demo.example", "").await.value();
    server.stop_with(Signal::TERM).await;
    let restarted = Process::start(&store, "serve --demo").await;
    assert_eq!(restarted.visitor.get("/api/config").await.value()["storeKind"], "demo");
}
