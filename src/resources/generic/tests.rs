//! The rules of planning and refreshing, on the built-in types, with no cloud.

use serde_json::{Value as Json, json};

use super::plan::{GenericSurroundings, plan};
use super::schema::*;
use super::{arguments as adapter, checks, import};
use crate::catalog::{Address, Attributes, Catalog, TypeRef};
use crate::plugin::{Diagnostic, Instance, Plan, Severity, Value};
use crate::reconcile::{Decision, Decisions, Record, Secrecy, Update, Written};
use crate::resources::lifecycle;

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

fn object(json: &Json) -> Attributes {
    let mut object = json.as_object().unwrap().clone();
    object.insert("id".into(), "the-id".into());
    object
}

fn arguments(type_: &TypeRef, json: &Json) -> Value {
    let mut arguments = Value::object([(SERVICE, &type_.service.name), (TYPE, &type_.type_name)]);
    value(json)
        .entries()
        .for_each(|(name, given)| arguments.set(name, given));
    arguments
}

struct Stored {
    type_: TypeRef,
    state: Value,
    private: Json,
}

struct Planned {
    /// `nothing`, `state`, `write a,b` or `replace path`.
    action: String,
    values: Value,
    diagnostics: Vec<Diagnostic>,
}

impl Planned {
    fn warns(&self, words: &str) -> bool {
        self.diagnostics
            .iter()
            .any(|found| found.severity == Severity::Warning && found.to_string().contains(words))
    }
}

impl Stored {
    fn of(record: Record, settings: &Value) -> Self {
        let type_ = record.type_().clone();
        let stored = lifecycle::Stored {
            record,
            object: Attributes::new(),
            region: Some("One".into()),
        };
        let Instance { mut state, private } = adapter::as_recorded(&stored, settings);
        state.set(WRITE_ONLY_ATTRIBUTES, Value::Null);
        Self {
            type_,
            state,
            private,
        }
    }

    fn record(&self) -> Record {
        adapter::record(&self.type_, &self.state, &self.private).unwrap()
    }

    /// As a create leaves it, given the server's answer.
    fn created(type_: &str, config: Json, answer: Json) -> Self {
        let type_ = Catalog::default().qualified(type_).unwrap();
        let mut config = arguments(&type_, &config);
        config.set(WAIT, true);
        config.set(ADOPT_EXISTING, false);
        let wanted = adapter::declared(&type_, &config);
        let mut record = Record::new(Address::of("the-id"), &wanted);
        let written = Written::by_create(wanted.values(Secrecy::ALL), true);
        record.absorb(&object(&answer), Some(&written));
        Self::of(record, &config)
    }

    fn imported(type_: &str, answer: Json) -> Self {
        let type_ = Catalog::default().qualified(type_).unwrap();
        let record = Record::imported(&type_, Address::of("the-id"));
        let Instance { state, private } = import::instance(record, Some("One"));
        Self {
            type_,
            state,
            private,
        }
        .refreshed(answer)
    }

    fn refreshed(self, answer: Json) -> Self {
        let mut record = self.record();
        record.absorb(&object(&answer), None);
        Self::of(record, &self.state)
    }

    fn plan(&self, config: Json) -> Planned {
        let config = arguments(&self.type_, &config);
        let mut proposed = config.clone();
        for name in [
            ID,
            IMPORT_ID,
            RESOURCE,
            SENSITIVE_RESOURCE,
            CONTENT_SHA256,
            REGION,
        ] {
            if config.get(name).is_null() {
                proposed.set(name, self.state.get(name));
            }
        }
        let mut planning = Plan::new(&self.state, &config, &self.private, proposed);
        let checksum = |path: &str| Ok(path.split_once('#').map(|(_, content)| content.to_owned()));
        plan(
            &mut planning,
            &GenericSurroundings {
                catalog: &Catalog::default(),
                checksum: &checksum,
                follows_refresh: true,
            },
        )
        .unwrap();
        planning.planned.set(WRITE_ONLY_ATTRIBUTES, Value::Null);

        let wanted = adapter::planned(&self.type_, &planning.planned, &config);
        let wanted = self.record().with_removals(wanted);
        let decisions = Decisions::between(&wanted, &self.record());
        let writes = decisions.names(Decision::needs_request);
        let action = match planning.requires_replace.first() {
            Some(path) => format!("replace {path}"),
            None if !resource()
                .attributes
                .iter()
                .any(|attribute| planning.changes(&attribute.name)) =>
            {
                "nothing".into()
            }
            None if writes.is_empty() => "state".into(),
            None => format!("write {}", writes.join(",")),
        };
        Planned {
            action,
            values: planning.planned,
            diagnostics: planning.diagnostics,
        }
    }

