//! The actions that move money, or record that it moved.

use super::trial::Trial;
use super::world::{ANNE, World, now};
use crate::harness::*;

pub async fn trials(world: &World) -> Vec<Trial> {
    let (acceptance, transfer, card, cancellation) =
        tokio::join!(acceptance(world), transfer(world), card_payment(world), cancellation(world));
    vec![payout(world), deposit(world).await, acceptance, transfer, card, cancellation]
}

impl World {
    /// A closed sale in which Anne bid 1,000. The binary's clock cannot be moved, so the sale is a short one.
    async fn closed_sale(&self, reserve: Option<i64>) -> (Sale, String) {
        // On a busy machine the sale may end before the bid arrives. The next one then lasts longer.
        for seconds in [2, 5, 20] {
            let tag = self.tag();
            let lot =
                json!({ "name": tag, "endDate": date(now() + seconds * 1000), "reservePrice": reserve });
            let Some(sale) = self.seller.offer(lot).await.json()["value"]["productId"].as_i64().map(Sale)
            else {
                continue;
            };
            if self.anne.try_bid(sale, fixed(1000)).await.status == 200 {
                let award = format!("awards WHERE product_id = {sale}");
                eventually("the award", async || self.tables.count(&award).await == 1).await;
                return (sale, tag);
            }
        }
        panic!("no bid came in time");
    }

    fn decision(&self, name: &'static str, sale: Sale, decision: &str) -> Trial {
        let body = json!({ "decision": decision, "reason": "Motif" });
        Trial::new(name, &self.seller, &format!("POST /api/seller/products/{sale}/awards"), body)
    }
}

impl Trial {
    fn issues_two_papers(self, sale: Sale) -> Self {
        self.changes(
            format!("invoice_lots WHERE award_id IN (SELECT id FROM awards WHERE product_id = {sale})"),
            2,
        )
    }

    fn pays(self, sale: Sale, tag: &str) -> Self {
        self.gives_each(&[sale], "awards", "status = 'paid'")
            .gives_each(&[sale], "statement_entries", "kind = 'fee'")
            .notifies(sale, "payment_received")
            .mails(ANNE, format!("Paiement reçu : {tag}"))
    }
}

fn payout(world: &World) -> Trial {
    let (tag, request) = (world.tag(), format!("POST /api/admin/sellers/{}/payouts", world.seller_id));
    Trial::new("a payout", &world.admin, &request, json!({ "amount": 900, "reference": tag }))
        .changes(format!("statement_entries WHERE reference = '{tag}'"), 1)
        .changes(format!("actions WHERE action = 'payout_recorded' AND detail LIKE '%{tag}%'"), 1)
}

async fn deposit(world: &World) -> Trial {
    let (sale, tag) = world.lot(json!({ "bankGuaranteeAmount": 500 })).await;
    let deposit = world.anne.ask_deposit(sale, "transfer").await.value()["state"]["deposit"]["id"].take();
    let request = format!("POST /api/seller/products/{sale}/deposits/{deposit}");
    Trial::new("the receipt of a deposit", &world.seller, &request, json!({ "step": "received" }))
        .gives_each(&[sale], "deposits", "status = 'held'")
        .logs(&[sale], "deposit_received")
        .mails(ANNE, format!("enregistrée : {tag}"))
}

async fn acceptance(world: &World) -> Trial {
    let (sale, tag) = world.closed_sale(Some(5000)).await;
    (world.decision("an acceptance under the reserve", sale, "accept"))
        .gives_each(&[sale], "awards", "status = 'awaiting_payment'")
        .issues_two_papers(sale)
        .enters(&[sale], "acceptedUnderReserve")
        .logs(&[sale], "offer_accepted")
        .mails(ANNE, format!("facture est disponible : {tag}"))
}

async fn transfer(world: &World) -> Trial {
    let (sale, tag) = world.closed_sale(None).await;
    (world.decision("the receipt of a transfer", sale, "transfer_received"))
        .pays(sale, &tag)
        .logs(&[sale], "transfer_received")
}

async fn card_payment(world: &World) -> Trial {
    let (sale, tag) = world.closed_sale(None).await;
    let request = format!("POST /api/v2/payment/attempts/{}", world.anne.pay(sale, "no_notification").await);
    Trial::new("an inquiry that finds a card payment", &world.anne, &request, "")
        .gives_each(&[sale], "card_attempts", "status = 'accepted'")
        .gives_each(&[sale], "statement_entries", "kind = 'card_collected'")
        .pays(sale, &tag)
        .answers("/status", json!("accepted"))
}

async fn cancellation(world: &World) -> Trial {
    let (sale, tag) = world.closed_sale(None).await;
    let paid = json!({ "decision": "transfer_received" });
    world.seller.post(&format!("/api/seller/products/{sale}/awards"), paid).await.value();
    (world.decision("the cancellation of a paid sale", sale, "cancel"))
        .gives_each(&[sale], "awards", "status = 'cancelled'")
        .issues_two_papers(sale)
        .gives_each(&[sale], "statement_entries", "kind = 'fee_cancelled'")
        .logs(&[sale], "sale_cancelled")
        .mails(ANNE, format!("annulé la vente : {tag}"))
}
