//! What identifies a vehicle, what comes with it and what state it is in. Stored as JSON, so only add to it.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::platform::error::Error;
use crate::platform::text;

const MAX_DEFECTS: usize = 60;
const MAX_KEYS: u8 = 20;
const HIDDEN: char = '•';
/// The first characters of a VIN name its maker and its model, and no one vehicle.
const SHOWN_OF_VIN: usize = 8;
const VIN_LENGTH: usize = 17;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct VehicleDetails {
    pub plate: Option<String>,
    pub vin: Option<String>,
    /// Whether everyone sees those two in full. Otherwise only the seller and the buyer do.
    pub shows_identity: bool,
    /// Of its last roadworthiness inspection.
    #[schema(value_type = Option<String>, format = Date)]
    pub inspection_date: Option<NaiveDate>,
    pub keys: Option<u8>,
    /// Those that are handed over with it.
    pub papers: Vec<VehiclePaper>,
    /// Its general state; 5,000 characters at most.
    pub condition_report: Option<String>,
    /// 60 at most.
    pub defects: Vec<Defect>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum VehiclePaper {
    RegistrationCertificate,
    /// The *certificat de situation administrative*.
    SituationCertificate,
    InspectionReport,
    ServiceBook,
    Manual,
}

#[derive(Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Defect {
    /// 300 characters at most.
    pub description: String,
    pub area: Option<DefectArea>,
    pub severity: Option<DefectSeverity>,
    /// One of the lot's pictures.
    pub picture_id: Option<i64>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum DefectArea {
    Body,
    Glass,
    Interior,
    Mechanics,
    Wheels,
    Electrics,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum DefectSeverity {
    Minor,
    Major,
}

/// Its letters and digits, in capitals.
fn signs(text: &str) -> String {
    text::plain(text).chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_uppercase).collect()
}

/// A French plate of today gets its hyphens. Any other keeps its own grouping.
fn plate(typed: &str) -> String {
    let signs = signs(typed);
    let shape: String = signs
        .chars()
        .map(|c| {
            if c.is_ascii_uppercase() {
                'A'
            } else if c.is_ascii_digit() {
                '0'
            } else {
                '?'
            }
        })
        .collect();
    if shape == "AA000AA" { [&signs[..2], &signs[2..5], &signs[5..]].join("-") } else { typed.to_uppercase() }
}

fn masked(text: &str, shown: usize) -> String {
    text.chars()
        .enumerate()
        .map(|(index, c)| if index < shown || !c.is_alphanumeric() { c } else { HIDDEN })
        .collect()
}

impl VehicleDetails {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// As it is stored, or the first field at fault.
    pub fn checked(mut self) -> Result<Self, Error> {
        self.plate = text::optional_line("vehicleDetails.plate", self.plate.as_deref(), 20)?
            .map(|typed| plate(&typed));
        self.vin =
            text::optional_line("vehicleDetails.vin", self.vin.as_deref(), 40)?.map(|typed| signs(&typed));
        self.vin.take_if(|vin| vin.is_empty());
        let report = self.condition_report.unwrap_or_default();
        let report = text::paragraphs("vehicleDetails.conditionReport", &report, 5000)?;
        self.condition_report = Some(report).filter(|report| !report.is_empty());
        self.papers.sort_unstable();
        self.papers.dedup();
        if self.keys.is_some_and(|keys| keys > MAX_KEYS) {
            return Err(Error::invalid("vehicleDetails.keys", format_args!("is {MAX_KEYS} at most")));
        }
        if self.defects.len() > MAX_DEFECTS {
            return Err(Error::invalid(
                "vehicleDetails.defects",
                format_args!("has over {MAX_DEFECTS} items"),
            ));
        }
        for defect in &mut self.defects {
            defect.description = text::line("vehicleDetails.defects", &defect.description, 300)?;
        }
        Ok(self)
    }

    /// As the public sees it.
    pub fn public(&self) -> Self {
        if self.shows_identity {
            return self.clone();
        }
        let vin = |vin: &str| masked(vin, if vin.len() == VIN_LENGTH { SHOWN_OF_VIN } else { 0 });
        Self {
            plate: self.plate.as_deref().map(|plate| masked(plate, 2)),
            vin: self.vin.as_deref().map(vin),
            ..self.clone()
        }
    }

    /// Whether the text would give away the plate or the VIN. Fleets often use one of them as their reference.
    pub fn is_given_away_by(&self, text: &str) -> bool {
        let holds = |secret: &String| signs(secret).len() > 4 && signs(text).contains(&signs(secret));
        !self.shows_identity && self.plate.iter().chain(&self.vin).any(holds)
    }
}

#[cfg(test)]
#[test]
fn plates_are_tidied_and_masked() {
    for (typed, stored, shown) in [
        ("ab 123 cd", "AB-123-CD", "AB-•••-••"),
        ("AB123CD", "AB-123-CD", "AB-•••-••"),
        ("4821 xy 60", "4821 XY 60", "48•• •• ••"),
        ("ÉB123CD", "ÉB123CD", "ÉB•••••"),
    ] {
        let sent = VehicleDetails {
            plate: Some(typed.into()),
            vin: Some("vf7 ycbmfc 12345678".into()),
            ..Default::default()
        };
        let details = sent.checked().unwrap();
        assert_eq!(
            (details.plate.as_deref(), details.public().plate.as_deref()),
            (Some(stored), Some(shown))
        );
        assert_eq!(details.public().vin.as_deref(), Some("VF7YCBMF•••••••••"));
        assert!(details.is_given_away_by(&format!("Parc {typed}")) && !details.is_given_away_by("VL-12"));
    }
}
