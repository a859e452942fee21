//! Changing a template with the patches that Magnum accepts.

use serde_json::{Value, json};

use super::{
    Fields, Templates, explained, hiding_proxies, is_in_use, path, references, template_in,
};
use crate::http::{Deadline, Error, Request, Result};

/// One update: what is wanted, and how far it has got.
pub struct Update<'a> {
    templates: &'a Templates<'a>,
    deadline: &'a Deadline,
    id: &'a str,
    /// The template as last seen. It stays true when [`Update::apply`] fails.
    pub current: Value,
    /// What the user should know although the update went through.
    pub warning: Option<String>,
}

impl<'a> Update<'a> {
    pub async fn begin(
        templates: &'a Templates<'a>,
        id: &'a str,
        deadline: &'a Deadline,
    ) -> Result<Self> {
        let current = deadline.run(templates.get(id)).await??.ok_or_else(|| {
            Error::setup(format!("the cluster template {id} no longer exists"))
                .with_next_step("Plan again, and it will be made anew.")
        })?;
        Ok(Self {
            templates,
            deadline,
            id,
            current,
            warning: None,
        })
    }

    pub async fn apply(&mut self, wanted: &Fields) -> Result<()> {
        let mut changes = self.outstanding(wanted);
        if let Some(image) = changes.get("image_id").and_then(Value::as_str) {
            // A patch leaves `cluster_distro` as it was, and Magnum picks a cluster's driver by it.
            let found = references::look_up(
                self.templates.session,
                self.templates.region(),
                "image_id",
                image,
            );
            match self.deadline.run(found).await? {
                Ok(image) => changes.extend(
                    image
                        .and_then(|image| image.get("os_distro").cloned())
                        .map(|distro| ("cluster_distro".into(), distro)),
                ),
                Err(error) => {
                    self.warning = Some(format!(
                        "The new image could not be read, so cluster_distro may still be the old image's: {error}"
                    ))
                }
            }
        }

        let refusal = match self.patch(&changes).await {
            Err(error) if is_in_use(&error) => error,
            outcome => return outcome,
        };
        let outstanding = self.outstanding(wanted);
        let locked: Vec<_> = outstanding
            .iter()
            .filter(|(field, value)| !allowed_in_use(field, value))
            .map(|(field, _)| field.as_str())
            .collect();
        if !locked.is_empty() {
            return Err(refusal.with_next_step(format!(
                "A cluster uses this template, so {} cannot change; only name, tags, hidden and public (to true) can. Declare a second template with the new values and move the cluster to it, or delete the cluster first.",
                locked.join(", ")
            )));
        }
        // Even those pass only one to a request.
        for change in outstanding {
            self.patch(&Fields::from_iter([change])).await?;
        }
        Ok(())
    }

    fn outstanding(&self, wanted: &Fields) -> Fields {
        let differs = |(field, value): &(&String, &Value)| self.current[field.as_str()] != **value;
        wanted
            .iter()
            .filter(differs)
            .map(|(field, value)| (field.clone(), value.clone()))
            .collect()
    }

    async fn patch(&mut self, changes: &Fields) -> Result<()> {
        let changes = self.outstanding(changes);
        if changes.is_empty() {
            return Ok(());
        }
        let request = hiding_proxies(
            Request::patch(path(self.id)?).json(&operations(&changes)),
            &changes,
        );
        let answer = self
            .deadline
            .finish(self.templates.service.send(request))
            .await;
        let error = match answer.and_then(template_in) {
            Ok(template) => {
                self.current = template;
                return Ok(());
            }
            Err(error) => error,
        };
        // A template in use refuses the repeat of a patch that went through.
        if error.may_have_acted()
            && let Ok(Ok(Some(template))) = self.deadline.run(self.templates.get(self.id)).await
        {
            self.current = template;
            if self.outstanding(&changes).is_empty() {
                return Ok(());
            }
        }
        if error.is_gone() {
            return Err(error.with_next_step(
                "Magnum lets only its own project change a private template, even for an administrator. Sign in to the template's project.",
            ));
        }
        Err(explained(error))
    }
}

fn allowed_in_use(field: &str, value: &Value) -> bool {
    matches!(field, "name" | "tags" | "hidden") || field == "public" && value == true
}

/// Magnum takes only scalars as values, and no null. It reads a map from a Python literal, which
/// the JSON of a map of strings is. Patching label by label would refuse keys with a dot or a slash.
fn operations(changes: &Fields) -> Value {
    let operation = |(field, value): (&String, &Value)| match value {
        Value::Null => json!({"op": "remove", "path": format!("/{field}")}),
        Value::Object(_) => {
            json!({"op": "replace", "path": format!("/{field}"), "value": value.to_string()})
        }
        _ => json!({"op": "replace", "path": format!("/{field}"), "value": value}),
    };
    changes.iter().map(operation).collect()
}
