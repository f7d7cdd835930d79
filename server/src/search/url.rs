//! A search's address on the site, as in `/ventes-occasions/poids-lourds?region=bretagne&annee=2015..`
//!
//! Alerts are stored as such addresses and people keep them as links, so only add to this.

use std::fmt::Display;
use std::str::FromStr;

use encan_rules::wire::Euros;
use encan_rules::{Cents, ProductId};
use url::form_urlencoded;

use super::SearchParameters;
use super::fields::{FIELDS, Field, FieldKind};
use super::parameters::{
    COMING, Code, Comparison, DateFilter, FINISHED, IN_PROGRESS, NumberFilter, StringFilter,
};
use super::sort::Sort;
use crate::catalogue::categories::CategoryId;
use crate::catalogue::geography::{self, REGIONS};
use crate::platform::error::{Error, ErrorCode};
use crate::platform::slug::slug;

const ALL_SALES: &str = "/ventes-occasions";
const SELL_TYPES: [(u8, &str); 3] = [(COMING, "a-venir"), (IN_PROGRESS, "en-cours"), (FINISHED, "terminees")];
const SELLER_TYPES: [(u8, &str); 3] = [(1, "collectivite"), (2, "entreprise"), (4, "commissaire")];

fn list<T: Display>(values: impl IntoIterator<Item = T>) -> String {
    values.into_iter().map(|value| value.to_string()).collect::<Vec<_>>().join(",")
}

fn range<T: Display>(min: Option<T>, max: Option<T>) -> String {
    let end = |end: Option<T>| end.map(|end| end.to_string()).unwrap_or_default();
    Some(format!("{}..{}", end(min), end(max))).filter(|range| range != "..").unwrap_or_default()
}

fn bits(names: [(u8, &str); 3], mask: u8) -> String {
    list(names.iter().filter(|(bit, _)| mask & bit != 0).map(|(_, name)| name))
}

impl SearchParameters {
    /// Of the canonical form. What is at its default is left out.
    pub fn url(&self) -> String {
        let unless = |is_default: bool, text: String| if is_default { String::new() } else { text };
        let price = |Euros(cents)| Some(cents).filter(|cents| *cents > Cents::ZERO);
        let count = Some(self.bids_count);
        let commune = |Code(code): &Code| Some(format!("{}-{code}", slug(geography::commune(code)?.name)));
        let name = |id| Field::of_id(id).map_or("", |field| field.url_name);

        let mut pairs = vec![
            ("q", self.keywords.join(" ")),
            ("categorie", list(self.category_ids.iter().map(|category| category.slug()))),
            ("type", list(&self.kinds)),
            ("pro", unless(self.reserve_for == 0, self.reserve_for.to_string())),
            ("ventes", unless(self.sell_type == COMING | IN_PROGRESS, bits(SELL_TYPES, self.sell_type))),
            ("prix", range(price(self.min_price), price(self.max_price))),
            (
                "region",
                list(
                    self.super_region_codes
                        .iter()
                        .filter_map(|code| Some(slug(geography::region(&code.0)?.name))),
                ),
            ),
            ("departement", list(self.department_ids.iter().map(|code| &code.0))),
            ("commune", list(self.cities_code_insees.iter().filter_map(commune))),
            ("autour", list(self.near.iter().filter_map(commune))),
            ("rayon", unless(self.radius_km == 0, self.radius_km.to_string())),
            ("vendeurs", bits(SELLER_TYPES, self.seller_type)),
            ("vendeur", list(&self.site_ids)),
            ("journee", list(self.sale_rdv_id)),
            ("lots", list(&self.products_id)),
            (
                "encheres",
                match self.bid_comparison {
                    Comparison::None => String::new(),
                    Comparison::Equal => list(count),
                    Comparison::GreaterThanOrEqual => range(count, None),
                    Comparison::LessThanOrEqual => range(None, count),
                },
            ),
            ("extranet", unless(!self.include_extranet_sites, "1".to_owned())),
        ];
        pairs.extend(
            self.string_filters
                .iter()
                .map(|filter| (name(filter.id), list(&filter.values).to_lowercase().replace(' ', "-"))),
        );
        pairs.extend(
            self.number_filters.iter().map(|filter| (name(filter.id), range(filter.min, filter.max))),
        );
        pairs.extend(self.date_filters.iter().map(|filter| (name(filter.id), range(filter.min, filter.max))));
        pairs.push((
            "tri",
            unless(self.sort_by_enum == Sort::Default, <&str>::from(self.sort_by_enum).to_owned()),
        ));
        pairs.retain(|(_, value)| !value.is_empty());

        let path = self.category_id.map_or_else(|| ALL_SALES.to_owned(), CategoryId::page_path);
        let query =
            form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish().replace("%2C", ",");
        if query.is_empty() { path } else { format!("{path}?{query}") }
    }

