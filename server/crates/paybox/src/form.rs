//! The sealed form that a browser posts to the hosted card page.

use encan_rules::{Cents, Timestamp};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{Billing, EURO, Paybox, SignatureDigest, in_paris, notification};

const MAX_CENTS: i64 = 9_999_999_999;
const MAX_URL_BYTES: usize = 150;
const ONE_ITEM: &str = "<?xml version=\"1.0\" encoding=\"utf-8\"?>\
    <shoppingcart><total><totalQuantity>1</totalQuantity></total></shoppingcart>";

#[derive(Clone, Copy)]
pub struct Order<'a> {
    /// New for each form, in `A-Z`, `0-9` and `-`, so that it reads the same encoded or not.
    pub reference: &'a str,
    pub amount: Cents,
    /// A hold, which debits nothing until it is captured.
    pub authorize_only: bool,
    pub email: &'a str,
    /// Two letters, as in ISO 639.
    pub language: &'static str,
    pub billing: Billing<'a>,
    /// Neither URL has a query string, which Paybox would sign in one message and not in the other.
    pub return_url: &'a str,
    pub notification_url: &'a str,
}

/// A form to post to the card page, with these fields in this order and no others.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct HostedForm {
    pub url: String,
    /// Pairs of a name and a value.
    #[schema(value_type = Vec<Vec<String>>)]
    pub fields: Vec<(String, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the card page cannot take this {field}")]
pub struct InvalidOrder {
    /// A field of the profile, or `email`, `amount`, `publicUrl` or `reference`.
    pub field: &'static str,
}

impl Order<'_> {
    fn check(&self) -> Result<(), InvalidOrder> {
        let require = |field, holds: bool| if holds { Ok(()) } else { Err(InvalidOrder { field }) };
        // An ampersand would read as the start of another field in the sealed text.
        let is_plain = |text: &str| text.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'&');
        let is_url = |url: &str| {
            url.len() <= MAX_URL_BYTES
                && is_plain(url)
                && !url.contains(['?', '#'])
                && (url.starts_with("https://") || url.starts_with("http://"))
        };
        let Self { reference, amount, email, .. } = self;
        let is_safe = |byte| matches!(byte, b'A'..=b'Z' | b'0'..=b'9' | b'-');
        require("reference", (1..=250).contains(&reference.len()) && reference.bytes().all(is_safe))?;
        require("amount", (1..=MAX_CENTS).contains(&amount.0))?;
        require("email", (6..=120).contains(&email.len()) && email.contains('@') && is_plain(email))?;
        require("publicUrl", is_url(self.return_url) && is_url(self.notification_url))
    }
}

impl Paybox {
    pub fn form(&self, order: &Order<'_>, now: Timestamp) -> Result<HostedForm, InvalidOrder> {
        order.check()?;
        let (total, billing) = (format!("{:03}", order.amount.0), order.billing.xml()?);
        let time = in_paris(now).format("%Y-%m-%dT%H:%M:%S%:z").to_string();
        let mut fields = vec![
            ("PBX_SITE", self.merchant.site.as_str()),
            ("PBX_RANG", &self.merchant.rank),
            ("PBX_IDENTIFIANT", &self.merchant.identifier),
            ("PBX_TOTAL", &total),
            ("PBX_DEVISE", EURO),
            ("PBX_CMD", order.reference),
            ("PBX_PORTEUR", order.email),
            ("PBX_RETOUR", notification::WANTED),
            ("PBX_HASH", "SHA512"),
            ("PBX_TIME", &time),
            ("PBX_AUTOSEULE", if order.authorize_only { "O" } else { "N" }),
            ("PBX_SHOPPINGCART", ONE_ITEM),
            ("PBX_BILLING", &billing),
            ("PBX_EFFECTUE", order.return_url),
            ("PBX_REFUSE", order.return_url),
            ("PBX_ANNULE", order.return_url),
            ("PBX_ATTENTE", order.return_url),
            ("PBX_REPONDRE_A", order.notification_url),
            ("PBX_RUF1", "POST"),
            ("PBX_LANGUE", page_language(order.language)),
            ("PBX_SOURCE", "RWD"),
            // Other means of payment can neither be held nor captured, and have other codes of success.
            ("PBX_TYPEPAIEMENT", "CARTE"),
            ("PBX_TYPECARTE", "CB"),
        ];
        if self.verifier.key_bits == 2048 {
            fields.push(("PBX_SIGN_KEYSIZE", "2048"));
        }
        if self.verifier.digest == SignatureDigest::Sha256 {
            fields.push(("PBX_IPNALGOSIGN", "SHA_256"));
        }
        let seal = self.merchant.key.seal(&fields);
        fields.push(("PBX_HMAC", &seal));
        Ok(HostedForm {
            url: self.payment_url.clone(),
            fields: fields.into_iter().map(|(name, value)| (name.to_owned(), value.to_owned())).collect(),
        })
    }
}

fn page_language(code: &str) -> &'static str {
    match code {
        "fr" => "FRA",
        "de" => "DEU",
        "es" => "ESP",
        "pt" => "PRT",
        "it" => "ITA",
        // The page has no Polish, among others.
        _ => "GBR",
    }
}
