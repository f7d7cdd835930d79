//! Reading what Paybox says of an attempt.
//!
//! One key signs for all its merchants, so a good signature proves that Paybox wrote the text, not that
//! this merchant was paid. The caller checks the reference and the amount, and asks Direct.

use std::collections::HashMap;

use encan_rules::Cents;

use crate::{Numbers, Paybox, is_code, number};

/// The values asked for, each under its own letter. Nothing after the signature would be signed.
pub(super) const WANTED: &str = "M:M;R:R;T:T;S:S;A:A;E:E;K:K";
const MAX_BYTES: usize = 4096;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notification {
    pub reference: String,
    pub amount: Option<Cents>,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted(Numbers),
    /// Not paid. A later notification brings the result.
    Pending,
    Refused {
        code: String,
    },
    /// Called a success, but lacking what a real one has.
    Doubtful {
        why: &'static str,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidNotification {
    #[error("the notification is too long")]
    TooLong,
    #[error("the notification does not end with Paybox's signature of it")]
    Signature,
    #[error("the notification repeats a name")]
    RepeatedName,
    #[error("the notification is well signed, but does not hold the values that were asked for")]
    Values,
}

impl Paybox {
    /// Takes the body, or the query string, exactly as received: encoding it again could change it.
    pub fn read_notification(&self, raw: &[u8]) -> Result<Notification, InvalidNotification> {
        if raw.len() > MAX_BYTES {
            return Err(InvalidNotification::TooLong);
        }
        let last = memchr::memrchr(b'&', raw).ok_or(InvalidNotification::Signature)?;
        let (signed, seal) = (&raw[..last], &raw[last + 1..]);
        let equals = memchr::memchr(b'=', seal).ok_or(InvalidNotification::Signature)?;
        if !self.verifier.accepts(signed, &seal[equals + 1..]) {
            return Err(InvalidNotification::Signature);
        }

        let mut values = HashMap::new();
        for (name, value) in url::form_urlencoded::parse(signed) {
            if name == "K" || values.insert(name, value).is_some() {
                return Err(InvalidNotification::RepeatedName);
            }
        }
        let value = |name: &str| values.get(name).map(|value| value.trim()).filter(|value| !value.is_empty());
        let reference = value("R").filter(|reference| !reference.contains(char::is_control));
        let (b"K", Some(reference), Some(code)) =
            (&seal[..equals], reference, value("E").filter(|code| is_code(code)))
        else {
            return Err(InvalidNotification::Values);
        };
        let verdict = match (code, value("A"), Numbers::read(value("T"), value("S"))) {
            ("00000", None, _) => Verdict::Doubtful { why: "no authorisation number" },
            ("00000", Some("XXXXXX"), _) if self.production => {
                Verdict::Doubtful { why: "a test authorisation in production" }
            }
            ("00000", _, None) => Verdict::Doubtful { why: "no call or transaction number" },
            ("00000", _, Some(numbers)) => Verdict::Accepted(numbers),
            ("99999", ..) => Verdict::Pending,
            _ => Verdict::Refused { code: code.to_owned() },
        };
        Ok(Notification {
            reference: reference.to_owned(),
            amount: value("M").and_then(number).map(Cents),
            verdict,
        })
    }
}
