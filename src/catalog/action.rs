//! Something that can be done to an object, and that no attribute describes, such as a reboot.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::{Attribute, Attributes, Conditions, RequestTemplate, json, suggest, template, wire};

/// The name under which templates find an action's inputs.
pub const INPUTS: &str = "inputs";

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Action {
    /// One sentence for the list of types.
    #[serde(default)]
    pub description: String,
    /// Described as attributes are. A `default` is sent, and may name the object's attributes.
    #[serde(default)]
    pub inputs: BTreeMap<String, Box<Attribute>>,
    pub steps: Vec<RequestTemplate>,
    /// An object that the last step makes, and that must become ready.
    pub makes: Option<Made>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Made {
    /// `service/type`
    #[serde(rename = "type")]
    pub type_name: String,
    /// The dotted path of its id in the answer.
    pub reply: String,
    /// What must hold of it besides a ready status.
    #[serde(default)]
    pub until: Conditions,
}

impl Action {
    /// Fails if an input is not among those described, or a required one is missing.
    pub fn check_inputs(&self, given: &[&str]) -> Result<(), String> {
        let known = || self.inputs.keys().map(String::as_str);
        if let Some(unknown) = given.iter().find(|name| !self.inputs.contains_key(**name)) {
            let hint = match suggest::closest(unknown, known()) {
                Some(meant) => format!("Did you mean {meant:?}?"),
                None if self.inputs.is_empty() => "It takes none.".to_owned(),
                None => format!("It takes: {}.", Vec::from_iter(known()).join(", ")),
            };
            return Err(format!("has no input {unknown:?}. {hint}"));
        }
        match known().find(|name| self.inputs[*name].required && !given.contains(name)) {
            Some(missing) => Err(format!("needs the input {missing:?}.")),
            None => Ok(()),
        }
    }

    /// The given inputs in their types, and the defaults of the others.
    pub fn inputs_for(&self, given: &Attributes, object: &Attributes) -> Attributes {
        let value_of = |name: &str, input: &Attribute| -> Option<Value> {
            let value = json::given(given, name).cloned();
            let value = value.or_else(|| template::render(input.default.as_deref()?, object))?;
            Some(wire::converted(input, value))
        };
        (self.inputs.iter())
            .filter_map(|(name, input)| Some((name.clone(), value_of(name, input)?)))
            .collect()
    }
}
