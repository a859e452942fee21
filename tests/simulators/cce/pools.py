"""Clusters and node pools: what a write stores, and how a pool moves towards its target.

Time does not pass here. A pool takes one step each time it is read, so runs are repeatable.
"""

import json
import uuid
from copy import deepcopy
from dataclasses import dataclass, field

from . import shapes
from .market import Market
from .rules import check_pool, require
from .wire import Dialect, Json, RefusedError, cce_error

RETIRED_SYSTEMS = {"EulerOS 2.2": "EulerOS 2.9"}
DEFAULT_LVM = "dockerThinpool=vgpaas/90%VG;kubernetesLV=vgpaas/10%VG;diskType=evs;lvType=linear"
# Where an update's silence is not documented to keep a field, the simulator loses it.
LOST_WHEN_OMITTED: dict[Dialect, tuple[str, ...]] = {
    "otc": ("autoscaling", "k8sTags", "taints", "extensionScaleGroups"),
    "huawei": (
        "autoscaling",
        "customSecurityGroups",
        "repairPolicy",
        "taintPolicyOnExistingNodes",
        "labelPolicyOnExistingNodes",
        "userTagsPolicyOnExistingNodes",
        "waitPostInstallFinish",
        "initializedConditions",
        "nodeNameTemplate",
    ),
}


def new_id() -> str:
    return str(uuid.uuid4())


@dataclass
class Pool:
    dialect: Dialect
    name: str
    spec: Json
    id: str = field(default_factory=new_id)
    nodes: int = 0
    duds: int = 0
    """How many of its nodes failed to install."""
    obstacle: str | None = None
    """The condition that keeps it below its target."""
    deleting: bool = False
    steps: list[Json] = field(default_factory=list)
    """The statuses that the next reads show, before the pool settles."""
    stuck: Json | None = None
    """A status shown for as long as it is set."""
    stale_reads: list[Json] = field(default_factory=list)
    """Documents that the next reads show in place of the present one."""
    cloud_labels: dict[str, str] = field(default_factory=dict)

    @property
    def template(self) -> Json:
        template: Json = self.spec["nodeTemplate"]
        return template

    def autoscale(self, count: int) -> None:
        """Does what the autoscaler does: it rewrites the target."""
        self.spec["initialNodeCount"] = self.nodes = count

    @property
    def ready(self) -> int:
        return self.nodes - self.duds

    @property
    def addresses(self) -> list[str]:
        """Its nodes' private addresses, which are their names in Kubernetes."""
        first, second = uuid.UUID(self.id).bytes[:2]
        return [f"10.{first}.{second}.{number + 1}" for number in range(self.nodes)]

    def listed_nodes(self) -> list[Json]:
        return [
            {
                "metadata": {"annotations": {"kubernetes.io/node-pool.id": self.id}},
                "status": {"phase": "Active" if n < self.ready else "Error", "privateIP": address},
            }
            for n, address in enumerate(self.addresses)
        ]

    def begin_scaling(self, target: int, every_phase: bool) -> None:
        if target == self.nodes:
            return
        moving = "creatingNode" if target > self.nodes else "deletingNode"
        self.steps = [
            {"phase": "", "currentNode": self.nodes},
            {"phase": "Synchronizing", "currentNode": self.nodes},
            {"phase": "Synchronized", "currentNode": target, moving: abs(target - self.nodes)},
        ][: None if every_phase else 1]
        self.nodes = target

    def observe(self, all_groups: bool = True) -> Json:
        """Without `all_groups`, the conditions of a pool with several scale groups say nothing."""
        if self.stale_reads:
            return self.stale_reads.pop(0)
        document = self.document()
        if not all_groups and self.spec.get("extensionScaleGroups"):
            document["status"] = {**document["status"], "conditions": []}
        del self.steps[:1]
        return document

    def document(self) -> Json:
        """The pool as a reply shows it: masked, reordered, added to, and without its zeroes."""
        spec = deepcopy(self.spec)
        template = spec["nodeTemplate"]
        own = {"cce.cloud.com/cce-nodepool": self.name, **self.cloud_labels}
        template["k8sTags"] = template.get("k8sTags", {}) | own
        for unordered in (template.get("taints"), template.get("userTags")):
            (unordered or []).reverse()
        spec.get("customSecurityGroups", []).reverse()
        # Huawei's provider notes that they are never returned.
        spec.pop("podSecurityGroups", None)
        spec.get("extensionScaleGroups", []).reverse()
        spec["autoscaling"] = {k: v for k, v in spec.get("autoscaling", {}).items() if v}
        if template["login"].setdefault("userPassword", {}):
            template["login"]["userPassword"]["password"] = "******"
        if self.dialect == "otc":
            template.setdefault("publicIP", {"eip": {"bandwidth": {}}})
        return {
            "kind": "NodePool",
            "apiVersion": "v3",
            "metadata": {"name": self.name, "uid": self.id},
            "spec": spec,
            "status": self._status(),
        }

    def _status(self) -> Json:
        if self.stuck is not None:
            return self.stuck
        status: Json = self.steps[0] if self.steps else {"phase": "", "currentNode": self.nodes}
        conditions = [{"type": "Scalable", "status": "True"}]
        if self.obstacle and not self.steps:
            status["phase"] = "SoldOut"
            conditions = [{"type": self.obstacle, "status": "True"}]
        if self.dialect == "huawei":
            active = min(status.get("currentNode", 0), self.ready)
            return {"activeNode": active, **status, "conditions": conditions}
        return status


