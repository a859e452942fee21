//! Planning, refreshing and validating, on a pool that needs no cloud.

mod planning;
mod refreshing;
mod replacing;
mod validating;

use serde_json::{Value as Json, json};

use super::private_state::PoolPrivateState;
use super::{plan, state};
use crate::clouds::cce::{Dialect, Pool};
use crate::plugin::{Diagnostics, Plan, Value};

const SUBNET: &str = "25000000-0000-4000-8000-000000000001";
const OTHER_SUBNET: &str = "25000000-0000-4000-8000-000000000002";

/// An autoscaled pool of five nodes that has none of our defaults.
fn document() -> Json {
    let selector =
        json!({"name": "s", "storageType": "evs", "matchLabels": {"size": "200", "count": "1"}});
    let spaces = json!([{"name": "runtime", "size": "90%"}, {"name": "kubernetes", "size": "10%"}]);
    let group = json!({"name": "vgpaas", "cceManaged": true, "selectorNames": ["s"], "virtualSpaces": spaces});
    let encryption = json!({"__system__encrypted": "1", "__system__cmkid": "key"});
    json!({
        "metadata": {"uid": "pool-id", "name": "web"},
        "spec": {
            "initialNodeCount": 5,
            "autoscaling": {"enable": true, "minNodeCount": 1, "maxNodeCount": 9},
            "nodeManagement": {"serverGroupReference": "group"},
            "customSecurityGroups": ["b", "a"],
            "nodeTemplate": {
                "flavor": "s2.large.2",
                "az": "eu-de-02",
                "os": "EulerOS 2.9",
                "login": {"sshKey": "key", "userPassword": {}},
                "rootVolume": {"size": 50, "volumetype": "SATA"},
                "dataVolumes": [{"size": 200, "volumetype": "SATA", "metadata": encryption}],
                "storage": {"storageSelectors": [selector], "storageGroups": [group]},
                "publicIP": {"eip": {"iptype": "5_bgp", "bandwidth": {"size": 5, "sharetype": "PER"}}},
                "nodeNicSpec": {"primaryNic": {"subnetId": SUBNET}},
                "k8sTags": {"cce.cloud.com/cce-nodepool": "web", "tier": "web"},
                "taints": [{"key": "b", "effect": "NoExecute"}, {"key": "a", "value": "1", "effect": "NoSchedule"}],
                "extendParam": {"maxPods": 64, "alpha.cce/preInstall": "ZGF0ZQ==", "publicKey": "ssh-rsa AAAA Nova\n"},
            },
        },
        "status": {"currentNode": 5},
    })
}

fn merged(base: Json, changes: Json) -> Value {
    let mut merged = Value::from(base);
    for (name, value) in Value::from(changes).entries() {
        let unknown = value.as_str() == Some("?");
        merged.set(name, if unknown { &Value::Unknown } else { value });
    }
    merged
}

/// The least configuration that agrees with [`document`], with changes; `"?"` is an unknown.
fn config(changes: Json) -> Value {
    let taints = json!([{"key": "a", "value": "1", "effect": "NoSchedule"}, {"key": "b", "effect": "NoExecute"}]);
    let least = json!({
        "cluster": "main", "name": "web", "flavor": "s2.large.2", "ssh_key": "key",
        "k8s_tags": {"tier": "web"}, "taints": taints,
    });
    merged(least, changes)
}

#[derive(Default)]
struct Stored {
    state: Value,
    private: PoolPrivateState,
}

struct Planned {
    state: Value,
    sent: Vec<&'static str>,
    replaced_for: Vec<String>,
    diagnostics: Diagnostics,
    /// What the create half of a replacement says.
    objections: Diagnostics,
}

impl Stored {
    fn imported(dialect: Dialect, document: &Json) -> Self {
        let ids = json!({"cluster": "c-id", "cluster_id": "c-id", "cluster_name": "main", "region_name": "eu-de"});
        let mut stored = Self {
            state: ids.into(),
            ..Self::default()
        };
        state::set_dialect(&mut stored.state, dialect);
        stored.refresh(document);
        stored.state.set("network_name", "nodes");
        stored
    }

    /// As if an apply had made the pool.
    fn applied(dialect: Dialect) -> Self {
        let mut stored = Self::imported(dialect, &document());
        stored.private.count_is_inherited = false;
        stored.private.hidden.clear();
        stored
    }

    fn refresh(&mut self, document: &Json) {
        let pool = Pool::from_wire(document).unwrap();
        state::refresh(&mut self.state, &mut self.private, &pool);
    }

    fn plan(&self, config: &Value) -> Planned {
        let private = self.private.with(Value::Null).private;
        let mut plan = Plan::new(&self.state, config, &private, self.state.clone());
        plan::plan(&mut plan, &plan::Target::default()).unwrap();
        // As the CLIs do, plan a replacement again as a create.
        let mut objections = Diagnostics::new();
        if !plan.requires_replace.is_empty() {
            let mut create = Plan::new(&Value::Null, config, &Json::Null, config.clone());
            create.handover = plan.handover.take();
            plan::plan(&mut create, &plan::Target::default()).unwrap();
            objections = create.diagnostics;
        }
        let changes = plan::changes(&self.state, &plan.planned, &self.private);
        Planned {
            sent: changes.iter().map(|field| field.name).collect(),
            replaced_for: plan
                .requires_replace
                .iter()
                .map(ToString::to_string)
                .collect(),
            state: plan.planned,
            diagnostics: plan.diagnostics,
            objections,
        }
    }

    #[track_caller]
    fn assert_no_change(&self, config: &Value) {
        let planned = self.plan(config);
        for (name, value) in planned.state.entries() {
            assert_eq!(
                value,
                self.state.get(name),
                "{name} of {}",
                config.to_json()
            );
        }
        assert_eq!(planned.diagnostics, []);
    }
}

impl Planned {
    fn says(&self, words: &str) -> bool {
        self.diagnostics
            .iter()
            .any(|said| said.to_string().contains(words))
    }
}
