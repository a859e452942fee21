//! Cron triggers, whose two maps Mistral holds as JSON text.

use serde_json::Value as Json;

use crate::catalog::{Attributes, TypeRef};
use crate::go_compat::hook::GoHook;
use crate::plugin::Value;

const MAPS: [&str; 2] = ["workflow_input", "workflow_params"];

pub struct CronTriggerHook;

impl GoHook for CronTriggerHook {
    fn ask(&self, _: &Value, asked: &mut Value) {
        for name in MAPS {
            match asked.get(name) {
                Value::Null => {}
                map if map.is_wholly_known() => asked.set(name, map.to_json().to_string()),
                _ => asked.set(name, Value::Unknown),
            }
        }
    }

    fn amend(&self, _: &TypeRef, asked: &mut Attributes, shown: &mut Attributes) {
        for (_, value) in asked
            .iter_mut()
            .chain(shown)
            .filter(|(name, _)| MAPS.contains(&name.as_str()))
        {
            if let Some(map) = value
                .as_str()
                .and_then(|text| serde_json::from_str::<Json>(text).ok())
            {
                *value = map;
            }
        }
    }
}
