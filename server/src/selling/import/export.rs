//! Writes lots in the columns that the import reads, so that a file can be edited and imported again.

use std::sync::{Arc, LazyLock};

use axum::extract::State;
use chrono::NaiveDate;
use encan_rules::wire::Date;
use encan_rules::{Cents, ProductId, Status};
use futures_util::{StreamExt, stream};
use serde::Deserialize;
use serde_json::Value;
use strum::VariantArray;

use super::cells::{choice, key};
use super::fields::{FIELDS, Kind, Target};
use crate::accounts::SellerStaff;
use crate::accounts::duty::SeeLots;
use crate::accounts::sellers::SellerId;
use crate::catalogue::categories::CategoryId;
use crate::catalogue::inventory::Stage;
use crate::catalogue::revisions::Review;
use crate::catalogue::{goods, products};
use crate::platform::error::Error;
use crate::platform::http::{Culture, CultureQuery, Download, Query};
use crate::platform::language::Language;
use crate::platform::spreadsheet::{self, Cell, Words};
use crate::selling::Selling;
use crate::selling::batch::Case;
use crate::selling::lot_table::{LotFilter, LotOutcome};
use crate::selling::lot_values::LotValues;

/// It tells apart lots that have the same reference, or none.
pub const ID_HEADER: &str = "ID Encan";
/// These come last, and an import passes over them.
const INFORMATION: [&str; 6] = ["stage", "sale_day", "day_number", "current_price", "bids", "outcome"];
/// A lot does not keep these, or has them in another column.
const LEFT_OUT: [&str; 5] = ["startTime", "endTime", "postalCode", "department", "supervisor.picturePath"];
const MAX_DETAIL_COLUMNS: usize = 100;

pub fn is_own_header(header: &str) -> bool {
    static KEYS: LazyLock<Vec<String>> = LazyLock::new(|| {
        let headers = Language::VARIANTS
            .iter()
            .flat_map(|language| INFORMATION.map(|name| Words(*language).text(name)));
        headers.chain([ID_HEADER.to_owned()]).map(|header| key(&header)).collect()
    });
    KEYS.contains(&key(header))
}

fn euros(value: &Value) -> Option<Cents> {
    Cents::parse_euros(&value.to_string()).ok()
}

fn label_of(choices: choice::Choices, value: &Value, language: Language) -> Option<String> {
    let french =
        choice::FRENCH_LABELS.iter().find(|(labelled, _)| *labelled == choices && language == Language::Fr);
    let place = choices.iter().position(|(name, _)| value == name)?;
    Some(french.map_or(choices[place].0, |(_, labels)| labels[place]).to_owned())
}

/// A lot's value for one column.
pub fn cell(target: &Target, values: &LotValues, language: Language) -> Cell {
    // A single step goes in its own column, where it is easier to change.
    let single_step = values
        .get("bidSteps")
        .as_array()
        .filter(|rungs| rungs.len() == 1 && rungs[0]["from"] == 0)
        .map(|rungs| &rungs[0]["step"]);
    let value = match target.path() {
        "bidStep" => single_step.unwrap_or(&Value::Null),
        "bidSteps" if single_step.is_some() => &Value::Null,
        _ => values.get(&target.value_path()),
    };
    let listed = |item: &dyn Fn(&Value) -> Option<String>| {
        value.as_array().map(|items| items.iter().filter_map(item).collect::<Vec<_>>().join(" | ")).into()
    };
    let (is_french, text) = (language == Language::Fr, |value: &Value| value.as_str().map(str::to_owned));
    match target.kind() {
        _ if value.is_null() => Cell::Empty,
        Kind::Line | Kind::Reference | Kind::Paragraphs | Kind::PlaceCode | Kind::Department | Kind::Time => {
            text(value).into()
        }
        Kind::List => listed(&text),
        Kind::Defects => listed(&|defect| text(&defect["description"])),
        Kind::Papers => listed(&|paper| label_of(choice::PAPERS, paper, language)),
        Kind::Documents => listed(&|id| {
            Some(choice::DOCUMENTS.get(usize::try_from(id.as_u64()?).ok()?.checked_sub(1)?)?.0.to_owned())
        }),
        Kind::Ladder => listed(&|rung| Some(format!("{}:{}", rung["from"], rung["step"]).replace('.', ","))),
        Kind::Amount => euros(value).map_or(Cell::Empty, Cell::Euros),
        Kind::Count(_) | Kind::Year => value.as_i64().map_or(Cell::Empty, Cell::Number),
        Kind::Day => NaiveDate::deserialize(value).ok().map(|day| day.format("%d/%m/%Y").to_string()).into(),
        Kind::Moment => Date::deserialize(value).map_or(Cell::Empty, |date| Cell::Date(date.0)),
        Kind::Flag => {
            [["no", "yes"], ["non", "oui"]][usize::from(is_french)][usize::from(*value == true)].into()
        }
        Kind::Choice(choices) => label_of(choices, value, language).into(),
        Kind::Category => CategoryId::deserialize(value).ok().map(|category| category.label(language)).into(),
        Kind::Goods => value.as_str().and_then(goods::Kind::of_id).map(|kind| kind.label(language)).into(),
    }
}

