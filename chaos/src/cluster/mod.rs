//! Three nodes, their proxy, NATS and PostgreSQL, each of which can be stopped and started again.

mod link;
mod postgres;
mod process;
mod proxy;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::rc::Rc;

use anyhow::{Context, bail};
use rand::distr::{Alphanumeric, SampleString};
use rcgen::{CertificateParams, KeyPair};
use rustix::process::Signal;
use rustls::pki_types::CertificateDer;
use tokio::net::TcpStream;

pub use self::link::{Cut, Link};
pub use self::postgres::Postgres;
pub use self::process::POLL;
use self::process::{Process, find_program, free_addresses};
use self::proxy::Proxy;
use crate::history::NODES;

/// These two are far under the server's defaults, so that an extended sale ends within the run.
pub const OUTAGE_MARGIN_MS: i64 = 2000;
pub const OUTAGE_EXTENSION_MS: i64 = 4000;
pub const CLOSE_GRACE_MS: i64 = 1000;
/// With its key.
const CERTIFICATE_FILE: &str = "certificate.pem";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Node(usize),
    Nats,
    Postgres,
    /// The standby until it is promoted, and then the former primary.
    OtherPostgres,
}

pub struct Cluster<'a> {
    pub nodes: [SocketAddr; NODES],
    pub public_address: SocketAddr,
    /// The one that all the nodes show.
    pub certificate: CertificateDer<'static>,
    proxy: RefCell<Option<Proxy>>,
    running: RefCell<BTreeMap<Part, Process>>,
    pub links: Vec<Link>,
    nats: Option<SocketAddr>,
    primary: &'a RefCell<Rc<Postgres>>,
    other_postgres: RefCell<Option<Rc<Postgres>>>,
    server: &'a Path,
    folder: &'a Path,
    secret: String,
}

impl<'a> Cluster<'a> {
    /// Also gives the file of the accounts. The nodes may not be listening yet.
    pub async fn launch(
        server: &'a Path,
        primary: &'a RefCell<Rc<Postgres>>,
        folder: &'a Path,
        with_nats: bool,
        bidders: usize,
    ) -> anyhow::Result<(Self, PathBuf)> {
        let postgres = primary.borrow().clone();
        let database = postgres.start(&folder.join("postgres.log")).await?;
        postgres.empty().await?;
        let [nats, public_address, nodes @ ..] = free_addresses::<{ NODES + 2 }>()?;
        let mut links = Vec::new();
        for _ in nodes {
            links.push(Link::open(postgres.address).await?);
        }
        let key = KeyPair::generate_for(&rcgen::PKCS_ECDSA_P256_SHA256)?;
        let certificate = CertificateParams::new([public_address.ip().to_string()])?.self_signed(&key)?;
        std::fs::write(folder.join(CERTIFICATE_FILE), certificate.pem() + &key.serialize_pem())?;
        let cluster = Self {
            nodes,
            public_address,
            certificate: certificate.into(),
            proxy: RefCell::new(Some(Proxy::open(public_address, nodes).await?)),
            running: RefCell::new([(Part::Postgres, database)].into()),
            links,
            nats: with_nats.then_some(nats),
            primary,
            other_postgres: RefCell::default(),
            server,
            folder,
            secret: Alphanumeric.sample_string(&mut rand::rng(), 48),
        };
        cluster.start(Part::Nats).await?;
        // The nodes share their uploads, as they would a bucket.
        std::fs::create_dir(folder.join("files"))?;
        for node in 0..NODES {
            std::fs::create_dir(cluster.data_folder(node))?;
            std::os::unix::fs::symlink(folder.join("files"), cluster.data_folder(node).join("files"))?;
        }

        let (accounts, mut fixture) = (folder.join("accounts.json"), cluster.encan(0));
        fixture.args(["fixture", "--bidders", &bidders.to_string(), "--out"]).arg(&accounts);
        Process::run_to_end(fixture, &folder.join("fixture.log")).await?;
        for node in 0..NODES {
            cluster.start(Part::Node(node)).await?;
        }
        Ok((cluster, accounts))
    }

    /// Waits for NATS and PostgreSQL to listen, but not for a node: its start counts towards recovery.
    pub async fn start(&self, part: Part) -> anyhow::Result<()> {
        let process = match (part, self.nats) {
            (Part::Node(node), _) => {
                let mut command = self.encan(node);
                command.arg("serve");
                Process::start(command, &self.folder.join(format!("node-{node}.log")), Signal::KILL)?
            }
            (Part::Nats, Some(address)) => self.start_nats(address).await?,
            (Part::Nats, None) => return Ok(()),
            (Part::Postgres, _) => self.postgres().start(&self.folder.join("postgres.log")).await?,
            (Part::OtherPostgres, _) => {
                let (standby, process) =
                    self.postgres().start_standby(&self.folder.join("standby.log")).await?;
                self.other_postgres.replace(Some(Rc::new(standby)));
                process
            }
        };
        self.running.borrow_mut().insert(part, process);
        Ok(())
    }

