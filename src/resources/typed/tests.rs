//! Schemas, plans and states of typed resources, with no cloud.

use std::collections::BTreeSet;

use serde_json::{Value as Json, json};

use super::layout::{ID, Layout, TYPES};
use super::plan::{Surroundings, plan};
use super::{checks, names, schema, state, wanted};
use crate::catalog::{Address, Attributes};
use crate::plugin::{self, Diagnostic, Instance, Plan, Presence, Severity, Value};
use crate::reconcile::{Record, Secrecy, Update, Written};
use crate::resources::lifecycle::Stored;

/// Stands for an unknown value in the JSON below.
const UNKNOWN: &str = "?";

fn value(json: &Json) -> Value {
    match json {
        Json::String(text) if text == UNKNOWN => Value::Unknown,
        Json::Array(items) => Value::list(items.iter().map(value)),
        Json::Object(map) => Value::object(map.iter().map(|(key, inner)| (key, value(inner)))),
        other => other.into(),
    }
}

fn json_of(value: &Value) -> Json {
    match value {
        Value::Unknown => UNKNOWN.into(),
        Value::List(items) => items.iter().map(json_of).collect(),
        Value::Map(_) => (value.entries().filter(|(_, inner)| !inner.is_null()))
            .map(|(key, inner)| (key, json_of(inner)))
            .collect(),
        other => other.to_json(),
    }
}

struct Subject {
    layout: Layout,
    stored: Instance,
    /// The object as the server has it.
    object: Attributes,
}

struct Outcome {
    /// The arguments whose planned value differs, with that value.
    changes: Json,
    replaced_by: Vec<String>,
    /// What apply would send.
    request: Json,
    diagnostics: Vec<Diagnostic>,
}

impl Subject {
    fn of(layout: Layout, record: Record, base: &Value, object: Attributes) -> Self {
        let stored = Stored {
            record,
            object: object.clone(),
            region: Some("One".into()),
        };
        Self {
            stored: state::as_recorded(&layout, &stored, base),
            layout,
            object,
        }
    }

    fn created(name: &str, config: Json, answer: Json) -> Self {
        let (layout, config) = (Layout::by_name(name).unwrap(), value(&config));
        let declared = wanted::of_configuration(&layout, &config, None);
        let (mut record, object) = (
            Record::new(Address::of("the-id"), &declared),
            answer.as_object().unwrap().clone(),
        );
        record.absorb(
            &object,
            Some(&Written::by_create(declared.values(Secrecy::ALL), true)),
        );
        let mut created = Self::of(layout, record, &config, object);
        for argument in created
            .layout
            .arguments
            .iter()
            .filter(|argument| argument.version().is_some())
        {
            created.stored.state.set(&argument.name, Value::Null);
        }
        created
    }

    fn imported(name: &str, answer: Json) -> Self {
        let layout = Layout::by_name(name).unwrap();
        let record = Record::imported(&layout.type_, Address::of("the-id"));
        Self::of(layout, record, &Value::Null, Attributes::new()).changed_outside(answer)
    }

    fn record(&self) -> Record {
        state::record(&self.layout, &self.stored.state, &self.stored.private).unwrap()
    }

    fn changed_outside(mut self, changes: Json) -> Self {
        let mut record = self.record();
        self.object.extend(changes.as_object().unwrap().clone());
        record.absorb(&self.object, None);
        Self::of(self.layout, record, &self.stored.state, self.object)
    }

