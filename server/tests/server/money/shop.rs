//! A market that takes cards, whose people stay logged in for months of skipped time.

use std::ops::Deref;

use encan_paybox::Simulator;
use encan_rules::Cents;
use encan_store::Clock;
use reqwest::Method;
use tempfile::TempDir;
use tokio::net::TcpListener;

use crate::harness::*;

pub const ANNE: &str = "anne@example.org";
pub const BRUNO: &str = "bruno@example.org";
pub const CLERK: &str = "clerk@example.org";
pub const ADMIN: &str = "admin@example.org";
pub const DAY: u32 = 86_400;

pub struct Shop {
    pub market: Market,
    pub paybox: Simulator,
    pub clerk: User,
    pub operator: User,
    pub anne: User,
    pub bruno: User,
    pub keys: TempDir,
}

impl Deref for Shop {
    type Target = Market;

    fn deref(&self) -> &Market {
        &self.market
    }
}

impl Shop {
    pub async fn open() -> Self {
        Self::open_with(Clock::default(), &[]).await
    }

    /// The simulator has a listener of its own, and is taken for a production account.
    pub async fn open_with(clock: Clock, settings: &[(&str, &str)]) -> Self {
        let keys = TempDir::new().unwrap();
        let paybox = Simulator::open(keys.path(), clock.reader()).unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        tokio::spawn(axum::serve(listener, paybox.routes()).into_future());
        let account = paybox.settings(&url, &url);
        let store = (Store::new().await)
            .with("auth.access_token_seconds", "10000000")
            .with("auth.session_days", "365")
            .with("paybox.payment_url", &account.payment_url)
            .with("paybox.direct_urls", &json!(account.direct_urls).to_string())
            .with("paybox.site", &account.site)
            .with("paybox.rank", &account.rank)
            .with("paybox.identifier", &account.identifier)
            .with("paybox.hmac_key", &account.hmac_key)
            .with("paybox.public_key_files", &json!(account.public_key_files).to_string())
            .with("paybox.signature_key_bits", &account.signature_key_bits.to_string());
        let market =
            Market::open_at(settings.iter().fold(store, |store, (key, value)| store.with(key, value)), clock)
                .await;
        let ((clerk, _), operator, anne, bruno) = tokio::join!(
            market.clerk(CLERK, "Ville fictive", false),
            market.administrator(ADMIN),
            market.company(ANNE),
            market.person(BRUNO)
        );
        Self { market, paybox, clerk, operator, anne, bruno, keys }
    }

    /// Closes the sale, and waits for all that follows.
    pub async fn close(&self, sale: Sale) {
        self.finish(sale).await;
        self.jobs_done().await;
    }

    pub async fn wait(&self, seconds: u32) {
        self.skip(seconds);
        self.jobs_done().await;
    }

    /// Lots that Anne has won at 1,000, and so owes 1,120 for.
    pub async fn bills<const N: usize>(&self) -> [Sale; N] {
        let mut sales = [Sale(0); N];
        for sale in &mut sales {
            *sale = self.clerk.sell().await;
            self.anne.bid(*sale, fixed(1000)).await;
        }
        self.close(sales[N - 1]).await;
        sales
    }

    pub async fn decide(&self, sale: Sale, decision: &str) -> Answer {
        self.clerk
            .post(
                &format!("/api/seller/products/{sale}/awards"),
                json!({ "decision": decision, "reason": "Motif" }),
            )
            .await
    }

    pub fn captures(&self, reference: &str) -> Vec<i64> {
        euros(self.paybox.captures(reference).unwrap())
    }

    pub fn refunds(&self, reference: &str) -> Vec<i64> {
        euros(self.paybox.refunds(reference).unwrap())
    }

    /// Kinds and amounts, oldest first.
    pub async fn statement(&self) -> Vec<String> {
        let entries = self.clerk.get("/api/seller/statement").await.value()["entries"]["value"].take();
        entries
            .as_array()
            .unwrap()
            .iter()
            .rev()
            .map(|entry| format!("{} {}", entry["kind"].as_str().unwrap(), entry["amount"]))
            .collect()
    }

    pub async fn to_review(&self, what: &str) -> Value {
        self.operator.get(&format!("/api/admin/card-{what}?toReview=true")).await.value()["value"].take()
    }

    pub async fn award(&self, sale: Sale) -> Value {
        self.clerk.get(&format!("/api/seller/products/{sale}/awards")).await.value()[0].take()
    }

    pub async fn settle_attempt(&self, reference: &str, accepted: bool) -> Answer {
        let path = format!("/api/admin/card-attempts/{reference}");
        self.operator.post(&path, json!({ "accepted": accepted, "reason": "Vu" })).await
    }

    pub async fn settle(&self, operation: &Value, status: &str) -> Answer {
        let path = format!("/api/admin/card-operations/{}", operation["id"]);
        self.operator.post(&path, json!({ "status": status, "reason": "Vu" })).await
    }
}

fn euros(amounts: Vec<Cents>) -> Vec<i64> {
    amounts.iter().map(|amount| amount.0 / 100).collect()
}

/// Posts a card page's form as a browser would, and gives the attempt's reference.
pub async fn play(page: &Value, scenario: &str) -> String {
    let fields: Vec<(String, String)> = serde_json::from_value(page["form"]["fields"].clone()).unwrap();
    let body = url::form_urlencoded::Serializer::new(String::new())
        .extend_pairs(fields)
        .append_pair("scenario", scenario)
        .finish();
    let url: url::Url = page["form"]["url"].as_str().unwrap().parse().unwrap();
    let answer =
        User::visitor(url.socket_addrs(|| None).unwrap()[0]).send(Method::POST, url.path(), body).await;
    assert!(answer.status < 400, "{answer:?}");
    page["reference"].as_str().unwrap().to_owned()
}

impl User {
    pub async fn ask_deposit(&self, sale: Sale, method: &str) -> Answer {
        let request = json!({ "clientId": self.id, "productId": sale, "method": method });
        self.post("/api/v2/bankguarantee/deposit-bank-guarantee", request).await
    }

    pub async fn hold(&self, sale: Sale) -> String {
        play(&self.ask_deposit(sale, "card").await.value()["card"], "pay").await
    }

    pub async fn deposit(&self, sale: Sale) -> Value {
        self.get(&format!("/api/v2/bankguarantee/products/{sale}")).await.value()
    }

    pub async fn card_page(&self, sale: Sale) -> Answer {
        self.post(&format!("/api/v2/payment/products/{sale}/card"), "").await
    }

    pub async fn pay(&self, sale: Sale, scenario: &str) -> String {
        play(&self.card_page(sale).await.value(), scenario).await
    }

    pub async fn payment(&self, sale: Sale) -> Value {
        self.get(&format!("/api/v2/payment/products/{sale}")).await.value()
    }

    pub async fn purchase(&self, sale: Sale) -> Value {
        self.payment(sale).await["purchase"].take()
    }

    pub async fn attempt(&self, reference: &str) -> Value {
        self.get(&format!("/api/v2/payment/attempts/{reference}")).await.value()["status"].take()
    }

    pub async fn pdf(&self, path: &str) -> Vec<u8> {
        let file = self.request(Method::GET, path).send().await.unwrap().bytes().await.unwrap();
        assert!(file.starts_with(b"%PDF"), "{}", String::from_utf8_lossy(&file));
        file.into()
    }
}
