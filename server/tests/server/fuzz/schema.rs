//! JSON that fits a schema of the OpenAPI document but for one value, so that it gets past the first checks.

use super::dice::{DATES, Dice, NUMBERS};
use crate::harness::*;

/// Stands for a number that `Value` could not hold.
const RAW: &str = "raw number";

pub struct Schemas<'a> {
    pub document: &'a Value,
    /// Good values, by the name of their field.
    pub known: Value,
}

impl Schemas<'_> {
    /// A required field is always there, and any other one time in `rarity`.
    pub fn plausible(&self, dice: &mut Dice, name: &str, schema: &Value, rarity: usize) -> Value {
        if let Some(path) = schema["$ref"].as_str() {
            return self.plausible(dice, name, self.document.pointer(&path[1..]).unwrap(), rarity);
        }
        if let Some(choices) = schema["enum"].as_array() {
            return dice.pick(choices).clone();
        }
        if let Some(choices) = schema["oneOf"].as_array() {
            let choices: Vec<_> = choices.iter().filter(|choice| choice["type"] != "null").collect();
            let choice = *dice.pick(&choices);
            return self.plausible(dice, name, choice, rarity);
        }
        if let Some(parts) = schema["allOf"].as_array() {
            let parts = parts.iter().map(|part| self.plausible(dice, name, part, rarity));
            return parts.flat_map(|part| part.as_object().cloned().unwrap_or_default()).collect();
        }
        let known = self.known.get(name).cloned();
        match schema["type"].as_str().or(schema["type"][0].as_str()).unwrap_or_default() {
            "object" => {
                let mut object = json!({});
                for (name, field) in schema["properties"].as_object().into_iter().flatten() {
                    // A form that also serves for corrections requires nothing.
                    let is_needed = ["name", "categoryId", "startPrice", "endDate", "parameters"]
                        .contains(&name.as_str())
                        || schema["required"].as_array().is_some_and(|names| names.contains(&json!(name)));
                    if is_needed || dice.one_in(rarity) {
                        object[name] = self.plausible(dice, name, field, rarity);
                    }
                }
                object
            }
            "array" => json!([self.plausible(dice, name.trim_end_matches('s'), &schema["items"], rarity)]),
            "boolean" => dice.one_in(2).into(),
            "integer" => known.filter(Value::is_number).unwrap_or(json!(1)),
            "number" => json!(2000),
            _ if schema["format"] == "date-time" => self.known["endDate"].clone(),
            _ if schema["format"] == "date" => json!("2020-01-01"),
            _ => known.filter(Value::is_string).unwrap_or(json!("Texte fictif")),
        }
    }

    pub fn odd_body(&self, dice: &mut Dice, schema: &Value) -> String {
        let rarity = *dice.pick(&[2, 4, 10]);
        let mut body = self.plausible(dice, "", schema, rarity);
        if dice.one_in(10) {
            return dice.damage(&body.to_string());
        }
        let mut leaves = Vec::new();
        list_leaves(&body, String::new(), &mut leaves);
        let leaf = body.pointer_mut(dice.pick(&leaves).as_str()).unwrap();
        *leaf = match &*leaf {
            _ if dice.one_in(12) => dice.pick(&[json!(null), json!([]), json!({}), json!([[RAW]])]).clone(),
            Value::String(_) if *leaf == self.known["endDate"] => json!(dice.pick(DATES)),
            Value::String(_) => dice.odd_text().into(),
            _ => RAW.into(),
        };
        body.to_string().replace(&json!(RAW).to_string(), dice.pick::<&str>(NUMBERS))
    }
}

fn list_leaves(value: &Value, pointer: String, leaves: &mut Vec<String>) {
    match value {
        Value::Object(fields) if !fields.is_empty() => {
            fields.iter().for_each(|(name, field)| list_leaves(field, format!("{pointer}/{name}"), leaves));
        }
        Value::Array(items) if !items.is_empty() => list_leaves(&items[0], format!("{pointer}/0"), leaves),
        _ => leaves.push(pointer),
    }
}
