use super::*;
use crate::clouds::cce::Dialect::{Huawei, Otc};
use crate::resources::cce_node_pool::{arguments, validate};

fn with_null_disk_fields(mut disk: Json) -> Json {
    for name in [
        "iops",
        "throughput",
        "dss_pool_id",
        "hw_passthrough",
        "extend_params",
    ] {
        disk[name] = Json::Null;
    }
    disk
}

#[test]
fn a_new_pool_gets_the_defaults_and_leaves_the_rest_to_the_cloud() {
    let planned = Stored::default().plan(&config(json!({"preinstall_script": "date"})));
    let disk = json!({"volumetype": "SAS", "size": 100, "encrypted": false, "cmk_id": ""});
    let disk = with_null_disk_fields(disk);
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
        json!({"cluster": "C-ID", "runtime": "docker"}),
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
        ("runtime", json!("containerd"), otc_only),
        ("max_pods", json!(110), both),
        ("agency_name", json!("ops"), otc_only),
        ("preinstall_script", json!(""), in_place),
        ("preinstall_script_base64", json!("/w=="), in_place),
        ("postinstall_script", json!("?"), in_place),
        ("postinstall_script_base64", json!("ZGF0ZQ=="), in_place),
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
        ("ssh_key", json!("other"), in_place),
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
        ("type", json!("ElasticBMS"), both),
        ("docker_base_size", json!(20), both),
        ("nic_multiqueue", json!("[]"), both),
        ("nic_threshold", json!("0:0"), both),
        ("root_volume_cmk_id", json!("key"), otc_only),
        ("root_volume_hw_passthrough", json!(true), otc_only),
        ("root_volume_extend_params", json!({"a": "b"}), otc_only),
        (
            "data_volumes",
            json!([{"extend_params": {"a": "b"}}]),
            otc_only,
        ),
        ("extension_scale_groups", json!([{"name": "big"}]), in_place),
        ("extra_spec", json!({"novelty": 1}), in_place),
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
    let on_huawei = huawei_only_cases();
    let tested: Vec<_> = (cases.iter().map(|case| case.0))
        .chain(on_huawei.iter().map(|case| case.0))
        .collect();
    let untested = arguments::all().filter(|field| !tested.contains(&field.name));
    let untested: Vec<_> = untested.map(|field| field.name).collect();
    assert_eq!(untested, ["name_prefix", "public_key", "password_wo"]);
}

/// Each with a value, and whether a change replaces the pool.
fn huawei_only_cases() -> Vec<(&'static str, Json, bool)> {
    vec![
        ("partition", json!("edge"), true),
        ("enterprise_project_id", json!("ep"), false),
        ("subnet_list", json!([SUBNET, OTHER_SUBNET]), false),
        ("pod_security_groups", json!(["sg"]), false),
        ("kube_reserved_mem", json!(1), true),
        ("system_reserved_mem", json!(1), true),
        ("hostname_type", json!("cceNodeName"), true),
        ("security_reinforcement_type", json!("cybersecurity"), false),
        ("initialized_conditions", json!(["Ready"]), false),
        ("root_volume_iops", json!(3000), false),
        ("root_volume_throughput", json!(125), false),
        ("root_volume_dss_pool_id", json!("dss"), false),
        ("label_policy_on_existing_nodes", json!("ignore"), false),
        ("taint_policy_on_existing_nodes", json!("ignore"), false),
        ("tag_policy_on_existing_nodes", json!("refresh"), false),
        ("charging_mode", json!("prePaid"), true),
        ("period_unit", json!("month"), true),
        ("period", json!(1), true),
        ("auto_renew", json!(true), false),
        ("market_type", json!("spot"), true),
        ("spot_price", json!("0.1"), false),
    ]
}

#[test]
fn huaweis_own_arguments_are_an_error_on_the_other_cloud() {
    for (name, value, replaces) in huawei_only_cases() {
        let config = config(json!({name: value}));
        let planned = Stored::applied(Huawei).plan(&config);
        assert_eq!(
            (planned.sent, !planned.replaced_for.is_empty()),
            (vec![name], replaces)
        );
        let refusal = format!("This cloud has no {name}");
        assert!(Stored::applied(Otc).plan(&config).says(&refusal), "{name}");
        let errors = plan::check_new_pool(Some(Otc), &config, &config);
        assert!(
            errors.iter().any(|error| error.summary == refusal),
            "{name}"
        );
    }
    let disks = config(json!({"data_volumes": [{"volumetype": "ESSD2", "iops": 500}]}));
    assert!(
        Stored::applied(Otc)
            .plan(&disks)
            .says("has no data_volumes[0].iops")
    );
}

#[test]
fn an_empty_value_for_what_a_pool_lacks_sends_nothing() {
    let empty = config(json!({
        "root_volume_cmk_id": "", "docker_base_size": 0, "subnet_list": [], "auto_renew": false,
        "charging_mode": "postPaid", "type": "vm", "security_reinforcement_type": "null",
        "root_volume_extend_params": {"useType": "docker"}, "extension_scale_groups": [],
    }));
    for dialect in [Otc, Huawei] {
        let mut stored = Stored::applied(dialect);
        let planned = stored.plan(&empty);
        assert_eq!((planned.sent, planned.diagnostics), (vec![], vec![]));
        stored.state = planned.state;
        stored.refresh(&document());
        stored.assert_no_change(&empty);
    }
}