    fn action(&self, attributes: Json) -> String {
        self.plan(json!({"attributes": attributes})).action
    }

    fn change(&self, name: &str, attributes: Json) -> Json {
        let config = arguments(&self.type_, &json!({"attributes": attributes}));
        let (wanted, prior) = (adapter::declared(&self.type_, &config), self.record());
        let wanted = prior.with_removals(wanted);
        let request = Update::new(&wanted, &prior).request(prior.view.resource.clone());
        request.changes[name].clone()
    }
}

fn with(base: &Json, changes: Json) -> Json {
    let mut result = base.clone();
    result
        .as_object_mut()
        .unwrap()
        .extend(changes.as_object().unwrap().clone());
    result
}

fn subnet_config() -> Json {
    json!({"name": "a", "network_id": "n", "cidr": "10.9.0.5/24", "ip_version": 4})
}

fn subnet_answer() -> Json {
    json!({"name": "a", "network_id": "n", "cidr": "10.9.0.0/24", "ip_version": 4, "project_id": "p", "gateway_ip": "10.9.0.1", "is_dhcp_enabled": true})
}

fn subnet() -> Stored {
    Stored::created(
        "network/subnet",
        json!({"attributes": subnet_config()}),
        subnet_answer(),
    )
}

#[test]
fn only_a_real_change_to_a_create_only_attribute_replaces() {
    let cases = [
        (json!({}), "nothing"),
        (json!({"cidr": "10.9.0.0/24", "ip_version": "4"}), "nothing"),
        (json!({"project_id": "p"}), "state"),
        (json!({"tenant_id": "p", "enable_dhcp": "true"}), "state"),
        (json!({"project_id": null}), "state"),
        (json!({"name": "b"}), "write name"),
        (json!({"name": UNKNOWN}), "write name"),
        (json!({"gateway_ip": null}), "write gateway_ip"),
        (json!({"vendor:colour": "red"}), "write vendor:colour"),
        (json!({"cidr": "10.9.1.0/24"}), "replace attributes.cidr"),
        (
            json!({"network_id": UNKNOWN}),
            "replace attributes.network_id",
        ),
        (json!({"project_id": "q"}), "replace attributes.project_id"),
    ];
    for (changes, expected) in cases {
        assert_eq!(
            subnet().action(with(&subnet_config(), changes.clone())),
            expected,
            "{changes}"
        );
    }
    assert_eq!(subnet().action(json!({"name": "a"})), "state");
    assert_eq!(subnet().action(json!(UNKNOWN)), "state");
}

#[test]
fn other_arguments_replace_only_when_they_mean_another_object() {
    let cases = [
        (
            json!({"service": "neutron", "region_name": "One", "wait": true}),
            "nothing",
        ),
        (
            json!({"wait": false, "timeouts": {"create": "1m"}, "microversion": "2.1"}),
            "state",
        ),
        (json!({"replace_on_change": ["name"]}), "state"),
        (json!({"region_name": "Two"}), "replace region_name"),
        (
            json!({"replace_on_change": ["name"], "attributes": with(&subnet_config(), json!({"name": "b"}))}),
            "replace attributes.name",
        ),
        (
            json!({"updateable_attributes": ["cidr"], "attributes": with(&subnet_config(), json!({"cidr": "10.0.0.0/8"}))}),
            "write cidr",
        ),
    ];
    for (changes, expected) in cases {
        assert_eq!(
            subnet()
                .plan(with(
                    &json!({"attributes": subnet_config()}),
                    changes.clone()
                ))
                .action,
            expected,
            "{changes}"
        );
    }
    let address = Stored::created(
        "network/ip",
        json!({"attributes": {"name": "10.0.0.9"}}),
        json!({"floating_ip_address": "10.0.0.9"}),
    );
    assert_eq!(
        address
            .plan(json!({"type": "floating_ip", "attributes": {"floating_ip_address": "10.0.0.9"}}))
            .action,
        "nothing"
    );
}

#[test]
fn an_update_keeps_known_what_it_cannot_change() {
    let planned = subnet()
        .plan(json!({"attributes": with(&subnet_config(), json!({"name": "b"}))}))
        .values;
    let shown = planned.get(RESOURCE);
    assert_eq!(planned.get(ID).as_str(), Some("the-id"));
    assert_eq!(
        ["id", "cidr", "project_id"].map(|name| shown.get(name).as_str()),
        [Some("the-id"), Some("10.9.0.0/24"), Some("p")]
    );
    assert!(shown.get("name").is_unknown() && shown.get("revision_number").is_unknown());
}