@dataclass
class Cluster:
    dialect: Dialect
    name: str
    vpc: str
    subnets: list[Json]
    """The subnets of its VPC; the first is the cluster's own."""
    market: Market
    id: str = field(default_factory=new_id)
    phase: str = "Available"
    next_phases: list[str] = field(default_factory=list)
    """Each read of the cluster moves it to the next of these."""
    pools: dict[str, Pool] = field(default_factory=dict)
    settings: Json = field(default_factory=dict)
    """The members of its spec that a request has set."""
    unique_names: bool = True
    """No vendor's page says whether two pools may share a name."""
    refused_fields: set[str] = field(default_factory=set)
    """The vendors' sources disagree on some fields of an update. It is refused if it has these."""
    ignored_fields: set[str] = field(default_factory=set)
    """An update leaves these members of the node template as they are."""
    kubeconfig: Json | None = None
    """What the certificate call answers."""

    def add_subnet(self, name: str) -> str:
        subnet_id = new_id()
        subnet = {"id": subnet_id, "name": name, "vpc_id": self.vpc, "status": "ACTIVE"}
        self.subnets.append({**subnet, "neutron_subnet_id": new_id()})
        return subnet_id

    def pool(self, name: str) -> Pool:
        (pool,) = (pool for pool in self.pools.values() if pool.name == name)
        return pool

    def observe(self) -> Json:
        document = {
            "kind": "Cluster",
            "apiVersion": "v3",
            "metadata": {"name": self.name, "uid": self.id},
            "spec": {
                "flavor": "cce.s1.small",
                "version": "v1.30",
                "hostNetwork": {"vpc": self.vpc, "subnet": self.subnets[0]["id"]},
                **self.settings,
            },
            "status": {"phase": self.phase},
        }
        if self.next_phases:
            self.phase = self.next_phases.pop(0)
        return document

    def create_pool(self, body: Json) -> Pool:
        shapes.check(body, shapes.CREATE[self.dialect])
        require((body.get("kind"), body.get("apiVersion")) == ("NodePool", "v3"), "invalid kind")
        name, spec = body.get("metadata", {}).get("name", ""), deepcopy(body.get("spec", {}))
        require("initialNodeCount" in spec, "initialNodeCount is required")
        self._check(name, spec, None)
        for group in spec.get("extensionScaleGroups", []):
            group["metadata"].pop("uid", None)
        self._fill_in(spec)
        pool = Pool(self.dialect, name, spec)
        self.pools[pool.id] = pool
        return pool

    def update_pool(self, pool: Pool, body: Json) -> None:
        shapes.check(body, shapes.UPDATE[self.dialect])
        name, sent = body.get("metadata", {}).get("name", ""), deepcopy(body.get("spec", {}))
        for name_of_field in self.refused_fields:
            require(f'"{name_of_field}"' not in json.dumps(sent), f"{name_of_field} is read-only")
        for name_of_field in self.ignored_fields:
            sent.get("nodeTemplate", {}).pop(name_of_field, None)
        if self.dialect == "otc":
            require(sent.get("type") == pool.spec["type"], "invalid nodepool type")
            require("nodeTemplate" in sent, "nodeTemplate is required")
        spec = deepcopy(pool.spec)
        template = spec["nodeTemplate"]
        for key in LOST_WHEN_OMITTED[self.dialect]:
            spec.pop(key, None)
            template.pop(key, None)
        count = sent.pop("initialNodeCount", 0)
        if not sent.pop("ignoreInitialNodeCount", False):
            spec["initialNodeCount"] = count
        _update_template(template, sent.pop("nodeTemplate", {}))
        rebinds = "nodeManagementUpdate" in sent
        spec |= {key.removesuffix("Update"): value for key, value in sent.items()}
        binds = rebinds and _server_group(spec)
        require(not (binds and pool.nodes), "only an empty node pool can join a server group")
        self._check(name, spec, pool)
        self._fill_in(spec)
        pool.name, pool.spec = name, spec

    def _check(self, name: str, spec: Json, itself: Pool | None) -> None:
        check_pool(name, spec, self.dialect, is_new=itself is None)
        self.market.check(spec["nodeTemplate"])
        others = (pool.name for pool in self.pools.values() if pool is not itself)
        if self.unique_names and name in others:
            raise RefusedError(cce_error(409, "CCE.01409001", f"node pool {name} already exists"))
        nic = spec["nodeTemplate"].get("nodeNicSpec", {}).get("primaryNic", {})
        asked = {nic.get("subnetId"), *nic.get("subnetList", [])} - {None}
        if not asked <= {subnet["id"] for subnet in self.subnets}:
            raise RefusedError(cce_error(400, "CCE.01400002", "Subnet not found in the VPC."))

    def _fill_in(self, spec: Json) -> None:
        spec.setdefault("type", "vm")
        template = spec["nodeTemplate"]
        template.pop("count", None)
        system = template.setdefault("os", "EulerOS 2.9")
        template.setdefault("billingMode", 0)
        template.setdefault("runtime", {"name": "containerd"})
        nic = template.setdefault("nodeNicSpec", {}).setdefault("primaryNic", {})
        nic.setdefault("subnetId", self.subnets[0]["id"])
        # A group that comes without its id is a new one, and the old one's nodes are gone.
        for group in spec.get("extensionScaleGroups", []):
            group["metadata"].setdefault("uid", new_id())
        params = template.setdefault("extendParam", {})
        params.setdefault("maxPods", 110)
        for volume in template.get("dataVolumes", [])[:1]:
            volume.setdefault("extendParam", {"useType": "docker"})
            template.setdefault("storage", _default_storage(volume))
        if self.dialect == "huawei":
            template["os"] = RETIRED_SYSTEMS.get(system, system)
            template.setdefault("serverEnterpriseProjectID", "0")
            spec.setdefault("taintPolicyOnExistingNodes", "refresh")
            spec.setdefault("labelPolicyOnExistingNodes", "refresh")
            spec.setdefault("userTagsPolicyOnExistingNodes", "ignore")
        else:
            params.setdefault("DockerLVMConfigOverride", DEFAULT_LVM)
            params.setdefault("publicKey", "ssh-rsa AAAAB3NzaC1yc2E Generated-by-Nova\n")


