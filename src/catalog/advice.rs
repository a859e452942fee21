//! What to do about a refusal that the server does not explain.

use std::time::Duration;

use super::resource_type::Advice;
use super::{TypeRef, status};

/// How the services begin to list the fields that they do not know.
const UNKNOWN_FIELDS: [&str; 3] = [
    "Unknown attribute for argument",
    "Unrecognized attribute(s)",
    "Additional properties are not allowed",
];

impl TypeRef {
    /// The next step after a call on this type was refused, where the catalogue can tell one.
    pub fn advice_for(&self, status: u16, message: &str) -> Option<String> {
        let written = self.written_advice(status, message);
        match (written, status) {
            (Some(advice), _) => Some(advice.next_step.clone()),
            (None, 405) => Some(format!(
                "The cloud does not offer this call: it is too old for {self}, or has the feature turned off."
            )),
            (None, 400) => self.unknown_to_the_server(message).map(|name| {
                format!(
                    "The cloud is too old for `{name}`, or lacks its extension. Leave the attribute out."
                )
            }),
            (None, _) => None,
        }
    }

    /// How long to repeat a write that was refused in this way, where the catalogue says that it may pass.
    pub fn time_to_pass(&self, status: u16, message: &str) -> Option<Duration> {
        let seconds = self.written_advice(status, message)?.retry_seconds?;
        Some(Duration::from_secs(seconds.into()))
    }

    fn written_advice(&self, status: u16, message: &str) -> Option<&Advice> {
        self.advice.iter().find(|advice| {
            let pattern = advice.message.as_deref().unwrap_or("*");
            advice.status == status && status::glob(pattern, message)
        })
    }

    /// An attribute that the catalogue has and the server says that it lacks. Any other is more likely misspelt.
    fn unknown_to_the_server(&self, message: &str) -> Option<&str> {
        let (_, listed) = (UNKNOWN_FIELDS.iter()).find_map(|start| message.split_once(start))?;
        (listed.split(')').next()?)
            .split([' ', ',', '\'', '"', '('])
            .find_map(|field| self.resolve(field))
    }
}

#[cfg(test)]
mod tests {
    use crate::catalog::Catalog;

    #[test]
    fn only_an_attribute_that_the_catalogue_has_is_put_down_to_the_clouds_age() {
        let port = Catalog::default().qualified("network/port").unwrap();
        let blames = |message: &str| {
            let advice = port.advice_for(400, message)?;
            advice.split('`').nth(1).map(String::from)
        };
        for message in [
            "Unrecognized attribute(s) 'colour, port_security_enabled'",
            "Unknown attribute for argument name.name: port_security_enabled",
            "Value: {'name': 'a'}. Additional properties are not allowed ('port_security_enabled' was unexpected)",
        ] {
            assert_eq!(blames(message).as_deref(), Some("is_port_security_enabled"));
        }
        assert_eq!(blames("Unrecognized attribute(s) 'colour'"), None);
        assert_eq!(blames("Invalid input for name"), None);
    }
}
