//! The stores that past releases wrote, in `tests/stores`, open whole in today's server.

mod answers;
mod recording;
mod rows;

use encan_rules::Millis;
use encan_store::Clock;

use self::recording::{Recording, Served};
use crate::harness::*;

const HOUR: u32 = 3600;
const DAY: u32 = 24 * HOUR;

#[tokio::test]
async fn every_row_survives_the_migrations() {
    for recording in Recording::all() {
        let store = recording.install().await;
        let before = store.rows().await;
        store.run("audit").await.unwrap();
        let after = store.rows().await;
        rows::assert_kept(&before, &after, &[]);

        // The log keeps the address of an open invitation, and names everyone else by id.
        let addresses: Vec<_> = after["actions"]
            .iter()
            .flat_map(Row::values)
            .flatten()
            .filter(|text| text.contains('@'))
            .collect();
        assert_eq!(addresses, ["colleague@example.org"]);
        assert_eq!(after["actions"].iter().filter(|line| line["client_id"].is_some()).count(), 5);
    }
}

#[tokio::test]
async fn the_server_answers_at_least_what_the_old_one_did() {
    for recording in Recording::all() {
        let store = recording.install().await;
        // The waiting jobs would change the answers as they are compared.
        store.tables().await.hold_jobs().await;
        let served = Served::start(&recording, store, recording.clock()).await;
        answers::assert_same_answers(&served).await;
        answers::assert_same_files(&served, |_| true).await;
        answers::assert_invoices_open(&served).await;
        for name in recording.names() {
            assert_eq!(served.log_in(name).await.id, served.person(name).id);
        }
        let deleted = served.visitor.log_in("denis@example.org", recording.password()).await;
        assert_eq!(deleted.refusal(), "401 invalid_credentials");
    }
}

#[tokio::test]
async fn documents_get_encrypted_and_staff_become_managers() {
    for recording in Recording::all() {
        let store = recording.install().await;
        let folder = store.settings().storage.dir.join("files/documents");
        let served = Served::start(&recording, store, recording.clock()).await;
        let in_clear = || {
            let files = std::fs::read_dir(&folder)
                .unwrap()
                .filter_map(|entry| std::fs::read(entry.unwrap().path()).ok());
            files.filter(|content| encan::platform::file_format::FileFormat::of(content).is_ok()).count()
        };
        // The recording also holds the file of a document that was replaced, which a job discards within the hour.
        served.clock.shift(Millis::seconds(HOUR));
        eventually("the encryption", async || in_clear() == 0).await;
        answers::assert_same_files(&served, |_| true).await;
        let team = served.person("clerk").get("/api/seller/staff").await.value();
        assert_eq!(
            (&team["members"][0]["role"], &team["invitations"][0]["role"]),
            (&json!("manager"), &json!("manager"))
        );
    }
}