def _server_group(spec: Json) -> str:
    return str(spec.get("nodeManagement", {}).get("serverGroupReference", ""))


def _update_template(template: Json, sent: Json) -> None:
    login = sent.pop("login", {})
    for flag, method in (("removeSSHKey", "sshKey"), ("removeUserPassword", "userPassword")):
        if login.pop(flag, False):
            require(method not in login, f"{flag} excludes {method}")
            template["login"].pop(method, None)
    template["login"] |= login
    if "sshKey" in login and "publicKey" in template["extendParam"]:
        template["extendParam"]["publicKey"] = f"ssh-rsa {login['sshKey']} Generated-by-Nova\n"
    if "extendParam" in sent:
        kept = template["extendParam"].items()
        lost = (*shapes.UPDATABLE_PARAMS, "spotPrice")
        sent["extendParam"] = {k: v for k, v in kept if k not in lost} | sent["extendParam"]
    template |= {key.removesuffix("Update"): value for key, value in sent.items()}


def _default_storage(volume: Json) -> Json:
    labels = {"size": str(volume["size"]), "volumeType": volume["volumetype"], "count": "1"}
    spaces = [{"name": "runtime", "size": "90%"}, {"name": "kubernetes", "size": "10%"}]
    group = {"name": "vgpaas", "selectorNames": ["cceUse"], "cceManaged": True}
    return {
        "storageSelectors": [{"name": "cceUse", "storageType": "evs", "matchLabels": labels}],
        "storageGroups": [{**group, "virtualSpaces": spaces}],
    }