    /// Takes a path with its query, or a whole address. Keys that are not ours, such as `page`, are passed over.
    pub fn from_url(address: &str) -> Result<Self, Error> {
        let not_found = || ErrorCode::NotFound.because("no search has this address");
        let url =
            url::Url::parse("http://site/").and_then(|site| site.join(address)).map_err(|_| not_found())?;
        let mut search = match url.path().trim_matches('/').split('/').collect::<Vec<_>>()[..] {
            ["ventes-occasions"] => Self::default(),
            ["ventes-occasions" | "ventes-immobilieres", category] => {
                Self::in_category(Some(CategoryId::of_slug(category).ok_or_else(not_found)?))
            }
            _ => return Err(not_found()),
        };
        for (key, value) in url.query_pairs().filter(|(_, value)| !value.is_empty()) {
            search
                .read(&key, &value)
                .ok_or_else(|| Error::invalid(&key, format_args!("cannot be {value:.50}")))?;
        }
        search.canonical()
    }

    fn read(&mut self, key: &str, value: &str) -> Option<()> {
        let code = |code: &str| Code(code.to_owned());
        match key {
            "q" => self.keywords.push(value.to_owned()),
            "categorie" => self.sub_category_ids.extend(read_list(value, CategoryId::of_slug)?),
            "type" => self.kinds.extend(value.split(',').map(str::to_owned)),
            "pro" => self.reserve_for = value.parse().ok()?,
            "ventes" => self.sell_type = read_bits(SELL_TYPES, value)?,
            "prix" => {
                let (min, max) = read_range(value, |text| Cents::parse_euros(text).ok())?;
                (self.min_price, self.max_price) =
                    (Euros(min.unwrap_or(Cents::ZERO)), Euros(max.unwrap_or(Cents::ZERO)));
            }
            "region" => self.super_region_codes.extend(read_list(value, |name| {
                REGIONS.iter().find(|region| slug(region.name) == name).map(|region| code(region.code))
            })?),
            "departement" => self.department_ids.extend(value.split(',').map(code)),
            "commune" => {
                self.cities_code_insees.extend(read_list(value, |name| name.rsplit('-').next().map(code))?)
            }
            "autour" => self.near = value.rsplit('-').next().map(code),
            "rayon" => self.radius_km = parse(value)?,
            "vendeurs" => self.seller_type = read_bits(SELLER_TYPES, value)?,
            "vendeur" => self.site_ids.extend(read_list(value, parse::<i64>)?),
            "journee" => self.sale_rdv_id = Some(parse(value)?),
            "lots" => self.products_id.extend(read_list(value, |id| parse(id).map(ProductId))?),
            "encheres" => {
                (self.bid_comparison, self.bids_count) = match read_range(value, parse)? {
                    (Some(min), None) => (Comparison::GreaterThanOrEqual, min),
                    (None, Some(max)) => (Comparison::LessThanOrEqual, max),
                    (min, max) => (Comparison::Equal, min.filter(|_| min == max)?),
                }
            }
            "extranet" => self.include_extranet_sites = value == "1",
            "tri" => self.sort_by_enum = parse(value)?,
            _ => {
                match FIELDS.iter().find(|field| field.url_name == key) {
                    Some(&Field { id, kind: FieldKind::String, .. }) => {
                        self.string_filters
                            .push(StringFilter { id, values: value.split(',').map(str::to_owned).collect() });
                    }
                    Some(&Field { id, kind: FieldKind::Number, .. }) => {
                        self.number_filters.push(
                            read_range(value, parse).map(|(min, max)| NumberFilter { id, min, max })?,
                        );
                    }
                    Some(&Field { id, kind: FieldKind::Date, .. }) => {
                        self.date_filters.push(read_range(value, parse).map(|(min, max)| DateFilter {
                            id,
                            min,
                            max,
                        })?);
                    }
                    None => {}
                }
            }
        }
        Some(())
    }
}

fn parse<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}

fn read_list<T>(text: &str, read: impl Fn(&str) -> Option<T>) -> Option<Vec<T>> {
    text.split(',').map(read).collect()
}

/// `5..9`, `5..`, `..9`, or `5` alone.
fn read_range<T>(text: &str, read: impl Fn(&str) -> Option<T>) -> Option<(Option<T>, Option<T>)> {
    let (min, max) = text.split_once("..").unwrap_or((text, text));
    let end = |end: &str| if end.is_empty() { Some(None) } else { read(end).map(Some) };
    end(min).zip(end(max))
}

fn read_bits(names: [(u8, &str); 3], text: &str) -> Option<u8> {
    let bits = read_list(text, |name| names.iter().find(|(_, own)| *own == name).map(|(bit, _)| *bit))?;
    Some(bits.into_iter().fold(0, |mask, bit| mask | bit))
}
