//! Sends mail: by SMTP, or into the data folder when no server is set.

mod folder;
mod smtp;

use anyhow::Context;
use encan_store::jobs::{JobError, JobIdentity};
use lettre::message::header::{HeaderName, HeaderValue};
use lettre::message::{Attachment, Mailbox, MultiPart};
use lettre::{Address, Message};

pub use self::folder::MailFolder;
use self::smtp::Smtp;
use crate::platform::settings::Settings;

const DEFAULT_SENDER: &str = "Encan";

pub struct Mail {
    /// The marketplace's, which is shown unless the setting `mail.from` has a name of the operator's own.
    pub from_name: String,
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
    Smtp(Box<Smtp>),
    Folder(MailFolder),
}

impl Mailer {
    pub fn new(settings: &Settings) -> anyhow::Result<Self> {
        let from = settings.mail.from.parse().context("the setting mail.from is not an address")?;
        let transport = match settings.mail.smtp_url.as_str() {
            "" => Transport::Folder(MailFolder::new(&settings.storage)),
            url => Transport::Smtp(Box::new(Smtp::new(url)?)),
        };
        Ok(Self { from, transport })
    }

    pub fn sender_domain(&self) -> &str {
        self.from.email.domain()
    }

    /// A job that is run twice sends the same message id twice, by which mailboxes drop the copy.
    pub async fn send(&self, mail: Mail, identity: JobIdentity) -> Result<(), JobError> {
        let name = format!("{:013}-{:012}", identity.created_at.0, identity.id);
        let message = self.compose(mail, &name).map_err(JobError::GiveUp)?;
        match &self.transport {
            Transport::Folder(folder) => Ok(folder.write(name, message.formatted()).await?),
            Transport::Smtp(smtp) => smtp.send(message).await,
        }
    }

    fn compose(&self, mail: Mail, name: &str) -> anyhow::Result<Message> {
        let header = |name, value| HeaderValue::new(HeaderName::new_from_ascii_str(name), value);
        let own_name = self.from.name.clone().filter(|name| name != DEFAULT_SENDER);
        let mut message = Message::builder()
            .message_id(Some(format!("<{name}@{}>", self.from.email.domain())))
            .from(Mailbox::new(own_name.or(Some(mail.from_name)), self.from.email.clone()))
            .to(Mailbox::new(mail.to_name, with_ascii_domain(&mail.to_address)?))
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

/// Every mail server takes an accented domain in this form.
fn with_ascii_domain(address: &str) -> anyhow::Result<Address> {
    match address.split_once('@') {
        Some((user, domain)) if !domain.is_ascii() => {
            Ok(Address::new(user, url::Host::parse(domain)?.to_string())?)
        }
        _ => Ok(address.parse()?),
    }
}