    fn plan(&self, config: Json) -> Outcome {
        let (layout, prior) = (&self.layout, &self.stored.state);
        let config = value(&config);
        let mut proposed = Value::Null;
        for attribute in schema::resource(layout).attributes {
            let is_computed = matches!(
                attribute.presence,
                Presence::Computed | Presence::OptionalComputed
            );
            let given = config.get(&attribute.name);
            let source = if given.is_null() && is_computed {
                prior
            } else {
                &config
            };
            proposed.set(
                &attribute.name,
                if attribute.write_only {
                    &Value::Null
                } else {
                    source.get(&attribute.name)
                },
            );
        }
        let mut planning = Plan::new(prior, &config, &self.stored.private, proposed);
        let with_ids = names::with_known_ids(
            layout,
            &mut planning,
            &state::known_names(&self.stored.private),
        );
        let surroundings = Surroundings {
            layout,
            config: &with_ids,
            checksum: &|_| Ok(None),
            follows_refresh: true,
        };
        plan(&mut planning, &surroundings).unwrap();

        let changed = planning
            .planned
            .entries()
            .filter(|(name, planned)| json_of(planned) != json_of(prior.get(name)));
        let record = self.record();
        let declared =
            wanted::of_plan(layout, &planning.planned, &with_ids, Some((prior, &record)));
        Outcome {
            changes: changed
                .map(|(name, planned)| (name, json_of(planned)))
                .collect(),
            replaced_by: planning
                .requires_replace
                .iter()
                .map(ToString::to_string)
                .collect(),
            request: Update::new(&declared, &record)
                .request(self.object.clone())
                .changes
                .into(),
            diagnostics: planning.diagnostics,
        }
    }
}

fn with(base: &Json, changes: Json) -> Json {
    let mut result = base.as_object().unwrap().clone();
    result.extend(changes.as_object().unwrap().clone());
    result.into()
}

fn port_config() -> Json {
    json!({"network_id": "n", "description": "first", "security_group_ids": ["g"], "fixed_ips": [{"subnet_id": "a"}, {"subnet_id": "b"}]})
}

fn port() -> Subject {
    let addresses = json!([
        {"subnet_id": "b", "ip_address": "10.0.1.5"},
        {"subnet_id": "slaac", "ip_address": "2001:db8::f816:3eff:fe00:1"},
        {"subnet_id": "a", "ip_address": "10.0.0.5"},
    ]);
    let answer = with(
        &port_config(),
        json!({"fixed_ips": addresses, "mac_address": "fa:16:3e:00:00:01", "status": "DOWN"}),
    );
    Subject::created("polystack_network_port", port_config(), answer)
}

#[test]
fn every_schema_is_one_that_the_clis_accept_and_describes_every_attribute() {
    fn check(attributes: &[plugin::SchemaAttribute], place: &str) {
        let mut names = BTreeSet::new();
        for attribute in attributes {
            let name = &attribute.name;
            // The API's spelling of a nested key is there to be refused, and HCL takes a hyphen in one.
            let letters = match attribute.description.starts_with("Not an argument") {
                true => name.replace('-', "_"),
                false => name.clone(),
            };
            let is_plain = letters
                .bytes()
                .all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'_');
            assert!(is_plain && names.insert(name), "{place}.{name}");
            assert!(!attribute.description.is_empty(), "{place}.{name}");
            if let plugin::AttributeType::Nested(nested) = &attribute.shape {
                check(&nested.attributes, &format!("{place}.{name}"));
            }
        }
    }
    assert!(TYPES.len() >= 160);
    for (name, ..) in TYPES {
        let layout = Layout::by_name(name).unwrap();
        check(&schema::resource(&layout).attributes, name);
        check(&schema::data_source(&layout), name);
    }
}

#[test]
fn elements_keep_their_order_and_addresses_and_those_of_the_server_stay_out() {
    let state = json_of(&port().stored.state);
    let ours = json!([{"subnet_id": "a", "ip_address": "10.0.0.5"}, {"subnet_id": "b", "ip_address": "10.0.1.5"}]);
    assert_eq!(state["fixed_ips"], ours);
    assert_eq!(state["all_fixed_ips"].as_array().unwrap().len(), 3);

    let with_addresses = |addresses| {
        port()
            .changed_outside(json!({}))
            .plan(with(&port_config(), json!({"fixed_ips": addresses})))
    };
    assert_eq!(
        with_addresses(json!([{"subnet_id": "b"}, {"subnet_id": "a"}])).changes,
        json!({})
    );
    let added = with_addresses(json!([{"subnet_id": "c"}, {"subnet_id": "b"}]));
    assert_eq!(
        added.changes["fixed_ips"],
        json!([{"subnet_id": "c", "ip_address": UNKNOWN}, ours[1]])
    );
    assert_eq!(
        added.request,
        json!({"fixed_ips": [{"subnet_id": "c"}, {"subnet_id": "b"}]})
    );
    assert!(added.changes.get("mac_address").is_none());
}

