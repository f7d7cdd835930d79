//! Reading a reply of Direct. One that cannot be trusted leaves the outcome unknown.

use std::collections::HashMap;

use encoding_rs::mem::decode_latin1;

use crate::merchant::Merchant;
use crate::{DirectError, Numbers, TransactionStatus, is_code, number};

pub(super) struct Reply {
    pub code: String,
    values: HashMap<String, String>,
}

fn broken(fault: &str) -> DirectError {
    DirectError::Unknown(format!("its reply {fault}"))
}

impl Reply {
    /// The bytes are ISO-8859-1, with spaces and accents left unescaped.
    pub fn read(bytes: &[u8], merchant: &Merchant, question: u32) -> Result<Self, DirectError> {
        let mut values = HashMap::new();
        for (name, value) in decode_latin1(bytes).split('&').filter_map(|pair| pair.split_once('=')) {
            if values.insert(name.trim().to_owned(), value.trim().to_owned()).is_some() {
                return Err(broken("repeats a name"));
            }
        }
        let code = values.remove("CODEREPONSE").filter(|code| is_code(code));
        let reply = Self { code: code.ok_or_else(|| broken("has no result code"))?, values };

        // Compared as numbers, since the width of the rank varies.
        let sent = [
            ("SITE", number(&merchant.site)),
            ("RANG", number(&merchant.rank)),
            ("NUMQUESTION", Some(question.into())),
        ];
        for (name, sent) in sent {
            let echo = reply.value(name).unwrap_or_default();
            let is_left_out_of_error = reply.code != "00000" && echo.bytes().all(|byte| byte == b'0');
            if number(echo) != sent && !is_left_out_of_error {
                return Err(broken(&format!("does not repeat the request's {name}")));
            }
        }
        Ok(reply)
    }

    fn value(&self, name: &str) -> Option<&str> {
        self.values.get(name).map(String::as_str)
    }

    pub fn numbers(&self) -> Result<Numbers, DirectError> {
        Numbers::read(self.value("NUMAPPEL"), self.value("NUMTRANS"))
            .ok_or_else(|| broken("names no transaction"))
    }

    pub fn status(&self) -> Result<TransactionStatus, DirectError> {
        let word = self.value("STATUS").ok_or_else(|| broken("has no status"))?;
        // Up to the final "é", so that its encoding does not matter.
        Ok(match word.split(|c: char| !c.is_ascii() || c == '%').next() {
            Some("Autoris") => TransactionStatus::Authorized,
            Some("Captur") => TransactionStatus::Captured,
            Some("Annul") => TransactionStatus::Cancelled,
            Some("Rembours") => TransactionStatus::Refunded,
            Some("Refus") => TransactionStatus::Refused,
            _ => TransactionStatus::Other,
        })
    }
}
