//! The filters that belong to some categories only. Programs name them by id.

use serde::Serialize;
use utoipa::ToSchema;

use crate::catalogue::categories::CategoryId;
use crate::platform::slug;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum FieldKind {
    Number,
    Date,
    String,
}

#[derive(PartialEq)]
pub struct Field {
    pub id: i64,
    /// Its name in a lot's attributes.
    pub key: &'static str,
    pub kind: FieldKind,
    pub url_name: &'static str,
    pub column: &'static str,
    pub categories: &'static [CategoryId],
}

const fn field(
    id: i64,
    kind: FieldKind,
    [key, url_name, column]: [&'static str; 3],
    categories: &'static [CategoryId],
) -> Field {
    Field { id, key, kind, url_name, column, categories }
}

const EQUIPMENT: &[CategoryId] = &[CategoryId::EQUIPMENT];
const ROLLING: &[CategoryId] = &[CategoryId::VEHICLES, CategoryId::MACHINERY, CategoryId::RAIL];
const VEHICLES: &[CategoryId] = &[CategoryId::VEHICLES];
const PROPERTY: &[CategoryId] = &[CategoryId::REAL_ESTATE];

pub static FIELDS: [Field; 12] = [
    field(350, FieldKind::String, ["brand", "marque", "brand"], EQUIPMENT),
    field(351, FieldKind::String, ["model", "modele", "model"], EQUIPMENT),
    field(352, FieldKind::Number, ["year", "annee", "year"], ROLLING),
    field(353, FieldKind::Date, ["firstRegistration", "mise-en-circulation", "first_registration"], VEHICLES),
    field(354, FieldKind::Number, ["mileage", "km", "mileage"], VEHICLES),
    field(355, FieldKind::Number, ["hours", "heures", "hours"], &[CategoryId::MACHINERY]),
    field(356, FieldKind::String, ["energy", "energie", "energy"], ROLLING),
    field(357, FieldKind::String, ["gearbox", "boite", "gearbox"], VEHICLES),
    field(358, FieldKind::Number, ["surface", "surface", "surface"], PROPERTY),
    field(359, FieldKind::Number, ["landSurface", "terrain", "land_surface"], PROPERTY),
    field(360, FieldKind::Number, ["rooms", "pieces", "rooms"], PROPERTY),
    field(361, FieldKind::String, ["energyLabel", "dpe", "energy_label"], PROPERTY),
];
pub static BRAND: &Field = &FIELDS[0];
pub static MODEL: &Field = &FIELDS[1];

/// So that "Citroën" and "CITROEN" are one brand.
pub fn canonical_name(typed: &str) -> String {
    slug::words(typed).join(" ").to_uppercase()
}

impl Field {
    pub fn of_id(id: i64) -> Option<&'static Self> {
        FIELDS.iter().find(|field| field.id == id)
    }

    pub fn applies_to(&self, category: CategoryId) -> bool {
        self.categories.iter().any(|own| category.is_within(*own))
    }

    /// A value as the index holds it.
    pub fn canonical(&self, typed: &str) -> String {
        let name = canonical_name(typed);
        if matches!(self.key, "energy" | "gearbox") { name.to_lowercase() } else { name }
    }
}
