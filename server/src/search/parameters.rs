//! What a search asks for, and its one canonical form.

use chrono::NaiveDate;
use encan_rules::wire::Euros;
use encan_rules::{Cents, ProductId};
use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer, Serialize};
use strum::VariantArray;
use utoipa::ToSchema;

use super::fields::{Field, FieldKind};
use super::sort::Sort;
use crate::catalogue::categories::CategoryId;
use crate::catalogue::geography::{self, Position};
use crate::catalogue::goods::Kind;
use crate::platform::error::Error;
use crate::platform::language::Language;
use crate::platform::text;

const MAX_VALUES: usize = 200;
const MAX_RADIUS_KM: u32 = 2000;

/// The bits of `sellType`.
pub const COMING: u8 = 1;
pub const IN_PROGRESS: u8 = 2;
pub const FINISHED: u8 = 4;

/// Every field is optional. A lot must pass all the filters, and one value of each list.
#[derive(Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct SearchParameters {
    /// 300 characters in all. A lot must have every word, up to twelve.
    pub keywords: Vec<String>,
    /// The one in which keywords are understood first. The server takes it from the request's culture.
    #[serde(skip)]
    pub language: Language,
    /// The number of a `sortByEnum`, from 0. It is read when that is `Default`.
    pub sort_by: u8,
    /// Its number is taken too.
    #[serde(deserialize_with = "by_name_or_number")]
    pub sort_by_enum: Sort,
    /// 0 all sales, 1 those reserved for professionals, 2 those open to all.
    pub reserve_for: u8,
    /// A sum of 1 coming, 2 in progress, 4 finished.
    pub sell_type: u8,
    /// A sum of 1 authorities, 2 companies, 4 bailiffs; or 0 for all.
    pub seller_type: u8,
    /// 0 is no limit, for both prices.
    pub min_price: Euros,
    pub max_price: Euros,
    /// A category includes those under it. Subcategories, when given, take the categories' place.
    /// The canonical form has `categoryId` alone, or `categoryIds` for several.
    pub category_id: Option<CategoryId>,
    pub category_ids: Vec<CategoryId>,
    pub sub_category_id: Option<CategoryId>,
    pub sub_category_ids: Vec<CategoryId>,
    /// Ids from `/api/kinds`. A kind includes its narrower sorts.
    pub kinds: Vec<String>,
    /// Sellers.
    pub site_ids: Vec<i64>,
    /// Regions. The canonical form has `regionIds` among them.
    pub super_region_codes: Vec<Code>,
    pub region_ids: Vec<Code>,
    pub department_ids: Vec<Code>,
    pub cities_code_insees: Vec<Code>,
    /// The commune from which cards give their distance.
    pub near: Option<Code>,
    /// Keeps the lots that are at most this far from `near`. 0 is no limit, and 2,000 the most.
    pub radius_km: u32,
    pub products_id: Vec<ProductId>,
    pub bids_count: u32,
    /// Its number, from 0, is taken too.
    #[serde(deserialize_with = "by_name_or_number")]
    pub bid_comparison: Comparison,
    /// A sale day.
    pub sale_rdv_id: Option<i64>,
    /// Adds the private sales of the sellers who have invited the caller.
    pub include_extranet_sites: bool,
    /// Those sellers. Only the server fills it, for one request.
    #[serde(skip)]
    pub extranets: Vec<i64>,
    pub number_filters: Vec<NumberFilter>,
    pub date_filters: Vec<DateFilter>,
    pub string_filters: Vec<StringFilter>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, ToSchema, VariantArray)]
pub enum Comparison {
    #[default]
    None,
    Equal,
    GreaterThanOrEqual,
    LessThanOrEqual,
}

/// An INSEE code, such as `01` or `2A`. A number is taken too.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(from = "TextOrNumber")]
pub struct Code(pub String);

#[derive(Deserialize)]
#[serde(untagged)]
enum TextOrNumber {
    Text(String),
    Number(u32),
}

