//! The fictional lots: those of `data/lots.json`, in its order, then their copies, then the fleet of vans.

use std::sync::LazyLock;

use chrono::Months;
use serde::Deserialize;

use super::cast::CAST;
use super::fleet;
use crate::catalogue::Detail;
use crate::catalogue::categories::CategoryId;
use crate::catalogue::particulars::Attributes;

/// The place of the lot that the vans take after.
const FLEET_MODEL: usize = 2;
/// A colour, its shade and its highlight.
const FLEET_PAINTS: [[&str; 3]; 5] = [
    ["#e9ecef", "#a9b0b8", "#ffffff"],
    ["#2f5fa8", "#1b3a6b", "#6f9be0"],
    ["#7d858e", "#4d535a", "#b4bbc3"],
    ["#2f7a56", "#1b4a33", "#68b48f"],
    ["#d9822b", "#94541a", "#f2b26d"],
];

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct DemoLot {
    pub name: String,
    pub category_id: CategoryId,
    pub subject: String,
    pub backdrop: String,
    pub paint: [String; 3],
    pub insee: String,
    /// A place in the cast, like the sale day.
    pub seller: usize,
    pub sale_day: Option<usize>,
    /// In euros, like the reserve.
    pub start_price: i64,
    pub reserve_price: Option<i64>,
    #[serde(default)]
    pub professionals_only: bool,
    #[serde(default)]
    pub flagship: bool,
    pub brand: Option<String>,
    pub model: Option<String>,
    pub description: String,
    #[serde(default)]
    pub details: Vec<Detail>,
    #[serde(default)]
    pub key_points: Vec<String>,
    pub zoning: Option<String>,
    pub attributes: Attributes,
    /// Itself included.
    pub copies: u32,
}

pub static LOTS: LazyLock<Vec<DemoLot>> = LazyLock::new(|| {
    let originals: Vec<DemoLot> =
        serde_json::from_str(include_str!("data/lots.json")).expect("the tests run the demo");
    let mut lots = originals.clone();
    for age in 1..originals.iter().map(|lot| lot.copies).max().unwrap_or(0) {
        for original in originals.iter().filter(|lot| age < lot.copies) {
            lots.push(original.copy(age, lots.len()));
        }
    }
    lots.extend(fleet::vans(&originals[FLEET_MODEL]));
    lots
});

impl DemoLot {
    /// The same model elsewhere: older, more worn and cheaper.
    fn copy(&self, age: u32, place: usize) -> Self {
        let years = age.min(3);
        let worn = |count: u32| (count + count * (age * 9 + place as u32 % 7) / 100) / 10 * 10;
        let cheaper = |euros: i64| (euros * (100 - 11 * i64::from(age)) / 1000 * 10).max(10);
        let is_rail = self.category_id.is_within(CategoryId::RAIL);
        let sellers: Vec<_> =
            (0..CAST.sellers.len()).filter(|seller| !CAST.sellers[*seller].is_specialist).collect();
        let backdrops: &[&str] = match self.backdrop.as_str() {
            _ if self.subject == "boat" => &["coast", "hangar"],
            "room" => &["room", "hangar"],
            _ if is_rail => &["depot", "field", "hangar"],
            _ => &["depot", "street", "field", "hangar", "coast"],
        };
        let is_fleet = matches!(self.subject.as_str(), "car" | "van" | "scooter");
        Self {
            backdrop: backdrops[place % backdrops.len()].to_owned(),
            paint: if is_fleet {
                FLEET_PAINTS[place / 2 % FLEET_PAINTS.len()].map(str::to_owned)
            } else {
                self.paint.clone()
            },
            insee: CAST.towns[place * 7 % CAST.towns.len()].clone(),
            seller: if is_rail { self.seller } else { sellers[place * place / 3 % sellers.len()] },
            start_price: cheaper(self.start_price),
            reserve_price: self.reserve_price.map(cheaper),
            flagship: false,
            attributes: Attributes {
                year: self.attributes.year.map(|year| year - years as u16),
                first_registration: self
                    .attributes
                    .first_registration
                    .map(|date| date - Months::new(12 * years)),
                mileage: self.attributes.mileage.map(worn),
                hours: self.attributes.hours.map(worn),
                ..self.attributes.clone()
            },
            ..self.clone()
        }
    }
}
