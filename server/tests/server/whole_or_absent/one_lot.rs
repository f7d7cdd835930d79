//! The actions on one lot that have several steps.

use reqwest::Method;

use super::trial::Trial;
use super::world::{ANNE, HOUR, NEWCOMER, World, now};
use crate::harness::*;

pub async fn trials(world: &World) -> Vec<Trial> {
    vec![
        creation(world, "a new draft", false),
        creation(world, "a new lot that is published at once", true),
        publication(world).await,
        withdrawal(world, "a seller's withdrawal", &world.seller, "/api/seller/products").await,
        withdrawal(world, "an administrator's withdrawal", &world.admin, "/api/admin/sales").await,
        correction(world).await,
        new_photo(world).await,
        change_of_terms(world).await,
        removal_of_a_slot(world).await,
        cancellation(world).await,
        relisting(world).await,
        submission(world).await,
        approval(world).await,
    ]
}

impl World {
    /// A running sale that is named by a tag, and ends in two days.
    pub async fn lot(&self, changes: Value) -> (Sale, String) {
        let tag = self.tag();
        let mut lot = json!({ "name": tag, "endDate": date(now() + 48 * HOUR) });
        lot.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        (self.seller.sell_with(lot).await, tag)
    }

    /// Offers one slot, three hours from now or later, and books it. Gives its id.
    pub async fn book_visit(&self, sale: Sale, visitor: &User) -> Value {
        // Each lot has minutes of its own, as nobody can visit two at once.
        let start = now() + 3 * HOUR + sale.0 * 360_000;
        let series = json!({ "startDate": date(start), "durationMinutes": 5, "capacity": 1 });
        let mut slots =
            self.seller.post(&format!("/api/seller/products/{sale}/visit-slots"), series).await.value();
        let slot = slots[0]["slot"]["id"].take();
        visitor
            .send(Method::PUT, &format!("/api/products/{sale}/visit"), json!({ "slotId": slot }))
            .await
            .value();
        slot
    }
}

impl Trial {
    fn cancels_the_visit(self, sale: Sale, tag: &str) -> Self {
        self.takes_from_each(&[sale], "visits")
            .notifies(sale, "visit_cancelled")
            .mails(ANNE, format!("Votre visite est annulée : {tag}"))
    }

    /// It is dated on the lot's page and logged, watchers are told through the ledger, and bidders hear of it.
    fn makes_a_correction(self, sale: Sale, tag: &str) -> Self {
        self.gives_each(&[sale], "product_corrections", "TRUE")
            .logs(&[sale], "lot_corrected")
            .enters(&[sale], "corrected")
            .notifies(sale, "listing_corrected")
            .mails(ANNE, format!("corrigée : {tag}"))
    }
}

fn creation(world: &World, name: &'static str, publish: bool) -> Trial {
    let tag = world.tag();
    let form = json!({ "name": tag, "categoryId": 101, "startPrice": 1000, "endDate": date(now() + HOUR), "publish": publish });
    let own = format!("product_id IN (SELECT id FROM products WHERE name = '{tag}')");
    Trial::new(name, &world.seller, "POST /api/seller/products", form)
        .changes(format!("products WHERE name = '{tag}'"), 1)
        .changes(format!("sales WHERE {own}"), 1)
        .changes(format!("ledger WHERE event LIKE '%published%' AND {own}"), publish.into())
        .changes(format!("actions WHERE action = 'lot_published' AND {own}"), publish.into())
}

async fn publication(world: &World) -> Trial {
    let (sale, _) = world.lot(json!({ "publish": false })).await;
    Trial::new("a publication", &world.seller, &format!("POST /api/seller/products/{sale}/publish"), "")
        .enters(&[sale], "published")
        .logs(&[sale], "lot_published")
}

async fn withdrawal(world: &World, name: &'static str, by: &User, lots: &str) -> Trial {
    let (sale, tag) = world.lot(json!({})).await;
    world.book_visit(sale, &world.anne).await;
    Trial::new(name, by, &format!("POST {lots}/{sale}/withdraw"), json!({ "reason": "Vendu ailleurs" }))
        .enters(&[sale], "withdrawn")
        .logs(&[sale], "lot_withdrawn")
        .takes_from_each(&[sale], "visit_slots")
        .cancels_the_visit(sale, &tag)
}

