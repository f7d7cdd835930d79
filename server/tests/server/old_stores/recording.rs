//! A recorded store: putting a copy of it in place, and serving that.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use encan::app::{App, Mode};
use encan_rules::Millis;
use encan_store::Clock;

use crate::harness::*;

/// One database's folder of one format, as `scripts/record-store` wrote it.
pub struct Recording {
    folder: PathBuf,
    facts: Value,
}

pub struct Served<'a> {
    pub recording: &'a Recording,
    pub clock: Clock,
    pub smtp: Smtp,
    pub tables: Tables,
    pub visitor: User,
    people: BTreeMap<&'a str, User>,
    store: Store,
    app: App,
}

impl Recording {
    /// Those of every format, on the database that the tests run on.
    pub fn all() -> Vec<Self> {
        let database = if std::env::var("ENCAN_TEST_POSTGRES_URL").is_ok() { "postgres" } else { "sqlite" };
        let formats = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stores")).unwrap();
        let all: Vec<_> = formats.map(|format| Self::read(format.unwrap().path().join(database))).collect();
        assert!(!all.is_empty());
        all
    }

    pub fn on_sqlite(self) -> Self {
        Self::read(self.folder.with_file_name("sqlite"))
    }

    fn read(folder: PathBuf) -> Self {
        let facts = serde_json::from_slice(&fs::read(folder.join("recording.json")).unwrap()).unwrap();
        Self { folder, facts }
    }

    /// The uploads and the secret. On SQLite it is a backup, and holds the database too.
    pub fn data(&self) -> PathBuf {
        self.folder.join("data")
    }

    pub fn answers(&self) -> Vec<Value> {
        let lines = fs::read_to_string(self.folder.join("answers.jsonl")).unwrap();
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.facts["people"].as_object().unwrap().keys().map(String::as_str)
    }

    pub fn password(&self) -> &str {
        self.facts["password"].as_str().unwrap()
    }

    pub fn lot(&self, name: &str) -> Sale {
        Sale(self.facts["lots"][name].as_i64().unwrap())
    }

    /// A clock that goes on from the end of the recording, whatever today's date is.
    pub fn clock(&self) -> Clock {
        let clock = Clock::default();
        clock.shift(Millis(self.facts["recordedAt"].as_i64().unwrap() - clock.now().0));
        clock
    }

    pub fn configure(&self, store: Store) -> Store {
        let simulator = store.settings().storage.dir.join("paybox-simulator");
        fs::create_dir_all(&simulator).unwrap();
        fs::copy(self.folder.join("card-provider.json"), simulator.join("ledger.json")).unwrap();
        let settings = self.facts["settings"].as_object().unwrap();
        settings.iter().fold(store, |store, (key, value)| store.with(key, value.as_str().unwrap()))
    }

    /// A copy of the store, exactly as its release left it.
    pub async fn install(&self) -> Store {
        let dump = fs::read_to_string(self.folder.join("dump.sql")).ok();
        let store = self.configure(if dump.is_some() { Store::new().await } else { Store::sqlite() });
        copy_folder(&self.data(), &store.settings().storage.dir);
        if let Some(dump) = dump {
            let tables = store.tables().await;
            tables.execute(&dump).await;
            tables.close().await;
        }
        store
    }
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::write(to.join(entry.file_name()), fs::read(entry.path()).unwrap()).unwrap();
        }
    }
}

impl<'a> Served<'a> {
    /// Its people hold the tokens that the old release gave them.
    pub async fn start(recording: &'a Recording, store: Store, clock: Clock) -> Self {
        let smtp = Smtp::start().await;
        let store = store.with("mail.smtp_url", &format!("smtp://{}", smtp.address));
        let app = App::start(store.settings(), clock.clone(), Mode::Normal).await.unwrap();
        let visitor = User::visitor(app.address);
        let person = |name| {
            let recorded: &Value = &recording.facts["people"][name];
            (name, visitor.holding(&recorded["token"]).known_as(&recorded["id"]))
        };
        let people = recording.names().map(person).collect();
        Self { recording, clock, smtp, tables: store.tables().await, visitor, people, store, app }
    }

    pub fn person(&self, name: &str) -> User {
        if name == "visitor" { self.visitor.clone() } else { self.people[name].clone() }
    }

    pub async fn log_in(&self, name: &str) -> User {
        let email = self.recording.facts["people"][name]["email"].as_str().unwrap();
        self.visitor.session(email, self.recording.password()).await
    }

    pub async fn log_everybody_in(&mut self) {
        for name in self.recording.names() {
            let user = self.log_in(name).await;
            self.people.insert(name, user);
        }
    }

    /// The card page's address is under the public one, which leads nowhere, so it is played on this server.
    pub async fn pay(&self, buyer: &User, sale: Sale) {
        let mut page = buyer.card_page(sale).await.value();
        let url: url::Url = page["form"]["url"].as_str().unwrap().parse().unwrap();
        page["form"]["url"] = format!("http://{}{}", self.visitor.address, url.path()).into();
        crate::money::shop::play(&page, "pay").await;
    }

    pub async fn stop(self) -> Store {
        self.app.stop().await;
        self.store
    }
}
