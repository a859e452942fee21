use super::*;
use crate::resources::cce_node_pool::{schema, validate};

fn said(changes: Json) -> Vec<String> {
    let config = config(changes);
    let mut diagnostics = schema::resource().check(&config);
    validate::validate(&config, &mut diagnostics);
    diagnostics.iter().map(ToString::to_string).collect()
}

#[test]
fn what_the_apis_allow_passes() {
    let storage = json!({"selectors": [], "groups": []});
    for changes in [
        json!({"name": "a".repeat(50), "os": "Future OS", "root_volume_type": "NVME9"}),
        json!({"name": "?", "ssh_key": "?", "password": "?", "data_volumes": "?", "taints": "?"}),
        json!({"ssh_key": "", "password": "Abcd1234"}),
        json!({"ssh_key": null, "password_wo": "?", "password_wo_version": 1}),
        json!({"min_node_count": 2, "max_node_count": 2, "root_volume_size": 20}),
        json!({"k8s_tags": {"example.com/A_b.c": ""}, "annotations": {"Example.com/a": "a b"}}),
        json!({"data_volumes": [{"size": 100, "encrypted": false, "cmk_id": ""}]}),
        json!({"data_volumes": [{"size": 20}, {"size": 10}], "storage": storage}),
        json!({"preinstall_script": "date", "preinstall_script_base64": "ZGF0ZQ=="}),
        json!({"preinstall_script": "true", "postinstall_script": "sync\nexit\n"}),
        json!({"preinstall_script": "x".repeat(3840), "postinstall_script": "x".repeat(3840)}),
    ] {
        assert_eq!(said(changes.clone()), [""; 0], "{changes}");
    }
}

#[test]
fn each_broken_rule_gets_one_message() {
    let taint = |key, effect| json!({"key": key, "effect": effect});
    let many: Json = (0..21).map(|n| (format!("k{n}"), "v")).collect();
    for (changes, words) in [
        (json!({"name": "DefaultPool"}), "lower-case letters"),
        (json!({"name": "1st"}), "start with a letter"),
        (json!({"name": "web-"}), "not end with a hyphen"),
        (json!({"name": "a".repeat(51)}), "1 to 50"),
        (json!({"name": null}), "one of name and name_prefix"),
        (json!({"name_prefix": "web-"}), "only one of name"),
        (
            json!({"name": null, "name_prefix": "a".repeat(43)}),
            "1 to 42",
        ),
        (json!({"flavor": null}), "It is required"),
        (json!({"docker_base_size": 5}), "from 10 to 500"),
        (json!({"charging_mode": "prepaid"}), "`prePaid`"),
        (
            json!({"extension_scale_groups": [{"name": "default"}]}),
            "cannot be called",
        ),
        (
            json!({"extension_scale_groups": [{"name": "a"}, {"name": "a"}]}),
            "Two groups",
        ),
        (
            json!({"network": SUBNET, "subnet_list": [OTHER_SUBNET]}),
            "only subnet_list",
        ),
        (json!({"extra_spec": "{}"}), "must be an object"),
        (
            json!({"extra_spec": {"nodeTemplate": {"extendParam": {"maxPods": 32}}}}),
            "use max_pods",
        ),
        (json!({"flavor": " "}), "must not be empty"),
        (json!({"initial_node_count": 1.5}), "whole number"),
        (json!({"priority": -1}), "from 0 to 2147483647"),
        (
            json!({"min_node_count": 3, "max_node_count": 2}),
            "must not be above",
        ),
        (json!({"max_pods": 257}), "from 16 to 256"),
        (json!({"root_volume_size": 1025}), "from 20 to 1024"),
        (json!({"data_volumes": []}), "needs a data disk"),
        (json!({"data_volumes": [null]}), "must not be null"),
        (json!({"data_volumes": vec![json!({}); 17]}), "at most 16"),
        (
            json!({"data_volumes": [{"size": 99}]}),
            "data_volumes[0].size: A data disk has at least",
        ),
        (json!({"data_volumes": [{"size": 32769}]}), "to 32768"),
        (
            json!({"data_volumes": [{"encrypted": true, "cmk_id": ""}]}),
            "needs the id of a KMS key",
        ),
        (
            json!({"data_volumes": [{"cmk_id": "key"}]}),
            "Set `encrypted = true`",
        ),
        (json!({"security_groups": [null]}), "empty or null"),
        (
            json!({"taints": [taint("a", "NO_SCHEDULE")]}),
            "PreferNoSchedule",
        ),
        (
            json!({"taints": [taint("a b", "NoSchedule")]}),
            "The key \"a b\"",
        ),
        (
            json!({"taints": [taint("a", "NoExecute"), taint("a", "NoExecute")]}),
            "twice",
        ),
        (
            json!({"k8s_tags": {"Example.com/a": ""}}),
            "optional prefix",
        ),
        (json!({"k8s_tags": {"a": "-b"}}), "The value of a"),
        (
            json!({"k8s_tags": {"node.cce.cloud.com/kind": "x"}}),
            "CCE sets",
        ),
        (json!({"k8s_tags": many}), "at most 20"),
        (json!({"annotations": {"a/b/c": ""}}), "The key"),
        (
            json!({"annotations": {"a": "x".repeat(256 << 10)}}),
            "bytes of annotations",
        ),
        (json!({"tags": {"CCE-x": ""}}), "reserved"),
        (json!({"tags": {"a": "x".repeat(256)}}), "at most 255"),
        (json!({"ssh_key": null}), "Give one of"),
        (
            json!({"password": "Abcd1234"}),
            "only one of ssh_key and password.",
        ),
        (json!({"ssh_key": null, "password_wo": "short"}), "8 to 26"),
        (json!({"password_wo_version": 1}), "goes with password_wo"),
        (
            json!({"public_ip": {"ip_type": "5_bgp", "charge_mode": "free"}}),
            "`traffic`",
        ),
        (
            json!({"preinstall_script_base64": "echo hi!"}),
            "not base64",
        ),
        (
            json!({"preinstall_script": "a", "preinstall_script_base64": "Yg=="}),
            "only one of",
        ),
        (
            json!({"preinstall_script": "bHM="}),
            "Give the script's text",
        ),
        (
            json!({"postinstall_script": "ZWNobyBwcmUK"}),
            "looks like base64",
        ),
        (
            json!({"preinstall_script": "x".repeat(7680), "postinstall_script": "x"}),
            "10244",
        ),
    ] {
        let said = said(changes);
        assert!(
            said.len() == 1 && said[0].contains(words),
            "{words}: {said:?}"
        );
    }
}
