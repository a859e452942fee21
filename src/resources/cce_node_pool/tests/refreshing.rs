use super::*;
use crate::clouds::cce::Dialect::{Huawei, Otc};
use crate::plugin::{Moved, Severity};
use crate::resources::cce_node_pool::{arguments, document, moved, state::AcceptedWrite};

fn with_template(changes: Json) -> Json {
    let mut document = document();
    let template = &mut document["spec"]["nodeTemplate"];
    *template = merged(template.take(), changes).to_json();
    document
}

#[test]
fn what_the_cloud_adds_or_reorders_is_no_diff() {
    let mut stored = Stored::applied(Otc);
    let before = stored.state.clone();
    let mut document = with_template(json!({
        "k8sTags": {"tier": "web", "node.example.com/new": "1"},
        "userTags": [{"key": "billing", "value": "1"}],
        "taints": [
            {"key": "new", "effect": "NoSchedule"},
            {"key": "a", "value": "1", "effect": "NoSchedule"},
            {"key": "b", "value": "", "effect": "NoExecute"},
        ],
        "novelty": {"on": true},
    }));
    document["spec"]["customSecurityGroups"] = json!(["a", "b"]);
    document["spec"]["initialNodeCount"] = 8.into();
    document["status"]["currentNode"] = 8.into();
    stored.refresh(&document);
    assert_eq!(
        stored.state,
        merged(before.to_json(), json!({"current_node_count": 8}))
    );
}

#[test]
fn an_outside_change_to_a_managed_value_is_drift() {
    let config = config(json!({"network": "nodes", "root_volume_type": "SATA"}));
    for (name, change) in [
        ("k8s_tags", json!({"k8sTags": {"tier": "db"}})),
        ("k8s_tags", json!({"k8sTags": null})),
        (
            "taints",
            json!({"taints": [{"key": "b", "effect": "NoExecute"}]}),
        ),
        (
            "root_volume_type",
            json!({"rootVolume": {"size": 50, "volumetype": "SSD"}}),
        ),
        (
            "ssh_key",
            json!({"login": {"userPassword": {"password": "******"}}}),
        ),
        (
            "network",
            json!({"nodeNicSpec": {"primaryNic": {"subnetId": OTHER_SUBNET}}}),
        ),
    ] {
        let mut stored = Stored::applied(Huawei);
        stored.refresh(&with_template(change));
        assert_eq!(stored.plan(&config).sent, [name]);
    }
}

#[test]
fn a_write_touches_only_our_own_keys() {
    let mut document = with_template(json!({
        "k8sTags": {"tier": "web", "theirs": "1"},
        "taints": [{"key": "a", "effect": "NoSchedule"}, {"key": "theirs", "effect": "NoExecute"}],
        "userTags": [{"key": "theirs", "value": "1"}],
    }));
    let stored = Stored::applied(Otc);
    let planned = stored.plan(&config(
        json!({"k8s_tags": null, "taints": null, "tags": {"a": ""}}),
    ));
    for field in arguments::all().filter(|field| planned.sent.contains(&field.name)) {
        let (value, prior) = (planned.state.get(field.name), stored.state.get(field.name));
        document::write(field, &mut document, value, prior);
    }
    let expected = with_template(json!({
        "k8sTags": {"theirs": "1"},
        "taints": [{"key": "theirs", "effect": "NoExecute"}],
        "userTags": [{"key": "theirs", "value": "1"}, {"key": "a", "value": ""}],
    }));
    assert_eq!(document, expected);
}

#[test]
fn a_substitute_is_remembered_and_an_ignored_change_is_an_error() {
    let mut stored = Stored::applied(Huawei);
    let prior = stored.state.clone();
    let wanted = config(json!({"os": "EulerOS 2.2", "root_volume_type": "SSD"}));
    let planned = stored.plan(&wanted);
    let fields: Vec<_> = arguments::all()
        .filter(|f| planned.sent.contains(&f.name))
        .collect();
    let pool = Pool::from_wire(&document()).unwrap();
    let written = AcceptedWrite {
        fields: &fields,
        sent: &planned.state,
        prior: &prior,
        before: Some(&pool),
    };
    stored.state = planned.state.clone();
    stored.private.record_configuration(&wanted);
    let found = written.verify(&pool, &mut stored.state, &mut stored.private);
    let severities: Vec<_> = found.iter().map(|said| said.severity).collect();
    assert_eq!(severities, [Severity::Warning, Severity::Error]);
    assert_eq!(stored.state.get("root_volume_type").as_str(), Some("SATA"));

    stored.refresh(&document());
    for os in ["EulerOS 2.2", "EulerOS 2.9"] {
        stored.assert_no_change(&config(json!({"os": os})));
    }
    stored.refresh(&with_template(json!({"os": "Ubuntu 22.04"})));
    assert_eq!(
        stored.plan(&config(json!({"os": "EulerOS 2.9"}))).sent,
        ["os"]
    );
}

#[test]
fn a_move_takes_over_no_labels_that_the_old_state_lacked() {
    let source = Moved {
        private: serde_json::Value::Null,
        provider: String::new(),
        type_name: "opentelekomcloud_cce_node_pool_v3".into(),
        schema_version: 0,
        state: json!({"id": "p", "cluster_id": "c", "k8s_tags": null, "taints": []}),
    };
    let mut stored = Stored {
        state: moved::take_over(&source).unwrap().state,
        ..Stored::default()
    };
    stored.refresh(&document());
    stored.assert_no_change(&config(
        json!({"cluster": "c", "k8s_tags": null, "taints": null}),
    ));
}

#[test]
fn an_unsupported_source_is_named_with_the_import_id() {
    for (type_name, schema_version) in
        [("other_cce_node_pool", 0), ("huaweicloud_cce_node_pool", 1)]
    {
        let source = Moved {
            private: serde_json::Value::Null,
            provider: String::new(),
            type_name: type_name.into(),
            schema_version,
            state: json!({"id": "p", "cluster_id": "c"}),
        };
        let error = moved::take_over(&source).unwrap_err().to_string();
        assert!(error.contains(&format!("from {type_name} (")), "{error}");
        assert!(error.ends_with("the id c/p."), "{error}");
    }
}
