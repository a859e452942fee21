//! When a list, or what is known already, shows what a read would.

use super::{Attributes, Microversion, Progress, ResourceType, compare, json};

impl ResourceType {
    /// The attributes that only a read shows at this microversion, in a type whose list shows the rest.
    pub fn not_in_list(&self, microversion: Option<Microversion>) -> impl Iterator<Item = &str> {
        (self.attributes.iter())
            .filter(move |(_, attribute)| attribute.not_in_list && attribute.since <= microversion)
            .map(|(name, _)| name.as_str())
    }

    /// A listed object as a read would show it, with what lists lack as it was last `known`. `None` if it
    /// takes a read to tell, as for the details of a failure.
    pub fn listed_as_read(
        &self,
        mut listed: Attributes,
        known: &Attributes,
        microversion: Option<Microversion>,
    ) -> Option<Attributes> {
        for name in self.not_in_list(microversion) {
            listed.insert(name.into(), json::given(known, name)?.clone());
        }
        let needs_read = self.progress(&listed) == Progress::Failed || self.is_partial(&listed);
        (!needs_read).then_some(listed)
    }

    /// Whether a listed object has a value of which its own read may show more.
    pub fn is_partial(&self, listed: &Attributes) -> bool {
        (listed.iter())
            .any(|(name, value)| self.attribute(name).partly_in_list && !json::is_empty(value))
    }

    /// The value of an attribute that has a read of its own, if `object` shows that it is still as `known`.
    pub fn unchanged<'a>(
        &self,
        name: &str,
        known: &'a Attributes,
        object: &Attributes,
    ) -> Option<&'a serde_json::Value> {
        let other = self.attribute(name).via.as_ref()?.changes_with.as_ref()?;
        // State may hold fewer nested keys than a reply.
        let before = known.get(other).filter(|value| !json::is_empty(value))?;
        let is_same = compare::satisfies(self.attribute(other), before, object.get(other)?);
        json::given(known, name).filter(|_| is_same)
    }

    /// What a create that `sent` these values has left, so that reading them back can be spared.
    pub fn known_from_create(&self, sent: &Attributes, object: &Attributes) -> Attributes {
        let mut known = Attributes::new();
        for (name, value) in sent {
            if let Some(via) = self.attribute(name).via.as_ref()
                && let Some(other) = via.changes_with.as_ref().filter(|_| via.inline_on_create)
                && let Some(shown) = object.get(other)
            {
                known.insert(name.clone(), value.clone());
                known.insert(other.clone(), shown.clone());
            }
        }
        known
    }
}
