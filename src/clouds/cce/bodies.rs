//! The bodies of a create and an update, in each cloud's dialect.
//!
//! CCE's PUT is neither a patch nor a replacement: an omitted count becomes zero, and what it does
//! with several other fields is undocumented. Those are always sent, as the pool has them.

use std::collections::BTreeSet;

use serde_json::{Value as Json, json};

use super::json::{blank, items, text};
use super::pool::{Pool, is_clouds_label};
use crate::clouds::session::Dialect;

/// Huawei's fields that an omission is not documented to keep, in the spec and in the template.
const SPEC_SENT_BACK: [&str; 4] = [
    "repairPolicy",
    "taintPolicyOnExistingNodes",
    "labelPolicyOnExistingNodes",
    "userTagsPolicyOnExistingNodes",
];
const TEMPLATE_SENT_BACK: [&str; 3] = [
    "waitPostInstallFinish",
    "initializedConditions",
    "nodeNameTemplate",
];
/// The members of `extendParam` that an update takes, and which are sent together.
const UPDATABLE_PARAMS: [&str; 5] = [
    "agency_name",
    "alpha.cce/preInstall",
    "alpha.cce/postInstall",
    "alpha.cce/NodeImageID",
    "spotPrice",
];

/// Whether a disk of this type must have `iops`. No other may.
pub fn takes_iops(volume_type: &str) -> bool {
    matches!(volume_type, "GPSSD2" | "ESSD2")
}

/// Whether a disk of this type must have `throughput`. No other may.
pub fn takes_throughput(volume_type: &str) -> bool {
    volume_type == "GPSSD2"
}

/// `document` holds the new pool's `metadata` and `spec`.
pub(super) fn create(dialect: Dialect, mut document: Json) -> Json {
    document["kind"] = "NodePool".into();
    document["apiVersion"] = "v3".into();
    document["spec"]["type"] = pool_type(&document["spec"]).into();
    let template = &mut document["spec"]["nodeTemplate"];
    // It means nothing for a pool, but Open Telekom Cloud's reference requires it.
    template["count"] = 1.into();
    // An order that is left unpaid would keep the pool from ever getting its nodes.
    for (key, default) in [("isAutoPay", "true"), ("isAutoRenew", "false")] {
        if template["billingMode"] == 1 && template["extendParam"][key].is_null() {
            template["extendParam"][key] = default.into();
        }
    }
    match dialect {
        Dialect::Otc => {
            if let Some(address) = template.get_mut("publicIP") {
                *address = json!({ "count": 1, "eip": address.take() });
            }
        }
        Dialect::Huawei => remove(template.get_mut("extendParam"), "publicKey"),
    }
    document
}

/// Turns `live` into `edited`, a copy of its document. The size changes only with `resize`, or to
/// reach the autoscaler's minimum.
pub(super) fn update(dialect: Dialect, live: &Pool, edited: &Json, resize: Option<i64>) -> Json {
    let (spec, template) = (&edited["spec"], &edited["spec"]["nodeTemplate"]);
    let mut sent = json!({
        "autoscaling": autoscaling(&spec["autoscaling"]),
        "nodeTemplate": {
            "k8sTags": labels(&live.template()["k8sTags"], &template["k8sTags"]),
            "taints": items(&template["taints"]),
            "userTags": items(&template["userTags"]),
        },
    });
    match dialect {
        Dialect::Otc => {
            sent["type"] = pool_type(spec).into();
            // Nothing says that this cloud keeps the groups of an update that omits them.
            if !items(&spec["extensionScaleGroups"]).is_empty() {
                copy(spec, &mut sent, &["extensionScaleGroups"]);
            }
        }
        Dialect::Huawei => {
            copy(spec, &mut sent, &SPEC_SENT_BACK);
            copy(template, &mut sent["nodeTemplate"], &TEMPLATE_SENT_BACK);
            sent["customSecurityGroups"] = items(&spec["customSecurityGroups"]).into();
        }
    }
    add_spec_changes(&live.document()["spec"], spec, &mut sent);
    add_template_changes(live.template(), template, &mut sent["nodeTemplate"]);
    match (dialect, resize) {
        (Dialect::Huawei, None) => sent["ignoreInitialNodeCount"] = true.into(),
        _ => sent["initialNodeCount"] = resize.unwrap_or(live.size()).max(least_size(spec)).into(),
    }
    let mut body = json!({ "metadata": { "name": edited["metadata"]["name"] }, "spec": sent });
    if dialect == Dialect::Otc {
        body["kind"] = "NodePool".into();
        body["apiVersion"] = "v3".into();
    }
    body
}

