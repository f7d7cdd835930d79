//! What a marketplace still lacks before it opens to the public.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use encan_store::jobs::{Handler, JobError, JobIdentity};
use serde::Serialize;
use url::Url;
use utoipa::ToSchema;

use super::Administration;
use crate::accounts::{Action, Admin, Audience, MailKind, MailRequest, actions};
use crate::catalogue::content;
use crate::platform::error::ErrorCode;
use crate::platform::http::{ApiResult, Done, Reply};
use crate::platform::language::Language;
use crate::platform::{brand, secret};

const MAIL_TIME_LIMIT: Duration = Duration::from_secs(20);
/// It marks what a starting text leaves for the operator to fill in.
const BLANK: &str = "[[";

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Launch {
    steps: Vec<LaunchStep>,
    /// Whether every step that is required is done.
    pub is_ready: bool,
    /// That of `mail.from`, in whose DNS the SPF, DKIM and DMARC records go.
    mail_domain: String,
    /// That of `mail.smtp_url`, whose provider gives their values.
    #[schema(required)]
    smtp_host: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct LaunchStep {
    step: LaunchStepKind,
    is_done: bool,
    is_required: bool,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum LaunchStepKind {
    /// Every administrator has one.
    SecondFactor,
    SecondAdministrator,
    /// The public address is one that browsers trust: HTTPS, or `localhost`.
    Https,
    /// A name of its own.
    Brand,
    /// In French, with a publisher, an office, a SIRET, an e-mail address and a host.
    LegalNotice,
    /// What the invoices of its fees say of it.
    Identity,
    /// These five are French pages with no `[[` left in them: `conditions-generales-de-vente`, `politique-confidentialite`,
    /// `fonctionnement-de-la-plateforme`, `mediation` and `accessibilite`.
    Terms,
    Privacy,
    PlatformPage,
    Mediator,
    Accessibility,
    /// A mail server, and a sender of the operator's own.
    MailSettings,
    /// One has left since those settings last changed.
    TestMail,
    /// With somebody on its staff.
    Seller,
    Cards,
}

impl Administration {
    fn smtp_host(&self) -> Option<String> {
        Url::parse(&self.settings.mail.smtp_url).ok()?.host_str().map(str::to_owned)
    }

    /// Stands for the settings that a test mail has tried.
    fn mail_fingerprint(&self) -> String {
        secret::digest(format!("{:?} {}", self.smtp_host(), self.settings.mail.from))[..8].to_owned()
    }

    pub(super) async fn launch(&self) -> sqlx::Result<Launch> {
        use LaunchStepKind::*;
        let (team, administrators) =
            (self.accounts.marketplace_team().await?, self.accounts.administrators().await?);
        let content = content::load(&self.database, Language::Fr).await?;
        let has_page = |slug| {
            content
                .pages
                .iter()
                .any(|page| page.slug == slug && !page.body.trim().is_empty() && !page.body.contains(BLANK))
        };
        let notice = &content.legal_notice;
        let notice = [
            &notice.publisher,
            &notice.registered_office,
            &notice.siret,
            &notice.contact_email,
            &notice.host,
        ];
        let public_url = Url::parse(&self.settings.server.public_url);
        let (mail_domain, smtp_host) = (self.notifications.sender_domain().to_owned(), self.smtp_host());
        let tested = actions::last_detail(&self.database, Action::TestMailSent).await?;
        let stored_name = brand::stored(self.database.reader()).await?.name;
        let name = if stored_name.is_empty() { &self.settings.site.name } else { &stored_name };

        let required = [
            (
                SecondFactor,
                team.iter().all(|member| member.has_second_factor || !administrators.contains(&member.id)),
            ),
            (
                Https,
                public_url.is_ok_and(|url| url.scheme() == "https" || url.host_str() == Some("localhost")),
            ),
            (Brand, name != "Encan"),
            (
                LegalNotice,
                notice.iter().all(|text| text.as_ref().is_some_and(|text| !text.trim().is_empty())),
            ),
            (Identity, self.payments.can_invoice_fees().await?),
            (Terms, has_page("conditions-generales-de-vente")),
            (Privacy, has_page("politique-confidentialite")),
            (PlatformPage, has_page("fonctionnement-de-la-plateforme")),
            (Mediator, has_page("mediation")),
            (Accessibility, has_page("accessibilite")),
            (MailSettings, smtp_host.is_some() && !mail_domain.ends_with(".invalid")),
            (TestMail, tested == Some(self.mail_fingerprint())),
            (Seller, self.accounts.any_staff().await?),
        ];
        let advised = [(SecondAdministrator, administrators.len() > 1), (Cards, self.payments.takes_cards())];
        let is_ready = required.iter().all(|(_, is_done)| *is_done);
        let step = |is_required| move |(step, is_done)| LaunchStep { step, is_done, is_required };
        let steps =
            required.into_iter().map(step(true)).chain(advised.into_iter().map(step(false))).collect();
        Ok(Launch { steps, is_ready, mail_domain, smtp_host })
    }
}

/// The launch checklist.
#[utoipa::path(get, path = "/api/admin/launch", tag = "administration", security(("bearer" = [])),
    responses((status = OK, body = Reply<Launch>)))]
pub async fn read_launch(State(administration): State<Arc<Administration>>, _: Admin) -> ApiResult<Launch> {
    Ok(administration.launch().await?.into())
}

/// Mails the caller, and waits for the mail server. `mail_refused` quotes what went wrong.
#[utoipa::path(post, path = "/api/admin/launch/test-mail", tag = "administration", security(("bearer" = [])),
    responses((status = OK, body = Reply<Done>)))]
pub async fn send_test_mail(
    State(administration): State<Arc<Administration>>,
    Admin(admin): Admin,
) -> ApiResult<Done> {
    administration.accounts.count_write(&admin)?;
    let refused = |cause: String| ErrorCode::MailRefused.because(cause);
    if administration.smtp_host().is_none() {
        return Err(refused(
            "the setting mail.smtp_url is empty, so mail is only written to the data folder".into(),
        ));
    }
    let to = Audience::Address { email: admin.email.clone(), language: admin.language };
    let identity = JobIdentity { id: rand::random::<u32>().into(), created_at: administration.clock.now() };
    let send = administration.notifications.handle(MailRequest::new(to, MailKind::TestMail), identity);
    match tokio::time::timeout(MAIL_TIME_LIMIT, send).await {
        Ok(Ok(_)) => {}
        Ok(Err(JobError::TryAgain(cause) | JobError::GiveUp(cause))) => {
            return Err(refused(cause.to_string()));
        }
        Err(_) => {
            return Err(refused(format!(
                "the mail server gave no answer in {} s",
                MAIL_TIME_LIMIT.as_secs()
            )));
        }
    }
    let mut work = administration.accounts.begin_work().await?;
    work.log(admin.id, Action::TestMailSent).detail(administration.mail_fingerprint());
    work.reply(Done {}).await
}
