//! From the hammer to the accounts: baskets, their invoices, their payments, their collection and the books.

mod books;
mod collection;
mod days;
mod factur_x;
mod identities;
mod transfers;

use reqwest::Method;

use crate::harness::*;
use crate::many_lots::day_form;
use crate::money::shop::*;

/// A day of vans that close a minute apart, each with these changes.
async fn day_of<const N: usize>(shop: &Shop, day: Value, lots: [Value; N]) -> (i64, [Sale; N]) {
    let mut sales = [Sale(0); N];
    for (index, changes) in lots.into_iter().enumerate() {
        let mut lot = json!({ "name": format!("Fourgon fictif {index}"), "categoryId": 187 });
        lot.as_object_mut().unwrap().extend(changes.as_object().cloned().unwrap_or_default());
        sales[index] = shop.clerk.sell_with(lot).await;
    }
    (shop.clerk.plan_day(day_form(shop, day), &sales).await, sales)
}

/// A day that is over, whose lots Anne has won at these prices. Gives her basket too.
async fn won_by_anne<const N: usize>(shop: &Shop, prices: [i64; N]) -> (i64, [Sale; N], Value) {
    let (day, sales) = day_of(shop, json!({}), [const { Value::Null }; N]).await;
    for (sale, price) in sales.into_iter().zip(prices) {
        shop.anne.bid(sale, fixed(price)).await;
    }
    shop.close(sales[N - 1]).await;
    (day, sales, shop.anne.purchase(sales[0]).await["basketId"].take())
}

fn chosen(sales: &[Sale]) -> Value {
    sales.iter().map(|sale| json!({ "productId": sale })).collect()
}

fn cents(euros: &Value) -> i64 {
    (euros.as_f64().unwrap() * 100.0).round() as i64
}

impl Shop {
    /// It is past in every zone.
    fn yesterday(&self) -> String {
        date(self.now() - i64::from(DAY) * 1000)[..10].to_owned()
    }

    async fn decide_on(&self, sales: &[Sale], decision: &str) -> Value {
        let order = json!({ "decision": decision, "reason": "Motif", "lots": chosen(sales) });
        self.clerk.post("/api/seller/decisions", order).await.value()
    }

    async fn transfer(&self, baskets: &[&Value], euros: impl Into<Value>) -> Answer {
        let transfer =
            json!({ "date": self.yesterday(), "amount": euros.into(), "to": { "basketIds": baskets } });
        self.clerk.post("/api/seller/transfers", transfer).await
    }
}

impl User {
    async fn basket(&self, id: &Value) -> Value {
        self.get(&format!("/api/v2/payment/baskets/{id}")).await.value()
    }

    async fn statuses(&self, basket: &Value) -> Value {
        column(&self.basket(basket).await["purchases"], "status")
    }

    async fn pay_together(&self, sales: &[Sale], scenario: &str) -> String {
        play(&self.post("/api/v2/payment/card", json!({ "productIds": sales })).await.value(), scenario).await
    }

    async fn change_profile(&self, changes: Value) -> Answer {
        let mut profile = self.get(&self.own("")).await.value();
        profile.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        self.put(&self.own(""), profile).await
    }

    async fn change_business(&self, changes: Value) {
        let mut profile = self.get("/api/seller/overview").await.value()["seller"].take();
        profile["business"].as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        self.put("/api/seller/profile", profile).await.value();
    }

    async fn file(&self, path: &str) -> Vec<u8> {
        let answer = self.request(Method::GET, path).send().await.unwrap();
        assert_eq!(answer.status(), 200, "{path}");
        answer.bytes().await.unwrap().into()
    }

    /// The rows of a CSV file, each by its headings.
    async fn csv(&self, path: &str) -> Vec<std::collections::HashMap<String, String>> {
        let file = self.file(path).await;
        csv::ReaderBuilder::new()
            .delimiter(b';')
            .from_reader(&file[..])
            .deserialize()
            .map(Result::unwrap)
            .collect()
    }
}

/// Leaves it in Cargo's temporary folder, to be checked and looked at.
fn keep(name: &str, content: &[u8]) -> std::path::PathBuf {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("papers");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join(name), content).unwrap();
    folder.join(name)
}