#[test]
fn drift_is_a_change_to_what_the_server_made_of_a_managed_value() {
    let config = json!({"name": "Web ", "tags": ["a"], "binding_profile": {"ours": 1}});
    let answer = json!({"name": "web", "tags": ["a"], "binding_profile": {"ours": 1}});
    let cases = [
        (
            json!({"description": "new", "binding_profile": {"ours": 1, "theirs": 2}}),
            "nothing",
        ),
        (json!({"name": "other"}), "write name"),
        (json!({"tags": ["a", "b"]}), "write tags"),
        (json!({"binding_profile": {}}), "write binding_profile"),
    ];
    for (outside, expected) in cases {
        let port = Stored::created(
            "network/port",
            json!({"attributes": config}),
            answer.clone(),
        )
        .refreshed(with(&answer, outside.clone()));
        assert_eq!(port.action(config.clone()), expected, "{outside}");
        // A key that a stored refresh dropped is put back in the state, with no request.
        let lost_a_key = outside["binding_profile"] == json!({});
        assert_eq!(
            port.refreshed(answer.clone()).action(config.clone()),
            if lost_a_key { "state" } else { "nothing" },
            "{outside}, then undone"
        );
    }

    // Once the server has shown the value as it was sent, its earlier echo is a change like any other.
    let port = Stored::created(
        "network/port",
        json!({"attributes": config}),
        answer.clone(),
    )
    .refreshed(with(&answer, json!({"name": "Web "})));
    assert_eq!(port.action(config.clone()), "nothing");
    assert_eq!(port.refreshed(answer).action(config), "write name");
}

#[test]
fn a_value_that_moves_into_the_rest_map_is_not_undone() {
    let distro = json!({"os_distro": "debian"});
    let answer = with(&distro, json!({"properties": {}}));
    let image = Stored::created("image/image", json!({"attributes": distro}), answer);
    assert_eq!(image.action(json!({})), "write os_distro");
    assert_eq!(
        image.action(json!({"properties": distro})),
        "write properties"
    );
}

#[test]
fn a_removed_key_of_a_map_is_removed_unless_that_would_take_a_replacement() {
    let profile = json!({"binding_profile": {"a": 1, "b": {"c": 2, "d": 3}}});
    let port = Stored::created(
        "network/port",
        json!({"attributes": profile}),
        profile.clone(),
    );
    let fewer = json!({"binding_profile": {"b": {"c": 2}}});
    assert_eq!(port.action(fewer.clone()), "write binding_profile");
    assert_eq!(
        port.change("binding_profile", fewer),
        json!({"a": null, "b": {"c": 2, "d": null}})
    );
    assert_eq!(
        port.change("binding_profile", json!({})),
        json!({"a": null, "b": null})
    );

    let labels = json!({"labels": {"a": "1", "b": "2"}});
    let cluster = Stored::created(
        "container_infra/cluster",
        json!({"attributes": labels}),
        labels.clone(),
    );
    let planned = cluster.plan(json!({"attributes": {"labels": {"a": "1"}}}));
    assert!(planned.action == "state" && planned.warns("stays on the server"));
    assert_eq!(
        cluster.action(json!({"labels": {"a": "9"}})),
        "replace attributes.labels"
    );
}

#[test]
fn what_is_left_out_of_updates_is_never_compared() {
    for lists in [
        json!({"non_updateable_attributes": ["name", "cidr"]}),
        json!({"updateable_attributes": ["description"]}),
    ] {
        let config = |changes| {
            with(
                &lists,
                json!({"attributes": with(&subnet_config(), changes)}),
            )
        };
        let stored = Stored::created("network/subnet", config(json!({})), subnet_answer())
            .refreshed(with(&subnet_answer(), json!({"name": "outside"})));
        assert_eq!(stored.plan(config(json!({}))).action, "nothing");
        let changed = stored.plan(config(json!({"name": "b", "cidr": "10.0.0.0/8"})));
        assert!(
            changed.action == "nothing" && changed.warns("\"cidr\"") && changed.warns("\"name\"")
        );
        assert_eq!(
            stored.action(subnet_config()),
            "write name",
            "once it is compared again"
        );
    }
}

