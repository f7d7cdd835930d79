//! Times the awards and the invoices of 20,000 lots that close together, and bids on another lot meanwhile.

#[path = "../rig/mod.rs"]
mod rig;
#[path = "../rig/seller.rs"]
mod seller;

use std::cell::Cell;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use chrono::{DateTime, SecondsFormat, Utc};
use futures_util::{StreamExt, TryStreamExt, stream};
use reqwest::Method;
use serde_json::json;
use tokio::time::sleep;

use self::rig::{Server, Store, percentile, print_row};
use self::seller::value_of;

const LOTS: i64 = 20_000;
const BUYERS: usize = 1000;
const LOTS_IN_A_DAY: usize = 5000;
/// For all that comes before the close.
const TIME_TO_PREPARE: Duration = Duration::from_secs(75);
const TARGET: Duration = Duration::from_secs(60);
const LONGEST_WAIT: Duration = Duration::from_secs(600);
const STEPS: [(&str, &str); 3] = [
    ("closed", "SELECT COUNT(*) FROM sales WHERE outcome IS NOT NULL"),
    ("awarded", "SELECT COUNT(*) FROM awards"),
    ("invoiced", "SELECT COUNT(*) FROM awards WHERE seller_id = 1 AND status = 'awaiting_payment'"),
];

#[derive(Clone, Copy, PartialEq)]
enum Case {
    /// Each lot gets two invoices of its own.
    Alone,
    InDays,
    InDaysWhileBidding,
}

impl Server {
    async fn with_a_bid_on_each_lot(case: Case, end: DateTime<Utc>) -> Result<Self> {
        let (store, end) = (Store::new(BUYERS).await?, end.to_rfc3339_opts(SecondsFormat::Secs, true));
        let lots = String::from_iter(
            (1..=LOTS).map(|number| format!("VL-{number};Fourgon fictif {number};187;1000;0\n")),
        );
        std::fs::write(
            store.path().join("lots.csv"),
            format!("reference;name;categoryId;startPrice;slidingSeconds\n{lots}"),
        )?;
        store.run(&format!("import lots.csv --seller 1 --set endDate={end} --publish")).await?;
        let server = store.serve().await?;
        for lots in Vec::from_iter(1..=LOTS).chunks(LOTS_IN_A_DAY).filter(|_| case != Case::Alone) {
            let day = json!({ "title": "Journée fictive", "firstEndDate": end, "intervalSeconds": 0 });
            let order = json!({ "action": { "joinDay": { "newDay": day } }, "lots": { "productIds": lots } });
            let mut progress = server.post("lot-actions", &order).await?;
            while progress["isFinished"] == false {
                sleep(Duration::from_millis(200)).await;
                progress =
                    value_of(server.as_seller(Method::GET, &format!("lot-actions/{}", progress["actionId"])))
                        .await?;
            }
        }
        let bid = async |lot: i64| {
            let token = server.store.fixture["bidders"][lot as usize % BUYERS]["token"]
                .as_str()
                .context("no bidder")?;
            let request = server.http.post(format!("{}/api/sales/{lot}/bids", server.url)).bearer_auth(token);
            value_of(request.json(&json!({ "kind": "fixed", "amount": 1000, "requestId": lot.to_string() })))
                .await
        };
        stream::iter(1..=LOTS).map(bid).buffer_unordered(32).try_for_each(async |_| Ok(())).await?;
        server.indexed().await?;
        Ok(server)
    }

    /// How long after the end each step was done for all the lots.
    async fn time_steps(&self, end: DateTime<Utc>) -> Result<Vec<Duration>> {
        let (database, mut times) = (self.store.database().await?, Vec::new());
        let since_end = || (Utc::now() - end).to_std().unwrap_or_default();
        for (name, query) in STEPS {
            while sqlx::query_scalar::<_, i64>(query).fetch_one(database.reader()).await? < LOTS {
                ensure!(since_end() < LONGEST_WAIT, "the lots are never all {name}");
                sleep(Duration::from_millis(500)).await;
            }
            times.push(since_end());
        }
        Ok(times)
    }
}

/// Gives the time to the last invoice.
async fn run(name: &str, case: Case) -> Result<Duration> {
    let end = Utc::now() + TIME_TO_PREPARE * if case == Case::Alone { 1 } else { 2 };
    let server = Server::with_a_bid_on_each_lot(case, end).await?;
    let other = json!({
        "name": "Lot fictif", "categoryId": 187, "startPrice": 100, "bidStep": 1, "publish": true,
        "endDate": (end + LONGEST_WAIT * 2).to_rfc3339(),
    });
    let other = server.post("products", &other).await?["productId"].as_i64().context("no lot")?;
    let (is_bidding, is_over) = (case == Case::InDaysWhileBidding, Cell::new(false));
    let mut usual = server.bid_delays(other, |count| is_bidding && count < 500).await?;
    sleep((end - Utc::now()).to_std().context("the lots closed before all was ready")?).await;

    let steps = async { (server.time_steps(end).await, is_over.set(true)).0 };
    let (times, mut during) =
        tokio::try_join!(steps, server.bid_delays(other, |_| is_bidding && !is_over.get()))?;
    let shown =
        Vec::from_iter(STEPS.iter().zip(&times).map(|((step, _), time)| format!("{step} after {time:.1?}")));
    println!("{name}: {}", shown.join(", "));
    if is_bidding {
        println!("{:<44}{:>10}{:>12}{:>8}", "A bid's reply, ms", "Usual", "Meanwhile", "Ratio");
        for percent in [50, 95, 99] {
            print_row(
                &format!("p{percent}"),
                [percentile(&mut usual, percent), percentile(&mut during, percent)],
            );
        }
    }
    Ok(times[2])
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let slowest =
        run("Lots in no day", Case::Alone).await?.max(run("Lots in four days", Case::InDays).await?);
    run("The same, with 50 bids a second on another lot", Case::InDaysWhileBidding).await?;
    ensure!(slowest <= TARGET, "the lots were not all invoiced within {TARGET:?}");
    Ok(())
}
