//! The one layout of every mail, as text and as HTML.

use maud::{DOCTYPE, Markup, html};

use super::Notifications;
use super::texts::{self, Wording};
use crate::accounts::Account;
use crate::catalogue::Lot;
use crate::platform::brand::Colour;
use crate::platform::language::Language;
use crate::platform::mail::Mail;

const PREFERENCES_PATH: &str = "/mon-compte/mes-informations";
/// Only a mail leads to these, so the site shows them in French unless their links name another language.
const PAGES_OF_MAILS: [&str; 4] = ["/validation-email", "/invitation/", "/newsletter/", "/unsubscribe/"];
/// Its path holds the language.
const RESET_PAGE: &str = "/reset-password/";

pub struct Letter<'a> {
    pub to: Recipient,
    pub wording: &'a Wording,
    /// What `{topic}` stands for.
    pub topic: &'a str,
    /// Somebody's own words, set apart from ours.
    pub quote: Option<&'a str>,
    pub lots: &'a [Lot],
    /// The lots whose records' fingerprints it gives, in small print.
    pub vouches_for: &'a [Lot],
    /// The page that its button opens.
    pub path: Option<String>,
    pub unsubscribe: Option<Unsubscribe>,
}

pub struct Recipient {
    pub address: String,
    pub name: Option<String>,
    pub language: Language,
}

/// How to stop getting such mails.
pub enum Unsubscribe {
    Preferences,
    Unsubscribe(String),
}

impl Recipient {
    pub fn at(address: String, account: &Account) -> Self {
        // An address that nobody has vouched for gets none of the registrant's words, or the form would send spam.
        let name = (account.email_validated && address == account.email).then(|| account.name.clone());
        Self { address, name, language: account.language }
    }
}

impl From<&Account> for Recipient {
    fn from(account: &Account) -> Self {
        Self::at(account.email.clone(), account)
    }
}

/// A letter in its final words.
struct Content<'a> {
    site: &'a str,
    logo_url: Option<String>,
    colour: Colour,
    culture: &'a str,
    subject: String,
    greeting: String,
    body: String,
    quote: Option<&'a str>,
    /// Each with labelled facts about it.
    lots: Vec<(Link<'a>, [String; 2])>,
    action: Option<Link<'a>>,
    /// Each with the link that checks its sale.
    fingerprints: Vec<(String, Link<'a>)>,
    unsubscribe: Option<Link<'a>>,
}

struct Link<'a> {
    label: &'a str,
    url: String,
}

/// It goes first, so that a token stays at the end of its link.
pub fn with_parameter(path: &str, name: &str, value: &str) -> String {
    let value: String = url::form_urlencoded::byte_serialize(value.as_bytes()).collect();
    let (page, rest) = path.split_at(path.find(['?', '#']).unwrap_or(path.len()));
    format!(
        "{page}?{name}={value}{}",
        rest.strip_prefix('?').map_or(rest.to_owned(), |query| format!("&{query}"))
    )
}

/// The browser that opens a link may never have seen the site.
fn in_language(path: &str, language: Language) -> String {
    let is_french_by_default = PAGES_OF_MAILS.iter().any(|page| path.starts_with(page));
    if path.starts_with(RESET_PAGE) || is_french_by_default && language == Language::Fr {
        path.to_owned()
    } else {
        with_parameter(path, "langue", language.code())
    }
}