#[test]
fn unsetting_undoes_only_what_still_reads_as_applied() {
    let no_groups = port().plan(with(&port_config(), json!({"security_group_ids": null})));
    assert_eq!(no_groups.changes["security_group_ids"], UNKNOWN);

    let bare =
        json!({"network_id": "n", "security_group_ids": port_config()["security_group_ids"]});
    let unset = port().plan(bare.clone());
    assert_eq!(
        (&unset.changes["description"], &unset.request),
        (&json!(""), &json!({"description": null}))
    );
    assert!(
        unset.changes.get("fixed_ips").is_none()
            && unset.changes.get("security_group_ids").is_none()
    );

    let theirs = port().changed_outside(json!({"description": "theirs"}));
    assert_eq!(theirs.plan(bare.clone()).changes, json!({}));
    assert_eq!(
        theirs.plan(port_config()).request,
        json!({"description": "first"})
    );
    let undone = theirs.changed_outside(json!({"description": "first"}));
    assert_eq!(
        undone.plan(bare.clone()).request,
        json!({"description": null})
    );

    let imported = Subject::imported("polystack_network_port", port_config());
    assert_eq!(imported.plan(bare.clone()).changes, json!({}));
    assert_eq!(
        imported
            .plan(with(&bare, json!({"description": ""})))
            .request,
        json!({"description": null})
    );
}

#[test]
fn unsetting_what_a_rule_matches_replaces_it() {
    let any = json!({"security_group_id": "g", "direction": "ingress"});
    let config = with(&any, json!({"remote_ip_prefix": "10.0.0.0/8"}));
    let rule = Subject::created(
        "polystack_network_security_group_rule",
        config.clone(),
        config,
    );
    assert_eq!(rule.plan(any).replaced_by, ["remote_ip_prefix"]);
}

#[test]
fn empty_text_leaves_what_another_service_has_filled_in() {
    let attached =
        port().changed_outside(json!({"device_id": "s", "device_owner": "compute:nova"}));
    let planned = attached.plan(with(
        &port_config(),
        json!({"device_id": "", "device_owner": ""}),
    ));
    assert_eq!((planned.changes, planned.request), (json!({}), json!({})));
}

fn server_config() -> Json {
    json!({"name": "a", "image_id": "i", "flavor_id": "f", "user_data": "#cloud-config"})
}

fn server(config: Json) -> Subject {
    let answer = json!({"name": "a", "image_id": "i", "flavor_id": "f", "availability_zone": "nova", "status": "ACTIVE", "metadata": {"ours": "1", "theirs": "2"}});
    Subject::created("polystack_compute_server", config, answer)
}

#[test]
fn a_value_that_no_apply_recorded_is_not_replaced_by_a_read() {
    let zoned = with(&server_config(), json!({"availability_zone": "nova"}));
    assert_eq!(
        server(server_config()).plan(zoned.clone()).changes,
        json!({})
    );
    let moved = server(server_config()).changed_outside(json!({"availability_zone": "other"}));
    let planned = moved.plan(zoned);
    assert!(planned.replaced_by.is_empty() && planned.request == json!({}));
    assert!(planned.diagnostics[0].detail.contains("\"other\""));
    let edited = moved.plan(with(
        &server_config(),
        json!({"availability_zone": "third"}),
    ));
    assert_eq!(edited.replaced_by, ["availability_zone"]);
}

