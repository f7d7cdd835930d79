//! A seller's whole list: its table, the actions on it, its sale days and what follows an unsold lot.

mod actions;
mod after_sale;
mod days;
mod links;
mod registration;
mod table;
mod vehicles;
mod viewings;

use crate::harness::*;

const HOUR: i64 = 3_600_000;

/// Vans VL-1, VL-2… that open at 1,000, 2,000… The odd ones are in Rennes, and the even ones in Lille.
async fn fleet<const N: usize>(seller: &User) -> [Sale; N] {
    let mut sales = [Sale(0); N];
    for (sale, number) in sales.iter_mut().zip(1..) {
        let lot = json!({
            "name": format!("Fourgon fictif {number}"), "reference": format!("VL-{number}"),
            "startPrice": 1000 * number, "city": if number % 2 == 1 { "Rennes" } else { "Lille" },
        });
        *sale = seller.sell_with(lot).await;
    }
    sales
}

/// A day whose lots close a minute apart, from two hours hence, but for `changes`.
pub fn day_form(market: &Market, changes: Value) -> Value {
    let mut day = json!({ "title": "Journée fictive", "firstEndDate": date(market.now() + 2 * HOUR), "intervalSeconds": 60 });
    day.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    day
}

fn these(sales: &[Sale]) -> Value {
    json!({ "productIds": sales })
}

fn matching(filter: Value) -> Value {
    json!({ "filter": filter })
}

impl User {
    async fn table(&self, query: &str) -> Value {
        self.get(&format!("/api/seller/products?{query}")).await.value()
    }

    /// The lots of a page of the table, in its order.
    async fn listed(&self, query: &str) -> Value {
        column(&column(&self.table(query).await["value"], "card"), "productId")
    }

    async fn forecast(&self, action: &Value, lots: &Value) -> Value {
        self.post("/api/seller/lot-actions/preview", json!({ "action": action, "lots": lots })).await.value()
    }

    /// Gives the action's progress, once it is finished.
    pub async fn act(&self, action: Value, lots: Value) -> Value {
        let request = json!({ "action": action, "lots": lots });
        self.see_through("seller", &self.post("/api/seller/lot-actions", request).await.value()).await
    }

    pub async fn see_through(&self, console: &str, action: &Value) -> Value {
        let path = format!("/api/{console}/lot-actions/{}", action["actionId"]);
        eventually("the action", async || self.get(&path).await.value()["isFinished"] == true).await;
        self.get(&path).await.value()
    }

    /// Why each lot was left alone, or null if it was changed.
    async fn report(&self, action: &Value) -> Value {
        let page = self.get(&format!("/api/seller/lot-actions/{}/lots", action["actionId"])).await.value();
        let reason = |why: &Value| {
            if why["hindrance"].is_null() { &why["errorCode"] } else { &why["hindrance"] }.clone()
        };
        column(&page["value"], "objection").as_array().unwrap().iter().map(reason).collect()
    }

    /// Gives the new day's id.
    pub async fn plan_day(&self, day: Value, sales: &[Sale]) -> i64 {
        let action = self.act(json!({ "joinDay": { "newDay": day } }), these(sales)).await;
        assert_eq!(action["leftAlone"], 0, "{}", self.report(&action).await);
        action["saleDayId"].as_i64().unwrap()
    }

    async fn prices(&self, sales: &[Sale]) -> Value {
        let mut prices = Vec::new();
        for sale in sales {
            prices.push(self.state(*sale).await["currentPrice"].take());
        }
        prices.into()
    }

    async fn ends(&self, sales: &[Sale]) -> Vec<i64> {
        let mut ends = Vec::new();
        for sale in sales {
            ends.push(epoch_ms(&self.state(*sale).await["endDate"]));
        }
        ends
    }

    async fn page(&self, sale: Sale) -> Value {
        self.get(&format!("/api/v2/product/{sale}")).await.value()
    }
}
