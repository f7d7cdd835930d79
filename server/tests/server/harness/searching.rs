//! Searching, as a visitor.

use super::{Market, Value, column, eventually, json};

impl Market {
    /// Waits until search knows of every lot.
    pub async fn indexed(&self) {
        let database = self.store.database().await;
        let pending = || sqlx::query("SELECT id FROM changed_products").fetch_optional(database.reader());
        eventually("indexing", async || pending().await.unwrap().is_none()).await;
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
