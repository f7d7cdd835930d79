//! Sends each request twice under one key, and checks that it had one answer and one effect.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Deref;

use reqwest::Method;

use super::{is_replayed, keyed, new_key};
use crate::harness::*;
use crate::money::shop::Shop;

/// The server's periodic tasks write to these at any time. The last holds the answers themselves.
const NOT_EFFECTS: [&str; 10] = [
    "flags",
    "flagged_lots",
    "flag_scan",
    "store",
    "nodes",
    "commit_marks",
    "changed_products",
    "search_lots",
    "lot_news",
    "answers",
];

/// The routes that take a body and store nothing.
const WITHOUT_EFFECT: [&str; 14] = [
    "POST /api/admin/content-preview",
    "POST /api/admin/lot-actions/preview",
    "POST /api/culture/set",
    "POST /api/logs",
    "POST /api/plans/preview",
    "POST /api/search/_get-url",
    "POST /api/search/_search-infos",
    "POST /api/search/brands",
    "POST /api/search/breadcrumb",
    "POST /api/seller/imports/preview",
    "POST /api/seller/lot-actions/preview",
    "POST /api/seller/photo-matches",
    "POST /api/seller/pick-ups/check",
    "POST /api/v2/renew",
];

/// Its subscription ends before any job runs, so it is never called.
pub const NO_PUSH_SERVICE: &str = "http://127.0.0.1:9";

#[derive(Clone, Copy, PartialEq)]
pub enum Timing {
    InTurn,
    AtOnce,
}

/// A route that was called, and how many rows each table gained by it.
pub type Call = (String, BTreeMap<String, i64>);

pub struct Twice {
    pub tables: Tables,
    shop: Shop,
    timing: Timing,
    /// The OpenAPI document's routes, but for `GET`.
    routes: BTreeSet<String>,
    calls: RefCell<Vec<Call>>,
}

impl Deref for Twice {
    type Target = Shop;

    fn deref(&self) -> &Shop {
        &self.shop
    }
}

impl Twice {
    /// Jobs are held, so that only requests change the tables and a second mail would show as a row.
    pub async fn open(timing: Timing) -> Self {
        let settings = [
            ("mail.ending_soon_minutes", "0"),
            ("web_push.allowed_origins", &json!([NO_PUSH_SERVICE]).to_string()),
        ];
        let shop = Shop::open_with(Default::default(), &settings).await;
        let api = shop.visitor.get("/api/openapi.json").await.json();
        let mut routes = BTreeSet::new();
        for (path, methods) in api["paths"].as_object().unwrap() {
            let writes = methods.as_object().unwrap().keys().filter(|method| *method != "get");
            routes.extend(writes.map(|method| format!("{} {path}", method.to_uppercase())));
        }
        shop.jobs_done().await;
        let tables = shop.store.tables().await;
        tables.hold_jobs().await;
        Self { tables, shop, timing, routes, calls: RefCell::default() }
    }

    pub async fn with_jobs_running<T>(&self, step: impl Future<Output = T>) -> T {
        self.tables.release_jobs().await;
        let result = step.await;
        self.jobs_done().await;
        self.tables.hold_jobs().await;
        result
    }

    pub async fn post(&self, user: &User, path: &str, body: impl ToString) -> Value {
        self.send(user, Method::POST, path, body.to_string()).await
    }

    pub async fn put(&self, user: &User, path: &str, body: impl ToString) -> Value {
        self.send(user, Method::PUT, path, body.to_string()).await
    }

    pub async fn patch(&self, user: &User, path: &str, body: impl ToString) -> Value {
        self.send(user, Method::PATCH, path, body.to_string()).await
    }

    pub async fn delete(&self, user: &User, path: &str) -> Value {
        self.send(user, Method::DELETE, path, "").await
    }

    /// Gives the answer's value. The request must succeed.
    pub async fn send(&self, user: &User, method: Method, path: &str, body: impl Into<Vec<u8>>) -> Value {
        let (route, key, body) = (self.route_of(&method, path), new_key(), body.into());
        let call = || keyed(user, method.clone(), path, &key, body.clone());
        let before = self.effects().await;
        let (first, second, after) = if self.timing == Timing::InTurn {
            let (first, between) = (call().await, self.effects().await);
            let (second, after) = (call().await, self.effects().await);
            assert!(between == after, "{route} had a second effect on {:?}", changes(&between, &after));
            (first, second, after)
        } else {
            let (one, other) = tokio::join!(call(), call());
            let (first, second) = if is_replayed(&one) { (other, one) } else { (one, other) };
            (first, second, self.effects().await)
        };

        assert_eq!(first.status, 200, "{route}: {}", first.text);
        assert_eq!((second.status, &second.text), (200, &first.text), "{route}");
        assert!(!is_replayed(&first) && is_replayed(&second), "{route} is not marked as replayed, once");
        assert_eq!(
            before == after,
            WITHOUT_EFFECT.contains(&route.as_str()),
            "whether {route} had no effect"
        );
        self.calls.borrow_mut().push((route, changes(&before, &after)));
        serde_json::from_str(&first.text).map_or(Value::Null, |mut body: Value| body["value"].take())
    }

    /// Fails unless every writing route was called.
    pub async fn finish(self) -> Vec<Call> {
        let calls = self.calls.take();
        let missing = |route: &&String| calls.iter().all(|(called, _)| called != *route);
        let missing: Vec<_> = self.routes.iter().filter(missing).collect();
        assert!(missing.is_empty(), "add these routes to the story: {missing:#?}");
        self.with_jobs_running(async {}).await;
        self.store.run("audit").await.unwrap();
        calls
    }

    /// Of two routes that fit, the server takes the one with fewer parameters.
    fn route_of(&self, method: &Method, path: &str) -> String {
        let request = format!("{method} {}", path.split('?').next().unwrap());
        let fits = |route: &&String| {
            route.split('/').count() == request.split('/').count()
                && route
                    .split('/')
                    .zip(request.split('/'))
                    .all(|(part, given)| part == given || part.starts_with('{'))
        };
        let route = self.routes.iter().filter(fits).min_by_key(|route| route.matches('{').count());
        route.unwrap_or_else(|| panic!("{request} is not in the OpenAPI document")).clone()
    }

    /// The rows of each table, and the names of the uploaded files.
    async fn effects(&self) -> BTreeMap<String, Vec<Row>> {
        let mut effects = self.tables.rows().await;
        for table in NOT_EFFECTS {
            effects.remove(table).unwrap_or_else(|| panic!("there is no table {table}"));
        }
        let mut files = Vec::new();
        let mut folders = vec![self.store.settings().storage.dir.join("files")];
        while let Some(folder) = folders.pop() {
            for path in std::fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()) {
                if path.is_dir() {
                    folders.push(path);
                } else {
                    files.push(Row::from([(path.display().to_string(), None)]));
                }
            }
        }
        files.sort();
        effects.insert("uploaded files".to_owned(), files);
        effects
    }
}

/// The tables that changed, with how many rows each gained.
fn changes(before: &BTreeMap<String, Vec<Row>>, after: &BTreeMap<String, Vec<Row>>) -> BTreeMap<String, i64> {
    let changed = after.iter().filter(|(table, rows)| before[*table] != **rows);
    changed.map(|(table, rows)| (table.clone(), rows.len() as i64 - before[table].len() as i64)).collect()
}
