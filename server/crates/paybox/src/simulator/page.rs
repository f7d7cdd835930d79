//! The hosted page's look. Its words are model-written.

use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::response::{Html, IntoResponse, Response};
use encan_rules::Cents;
use maud::{DOCTYPE, Markup, html};
use strum::VariantArray;
use url::Url;

use super::STYLE_PATH;
use super::fields::Fields;
use super::scenario::Scenario;

/// A row for each text, and a column for each `PBX_LANGUE`.
const TEXTS: &str = include_str!("texts.tsv");

#[derive(Clone, Copy)]
struct Texts {
    column: usize,
}

impl Texts {
    fn of(form: &Fields) -> Self {
        let mut languages = TEXTS.lines().next().unwrap_or_default().split('\t').skip(1);
        Self { column: languages.position(|code| code == form.get("PBX_LANGUE")).unwrap_or(0) }
    }

    fn get(self, key: &'static str) -> &'static str {
        let row = TEXTS.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix('\t'));
        row.and_then(|row| row.split('\t').nth(self.column)).unwrap_or(key)
    }

    fn euros(self, amount: Cents) -> String {
        let (euros, cents) = (amount.0 / 100, amount.0 % 100);
        match self.get("lang") {
            "en" => format!("€{euros}.{cents:02}"),
            _ => format!("{euros},{cents:02}\u{a0}€"),
        }
    }
}

pub async fn style() -> Response {
    ([(CONTENT_TYPE, "text/css; charset=utf-8")], include_str!("page.css")).into_response()
}

pub fn choices(form: &Fields, amount: Cents) -> Response {
    let texts = Texts::of(form);
    let button = |scenario: &Scenario| {
        let name: &'static str = scenario.into();
        html! { button name="scenario" value=(name) { (texts.get(name)) } }
    };
    let content = html! {
        p.amount { (texts.euros(amount)) }
        p { (texts.get(if form.get("PBX_AUTOSEULE") == "O" { "hold" } else { "debit" })) }
        dl {
            dt { (texts.get("reference")) }
            dd { (form.get("PBX_CMD")) }
            dt { (texts.get("email")) }
            dd { (form.get("PBX_PORTEUR")) }
        }
        form method="post" {
            @for (name, value) in &form.0 { input type="hidden" name=(name) value=(value); }
            div.main { @for scenario in &Scenario::MAIN { (button(scenario)) } }
            details {
                summary { (texts.get("others")) }
                ul {
                    @for scenario in Scenario::VARIANTS.iter().filter(|one| !Scenario::MAIN.contains(one)) {
                        li { (button(scenario)) }
                    }
                }
            }
        }
    };
    // Browsers hold the redirection that follows a form to `form-action` too.
    let ways_back = ["PBX_EFFECTUE", "PBX_REFUSE", "PBX_ANNULE", "PBX_ATTENTE"]
        .into_iter()
        .filter_map(|name| Url::parse(form.get(name)).ok())
        .map(|url| url.origin().ascii_serialization());
    frame(texts, &content, &ways_back.collect::<Vec<_>>().join(" "))
}

pub fn rejection(form: &Fields, field: &str) -> Response {
    let texts = Texts::of(form);
    let content = html! { p { (texts.get("rejected")) " " code { (field) } } };
    (StatusCode::BAD_REQUEST, frame(texts, &content, "")).into_response()
}

pub fn finished(form: &Fields) -> Response {
    let texts = Texts::of(form);
    frame(texts, &html! { p { (texts.get("finished")) } }, "")
}

fn frame(texts: Texts, content: &Markup, form_origins: &str) -> Response {
    let page = html! {
        (DOCTYPE)
        html lang=(texts.get("lang")) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="robots" content="noindex";
                title { (texts.get("title")) }
                link rel="icon" href="data:,";
                link rel="stylesheet" href=(STYLE_PATH);
            }
            body { main { h1 { (texts.get("title")) } p.warning { (texts.get("warning")) } (content) } }
        }
    };
    let policy = format!(
        "default-src 'none'; style-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'none'; \
         form-action 'self' {form_origins}"
    );
    let headers = [(CONTENT_SECURITY_POLICY, policy.trim_end()), (CACHE_CONTROL, "no-store")];
    (headers, Html(page.into_string())).into_response()
}
