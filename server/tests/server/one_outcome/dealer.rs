//! Buying plans and Web Push.

use super::twice::{NO_PUSH_SERVICE, Twice};
use crate::harness::*;

pub async fn plan_and_subscribe(twice: &Twice) {
    // They are not open, so the plan places no bid while the tables are compared.
    let coming = json!({ "startDate": date(twice.now() + 1_800_000) });
    let (user, mut lots) = (&twice.alice, Vec::new());
    for _ in 0..2 {
        lots.push(json!({ "productId": twice.seller.sell_with(coming.clone()).await, "maximum": 2000 }));
    }
    let form = |quantity| json!({ "lots": lots, "quantity": quantity });
    twice.post(user, "/api/plans/preview", form(1)).await;
    let plan = format!("/api/plans/{}", twice.post(user, "/api/plans", form(1)).await["planId"]);
    twice.put(user, &plan, form(2)).await;
    twice.post(user, &format!("{plan}/stop"), "").await;

    let subscription = json!({ "endpoint": NO_PUSH_SERVICE, "keys": browser_keys(), "topics": ["won"] });
    twice.put(user, "/api/push/subscription", subscription).await;
    twice.post(user, "/api/push/test", "").await;
    twice.post(user, "/api/notices/seen", json!({ "ids": ["n1"] })).await;
    // It is the one row that expires within the story's few hours, and pruning would remove it during some other call.
    twice.tables.execute("DELETE FROM seen_notices").await;
    twice.delete(user, "/api/push/subscription").await;
}
