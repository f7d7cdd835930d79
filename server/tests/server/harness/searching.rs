//! Searching, as a visitor.

use super::{Market, Sale, Value, column, date, eventually, json};

impl Market {
    /// Waits until search knows of every lot.
    pub async fn indexed(&self) {
        let database = self.store.database().await;
        let pending = || sqlx::query("SELECT id FROM changed_products").fetch_optional(database.reader());
        eventually("indexing", async || pending().await.unwrap().is_none()).await;
    }

    /// Puts them on sale, each ending a minute after the one before, and waits until search knows of them.
    pub async fn stock<const COUNT: usize>(&self, lots: [Value; COUNT]) -> [Sale; COUNT] {
        let mut sales = Vec::new();
        for (minutes, mut lot) in (10..).zip(lots) {
            lot["endDate"] = date(self.now() + minutes * 60_000).into();
            sales.push(self.seller.sell_with(lot).await);
        }
        self.indexed().await;
        sales.try_into().unwrap()
    }

    pub async fn search(&self, parameters: Value) -> Value {
        let request = json!({ "parameters": parameters });
        self.visitor.post("/api/search/_search-infos?take=200", request).await.value()["output"].take()
    }

    /// The ids of the results, in order.
    pub async fn find(&self, parameters: Value) -> Value {
        column(&self.search(parameters).await["results"]["value"], "productId")
    }
}
