use serde_json::{Value, json};

use super::*;
use crate::catalog::{Catalog, TypeRef};

fn type_ref(name: &str) -> TypeRef {
    Catalog::default().qualified(name).unwrap()
}

fn object(value: Value) -> Attributes {
    serde_json::from_value(value).unwrap()
}

#[test]
fn the_spellings_of_real_services_are_the_value_that_was_sent() {
    let cases = [
        (
            "network/network",
            json!({"mtu": "1400", "is_shared": "true", "description": null}),
            json!({"mtu": 1400, "is_shared": true, "description": ""}),
        ),
        (
            "network/network",
            json!({"tags": ["b", "a", "a"]}),
            json!({"tags": ["a", "b"]}),
        ),
        (
            "network/subnet",
            json!({"cidr": "10.9.0.5/24", "dns_nameservers": null}),
            json!({"cidr": "10.9.0.0/24", "dns_nameservers": []}),
        ),
        (
            "network/subnet",
            json!({"cidr": "2001:DB8:0:0::/64"}),
            json!({"cidr": "2001:db8::/64"}),
        ),
        (
            "network/port",
            json!({"mac_address": "FA:16:3E:00:00:01"}),
            json!({"mac_address": "fa:16:3e:00:00:01"}),
        ),
        (
            "network/security_group_rule",
            json!({"protocol": "TCP", "ether_type": "ipv4", "remote_ip_prefix": "10.1.2.3", "port_range_min": 1, "port_range_max": "65535"}),
            json!({"protocol": "tcp", "ether_type": "IPv4", "remote_ip_prefix": "10.1.2.3/32", "port_range_min": null, "port_range_max": null}),
        ),
    ];
    for (name, sent, read) in cases {
        assert!(
            type_ref(name).has_values(&object(sent.clone()), &object(read)),
            "{name}: {sent}"
        );
    }
}

#[test]
fn values_that_only_look_alike_differ() {
    let cases = [
        (
            "network/network",
            json!({"name": "007"}),
            json!({"name": "7"}),
        ),
        (
            "network/network",
            json!({"name": "Web"}),
            json!({"name": "web"}),
        ),
        (
            "network/network",
            json!({"mtu": 9007199254740993_u64}),
            json!({"mtu": 9007199254740992_u64}),
        ),
        (
            "network/agent",
            json!({"is_admin_state_up": false}),
            json!({"is_admin_state_up": null}),
        ),
        (
            "network/network",
            json!({"tags": ["a"]}),
            json!({"tags": ["a", "b"]}),
        ),
        (
            "network/subnet",
            json!({"dns_nameservers": ["1.1.1.1", "8.8.8.8"]}),
            json!({"dns_nameservers": ["8.8.8.8", "1.1.1.1"]}),
        ),
        (
            "network/security_group_rule",
            json!({"port_range_min": 1, "port_range_max": 80}),
            json!({"port_range_min": null, "port_range_max": 80}),
        ),
    ];
    for (name, sent, read) in cases {
        assert!(
            !type_ref(name).has_values(&object(sent.clone()), &object(read)),
            "{name}: {sent}"
        );
    }
}

#[test]
fn a_vague_element_does_not_take_the_partner_of_a_precise_one() {
    let port = type_ref("network/port");
    let wanted = json!([{"subnet_id": "s"}, {"ip_address": "10.0.0.1"}]);
    let actual = json!([{"subnet_id": "s", "ip_address": "10.0.0.1"}, {"subnet_id": "s", "ip_address": "10.0.0.2"}]);
    let attribute = port.attribute("fixed_ips");
    assert!(satisfies(attribute, &wanted, &actual));
    assert_eq!(project(attribute, &wanted, &actual), wanted);
}

/// What a user might write for a port, and what Neutron would make of it.
fn port_and_echo(random: &mut fastrand::Rng) -> (Attributes, Attributes) {
    let mut hosts: Vec<u16> = (1..400).collect();
    random.shuffle(&mut hosts);
    hosts.truncate(random.usize(1..6));
    let mac = format!("FA:16:3E:00:00:{:02X}", random.u8(..));
    let (is_on, number) = (random.bool(), random.u32(..));
    let sent = json!({
        "name": number,
        "mac_address": mac,
        "is_port_security_enabled": if random.bool() { json!(is_on) } else { json!(is_on.to_string()) },
        "fixed_ips": hosts.iter().map(|host| json!({"ip_address": format!("2001:DB8:0:0::{host:X}")})).collect::<Value>(),
        "tags": hosts.iter().map(|host| json!(host)).collect::<Value>(),
        "binding_profile": {"depth": {"level": number}},
    });
    random.shuffle(&mut hosts);
    let echo = json!({
        "name": number.to_string(),
        "mac_address": mac.to_lowercase(),
        "is_port_security_enabled": is_on,
        "fixed_ips": hosts.iter().map(|host| json!({"ip_address": format!("2001:db8::{host:x}"), "subnet_id": "s"})).collect::<Value>(),
        "tags": hosts.iter().map(|host| json!(host.to_string())).collect::<Value>(),
        "binding_profile": {"depth": {"level": number, "added": true}, "added": [1]},
        "revision_number": random.u8(..),
    });
    (object(sent), object(echo))
}

/// Changes something that `sent` names.
fn alter(random: &mut fastrand::Rng, sent: &Value, echo: &mut Value) {
    match (sent, echo) {
        (Value::Object(sent), Value::Object(echo)) => {
            let (key, inner) = random.choice(sent).unwrap();
            if random.u8(..4) == 0 {
                echo.remove(key);
            } else {
                alter(random, inner, &mut echo[key]);
            }
        }
        (Value::Array(sent), Value::Array(echo)) => match random.u8(..3) {
            0 => drop(echo.pop()),
            1 => echo.push(json!("another")),
            _ => alter(random, &sent[0], &mut echo[0]),
        },
        (_, Value::Bool(flag)) => *flag = !*flag,
        (_, other) => *other = format!("{}0f", json::text(other).unwrap()).into(),
    }
}

#[test]
fn an_equivalent_echo_is_never_drift_and_a_real_change_always_is() {
    let port = type_ref("network/port");
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..500 {
        let (sent, echo) = port_and_echo(&mut random);
        assert!(port.has_values(&sent, &echo), "{sent:?} against {echo:?}");
        let mut changed = Value::Object(echo);
        alter(&mut random, &sent.clone().into(), &mut changed);
        let changed = object(changed);
        assert!(
            !port.has_values(&sent, &changed),
            "{sent:?} against {changed:?}"
        );
        let shown = |(name, value): (&String, &Value)| {
            (
                name.clone(),
                project(
                    port.attribute(name),
                    value,
                    changed.get(name).unwrap_or(&Value::Null),
                ),
            )
        };
        assert!(
            !port.has_values(&sent, &sent.iter().map(shown).collect()),
            "the change is lost in {changed:?}"
        );
    }
}
