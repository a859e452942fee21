use super::*;
use crate::clouds::cce::Dialect::{Huawei, Otc};
use crate::resources::cce_node_pool::arguments;

#[test]
fn a_new_pool_gets_the_defaults_and_leaves_the_rest_to_the_cloud() {
    let planned = Stored::default().plan(&config(json!({"preinstall_script": "date"})));
    let disk = json!({"volumetype": "SAS", "size": 100, "encrypted": false, "cmk_id": ""});
    for (name, value) in [
        ("availability_zone", json!("random")),
        ("root_volume_size", json!(40)),
        ("root_volume_type", json!("SAS")),
        ("data_volumes", json!([disk])),
        ("initial_node_count", json!(0)),
        ("autoscaling_enabled", json!(false)),
        ("tags", json!({})),
        ("preinstall_script_base64", json!("ZGF0ZQ==")),
    ] {
        assert_eq!(planned.state.get(name).to_json(), value, "{name}");
    }
    for name in ["os", "max_pods", "network", "storage", "security_groups"] {
        assert!(planned.state.get(name).is_unknown(), "{name}");
    }
}

#[test]
fn an_imported_pool_plans_empty_under_every_spelling() {
    let spaces = json!([{"name": "kubernetes", "size": "10%"}, {"name": "runtime", "size": "90%"}]);
    let storage = json!({
        "selectors": [{"name": "s", "storage_type": "evs", "match_labels": {"size": "200"}}],
        "groups": [{"name": "vgpaas", "selector_names": ["s"], "virtual_spaces": spaces}],
    });
    for spelling in [
        json!({}),
        json!({"cluster": "c-id", "network": SUBNET, "region_name": "eu-de"}),
        json!({"cluster": "C-ID"}),
        json!({"network": "nodes", "max_pods": 64, "initial_node_count": 5}),
        json!({"network": "", "os": "", "agency_name": "", "tags": {}, "priority": 0}),
        json!({"security_groups": ["a", "b"], "public_key": "ssh-rsa AAAA me@home"}),
        json!({"preinstall_script": "date", "postinstall_script": ""}),
        json!({"preinstall_script_base64": "ZGF0\r\nZQ==\n"}),
        json!({"data_volumes": [{"size": 200}], "storage": storage}),
        json!({"public_ip": {"ip_type": "5_bgp", "charge_mode": "bandwidth"}}),
        json!({"k8s_tags": {"tier": "web", "unset": null}}),
    ] {
        for dialect in [Otc, Huawei] {
            Stored::imported(dialect, &document()).assert_no_change(&config(spelling.clone()));
        }
    }
}