fn pool_type(spec: &Json) -> &str {
    spec["type"].as_str().unwrap_or("vm")
}

/// A size below the autoscaler's minimum has been reported to make CCE replace every node.
fn least_size(spec: &Json) -> i64 {
    let least = spec["autoscaling"]["minNodeCount"].as_i64();
    least
        .filter(|_| spec["autoscaling"]["enable"] == true)
        .unwrap_or(0)
}

fn autoscaling(wanted: &Json) -> Json {
    let mut whole = json!({
        "enable": false, "minNodeCount": 0, "maxNodeCount": 0, "scaleDownCooldownTime": 0, "priority": 0,
    });
    for (key, value) in wanted.as_object().into_iter().flatten() {
        whole[key] = value.clone();
    }
    whole
}

/// The cloud keeps its own labels up to date, and one sent back would undo a rename.
fn labels(live: &Json, wanted: &Json) -> Json {
    let mut labels = wanted.as_object().cloned().unwrap_or_default();
    labels.retain(|key, value| !(is_clouds_label(key) && live[key] == *value));
    labels.into()
}

/// The members that differ between two objects, with their new values. One that is gone has the
/// empty value of its type, since an update keeps what it leaves out.
fn changed_members<'a>(live: &'a Json, wanted: &'a Json) -> Vec<(&'a str, Json)> {
    let keys = |object: &'a Json| {
        object
            .as_object()
            .into_iter()
            .flat_map(|members| members.keys())
    };
    let keys: BTreeSet<_> = keys(live).chain(keys(wanted)).collect();
    let changed = keys.into_iter().filter(|key| live[key] != wanted[key]);
    changed
        .map(|key| match &wanted[key] {
            Json::Null => (key.as_str(), blank(&live[key])),
            value => (key.as_str(), value.clone()),
        })
        .collect()
}

fn add_spec_changes(live: &Json, wanted: &Json, sent: &mut Json) {
    for (key, value) in changed_members(live, wanted) {
        match key {
            "nodeTemplate" | "autoscaling" | "initialNodeCount" => {}
            // Binding is for empty pools only, so this is never repeated. An empty id unbinds.
            "nodeManagement" => {
                let group = text(&value["serverGroupReference"]);
                sent["nodeManagementUpdate"] = json!({ "serverGroupReference": group });
            }
            _ => sent[key] = value,
        }
    }
}

fn add_template_changes(live: &Json, wanted: &Json, sent: &mut Json) {
    for (key, value) in changed_members(live, wanted) {
        match key {
            "k8sTags" | "taints" | "userTags" => {}
            "rootVolume" => sent["rootVolumeUpdate"] = volume(&value),
            "dataVolumes" => sent["dataVolumesUpdate"] = items(&value).iter().map(volume).collect(),
            "nodeNicSpec" => sent["nodeNicSpecUpdate"] = nics(&live[key], &value),
            "login" => sent[key] = login(&live[key], value),
            "extendParam" => sent[key] = params(&live[key], &wanted[key]),
            _ => sent[key] = value,
        }
    }
}

fn login(live: &Json, mut wanted: Json) -> Json {
    let by_key = wanted["sshKey"].is_string();
    let other = if by_key {
        "removeUserPassword"
    } else {
        "removeSSHKey"
    };
    if by_key == text(&live["sshKey"]).is_empty() {
        wanted[other] = true.into();
    }
    wanted
}

fn params(live: &Json, wanted: &Json) -> Json {
    let mut sent = json!({});
    copy(wanted, &mut sent, &UPDATABLE_PARAMS);
    for (key, value) in changed_members(live, wanted) {
        sent[key] = match key {
            // An empty text would keep it.
            "securityReinforcementType" if value == "" => "null".into(),
            "isAutoRenew" if value == "" => "false".into(),
            _ => value,
        };
    }
    sent
}

/// A disk may hold figures from its earlier type.
fn volume(disk: &Json) -> Json {
    let volume_type = text(&disk["volumetype"]);
    let mut sent = disk.clone();
    if !takes_iops(volume_type) {
        remove(Some(&mut sent), "iops");
    }
    if !takes_throughput(volume_type) {
        remove(Some(&mut sent), "throughput");
    }
    sent
}

