"""`drain_timeout`, against a real kube-apiserver. The test plays kubelets and controllers."""

import pytest

from tests.acceptance.cce.cloud import WEB
from tests.harness import eventually, unique
from tests.harness.hcl import with_lifecycle
from tests.simulators.cce import Fault, cce_error

NAME_LABEL = "cce.cloud.com/cce-nodepool"
SCALING = {"autoscaling_enabled": True, "min_node_count": 1, "max_node_count": 5}
RUNNING = {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]}


class Workloads:
    """A namespace of its own."""

    def __init__(self, kubernetes):
        self.kubernetes, self.name = kubernetes, unique("shop")
        self.pods = f"/api/v1/namespaces/{self.name}/pods"
        self.budgets = f"/apis/policy/v1/namespaces/{self.name}/poddisruptionbudgets"
        kubernetes.create("/api/v1/namespaces", {"metadata": {"name": self.name}})
        accounts = f"/api/v1/namespaces/{self.name}/serviceaccounts"
        kubernetes.create(accounts, {"metadata": {"name": "default"}})

    def run(self, name, node, grace=0, **metadata):
        spec = {"nodeName": node, "terminationGracePeriodSeconds": grace}
        spec["containers"] = [{"name": "main", "image": "app"}]
        if "annotations" in metadata:
            spec["automountServiceAccountToken"] = False
        pod = {"metadata": {"name": name, "labels": {"app": name}, **metadata}, "spec": spec}
        self.kubernetes.create(self.pods, pod, RUNNING)

    def protect(self, app):
        spec = {"minAvailable": 1, "selector": {"matchLabels": {"app": app}}}
        status = {"observedGeneration": 1, "currentHealthy": 1, "desiredHealthy": 1}
        status |= {"expectedPods": 1, "disruptionsAllowed": 0}
        budget = {"metadata": {"name": f"{app}-budget"}, "spec": spec}
        self.kubernetes.create(self.budgets, budget, status)

    def release(self, app):
        status = {"currentHealthy": 2, "expectedPods": 2, "disruptionsAllowed": 1}
        self.kubernetes.patch(f"{self.budgets}/{app}-budget/status", {"status": status})

    def listed(self):
        pods = self.kubernetes.request("GET", self.pods)["items"]
        return {pod["metadata"]["name"]: pod["metadata"] for pod in pods}


def join(kubernetes, pool, labels=None):
    for address in pool.addresses:
        kubernetes.create_node(address, {NAME_LABEL: pool.name} | (labels or {}))
    return pool.addresses


def cordoned(kubernetes, nodes):
    specs = (kubernetes.request("GET", f"/api/v1/nodes/{node}")["spec"] for node in nodes)
    return [spec.get("unschedulable", False) for spec in specs]


