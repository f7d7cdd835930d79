//! A lot's particulars, as a seller sends them.

use chrono::Datelike;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::catalogue::geography;
use crate::catalogue::goods::Kind;
use crate::catalogue::particulars::{Attributes, Particulars, Supervisor};
use crate::catalogue::vehicle_details::VehicleDetails;
use crate::platform::error::Error;
use crate::platform::http::Link;
use crate::platform::text;

const MAX_KEY_POINTS: usize = 30;

/// In a correction, what is left out stays as it was, and an empty text is removed.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ParticularsForm {
    /// An id from `/api/kinds`. Without one, the lot's name and category give its kind.
    kind: Option<String>,
    /// The commune, by which searches find the lot. Without it, `city`, `postalCode` and `department` name the
    /// commune if only one fits.
    insee_code: Option<String>,
    city: Option<String>,
    postal_code: Option<String>,
    /// A name or a number.
    department: Option<String>,
    address: Option<String>,
    brand: Option<String>,
    model: Option<String>,
    /// Such as "L2H2 dCi 130". Without one, what the model says beyond the name stands for it.
    version: Option<String>,
    attributes: Option<Attributes>,
    /// Replaced as a whole, like `attributes`.
    vehicle_details: Option<VehicleDetails>,
    /// 30 at most.
    key_points: Option<Vec<String>>,
    /// What the town plan allows.
    zoning: Option<String>,
    virtual_tour_url: Option<String>,
    /// One with an empty name is removed.
    supervisor: Option<Supervisor>,
    /// When and how the lot can be seen; 2,000 characters at most.
    viewing_details: Option<String>,
    /// When and how it is collected; 2,000 characters at most.
    pick_up_details: Option<String>,
    /// The reference of the council's or the court's decision to sell it; 200 characters at most.
    decision: Option<String>,
}

/// The importer knows this refusal by its words.
pub const IN_ANOTHER_DEPARTMENT: &str = "is that of a commune in another department";

impl ParticularsForm {
    /// The code of the commune, if the form says anything of the place.
    fn commune(&self) -> Result<Option<Option<String>>, Error> {
        let named = |text: &String| geography::department_named(text);
        let department = self.department.as_ref().filter(|text| !text.trim().is_empty());
        let department = department.map(|text| {
            named(text).ok_or_else(|| Error::invalid("department", "is no department of France"))
        });
        let department = department.transpose()?;
        let commune = match (&self.insee_code, &self.city, &self.postal_code) {
            (None, None, None) => return Ok(None),
            (Some(code), ..) if code.trim().is_empty() => None,
            (Some(code), ..) => {
                let commune = geography::commune(&code.trim().to_uppercase());
                let commune = commune.ok_or_else(|| Error::invalid("inseeCode", "is no commune's"))?;
                if department.is_some_and(|department| department.code != commune.department) {
                    return Err(Error::invalid("inseeCode", IN_ANOTHER_DEPARTMENT));
                }
                Some(commune)
            }
            (None, city, postcode) => {
                let town = text::optional_line("city", city.as_deref(), 100)?.unwrap_or_default();
                match geography::place(&town, postcode.as_deref(), department).commune() {
                    None if city.is_none() => return Ok(None),
                    commune => commune,
                }
            }
        };
        Ok(Some(commune.map(|commune| commune.code.to_owned())))
    }

    pub fn into_particulars(self, former: Particulars) -> Result<Particulars, Error> {
        let line = |field, sent: Option<String>, former: Option<String>, max| {
            text::optional_line(field, sent.or(former).as_deref(), max)
        };
        let insee_code = self.commune()?.unwrap_or(former.insee_code);
        let kind = line("kind", self.kind, former.kind, 100)?;
        if kind.as_deref().is_some_and(|id| Kind::of_id(id).is_none()) {
            return Err(Error::invalid("kind", "is not the id of a kind; /api/kinds lists them"));
        }
        let key_points = self.key_points.unwrap_or(former.key_points);
        if key_points.len() > MAX_KEY_POINTS {
            return Err(Error::invalid("keyPoints", format_args!("has over {MAX_KEY_POINTS} items")));
        }
        let mut attributes = self.attributes.unwrap_or(former.attributes);
        attributes.year = attributes.year.or_else(|| attributes.first_registration?.year().try_into().ok());
        let paragraphs = |field, sent: Option<String>, former: Option<String>, max| {
            text::paragraphs(field, &sent.or(former).unwrap_or_default(), max)
                .map(|text| Some(text).filter(|text| !text.is_empty()))
        };
        let tour = line("virtualTourUrl", self.virtual_tour_url, former.virtual_tour_url, 2000)?;
        Ok(Particulars {
            kind,
            insee_code,
            address: line("address", self.address, former.address, 200)?,
            brand: line("brand", self.brand, former.brand, 60)?,
            model: line("model", self.model, former.model, 100)?,
            version: line("version", self.version, former.version, 100)?,
            attributes,
            vehicle_details: self.vehicle_details.unwrap_or(former.vehicle_details).checked()?,
            key_points: key_points
                .iter()
                .map(|point| text::line("keyPoints", point, 200))
                .collect::<Result<_, _>>()?,
            zoning: paragraphs("zoning", self.zoning, former.zoning, 5000)?,
            viewing_details: paragraphs(
                "viewingDetails",
                self.viewing_details,
                former.viewing_details,
                2000,
            )?,
            pick_up_details: paragraphs("pickUpDetails", self.pick_up_details, former.pick_up_details, 2000)?,
            decision: line("decision", self.decision, former.decision, 200)?,
            virtual_tour_url: tour.map(|url| link("virtualTourUrl", url).map(|link| link.0)).transpose()?,
            supervisor: self
                .supervisor
                .or(former.supervisor)
                .filter(|sent| !sent.name.trim().is_empty())
                .map(supervisor)
                .transpose()?,
        })
    }
}

fn link(field: &str, text: String) -> Result<Link, Error> {
    text.try_into().map_err(|cause| Error::invalid(field, cause))
}

fn supervisor(sent: Supervisor) -> Result<Supervisor, Error> {
    let picture = sent.picture_path.map(|path| link("supervisor.picturePath", path)).transpose()?;
    if picture.as_ref().is_some_and(|picture| !picture.is_local()) {
        return Err(Error::invalid("supervisor.picturePath", "must be a path on this server"));
    }
    Ok(Supervisor {
        name: text::line("supervisor.name", &sent.name, 100)?,
        phone: text::optional_line("supervisor.phone", sent.phone.as_deref(), 40)?,
        email: text::optional_line("supervisor.email", sent.email.as_deref(), 254)?,
        picture_path: picture.map(|picture| picture.0),
    })
}
