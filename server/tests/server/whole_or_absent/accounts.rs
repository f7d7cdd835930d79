//! The actions on an account that reach into other features.

use super::trial::Trial;
use super::world::World;
use crate::harness::*;

pub async fn trials(world: &World) -> Vec<Trial> {
    let (deletion, guest) = tokio::join!(deletion(world), removal_of_a_guest(world));
    vec![deletion, guest]
}

impl World {
    async fn new_client(&self) -> (User, String) {
        let email = format!("{}@example.org", self.tag());
        self.visitor.post("/api/v2/clients", registration(&email, json!({}))).await.value();
        let link = json!({ "token": self.smtp.next(&email).await.token() });
        self.visitor.post("/api/v2/clients/validate-email", link).await.value();
        (self.visitor.session(&email, PASSWORD).await, email)
    }
}

async fn deletion(world: &World) -> Trial {
    let ((client, email), (sale, _)) = tokio::join!(world.new_client(), world.lot(json!({})));
    client.favorite(sale).await.value();
    client.upload("1", "%PDF-1.4 %%EOF").await.value();
    client.post(&client.own("/alerts"), json!({ "name": "Tout", "parameters": {} })).await.value();
    world.book_visit(sale, &client).await;
    let request = format!("POST {}", client.own("/delete"));
    let trial = Trial::new("the deletion of an account", &client, &request, json!({ "password": PASSWORD }))
        .changes(format!("clients WHERE email = '{email}'"), -1)
        .changes(format!("sessions WHERE client_id = {} AND revoked_at IS NULL", client.id), -1);
    let own = |table| format!("{table} WHERE client_id = {}", client.id);
    ["favorites", "documents", "alerts", "visits"]
        .into_iter()
        .fold(trial, |trial, table| trial.changes(own(table), -1))
}

async fn removal_of_a_guest(world: &World) -> Trial {
    let ((guest, email), (sale, _)) =
        tokio::join!(world.new_client(), world.lot(json!({ "isPrivate": true })));
    world.seller.post("/api/seller/guests", json!({ "emails": [email] })).await.value();
    world.book_visit(sale, &guest).await;
    Trial::new(
        "the removal of a guest",
        &world.seller,
        &format!("DELETE /api/seller/guests?email={email}"),
        "",
    )
    .changes(format!("extranet_guests WHERE email = '{email}'"), -1)
    .takes_from_each(&[sale], "visits")
    .notifies(sale, "visit_cancelled")
}