async fn correction(world: &World) -> Trial {
    let (sale, tag) = world.lot(json!({})).await;
    world.anne.bid(sale, fixed(1000)).await;
    let change = json!({ "description": "Révisé", "correctionNote": "Le texte" });
    Trial::new("a correction", &world.seller, &format!("PATCH /api/seller/products/{sale}"), change)
        .gives_each(&[sale], "products", "description = 'Révisé'")
        .makes_a_correction(sale, &tag)
}

async fn new_photo(world: &World) -> Trial {
    let (sale, tag) = world.lot(json!({})).await;
    world.anne.bid(sale, fixed(1000)).await;
    Trial::new("a new photo", &world.seller, &format!("POST /api/seller/products/{sale}/images"), "")
        .uploading(png(1))
        .gives_each(&[sale], "product_images", "TRUE")
        .makes_a_correction(sale, &tag)
}

async fn change_of_terms(world: &World) -> Trial {
    let (sale, tag) = world.lot(json!({})).await;
    world.book_visit(sale, &world.anne).await;
    let end = now() + 2 * HOUR;
    let terms = json!({ "startPrice": 900, "endDate": date(end), "professionalsOnly": true });
    Trial::new("a change of terms", &world.seller, &format!("PUT /api/seller/products/{sale}/terms"), terms)
        .gives_each(&[sale], "sales", &format!("end_at = {end}"))
        .gives_each(&[sale], "products", "professionals_only = 1")
        .logs(&[sale], "terms_changed")
        .cancels_the_visit(sale, &tag)
}

async fn removal_of_a_slot(world: &World) -> Trial {
    let (sale, tag) = world.lot(json!({})).await;
    let slot = world.book_visit(sale, &world.anne).await;
    let request = format!("DELETE /api/seller/products/{sale}/visit-slots/{slot}");
    Trial::new("the removal of a slot", &world.seller, &request, "")
        .takes_from_each(&[sale], "visit_slots")
        .enters(&[sale], "corrected")
        .cancels_the_visit(sale, &tag)
}

async fn cancellation(world: &World) -> Trial {
    let (sale, tag) = world.lot(json!({})).await;
    let order =
        json!({ "bidderAlias": world.anne.bid(sale, fixed(1000)).await["bidderAlias"], "reason": "Erreur" });
    Trial::new(
        "a cancellation of bids",
        &world.admin,
        &format!("POST /api/admin/sales/{sale}/cancel-bids"),
        order,
    )
    .enters(&[sale], "bidsCancelled")
    .logs(&[sale], "bids_cancelled")
    .mails(ANNE, tag)
}

async fn relisting(world: &World) -> Trial {
    let (sale, tag) = world.lot(json!({})).await;
    let lot = format!("/api/seller/products/{sale}");
    world.seller.attach(sale, "images", png(2)).await.value();
    world.seller.post(&format!("{lot}/withdraw"), json!({ "reason": "Reporté" })).await.value();
    let own = format!("product_id IN (SELECT id FROM products WHERE name = '{tag}')");
    Trial::new("a relisting", &world.seller, &format!("POST {lot}/relist"), "")
        .changes(format!("sales WHERE {own}"), 1)
        .changes(format!("product_images WHERE {own}"), 1)
        .gives_each(&[sale], "products", "relisted_as > 0")
        .logs(&[sale], "lot_relisted")
}

async fn submission(world: &World) -> Trial {
    let sale = world.newcomer.sell_with(json!({ "publish": false })).await;
    Trial::new("a submission", &world.newcomer, &format!("POST /api/seller/products/{sale}/publish"), "")
        .gives_each(&[sale], "products", "review = 'pending'")
        .logs(&[sale], "lot_submitted")
}

async fn approval(world: &World) -> Trial {
    let tag = world.tag();
    let sale = world.newcomer.sell_with(json!({ "name": tag })).await;
    let verdict = json!({ "productIds": [sale], "approve": true });
    Trial::new("an approval", &world.admin, "POST /api/admin/moderation", verdict)
        .enters(&[sale], "published")
        .gives_each(&[sale], "products", "review IS NULL")
        .logs(&[sale], "lot_approved")
        .mails(NEWCOMER, format!("acceptée : {tag}"))
        .answers("/done", json!([sale]))
}
