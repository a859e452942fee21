//! What a type needs of a service's microversions, and how it looks on an older cloud.

use serde_json::Value;

use super::{
    Access, Attribute, Attributes, Microversion, Operation, RequestTemplate, ResourceType, json,
    status,
};

/// A value that only some microversions take.
#[derive(Debug, PartialEq)]
pub struct Requirement {
    /// The attribute, with the field inside it if that is what counts: `networks.tag`.
    pub name: String,
    pub since: Option<Microversion>,
    pub removed_in: Option<Microversion>,
}

impl Attribute {
    /// What it takes to send `value`.
    pub fn requirements(&self, name: &str, value: &Value) -> Vec<Requirement> {
        let mut found = Vec::new();
        if self.since.or(self.removed_in).is_some() {
            found.push(Requirement {
                name: name.to_owned(),
                since: self.since,
                removed_in: self.removed_in,
            });
        }
        for (pattern, since) in &self.values_since {
            if (value.as_str()).is_some_and(|text| status::glob(pattern, text)) {
                found.push(Requirement {
                    name: format!("{name} = \"{pattern}\""),
                    since: Some(*since),
                    removed_in: None,
                });
            }
        }
        for (key, field) in &self.fields {
            let given = json::elements(value)
                .iter()
                .filter_map(|element| element.get(key));
            for inner in given.filter(|inner| !inner.is_null()) {
                found.extend(field.requirements(&format!("{name}.{key}"), inner));
            }
        }
        found
    }

    pub fn microversion_for(&self, value: &Value) -> Option<Microversion> {
        let needs = self.requirements("", value).into_iter();
        needs.map(|needs| needs.since).max()?
    }

    fn own_calls(&self) -> impl Iterator<Item = &RequestTemplate> {
        (self.via.iter()).flat_map(|via| {
            via.set
                .iter()
                .chain(&via.add)
                .chain(&via.remove)
                .chain(&via.get)
        })
    }

    fn newest_since(&self) -> Option<Microversion> {
        let of_fields = self.fields.values().map(|field| field.newest_since());
        let of_calls = self.own_calls().map(|call| call.since);
        of_fields.chain(of_calls).fold(self.since, Option::max)
    }
}

impl ResourceType {
    /// The lowest microversion that has all of its attributes, calls and actions.
    pub fn newest_since(&self) -> Option<Microversion> {
        let steps = self.actions.values().flat_map(|action| &action.steps);
        let calls = Operation::ALL.iter().map(|operation| self.call(*operation));
        let inputs = self
            .actions
            .values()
            .flat_map(|action| action.inputs.values());
        let attributes = self.attributes.values().chain(inputs);
        (calls
            .chain(steps)
            .chain(&self.before_delete)
            .map(|call| call.since))
        .chain(attributes.map(|attribute| attribute.newest_since()))
        .max()?
    }

    /// The type with the `before` forms that apply at `version`, or `None` if none does.
    pub fn older_form(&self, version: Option<Microversion>) -> Option<Self> {
        let mut older: Option<Self> = None;
        for (name, mut attribute) in &self.attributes {
            while let Some(before) =
                (attribute.before.as_ref()).filter(|_| version < attribute.since)
            {
                attribute = before;
                let older = older.get_or_insert_with(|| self.clone());
                older.attributes.insert(name.clone(), before.clone());
            }
        }
        for operation in Operation::ALL {
            let mut call = self.call(operation);
            while let Some(before) = (call.before.as_ref()).filter(|_| version < call.since) {
                call = before;
                older
                    .get_or_insert_with(|| self.clone())
                    .set_call(operation, before.clone());
            }
        }
        older
    }

    /// The calls, besides a create's own, that it takes to write an attribute and to read it back.
    pub fn calls_to_write(&self, name: &str, operation: Operation) -> Vec<&RequestTemplate> {
        let attribute = self.attribute(name);
        let is_create = operation == Operation::Create;
        match attribute.own_writes() {
            Some(via) if is_create && via.inline_on_create => Vec::from_iter(&via.get),
            Some(_) => attribute.own_calls().collect(),
            None if is_create && attribute.access != Access::UpdateOnly => Vec::new(),
            None => vec![self.call(Operation::Update)],
        }
    }

    /// The lowest microversion at which these values can be written and read back.
    pub fn microversion_for(&self, values: &Attributes) -> Option<Microversion> {
        let asking = values.iter().filter_map(|(name, value)| {
            let attribute = self.attribute(name);
            (!attribute.asks_for_nothing(value)).then(|| attribute.microversion_for(value))
        });
        asking.max()?
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::catalog::Catalog;

    #[test]
    fn an_older_cloud_gets_the_older_forms() {
        let server = Catalog::default().qualified("compute/server").unwrap();
        assert!(server.older_form(Some(Microversion(2, 52))).is_none());
        let older = server.older_form(Some(Microversion(2, 36))).unwrap();
        assert!(older.call(Operation::Create).defaults.is_empty());
        assert_eq!(older.attribute("tags").since, Some(Microversion(2, 26)));
        assert_eq!(older.calls_to_write("tags", Operation::Create).len(), 1);
        assert_eq!(server.calls_to_write("tags", Operation::Create).len(), 0);
    }

    #[test]
    fn a_field_counts_only_where_it_is_given() {
        let server = Catalog::default().qualified("compute/server").unwrap();
        let names = |networks| {
            Vec::from_iter(
                server
                    .attribute("networks")
                    .requirements("networks", &networks)
                    .into_iter()
                    .map(|found| found.name),
            )
        };
        assert_eq!(names(json!([{"uuid": "a", "tag": null}])), [""; 0]);
        assert_eq!(
            names(json!([{"uuid": "a"}, {"tag": "b"}])),
            ["networks.tag"]
        );
    }
}
