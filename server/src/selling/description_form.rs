//! A lot's description, as a seller sends it.

use serde::Deserialize;
use utoipa::ToSchema;

use super::particulars_form::ParticularsForm;
use crate::catalogue::categories::CategoryId;
use crate::catalogue::goods::Kind;
use crate::catalogue::{Description, Detail};
use crate::platform::error::Error;
use crate::platform::text;

const MAX_DETAILS: usize = 100;

/// `name` and `categoryId` are required of a new lot. In a correction, what is left out stays as it was.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct DescriptionForm {
    /// 300 characters at most.
    name: Option<String>,
    category_id: Option<CategoryId>,
    /// The seller's own; 100 characters at most.
    reference: Option<String>,
    /// Plain text; 20,000 characters at most.
    description: Option<String>,
    city: Option<String>,
    /// Facts that are not attributes; 100 at most.
    details: Option<Vec<Detail>>,
}

impl DescriptionForm {
    pub fn into_description(
        self,
        particulars: ParticularsForm,
        former: Option<&Description>,
    ) -> Result<Description, Error> {
        let required = |field| Error::invalid(field, "is required");
        let name =
            self.name.as_ref().or(former.map(|former| &former.name)).ok_or_else(|| required("name"))?;
        let reference = self.reference.or_else(|| former?.reference.clone());
        let description = self.description.or_else(|| Some(former?.text.clone())).unwrap_or_default();
        let former_particulars = former.map(|former| former.particulars.clone()).unwrap_or_default();
        let mut particulars = particulars.into_particulars(former_particulars)?;
        let category = self
            .category_id
            .or(former.map(|former| former.category))
            .ok_or_else(|| required("categoryId"))?;
        if let Some(former) = former.filter(|former| former.category != category) {
            particulars.fit_to(category, &former.particulars);
        }
        let kind = particulars.kind.as_deref().and_then(Kind::of_id);
        if kind.is_some_and(|kind| kind.category().universe() != category.universe()) {
            return Err(Error::invalid("kind", "cannot be property for equipment, or the reverse"));
        }
        let city = particulars
            .commune()
            .map(|commune| commune.name.to_owned())
            .or(self.city)
            .or_else(|| former?.city.clone());
        let details = self.details.or_else(|| Some(former?.details.clone())).unwrap_or_default();
        if details.len() > MAX_DETAILS {
            return Err(Error::invalid("details", format_args!("has over {MAX_DETAILS} items")));
        }
        let detail = |detail: &Detail| {
            Ok(Detail {
                libelle: text::line("details", &detail.libelle, 100)?,
                value: text::line("details", &detail.value, 300)?,
            })
        };
        Ok(Description {
            name: text::line("name", name, 300)?,
            category,
            reference: text::optional_line("reference", reference.as_deref(), 100)?,
            text: text::paragraphs("description", &description, 20_000)?,
            city: text::optional_line("city", city.as_deref(), 100)?,
            details: details.iter().map(detail).collect::<Result<_, Error>>()?,
            particulars,
        })
    }
}