#[test]
fn an_import_owns_nothing_until_the_first_edit() {
    let imported = Stored::imported("network/subnet", subnet_answer());
    assert_eq!(imported.state.get(ATTRIBUTES).to_json(), subnet_answer());
    assert_eq!(imported.action(subnet_config()), "nothing");
    assert_eq!(imported.action(json!({"description": null})), "nothing");
    let edit = imported.plan(json!({"attributes": {"name": "b"}}));
    assert!(edit.action == "write name" && edit.warns("stay untouched"));
    let unreadable = imported.plan(json!({"attributes": {"prefix_length": 24}}));
    assert!(unreadable.action == "state" && unreadable.warns("recorded and not sent"));
    assert_eq!(
        subnet().action(with(&subnet_config(), json!({"prefix_length": 24}))),
        "replace attributes.prefix_length"
    );

    let rule = Stored::imported(
        "network/security_group_rule",
        json!({"protocol": "tcp", "remote_ip_prefix": "10.1.2.3/32", "port_range_min": null, "port_range_max": null}),
    );
    assert_eq!(rule.action(json!({"protocol": 6, "remote_ip_prefix": "10.1.2.3", "port_range_min": 1, "port_range_max": 65535})), "nothing");
}

#[test]
fn secrets_stay_out_of_the_view_and_the_private_state() {
    let config = json!({
        "attributes": {"name": "n", "metadata": {"open": "1"}},
        "sensitive_attributes": {"description": "Respelled-Secret", "metadata": {"key": "metadata-secret"}},
        "write_only_attributes": {"hostname": "write-only-secret"},
        "write_only_version": "1",
    });
    let answer = json!({
        "name": "n",
        "description": "respelled-secret",
        "metadata": {"open": "1", "key": "metadata-secret", "theirs": "2"},
        "hostname": "write-only-secret",
        "vendor:fqdn": "write-only-secret.example",
    });
    let server = Stored::created(
        "compute/server",
        config.clone(),
        with(&answer, json!({"admin_password": "made-once"})),
    )
    .refreshed(answer);
    assert_eq!(
        server.state.get(RESOURCE).get("metadata").to_json(),
        json!({"theirs": "2"})
    );
    assert_eq!(
        server.state.get(SENSITIVE_RESOURCE).to_json(),
        json!({"admin_password": "made-once"})
    );
    let readable =
        format!("{}{}", server.state.get(RESOURCE).to_json(), server.private).to_lowercase();
    assert!(
        !readable.contains("-secret") && !readable.contains("made-once"),
        "{readable}"
    );

    assert_eq!(server.plan(config.clone()).action, "nothing");
    assert_eq!(
        server
            .plan(with(
                &config,
                json!({"write_only_attributes": {"hostname": "new"}})
            ))
            .action,
        "nothing"
    );
    assert_eq!(
        server
            .plan(with(&config, json!({"write_only_version": "2"})))
            .action,
        "write hostname"
    );
}

#[test]
fn a_local_file_counts_by_its_content() {
    let mut image = Stored::created(
        "image/image",
        json!({"attributes": {"filename": "a#one"}}),
        json!({}),
    );
    image.state.set(CONTENT_SHA256, "one");
    assert_eq!(image.action(json!({"filename": "a#one"})), "nothing");
    assert_eq!(image.action(json!({"filename": "moved#one"})), "state");
    image.state.set(CONTENT_SHA256, "older");
    assert_eq!(
        image.action(json!({"filename": "a#one"})),
        "replace content_sha256"
    );
}

#[test]
fn slips_are_warnings_in_validate_and_errors_in_plan() {
    let cases = [
        (json!({"nmae": "a"}), "Did you mean \"name\""),
        (json!({"created_at": "now"}), "read-only"),
        (json!({"enable_dhcp": "maybe"}), "must be true or false"),
        (
            json!({"host_routes": [{"next_hop": "10.0.0.1"}]}),
            "Did you mean \"nexthop\"",
        ),
        (
            json!({"enable_dhcp": true, "is_dhcp_enabled": true}),
            "the same attribute",
        ),
    ];
    for (attributes, words) in cases {
        let config = json!({"attributes": attributes});
        let said = |found: &[Diagnostic]| {
            found
                .iter()
                .find(|found| found.detail.contains(words))
                .map(|found| found.severity)
        };
        assert_eq!(
            said(&checks::validate(
                &arguments(&subnet().type_, &config),
                checks::of_resource
            )),
            Some(Severity::Warning),
            "{words}"
        );
        assert_eq!(
            said(&subnet().plan(config).diagnostics),
            Some(Severity::Error),
            "{words}"
        );
    }
}
