//! Sending by SMTP, and telling a bad recipient from trouble that will pass.

use std::time::Duration;

use anyhow::anyhow;
use encan_store::jobs::JobError;
use lettre::transport::smtp::{AsyncSmtpTransportBuilder, Error, PoolConfig};
use lettre::{AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};
use parking_lot::Mutex;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);
/// RFC 3463's codes for a mailbox or a domain that does not exist, is malformed, has moved or is disabled.
const BAD_RECIPIENT_CODES: [&str; 6] = ["5.1.1", "5.1.2", "5.1.3", "5.1.6", "5.1.10", "5.2.1"];
/// What servers say of the same when they give no such code.
const BAD_RECIPIENT_WORDS: [&str; 9] = [
    "no such user",
    "no such mailbox",
    "no such recipient",
    "user unknown",
    "unknown user",
    "unknown recipient",
    "invalid recipient",
    "mailbox unavailable",
    "mailbox not found",
];

pub struct Smtp {
    builder: AsyncSmtpTransportBuilder,
    /// Each has one connection, and comes back here only after a whole exchange. The library's own pool would take
    /// back one whose send was cancelled, and the next mail would read that send's reply as its own.
    idle: Mutex<Vec<AsyncSmtpTransport<Tokio1Executor>>>,
}

impl Smtp {
    pub fn new(url: &str) -> anyhow::Result<Self> {
        // The library's message would repeat the address, with its password.
        let builder = AsyncSmtpTransport::<Tokio1Executor>::from_url(url)
            .map_err(|_| anyhow!("the setting mail.smtp_url must be an smtp:// or smtps:// address"))?;
        let builder = builder.timeout(Some(CONNECT_TIMEOUT)).pool_config(PoolConfig::new().max_size(1));
        Ok(Self { builder, idle: Mutex::default() })
    }

    pub async fn send(&self, message: Message) -> Result<(), JobError> {
        let transport = self.idle.lock().pop().unwrap_or_else(|| self.builder.clone().build());
        match transport.send(message).await {
            Ok(_) => {
                self.idle.lock().push(transport);
                Ok(())
            }
            Err(error) if is_bad_recipient(&error) => Err(JobError::GiveUp(error.into())),
            Err(error) => Err(error.into()),
        }
    }
}

/// The reply's code does not tell: a 550 may as well be about our quota or our right to relay, and pass once the
/// operator has mended that. In doubt, the mail is tried again.
fn is_bad_recipient(error: &Error) -> bool {
    let reply = error.to_string().to_lowercase();
    let mut words = reply.split(|c: char| !c.is_ascii_digit() && c != '.');
    let code = words.find(|word| word.starts_with("5.") && word.split('.').count() == 3);
    error.is_permanent()
        && !reply.contains("sender")
        && match code {
            Some(code) if BAD_RECIPIENT_CODES.contains(&code) => true,
            Some(code) if code.starts_with("5.7.") => false,
            _ => BAD_RECIPIENT_WORDS.iter().any(|words| reply.contains(words)),
        }
}
