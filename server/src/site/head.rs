//! What search engines and link previews read in a page before any script runs.

use encan_rules::Status;
use maud::{Markup, PreEscaped, html};
use serde_json::json;

use super::Site;
use super::pages::Page;
use crate::catalogue::Lot;
use crate::platform::brand::Brand;
use crate::platform::pictures::Size;

const DESCRIPTION_CHARS: usize = 200;

impl Site {
    /// The site's `index.html`, with this page's own title and tags.
    pub(super) fn dress(&self, index: &str, page: &Page, brand: &Brand) -> String {
        let titled = |title: &str| format!("{title} – {}", brand.name);
        let (title, tags) = match page {
            Page::Lot(lot) => (titled(&lot.listing.description.name), self.lot_tags(lot, brand)),
            Page::Public { path, title } => (
                title.as_deref().map_or_else(|| brand.name.clone(), titled),
                html! { link rel="canonical" href=(self.absolute(path)); },
            ),
            _ => (brand.name.clone(), html! { meta name="robots" content="noindex"; }),
        };
        let index = match page {
            Page::Lot(_) => replace(index, "<meta name=\"description\"", ">", ""),
            _ => index.to_owned(),
        };
        let index = match brand.icon_url.as_ref().or(brand.logo_url.as_ref()) {
            Some(icon) => {
                let links = html! { link rel="icon" type="image/png" href=(icon.path()); link rel="apple-touch-icon" href=(icon.path()); };
                let index = replace(&index, "<link rel=\"apple-touch-icon\"", ">", "");
                replace(&index, "<link rel=\"icon\"", ">", &links.into_string())
            }
            None => index,
        };
        replace(&index, "<title>", "</title>", &html! { title { (title) } (tags) }.into_string())
    }

    pub(super) fn absolute(&self, path: &str) -> String {
        format!("{}{path}", self.public_url)
    }

    fn lot_tags(&self, Lot { listing, sale }: &Lot, brand: &Brand) -> Markup {
        let (description, state) = (&listing.description, &sale.state);
        let text = if description.text.is_empty() { &description.name } else { &description.text };
        let summary: String =
            text.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(DESCRIPTION_CHARS).collect();
        let (url, picture) = (
            self.absolute(&listing.page_path),
            listing.main_image(Size::Large).map(|path| self.absolute(&path)),
        );
        let availability = match state.status {
            Status::Coming => "PreOrder",
            Status::InProgress => "InStock",
            Status::Finished => "SoldOut",
        };
        let mut product = json!({
            "@context": "https://schema.org", "@type": "Product", "name": description.name, "description": summary,
            "sku": listing.id.to_string(), "url": url, "image": Vec::from_iter(&picture),
            "offers": {
                "@type": "Offer", "url": url, "price": state.current_price, "priceCurrency": "EUR",
                "availability": format!("https://schema.org/{availability}"),
                "availabilityStarts": state.start_date, "availabilityEnds": state.end_date,
                "itemCondition": "https://schema.org/UsedCondition",
                "seller": { "@type": "Organization", "name": listing.seller_name },
            },
        });
        if let Some(make) = &description.particulars.brand {
            product["brand"] = json!({ "@type": "Brand", "name": make });
        }
        html! {
            meta name="description" content=(summary);
            link rel="canonical" href=(url);
            meta property="og:type" content="website";
            meta property="og:site_name" content=(brand.name);
            meta property="og:title" content=(description.name);
            meta property="og:description" content=(summary);
            meta property="og:url" content=(url);
            @if let Some(picture) = &picture {
                meta property="og:image" content=(picture);
                meta name="twitter:card" content="summary_large_image";
            }
            // With no "<" left in it, no name can end the element.
            script type="application/ld+json" { (PreEscaped(product.to_string().replace('<', "\\u003c"))) }
        }
    }
}

/// Replaces the first span from `start` to `end`, both included.
fn replace(text: &str, start: &str, end: &str, with: &str) -> String {
    let around = text.split_once(start).and_then(|(before, rest)| Some((before, rest.split_once(end)?.1)));
    around.map_or_else(|| text.to_owned(), |(before, after)| [before, with, after].concat())
}