#[tokio::test]
async fn life_goes_on() {
    for recording in Recording::all() {
        let served = Served::start(&recording, recording.install().await, recording.clock()).await;
        let [admin, clerk, anne, bruno] = ["admin", "clerk", "anne", "bruno"].map(|name| served.person(name));
        let [running, guarded, unpaid] = ["running", "guarded", "unpaid"].map(|name| recording.lot(name));

        // Anne's secret maximum of 2,000 still defends her lead, and Bruno's deposit still lets him bid.
        let beaten = bruno.bid(running, fixed(1900)).await;
        assert_has(&beaten["state"], json!({ "currentPrice": 2000, "leaderAlias": 1 }));
        assert_eq!(bruno.bid(guarded, fixed(1100)).await["outcome"], "leading");

        let lot = format!("/api/seller/products/{running}");
        let revision = clerk.get(&lot).await.value()["revision"].take();
        let edit = json!({ "name": "Tracteur renommé", "revision": revision });
        clerk.send(reqwest::Method::PATCH, &lot, edit).await.value();
        let page = served.visitor.get(&format!("/api/v2/product/{running}")).await.value();
        assert_has(&page, json!({ "name": "Tracteur renommé", "description": "Ligne 1\nLigne « 2 »" }));

        served.enter_sirets().await;
        let verdict = json!({ "productIds": [recording.lot("submitted")], "approve": true });
        assert_eq!(admin.post("/api/admin/moderation", verdict).await.value()["failed"], json!([]));
        assert_eq!(served.visitor.state(recording.lot("submitted")).await["status"], "InProgress");

        served.pay(&anne, unpaid).await;
        assert_has(&anne.purchase(unpaid).await, json!({ "status": "paid", "paidBy": "card" }));
        let invoices = served.tables.count("invoices").await;
        let accept = json!({ "decision": "accept" });
        clerk
            .post(&format!("/api/seller/products/{}/awards", recording.lot("underReserve")), accept)
            .await
            .value();
        assert!(served.tables.count("invoices").await > invoices);
        let gaps =
            "invoices i WHERE sequence > (SELECT COUNT(*) FROM invoices WHERE issuer_id = i.issuer_id)";
        assert_eq!(served.tables.count(gaps).await, 0);

        let new = clerk.sell_with(json!({ "name": "Tracteur neuf" })).await;
        eventually("search finds the old lot and the new", async || {
            let request = json!({ "parameters": { "keywords": ["tracteur"] } });
            let found = served.visitor.post("/api/search/_search-infos", request).await.value();
            column(&found["output"]["results"]["value"], "productId") == json!([new, running])
        })
        .await;
        served.stop().await.run("audit").await.unwrap();
    }
}

#[tokio::test]
async fn the_waiting_jobs_run_to_their_end() {
    for recording in Recording::all() {
        let store = recording.install().await;
        let old_jobs = store.rows().await.remove("jobs").unwrap();
        let ids: Vec<_> = old_jobs.iter().map(|job| job["id"].clone().unwrap()).collect();
        let served = Served::start(&recording, store, recording.clock()).await;
        let [admin, clerk, anne, chloe] = ["admin", "clerk", "anne", "chloe"].map(|name| served.person(name));
        for given_up in old_jobs.iter().filter(|job| job["due_at"].is_none()) {
            admin
                .post(&format!("/api/admin/jobs/{}/retry", given_up["id"].as_ref().unwrap()), "")
                .await
                .value();
        }
        served.skip(150).await;

        for (to, subject) in [
            ("gone", "adresse"),
            ("emma", "adresse"),
            ("reader", "inscription"),
            ("anne", "prolongée"),
            ("bruno", "Remorques"),
            ("chloe", "remporté"),
        ] {
            served.smtp.next_about(&format!("{to}@example.org"), subject).await;
        }
        assert_has(
            &clerk.get("/api/seller/imports/1").await.value(),
            json!({ "created": 2, "isFinished": true }),
        );
        // That release did not ask for the SIRET which invoices need.
        assert_eq!(chloe.purchase(recording.lot("justClosed")).await["status"], "preparing");
        served.smtp.next_about("clerk@example.org", "attendent leur facture").await;
        served.enter_sirets().await;
        served.skip(1).await;
        assert_eq!(chloe.purchase(recording.lot("justClosed")).await["status"], "awaiting_payment");
        let captured = anne.purchase(recording.lot("capturing")).await;
        assert_has(&captured, json!({ "status": "awaiting_payment", "depositCredit": 500 }));
        let unsettled = admin.get("/api/admin/card-operations?toReview=true").await.value()["value"].take();
        assert_eq!(
            column(&unsettled, "productId"),
            json!(["unrefundable", "paidTwice"].map(|name| recording.lot(name)))
        );
        assert_eq!(served.tables.count("card_operations WHERE status <> 'done'").await, 2);
        for name in ["cancelled", "refunding", "unrefundable"] {
            let sum = format!(
                "SELECT CAST(SUM(amount) AS BIGINT) FROM statement_entries WHERE product_id = {}",
                recording.lot(name)
            );
            assert_eq!(served.tables.numbers(&sum).await, [0], "nothing is owed to the seller for {name}");
        }
        assert_eq!(anne.state(recording.lot("house")).await["isSold"], true);
        assert!(anne.purchase(recording.lot("awaitsSeller")).await["deadline"].is_string());

        for seconds in [HOUR, 4 * DAY, 4 * DAY, 40 * DAY] {
            served.skip(seconds).await;
        }
        let left = served.tables.count(&format!("jobs WHERE id IN ({})", ids.join(", "))).await;
        assert_eq!(left, 0, "{:#?}", served.tables.rows().await["jobs"]);
        let anne = served.log_in("anne").await;
        assert_eq!(anne.purchase(recording.lot("running")).await["status"], "awaiting_payment");
        assert_eq!(anne.purchase(recording.lot("underReserve")).await["status"], "refused");
        assert_eq!(anne.purchase(recording.lot("awaitsSeller")).await["deposit"]["status"], "refunded");
        served.stop().await.run("audit").await.unwrap();
    }
}

