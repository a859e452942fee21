//! Which of a server's interfaces each element of its `networks` stands for. Position never decides that.

use std::net::IpAddr;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::server_interfaces::Interface;
use crate::catalog::{Hook, ResourceType};

pub const NETWORKS: &str = "networks";
pub const NETWORK_ID: &str = "uuid";
pub const NETWORK_NAME: &str = "network_name";
pub const PORT_ID: &str = "port";
pub const FIXED_IP: &str = "fixed_ip";
pub const TAG: &str = "tag";

/// An element as it was last applied.
#[derive(Debug, Clone, PartialEq)]
pub struct ListedInterface {
    pub element: Value,
    /// `None` if it has not been seen attached.
    pub port_id: Option<String>,
}

/// What it takes to give a server a list of interfaces.
#[derive(Debug, Default, PartialEq)]
pub struct Rewiring {
    /// For each element, the port that it has already.
    pub kept: Vec<Option<String>>,
    /// The interfaces that were listed, and no longer are.
    pub dropped: Vec<Interface>,
}

/// The change that an update is given for `networks`.
#[derive(Serialize, Deserialize)]
pub struct InterfaceWrites {
    pub attach: Vec<Value>,
    pub detach: Vec<Interface>,
}

pub fn is_networks(type_: &ResourceType, name: &str) -> bool {
    name == NETWORKS && type_.has_hook(Hook::ServerInterfaces)
}

/// `None` for a value that lists nothing and leaves the choice to Nova.
pub fn elements(networks: &Value) -> Option<&[Value]> {
    match networks {
        Value::Array(elements) => Some(elements),
        word => (word == "none").then_some(&[]),
    }
}

/// One field of an element. Empty text is the same as none.
pub fn field<'a>(element: &'a Value, name: &str) -> Option<&'a str> {
    element[name].as_str().filter(|text| !text.is_empty())
}

/// The name that has to be looked up for the element.
pub fn name_without_id(element: &Value) -> Option<&str> {
    let has_id = field(element, NETWORK_ID).or(field(element, PORT_ID));
    field(element, NETWORK_NAME).filter(|_| has_id.is_none())
}

/// Whether the interface holds the very port or address that the element asks for.
pub fn is_named_by(element: &Value, interface: &Interface) -> bool {
    match field(element, PORT_ID) {
        Some(port_id) => port_id == interface.port_id,
        None => is_on_network(element, interface) && has_address(element, interface),
    }
}

pub fn has_address(element: &Value, interface: &Interface) -> bool {
    let wanted = address(element);
    wanted.is_some() && (interface.fixed_ips.iter()).any(|own| own.parse().ok() == wanted)
}

pub fn address(element: &Value) -> Option<IpAddr> {
    field(element, FIXED_IP)?.parse().ok()
}

fn is_on_network(element: &Value, interface: &Interface) -> bool {
    match (field(element, NETWORK_ID), field(element, NETWORK_NAME)) {
        (Some(id), _) => id == interface.network_id,
        (None, name) => name.is_some() && name == interface.network_name.as_deref(),
    }
}

fn is_unedited(before: &Value, after: &Value) -> bool {
    [PORT_ID, NETWORK_ID, NETWORK_NAME, FIXED_IP, TAG]
        .iter()
        .all(|name| field(before, name) == field(after, name))
}