/// Both ends are included.
#[derive(Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct NumberFilter {
    pub id: i64,
    pub min: Option<u32>,
    pub max: Option<u32>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct DateFilter {
    pub id: i64,
    #[schema(value_type = Option<String>, format = Date)]
    pub min: Option<NaiveDate>,
    #[schema(value_type = Option<String>, format = Date)]
    pub max: Option<NaiveDate>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct StringFilter {
    pub id: i64,
    pub values: Vec<String>,
}

impl From<TextOrNumber> for Code {
    fn from(code: TextOrNumber) -> Self {
        match code {
            TextOrNumber::Text(text) => Self(text),
            TextOrNumber::Number(number) => Self(number.to_string()),
        }
    }
}

fn by_name_or_number<'de, D, T>(deserializer: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: VariantArray + DeserializeOwned + Copy,
{
    let found = match TextOrNumber::deserialize(deserializer) {
        Ok(TextOrNumber::Text(name)) => return serde_json::from_value(name.into()).map_err(D::Error::custom),
        Ok(TextOrNumber::Number(number)) => T::VARIANTS.get(number as usize).copied(),
        Err(_) => None,
    };
    let last = T::VARIANTS.len() - 1;
    found.ok_or_else(|| D::Error::custom(format_args!("must be a name, or a number from 0 to {last}")))
}

impl Default for SearchParameters {
    fn default() -> Self {
        Self {
            keywords: Vec::new(),
            language: Language::default(),
            sort_by: 0,
            sort_by_enum: Sort::Default,
            reserve_for: 0,
            sell_type: COMING | IN_PROGRESS,
            seller_type: 0,
            min_price: Euros(Cents::ZERO),
            max_price: Euros(Cents::ZERO),
            category_id: None,
            category_ids: Vec::new(),
            sub_category_id: None,
            sub_category_ids: Vec::new(),
            kinds: Vec::new(),
            site_ids: Vec::new(),
            super_region_codes: Vec::new(),
            region_ids: Vec::new(),
            department_ids: Vec::new(),
            cities_code_insees: Vec::new(),
            near: None,
            radius_km: 0,
            products_id: Vec::new(),
            bids_count: 0,
            bid_comparison: Comparison::None,
            sale_rdv_id: None,
            include_extranet_sites: false,
            extranets: Vec::new(),
            number_filters: Vec::new(),
            date_filters: Vec::new(),
            string_filters: Vec::new(),
        }
    }
}

impl SearchParameters {
    pub fn in_category(category: Option<CategoryId>) -> Self {
        Self { category_id: category, ..Self::default() }
    }

    /// Of the canonical form.
    pub fn categories(&self) -> Vec<CategoryId> {
        self.category_id.into_iter().chain(self.category_ids.iter().copied()).collect()
    }

    pub fn origin(&self) -> Option<Position> {
        Some(geography::commune(&self.near.as_ref()?.0)?.position)
    }

    pub fn values_of(&self, field: &Field) -> &[String] {
        self.string_filters.iter().find(|filter| filter.id == field.id).map_or(&[], |filter| &filter.values)
    }

    /// Two searches that mean the same come out equal, and so have one address.
    pub fn canonical(mut self) -> Result<Self, Error> {
        let typed: Vec<_> = self.keywords.iter().flat_map(|text| text.split_whitespace()).collect();
        let typed = text::optional_line("keywords", Some(&typed.join(" ")), 300)?.unwrap_or_default();
        let keywords = typed.split_whitespace().map(str::to_owned).collect();
        let numbered =
            Sort::from_repr(self.sort_by).ok_or_else(|| Error::invalid("sortBy", "must be from 0 to 13"))?;
        let sort = if self.sort_by_enum == Sort::Default { numbered } else { self.sort_by_enum };
        let commune = |code: &str| Some(geography::commune(code)?.code);
        let near = codes("near", Vec::from_iter(self.near.take()), 5, commune)?.pop();
        let sort = if sort == Sort::Distance && near.is_none() { Sort::Default } else { sort };
        if self.radius_km > MAX_RADIUS_KM {
            return Err(Error::invalid("radiusKm", format_args!("must be from 0 to {MAX_RADIUS_KM}")));
        }
        if let Some(unknown) = self.kinds.iter().find(|id| Kind::of_id(id).is_none()) {
            return Err(Error::invalid(
                "kinds",
                format_args!("there is no kind {unknown:.50}; /api/kinds lists them"),
            ));
        }
        for (field, value, max) in [
            ("reserveFor", self.reserve_for, 2),
            ("sellType", self.sell_type, 7),
            ("sellerType", self.seller_type, 7),
        ] {
            if value > max {
                return Err(Error::invalid(field, format_args!("must be from 0 to {max}")));
            }
        }
        let subcategories: Vec<_> =
            self.sub_category_id.into_iter().chain(self.sub_category_ids.drain(..)).collect();
        let mut categories =
            set("categoryIds", if subcategories.is_empty() { self.categories() } else { subcategories })?;
        self.super_region_codes.append(&mut self.region_ids);

        for filter in &mut self.string_filters {
            let field = known("stringFilters", filter.id, FieldKind::String)?;
            let values =
                filter.values.iter().map(|value| field.canonical(value)).filter(|value| !value.is_empty());
            filter.values = set("stringFilters", values.collect())?;
        }
        self.string_filters.retain(|filter| !filter.values.is_empty());
        self.number_filters.retain(|filter| filter.min.or(filter.max).is_some());
        self.date_filters.retain(|filter| filter.min.or(filter.max).is_some());
        Ok(Self {
            keywords,
            sort_by: sort as u8,
            sort_by_enum: sort,
            sell_type: if self.sell_type == 0 { COMING | IN_PROGRESS } else { self.sell_type },
            category_id: if categories.len() == 1 { categories.pop() } else { None },
            category_ids: categories,
            sub_category_id: None,
            kinds: set("kinds", self.kinds)?,
            site_ids: set("siteIds", self.site_ids)?,
            super_region_codes: codes("superRegionCodes", self.super_region_codes, 2, |code| {
                Some(geography::region(code)?.code)
            })?,
            department_ids: codes("departmentIds", self.department_ids, 2, |code| {
                Some(geography::department(code)?.code)
            })?,
            cities_code_insees: codes("citiesCodeInsees", self.cities_code_insees, 5, commune)?,
            radius_km: if near.is_some() { self.radius_km } else { 0 },
            near,
            products_id: set("productsId", self.products_id)?,
            bids_count: if self.bid_comparison == Comparison::None { 0 } else { self.bids_count },
            number_filters: by_field("numberFilters", self.number_filters, FieldKind::Number, |filter| {
                filter.id
            })?,
            date_filters: by_field("dateFilters", self.date_filters, FieldKind::Date, |filter| filter.id)?,
            string_filters: by_field("stringFilters", self.string_filters, FieldKind::String, |filter| {
                filter.id
            })?,
            ..self
        })
    }
}

fn set<T: Ord>(name: &str, mut values: Vec<T>) -> Result<Vec<T>, Error> {
    values.sort();
    values.dedup();
    (values.len() <= MAX_VALUES)
        .then_some(values)
        .ok_or_else(|| Error::invalid(name, format_args!("has over {MAX_VALUES} values")))
}

fn codes(
    name: &str,
    sent: Vec<Code>,
    width: usize,
    present_code: impl Fn(&str) -> Option<&'static str>,
) -> Result<Vec<Code>, Error> {
    let check = |Code(code)| {
        let code = format!("{:0>width$}", code.trim().to_uppercase());
        let present = present_code(&code).map(|present| Code(present.to_owned()));
        present.ok_or_else(|| Error::invalid(name, format_args!("no place has the code {code:.20}")))
    };
    set(name, sent.into_iter().map(check).collect::<Result<_, _>>()?)
}

fn known(name: &str, id: i64, kind: FieldKind) -> Result<&'static Field, Error> {
    let field = Field::of_id(id).filter(|field| field.kind == kind);
    field.ok_or_else(|| Error::invalid(name, format_args!("there is no filter {id} of this kind")))
}

fn by_field<F>(
    name: &str,
    mut filters: Vec<F>,
    kind: FieldKind,
    id: impl Fn(&F) -> i64,
) -> Result<Vec<F>, Error> {
    filters.iter().try_for_each(|filter| known(name, id(filter), kind).map(drop))?;
    filters.sort_by_key(&id);
    match filters.windows(2).find(|pair| id(&pair[0]) == id(&pair[1])) {
        Some(pair) => Err(Error::invalid(name, format_args!("has the filter {} twice", id(&pair[0])))),
        None => Ok(filters),
    }
}