#[test]
fn a_prefix_keeps_a_name_that_starts_with_it() {
    let prefixed =
        |prefix| Stored::applied(Otc).plan(&config(json!({"name": null, "name_prefix": prefix})));
    assert!(prefixed("we").sent.is_empty());
    assert!(prefixed("api-").state.get("name").is_unknown());
}

#[test]
fn a_pool_with_only_extension_scale_groups_takes_any_flavor() {
    let mut document = document();
    document["spec"]["nodeTemplate"]["flavor"] = "".into();
    document["spec"]["nodeTemplate"]["az"] = "".into();
    let stored = Stored::imported(Huawei, &document);
    for flavor in [json!("s2.large.2"), json!(""), Json::Null] {
        stored.assert_no_change(&config(json!({"flavor": flavor, "availability_zone": "a"})));
    }
}

#[test]
fn what_cce_hides_is_taken_on_trust_only_after_an_import() {
    let groups = config(json!({"pod_security_groups": ["sg"]}));
    let mut stored = Stored::imported(Huawei, &document());
    let planned = stored.plan(&groups);
    assert!(planned.sent.is_empty() && planned.says("pod_security_groups is recorded"));
    stored.state = planned.state;
    stored.refresh(&document());
    stored.assert_no_change(&groups);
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
    let planned = stored.plan(&config(json!({"flavor": "other", "os": "EulerOS 2.9"})));
    assert!(!planned.says("running node"));
}

#[test]
fn taking_out_what_was_configured_unsets_it_unless_it_has_a_default() {
    let mut stored = Stored::applied(Huawei);
    stored.private.record_configuration(&config(json!({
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
        let disk = with_null_disk_fields(disk);
        assert_eq!(planned.state.get("data_volumes").to_json(), json!([disk]));
        let selector = &planned.state.get("storage").to_json()["selectors"][0];
        assert_eq!(selector["match_labels"]["size"], size.to_string());
    }
}

#[test]
fn selectors_follow_their_own_disks_or_fail_the_plan() {
    let mut document = document();
    let template = &mut document["spec"]["nodeTemplate"];
    let (disk, selector) = (
        &template["dataVolumes"][0],
        &template["storage"]["storageSelectors"][0],
    );
    let (disks, selectors) = (json!([disk, disk]), json!([selector, selector]));
    template["dataVolumes"] = disks;
    template["storage"]["storageSelectors"] = selectors;
    let stored = Stored::imported(Huawei, &document);
    let planned = stored.plan(&config(json!({"data_volumes": [{}, {"size": 300}]})));
    let selectors = &planned.state.get("storage").to_json()["selectors"];
    let sizes = [0, 1].map(|place| selectors[place]["match_labels"]["size"].clone());
    assert_eq!(
        (sizes, planned.diagnostics),
        ([json!("200"), json!("300")], vec![])
    );

    let storage = stored.state.get("storage").to_json();
    for edit in [
        json!({"data_volumes": [{}]}),
        json!({"data_volumes": [{}, {"size": 300}], "storage": storage}),
    ] {
        assert!(stored.plan(&config(edit)).says("does not find its disks"));
    }
    let unknown = stored.plan(&config(json!({"data_volumes": "?"})));
    assert!(unknown.state.get("storage").is_unknown());
}

#[test]
fn extra_spec_reaches_a_field_whose_argument_this_cloud_lacks() {
    let config = config(json!({"extra_spec": {"nodeTemplate": {"partition": "edge"}}}));
    assert_eq!(validate::extra_spec(&config, None), []);
    assert_eq!(Stored::applied(Otc).plan(&config).diagnostics, []);
    assert!(Stored::applied(Huawei).plan(&config).says("use partition"));
}

#[test]
fn the_first_count_after_importing_an_autoscaled_pool_is_only_recorded() {
    let smaller = config(json!({"initial_node_count": 2}));
    let planned = Stored::imported(Otc, &document()).plan(&smaller);
    assert!(planned.sent.is_empty() && planned.says("recorded, not sent"));
    assert!(!planned.says("deletes nodes"));
    assert!(Stored::applied(Otc).plan(&smaller).says("deletes nodes"));

    let mut stored = Stored::imported(Otc, &document());
    assert_eq!(
        stored.plan(&config(json!({"initial_node_count": 6}))).sent,
        ["initial_node_count"]
    );
    stored
        .private
        .record_configuration(&config(json!({"initial_node_count": 5})));
    assert_eq!(stored.plan(&smaller).sent, ["initial_node_count"]);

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
    assert!(planned.replaced_for == ["password"] && !planned.says("would refuse"));
}

#[test]
fn a_subnet_name_never_replaces_on_a_guess() {
    let mut stored = Stored::applied(Otc);
    state::set_network_name(
        &mut stored.state,
        &mut stored.private,
        Some("renamed".into()),
    );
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
        plan::plan(&mut plan, &plan::Target::default())
            .unwrap_err()
            .to_string()
            .contains("-refresh=false")
    );
}
