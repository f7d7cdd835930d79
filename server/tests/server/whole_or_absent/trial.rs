//! One request, and all that it must change.

use reqwest::Method;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;

use super::Moment;
use super::world::World;
use crate::harness::*;

/// Its effects are on lots or people of its own, so that trials do not disturb each other's counts.
pub struct Trial {
    pub name: &'static str,
    pub moment: Option<Moment>,
    user: User,
    method: Method,
    path: String,
    body: Vec<u8>,
    key: String,
    effects: Vec<Effect>,
    /// Places in the answer's value, and what each must hold.
    answer: Vec<(&'static str, Value)>,
}

struct Effect {
    counted: Counted,
    at_start: i64,
    change: i64,
}

#[derive(Debug)]
enum Counted {
    Rows(String),
    Mails { to: &'static str, subject: String },
}

impl Trial {
    /// `request` is a method and a path, as in `POST /api/images`.
    pub fn new(name: &'static str, user: &User, request: &str, body: impl ToString) -> Self {
        let (method, path) = request.split_once(' ').unwrap();
        Self {
            name,
            moment: None,
            user: user.clone(),
            method: method.parse().unwrap(),
            path: path.to_owned(),
            body: body.to_string().into(),
            key: format!("key-{:032x}", rand::random::<u128>()),
            effects: Vec::new(),
            answer: Vec::new(),
        }
    }

    pub fn uploading(self, body: Vec<u8>) -> Self {
        Self { body, ..self }
    }

    /// The number of `rows`, such as `visits WHERE product_id = 7`, changes by this much.
    pub fn changes(mut self, rows: impl Into<String>, change: i64) -> Self {
        self.effects.push(Effect { counted: Counted::Rows(rows.into()), at_start: 0, change });
        self
    }

    /// Each of these lots gains one row in `table` that meets the condition.
    pub fn gives_each(self, lots: &[Sale], table: &str, condition: &str) -> Self {
        self.changes(rows_of(lots, table, condition), lots.len() as i64)
    }

    pub fn takes_from_each(self, lots: &[Sale], table: &str) -> Self {
        self.changes(rows_of(lots, table, "TRUE"), -(lots.len() as i64))
    }

    pub fn logs(self, lots: &[Sale], action: &str) -> Self {
        self.gives_each(lots, "actions", &format!("action = '{action}'"))
    }

    /// Each lot's ledger gains an entry that holds this text.
    pub fn enters(self, lots: &[Sale], text: &str) -> Self {
        self.gives_each(lots, "ledger", &format!("event LIKE '%{text}%'"))
    }

    pub fn notifies(self, lot: Sale, kind: &str) -> Self {
        self.gives_each(&[lot], "news", &format!("kind = '{kind}'"))
    }

    pub fn mails(mut self, to: &'static str, subject: String) -> Self {
        self.effects.push(Effect { counted: Counted::Mails { to, subject }, at_start: 0, change: 1 });
        self
    }

    pub fn answers(mut self, pointer: &'static str, value: Value) -> Self {
        self.answer.push((pointer, value));
        self
    }

    pub async fn note_start(&mut self, world: &World) {
        for effect in &mut self.effects {
            effect.at_start = effect.counted.count(world).await;
        }
    }

    /// How far each count has moved since the start.
    pub async fn observe(&self, world: &World) -> Vec<i64> {
        let mut seen = Vec::new();
        for effect in &self.effects {
            seen.push(effect.counted.count(world).await - effect.at_start);
        }
        seen
    }

    pub async fn has_begun(&self, world: &World) -> bool {
        !self.is_absent(&self.observe(world).await)
    }

    pub fn is_absent(&self, seen: &[i64]) -> bool {
        seen.iter().all(|change| *change == 0)
    }

    pub fn is_whole(&self, seen: &[i64]) -> bool {
        self.effects.iter().map(|effect| &effect.change).eq(seen)
    }

    pub fn describe(&self, seen: &[i64]) -> String {
        let line = |(effect, seen): (&Effect, &i64)| {
            format!("\n  {seen} of {}: {:.150}", effect.change, format!("{:?}", effect.counted))
        };
        let lines: String = self.effects.iter().zip(seen).map(line).collect();
        format!("{}, cut at {:?}:{lines}", self.name, self.moment)
    }

    /// Sends it and waits for its answer, which must be the success of the whole action.
    pub async fn send(&self, world: &World) {
        let request = self.user.at(world.address()).request(self.method.clone(), &self.path);
        let answer =
            Answer::to(request.header("Idempotency-Key", &self.key).body(self.body.clone())).await.unwrap();
        assert_eq!(answer.status, 200, "{}, cut at {:?}: {}", self.name, self.moment, answer.text);
        for (pointer, expected) in &self.answer {
            assert_eq!(
                answer.value().pointer(pointer),
                Some(expected),
                "{}, cut at {:?}",
                self.name,
                self.moment
            );
        }
    }

    /// Sends it on a connection of its own, which hangs up when it is dropped.
    pub async fn begin(&self, world: &World) -> TcpStream {
        let Self { method, path, key, body, .. } = self;
        let address = world.address();
        let token: String =
            self.user.token.iter().map(|token| format!("Authorization: Bearer {token}\r\n")).collect();
        let head = format!(
            "{method} {path} HTTP/1.1\r\nHost: {address}\r\n{token}Idempotency-Key: {key}\r\nContent-Length: {}\r\n\r\n",
            body.len()
        );
        let mut connection = TcpStream::connect(address).await.unwrap();
        connection.write_all(&[head.as_bytes(), body].concat()).await.unwrap();
        connection
    }
}

impl Counted {
    async fn count(&self, world: &World) -> i64 {
        match self {
            Self::Rows(rows) => world.tables.count(rows).await,
            Self::Mails { to, subject } => world.smtp.count(to, subject) as i64,
        }
    }
}

fn rows_of(lots: &[Sale], table: &str, condition: &str) -> String {
    let ids: Vec<_> = lots.iter().map(Sale::to_string).collect();
    let column = if table == "products" { "id" } else { "product_id" };
    format!("{table} WHERE {condition} AND {column} IN ({})", ids.join(", "))
}
