//! The bodies of a create and an update, in each cloud's dialect.
//!
//! CCE's PUT is neither a patch nor a replacement: an omitted count becomes zero, and what it does
//! with several other fields is undocumented. Those are always sent, as the pool has them.

use serde_json::{Value as Json, json};

use super::{Dialect, Pool, is_clouds_label, items};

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
/// Huawei's template fields that are sent only to change them, and their names in an update.
const SENT_ON_CHANGE: [(&str, &str); 7] = [
    ("os", "os"),
    ("runtime", "runtime"),
    ("storage", "storage"),
    ("publicIP", "publicIP"),
    ("rootVolume", "rootVolumeUpdate"),
    ("dataVolumes", "dataVolumesUpdate"),
    ("nodeNicSpec", "nodeNicSpecUpdate"),
];
const UPDATABLE_PARAMS: [&str; 5] = [
    "agency_name",
    "alpha.cce/preInstall",
    "alpha.cce/postInstall",
    "alpha.cce/NodeImageID",
    "spotPrice",
];

/// `document` holds the new pool's `metadata` and `spec`.
pub(super) fn create(dialect: Dialect, mut document: Json) -> Json {
    document["kind"] = "NodePool".into();
    document["apiVersion"] = "v3".into();
    document["spec"]["type"] = "vm".into();
    let template = &mut document["spec"]["nodeTemplate"];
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

/// Turns `live` into `edited`, a copy of its document. The size changes only with `resize`.
pub(super) fn update(dialect: Dialect, live: &Pool, edited: &Json, resize: Option<i64>) -> Json {
    let (spec, template) = (&edited["spec"], &edited["spec"]["nodeTemplate"]);
    let mut body = json!({
        "metadata": { "name": edited["metadata"]["name"] },
        "spec": {
            "autoscaling": autoscaling(&spec["autoscaling"]),
            "nodeTemplate": {
                "k8sTags": labels(&live.template()["k8sTags"], &template["k8sTags"]),
                "taints": items(&template["taints"]),
                "userTags": items(&template["userTags"]),
            },
        },
    });
    match (dialect, resize) {
        (Dialect::Huawei, None) => body["spec"]["ignoreInitialNodeCount"] = true.into(),
        _ => body["spec"]["initialNodeCount"] = resize.unwrap_or(live.target()).into(),
    }
    match dialect {
        Dialect::Otc => {
            body["kind"] = "NodePool".into();
            body["apiVersion"] = "v3".into();
            body["spec"]["type"] = spec["type"].as_str().unwrap_or("vm").into();
        }
        Dialect::Huawei => {
            let sent = &mut body["spec"];
            copy(spec, sent, &SPEC_SENT_BACK);
            sent["customSecurityGroups"] = items(&spec["customSecurityGroups"]).into();
            // An absent group unbinds the pool.
            let group = super::text(&spec["nodeManagement"]["serverGroupReference"]);
            sent["nodeManagementUpdate"] = json!({ "serverGroupReference": group });
            add_template_changes(live.template(), template, &mut sent["nodeTemplate"]);
        }
    }
    body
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

fn add_template_changes(live: &Json, wanted: &Json, sent: &mut Json) {
    copy(wanted, sent, &TEMPLATE_SENT_BACK);
    for (field, name) in SENT_ON_CHANGE {
        if wanted[field] == live[field] {
            continue;
        }
        sent[name] = match (field, &wanted[field]) {
            (_, Json::Null) => json!({}),
            ("rootVolume", disk) => volume(disk),
            ("dataVolumes", disks) => items(disks).iter().map(volume).collect(),
            ("nodeNicSpec", nics) => primary_nic(&nics["primaryNic"]),
            (_, value) => value.clone(),
        };
    }
    if wanted["login"] != live["login"] {
        sent["login"] = wanted["login"].clone();
        let by_key = wanted["login"]["sshKey"].is_string();
        let other = if by_key {
            "removeUserPassword"
        } else {
            "removeSSHKey"
        };
        if by_key == super::text(&live["login"]["sshKey"]).is_empty() {
            sent["login"][other] = true.into();
        }
    }
    let (old, new) = (&live["extendParam"], &wanted["extendParam"]);
    if UPDATABLE_PARAMS.iter().any(|key| old[key] != new[key]) {
        let in_use = (UPDATABLE_PARAMS.into_iter())
            .filter(|key| !(old[key].is_null() && new[key].is_null()));
        sent["extendParam"] = in_use.map(|key| (key, super::text(&new[key]))).collect();
    }
}

/// Only the tunable disk types take these figures, which a disk may hold from its earlier type.
fn volume(disk: &Json) -> Json {
    let kind = super::text(&disk["volumetype"]);
    let mut sent = disk.clone();
    if !matches!(kind, "GPSSD2" | "ESSD2") {
        remove(Some(&mut sent), "iops");
    }
    if kind != "GPSSD2" {
        remove(Some(&mut sent), "throughput");
    }
    sent
}

fn primary_nic(nic: &Json) -> Json {
    let mut sent = json!({ "subnetId": nic["subnetId"] });
    if !items(&nic["subnetList"]).is_empty() {
        sent["subnetList"] = json!([nic["subnetId"]]);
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
    fn huawei_takes_template_changes_in_its_own_form() {
        let live = grown_pool();
        let mut edited = live.document().clone();
        let template = &mut edited["spec"]["nodeTemplate"];
        template["login"] = json!({"sshKey": "key"});
        template["rootVolume"]["volumetype"] = "SSD".into();
        template["nodeNicSpec"]["primaryNic"]["subnetId"] = "c".into();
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
            sent["nodeNicSpecUpdate"]["primaryNic"]["subnetList"],
            json!(["c"])
        );
        assert_eq!(
            sent["extendParam"],
            json!({"agency_name": "", "spotPrice": "0.1"})
        );
    }
}