#[tokio::test]
async fn open_purchases_are_finished() {
    for recording in Recording::all() {
        let served = Served::start(&recording, recording.install().await, recording.clock()).await;
        let ([clerk, anne], tables) = (["clerk", "anne"].map(|name| served.person(name)), &served.tables);
        let [unpaid, paid] = ["unpaid", "paidByTransfer"].map(|name| recording.lot(name));
        let (before, code) = (anne.purchase(unpaid).await, anne.payment(paid).await["pickUpCode"].take());
        let invoice = format!("/api/v2/invoices/{}", before["invoices"][0]["id"]);
        let issued = anne.pdf(&invoice).await;
        assert_eq!(anne.get(&format!("{invoice}/factur-x.xml")).await.refusal(), "409 conflict");

        // Its invoice's own reference finds it in a statement. It is paid in two parts, and collected with the other's code.
        let day = &date(served.clock.now().0)[..10];
        let statement = format!("Date;Libellé;Montant\n{day};VIR LOT {unpaid} CLIENT {};1000,00\n", anne.id);
        clerk.post("/api/seller/bank-statements", statement).await.value();
        let transfer = clerk.get("/api/seller/transfers").await.value()["value"][0].take();
        let to = json!({ "basketIds": column(&transfer["proposals"][0]["baskets"], "id") });
        assert_eq!(to["basketIds"], json!([before["basketId"]]));
        clerk
            .post(
                "/api/seller/transfer-matches",
                json!({ "matches": [{ "transferId": transfer["id"], "to": to }] }),
            )
            .await
            .value();
        assert_eq!(anne.purchase(unpaid).await["amountDue"], 120);
        served.pay(&anne, unpaid).await;
        let lots = json!([{ "productId": unpaid }, { "productId": paid }]);
        clerk.post("/api/seller/pick-ups", json!({ "code": code, "lots": lots })).await.value();
        assert_has(
            &anne.purchase(unpaid).await,
            json!({ "status": "collected", "invoices": before["invoices"] }),
        );
        assert!(anne.pdf(&invoice).await == issued);

        // A lot that was paid by card before the upgrade is cancelled whole, fee included, by its one issuer.
        let (collected, refunds) =
            (recording.lot("collected"), tables.count("card_operations WHERE amount = 112000").await);
        let cancel = json!({ "decision": "cancel", "reason": "Motif" });
        let papers = clerk.post(&format!("/api/seller/products/{collected}/awards"), cancel).await.value()[0]
            ["purchase"]["invoices"]
            .take();
        assert_eq!(column(&papers, "issuer"), json!(["seller", "seller"]));
        let xml = anne.get(&format!("/api/v2/invoices/{}/factur-x.xml", papers[1]["id"])).await.text;
        assert!(xml.contains("<ram:GrandTotalAmount>1120.00<"), "{xml}");
        assert_eq!(tables.count("card_operations WHERE amount = 112000").await, refunds + 1);
        let unbalanced = "awards a WHERE by_card + by_transfer + to_send_back + CASE WHEN status = 'cancelled' THEN 0 \
            ELSE deposit_credit END <> (SELECT COALESCE(SUM(amount), 0) FROM receipts WHERE award_id = a.id)";
        assert_eq!(tables.count(unbalanced).await, 0);
    }
}

