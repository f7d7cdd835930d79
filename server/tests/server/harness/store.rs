//! A throw-away store, and the commands that act on it.

use std::path::Path;
use std::process::{Output, Stdio};

use encan::platform::settings::{Settings, Sources};
use encan_store::Database;
use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection};
use tempfile::TempDir;
use tokio::io::AsyncWriteExt;
use tokio::process::Command;

use super::{User, Value};

pub struct Store {
    dir: TempDir,
    environment: Vec<(String, String)>,
}

/// The accounts of a fixture.
pub struct Cast {
    pub admin: User,
    pub seller: User,
    pub bidders: Vec<User>,
}

impl Store {
    pub async fn new() -> Self {
        let mut store = Self::sqlite();
        if let Ok(server) = std::env::var("ENCAN_TEST_POSTGRES_URL") {
            let name = format!("encan_test_{}", rand::random::<u64>());
            let mut connection = PgConnection::connect(&server).await.unwrap();
            connection.execute(AssertSqlSafe(format!("CREATE DATABASE {name}"))).await.unwrap();
            let mut url: url::Url = server.parse().unwrap();
            url.set_path(&name);
            store = store.with("storage.database_url", url.as_str());
        }
        store
    }

    pub fn sqlite() -> Self {
        let dir = TempDir::new().unwrap();
        let data = dir.path().join("data");
        Self { dir, environment: Vec::new() }
            .with("storage.dir", data.to_str().unwrap())
            .with("server.listen", "127.0.0.1:0")
            .with("limits.rate_limits", "false")
            // To the server, a test that moves the clock forward would be an outage.
            .with("outage.enabled", "false")
            .with("outage.probe_public_url", "false")
            .with("push.threads", "2")
            .with("push.niceness", "0")
    }

    /// Changes a setting of the servers and commands that start from now on.
    pub fn with(mut self, key: &str, value: &str) -> Self {
        self.environment.push((format!("ENCAN_{}", key.replace('.', "__").to_uppercase()), value.to_owned()));
        self
    }

    pub fn dir(&self) -> &Path {
        self.dir.path()
    }

    pub fn settings(&self) -> Settings {
        Settings::load(Sources { environment: self.environment.clone(), ..Sources::default() }).unwrap()
    }

    pub async fn database(&self) -> Database {
        Database::open(&self.settings().storage).await.unwrap()
    }

    /// Writes behind the server's back.
    pub async fn execute(&self, sql: String) {
        let database = self.database().await;
        database.writer().execute(AssertSqlSafe(sql)).await.unwrap();
        database.close().await;
    }

    /// So that whatever uses it fails. SQLite would otherwise have its triggers follow it.
    pub async fn rename_table(&self, from: &str, to: &str) {
        let is_sqlite = self.settings().storage.database_url.is_empty();
        let alone = if is_sqlite { "PRAGMA legacy_alter_table = ON;" } else { "" };
        self.execute(format!("{alone} ALTER TABLE {from} RENAME TO {to}")).await;
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_encan"));
        command.args(arguments.split(' ')).env_clear().envs(self.environment.clone()).current_dir(&self.dir);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).kill_on_drop(true);
        command
    }

    /// Gives what the command printed if it succeeded, and otherwise its complaint.
    pub async fn run(&self, arguments: &str) -> Result<String, String> {
        self.run_with_input(arguments, "").await
    }

    pub async fn run_with_input(&self, arguments: &str, input: &str) -> Result<String, String> {
        let mut child = self.command(arguments).spawn().unwrap();
        // A command may have failed and left before it reads.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes()).await;
        let output = tokio::time::timeout(super::PATIENCE, child.wait_with_output()).await;
        let Output { status, stdout, stderr } = output.expect("the command did not end").unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        if status.success() { Ok(text(stdout)) } else { Err(text(stdout) + &text(stderr)) }
    }

    pub async fn fixture(&self, bidders: usize, visitor: &User) -> Cast {
        self.run(&format!("fixture --bidders {bidders} --out fixture.json")).await.unwrap();
        let fixture: Value =
            serde_json::from_slice(&std::fs::read(self.dir().join("fixture.json")).unwrap()).unwrap();
        let bidder = |bidder: &Value| visitor.holding(&bidder["token"]).known_as(&bidder["clientId"]);
        Cast {
            admin: visitor.holding(&fixture["adminToken"]),
            seller: visitor.holding(&fixture["seller"]["token"]),
            bidders: fixture["bidders"].as_array().unwrap().iter().map(bidder).collect(),
        }
    }
}
