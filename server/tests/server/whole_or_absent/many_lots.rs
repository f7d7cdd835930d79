//! The actions on many lots at once.

use super::trial::Trial;
use super::world::{HOUR, NEWCOMER, World, now};
use crate::harness::*;

/// More than the server puts in one commit.
const LOTS: usize = 120;

pub async fn trials(world: &World) -> Vec<Trial> {
    let (publication, discard, sale_day, approval, refusal) = tokio::join!(
        publication(world),
        discard(world),
        sale_day(world),
        moderation(world, true),
        moderation(world, false)
    );
    vec![publication, discard, sale_day, approval, refusal, import_of_a_file(world)]
}

/// Its rows have no reference, so a second import would create them again.
fn file(tag: &str) -> String {
    let row = |number| format!("{tag} {number};Mobilier;40;{}\n", date(now() + 24 * HOUR));
    format!("Nom;Catégorie;Mise à prix;Date de fin\n{}", (0..LOTS).map(row).collect::<String>())
}

pub async fn import(world: &World, seller: &User, tag: &str, publish: bool) -> Vec<Sale> {
    let import = seller.post(&format!("/api/seller/imports?publish={publish}"), file(tag)).await.value();
    let path = format!("/api/seller/imports/{}", import["importId"]);
    eventually("the import", async || seller.get(&path).await.value()["isFinished"] == true).await;
    let ids =
        world.tables.numbers(&format!("SELECT id FROM products WHERE name LIKE '{tag} %' ORDER BY id")).await;
    assert_eq!(ids.len(), LOTS);
    ids.into_iter().map(Sale).collect()
}

fn import_of_a_file(world: &World) -> Trial {
    let tag = world.tag();
    Trial::new("an import", &world.seller, &format!("POST /api/seller/imports?fileName={tag}"), file(&tag))
        .changes(format!("imports WHERE file_name = '{tag}'"), 1)
        .changes(format!("products WHERE name LIKE '{tag} %'"), LOTS as i64)
        .changes(format!("actions WHERE action = 'lots_imported' AND detail LIKE '%{tag}%'"), 1)
}

async fn publication(world: &World) -> Trial {
    let lots = import(world, &world.seller, &world.tag(), false).await;
    Trial::new("a publication", &world.seller, "POST /api/seller/publications", json!({ "productIds": lots }))
        .enters(&lots, "published")
        .logs(&lots, "lot_published")
        .answers("/done", json!(lots))
}

async fn discard(world: &World) -> Trial {
    let lots = import(world, &world.seller, &world.tag(), false).await;
    Trial::new("a discard", &world.seller, "POST /api/seller/discards", json!({ "productIds": lots }))
        .enters(&lots, "withdrawn")
        .logs(&lots, "lot_discarded")
        .answers("/done", json!(lots))
}

async fn sale_day(world: &World) -> Trial {
    let tag = world.tag();
    let (lots, first) = (import(world, &world.seller, &tag, true).await, now() + 48 * HOUR);
    let plan = json!({ "title": tag, "firstEndDate": date(first), "intervalSeconds": 1, "productIds": lots });
    let day = format!("sale_days WHERE title = '{tag}'");
    Trial::new("a sale day", &world.seller, "POST /api/seller/sale-days", plan)
        .changes(&day, 1)
        .changes(format!("{day} AND ends_at = {}", first + 1000 * (LOTS as i64 - 1)), 1)
        .changes(format!("actions WHERE action = 'sale_day_planned' AND detail = '{tag}'"), 1)
        .enters(&lots, "termsSet")
        .gives_each(&lots, "sales", &format!("end_at >= {first}"))
        .gives_each(&lots, "products", &format!("sale_day_id IN (SELECT id FROM {day})"))
        .answers("/lots/done", json!(lots))
}

async fn moderation(world: &World, approve: bool) -> Trial {
    let tag = world.tag();
    let lots = import(world, &world.newcomer, &tag, true).await;
    let verdict = json!({ "productIds": lots, "approve": approve, "reason": "Photos manquantes" });
    let trial = |name| {
        Trial::new(name, &world.admin, "POST /api/admin/moderation", &verdict)
            .mails(NEWCOMER, tag.clone())
            .answers("/done", json!(lots))
    };
    if approve {
        let approval = trial("an approval").enters(&lots, "published");
        approval.gives_each(&lots, "products", "review IS NULL").logs(&lots, "lot_approved")
    } else {
        trial("a refusal").gives_each(&lots, "products", "review = 'refused'").logs(&lots, "lot_refused")
    }
}

/// The trials share the lots, and are told apart by their reasons.
pub fn extension(world: &World, running: &[Sale]) -> Trial {
    let tag = world.tag();
    let order = json!({ "seconds": 60, "reason": tag });
    Trial::new("an extension", &world.admin, "POST /api/admin/sales/extend", order)
        .enters(running, &tag)
        .gives_each(running, "actions", &format!("action = 'sales_extended' AND detail LIKE '%{tag}%'"))
        .answers("/extended", json!(running))
}