#[test]
fn every_argument_is_sent_or_replaces() {
    let storage = json!({"selectors": [], "groups": []});
    let (in_place, otc_only, both) = ([false, false], [true, false], [true, true]);
    let cases = [
        ("region_name", json!("eu-nl"), both),
        ("cluster", json!("other"), both),
        ("cluster", json!("?"), both),
        ("name", json!("api"), in_place),
        ("availability_zone", json!("random"), both),
        ("network", json!("other"), otc_only),
        ("ecs_group", json!("other"), both),
        ("ecs_group", json!(""), otc_only),
        ("security_groups", json!([]), otc_only),
        ("flavor", json!("c7.large.2"), both),
        ("os", json!("Ubuntu 22.04"), otc_only),
        ("node_image_id", json!("image"), otc_only),
        ("runtime", json!("docker"), otc_only),
        ("max_pods", json!(110), both),
        ("agency_name", json!("ops"), otc_only),
        ("preinstall_script", json!(""), otc_only),
        ("preinstall_script_base64", json!("/w=="), otc_only),
        ("postinstall_script", json!("?"), otc_only),
        ("postinstall_script_base64", json!("ZGF0ZQ=="), otc_only),
        ("root_volume_size", json!(40), otc_only),
        ("root_volume_type", json!("SSD"), otc_only),
        ("data_volumes", json!([{"size": 300}]), otc_only),
        ("data_volumes", json!([{"volumetype": "SSD"}]), otc_only),
        ("data_volumes", json!([{"encrypted": false}]), otc_only),
        (
            "data_volumes",
            json!([{"encrypted": true, "cmk_id": "other"}]),
            otc_only,
        ),
        ("data_volumes", json!([{}, {}]), otc_only),
        ("storage", storage, otc_only),
        ("lvm_config", json!("lvType=striped"), both),
        ("ssh_key", json!("other"), otc_only),
        ("password", json!("Example-1"), otc_only),
        ("password_wo_version", json!(2), otc_only),
        (
            "public_ip",
            json!({"ip_type": "5_bgp", "charge_mode": "traffic"}),
            otc_only,
        ),
        ("initial_node_count", json!(6), in_place),
        ("autoscaling_enabled", json!(false), in_place),
        ("min_node_count", json!(0), in_place),
        ("max_node_count", json!(3), in_place),
        ("priority", json!(1), in_place),
        ("scale_down_cooldown_time", json!(1), in_place),
        ("k8s_tags", json!(null), in_place),
        ("tags", json!({"a": "b"}), in_place),
        ("taints", json!(null), in_place),
        ("annotations", json!({"a": "b"}), in_place),
    ];
    for (name, value, replaces) in &cases {
        for (dialect, replaces) in [Otc, Huawei].into_iter().zip(*replaces) {
            let planned = Stored::applied(dialect).plan(&config(json!({*name: value})));
            let case = format!("{name} = {value} on {dialect:?}");
            assert!(planned.sent.contains(name), "{case}");
            assert_eq!(
                planned.replaced_for.contains(&name.to_string()),
                replaces,
                "{case}"
            );
            let warning = format!("5 running node(s): This cloud cannot change {name} in place");
            assert_eq!(planned.says(&warning), replaces, "{case}");
            assert_eq!(planned.state.get("id").as_str(), Some("pool-id"));
        }
    }
    let untested = arguments::all().filter(|field| cases.iter().all(|case| case.0 != field.name));
    let untested: Vec<_> = untested.map(|field| field.name).collect();
    assert_eq!(untested, ["public_key", "password_wo"]);
}

#[test]
fn what_huawei_allows_depends_on_the_pool() {
    let mut stored = Stored::applied(Huawei);
    let other_key = config(json!({"public_key": "ssh-rsa BBBB"}));
    stored.assert_no_change(&other_key);
    assert_eq!(
        Stored::applied(Otc).plan(&other_key).replaced_for,
        ["public_key"]
    );

    stored.state.set("current_node_count", 0);
    let planned = stored.plan(&config(json!({"ecs_group": "other"})));
    assert_eq!(
        (planned.sent, planned.replaced_for.len()),
        (vec!["ecs_group"], 0)
    );
    assert_eq!(
        stored
            .plan(&config(json!({"flavor": "other", "os": "EulerOS 2.9"})))
            .diagnostics,
        []
    );
}

#[test]
fn taking_out_what_was_configured_unsets_it_unless_it_has_a_default() {
    let mut stored = Stored::applied(Huawei);
    stored.notes.record_configuration(&config(json!({
        "autoscaling_enabled": true, "preinstall_script": "date", "public_ip": {},
        "root_volume_type": "SATA", "os": "EulerOS 2.9", "initial_node_count": 5,
    })));
    let planned = stored.plan(&config(json!({})));
    let unset = [
        "preinstall_script",
        "preinstall_script_base64",
        "public_ip",
        "autoscaling_enabled",
    ];
    assert_eq!(planned.sent, unset);
    assert!(planned.state.get("public_ip").is_null());
}

#[test]
fn a_disk_keeps_what_its_configuration_leaves_out() {
    for (wanted, size, encrypted, key) in [
        (json!({"size": 300}), 300, true, "key"),
        (json!({"encrypted": false}), 200, false, ""),
        (json!({"cmk_id": ""}), 200, false, ""),
    ] {
        let planned = Stored::applied(Huawei).plan(&config(json!({"data_volumes": [wanted]})));
        let disk =
            json!({"volumetype": "SATA", "size": size, "encrypted": encrypted, "cmk_id": key});
        assert_eq!(planned.state.get("data_volumes").to_json(), json!([disk]));
        assert_eq!(planned.says("selector s matches none"), size != 200);
    }
}

