//! What the operator says about the marketplace, in each language. Stored as JSON, so only add to it.
//! The site hides whatever is empty.

pub(super) mod routes;
mod table;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use self::table::{load, save};
use crate::platform::http::Link;

#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct SiteContent {
    /// The main home page's title and the lines under it, in place of the site's own.
    pub headline: Option<String>,
    pub pitch: Option<String>,
    pub footer_links: Vec<FooterLink>,
    claims: Claims,
    pub legal_notice: LegalNotice,
    social_links: Vec<SocialLink>,
    pub guides: Vec<Guide>,
    pub realised_projects: Vec<RealisedProject>,
    seo_texts: SeoTexts,
    /// Each is shown at `/informations/{slug}`.
    pub pages: Vec<InformationPage>,
    /// Of this language's own content, and 0 while it has none. In a change, the one that it was made from.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub revision: Option<i64>,
}

/// The figures of which the home pages boast.
#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Claims {
    staff: Option<u32>,
    years: Option<u32>,
    auctions: Option<u32>,
    since: Option<u16>,
    real_estate_since: Option<u16>,
    properties: Option<u32>,
}

#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct LegalNotice {
    pub publisher: Option<String>,
    pub registered_office: Option<String>,
    pub contact_email: Option<String>,
    /// The operator's own, which the tax report needs.
    pub siret: Option<String>,
    publication_director: Option<String>,
    trade_register_number: Option<String>,
    share_capital: Option<String>,
    vat_number: Option<String>,
    pub host: Option<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct FooterLink {
    pub label: String,
    url: Link,
}

#[derive(Serialize, Deserialize, ToSchema)]
struct SocialLink {
    network: String,
    url: Link,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Guide {
    pub universe: Universe,
    image: Link,
    title: String,
    link: Link,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum Universe {
    Equipment,
    RealEstate,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RealisedProject {
    image: Link,
    link: Link,
    title: String,
    sub_title: String,
    carrousel_title: String,
}

#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct SeoTexts {
    main: Option<String>,
    equipment: Option<String>,
    real_estate: Option<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct InformationPage {
    pub slug: String,
    pub title: String,
    /// In Markdown, with tables. HTML stays text, and a picture must be one of `/api/images`.
    pub body: String,
    /// The body as a page shows it. It is given by `/api/content`, and ignored in a change.
    #[serde(default, deserialize_with = "ignored", skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub html: Option<String>,
}

/// `skip_deserializing` would also drop the field from the API's schema.
fn ignored<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    serde::de::IgnoredAny::deserialize(deserializer).map(|_| None)
}

impl SiteContent {
    pub fn has_legal_notice(&self) -> bool {
        self.legal_notice.publisher.as_ref().is_some_and(|publisher| !publisher.is_empty())
    }
}
