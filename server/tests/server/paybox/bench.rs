//! An adapter, a simulator, and a merchant that only keeps the notifications it gets.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use axum::Router;
use axum::body::Bytes;
use axum::routing::post;
use encan_paybox::{
    Billing, Call, Direct, HostedForm, Notification, Numbers, Order, Paybox, PayboxSettings, Simulator,
    Verdict,
};
use encan_rules::Cents;
use encan_store::Clock;
use parking_lot::Mutex;
use reqwest::Response;
use tempfile::TempDir;
use tokio::net::TcpListener;

pub const AMOUNT: Cents = Cents(50_000);

pub struct Bench {
    pub dir: TempDir,
    pub clock: Clock,
    pub simulator: Simulator,
    pub settings: PayboxSettings,
    pub paybox: Paybox,
    notification_url: String,
    inbox: Arc<Mutex<Vec<Bytes>>>,
    questions: AtomicU32,
}

pub async fn serve(router: Router) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(async { axum::serve(listener, router).await });
    url
}

pub async fn submit(form: &HostedForm, scenario: Option<&str>) -> Response {
    #[allow(deprecated, reason = "reqwest wants a provider even for plain HTTP")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let body = url::form_urlencoded::Serializer::new(String::new())
        .extend_pairs(&form.fields)
        .extend_pairs(scenario.map(|name| ("scenario", name)))
        .finish();
    let browser =
        reqwest::Client::builder().no_proxy().tls_certs_only([]).redirect(reqwest::redirect::Policy::none());
    browser.build().unwrap().post(&form.url).body(body).send().await.unwrap()
}

impl Bench {
    pub async fn start() -> Self {
        let (dir, clock) = (TempDir::new().unwrap(), Clock::default());
        let simulator = Simulator::open(dir.path(), clock.reader()).unwrap();
        let url = serve(simulator.routes()).await;
        let settings = PayboxSettings { production: true, ..simulator.settings(&url, &url) };
        let inbox = Arc::new(Mutex::new(Vec::new()));
        let kept = inbox.clone();
        let keep = move |body: Bytes| async move { kept.lock().push(body) };
        let notification_url = serve(Router::new().route("/ipn", post(keep))).await + "/ipn";
        let paybox = Paybox::new(&settings).unwrap().unwrap();
        Self {
            dir,
            clock,
            simulator,
            settings,
            paybox,
            notification_url,
            inbox,
            questions: AtomicU32::new(1),
        }
    }

    pub fn order<'a>(&'a self, reference: &'a str) -> Order<'a> {
        Order {
            reference,
            amount: AMOUNT,
            authorize_only: true,
            email: "zoe+test@example.org",
            language: "fr",
            billing: Billing {
                first_name: "Zoé",
                last_name: "Martin",
                street: "1 rue Haute",
                postal_code: "75001",
                city: "Paris",
                country: "FR",
                phone: "0612345678",
            },
            return_url: "https://encan.example/retour",
            notification_url: &self.notification_url,
        }
    }

    pub fn form(&self, order: &Order<'_>) -> HostedForm {
        self.paybox.form(order, self.clock.now()).unwrap()
    }

    pub async fn play(&self, reference: &str, scenario: &str) -> Response {
        submit(&self.form(&self.order(reference)), Some(scenario)).await
    }

    pub async fn hold(&self, reference: &str) -> Numbers {
        self.play(reference, "pay").await;
        match self.received().pop().unwrap().verdict {
            Verdict::Accepted(numbers) => numbers,
            other => panic!("{other:?}"),
        }
    }

    /// Since it was last asked.
    pub fn received(&self) -> Vec<Notification> {
        self.inbox.lock().drain(..).map(|raw| self.paybox.read_notification(&raw).unwrap()).collect()
    }

    pub fn direct(&self) -> &Direct {
        self.paybox.direct().unwrap()
    }

    pub fn with(&self, change: impl FnOnce(&mut PayboxSettings)) -> anyhow::Result<Option<Paybox>> {
        let mut settings = self.settings.clone();
        change(&mut settings);
        Paybox::new(&settings)
    }

    pub fn call(&self) -> Call {
        Call { question: self.questions.fetch_add(1, Ordering::Relaxed), now: self.clock.now() }
    }
}
