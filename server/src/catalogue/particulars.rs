//! What a lot's category, place and seller add to its description. Stored as JSON, so only add to it.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::categories::CategoryId;
use super::geography::{self, Commune};
use super::vehicle_details::VehicleDetails;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct Particulars {
    /// The kind of goods, if its seller named one.
    pub kind: Option<String>,
    pub insee_code: Option<String>,
    pub address: Option<String>,
    pub brand: Option<String>,
    pub model: Option<String>,
    pub version: Option<String>,
    pub attributes: Attributes,
    pub vehicle_details: VehicleDetails,
    pub key_points: Vec<String>,
    pub zoning: Option<String>,
    pub virtual_tour_url: Option<String>,
    pub supervisor: Option<Supervisor>,
    pub viewing_details: Option<String>,
    pub pick_up_details: Option<String>,
    /// The reference of the decision to sell it, which its invoice and the accounts cite.
    pub decision: Option<String>,
}

/// The facts that a search can filter on.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Attributes {
    /// By default the year of the first registration.
    pub year: Option<u16>,
    #[schema(value_type = Option<String>, format = Date)]
    pub first_registration: Option<NaiveDate>,
    /// In kilometres.
    pub mileage: Option<u32>,
    pub hours: Option<u32>,
    pub energy: Option<Energy>,
    pub gearbox: Option<Gearbox>,
    /// In square metres, like the land's.
    pub surface: Option<u32>,
    pub land_surface: Option<u32>,
    pub rooms: Option<u16>,
    pub energy_label: Option<Grade>,
    pub emission_label: Option<Grade>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Energy {
    Diesel,
    Petrol,
    Electric,
    Hybrid,
    Gas,
    Other,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Gearbox {
    Manual,
    Automatic,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
pub enum Grade {
    A,
    B,
    C,
    D,
    E,
    F,
    G,
}

/// Whom to ask about a lot.
#[derive(Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Supervisor {
    pub name: String,
    pub phone: Option<String>,
    pub email: Option<String>,
    /// A path on this server, or on its content-delivery address.
    pub picture_path: Option<String>,
}

impl Particulars {
    pub fn commune(&self) -> Option<&'static Commune> {
        geography::commune(self.insee_code.as_deref()?)
    }

    /// For a lot that has changed category. Drops the facts that it carried over from `former` and that mean
    /// nothing in the new one, such as the mileage of a house.
    pub fn fit_to(&mut self, category: CategoryId, former: &Self) {
        fn fit<T: PartialEq>(fact: &mut Option<T>, former: &Option<T>, applies: bool) {
            if !applies && fact == former {
                *fact = None;
            }
        }
        let is = |family| category.is_within(family);
        let (vehicle, machine, property) =
            (is(CategoryId::VEHICLES), is(CategoryId::MACHINERY), is(CategoryId::REAL_ESTATE));
        let rolling = vehicle || machine || is(CategoryId::RAIL);
        fit(&mut self.kind, &former.kind, false);
        fit(&mut self.brand, &former.brand, !property);
        fit(&mut self.model, &former.model, !property);
        fit(&mut self.version, &former.version, !property);
        if !rolling && self.vehicle_details == former.vehicle_details {
            self.vehicle_details = VehicleDetails::default();
        }
        fit(&mut self.zoning, &former.zoning, property);
        fit(&mut self.virtual_tour_url, &former.virtual_tour_url, property);

        let (facts, former) = (&mut self.attributes, &former.attributes);
        fit(&mut facts.year, &former.year, rolling);
        fit(&mut facts.energy, &former.energy, rolling);
        fit(&mut facts.first_registration, &former.first_registration, vehicle);
        fit(&mut facts.mileage, &former.mileage, vehicle);
        fit(&mut facts.gearbox, &former.gearbox, vehicle);
        fit(&mut facts.hours, &former.hours, machine);
        fit(&mut facts.surface, &former.surface, property);
        fit(&mut facts.land_surface, &former.land_surface, property);
        fit(&mut facts.rooms, &former.rooms, property);
        fit(&mut facts.energy_label, &former.energy_label, property);
        fit(&mut facts.emission_label, &former.emission_label, property);
    }
}
