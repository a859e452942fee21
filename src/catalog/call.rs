//! The description of one request.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::net::IpAddr;

use ipnet::IpNet;
use serde::Deserialize;
use serde_json::Value;

use super::{Attributes, Microversion, json, status, template};

/// One request, with `{placeholders}`. What is left out takes the usual value for its operation.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RequestTemplate {
    /// The HTTP method.
    pub method: Option<String>,
    /// Relative to the service's versioned root.
    pub path: Option<String>,
    /// Query parameters. One whose placeholder has no value is left out.
    pub query: BTreeMap<String, Value>,
    /// Headers, in the same way.
    pub headers: BTreeMap<String, Value>,
    /// The JSON body, or `false` for none.
    pub body: Option<Value>,
    /// Attributes, the first given of which is the raw body.
    pub content: Vec<String>,
    /// The body's `Content-Type`.
    pub media_type: Option<String>,
    /// The dotted path of the object in the answer, if that is not the type's `key`.
    pub reply: Option<String>,
    /// The field of a create's answer that holds the id, where the answer is not the object.
    pub reply_id: Option<String>,
    /// The answer is text, not JSON.
    pub reply_is_text: bool,
    /// Fields to send where the user gives none.
    pub defaults: Attributes,
    /// Fields to read from the server just before, by their names in the body.
    pub fetch: BTreeMap<String, Fetch>,
    /// For this request alone.
    pub microversion: Option<String>,
    /// A step is taken only if this holds of the object and the `value` being written.
    pub when: Conditions,
    /// Further values for a step's `when`, read from the server. One that the cloud does not show is null.
    pub look_up: BTreeMap<String, Fetch>,
    /// The step is taken once for each `{item}` of this list attribute.
    pub for_each: Option<String>,
    /// The raw body is what a URL serves.
    pub download: Option<Box<Download>>,
    /// If this holds, a file or a download that is compressed is unpacked as it is sent.
    pub unpack_if: Option<Conditions>,
    /// Busy statuses of the owner in which the service takes this request all the same.
    pub taken_while: Vec<String>,
    /// After a step, wait until this holds.
    pub until: Conditions,
    /// What must hold once `until` does, for an action that fails by going back to where it began.
    pub expect: Conditions,
    /// For a step before a delete: the request that takes it back if the delete fails.
    pub undo: Option<Box<RequestTemplate>>,
    /// A template for the line that is shown when an action takes this step.
    pub progress: Option<String>,
    /// The first microversion that has this call.
    pub since: Option<Microversion>,
    /// The first microversion that no longer has it.
    pub removed_in: Option<Microversion>,
    /// The call to make in its place below `since`.
    pub before: Option<Box<RequestTemplate>>,
}

/// A file that is passed on from another server. Each field is a template.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Download {
    pub url: String,
    /// `sha256:HEX` or `sha512:HEX`
    pub checksum: Option<String>,
    pub username: Option<String>,
    pub password: Option<String>,
}

/// A value that is read from the server just before a write.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fetch {
    /// The URL to read.
    pub path: String,
    /// The dotted path of the value in the answer.
    pub reply: String,
}

/// A call that adds many children to one parent, and whose answer holds no ids.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BatchAdd {
    /// How it differs from the create. Its body is `{list_key: […]}`.
    pub call: RequestTemplate,
    /// The id that the service's version document must list.
    pub api_version: String,
}

/// Attribute names, each with the values that it may have.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(transparent)]
pub struct Conditions(BTreeMap<String, Value>);

impl Conditions {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn names(&self) -> Vec<&str> {
        self.0.keys().map(String::as_str).collect()
    }

    /// Whether one of them is that `name` has no value.
    pub fn want_null(&self, name: &str) -> bool {
        self.0.get(name).is_some_and(Value::is_null)
    }

    /// Those on the names that `is_meant` picks.
    #[must_use]
    pub fn only(&self, is_meant: impl Fn(&str) -> bool) -> Self {
        let mut conditions = self.clone();
        conditions.0.retain(|name, _| is_meant(name));
        conditions
    }

    /// `values` fills the placeholders of the accepted values, which may hold `*`.
    pub fn hold(&self, object: &Attributes, values: &Attributes) -> bool {
        self.0.iter().all(|(name, accepted)| {
            let actual = json::field(object, name).unwrap_or(&Value::Null);
            json::elements(accepted).iter().any(|pattern| {
                // A condition on a parameter that the caller did not give restricts nothing.
                template::render(pattern, values).is_none_or(|pattern| accepts(&pattern, actual))
            })
        })
    }
}