fn row(case: &Case, targets: &[Target], language: Language) -> Vec<Cell> {
    let (Case { lot, listing, sale, .. }, values, words) = (case, case.values(), Words(language));
    let stage = match (sale.is_published(), sale.status()) {
        (false, _) if lot.review == Some(Review::Publication) => Stage::Review,
        (false, _) => Stage::Draft,
        (_, Status::Coming) => Stage::Coming,
        (_, Status::InProgress) => Stage::Running,
        (_, Status::Finished) => Stage::Finished,
    };
    let information = [
        words.name(stage),
        listing.day.as_ref().map(|day| day.title.clone()).into(),
        listing.day_number.map_or(Cell::Empty, Cell::Number),
        Cell::Euros(sale.price()),
        Cell::Number(sale.bids_count().into()),
        words.name(sale.outcome().map(|outcome| LotOutcome::of(outcome, case.award, case.is_relisted))),
    ];
    targets
        .iter()
        .map(|target| cell(target, &values, language))
        .chain([Cell::Number(lot.product.0)])
        .chain(information)
        .collect()
}

impl Selling {
    /// Of one seller's lots, or of all.
    pub async fn export(
        self: Arc<Self>,
        seller: Option<SellerId>,
        filter: &LotFilter,
        language: Language,
    ) -> Result<Download, Error> {
        let parts = self.find_lots(seller, filter, usize::MAX).await?.into_parts();
        let fields = FIELDS.iter().filter(|field| !LEFT_OUT.contains(&field.path)).map(Target::Field);
        let targets: Arc<[_]> =
            fields.chain(self.detail_labels(&parts).await?.into_iter().map(Target::Detail)).collect();
        let label = |target: &Target| match target {
            Target::Field(field) => field.label(language).into(),
            Target::Detail(label) => {
                format!("{} : {label}", if language == Language::Fr { "Détail" } else { "Detail" }).into()
            }
        };
        let header = targets
            .iter()
            .map(label)
            .chain([ID_HEADER.into()])
            .chain(Words(language).row(&INFORMATION))
            .collect();
        let zone = self.settings.time_zone;
        let rows = stream::iter(parts).then(move |some| {
            let (selling, targets) = (self.clone(), targets.clone());
            async move {
                Ok(selling
                    .batches
                    .cases(&some)
                    .await?
                    .iter()
                    .map(|case| row(case, &targets, language))
                    .collect())
            }
        });
        Ok(spreadsheet::stream("lots.csv", zone, header, rows))
    }

    async fn detail_labels(&self, parts: &[Vec<ProductId>]) -> sqlx::Result<Vec<String>> {
        let mut labels = Vec::new();
        for some in parts {
            for detail in products::details(&self.database, some).await?.into_iter().flatten() {
                if labels.len() < MAX_DETAIL_COLUMNS && !labels.contains(&detail.libelle) {
                    labels.push(detail.libelle);
                }
            }
        }
        Ok(labels)
    }
}

/// The lots that match, as CSV for a French Excel. It is sent as it is read. Imported as an update, it changes nothing.
#[utoipa::path(get, path = "/api/seller/products.csv", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    params(LotFilter, CultureQuery), responses((status = OK, content_type = "text/csv")))]
pub async fn export_lots(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<SeeLots>,
    Culture(language): Culture,
    Query(filter): Query<LotFilter>,
) -> Result<Download, Error> {
    selling.accounts.count_write(&staff.account)?;
    selling.export(Some(staff.seller), &filter, language).await
}

#[cfg(test)]
#[test]
fn french_labels_read_back_and_no_informative_header_feeds_a_field() {
    for (choices, labels) in choice::FRENCH_LABELS {
        let read: Vec<_> = labels.iter().map(|label| choice::one_of(choices, label).unwrap()).collect();
        assert_eq!(read, choices.iter().map(|(value, _)| *value).collect::<Vec<_>>());
    }
    for language in Language::VARIANTS {
        for header in INFORMATION.map(|name| Words(*language).text(name)) {
            assert!(Target::named(&header).is_none() && is_own_header(&header), "{header}");
        }
    }
}
