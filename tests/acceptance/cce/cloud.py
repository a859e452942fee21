"""The cloud that a scenario runs against, seen through Huawei's SDK and not the provider."""

import json
import os
from dataclasses import dataclass
from typing import Any, Self

from huaweicloudsdkcce import v3

from tests.harness import Workspace, block, eventually
from tests.harness.hcl import with_lifecycle
from tests.simulators.cce import ACCESS_KEY, PROJECT_ID, SECRET_KEY, CceSimulator, Dialect, sdk
from tests.simulators.cce.wire import Json

TYPE = "polystack_cce_node_pool"
REAL = os.environ.get("POLYSTACK_TEST_CCE_DIALECT")
WEB = f"{TYPE}.web"


@dataclass
class Cloud:
    dialect: Dialect
    client: Any
    environment: dict[str, str]
    settings: dict[str, object]
    region: str
    cluster: str = "main"
    network: str = "nodes"
    key_pair: str = "key"
    flavor: str = "s3.large.2"
    system: str = "EulerOS 2.9"
    other_disk: str = "SATA"
    """Not the provider's default. Only old pools have SATA: the clouds have withdrawn it."""

    @classmethod
    def simulated(cls, cce: CceSimulator) -> Self:
        client = sdk.client(cce.url, PROJECT_ID, ACCESS_KEY, SECRET_KEY)
        return cls(cce.dialect, client, cce.environment, {"endpoints": cce.endpoints}, cce.region)

    @classmethod
    def real(cls, dialect: Dialect) -> Self:
        """The cloud that the POLYSTACK_TEST_CCE_* variables describe."""

        def variable(name: str) -> str:
            return os.environ[f"POLYSTACK_TEST_CCE_{name}"]

        keys = {f"OS_{name}": variable(name) for name in ("ACCESS_KEY", "SECRET_KEY")}
        client = sdk.client(variable("URL"), variable("PROJECT_ID"), *keys.values())
        place = {f"OS_{name}": variable(name) for name in ("REGION_NAME", "PROJECT_ID")}
        names = map(variable, ("REGION_NAME", "CLUSTER", "NETWORK", "KEY_PAIR", "FLAVOR", "OS"))
        cloud = cls(dialect, client, keys | place, {"cce_dialect": dialect}, *names)
        cloud.other_disk = "SSD"
        return cloud

    def sign_in(self, tf: Workspace, **settings: object) -> None:
        tf.env |= self.environment
        tf.provider(**self.settings, **settings)

    def pool(self, label: str = "web", /, **arguments: object) -> str:
        """A pool's block, with the least that both clouds need."""
        least = {"cluster": self.cluster, "name": label, "flavor": self.flavor, "os": self.system}
        return block("resource", TYPE, label, **least | {"ssh_key": self.key_pair} | arguments)

    def rolling_pool(self, label: str = "web", /, **arguments: object) -> str:
        """A pool's block with `name_prefix` and `create_before_destroy`."""
        named: dict[str, object] = {"name": None, "name_prefix": f"{label}-"}
        return with_lifecycle(self.pool(label, **named | arguments), create_before_destroy=True)

    @property
    def cluster_id(self) -> str:
        clusters = self.client.list_clusters(v3.ListClustersRequest()).items
        return next(str(c.metadata.uid) for c in clusters if c.metadata.name == self.cluster)

    def pools(self) -> dict[str, Any]:
        """The cluster's pools by name."""
        reply = self.client.list_node_pools(v3.ListNodePoolsRequest(self.cluster_id))
        items = json.loads(reply.raw_content).get("items") or []
        return {pool["metadata"]["name"]: pool for pool in items}

    def make_pool(self, name: str, count: int, autoscaling: Json, **template: object) -> Json:
        """Makes a pool without the provider, and returns it once it has its nodes."""
        body = _pool_body(self, name, count, template)
        body["spec"]["autoscaling"] = autoscaling
        request = v3.CreateNodePoolRequest(self.cluster_id, sdk.model(body, "NodePool"))
        pool_id = self.client.create_node_pool(request).metadata.uid

        def when_grown() -> Json | None:
            reply = self.client.show_node_pool(v3.ShowNodePoolRequest(self.cluster_id, pool_id))
            pool: Json = json.loads(reply.raw_content)
            status = pool["status"]
            return None if status.get("phase") or status.get("currentNode", 0) < count else pool

        return eventually(when_grown, f"the nodes of {name}", timeout=1800)

    def delete_pool(self, name: str) -> None:
        """Deletes the pool, if it is still there."""
        if pool := self.pools().get(name):
            request = v3.DeleteNodePoolRequest(self.cluster_id, pool["metadata"]["uid"])
            self.client.delete_node_pool(request)


def foreign_settings() -> Json:
    """What another client set in the node template of a pool that is to be adopted."""
    return {
        "k8sTags": {"tier": "web"},
        "userTags": [{"key": "team", "value": "a"}],
        "taints": [{"key": "batch", "effect": "NoSchedule"}],
        "extendParam": {"maxPods": 64, "alpha.cce/preInstall": "ZGF0ZQ=="},
    }


def _pool_body(cloud: Cloud | type[Cloud], name: str, count: int, template: Json) -> Json:
    machine = {
        "flavor": cloud.flavor,
        "az": "random",
        "os": cloud.system,
        "login": {"sshKey": cloud.key_pair},
        "rootVolume": {"size": 50, "volumetype": cloud.other_disk},
        "dataVolumes": [{"size": 200, "volumetype": cloud.other_disk}],
    }
    spec = {"initialNodeCount": count, "nodeTemplate": machine | template}
    return {"kind": "NodePool", "apiVersion": "v3", "metadata": {"name": name}, "spec": spec}


def made_elsewhere(cce: CceSimulator, name: str, count: int = 0, **template: object) -> str:
    """Puts a pool into the simulator with no request, and returns its id."""
    pool = cce.cluster.create_pool(_pool_body(Cloud, name, count, template))
    pool.autoscale(count)
    return pool.id