impl Notifications {
    pub(super) async fn lay_out(
        &self,
        Letter { to, wording, topic, quote, lots, vouches_for, path, unsubscribe }: Letter<'_>,
    ) -> anyhow::Result<Mail> {
        let brand = self.branding.read().await?;
        let texts = texts::of(to.language);
        let names: Vec<_> = lots.iter().map(|lot| lot.listing.description.full_name(to.language)).collect();
        let link = |label, path: &str| Link {
            label,
            url: self.public_url.clone() + &in_language(path, to.language),
        };
        let mut fingerprints = Vec::new();
        for Lot { listing, .. } in vouches_for {
            let Some(fingerprint) = self.records.fingerprint(listing.id).await? else { continue };
            let line = texts.fingerprint.replace("{fingerprint}", &fingerprint);
            let line = match vouches_for {
                [_] => line,
                _ => format!("{} (#{}) · {line}", listing.description.full_name(to.language), listing.id),
            };
            fingerprints.push((line, link(&texts.verify, &format!("{}#verifier", listing.page_path))));
        }
        let content = Content {
            fingerprints,
            site: &brand.name,
            logo_url: brand.logo_url.as_ref().map(|logo| self.public_url.clone() + logo.path()),
            colour: brand.colour.unwrap_or(Colour::DEFAULT),
            culture: to.language.culture(),
            subject: wording.subject.replace("{site}", &brand.name).replace("{topic}", topic),
            greeting: to
                .name
                .as_ref()
                .map_or(texts.greeting.clone(), |name| texts.greeting_by_name.replace("{name}", name)),
            body: wording.body.replace("{site}", &brand.name).replace("{topic}", topic),
            quote,
            lots: lots
                .iter()
                .zip(&names)
                .map(|(lot, name)| {
                    (
                        link(name, &lot.listing.page_path),
                        texts.facts(&lot.sale.state, to.language, self.time_zone),
                    )
                })
                .collect(),
            action: wording.action.as_deref().zip(path).map(|(label, path)| link(label, &path)),
            unsubscribe: unsubscribe.as_ref().map(|unsubscribe| match unsubscribe {
                Unsubscribe::Preferences => link(&texts.preferences, PREFERENCES_PATH),
                Unsubscribe::Unsubscribe(path) => link(&texts.unsubscribe, path),
            }),
        };
        let is_subscription = matches!(unsubscribe, Some(Unsubscribe::Unsubscribe(_)));
        Ok(Mail {
            from_name: brand.name.clone(),
            to_name: to.name,
            to_address: to.address,
            text: content.text(),
            html: content.html().into_string(),
            subject: content.subject,
            calendar: None,
            unsubscribe_url: content.unsubscribe.filter(|_| is_subscription).map(|link| link.url),
        })
    }
}

impl Content<'_> {
    fn text(&self) -> String {
        let link = |link: &Link<'_>| format!("{}\n{}", link.label, link.url);
        let mut blocks = vec![self.greeting.clone(), self.body.clone()];
        blocks.extend(self.quote.map(|quote| format!("> {}", quote.replace('\n', "\n> "))));
        for (lot, facts) in &self.lots {
            let is_the_action = self.action.as_ref().is_some_and(|action| action.url == lot.url);
            blocks.push(format!(
                "{}\n{}",
                if is_the_action { lot.label.to_owned() } else { link(lot) },
                facts.join("\n")
            ));
        }
        blocks.extend(self.action.iter().map(link));
        blocks.extend(self.fingerprints.iter().map(|(line, check)| format!("{line}\n{}", link(check))));
        blocks.push(format!("-- \n{}", self.site));
        blocks.extend(self.unsubscribe.iter().map(link));
        blocks.join("\n\n") + "\n"
    }

    /// With inline styles, the only ones that every mail program keeps.
    fn html(&self) -> Markup {
        html! {
            (DOCTYPE)
            html lang=(self.culture) {
                head { meta charset="utf-8"; meta name="viewport" content="width=device-width"; title { (self.subject) } }
                body style="margin:0;padding:24px 12px;background:#f7f5f0;color:#14213d;font:16px/1.5 Inter,Arial,sans-serif" {
                    div style="max-width:520px;margin:auto;padding:28px;background:#fff;border-radius:12px" {
                        @if let Some(logo) = &self.logo_url {
                            img src=(logo) alt="" height="48" style="display:block;height:48px;max-width:100%;margin-bottom:12px";
                        }
                        p style="margin:0 0 20px;font-size:22px;font-weight:700" { (self.site) }
                        p { (self.greeting) }
                        p { (self.body) }
                        @if let Some(quote) = self.quote {
                            blockquote style="margin:16px 0;padding-left:14px;border-left:3px solid #c9cedb;white-space:pre-line" { (quote) }
                        }
                        @for (lot, facts) in &self.lots {
                            p style="padding:14px 16px;background:#f7f5f0;border-radius:8px" {
                                a href=(lot.url) style="color:inherit;font-weight:700" { (lot.label) }
                                @for fact in facts { br; (fact) }
                            }
                        }
                        @if let Some(action) = &self.action {
                            p style="margin:24px 0 0" {
                                a href=(action.url) style={ "display:inline-block;padding:12px 20px;background:" (self.colour)
                                    ";color:#fff;border-radius:8px;font-weight:600;text-decoration:none" } { (action.label) }
                            }
                        }
                        @for (line, check) in &self.fingerprints {
                            p style="margin:16px 0 0;font-size:12px;color:#55607a;word-break:break-word" {
                                (line) " · " a href=(check.url) style="color:#55607a" { (check.label) }
                            }
                        }
                    }
                    @if let Some(unsubscribe) = &self.unsubscribe {
                        p style="text-align:center;font-size:13px" {
                            a href=(unsubscribe.url) style="color:#55607a" { (unsubscribe.label) }
                        }
                    }
                }
            }
        }
    }
}
