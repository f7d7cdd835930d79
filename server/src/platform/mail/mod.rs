//! Sends mail: by SMTP, or into the data folder when no server is set.

mod folder;

use std::time::Duration;

use anyhow::{Context, anyhow};
use encan_store::jobs::{JobError, JobIdentity};
use lettre::message::header::{HeaderName, HeaderValue};
use lettre::message::{Attachment, Mailbox, MultiPart};
use lettre::{AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};

pub use self::folder::MailFolder;
use crate::platform::settings::Settings;

const SMTP_TIMEOUT: Duration = Duration::from_secs(15);

pub struct Mail {
    pub to_name: Option<String>,
    pub to_address: String,
    pub subject: String,
    pub text: String,
    pub html: String,
    /// Where a POST ends the subscription behind this mail.
    pub unsubscribe_url: Option<String>,
    /// An iCalendar file to attach.
    pub calendar: Option<String>,
}

pub struct Mailer {
    from: Mailbox,
    transport: Transport,
}

enum Transport {
    Smtp(AsyncSmtpTransport<Tokio1Executor>),
    Folder(MailFolder),
}

impl Mailer {
    pub fn new(settings: &Settings) -> anyhow::Result<Self> {
        let from = settings.mail.from.parse().context("the setting mail.from is not an address")?;
        let transport = match settings.mail.smtp_url.as_str() {
            "" => Transport::Folder(MailFolder::new(&settings.storage)),
            url => {
                // The library's message would repeat the address, with its password.
                let builder = AsyncSmtpTransport::<Tokio1Executor>::from_url(url).map_err(|_| {
                    anyhow!("the setting mail.smtp_url must be an smtp:// or smtps:// address")
                })?;
                Transport::Smtp(builder.timeout(Some(SMTP_TIMEOUT)).build())
            }
        };
        Ok(Self { from, transport })
    }

    /// A job that is run twice sends the same message id twice, by which mailboxes drop the copy.
    pub async fn send(&self, mail: Mail, identity: JobIdentity) -> Result<(), JobError> {
        let name = format!("{:013}-{:012}", identity.created_at.0, identity.id);
        let message = self.compose(mail, &name).map_err(JobError::GiveUp)?;
        match &self.transport {
            Transport::Folder(folder) => Ok(folder.write(name, message.formatted()).await?),
            Transport::Smtp(smtp) => match smtp.send(message).await {
                Ok(_) => Ok(()),
                Err(error) if is_about_this_mail(&error) => Err(JobError::GiveUp(error.into())),
                Err(error) => Err(error.into()),
            },
        }
    }

    fn compose(&self, mail: Mail, name: &str) -> anyhow::Result<Message> {
        let header = |name, value| HeaderValue::new(HeaderName::new_from_ascii_str(name), value);
        let mut message = Message::builder()
            .message_id(Some(format!("<{name}@{}>", self.from.email.domain())))
            .from(self.from.clone())
            .to(Mailbox::new(mail.to_name, mail.to_address.parse()?))
            .subject(mail.subject)
            // Asks out-of-office robots not to answer.
            .raw_header(header("Auto-Submitted", "auto-generated".to_owned()));
        if let Some(url) = mail.unsubscribe_url {
            message = message
                .raw_header(header("List-Unsubscribe", format!("<{url}>")))
                .raw_header(header("List-Unsubscribe-Post", "List-Unsubscribe=One-Click".to_owned()));
        }
        let mut body = MultiPart::alternative_plain_html(mail.text, mail.html);
        if let Some(calendar) = mail.calendar {
            let file = Attachment::new("visite.ics".to_owned())
                .body(calendar, "text/calendar; charset=utf-8".parse()?);
            body = MultiPart::mixed().multipart(body).singlepart(file);
        }
        Ok(message.multipart(body)?)
    }
}

/// A refusal of the recipient or the content. One of our login, say, passes once the operator mends it.
fn is_about_this_mail(error: &lettre::transport::smtp::Error) -> bool {
    error.status().is_some_and(|code| matches!(u16::from(code), 501 | 550..=556))
}
