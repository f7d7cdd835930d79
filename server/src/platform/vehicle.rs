//! What tells a vehicle from others of the same name.

use serde::Serialize;
use utoipa::ToSchema;

use super::language::Language;

#[derive(Clone, Serialize, ToSchema)]
pub struct Vehicle {
    /// The one that its seller gave, or else what its model says beyond its name.
    #[schema(required)]
    pub version: Option<String>,
    #[schema(required)]
    pub year: Option<u16>,
    /// In kilometres.
    #[schema(required)]
    pub mileage: Option<u32>,
}

impl Vehicle {
    /// As in "L2H2 dCi 130, 2018, 84 000 km".
    pub fn describe(&self, language: Language) -> String {
        let mileage = self.mileage.map(|km| format!("{}\u{a0}km", language.number(km.into())));
        let facts = [self.version.clone(), self.year.map(|year| year.to_string()), mileage];
        facts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}
