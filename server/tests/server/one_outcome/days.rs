//! The writes about a sale day, and about what it leaves unsold.

use super::twice::Twice;
use crate::harness::*;

const HOUR: i64 = 3_600_000;

pub async fn run_a_day(twice: &Twice) {
    let (clerk, admin) = (&twice.clerk, &twice.admin);
    let lots = json!({ "productIds": [clerk.sell().await, clerk.sell().await] });
    let form = |hours| json!({ "title": "Parc", "firstEndDate": date(twice.now() + hours * HOUR), "intervalSeconds": 60 });
    let request = json!({ "action": { "joinDay": { "newDay": form(5) } }, "lots": lots });
    twice.post(clerk, "/api/seller/lot-actions/preview", &request).await;
    let day = twice.post(clerk, "/api/seller/lot-actions", request).await["saleDayId"].take();
    twice.with_jobs_running(async {}).await;

    let day = format!("/api/seller/sale-days/{day}");
    twice.put(clerk, &day, json!({ "day": form(6) })).await;
    let series =
        json!({ "startDate": date(twice.now() + HOUR), "durationMinutes": 30, "capacity": 2, "count": 1 });
    let slots = twice.post(clerk, &format!("{day}/viewings"), series).await;
    twice.delete(clerk, &format!("{day}/viewings/{}", slots[0]["slot"]["id"])).await;
    twice.with_jobs_running(async {}).await;

    let request = json!({ "action": { "withdraw": { "reason": "Interdit" } }, "lots": lots });
    twice.post(admin, "/api/admin/lot-actions/preview", &request).await;
    twice.post(admin, "/api/admin/lot-actions", request).await;
    twice.with_jobs_running(async {}).await;
}

pub async fn sell_after_the_sale(twice: &Twice) {
    let (clerk, anne, bruno) = (&twice.clerk, &twice.anne, &twice.bruno);
    let unsold = async {
        let sale = clerk.sell_with(json!({ "endDate": date(twice.now() + 60_000) })).await;
        twice.market.finish(sale).await;
        clerk.act(json!({ "offerAfterSale": { "hours": 1 } }), json!({ "productIds": [sale] })).await;
        sale
    };
    let sale = twice.with_jobs_running(unsold).await;
    let path = |rest: &str| format!("/api/products/{sale}/after-sale/{rest}");
    twice.put(anne, &path("offer"), json!({ "amount": 500 })).await;
    twice.delete(anne, &path("offer")).await;
    let offer = twice.put(bruno, &path("offer"), json!({ "amount": 600 })).await;
    let counter = json!({ "decision": "counter", "amount": 700, "revision": offer["revision"] });
    twice.post(clerk, &format!("/api/seller/products/{sale}/offers/{}", bruno.id), counter).await;
    twice.post(bruno, &path("purchase"), json!({ "price": 700 })).await;
}
