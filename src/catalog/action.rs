//! Something that can be done to an object, and that no attribute describes, such as a reboot.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Attribute, Conditions, RequestTemplate, suggest};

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
}
