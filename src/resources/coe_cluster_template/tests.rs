use serde_json::json;

use super::*;

fn stored() -> Json {
    json!({"uuid": "u", "name": "n", "coe": "kubernetes", "image_id": "ubuntu", "external_network_id": "public",
           "keypair_id": null, "no_proxy": null, "labels": {}, "tags": "b, a,a", "public": true, "created_at": "2026-01-02T03:04:05.678901+00:00"})
}

fn state_of(template: &Json, spelled: &Value) -> Value {
    let type_ = template_type().unwrap();
    fields::state_of(
        &type_,
        &type_.named(template.as_object().unwrap().clone(), &[]),
        spelled,
    )
}

/// Plans the stored template, in region `One`, against its own arguments with `edits`.
fn plan_with(edits: Json, private: Json) -> (Value, Vec<String>) {
    let prior = state_of(&stored(), &json!({"region_name": "One"}).into());
    let (mut config, mut planned) = (prior.clone(), prior.clone());
    for (name, value) in Value::from(edits).entries() {
        config.set(name, value);
        planned.set(name, value);
    }
    let mut plan = Plan::new(&prior, &config, &private, planned);
    plan::plan(&mut plan).unwrap();
    (
        plan.planned,
        plan.requires_replace
            .iter()
            .map(ToString::to_string)
            .collect(),
    )
}

#[test]
fn a_read_keeps_equivalent_spellings_and_shows_real_changes() {
    let spelled = json!({"labels": {}, "tags": ["b", "a"], "no_proxy": "", "keypair_id": "was"});
    let state = state_of(&stored(), &spelled.clone().into()).to_json();
    assert!(
        ["labels", "tags", "no_proxy"]
            .iter()
            .all(|name| state[name] == spelled[name])
    );
    assert_eq!(
        (&state["keypair_id"], &state["floating_ip_enabled"]),
        (&Json::Null, &json!(true))
    );
    for (seconds, kept) in [("05", true), ("06", true), ("07", false)] {
        let later = json!({"created_at": format!("2026-01-02T03:04:{seconds}+00:00")});
        let reread = state_of(&later, &Value::from(&state)).to_json();
        assert_eq!(reread["created_at"] == state["created_at"], kept);
    }
}

#[test]
fn a_field_that_an_older_magnum_does_not_show_keeps_its_value() {
    let state = state_of(&stored(), &json!({"driver": "heat", "hidden": true}).into()).to_json();
    assert_eq!(
        (&state["driver"], &state["hidden"]),
        (&json!("heat"), &json!(true))
    );
}

#[test]
fn a_moved_template_of_version_0_keeps_its_floating_addresses_off() {
    let unset = json!({"floating_ip_enabled": null});
    let (planned, _) = plan_with(unset, json!({"floating_ip_defaults_to_off": true}));
    assert_eq!(planned.get(FLOATING_IP).as_bool(), Some(false));
}

#[test]
fn only_what_magnum_cannot_patch_replaces() {
    for (edits, wanted) in [
        (
            json!({"external_network_id": null}),
            vec!["external_network_id"],
        ),
        (json!({"region_name": "Two"}), vec!["region_name"]),
        (
            json!({"external_network_id": "other", "coe": "other", "region_name": "One"}),
            vec![],
        ),
    ] {
        assert_eq!(plan_with(edits, Json::Null).1, wanted);
    }
}

#[test]
fn only_a_real_change_makes_computed_values_unknown() {
    let unknown = |edits, private| {
        let (planned, _) = plan_with(edits, private);
        planned
            .entries()
            .filter(|(_, value)| value.is_unknown())
            .map(|(name, _)| name.to_owned())
            .collect::<Vec<_>>()
    };
    let imported = json!({"other_spellings": {"image_id": "its-id"}});
    assert!(
        unknown(
            json!({"labels": {}, "no_proxy": "", "timeouts": {"create": "1m"}}),
            Json::Null
        )
        .is_empty()
    );
    assert!(unknown(json!({"image_id": "its-id"}), imported.clone()).is_empty());
    assert_eq!(
        unknown(json!({"image_id": "another"}), imported),
        ["cluster_distro", "updated_at"]
    );
    assert_eq!(unknown(json!({"public": null}), Json::Null), ["updated_at"]);
}

#[test]
fn values_that_magnum_would_mangle_are_refused() {
    let config = json!({"name": "", "tags": ["a,b"], "labels": {"k": null}, "apiserver_port": 80, "docker_volume_size": 1.5, "no_proxy": ""});
    let diagnostics = ClusterTemplate.schema().check(&config.into());
    let named: Vec<_> = diagnostics
        .iter()
        .map(|found| found.path.as_ref().unwrap().to_string())
        .collect();
    assert_eq!(
        named,
        [
            "name",
            "docker_volume_size",
            "labels",
            "apiserver_port",
            "tags"
        ]
    );
}

#[test]
fn an_unsupported_source_is_named_with_the_id_to_import() {
    let source = Moved {
        private: serde_json::Value::Null,
        provider: String::new(),
        type_name: "other_template".into(),
        schema_version: 0,
        state: json!({"id": "u-1"}),
    };
    let error = ClusterTemplate.move_from(&source).unwrap_err().to_string();
    assert!(error.contains("other_template") && error.contains("u-1"));
}
