use super::*;
use crate::clouds::cce::Dialect::{Huawei, Otc};
use crate::plugin::Severity;

/// The lines of the warning about lost settings.
fn losses(planned: &Planned) -> Vec<&str> {
    let warnings = planned.diagnostics.iter();
    let warning = warnings.filter(|said| said.summary.contains("all of its settings"));
    warning
        .flat_map(|said| said.detail.lines())
        .filter_map(|line| line.strip_prefix("  "))
        .collect()
}

#[test]
fn every_live_setting_that_the_new_pool_would_lack_is_named() {
    let mut document = document();
    document["spec"]["novelty"] = json!({"on": true, "off": false, "token": "secret"});
    let template = &mut document["spec"]["nodeTemplate"];
    template["rootVolume"]["metadata"] =
        json!({"__system__encrypted": "1", "__system__cmkid": "root-key"});
    template["dataVolumes"][0]["tier"] = "hot".into();
    let mut stored = Stored::imported(Otc, &document);
    document["spec"]["nodeTemplate"]["k8sTags"]["theirs"] = "1".into();
    stored.refresh(&document);

    let planned = stored.plan(&config(json!({
        "os": "Ubuntu 22.04", "root_volume_size": 60, "data_volumes": [{"size": 200}],
        "extra_spec": {"novelty": {"on": true}},
    })));
    let expected = [
        r#"availability_zone = "eu-de-02""#,
        r#"ecs_group = "group""#,
        r#"security_groups = ["b","a"]"#,
        "preinstall_script",
        r#"root_volume_type = "SATA""#,
        r#"root_volume_cmk_id = "root-key""#,
        r#"data_volumes[0].volumetype = "SATA""#,
        "data_volumes[0].encrypted = true",
        r#"data_volumes[0].cmk_id = "key""#,
        "public_ip",
        "autoscaling_enabled = true",
        "min_node_count = 1",
        "max_node_count = 9",
        &format!("network = {SUBNET:?}"),
        "max_pods = 64",
        "storage",
        "nodeTemplate.dataVolumes.0.tier",
        "nodeTemplate.k8sTags.theirs",
        "novelty.token",
    ];
    assert_eq!(losses(&planned), expected);
    assert!(
        !stored
            .private
            .with(Value::Null)
            .private
            .to_string()
            .contains("secret")
    );
}

#[test]
fn what_the_cloud_is_known_to_refuse_is_an_error() {
    let groups = json!([{"name": "big"}]);
    for (dialect, change, words) in [
        (Huawei, json!({"os": null}), "needs os or node_image_id"),
        (Huawei, json!({"os": null, "node_image_id": "?"}), ""),
        (
            Huawei,
            json!({"root_volume_type": "GPSSD2", "root_volume_iops": 3000}),
            "needs root_volume_throughput",
        ),
        (
            Huawei,
            json!({"data_volumes": [{"volumetype": "ESSD2"}]}),
            "needs data_volumes[0].iops",
        ),
        (
            Huawei,
            json!({"root_volume_iops": 3000}),
            "SAS takes no root_volume_iops",
        ),
        (
            Huawei,
            json!({"flavor": "c6.22xlarge.2.physical"}),
            "bare metal flavor",
        ),
        (
            Huawei,
            json!({"type": "ElasticBMS", "root_volume_hw_passthrough": true}),
            "data_volumes[0].hw_passthrough",
        ),
        (
            Huawei,
            json!({"charging_mode": "prePaid", "period": 1}),
            "needs period_unit",
        ),
        (
            Huawei,
            json!({"spot_price": "0.1"}),
            "goes with market_type",
        ),
        (
            Huawei,
            json!({"extension_scale_groups": groups}),
            "other than random",
        ),
        (Otc, json!({}), ""),
        (Otc, json!({"root_volume_size": 39}), "at least 40 GB"),
        (
            Otc,
            json!({"data_volumes": [{}, {"size": 99}]}),
            "data_volumes[1].size of at least",
        ),
        (
            Otc,
            json!({"ssh_key": null, "password": "Example-1"}),
            "password login",
        ),
    ] {
        let replacing = json!({"flavor": "other", "os": "EulerOS 2.9"});
        let config = merged(config(replacing).to_json(), change.clone());
        let said = Stored::applied(dialect).plan(&config).diagnostics;
        let errors: Vec<_> = said
            .iter()
            .filter(|said| said.severity == Severity::Error)
            .collect();
        assert_eq!(
            errors.len(),
            usize::from(!words.is_empty()),
            "{change}: {errors:?}"
        );
        assert!(
            errors.iter().all(|error| error.detail.contains(words)),
            "{change}: {errors:?}"
        );
    }
}

#[test]
fn nodes_and_protection_are_given_up_only_in_so_many_words() {
    let kept = json!({
        "flavor": "other", "initial_node_count": 5, "security_groups": ["a"],
        "data_volumes": [{"encrypted": true, "cmk_id": "key"}],
    });
    for (edit, objection) in [
        (json!({}), None),
        (json!({"initial_node_count": 3}), None),
        (json!({"initial_node_count": "?"}), None),
        (
            json!({"initial_node_count": null}),
            Some("would be smaller"),
        ),
        (json!({"security_groups": []}), None),
        (json!({"security_groups": null}), Some("security groups")),
        (json!({"data_volumes": [{"encrypted": false}]}), None),
        (
            json!({"data_volumes": [{"size": 200}]}),
            Some("disk encryption"),
        ),
        (json!({"data_volumes": null}), Some("disk encryption")),
        (json!({"drain_timeout": "5m"}), Some("not be drained")),
    ] {
        let config = merged(config(kept.clone()).to_json(), edit.clone());
        let said = Stored::applied(Otc).plan(&config).objections;
        assert_eq!(
            said.len(),
            usize::from(objection.is_some()),
            "{edit}: {said:?}"
        );
        assert!(
            objection.is_none_or(|words| said[0].summary.contains(words)),
            "{edit}"
        );
    }
    // The count that an import of an autoscaled pool only records is no edit.
    let first = merged(config(kept).to_json(), json!({"initial_node_count": 3}));
    assert_eq!(
        Stored::imported(Otc, &document())
            .plan(&first)
            .objections
            .len(),
        1
    );
}

#[test]
fn a_replacement_does_not_slip_into_the_providers_region() {
    let (stored, config) = (Stored::applied(Otc), config(json!({"flavor": "other"})));
    let mut plan = Plan::new(&stored.state, &config, &Json::Null, stored.state.clone());
    let target = plan::Target {
        dialect: None,
        default_region: Some("eu-nl".into()),
    };
    plan::plan(&mut plan, &target).unwrap();
    assert!(plan.diagnostics[0].summary.contains("another region"));
}
