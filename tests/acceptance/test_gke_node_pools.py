"""The GKE data sources, against the simulator or a real cluster (see the authentication guide)."""

import json
import re

from tests.harness import Raw, Response, block
from tests.simulators.gke import api_error
from tests.simulators.gke.google_client import filled, node_pools_api, resolve
from tests.simulators.gke.sample import CLUSTER, GROUPS

pytest_plugins = ["tests.simulators.gke.fixtures"]

ONE, ALL = "polystack_gcp_node_pool", "polystack_gcp_node_pools"
POOL = {"$ref": "NodePool"}
PLACE = {"cluster", "location", "project"}
OURS = {*PLACE, "id", "instance_group_manager_urls", "instance_group_self_links"}


def from_google(pool):
    return {name: value for name, value in pool.items() if name not in OURS}


def camel_case(name):
    return re.sub("_(.)", lambda match: match[1].upper(), name)


def expected(got, wire, schema):
    """What Google's discovery document makes of `wire`, for the attributes that `got` has."""
    schema = resolve(schema)
    match schema["type"], schema.get("format"):
        case "object", _ if "properties" in schema:
            names = {name: camel_case(name) for name in got}
            return {
                name: expected(got[name], (wire or {}).get(key), schema["properties"][key])
                for name, key in names.items()
            }
        case "array", _:
            pairs = zip(got, wire or [], strict=True)
            return [expected(item, sent, schema["items"]) for item, sent in pairs]
        case "string", "int64":
            return int(wire or 0)
        case kind, _:
            return wire or {"object": {}, "string": "", "boolean": False}.get(kind, 0)


def missing_fields(got, wire):
    """The fields of `wire`, at any depth, that have no attribute in `got`."""
    if isinstance(wire, list):
        return missing_fields(got[0], wire[0])
    if not isinstance(wire, dict) or got == wire:
        return []
    ours = {camel_case(name): value for name, value in got.items()}
    deeper = (missing_fields(ours[key], wire[key]) for key in wire if key in ours)
    return [key for key in wire if key not in ours] + [key for keys in deeper for key in keys]


def assert_same_pool(got, wire):
    got = from_google(got)
    # As JSON, because Python takes false for 0.
    assert json.dumps(got, indent=1) == json.dumps(expected(got, wire, POOL), indent=1)


def test_pools_read_as_googles_client_sees_them(tf, gke_cloud):
    api = node_pools_api(gke_cloud.token, gke_cloud.endpoint)
    listed = api.list(parent=gke_cloud.cluster).execute()["nodePools"]
    listed.sort(key=lambda pool: pool["name"])
    _, project, _, location, _, cluster = gke_cloud.cluster.split("/")
    last = listed[-1]["name"]
    tf.env |= gke_cloud.env
    tf.provider(gcp={"project": project})
    tf.write(
        block("data", ALL, "all", cluster=cluster, location=location),
        block("data", ONE, "named", cluster=cluster, location=location, name=last),
        block("data", ONE, "by_path", cluster=gke_cloud.cluster, name=last),
        block("output", "pools", value=Raw(f"data.{ALL}.all.node_pools")),
    )
    tf.apply()

    state, pools = tf.state(), tf.outputs()["pools"]
    for got, wire in zip(pools, listed, strict=True):
        assert_same_pool(got, wire)
        assert got["id"] == f"{gke_cloud.cluster}/nodePools/{wire['name']}"
        assert (got["project"], got["location"], got["cluster"]) == (project, location, cluster)
        assert got["instance_group_manager_urls"] == wire.get("instanceGroupUrls", [])
    assert state[f"data.{ONE}.named"] == pools[-1]
    assert state[f"data.{ONE}.by_path"] == pools[-1] | {"cluster": gke_cloud.cluster}
    tf.assert_empty_plan()

    tf.write(
        block("data", ALL, "no_cluster", cluster="polystack-absent", location=location),
        block("data", ONE, "no_pool", cluster=gke_cloud.cluster, name="polystack-absent"),
    )
    plan = tf.plan(check=False)
    plan.error("clusters/polystack-absent", "404", "not a zone of its nodes")
    plan.error('No GKE node pool is named "polystack-absent"', last)