    pub async fn kill(&self, part: Part) {
        let process = self.running.borrow_mut().remove(&part);
        if let Some(process) = process {
            process.stop().await;
        }
    }

    pub fn postgres(&self) -> Rc<Postgres> {
        self.primary.borrow().clone()
    }

    /// Promotes the standby, and leads new connections to it. The former primary runs on if it still does.
    pub async fn promote_standby(&self) -> anyhow::Result<()> {
        let standby = self.other_postgres.take().context("there is no standby")?;
        standby.promote().await?;
        self.links.iter().for_each(|link| link.lead_to(standby.address));
        self.other_postgres.replace(Some(self.primary.replace(standby)));
        let mut running = self.running.borrow_mut();
        let (promoted, former) = (running.remove(&Part::OtherPostgres), running.remove(&Part::Postgres));
        running.extend(promoted.map(|process| (Part::Postgres, process)));
        running.extend(former.map(|process| (Part::OtherPostgres, process)));
        Ok(())
    }

    pub async fn set_proxy_up(&self, is_up: bool) -> anyhow::Result<()> {
        let proxy = if is_up { Some(Proxy::open(self.public_address, self.nodes).await?) } else { None };
        self.proxy.replace(proxy);
        Ok(())
    }

    pub fn set_paused(&self, node: usize, paused: bool) {
        if let Some(process) = self.running.borrow_mut().get_mut(&Part::Node(node)) {
            process.signal(if paused { Signal::STOP } else { Signal::CONT });
        }
    }

    pub fn stopped_nodes(&self) -> Vec<(usize, ExitStatus)> {
        let mut running = self.running.borrow_mut();
        (0..NODES)
            .filter_map(|node| Some((node, running.get_mut(&Part::Node(node))?.exit_status()?)))
            .collect()
    }

    async fn start_nats(&self, address: SocketAddr) -> anyhow::Result<Process> {
        let mut command = Command::new(find_program("nats-server", ["/usr/sbin".into()])?);
        command.args(["-a", "127.0.0.1", "-p", &address.port().to_string()]);
        let mut process = Process::start(command, &self.folder.join("nats.log"), Signal::KILL)?;
        while TcpStream::connect(address).await.is_err() {
            if let Some(status) = process.exit_status() {
                bail!("NATS stopped as it started, with {status}");
            }
            tokio::time::sleep(POLL).await;
        }
        Ok(process)
    }

    fn data_folder(&self, node: usize) -> PathBuf {
        self.folder.join(format!("node-{node}"))
    }

    fn encan(&self, node: usize) -> Command {
        let mut command = Command::new(self.server);
        // The caller's own settings could name a real mail server or file store.
        command.env_clear().env("ENCAN_STORAGE__DIR", self.data_folder(node)).envs([
            ("ENCAN_SERVER__LISTEN", self.nodes[node].to_string()),
            ("ENCAN_STORAGE__DATABASE_URL", postgres::url(self.links[node].address)),
            ("ENCAN_AUTH__SECRET", self.secret.clone()),
            ("ENCAN_LIMITS__RATE_LIMITS", false.to_string()),
            ("ENCAN_ENGINE__CLOSE_GRACE_MS", CLOSE_GRACE_MS.to_string()),
            ("ENCAN_SERVER__PUBLIC_URL", format!("https://{}", self.public_address)),
            // One fault follows another here, so a sale may well be extended by each.
            ("ENCAN_OUTAGE__MAX_EXTENSIONS", 1000.to_string()),
            ("ENCAN_OUTAGE__MARGIN_SECONDS", (OUTAGE_MARGIN_MS / 1000).to_string()),
            ("ENCAN_OUTAGE__EXTENSION_SECONDS", (OUTAGE_EXTENSION_MS / 1000).to_string()),
        ]);
        for setting in ["CERTIFICATE_FILE", "KEY_FILE", "AUTHORITIES_FILE"] {
            command.env(format!("ENCAN_TLS__{setting}"), self.folder.join(CERTIFICATE_FILE));
        }
        command.envs(self.nats.map(|address| ("ENCAN_CLUSTER__NATS_URL", format!("nats://{address}"))));
        command
    }
}
