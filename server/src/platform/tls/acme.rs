//! A certificate that the server gets and renews by itself, from an ACME authority. One node asks, and all serve it.

use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, bail};
use axum::http::{Request, Response};
use bytes::Bytes;
use encan_rules::{Millis, Timestamp};
use encan_store::PeriodicTask;
use instant_acme::{
    Account, AuthorizationStatus, BodyWrapper, BytesResponse, ChallengeType, HttpClient, Identifier,
    NewAccount, NewOrder, Order, OrderStatus, Problem, RetryPolicy,
};
use rcgen::{CertificateParams, DistinguishedName};
use tokio::time::timeout;

use super::certificate::new_key;
use super::{Certificate, Tls, challenge, client_config};
use crate::platform::settings::TlsSettings;

/// The name of the row that a node holds while it orders. It runs out by itself if that node dies.
const LOCK: &str = "order";
const ORDER_LIMIT: Millis = Millis::seconds(120);
const POLLING: RetryPolicy = RetryPolicy::new().backoff(1.5).timeout(Duration::from_secs(50));
/// After each failure the pause is four times as long. Let's Encrypt allows five failures an hour.
const FIRST_PAUSE: Millis = Millis::seconds(15);
const LONGEST_PAUSE: Millis = Millis::seconds(3600);
/// The errors for an account that was forgotten, and for one that was closed.
const ACCOUNT_IS_GONE: [&str; 2] = [":accountDoesNotExist", ":unauthorized"];

pub struct Renewal {
    tls: Arc<Tls>,
    settings: TlsSettings,
    http: reqwest::Client,
    /// The last pause, and its end.
    pause: Option<(Millis, Timestamp)>,
}

impl Renewal {
    /// Serves the stored certificate, if there is one.
    pub async fn start(tls: Arc<Tls>, settings: &TlsSettings) -> anyhow::Result<Self> {
        let http = reqwest::Client::builder()
            .tls_backend_preconfigured(client_config(settings)?)
            .user_agent(concat!("encan/", env!("CARGO_PKG_VERSION")))
            .timeout(Duration::from_secs(30));
        let renewal = Self { tls, settings: settings.clone(), http: http.build()?, pause: None };
        renewal.take_stored().await?;
        Ok(renewal)
    }

    fn certificate_name(&self) -> String {
        format!("certificate {}", self.settings.acme_directory_url)
    }

    fn has_every_domain(&self, certificate: &Certificate) -> bool {
        self.settings.domains.iter().all(|domain| certificate.is_for(domain))
    }

    fn is_due(&self) -> bool {
        self.tls.certificate().is_none_or(|in_use| {
            in_use.validity.renewal_time() <= self.tls.clock.now() || !self.has_every_domain(&in_use)
        })
    }

    /// One that lacks a new domain is still good for the others, until the next arrives.
    async fn take_stored(&self) -> anyhow::Result<()> {
        let Some(pem) = self.tls.vault.get(&self.certificate_name()).await? else { return Ok(()) };
        let stored = Certificate::from_pem(&pem, &pem)?;
        let worth =
            |certificate: &Certificate| (self.has_every_domain(certificate), certificate.validity.until);
        if self.tls.certificate().is_none_or(|in_use| worth(&in_use) < worth(&stored)) {
            self.tls.install(stored)?;
        }
        Ok(())
    }

    async fn renew(&self, deadline: Timestamp) -> anyhow::Result<()> {
        // Another node may have finished since the last look.
        self.take_stored().await?;
        if !self.is_due() {
            return Ok(());
        }
        let mut order = self.new_order().await?;
        self.prove_domains(&mut order, deadline).await?;
        let (mut request, key) = (CertificateParams::new(self.settings.domains.clone())?, new_key()?);
        request.distinguished_name = DistinguishedName::new();
        order.finalize_csr(request.serialize_request(&key)?.der()).await?;
        let pem =
            format!("{}\n{}", order.poll_certificate(&POLLING).await?, key.serialize_pem()).into_bytes();
        let certificate = Certificate::from_pem(&pem, &pem)?;
        let until = certificate.validity.until;
        // First, so that a database which is down costs no visitor.
        self.tls.install(certificate)?;
        self.tls.vault.put(&self.certificate_name(), pem, until).await?;
        if self.is_due() {
            bail!("the new certificate is already due for renewal; check this machine's clock");
        }
        Ok(())
    }

