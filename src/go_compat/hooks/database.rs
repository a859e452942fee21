//! Trove's configuration groups.

use serde_json::Value as Json;

use crate::go_compat::hook::GoHook;
use crate::plugin::Value;

pub struct ConfigurationHook;

impl GoHook for ConfigurationHook {
    /// Trove checks each value's JSON type, and the blocks hold only text.
    fn ask(&self, values: &Value, asked: &mut Value) {
        let settings = values
            .get("configuration")
            .items()
            .iter()
            .filter_map(|block| {
                let is_text = block.get("string_type").as_bool() == Some(true);
                let value = match block.get("value").as_str() {
                    Some(text) if !is_text => typed(text).into(),
                    _ => block.get("value").clone(),
                };
                Some((block.get("name").as_str()?, value))
            });
        asked.set("values", Value::object(settings));
    }
}

/// As Go's `Atoi` and `ParseBool` read it.
fn typed(text: &str) -> Json {
    match text {
        "t" | "T" | "true" | "True" | "TRUE" => true.into(),
        "f" | "F" | "false" | "False" | "FALSE" => false.into(),
        _ => text.parse::<i64>().map_or_else(|_| text.into(), Json::from),
    }
}
