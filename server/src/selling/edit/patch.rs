//! A change to some of a lot's fields, which leaves all the others alone: a row of a file, or an action on many lots.

use chrono::Datelike;
use encan_rules::{Terms, Timestamp};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::catalogue::Description;
use crate::platform::error::Error;
use crate::platform::http::JsonBody;
use crate::platform::settings::SaleSettings;
use crate::selling::description_form::DescriptionForm;
use crate::selling::lot_values::{self, GROUPS};
use crate::selling::terms_form::TermsForm;

/// A part of the body that creates a lot. Groups and free details are merged, and in them `null` removes.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Patch(pub Map<String, Value>);

fn body(fields: Map<String, Value>) -> JsonBody {
    JsonBody(Value::Object(fields).to_string().into())
}

impl Patch {
    pub fn description(&self, former: &Description) -> Result<Description, Error> {
        let (mut fields, current) = (self.0.clone(), lot_values::of_description(former));
        for group in GROUPS {
            if let (Some(Value::Object(sent)), Some(Value::Object(kept))) =
                (fields.get_mut(group), current.get(group))
            {
                kept.iter().for_each(|(name, value)| _ = sent.entry(name).or_insert_with(|| value.clone()));
            }
        }
        if let Some(Value::Array(sent)) = fields.get_mut("details") {
            *sent = merged_details(former, sent);
        }
        // A year that came from the first registration follows it.
        let facts = &former.particulars.attributes;
        let is_derived = facts.year.map(i32::from) == facts.first_registration.map(|date| date.year());
        let names = |fact| self.0.get("attributes").is_some_and(|sent| sent.get(fact).is_some());
        if is_derived && names("firstRegistration") && !names("year") {
            fields["attributes"]["year"] = Value::Null;
        }
        let body = body(fields);
        body.read::<DescriptionForm>()?.into_description(body.read()?, Some(former))
    }

    pub fn terms(
        &self,
        former: &Terms,
        lot: &Description,
        settings: &SaleSettings,
        now: Timestamp,
    ) -> Result<Terms, Error> {
        let mut fields = lot_values::of_terms(former);
        if self.0.contains_key("bidStep") {
            fields.remove("bidSteps");
        }
        if self.0.get("requireProductAuthorization") == Some(&json!(false)) {
            fields.remove("requiredDocuments");
        } else if self.0.get("requiredDocuments").is_some_and(|documents| *documents != json!([])) {
            fields.remove("requireProductAuthorization");
        }
        fields.extend(self.0.clone());
        body(fields).read::<TermsForm>()?.into_terms(lot.category, settings, now)
    }

    pub fn is_private(&self) -> Result<Option<bool>, Error> {
        let sent = self.0.get("isPrivate").filter(|sent| !sent.is_null());
        sent.map(|sent| sent.as_bool().ok_or_else(|| Error::invalid("isPrivate", "is true or false")))
            .transpose()
    }
}

fn merged_details(former: &Description, sent: &[Value]) -> Vec<Value> {
    let mut details: Vec<_> = former.details.iter().map(|detail| json!(detail)).collect();
    for detail in sent {
        match details.iter_mut().find(|kept| kept["libelle"] == detail["libelle"]) {
            Some(kept) => kept.clone_from(detail),
            None => details.push(detail.clone()),
        }
    }
    details.retain(|detail| !detail["value"].is_null());
    details
}
