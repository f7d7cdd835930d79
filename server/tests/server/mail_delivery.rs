//! What becomes of a mail, by what the mail server answers.

use std::time::Duration;

use encan::platform::mail::{Mail, Mailer};
use encan_rules::Timestamp;
use encan_store::jobs::{JobError, JobIdentity};

use crate::harness::{Smtp, Store, eventually};

async fn mailer() -> (Mailer, Smtp) {
    let smtp = Smtp::start().await;
    let store = Store::sqlite().with("mail.smtp_url", &format!("smtp://{}", smtp.address));
    (Mailer::new(&store.settings()).unwrap(), smtp)
}

async fn send(mailer: &Mailer, to: &str) -> Result<(), JobError> {
    let [subject, text, html] = ["Objet", "Texte", "<p>Texte</p>"].map(str::to_owned);
    let mail = Mail {
        from_name: "Encan".into(),
        to_name: None,
        to_address: to.into(),
        subject,
        text,
        html,
        unsubscribe_url: None,
        calendar: None,
    };
    mailer.send(mail, JobIdentity { id: 1, created_at: Timestamp(0) }).await
}

#[tokio::test]
async fn only_a_bad_recipient_is_given_up() {
    let (mailer, smtp) = mailer().await;
    for (command, reply, is_given_up) in [
        ("RCPT", "550 5.1.1 <anne@example.org>: Recipient address rejected", true),
        ("RCPT", "550 No such user here", true),
        ("RCPT", "550 5.7.1 Relaying denied", false),
        ("RCPT", "554 Relay access denied", false),
        ("RCPT", "550 5.1.0 Sender address rejected: User unknown", false),
        ("RCPT", "450 4.1.1 User unknown, try later", false),
        ("MAIL", "550 5.4.5 Daily sending quota exceeded", false),
    ] {
        smtp.reply_to(Some((command, reply)));
        let error = send(&mailer, "anne@example.org").await.unwrap_err();
        assert_eq!(matches!(error, JobError::GiveUp(_)), is_given_up, "{reply}");
    }
}

#[tokio::test]
async fn the_reply_to_a_send_that_was_cancelled_is_not_taken_for_the_next_mails() {
    let (mailer, smtp) = mailer().await;
    smtp.set_delay(Duration::from_millis(300));
    tokio::select! {
        sent = send(&mailer, "slow@example.org") => panic!("{sent:?}"),
        () = eventually("the data", async || smtp.count("slow@example.org", "") == 1) => {}
    }
    // The last reply of an exchange is the one that a connection out of step would never read.
    smtp.reply_to(Some(("DATA", "554 refused")));
    tokio::time::sleep(Duration::from_millis(400)).await;
    let error = send(&mailer, "next@example.org").await.unwrap_err();
    assert!(format!("{error:?}").contains("refused"), "{error:?}");
}
