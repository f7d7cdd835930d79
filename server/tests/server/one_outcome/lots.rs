//! The writes of a seller about its lots, and those of bidders and administrators about them.

use reqwest::Method;

use super::accounts::PDF;
use super::twice::Twice;
use super::{chairs, lot_form};
use crate::harness::*;
use crate::money::shop::ANNE;

const HOUR: i64 = 3_600_000;

/// From the draft to the relisting.
pub async fn sell_a_lot(twice: &Twice) {
    let (clerk, admin, anne, bruno) = (&twice.clerk, &twice.admin, &twice.anne, &twice.bruno);
    let sale = twice.post(clerk, "/api/seller/products", lot_form(twice.now())).await["productId"].take();
    let lot = |rest: &str| format!("/api/seller/products/{sale}{rest}");
    twice.patch(clerk, &lot(""), json!({ "description": "Révisé" })).await;
    twice.post(clerk, &lot("/publish"), "").await;
    let terms = json!({ "startPrice": 900, "endDate": date(twice.now() + 5 * HOUR), "requireProductAuthorization": true });
    twice.put(clerk, &lot("/terms"), terms).await;

    twice.post(anne, &format!("/api/sales/{sale}/authorization"), json!({ "message": "Bonjour" })).await;
    twice.post(clerk, &lot(&format!("/authorizations/{}", anne.id)), json!({ "accept": true })).await;
    let alias = twice.post(anne, &format!("/api/sales/{sale}/bids"), auto(2000)).await["bidderAlias"].take();
    twice.patch(clerk, &lot(""), json!({ "name": "Tracteur corrigé", "correctionNote": "Le nom" })).await;

    for grey in [1, 2] {
        twice.send(clerk, Method::POST, &lot("/images"), png(grey)).await;
    }
    twice.post(clerk, &lot("/attachments?fileName=Notice.pdf"), PDF).await;
    let shown = clerk.get(&lot("")).await.value();
    let images = column(&shown["images"], "id");
    twice.put(clerk, &lot("/images"), json!({ "imageIds": [images[1], images[0]] })).await;
    twice.delete(clerk, &lot(&format!("/images/{}", images[0]))).await;
    twice.delete(clerk, &lot(&format!("/attachments/{}", shown["attachments"][0]["id"]))).await;

    let question =
        twice.post(bruno, &format!("/api/products/{sale}/questions"), json!({ "text": "Roule ?" })).await;
    let question = lot(&format!("/questions/{}", question["id"]));
    twice.put(clerk, &question, json!({ "text": "Oui." })).await;
    let unwanted =
        twice.post(bruno, &format!("/api/products/{sale}/questions"), json!({ "text": "Et ?" })).await;
    twice.delete(clerk, &lot(&format!("/questions/{}", unwanted["id"]))).await;

    let series =
        json!({ "startDate": date(twice.now() + HOUR), "durationMinutes": 30, "capacity": 2, "count": 2 });
    let slots = twice.post(clerk, &lot("/visit-slots"), series).await;
    let (visit, booking) =
        (format!("/api/products/{sale}/visit"), json!({ "slotId": slots[0]["slot"]["id"] }));
    twice.put(anne, &visit, &booking).await;
    twice.put(bruno, &visit, &booking).await;
    twice.delete(anne, &visit).await;
    twice.delete(clerk, &lot(&format!("/visit-slots/{}", booking["slotId"]))).await;

    let intervention = |what: &str| format!("/api/admin/sales/{sale}/{what}");
    twice.put(admin, &intervention("flagship"), json!({ "isFlagship": true })).await;
    let extension = json!({ "productIds": [sale], "seconds": 60, "reason": "Panne" });
    twice.post(admin, "/api/admin/sales/extend", extension).await;
    twice
        .post(admin, &intervention("cancel-bids"), json!({ "bidderAlias": alias, "reason": "Erreur" }))
        .await;
    twice.post(clerk, &lot("/withdraw"), json!({ "reason": "Vendu ailleurs" })).await;
    twice.post(clerk, &lot("/relist"), "").await;
    let other = format!("/api/admin/sales/{}/withdraw", clerk.sell().await);
    twice.post(admin, &other, json!({ "reason": "Interdit" })).await;
}

pub async fn sell_many_lots(twice: &Twice) {
    let (clerk, admin) = (&twice.clerk, &twice.admin);
    let draft = || clerk.sell_with(json!({ "publish": false }));
    let (kept, dropped) = ([draft().await, draft().await], [draft().await, draft().await]);
    let all_done = |result: &Value, lots: &[Sale]| assert_has(result, json!({ "done": lots, "failed": [] }));
    all_done(&twice.post(clerk, "/api/seller/publications", json!({ "productIds": kept })).await, &kept);
    all_done(&twice.post(clerk, "/api/seller/discards", json!({ "productIds": dropped })).await, &dropped);
    let plan = json!({
        "title": "Journée", "firstEndDate": date(twice.now() + 2 * HOUR), "intervalSeconds": 60, "productIds": kept,
    });
    let day = twice.post(clerk, "/api/seller/sale-days", plan).await;
    all_done(&day["lots"], &kept);
    twice.post(admin, "/api/admin/sales/extend", json!({ "seconds": 60, "reason": "Panne" })).await;
    twice.delete(clerk, &format!("/api/seller/sale-days/{}", day["saleDayId"])).await;

    for (route, held) in [("reopen", clerk.sell().await), ("close", clerk.sell().await)] {
        twice.tables.hold_sale(held).await;
        let order = json!({ "seconds": 60, "reason": "Vérifié" });
        all_done(&twice.post(admin, &format!("/api/admin/sales/{route}"), order).await, &[held]);
    }

    twice.post(clerk, "/api/seller/imports/preview", chairs(twice.now())).await;
    twice.post(clerk, "/api/seller/imports", chairs(twice.now())).await;
    twice.post(clerk, "/api/seller/photo-matches", json!({ "fileNames": ["C-1.jpg"] })).await;
}

pub async fn run_a_seller(twice: &Twice) {
    let clerk = &twice.clerk;
    let logo = twice.send(clerk, Method::POST, "/api/images", png(3)).await["url"].take();
    let business = json!({
        "street": "2 place Fictive", "postalCode": "00000", "city": "Nulle-Part", "siret": "12345678200010", "iban": IBAN,
    });
    twice
        .put(
            clerk,
            "/api/seller/profile",
            json!({ "business": business, "terms": "Fictives", "logoUrl": logo }),
        )
        .await;
    twice.post(clerk, "/api/seller/guests", json!({ "emails": [ANNE] })).await;
    twice.delete(clerk, &format!("/api/seller/guests?email={ANNE}")).await;
}

pub async fn moderate(twice: &Twice) {
    let (newcomer, _) =
        twice.with_jobs_running(twice.market.clerk("new@example.org", "Syndicat fictif", true)).await;
    let submit = async || {
        let sale = newcomer.sell_with(json!({ "publish": false })).await;
        twice.post(&newcomer, &format!("/api/seller/products/{sale}/publish"), "").await;
        sale
    };
    let (good, bad) = (submit().await, submit().await);
    for (sale, approve) in [(good, true), (bad, false)] {
        let verdict = json!({ "productIds": [sale], "approve": approve, "reason": "Photos" });
        assert_eq!(twice.post(&twice.admin, "/api/admin/moderation", verdict).await["done"], json!([sale]));
    }
    twice.patch(&newcomer, &format!("/api/seller/products/{good}"), json!({ "name": "Autre nom" })).await;
}