def test_a_rolling_replacement_respects_budgets(cce, cloud, tf, kubernetes):
    def write(**arguments):
        named = {"name_prefix": prefix, "initial_node_count": 3}
        tf.write(cloud.rolling_pool(**named, **SCALING, **arguments))

    prefix, shop = f"{unique('web')}-", Workloads(kubernetes)
    cce.cluster.kubeconfig = kubernetes.cluster_certificate()
    write()
    tf.apply()
    write(drain_timeout="6s", flavor="c7.large.2")
    tf.expect_error("plan", "would not be drained")
    write(drain_timeout="6s")
    tf.apply()
    (old,) = cce.cluster.pools.values()
    # Only newer clusters give nodes the pool's id.
    labels = {f"{NAME_LABEL}-id": old.id} if cce.dialect == "huawei" else {}
    first, second, by_hand = nodes = join(kubernetes, old, labels)
    kubernetes.patch(f"/api/v1/nodes/{by_hand}", {"spec": {"unschedulable": True}})
    owner = {"apiVersion": "apps/v1", "kind": "DaemonSet", "name": "logs", "uid": "1"}
    shop.run("logs", first, ownerReferences=[owner | {"controller": True}])
    shop.run("proxy", first, annotations={"kubernetes.io/config.mirror": "1"})
    shop.run("cart", first)
    shop.run("db", second, grace=300)
    shop.run("elsewhere", unique("node"))
    shop.protect("db")

    write(drain_timeout="6s", flavor="c7.large.2")
    tf.expect_error("apply", "timed out", f"pod {shop.name}/db", "db-budget", "as they were")
    assert shop.listed().keys() == {"logs", "proxy", "db", "elsewhere"}
    assert cordoned(kubernetes, nodes) == [False, False, True]
    switched = [put.json()["spec"]["autoscaling"]["enable"] for put in cce.calls("PUT")]
    assert switched == [False, True]
    assert (old.nodes, old.spec["autoscaling"]["minNodeCount"], cce.calls("DELETE")) == (3, 1, [])

    # The next apply finishes the replacement, once the budget allows it and the pod has stopped.
    shop.release("db")
    tf.expect_error("apply", f"pod {shop.name}/db: it is still shutting down")
    kubernetes.request("DELETE", f"{shop.pods}/db", params={"gracePeriodSeconds": 0})
    tf.apply()
    assert cordoned(kubernetes, nodes) == [True] * 3
    assert shop.listed().keys() == {"logs", "proxy", "elsewhere"}
    assert list(cce.cluster.pools) == [tf.state()[WEB]["id"]] != [old.id]
    tf.assert_empty_plan()


@pytest.mark.cli("tofu")
def test_a_drain_finds_the_nodes_that_carry_an_earlier_name(cce, cloud, tf, kubernetes):
    name, shop = unique("web"), Workloads(kubernetes)
    cce.cluster.kubeconfig = kubernetes.cluster_certificate()
    tf.write(cloud.pool(name=name, initial_node_count=2, drain_timeout="1m"))
    tf.apply()
    before, after = nodes = cce.cluster.pool(name).addresses
    kubernetes.create_node(after, {NAME_LABEL: name})
    tf.destroy(check=False).error("has 2 running node(s), but Kubernetes lists 1")

    kubernetes.create_node(before, {NAME_LABEL: unique("earlier")})
    shop.run("cart", before)
    tf.destroy()
    assert (cordoned(kubernetes, nodes), shop.listed()) == ([True, True], {})


@pytest.mark.cli("tofu")
def test_a_drain_spares_a_namesake_and_is_undone_when_it_is_cut_short(cce, cloud, tf, kubernetes):
    def write(**arguments):
        pool = cloud.pool(name=name, initial_node_count=1, drain_timeout="5m", **arguments)
        tf.write(with_lifecycle(pool, create_before_destroy=True))

    name, shop = unique("web"), Workloads(kubernetes)
    cce.cluster.unique_names = False
    write()
    tf.apply()
    old = cce.cluster.pool(name)
    write(flavor="c7.large.2")
    tf.expect_error("apply", "cannot drain", "generateClientCredential")
    cce.cluster.kubeconfig = kubernetes.cluster_certificate()
    tf.expect_error("apply", "Kubernetes lists 0", "CCE console and apply again")

    (new,) = (pool for pool in cce.cluster.pools.values() if pool is not old)
    nodes = join(kubernetes, old) + join(kubernetes, new)
    shop.run("db", nodes[0])
    shop.run("moved", nodes[1])
    shop.protect("db")
    running = tf.start("apply")
    eventually(lambda: cordoned(kubernetes, nodes) == [True, False], "the cordon")
    assert running.interrupt().code != 0
    assert cordoned(kubernetes, nodes) == [False, False]

    shop.release("db")
    cce.faults.append(Fault("DELETE", "/nodepools/.+", cce_error(400, "CCE.01400001", "not now")))
    tf.expect_error("apply", "not now", "as they were")
    assert cordoned(kubernetes, nodes) == [False, False]
    tf.apply()
    assert (shop.listed().keys(), list(cce.cluster.pools)) == ({"moved"}, [new.id])