/// A restore goes by the machine's clock, so this test asks only what no date changes.
#[tokio::test]
async fn a_backup_is_restored() {
    for recording in Recording::all().into_iter().map(Recording::on_sqlite) {
        let before = recording.install().await.rows().await;
        let store = recording.configure(Store::sqlite());
        store.run(&format!("restore {}", recording.data().display())).await.unwrap();
        store.run("audit").await.unwrap();
        let raised = ["sales.position", "sales.version", "card_calls.last_number"];
        let stopped = ["sessions.revoked_at", "card_operations.status", "card_operations.note"];
        rows::assert_kept(&before, &store.rows().await, &[raised, stopped].concat());
        let tables = store.tables().await;
        assert_eq!(tables.count("card_operations WHERE status IN ('due', 'sent')").await, 0);
        assert_eq!(
            tables.count("card_operations WHERE status = 'review' AND note = 'store_rewound'").await,
            2
        );

        let mut served = Served::start(&recording, store, Clock::default()).await;
        served.log_everybody_in().await;
        answers::assert_same_files(&served, |path| !path.contains("pass=")).await;
        answers::assert_invoices_open(&served).await;
    }
}

impl Served<'_> {
    async fn enter_sirets(&self) {
        let admin = self.person("admin");
        for id in self.tables.numbers("SELECT id FROM sellers").await {
            let path = format!("/api/admin/sellers/{id}");
            let mut seller = admin.get(&path).await.value()["seller"].take();
            seller["business"]["siret"] = json!("12345678200010");
            admin.put(&path, seller).await.value();
        }
    }

    /// Moves the clock, and waits until the sales that ended are closed and no job is due. None may fail.
    async fn skip(&self, seconds: u32) {
        self.clock.shift(Millis::seconds(seconds));
        let now = self.clock.now().0;
        let work = format!(
            "(SELECT id FROM jobs WHERE due_at IS NULL OR due_at <= {now} + 1000 OR attempts > 0 \
             UNION ALL SELECT product_id FROM sales WHERE due_at <= {now}) AS work"
        );
        let wait = async {
            while self.tables.count(&work).await > 0 {
                tokio::time::sleep(std::time::Duration::from_millis(50)).await;
            }
        };
        if tokio::time::timeout(PATIENCE, wait).await.is_err() {
            panic!("jobs fail or are unknown at {now}: {:#?}", self.tables.rows().await["jobs"]);
        }
    }
}

#[tokio::test]
async fn every_sale_that_is_over_has_a_record_which_says_that_it_was_not_signed_then() {
    for recording in Recording::all() {
        let served = Served::start(&recording, recording.install().await, recording.clock()).await;
        let (admin, mut records) = (served.person("admin"), 0);
        let is_over = |sale: &&Row| sale["outcome"].is_some() && sale["published_at"].is_some();
        for sale in served.tables.rows().await["sales"].iter().filter(is_over) {
            let record = admin.record(Sale(sale["product_id"].as_ref().unwrap().parse().unwrap())).await;
            let verdict = crate::records::verify(&record, &admin.signing_key().await, &[]).await.unwrap();
            assert!(verdict.contains("published before the marketplace began to sign"), "{verdict}");
            records += 1;
        }
        assert!(records > 5, "{records}");
    }
}
