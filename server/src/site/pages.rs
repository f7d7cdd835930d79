//! Which addresses are pages of the site, so that the others are a real 404 and old ones redirect.

use axum::http::Uri;
use encan_rules::ProductId;

use super::Site;
use crate::accounts::sellers;
use crate::catalogue::categories::CategoryId;
use crate::catalogue::{Lot, content, sale_days};
use crate::platform::brand::Universes;
use crate::platform::error::{Error, ErrorCode};
use crate::platform::language::Language;
use crate::search::SearchParameters;

/// For anyone and for search engines.
pub const PUBLIC_PAGES: &[&str] = &[
    "/",
    "/equipement-pro",
    "/ventes-immobilieres",
    "/ventes-occasions",
    "/informations/conditions-generales-de-vente",
    "/informations/plan-du-site",
    "/informations/politique-confidentialite",
    "/informations/politique-cookie",
    "/portail/qui-sommes-nous.aspx",
    "/vendre/immobilier",
    "/vendre/v%C3%A9hicules-equipements",
];

/// `*` is any one segment. The site's router has the same list, and a browser test compares the two.
const UNLISTED_PAGES: &[&str] = &[
    "/administration",
    "/administration/*",
    "/administration/*/*",
    "/comparer",
    "/connexion",
    "/espace-vendeur",
    "/espace-vendeur/*",
    "/espace-vendeur/*/*",
    "/espace-vendeur/*/*/*",
    "/inscription",
    "/invitation/*",
    "/messagerie-demo",
    "/mon-compte",
    "/mon-compte/mes-alertes",
    "/mon-compte/mes-documents",
    "/mon-compte/mes-encheres",
    "/mon-compte/mes-encheres/*",
    "/mon-compte/mes-encheres-immobilieres",
    "/mon-compte/mes-favoris",
    "/mon-compte/mes-informations",
    "/mon-compte/mes-offres",
    "/mon-compte/mes-plans",
    "/mon-compte/mes-plans/*",
    "/mon-compte/mes-plans/*/modifier",
    "/mon-compte/mes-plans/nouveau",
    "/mon-compte/paiement",
    "/mon-compte/paiement/paniers/*",
    "/mon-compte/paiement/sites/*/produits/*",
    "/mon-compte/presentation-vip",
    "/mon-compte/retour-paybox",
    "/mon-compte/securite",
    "/mot-de-passe-oublie",
    "/newsletter/confirmation/*",
    "/newsletter/desinscription/*",
    "/portail/inscription-vente-materiels-occasion-collectivite.aspx",
    "/portail/mes-encheres.aspx",
    "/reset-password/*/*/*",
    "/succes-deconnexion",
    "/unsubscribe/alert/*/user/*/token/*",
    "/validation-email",
    "/vendre/demande-infos",
    "/vendre/demande-infos/form-immo",
    "/vendre/demande-infos/form-vehicules-equipements",
    "/vendre/demande-infos/inscription",
    "/visite/*",
    "/welcome",
    "/welcome/*/*",
    "/welcome/*/*/*",
    "/*/connexion",
    "/*/extranet",
];

pub enum Page {
    Public { path: String, title: Option<String> },
    Lot(Lot),
    Unlisted,
    NotFound,
    MovedTo(String),
}

impl Site {
    /// As a visitor would find it: a page is fetched with no token, so a draft's is a 404 whose
    /// script then shows the lot to its seller.
    pub(super) async fn page(
        &self,
        uri: &Uri,
        language: Language,
        universes: Universes,
    ) -> Result<Page, Error> {
        let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
        let segments: Vec<_> = uri.path().split('/').filter(|segment| !segment.is_empty()).collect();
        let path = format!("/{}", segments.join("/"));
        let moved_unless = |canonical: &str, page| {
            if canonical == uri.path() { page } else { Page::MovedTo(format!("{canonical}{query}")) }
        };
        let public =
            |title: Option<&str>| Page::Public { path: path.clone(), title: title.map(str::to_owned) };

        let page = match segments[..] {
            _ if !is_in_open_universe(&path, universes) => Page::NotFound,
            ["vente-occasion", id] | ["vente-occasion", id, _] => {
                let Ok(product) = id.parse().map(ProductId) else { return Ok(Page::NotFound) };
                return match self.catalogue.lot(product, None).await {
                    Ok(lot) => Ok(moved_unless(&lot.listing.page_path.clone(), Page::Lot(lot))),
                    Err(error) if error.code == ErrorCode::ProductNotFound => Ok(Page::NotFound),
                    Err(error) => Err(error),
                };
            }
            ["ventes-occasions" | "ventes-immobilieres", slug] => {
                let Some(category) = CategoryId::of_slug(slug) else { return Ok(Page::NotFound) };
                let canonical = SearchParameters::in_category(Some(category)).url();
                return Ok(moved_unless(&canonical, public(Some(category.label(language)))));
            }
            ["journees", id] | ["journees", id, "salle" | "catalogue"] => {
                let Ok(id) = id.parse() else { return Ok(Page::NotFound) };
                sale_days::find(&self.database, id)
                    .await?
                    .map_or(Page::NotFound, |day| public(Some(&day.title)))
            }
            ["vendre"] if !universes.equipment => {
                return Ok(Page::MovedTo(format!("/vendre/immobilier{query}")));
            }
            ["vendre"] | ["vendre", "vehicules-equipements" | "v%c3%a9hicules-equipements"] => {
                return Ok(Page::MovedTo(format!("/vendre/v%C3%A9hicules-equipements{query}")));
            }
            _ if PUBLIC_PAGES.contains(&path.as_str()) => public(None),
            ["informations", slug] => {
                let pages = content::load(&self.database, language).await?.pages;
                pages
                    .iter()
                    .find(|page| page.slug == slug)
                    .map_or(Page::NotFound, |page| public(Some(&page.title)))
            }
            [seller, "conditions-generales-de-vente.aspx"] => {
                let seller = sellers::find_by_slug(&self.database, seller).await?;
                seller.map_or(Page::NotFound, |seller| public(Some(&seller.name)))
            }
            _ if UNLISTED_PAGES.iter().any(|pattern| fits(pattern, &segments)) => Page::Unlisted,
            _ => Page::NotFound,
        };
        // A backslash would make a browser read the new address as another host's.
        Ok(if matches!(page, Page::NotFound) || path.contains('\\') {
            Page::NotFound
        } else {
            moved_unless(&path, page)
        })
    }
}

/// True too for a page that belongs to neither. A lot's own page stays, for its bidders and its buyer.
pub fn is_in_open_universe(path: &str, universes: Universes) -> bool {
    match path.split('/').skip(1).collect::<Vec<_>>()[..] {
        ["ventes-occasions" | "ventes-immobilieres", slug] => {
            CategoryId::of_slug(slug).is_none_or(|category| category.is_among(universes))
        }
        ["ventes-immobilieres"] | ["vendre", "immobilier"] => universes.real_estate,
        ["equipement-pro"] | ["vendre", "v%C3%A9hicules-equipements"] => universes.equipment,
        _ => true,
    }
}

fn fits(pattern: &str, segments: &[&str]) -> bool {
    let parts: Vec<_> = pattern.split('/').skip(1).collect();
    parts.len() == segments.len()
        && parts.iter().zip(segments).all(|(part, segment)| *part == "*" || part == segment)
}
