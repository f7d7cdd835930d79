//! Pebble, Let's Encrypt's test authority, on loopback. It checks challenges at a port that the test leads to a server.

use std::fs;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::process::Stdio;

use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use tempfile::TempDir;
use tokio::net::{TcpListener, TcpStream};
use tokio::process::{Child, Command};
use tokio::sync::watch;
use tokio::task::JoinSet;

use crate::harness::*;

pub const LIFE_SECONDS: u32 = 3600;

pub struct Pebble {
    /// Trusts the certificates that it issues.
    pub client: TlsClient,
    /// Of its API, and of its management.
    addresses: [SocketAddr; 2],
    /// Where the domain leads, once the test has said.
    target: watch::Sender<Option<SocketAddr>>,
    folder: TempDir,
    process: Child,
    _relays: JoinSet<()>,
}

impl Pebble {
    pub async fn start() -> Self {
        let (folder, own) = (TempDir::new().unwrap(), Certificate::lasting(1));
        fs::write(folder.path().join("chain.pem"), &own.chain).unwrap();
        fs::write(folder.path().join("key.pem"), &own.key).unwrap();

        let (target, mut relays) = (watch::Sender::new(None), JoinSet::new());
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
        let challenge_port = listener.local_addr().unwrap().port();
        // The domain may mean either loopback address.
        for listener in
            [listener].into_iter().chain(TcpListener::bind((Ipv6Addr::LOCALHOST, challenge_port)).await)
        {
            relays.spawn(relay(listener, target.subscribe()));
        }

        let [api, management] = [(); 2]
            .map(|()| std::net::TcpListener::bind("127.0.0.1:0").unwrap())
            .map(|port| port.local_addr().unwrap());
        let config = json!({ "pebble": {
            "listenAddress": api, "managementListenAddress": management, "certificate": "chain.pem", "privateKey": "key.pem",
            "httpPort": challenge_port, "tlsPort": challenge_port,
            // Its versions differ in which of these two they read.
            "certificateValidityPeriod": LIFE_SECONDS,
            "profiles": { "default": { "description": "", "validityPeriod": LIFE_SECONDS } },
        }});
        fs::write(folder.path().join("config.json"), config.to_string()).unwrap();
        let (process, client) = launch(&folder, [api, management]).await;
        Self { client, addresses: [api, management], target, folder, process, _relays: relays }
    }

    /// It forgets every account, and makes itself a new root.
    pub async fn restart(&mut self) {
        self.process.kill().await.unwrap();
        (self.process, self.client) = launch(&self.folder, self.addresses).await;
    }

    /// It still needs a domain, and consent.
    pub fn as_authority_of(&self, store: Store) -> Store {
        store
            .with("tls.acme_directory_url", &format!("https://{DOMAIN}:{}/dir", self.addresses[0].port()))
            .with("tls.authorities_file", self.folder.path().join("chain.pem").to_str().unwrap())
            .with("tls.contact_email", "operator@test.example")
            .with("tls.redirect_listen", "")
    }

    /// A challenge waits until this has been said.
    pub fn lead_domain_to(&self, server: SocketAddr) {
        self.target.send_replace(Some(server));
    }

    pub fn certificates_issued(&self) -> usize {
        fs::read_to_string(self.folder.path().join("log")).unwrap().matches("Issued certificate").count()
    }
}

async fn launch(folder: &TempDir, [api, management]: [SocketAddr; 2]) -> (Child, TlsClient) {
    let process = Command::new("pebble")
        .args(["-config", "config.json"])
        .envs([("PEBBLE_VA_NOSLEEP", "1"), ("PEBBLE_WFE_NONCEREJECT", "0"), ("PEBBLE_AUTHZREUSE", "0")])
        .current_dir(folder)
        .stdout(fs::File::create(folder.path().join("log")).unwrap())
        .stderr(Stdio::null())
        .kill_on_drop(true)
        .spawn()
        .expect("pebble is not installed: run scripts/install-test-tools");
    for address in [api, management] {
        eventually("Pebble's start", async || TcpStream::connect(address).await.is_ok()).await;
    }
    let root = User::visitor(management).through(TlsClient::default()).get("/roots/0").await.text;
    let root = CertificateDer::from_pem_slice(root.as_bytes()).unwrap();
    let client = TlsClient::trusting(root, rustls::DEFAULT_VERSIONS).offering("h2");
    (process, client)
}

async fn relay(listener: TcpListener, target: watch::Receiver<Option<SocketAddr>>) {
    let mut links = JoinSet::new();
    while let Ok((mut authority, _)) = listener.accept().await {
        let mut target = target.clone();
        links.spawn(async move {
            let server = target.wait_for(Option::is_some).await.map(|server| server.unwrap()).unwrap();
            tokio::io::copy_bidirectional(&mut authority, &mut TcpStream::connect(server).await?).await
        });
    }
}
