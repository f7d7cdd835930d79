//! A lot under the names that create one: what a patch is merged into, an export writes and a preview compares.

use std::collections::{BTreeMap, BTreeSet};

use encan_rules::Terms;
use encan_rules::wire::{Date, Euros};
use serde::Serialize;
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use crate::catalogue::{BidStep, Description};

/// The fields that hold others.
pub const GROUPS: [&str; 3] = ["attributes", "vehicleDetails", "supervisor"];

#[derive(Serialize, ToSchema)]
pub struct FieldChange {
    /// As the import names it, such as `startPrice`, `mileage` or `details.Couleur`. An action may also change `saleDay`,
    /// `dayNumber` and `buyNowPrice`.
    pub field: String,
    /// As the body that creates a lot has it.
    #[schema(value_type = Value)]
    pub from: Value,
    #[schema(value_type = Value)]
    pub to: Value,
}

fn object(value: Value) -> Map<String, Value> {
    if let Value::Object(fields) = value { fields } else { Map::new() }
}

pub fn of_terms(terms: &Terms) -> Map<String, Value> {
    let conditions = terms.conditions;
    object(json!({
        "startPrice": Euros(terms.opening_price),
        "startDate": Date(terms.start),
        "endDate": Date(terms.end),
        "bidSteps": BidStep::all(&terms.ladder),
        "reservePrice": terms.reserve.map(Euros),
        "showReserve": terms.show_reserve,
        "slidingSeconds": terms.sliding_window.whole_seconds(),
        "professionalsOnly": conditions.professionals_only,
        "bankGuaranteeAmount": conditions.deposit.map(Euros),
        "requireProductAuthorization": conditions.authorization.is_some(),
        "requiredDocuments": conditions.authorization.unwrap_or_default().ids().collect::<Vec<_>>(),
        "vatRegime": conditions.vat,
        "awardMode": conditions.award,
        "legalMode": conditions.legal_mode,
    }))
}

pub fn of_description(description: &Description) -> Map<String, Value> {
    let mut values = object(json!(description.particulars));
    values.extend(object(json!({
        "name": description.name,
        "categoryId": description.category,
        "reference": description.reference,
        "description": description.text,
        "city": description.city,
        "details": description.details,
    })));
    values
}

/// By path, as in `attributes.mileage` and `details.Couleur`.
pub struct LotValues(BTreeMap<String, Value>);

impl LotValues {
    pub fn of(description: &Description, terms: &Terms, is_private: bool) -> Self {
        let mut values = BTreeMap::from([("isPrivate".to_owned(), is_private.into())]);
        for (name, value) in of_description(description).into_iter().chain(of_terms(terms)) {
            if GROUPS.contains(&name.as_str()) {
                values.extend(
                    object(value).into_iter().map(|(inner, value)| (format!("{name}.{inner}"), value)),
                );
            } else if name != "details" {
                values.insert(name, value);
            }
        }
        // Of two with one label, the first is the one that a file changes.
        let details = description.details.iter().rev();
        values.extend(
            details.map(|detail| (format!("details.{}", detail.libelle), detail.value.clone().into())),
        );
        Self(values)
    }

    pub fn get(&self, path: &str) -> &Value {
        self.0.get(path).unwrap_or(&Value::Null)
    }

    pub fn changes_to(&self, new: &Self) -> Vec<FieldChange> {
        let paths: BTreeSet<_> = self.0.keys().chain(new.0.keys()).collect();
        let change = |path: &String| FieldChange {
            field: field_name(path).to_owned(),
            from: self.get(path).clone(),
            to: new.get(path).clone(),
        };
        paths.into_iter().map(change).filter(|change| change.from != change.to).collect()
    }
}

/// Attributes and a vehicle's details go by their own names.
pub fn field_name(path: &str) -> &str {
    path.trim_start_matches("attributes.").trim_start_matches("vehicleDetails.")
}