/// `before` is `None` if the server has had no list. Otherwise an element that gives only a network never takes
/// an interface that was not listed, since that may be another resource's.
pub fn rewiring(
    before: Option<&[ListedInterface]>,
    after: &[Value],
    interfaces: &[Interface],
) -> Rewiring {
    let listed = before.unwrap_or_default();
    let earlier = |interface: &Interface| {
        let is_its = |one: &&ListedInterface| one.port_id.as_ref() == Some(&interface.port_id);
        listed.iter().find(is_its).map(|one| &one.element)
    };
    let has_stayed = |element: &Value, interface: &Interface| {
        earlier(interface).is_some_and(|earlier| is_unedited(earlier, element))
    };
    let will_do = |element: &Value, interface: &Interface| {
        let is_unseen =
            |one: &ListedInterface| one.port_id.is_none() && is_unedited(&one.element, element);
        let is_free = match earlier(interface) {
            // A port that was given goes back to its owner.
            Some(earlier) => field(earlier, PORT_ID).is_none(),
            None => before.is_none() || listed.iter().any(is_unseen),
        };
        let asks_for_more = field(element, PORT_ID).or(field(element, FIXED_IP));
        is_free && asks_for_more.is_none() && is_on_network(element, interface)
    };
    // Nova takes a tag only when it attaches.
    let needs_new_tag = |element: &Value, interface: &Interface| {
        let tag = field(element, TAG);
        tag.is_some() && earlier(interface).is_some_and(|earlier| field(earlier, TAG) != tag)
    };

    let mut kept: Vec<Option<String>> = vec![None; after.len()];
    let mut pair = |fits: &dyn Fn(&Value, &Interface) -> bool| {
        for (position, element) in after.iter().enumerate() {
            let is_taken = |one: &Interface| kept.iter().flatten().any(|id| *id == one.port_id);
            let found = (interfaces.iter())
                .find(|one| !is_taken(one) && fits(element, one) && !needs_new_tag(element, one));
            if let (None, Some(found)) = (&kept[position], found) {
                kept[position] = Some(found.port_id.clone());
            }
        }
    };
    pair(&is_named_by);
    pair(&has_stayed);
    pair(&will_do);
    let is_dropped = |one: &&Interface| {
        earlier(one).is_some() && !kept.iter().flatten().any(|id| *id == one.port_id)
    };
    let dropped = interfaces.iter().filter(is_dropped).cloned().collect();
    Rewiring { kept, dropped }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// `before` has the ports 1, 2 and so on. All are on the network `a`, as is the unlisted port 9.
    fn outcome(before: Value, after: Value) -> Value {
        let listed = (1..).zip(before.as_array().unwrap());
        let listed: Vec<ListedInterface> = listed
            .map(|(port, element): (u8, _)| ListedInterface {
                element: element.clone(),
                port_id: Some(port.to_string()),
            })
            .collect();
        let interfaces: Vec<Interface> = ([9].into_iter().chain(1..=listed.len()))
            .map(|port| Interface {
                network_id: "a".into(),
                network_name: Some("alpha".into()),
                port_id: port.to_string(),
                fixed_ips: vec![format!("10.0.0.{port}")],
                ..Interface::default()
            })
            .collect();
        let found = rewiring(Some(&listed), after.as_array().unwrap(), &interfaces);
        let dropped: Vec<String> = found.dropped.into_iter().map(|it| it.port_id).collect();
        json!([found.kept, dropped])
    }

    #[test]
    fn an_element_finds_its_interface_wherever_it_stands() {
        let (any, second) = (
            json!({"uuid": "a"}),
            json!({"uuid": "a", "fixed_ip": "10.0.0.2"}),
        );
        let tagged = |tag| json!({"uuid": "a", "tag": tag});
        for (before, after, expected) in [
            (
                json!([any, second]),
                json!([second, any]),
                json!([["2", "1"], []]),
            ),
            (json!([any, second]), json!([second]), json!([["2"], ["1"]])),
            (
                json!([any]),
                json!([any, {"port": "1"}]),
                json!([[null, "1"], []]),
            ),
            (
                json!([any]),
                json!([{"network_name": "alpha"}]),
                json!([["1"], []]),
            ),
            (json!([any]), json!([second]), json!([[null], ["1"]])),
            (json!([any]), json!([any, any]), json!([["1", null], []])),
            (json!([{"port": "1"}]), json!([any]), json!([[null], ["1"]])),
            (
                json!([tagged("x"), tagged("y")]),
                json!([tagged("y")]),
                json!([["2"], ["1"]]),
            ),
            (
                json!([tagged("x")]),
                json!([tagged("y")]),
                json!([[null], ["1"]]),
            ),
            (json!([tagged("x")]), json!([any]), json!([["1"], []])),
        ] {
            assert_eq!(
                outcome(before.clone(), after.clone()),
                expected,
                "{before} {after}"
            );
        }
    }

    #[test]
    fn an_unedited_element_keeps_its_interface_when_the_network_is_renamed() {
        let old = json!({"network_name": "old"});
        assert_eq!(outcome(json!([old]), json!([old])), json!([["1"], []]));
    }
}
