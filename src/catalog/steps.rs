//! Where an object stands in an update that takes several steps.

use super::{Attributes, RequestTemplate, ResourceType, json, template};

impl ResourceType {
    /// Whether the object sits between two steps of the attribute's `via`, as a server does whose resize
    /// awaits its confirmation. An update of that attribute then continues from there.
    pub fn is_between_steps(&self, name: &str, object: &Attributes) -> bool {
        !self.remaining_steps(name, object).is_empty()
    }

    /// Puts back the `known` value of each attribute whose change is between its steps. Such a change can
    /// still be taken back, and only a plan that shows it leads to its last step.
    pub fn hide_unfinished(&self, object: &mut Attributes, known: &Attributes) {
        for (name, attribute) in &self.attributes {
            if let Some(via) = attribute.via.as_deref()
                && object.contains_key(name)
                && json::given(known, name).is_some()
                && self.is_between_steps(name, object)
            {
                let names = [Some(name), via.changes_with.as_ref()]
                    .into_iter()
                    .flatten();
                object.extend(names.filter_map(|it| Some((it.clone(), known.get(it)?.clone()))));
            }
        }
    }

    /// The steps that an earlier update of the attribute has left to take.
    pub fn remaining_steps(&self, name: &str, object: &Attributes) -> &[RequestTemplate] {
        let later = self.later_steps(name);
        let is_due = |step: &RequestTemplate| {
            step.shows_when_due()
                && step.when.hold(object, object)
                && !step.until.hold(object, object)
        };
        &later[later.iter().position(is_due).unwrap_or(later.len())..]
    }

    /// Whether [`Self::is_between_steps`] can ever be true of the attribute.
    pub fn can_stop_between_steps(&self, name: &str) -> bool {
        self.later_steps(name)
            .iter()
            .any(RequestTemplate::shows_when_due)
    }

    fn later_steps(&self, name: &str) -> &[RequestTemplate] {
        let via = self.attribute(name).own_writes();
        via.and_then(|via| via.set.get(1..)).unwrap_or_default()
    }
}

impl RequestTemplate {
    /// Whether the object alone shows that the step is due, whichever value was being written.
    pub fn shows_when_due(&self) -> bool {
        !self.when.is_empty()
            && !self.when.names().contains(&template::VALUE)
            && !self.until.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use crate::catalog::Catalog;

    #[test]
    fn only_a_server_that_awaits_confirmation_is_between_steps() {
        let catalog = Catalog::default();
        let between = |type_, object: serde_json::Value| -> Vec<String> {
            let type_ = catalog.qualified(type_).unwrap();
            let object = object.as_object().unwrap();
            let names = type_.attributes.keys().cloned();
            names
                .filter(|name| type_.is_between_steps(name, object))
                .collect()
        };
        assert_eq!(
            between("compute/server", json!({"status": "VERIFY_RESIZE"})),
            ["flavor_id"]
        );
        for status in [
            json!("ACTIVE"),
            json!("SHUTOFF"),
            json!("RESIZE"),
            json!(null),
        ] {
            assert!(between("compute/server", json!({"status": status})).is_empty());
        }
        // A node may rest in the state that lies between two others.
        assert!(between("baremetal/node", json!({"provision_state": "manageable"})).is_empty());
    }
}
