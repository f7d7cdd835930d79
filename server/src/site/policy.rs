//! The pages' Content-Security-Policy: nothing inline, and no third party but those that are configured.

use url::Url;

use crate::platform::settings::Settings;

/// `https://host:port`, or `None` for a setting that is empty.
fn origin(url: &str) -> Option<String> {
    Url::parse(url).ok().map(|url| url.origin().ascii_serialization())
}

pub fn content_security_policy(Settings { site: settings, paybox, .. }: &Settings) -> String {
    let cards = origin(&paybox.payment_url).map(|page| format!(" {page}")).unwrap_or_default();
    let pictures = origin(&settings.cdn_url).map(|cdn| format!(" {cdn}")).unwrap_or_default();
    let frames = origin(&settings.static_app_url).unwrap_or_else(|| "'none'".to_owned());
    format!(
        "default-src 'self'; img-src 'self' data: blob:{pictures}; font-src 'self' data:; frame-src {frames}; \
         object-src 'none'; base-uri 'none'; form-action 'self'{cards}; frame-ancestors 'none'"
    )
}