fn nics(live: &Json, wanted: &Json) -> Json {
    let (nic, had_list) = (
        &wanted["primaryNic"],
        !items(&live["primaryNic"]["subnetList"]).is_empty(),
    );
    let list = items(&nic["subnetList"]);
    let subnet = Some(&nic["subnetId"])
        .filter(|id| id.is_string())
        .or(list.first());
    let mut sent = json!({ "subnetId": subnet });
    if had_list || !list.is_empty() {
        sent["subnetList"] = list.into();
    }
    json!({ "primaryNic": sent })
}

fn copy(from: &Json, to: &mut Json, fields: &[&str]) {
    for field in fields.iter().filter(|field| !from[field].is_null()) {
        to[field] = from[field].clone();
    }
}

fn remove(object: Option<&mut Json>, field: &str) {
    if let Some(Json::Object(fields)) = object {
        fields.remove(field);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grown_pool() -> Pool {
        let template = json!({
            "login": {"userPassword": {"username": "root", "password": "******"}},
            "k8sTags": {"cce.cloud.com/cce-nodepool": "web", "theirs": "1"},
            "rootVolume": {"size": 40, "volumetype": "GPSSD2", "iops": 3000, "throughput": 125},
            "nodeNicSpec": {"primaryNic": {"subnetId": "a", "subnetList": ["a", "b"]}},
            "extendParam": {"maxPods": 64, "agency_name": "ops", "spotPrice": "0.1"},
        });
        let spec = json!({"initialNodeCount": 5, "nodeTemplate": template});
        let metadata = json!({"uid": "id", "name": "web"});
        Pool::from_wire(&json!({"metadata": metadata, "spec": spec, "status": {"currentNode": 3}}))
            .unwrap()
    }

    #[test]
    fn the_size_is_kept_unless_it_is_to_change() {
        let live = grown_pool();
        for (dialect, resize, count, flag) in [
            (Dialect::Otc, None, json!(5), Json::Null),
            (Dialect::Otc, Some(0), json!(0), Json::Null),
            (Dialect::Huawei, None, Json::Null, json!(true)),
            (Dialect::Huawei, Some(0), json!(0), Json::Null),
        ] {
            let spec = &update(dialect, &live, live.document(), resize)["spec"];
            assert_eq!(spec["initialNodeCount"], count);
            assert_eq!(spec["ignoreInitialNodeCount"], flag);
            assert_eq!(spec["autoscaling"]["enable"], false);
            let marks = json!({"k8sTags": {"theirs": "1"}, "taints": [], "userTags": []});
            assert_eq!(spec["nodeTemplate"], marks);
        }
    }

    #[test]
    fn a_size_is_never_sent_below_the_autoscalers_minimum() {
        let live = grown_pool();
        let mut edited = live.document().clone();
        for (enable, resize, sent) in [
            (true, None, 7),
            (true, Some(2), 7),
            (true, Some(9), 9),
            (false, None, 5),
        ] {
            edited["spec"]["autoscaling"] = json!({"enable": enable, "minNodeCount": 7});
            assert_eq!(
                update(Dialect::Otc, &live, &edited, resize)["spec"]["initialNodeCount"],
                sent
            );
        }
    }

    #[test]
    fn huawei_takes_template_changes_in_its_own_form() {
        let live = grown_pool();
        let mut edited = live.document().clone();
        let template = &mut edited["spec"]["nodeTemplate"];
        template["login"] = json!({"sshKey": "key"});
        template["rootVolume"]["volumetype"] = "SSD".into();
        template["nodeNicSpec"]["primaryNic"] = json!({"subnetId": "c"});
        remove(template.get_mut("extendParam"), "agency_name");
        let body = update(Dialect::Huawei, &live, &edited, None);
        let sent = &body["spec"]["nodeTemplate"];
        assert_eq!(
            sent["login"],
            json!({"sshKey": "key", "removeUserPassword": true})
        );
        assert_eq!(
            sent["rootVolumeUpdate"],
            json!({"size": 40, "volumetype": "SSD"})
        );
        assert_eq!(
            sent["nodeNicSpecUpdate"]["primaryNic"],
            json!({"subnetId": "c", "subnetList": []})
        );
        assert_eq!(
            sent["extendParam"],
            json!({"agency_name": "", "spotPrice": "0.1"})
        );
    }
}
