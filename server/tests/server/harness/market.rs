//! A server in the test's own process, whose clock the test can move, with ready-made users.

use std::sync::Arc;

use encan::app::{App, Mode};
use encan_rules::Millis;
use encan_store::Clock;

use super::{Cast, Sale, Smtp, Store, TlsClient, User, Value, epoch_ms, eventually};

pub struct Market {
    pub store: Arc<Store>,
    pub clock: Clock,
    pub smtp: Smtp,
    pub visitor: User,
    pub admin: User,
    pub seller: User,
    pub alice: User,
    pub bob: User,
    pub carol: User,
    app: App,
}

impl Market {
    pub async fn open() -> Self {
        Self::open_on(Store::new().await).await
    }

    pub async fn open_on(store: Store) -> Self {
        Self::open_at(store, Clock::default()).await
    }

    pub async fn open_at(store: Store, clock: Clock) -> Self {
        let smtp = Smtp::start().await;
        let store = store.with("mail.smtp_url", &format!("smtp://{}", smtp.address));
        let app = App::start(store.settings(), clock.clone(), Mode::Normal).await.unwrap();
        let mut visitor = User::visitor(app.address);
        if store.settings().tls.is_on() {
            visitor = visitor.through(TlsClient::default().offering("h2"));
        }
        let Cast { admin, seller, bidders } = store.fixture(3, &visitor).await;
        let [alice, bob, carol] = bidders.try_into().unwrap();
        Self { store: Arc::new(store), clock, smtp, visitor, admin, seller, alice, bob, carol, app }
    }

    /// A second server on the same store and clock, with the same users.
    pub async fn twin(&self) -> Self {
        let app = App::start(self.store.settings(), self.clock.clone(), Mode::Normal).await.unwrap();
        let users = [&self.visitor, &self.admin, &self.seller, &self.alice, &self.bob, &self.carol];
        let [visitor, admin, seller, alice, bob, carol] = users.map(|user| user.at(app.address));
        Self {
            store: self.store.clone(),
            clock: self.clock.clone(),
            smtp: self.smtp.clone(),
            visitor,
            admin,
            seller,
            alice,
            bob,
            carol,
            app,
        }
    }

    /// Stops the server, and starts it again `seconds` later.
    pub async fn restart_after(self, seconds: u32) -> Self {
        let Self { store, clock, smtp, visitor, admin, seller, alice, bob, carol, app } = self;
        app.stop().await;
        clock.shift(Millis::seconds(seconds));
        let app = App::start(store.settings(), clock.clone(), Mode::Normal).await.unwrap();
        let users = [visitor, admin, seller, alice, bob, carol];
        let [visitor, admin, seller, alice, bob, carol] = users.map(|user| user.at(app.address));
        Self { store, clock, smtp, visitor, admin, seller, alice, bob, carol, app }
    }

    /// Leaves its store to other servers.
    pub async fn stop(self) -> Arc<Store> {
        self.app.stop().await;
        self.store
    }

    pub fn now(&self) -> i64 {
        self.clock.now().0
    }

    pub fn skip(&self, seconds: u32) {
        self.clock.shift(Millis::seconds(seconds));
    }

    /// Moves the clock to this many seconds after the sale's end, or before it.
    pub async fn skip_to_end(&self, sale: Sale, offset_seconds: i64) {
        let end = epoch_ms(&self.admin.state(sale).await["endDate"]);
        self.clock.shift(Millis(end + offset_seconds * 1000 - self.now()));
    }

    /// Lets the sale's own timer close it, and gives its final state.
    pub async fn finish(&self, sale: Sale) -> Value {
        self.skip_to_end(sale, 2).await;
        eventually("the close", async || self.admin.state(sale).await["status"] == "Finished").await;
        self.admin.state(sale).await
    }

    /// The value of one line of `/metrics`; 0 for a counter that has not counted yet.
    pub async fn metric(&self, name: &str) -> f64 {
        let metrics = self.admin.get("/metrics").await.text;
        let value = metrics.lines().find_map(|line| line.strip_prefix(&format!("encan_{name} ")));
        value.map_or(0.0, |value| value.parse().unwrap())
    }
}
