//! The real binary with a few people, which a test can kill and start again.

use std::cell::Cell;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::{Duration, Instant};

use encan_store::Clock;
use rustix::process::Signal;

use super::trial::Trial;
use crate::harness::*;

pub const ANNE: &str = "anne@example.org";
pub const NEWCOMER: &str = "newcomer@example.org";
pub const HOUR: i64 = 3_600_000;
/// Jobs that fall due this soon belong to what was just done. Later ones are deadlines.
const SOON_MS: i64 = 120_000;

/// Its users call the first server, so they serve to prepare trials, before any kill.
pub struct World {
    pub tables: Tables,
    pub smtp: Smtp,
    pub visitor: User,
    pub admin: User,
    pub seller: User,
    pub seller_id: i64,
    /// A moderated seller's clerk, and a buyer. Both get mail.
    pub newcomer: User,
    pub anne: User,
    store: Store,
    server: Option<Process>,
    tags: Cell<u32>,
}

pub fn now() -> i64 {
    Clock::default().now().0
}

impl World {
    pub async fn open() -> Self {
        let smtp = Smtp::start().await;
        let store = (Store::new().await)
            .with("mail.smtp_url", &format!("smtp://{}", smtp.address))
            .with("mail.ending_soon_minutes", "0")
            .with("paybox.simulator", "true");
        // The card simulator needs a store that a fixture has marked, so the fixture comes before the server.
        let Cast { admin, seller, .. } =
            store.fixture(0, &User::visitor((Ipv4Addr::LOCALHOST, 0).into())).await;
        let server = Process::start(&store, "serve").await;
        let (visitor, admin, seller) =
            (server.visitor.clone(), admin.at(server.address), seller.at(server.address));

        let business = json!({ "street": "1 place Fictive", "postalCode": "00000", "city": "Nulle-Part", "siret": "12345678200010" });
        let form = json!({ "name": "Syndicat fictif", "kind": "authority", "business": business, "isModerated": true });
        let moderated = admin.post("/api/admin/sellers", form).await.value()["seller"]["id"].take();
        admin
            .post(&format!("/api/admin/sellers/{moderated}/staff"), json!({ "email": NEWCOMER }))
            .await
            .value();
        visitor.post("/api/v2/clients", registration(ANNE, json!({}))).await.value();
        let invitation = format!("/api/invitations/{}", smtp.next(NEWCOMER).await.token().as_str().unwrap());
        let acceptance = json!({ "firstName": "Agent", "lastName": "Fictif", "password": PASSWORD });
        visitor.post(&invitation, acceptance).await.value();
        let link = json!({ "token": smtp.next(ANNE).await.token() });
        visitor.post("/api/v2/clients/validate-email", link).await.value();

        Self {
            tables: store.tables().await,
            seller_id: seller.get("/api/seller/overview").await.value()["seller"]["id"].as_i64().unwrap(),
            newcomer: visitor.session(NEWCOMER, PASSWORD).await,
            anne: visitor.session(ANNE, PASSWORD).await,
            smtp,
            visitor,
            admin,
            seller,
            store,
            server: Some(server),
            tags: Cell::new(1000),
        }
    }

    pub fn address(&self) -> SocketAddr {
        self.server.as_ref().unwrap().address
    }

    /// A word that no other trial uses, to find its rows and mails by.
    pub fn tag(&self) -> String {
        format!("essai{}", self.tags.replace(self.tags.get() + 1))
    }

    /// Makes each write take a moment, so that most moments of a short action fall among its writes.
    pub async fn slow_down_writes(&self) {
        let writes = [
            "INSERT ON ledger",
            "INSERT ON actions",
            "INSERT ON jobs",
            "INSERT ON products",
            "UPDATE ON products",
        ];
        let (mut statements, pause) = if self.tables.is_sqlite {
            // SQLite cannot sleep, so it works instead.
            (String::new(), "BEGIN SELECT length(randomblob(1000000)); END")
        } else {
            let function = "CREATE FUNCTION pause() RETURNS trigger LANGUAGE plpgsql \
                            AS 'BEGIN PERFORM pg_sleep(0.005); RETURN NULL; END';";
            (function.to_owned(), "FOR EACH ROW EXECUTE FUNCTION pause()")
        };
        for (number, write) in writes.iter().enumerate() {
            statements += &format!("CREATE TRIGGER pause_{number} AFTER {write} {pause};");
        }
        self.tables.execute(&statements).await;
    }

    pub async fn kill_and_restart(&mut self) {
        self.server.take().unwrap().stop_with(Signal::KILL).await;
        // As if the dead server's leases had run out.
        self.tables.execute("UPDATE jobs SET due_at = 0 WHERE attempts > 0 AND due_at IS NOT NULL").await;
        self.server = Some(Process::start(&self.store, "serve").await);
    }

    /// Brings forward the jobs that are due soon, and says whether none is left.
    async fn hurry_jobs(&self) -> bool {
        let soon = now() + SOON_MS;
        let hurry = format!("UPDATE jobs SET due_at = 0 WHERE attempts = 0 AND due_at BETWEEN 1 AND {soon}");
        self.tables.execute(&hurry).await;
        self.tables.count(&format!("jobs WHERE due_at IS NULL OR due_at <= {soon}")).await == 0
    }

    pub async fn drain(&self) {
        self.settle(&[], |_, _| true, "").await;
    }

    /// Waits until the jobs are done and every trial is as expected, and gives what it saw of each.
    /// A request goes on for a while after its caller has hung up, so one look would not do.
    pub async fn settle(
        &self,
        trials: &[Trial],
        holds: fn(&Trial, &[i64]) -> bool,
        expected: &str,
    ) -> Vec<Vec<i64>> {
        let started = Instant::now();
        loop {
            let is_late = started.elapsed() > PATIENCE;
            if self.hurry_jobs().await || is_late {
                let (mut all, mut faults) = (Vec::new(), Vec::new());
                for trial in trials {
                    let seen = trial.observe(self).await;
                    faults.extend((!holds(trial, &seen)).then(|| trial.describe(&seen)));
                    all.push(seen);
                }
                if faults.is_empty() && self.hurry_jobs().await {
                    return all;
                }
                if is_late {
                    let jobs = self.tables.rows().await.remove("jobs").unwrap();
                    let stuck: Vec<_> =
                        jobs.iter().filter(|job| job["attempts"].as_deref() != Some("0")).collect();
                    panic!("not {expected}:\n{}\njobs under way: {stuck:#?}", faults.join("\n"));
                }
            }
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    }

    pub async fn audit(&self) {
        self.store.run("audit").await.unwrap();
    }
}