    /// With the stored account, or with a new one if the authority knows of none.
    async fn new_order(&self) -> anyhow::Result<Order> {
        let TlsSettings { acme_directory_url, contact_email, accept_terms, domains, .. } = &self.settings;
        let identifiers: Vec<_> = domains.iter().cloned().map(Identifier::Dns).collect();
        let (order, name) =
            (NewOrder::new(&identifiers), format!("account {acme_directory_url} {contact_email}"));
        let builder = || Account::builder_with_http(Box::new(Client(self.http.clone())));
        if let Some(credentials) = self.tls.vault.get(&name).await? {
            match builder()
                .from_credentials(serde_json::from_slice(&credentials)?)
                .await?
                .new_order(&order)
                .await
            {
                Err(instant_acme::Error::Api(Problem { r#type: Some(kind), .. }))
                    if ACCOUNT_IS_GONE.iter().any(|gone| kind.ends_with(gone)) => {}
                outcome => return Ok(outcome?),
            }
        }
        let contact = (!contact_email.is_empty()).then(|| format!("mailto:{contact_email}"));
        let contact = Vec::from_iter(contact.as_deref());
        let account = NewAccount {
            contact: &contact,
            terms_of_service_agreed: *accept_terms,
            only_return_existing: false,
        };
        let (account, credentials) = builder().create(&account, acme_directory_url.clone(), None).await?;
        self.tls.vault.put(&name, serde_json::to_vec(&credentials)?, Timestamp(i64::MAX)).await?;
        Ok(account.new_order(&order).await?)
    }

    async fn prove_domains(&self, order: &mut Order, deadline: Timestamp) -> anyhow::Result<()> {
        let mut authorizations = order.authorizations();
        while let Some(mut authorization) = authorizations.next().await.transpose()? {
            if authorization.status == AuthorizationStatus::Pending {
                let challenge = authorization.challenge(ChallengeType::TlsAlpn01);
                let mut challenge = challenge.context("the authority offers no TLS-ALPN-01 challenge")?;
                let (domain, proof) = (challenge.identifier().to_string(), challenge.key_authorization());
                challenge::prepare(&self.tls.vault, &domain, proof, deadline).await?;
                challenge.set_ready().await?;
            }
        }
        let outcome = order.poll_ready(&POLLING).await;
        if matches!(outcome, Ok(OrderStatus::Ready)) {
            return Ok(());
        }
        // Only a challenge tells what went wrong.
        let mut authorizations = order.authorizations();
        while let Some(mut authorization) = authorizations.next().await.transpose()? {
            let state = authorization.refresh().await?;
            if let Some(problem) = state.challenges.iter().find_map(|challenge| challenge.error.as_ref()) {
                bail!(
                    "the authority could not reach this server at {}, port 443: {problem}",
                    state.identifier()
                );
            }
        }
        bail!("the authority has left the order {:?}", outcome?)
    }
}

impl PeriodicTask for Renewal {
    const NAME: &str = "renewing the certificate";
    const PERIOD: Duration = Duration::from_secs(1);
    const TIME_LIMIT: Duration = Duration::from_secs(180);
    type Error = anyhow::Error;

    async fn run(&mut self) -> anyhow::Result<()> {
        if self.is_due() {
            self.take_stored().await?;
        }
        let (Tls { vault, clock, .. }, is_due) = (&*self.tls, self.is_due());
        self.pause.take_if(|_| !is_due);
        let deadline = clock.now() + ORDER_LIMIT;
        if !is_due
            || self.pause.is_some_and(|(_, end)| clock.now() < end)
            || !vault.put_if_absent(vault.database.writer(), LOCK, Vec::new(), deadline).await?
        {
            return Ok(());
        }
        let outcome = timeout(clock.until(deadline), self.renew(deadline)).await;
        let outcome =
            outcome.context("the authority takes too long").flatten().context("cannot get a certificate");
        if let Err(error) = &outcome {
            let pause = self.pause.map_or(FIRST_PAUSE, |(last, _)| Millis(4 * last.0).min(LONGEST_PAUSE));
            self.pause = Some((pause, clock.now() + pause));
            self.tls.note_problem(error);
        }
        vault.put(LOCK, Vec::new(), Timestamp(0)).await?;
        outcome
    }
}

struct Client(reqwest::Client);

impl HttpClient for Client {
    fn request(
        &self,
        request: Request<BodyWrapper<Bytes>>,
    ) -> Pin<Box<dyn Future<Output = Result<BytesResponse, instant_acme::Error>> + Send>> {
        let client = self.0.clone();
        Box::pin(async move {
            let send = async { client.execute(request.map(reqwest::Body::wrap).try_into()?).await };
            let response = send.await.map_err(|error| instant_acme::Error::Other(Box::new(error)))?;
            Ok(Response::from(response).into())
        })
    }
}
