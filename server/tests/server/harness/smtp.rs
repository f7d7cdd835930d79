//! An SMTP server on loopback that keeps what it is sent.

use std::collections::BTreeSet;
use std::net::SocketAddr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use mail_parser::MessageParser;
use tokio::io::{self, AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};

use super::{Value, eventually};

#[derive(Clone)]
pub struct Smtp {
    pub address: SocketAddr,
    unread: Arc<Mutex<Vec<Mail>>>,
    down: Arc<AtomicBool>,
    /// The reply to the commands that hold some words.
    refusal: Arc<Mutex<Option<(String, String)>>>,
    /// How long it takes to say that it has a mail.
    delay: Arc<Mutex<Duration>>,
}

#[derive(Debug)]
pub struct Mail {
    pub to: String,
    pub subject: String,
    pub text: String,
    pub html: String,
    pub raw: String,
    id: String,
}

impl Smtp {
    pub async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let smtp = Self {
            address,
            unread: Arc::default(),
            down: Arc::default(),
            refusal: Arc::default(),
            delay: Arc::default(),
        };
        let server = smtp.clone();
        tokio::spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                tokio::spawn(server.clone().converse(stream));
            }
        });
        smtp
    }

    /// While it is down it hangs up on everyone.
    pub fn set_down(&self, down: bool) {
        self.down.store(down, Ordering::SeqCst);
    }

    pub fn refuse(&self, address: Option<&str>) {
        self.reply_to(address.map(|address| (address, "550 no such mailbox")));
    }

    pub fn reply_to(&self, words_and_reply: Option<(&str, &str)>) {
        *self.refusal.lock().unwrap() =
            words_and_reply.map(|(words, reply)| (words.into(), format!("{reply}\r\n")));
    }

    pub fn set_delay(&self, delay: Duration) {
        *self.delay.lock().unwrap() = delay;
    }

    /// Waits for the next mail to this address.
    pub async fn next(&self, to: &str) -> Mail {
        self.next_about(to, "").await
    }

    /// The same, among those whose subject holds these words.
    pub async fn next_about(&self, to: &str, words: &str) -> Mail {
        let place =
            |unread: &[Mail]| unread.iter().position(|mail| mail.to == to && mail.subject.contains(words));
        eventually(&format!("a mail to {to} about {words:?}"), async || {
            place(&self.unread.lock().unwrap()).is_some()
        })
        .await;
        let mut unread = self.unread.lock().unwrap();
        let place = place(&unread).unwrap();
        unread.remove(place)
    }

    /// Counts the unread mails to this address whose subject holds these words. A job that runs twice
    /// sends one message id twice, and that counts once, as it does in a mailbox.
    pub fn count(&self, to: &str, words: &str) -> usize {
        let unread = self.unread.lock().unwrap();
        let matching = unread.iter().filter(|mail| mail.to == to && mail.subject.contains(words));
        matching.map(|mail| &mail.id).collect::<BTreeSet<_>>().len()
    }

    /// Takes all that is unread, as sorted lines of recipient and subject.
    pub fn take_all(&self) -> Vec<String> {
        let mut unread = self.unread.lock().unwrap();
        let mut lines: Vec<_> =
            unread.drain(..).map(|mail| format!("{} {}", mail.to, mail.subject)).collect();
        lines.sort();
        lines
    }

    async fn converse(self, stream: TcpStream) -> io::Result<()> {
        let (reader, mut writer) = stream.into_split();
        let mut lines = BufReader::new(reader).lines();
        let (mut to, mut answer) = (String::new(), "220 test\r\n".to_owned());
        while !self.down.load(Ordering::SeqCst) {
            writer.write_all(answer.as_bytes()).await?;
            let Some(command) = lines.next_line().await? else { break };
            let refusal = self.refusal.lock().unwrap().clone().filter(|(words, _)| command.contains(words));
            // That to `DATA` is given after the mail's content.
            answer = refusal.map_or("250 ok\r\n".into(), |(_, reply)| reply);
            if let Some(address) = command.strip_prefix("RCPT TO:") {
                to = address.trim_matches(['<', '>']).to_owned();
            } else if command == "DATA" {
                writer.write_all(b"354 go on\r\n").await?;
                let mut raw = String::new();
                loop {
                    // A server that stops in the middle of a mail has not sent it.
                    let Some(line) = lines.next_line().await? else { return Ok(()) };
                    if line == "." {
                        break;
                    }
                    raw.extend([line.strip_prefix('.').unwrap_or(&line), "\r\n"]);
                }
                let delay = *self.delay.lock().unwrap();
                self.unread.lock().unwrap().push(Mail::parse(to.clone(), raw));
                tokio::time::sleep(delay).await;
            }
        }
        Ok(())
    }
}

impl Mail {
    fn parse(to: String, raw: String) -> Self {
        let message = MessageParser::default().parse(&raw).unwrap();
        let subject = message.subject().unwrap().replace('\u{a0}', " ");
        let text = message.body_text(0).unwrap().replace('\u{a0}', " ");
        let html = message.body_html(0).unwrap().into_owned();
        let id = message.message_id().unwrap().to_owned();
        Self { to, subject, text, html, raw, id }
    }

    pub fn link(&self) -> &str {
        self.text.lines().find(|line| line.starts_with("http")).unwrap()
    }

    /// The attached calendar file, with its long lines joined again.
    pub fn calendar(&self) -> String {
        let message = MessageParser::default().parse(&self.raw).unwrap();
        String::from_utf8_lossy(message.attachment(0).unwrap().contents()).replace("\r\n ", "")
    }

    pub fn token(&self) -> Value {
        self.link().rsplit(['=', '/']).next().into()
    }
}
