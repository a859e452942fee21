"""The cloud that a scenario runs against, seen through Huawei's SDK and not the provider."""

import json
import os
from dataclasses import dataclass
from typing import Any, Self

from huaweicloudsdkcce import v3

from tests.harness import Workspace, block
from tests.simulators.cce import ACCESS_KEY, PROJECT_ID, SECRET_KEY, CceSimulator, Dialect, sdk

TYPE = "polystack_cce_node_pool"
REAL = os.environ.get("POLYSTACK_TEST_CCE_DIALECT")
WEB = f"{TYPE}.web"


@dataclass
class Cloud:
    dialect: Dialect
    client: Any
    environment: dict[str, str]
    settings: dict[str, object]
    cluster: str = "main"
    network: str = "nodes"
    key_pair: str = "key"
    flavor: str = "s3.large.2"
    system: str = "EulerOS 2.9"

    @classmethod
    def simulated(cls, cce: CceSimulator) -> Self:
        client = sdk.client(cce.url, PROJECT_ID, ACCESS_KEY, SECRET_KEY)
        return cls(cce.dialect, client, cce.environment, {"endpoints": cce.endpoints})

    @classmethod
    def real(cls, dialect: Dialect) -> Self:
        """The cloud that the POLYSTACK_TEST_CCE_* variables describe."""

        def variable(name: str) -> str:
            return os.environ[f"POLYSTACK_TEST_CCE_{name}"]

        keys = {f"OS_{name}": variable(name) for name in ("ACCESS_KEY", "SECRET_KEY")}
        client = sdk.client(variable("URL"), variable("PROJECT_ID"), *keys.values())
        place = {f"OS_{name}": variable(name) for name in ("REGION_NAME", "PROJECT_ID")}
        names = map(variable, ("CLUSTER", "NETWORK", "KEY_PAIR", "FLAVOR", "OS"))
        return cls(dialect, client, keys | place, {"cce_dialect": dialect}, *names)

    def sign_in(self, tf: Workspace, **settings: object) -> None:
        tf.env |= self.environment
        tf.provider(**self.settings, **settings)

    def pool(self, label: str = "web", /, **arguments: object) -> str:
        """A pool's block, with the least that both clouds need."""
        least = {"cluster": self.cluster, "name": label, "flavor": self.flavor, "os": self.system}
        return block("resource", TYPE, label, **least | {"ssh_key": self.key_pair} | arguments)

    @property
    def cluster_id(self) -> str:
        clusters = self.client.list_clusters(v3.ListClustersRequest()).items
        return next(str(c.metadata.uid) for c in clusters if c.metadata.name == self.cluster)

    def pools(self) -> dict[str, Any]:
        """The cluster's pools by name."""
        reply = self.client.list_node_pools(v3.ListNodePoolsRequest(self.cluster_id))
        items = json.loads(reply.raw_content).get("items") or []
        return {pool["metadata"]["name"]: pool for pool in items}


def made_elsewhere(cce: CceSimulator, name: str, count: int = 0, **template: object) -> str:
    """Makes a pool without the provider, and returns its id."""
    template = {
        "flavor": "s3.large.2",
        "az": "random",
        "os": "EulerOS 2.9",
        "login": {"sshKey": "key"},
        "rootVolume": {"size": 50, "volumetype": "SATA"},
        "dataVolumes": [{"size": 200, "volumetype": "SATA"}],
        **template,
    }
    spec = {"initialNodeCount": count, "nodeTemplate": template}
    body = {"kind": "NodePool", "apiVersion": "v3", "metadata": {"name": name}, "spec": spec}
    pool = cce.cluster.create_pool(body)
    pool.autoscale(count)
    return pool.id