fn accepts(pattern: &Value, actual: &Value) -> bool {
    for (side, wanted) in [("below", Ordering::Less), ("above", Ordering::Greater)] {
        if let Some(bound) = pattern.get(side) {
            return order(actual, bound) == Some(wanted);
        }
    }
    if let Some(refused) = pattern.get("not") {
        return !(json::elements(refused).iter()).any(|refused| accepts(refused, actual));
    }
    if let Some(wanted) = pattern.get("has") {
        return (json::elements(actual).iter()).any(|element| accepts(wanted, element));
    }
    if let Some(wanted) = pattern.get("each") {
        return (json::elements(actual).iter()).all(|element| accepts(wanted, element));
    }
    for side in ["within", "outside", "no_host_in"] {
        let network = (pattern.get(side)).and_then(|text| text.as_str()?.parse::<IpNet>().ok());
        if let Some(network) = network {
            let address = actual.as_str().and_then(|text| text.parse::<IpAddr>().ok());
            return address.is_some_and(|address| match side {
                "within" => network.contains(&address),
                "outside" => !network.contains(&address),
                _ => !is_host_in(address, network),
            });
        }
    }
    if let (Value::Object(fields), Value::Object(_)) = (pattern, actual) {
        return (fields.iter()).all(|(name, accepted)| {
            (json::elements(accepted).iter()).any(|field| accepts(field, &actual[name]))
        });
    }
    match (json::text(pattern), json::text(actual)) {
        (Some(pattern), Some(actual)) => status::glob(&pattern, &actual),
        _ => pattern == actual,
    }
}

/// As Neutron sees it: only IPv4 reserves addresses for every owner, and a /31 has no broadcast.
fn is_host_in(address: IpAddr, network: IpNet) -> bool {
    let is_broadcast = address == network.broadcast() && network.prefix_len() < 31;
    let is_reserved = address.is_ipv4() && (address == network.network() || is_broadcast);
    network.contains(&address) && !is_reserved
}

/// Of two numbers, or of two IP addresses.
fn order(left: &Value, right: &Value) -> Option<Ordering> {
    let (left, right) = (json::text(left)?, json::text(right)?);
    match (left.parse::<IpAddr>(), right.parse::<IpAddr>()) {
        (Ok(left), Ok(right)) => Some(left.cmp(&right)),
        _ => left
            .parse::<f64>()
            .ok()?
            .partial_cmp(&right.parse::<f64>().ok()?),
    }
}

impl RequestTemplate {
    /// The names that its templates use.
    pub fn placeholders(&self) -> Vec<&str> {
        let mut names: Vec<&str> = self
            .path
            .iter()
            .flat_map(|path| template::names(path))
            .collect();
        for value in self
            .query
            .values()
            .chain(self.headers.values())
            .chain(&self.body)
        {
            template::collect_names(value, &mut names);
        }
        names
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::accepts;

    #[test]
    fn an_operator_takes_one_side_and_not_the_other() {
        for (pattern, taken, refused) in [
            (json!({"below": 5}), json!(4), json!(5)),
            (json!({"above": "5"}), json!("6"), json!("five")),
            (json!({"above": "::9"}), json!("::10"), json!("::9")),
            (json!({"has": 1}), json!([1, 2]), json!([2])),
            (json!({"each": 1}), json!([1, 1]), json!([1, 2])),
            (json!({"within": "::/8"}), json!("::1"), json!("fe80::1")),
            (
                json!({"no_host_in": "10.0.0.0/24"}),
                json!("10.0.0.255"),
                json!("10.0.0.254"),
            ),
            (
                json!({"no_host_in": "10.0.0.0/31"}),
                json!("10.0.0.0"),
                json!("10.0.0.1"),
            ),
            (
                json!({"no_host_in": "fd00::/126"}),
                json!("fd00::4"),
                json!("fd00::3"),
            ),
            (json!({"outside": "::/8"}), json!("fe80::1"), json!("::1")),
        ] {
            assert!(accepts(&pattern, &taken), "{pattern} {taken}");
            assert!(!accepts(&pattern, &refused), "{pattern} {refused}");
        }
    }
}