#[test]
fn a_map_is_owned_by_key() {
    let subject = server(with(&server_config(), json!({"metadata": {"ours": "1"}})));
    assert_eq!(
        json_of(&subject.stored.state)["metadata"],
        json!({"ours": "1"})
    );
    assert_eq!(
        subject.plan(server_config()).request,
        json!({"metadata": {"ours": null}})
    );
}

#[test]
fn text_and_its_base64_and_a_name_and_its_id_are_the_same() {
    let mut subject = server(server_config());
    state::keep_names(
        &mut subject.stored.private,
        [("i".into(), "ubuntu".into())].into(),
    );
    let respelled = json!({"name": "a", "image_name": "ubuntu", "flavor_id": "f", "user_data_base64": "I2Nsb3VkLWNvbmZpZw=="});
    let planned = subject.plan(respelled.clone());
    assert!(planned.replaced_by.is_empty() && planned.request == json!({}));
    let renamed = subject.plan(with(&respelled, json!({"image_name": "debian"})));
    assert_eq!(renamed.replaced_by, ["image_id", "image_name"]);
}

#[test]
fn each_write_only_value_has_its_own_version() {
    let config = json!({
        "name": "a", "image_id": "i", "flavor_id": "f",
        "user_data_wo": "secret-script", "user_data_wo_version": "1",
        "admin_password_wo": "secret-password", "admin_password_wo_version": "1",
    });
    let subject = server(config.clone());
    assert!(!format!("{:?}", subject.stored).contains("secret-"));
    assert_eq!(subject.plan(config.clone()).changes, json!({}));
    let rotated = subject.plan(with(&config, json!({"admin_password_wo_version": "2"})));
    assert!(rotated.replaced_by.is_empty());
    assert_eq!(
        rotated.request,
        json!({"admin_password": "secret-password"})
    );
    let rewritten = subject.plan(with(&config, json!({"user_data_wo_version": "2"})));
    assert_eq!(rewritten.replaced_by, ["user_data_wo_version"]);
}

#[test]
fn a_reply_of_any_shape_fits_the_schema() {
    let odd =
        json!({"mtu": "1400", "name": ["a"], "is_shared": "True", "tags": "text", "segments": [1]});
    let state = json_of(&Subject::imported("polystack_network", odd).stored.state);
    assert_eq!(
        [
            &state["mtu"],
            &state["name"],
            &state["is_shared"],
            &state["tags"],
            &state[ID]
        ],
        [
            &json!(1400),
            &json!("[\"a\"]"),
            &json!(true),
            &Json::Null,
            &json!("the-id")
        ]
    );
}

#[test]
fn validate_refuses_conflicts_and_only_warns_of_what_a_mock_would_cause() {
    let cases = [
        (
            "polystack_network_subnet",
            json!({"cidr": "10.0.0.0/24", "ip_version": 4}),
            Severity::Warning,
            "network_id",
        ),
        (
            "polystack_network_subnet",
            json!({"network_id": "n", "cidr": "10.0.0/24", "ip_version": 4}),
            Severity::Warning,
            "10.0.0/24",
        ),
        (
            "polystack_compute_server",
            with(&server_config(), json!({"image_name": "x"})),
            Severity::Error,
            "image_name",
        ),
        (
            "polystack_compute_server",
            with(&server_config(), json!({"user_data_base64": "eA=="})),
            Severity::Error,
            "user_data_base64",
        ),
        (
            "polystack_identity_user",
            json!({"name": "a", "password_wo": "x"}),
            Severity::Error,
            "password_wo_version",
        ),
    ];
    for (name, config, severity, words) in cases {
        let found = checks::validate(&Layout::by_name(name).unwrap(), &value(&config));
        assert!(
            found.len() == 1 && found[0].severity == severity && found[0].detail.contains(words),
            "{config}: {found:?}"
        );
    }
}
