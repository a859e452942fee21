//! Heat's stacks.

use anyhow::{Context as _, Result};
use async_trait::async_trait;
use serde_json::{Value as Json, json};

use crate::catalog::{Attributes, TypeRef};
use crate::go_compat::cloud::GoCloud;
use crate::go_compat::hook::GoHook;
use crate::plugin::{Diagnostic, Value};

const TEMPLATE: &str = "template_opts";
const ENVIRONMENT: &str = "environment_opts";

pub struct StackHook;

#[async_trait]
impl GoHook for StackHook {
    fn validate(&self, config: &Value) -> Option<Diagnostic> {
        let is_taken = |name: &str, key: &str, value: &Value| match (name, key, value.as_str()) {
            (_, "Bin", _) | (TEMPLATE, "URL", None) => true,
            (TEMPLATE, "URL", Some(url)) => {
                url.starts_with("http://") || url.starts_with("https://")
            }
            _ => false,
        };
        [TEMPLATE, ENVIRONMENT].into_iter().find_map(|name| {
            let (key, _) = config.get(name).entries().find(|(key, value)| !is_taken(name, key, value))?;
            let detail = format!(
                "This provider cannot honour `{name}.{key}`: it takes only a template's HTTP address, which Heat fetches. Give the text, as in `Bin = file(\"stack.yaml\")`."
            );
            Some(Diagnostic::error("Unsupported argument", detail).at(name))
        })
    }

    /// The Go provider always sends it, and Heat's default is the other one.
    fn prepare(&self, values: &mut Value, is_create: bool) {
        if is_create && values.get("disable_rollback").is_null() {
            values.set("disable_rollback", false);
        }
    }

    fn ask(&self, values: &Value, asked: &mut Value) {
        for (name, key, attribute) in [
            (TEMPLATE, "Bin", "template"),
            (TEMPLATE, "URL", "template_url"),
            (ENVIRONMENT, "Bin", "environment"),
        ] {
            let value = values.get(name).get(key);
            if !value.is_null() && !value.as_str().is_some_and(|text| text.trim().is_empty()) {
                asked.set(attribute, value);
            }
        }
    }

    /// Release 1.31 of the Go provider gives each stack an empty tag, and does not show it.
    fn amend(&self, _: &TypeRef, asked: &mut Attributes, shown: &mut Attributes) {
        for side in [asked, shown] {
            if let Some(Json::Array(tags)) = side.get_mut("tags") {
                tags.retain(|tag| tag != "");
            }
        }
    }

    /// A stack's address has its name, and the import id does not.
    async fn locate(
        &self,
        cloud: GoCloud<'_>,
        state: &Value,
        known: &mut Attributes,
    ) -> Result<()> {
        if !known.contains_key("name") {
            let id = state.get("id").as_str().unwrap_or_default();
            let stacks = cloud.search("orchestration/stack", json!({})).await?;
            let stack = stacks.into_iter().find(|stack| stack.address.id == id);
            known.extend(
                stack
                    .with_context(|| format!("there is no stack with the id {id}"))?
                    .address
                    .parameters,
            );
        }
        Ok(())
    }
}