def test_every_field_has_the_name_and_type_of_the_discovery_document(tf, gke):
    everything = filled(POOL) | {"status": "A_LATER_STATE", "aLaterField": {"x": [1]}}
    gke.container.clusters |= {f"{CLUSTER}-full": [everything], f"{CLUSTER}-empty": []}
    tf.env |= gke.env | {"GCP_ACCESS_TOKEN": gke.identity.access_token("reader@example.com")}
    tf.env["GOOGLE_CONTAINER_CUSTOM_ENDPOINT"] = f"{gke.url}/v1beta1/"
    taints = f"provider::polystack::kubernetes_taints(data.{ONE}.workers.config.taints)"
    tf.write(
        block("data", ONE, "only", cluster=f"{CLUSTER}-full"),
        block("data", ALL, "none", cluster=f"{CLUSTER}-empty"),
        block("data", ONE, "workers", cluster=CLUSTER, name="workers"),
        block("output", "taints", value=Raw(taints)),
    )
    tf.apply()

    state = tf.state()
    assert_same_pool(state[f"data.{ONE}.only"], everything)
    config = state[f"data.{ONE}.only"]["config"]
    # Google's message for that field has no members.
    assert missing_fields(config, everything["config"]) == ["secondaryBootDiskUpdateStrategy"]
    assert state[f"data.{ONE}.only"]["max_pods_constraint"]["max_pods_per_node"] > 2**53
    assert state[f"data.{ALL}.none"]["node_pools"] == []
    assert state[f"data.{ONE}.workers"]["instance_group_self_links"] == [
        f"{GROUPS}/europe-west3-{zone}/instanceGroups/gke-main-workers-{zone}-grp" for zone in "ab"
    ]
    assert tf.outputs()["taints"] == [
        {"key": "nvidia.com/gpu", "value": "present", "effect": "NoSchedule"},
        {"key": "batch", "value": "", "effect": "PreferNoSchedule"},
    ]


def test_passing_faults_are_retried_and_lasting_ones_explained(tf, gke):
    faults = {
        "outage": [api_error(503, "Try again."), None],
        "throttled": [api_error(429, "Slow down."), api_error(403, "Slow.", "rateLimitExceeded")],
        "proxy": [Response(502, b"<html>Bad Gateway</html>")],
        "disabled": [api_error(403, "The API has not been used.", "SERVICE_DISABLED")],
        "autopilot": [api_error(400, "Autopilot node pools cannot be accessed or modified.")],
        "garbled": [Response.json({"nodePools": {}})],
    }
    for name, replies in faults.items():
        gke.container.clusters[f"{CLUSTER}-{name}"] = []
        gke.inject(f"-{name}/", *replies)
    tf.env |= gke.env | {"GCP_ACCESS_TOKEN": gke.identity.access_token("reader@example.com")}
    tf.write(
        *(block("data", ALL, name, cluster=f"{CLUSTER}-{name}") for name in faults),
        block("data", ONE, "several", cluster=CLUSTER),
        block("data", ONE, "no_cluster", cluster=f"{CLUSTER}-absent", name="workers"),
        block("data", ALL, "no_role", cluster="main", location="europe-west3", project="other"),
        block("data", ALL, "no_project", cluster="main", location="europe-west3"),
    )

    plan = tf.plan(check=False)
    plan.error("The API has not been used.", "Enable container.googleapis.com")
    plan.error("Autopilot cluster", "its pools cannot be read")
    plan.error("not a list of node pools")
    plan.error("Several GKE node pools", "default-pool, workers")
    plan.error("Not found", "main-absent")
    plan.error("container.clusters.get", "roles/container.clusterViewer")
    plan.error('the project of cluster "main" is not set', "GOOGLE_PROJECT")
    assert len(plan.errors) == 7, str(plan)
    assert [gke.count(f"-{name}/") for name in faults] == [3, 3, 2, 1, 1, 1]