#[test]
fn the_first_count_after_importing_an_autoscaled_pool_is_only_recorded() {
    let smaller = config(json!({"initial_node_count": 2}));
    let planned = Stored::imported(Otc, &document()).plan(&smaller);
    assert!(planned.sent.is_empty() && planned.says("recorded, not sent"));
    assert!(!planned.says("deletes nodes"));
    assert!(Stored::applied(Otc).plan(&smaller).says("deletes nodes"));

    let mut fixed = document();
    fixed["spec"]["autoscaling"] = json!({});
    assert_eq!(
        Stored::imported(Otc, &fixed).plan(&smaller).sent,
        ["initial_node_count"]
    );
}

#[test]
fn a_resize_warns_of_what_its_diff_hides() {
    let mut stored = Stored::applied(Otc);
    let resized =
        |count| config(json!({"initial_node_count": count, "autoscaling_enabled": false}));
    assert_eq!(stored.plan(&resized(3)).diagnostics, []);
    let below_the_minimum = config(json!({"initial_node_count": 0}));
    assert!(
        stored
            .plan(&below_the_minimum)
            .says("below min_node_count (1)")
    );

    stored.state.set("initial_node_count", 2);
    assert!(stored.plan(&resized(3)).says("has 5 nodes now"));
    assert_eq!(stored.plan(&resized(6)).diagnostics, []);
}

#[test]
fn a_replacement_that_this_cloud_may_refuse_warns() {
    for (dialect, change, warns) in [
        (Huawei, json!({"flavor": "other"}), true),
        (
            Huawei,
            json!({"flavor": "other", "node_image_id": "?"}),
            false,
        ),
        (Otc, json!({"flavor": "other"}), false),
        (Otc, json!({"root_volume_size": 39}), true),
        (Otc, json!({"data_volumes": [{}, {"size": 99}]}), true),
    ] {
        let planned = Stored::applied(dialect).plan(&config(change.clone()));
        assert_eq!(planned.says("may refuse the new pool"), warns, "{change}");
    }
}

#[test]
fn naming_the_region_of_a_pool_that_had_none_is_no_change() {
    let mut stored = Stored::applied(Otc);
    stored.state.set("region_name", "");
    stored.assert_no_change(&config(json!({"region_name": "eu-de"})));
}

#[test]
fn the_first_password_after_an_import_is_only_recorded() {
    let mut document = document();
    document["spec"]["nodeTemplate"]["login"] = json!({"userPassword": {"password": "******"}});
    let mut stored = Stored::imported(Otc, &document);
    let planned = stored.plan(&config(json!({"ssh_key": null, "password": "Example-1"})));
    assert!(planned.sent.is_empty() && planned.says("password is recorded"));
    stored.state = planned.state;
    let planned = stored.plan(&config(json!({"ssh_key": null, "password": "Example-2"})));
    assert!(planned.replaced_for == ["password"] && planned.says("may refuse the new pool"));
}

#[test]
fn a_subnet_name_never_replaces_on_a_guess() {
    let mut stored = Stored::applied(Otc);
    state::set_network_name(&mut stored.state, &mut stored.notes, Some("renamed".into()));
    for name in ["nodes", "renamed"] {
        stored.assert_no_change(&config(json!({"network": name})));
    }
    stored.state.set("network_name", Value::Null);
    assert!(
        stored
            .plan(&config(json!({"network": "other"})))
            .says("Cannot compare subnets")
    );
    assert!(
        !stored
            .plan(&config(json!({"network": OTHER_SUBNET})))
            .says("Cannot compare")
    );
}

#[test]
fn limits_are_checked_against_what_the_pool_keeps() {
    let planned = Stored::applied(Otc).plan(&config(json!({"min_node_count": 10})));
    assert!(planned.says("max_node_count (9)"));
    let planned = Stored::default().plan(&config(json!({"autoscaling_enabled": true})));
    assert!(planned.says("cannot grow"));
}

#[test]
fn a_moved_pool_is_not_planned_before_it_is_read() {
    let (prior, config) = (Value::from(json!({"id": "pool-id"})), config(json!({})));
    let mut plan = Plan::new(&prior, &config, &Json::Null, config.clone());
    assert!(
        plan::plan(&mut plan)
            .unwrap_err()
            .to_string()
            .contains("-refresh=false")
    );
}
