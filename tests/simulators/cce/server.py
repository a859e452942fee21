"""The loopback server: routing, the request log and injected faults."""

import re
import threading
from collections.abc import Callable
from dataclasses import dataclass

from tests.harness import Hangup, LoopbackServer, Request, Response

from . import shapes
from .addons import Addons
from .iam import ACCESS_KEY, DOMAIN, PASSWORD, PROJECT_ID, SECRET_KEY, USER, Caller, Iam
from .market import Market
from .pools import Cluster, Pool, new_id
from .rules import require
from .wire import Dialect, Json, RefusedError, cce_error, no_such_api, not_found, reply

REGIONS: dict[Dialect, str] = {"otc": "eu-de", "huawei": "ap-southeast-1"}


@dataclass
class Fault:
    """Spoils the next `times` requests whose method matches and whose path ends in `path`."""

    method: str
    path: str
    """A regular expression."""
    response: Response | None = None
    """Sent in place of the answer; None drops the connection."""
    carried_out: bool = False
    """Whether the cloud acts on the request all the same."""
    times: int = 1
    then: Callable[[], object] | None = None
    """Runs when the fault strikes: what else happens in the cloud at that moment."""


class CceSimulator(LoopbackServer):
    """One project with the cluster `main`, in the subnet `nodes`. Use it as a context manager."""

    def __init__(self, dialect: Dialect) -> None:
        super().__init__()
        self.dialect = dialect
        self.region = REGIONS[dialect]
        self.faults: list[Fault] = []
        self.clusters: list[Cluster] = []
        self.addons = Addons()
        self.market = Market()
        self.every_phase = False
        """Whether scaling passes through all of its phases, which takes more polls."""
        self.stick_at: Json | None = None
        """The status at which a pool stays once it is next created or resized."""
        self.stale_reads = 0
        """How many reads after an update still show the pool as it was."""
        self.cluster = self.add_cluster("main")
        self._lock = threading.Lock()
        self.iam = Iam(dialect, self.region, self.url)

    def add_cluster(self, name: str) -> Cluster:
        cluster = Cluster(self.dialect, name, vpc=new_id(), subnets=[], market=self.market)
        cluster.add_subnet("nodes")
        self.clusters.append(cluster)
        return cluster

    @property
    def endpoints(self) -> dict[str, str]:
        """The provider's `endpoints` argument."""
        return dict.fromkeys(("cce", "vpc", "ecs", "evs"), self.url)

    @property
    def environment(self) -> dict[str, str]:
        """The variables with which this cloud's users usually sign in."""
        if self.dialect == "huawei":
            return {
                "HW_AUTH_URL": f"{self.url}/v3",
                "HW_REGION_NAME": self.region,
                "HW_ACCESS_KEY": ACCESS_KEY,
                "HW_SECRET_KEY": SECRET_KEY,
            }
        return {
            "OS_AUTH_URL": f"{self.url}/v3",
            "OS_REGION_NAME": self.region,
            "OS_PROJECT_NAME": self.region,
            "OS_DOMAIN_NAME": DOMAIN["name"],
            "OS_USERNAME": USER,
            "OS_PASSWORD": PASSWORD,
        }

    def calls(self, method: str, path: str = "") -> list[Request]:
        """The requests so far with this method and a path that ends in this expression."""
        return [request for request in self.requests if _matches(request, method, path)]

    def handle(self, request: Request) -> Response:
        with self._lock:
            for fault in self.faults:
                if fault.times and _matches(request, fault.method, fault.path):
                    fault.times -= 1
                    if fault.carried_out:
                        self._serve(request)
                    if fault.then:
                        fault.then()
                    if fault.response is None:
                        raise Hangup
                    return fault.response
            return self._serve(request)

    def _serve(self, request: Request) -> Response:
        try:
            return self._route(request)
        except RefusedError as refusal:
            return refusal.response

    def _route(self, request: Request) -> Response:
        if (request.method, request.path) == ("POST", "/v3/auth/tokens"):
            return self.iam.sign_in(request)
        if request.path.endswith("/"):
            raise no_such_api()
        caller = self.iam.authenticate(request)
        match request.method, request.path.split("/")[1:]:
            case "GET", ["v3", "auth", "tokens"]:
                return self.iam.show_token(request)
            case "GET", ["v3", "auth", "catalog"]:
                return reply(200, {"catalog": self.iam.catalog()})
            case "GET", ["v3", "projects"]:
                return self.iam.projects(request, caller)
            case "GET", ["v3", "auth", "domains"]:
                return reply(200, {"domains": [caller.domain]})
            case "POST", ["v3.0", "OS-CREDENTIAL", "securitytokens"] if self.dialect == "huawei":
                return self.iam.keys_by_agency(request)
            case "POST", ["v5", "agencies", "assume"] if self.dialect == "huawei":
                return self.iam.keys_by_agency_urn(request)
            case "GET", ["v1", project, "subnets"]:
                self._check_project(caller, project)
                return self._list_subnets({k: v for k, (v,) in request.query.items()})
            case "GET", [version, project, *rest] if found := self.market.listing([version, *rest]):
                self._check_project(caller, project)
                return reply(200, found)
            case _, ["api", "v3", "projects", project, "clusters", *rest]:
                self._check_project(caller, project)
                _check_media_type(request)
                clusters = self.clusters if project == PROJECT_ID else []
                return self._route_clusters(request, clusters, rest)
            case _, ["api", "v3", "addons", *rest] if self.dialect == "huawei":
                self._check_project(caller, request.headers.get("x-project-id", ""))
                _check_media_type(request)
                return self.addons.route(request, self.clusters, rest)
        raise no_such_api()

    def _check_project(self, caller: Caller, project: str) -> None:
        if not self.iam.may_use(caller, project):
            raise RefusedError(cce_error(403, "CCE.01403001", "no permission on this project"))

    def _list_subnets(self, query: dict[str, str]) -> Response:
        require(query.keys() <= {"vpc_id", "limit", "marker"}, "unknown query parameter")
        by_id = {subnet["id"]: subnet for cluster in self.clusters for subnet in cluster.subnets}
        subnets = [s for s in by_id.values() if query.get("vpc_id", s["vpc_id"]) == s["vpc_id"]]
        start = [s["id"] for s in subnets].index(query["marker"]) + 1 if "marker" in query else 0
        return reply(200, {"subnets": subnets[start:][: int(query.get("limit", 2000))]})

    def _route_clusters(
        self, request: Request, clusters: list[Cluster], path: list[str]
    ) -> Response:
        if (request.method, path) == ("GET", []):
            items = [cluster.observe() for cluster in clusters]
            return reply(200, {"kind": "Cluster", "apiVersion": "v3", "items": items})
        if (request.method, path) == ("POST", []):
            return reply(201, self._create_cluster(request.json()).observe())
        cluster = next((cluster for cluster in clusters if [cluster.id] == path[:1]), None)
        if cluster is None:
            raise not_found()
        match request.method, path[1:]:
            case "GET", []:
                return reply(200, cluster.observe())
            case "PUT", []:
                shapes.check(request.json(), shapes.CLUSTER_UPDATE)
                cluster.settings |= request.json()["spec"]
                return reply(200, cluster.observe())
            case "POST", ["operation", "resize"]:
                return _resize(cluster, request.json())
            case "GET", ["nodes"]:
                nodes = [node for pool in cluster.pools.values() for node in pool.listed_nodes()]
                return reply(200, {"kind": "List", "apiVersion": "v3", "items": nodes})
            case "DELETE", []:
                clusters.remove(cluster)
                return reply(200, cluster.observe() | {"status": {"phase": "Deleting"}})
            case "POST", ["clustercert"]:
                return _certificate(cluster, request.json())
            case "GET", ["nodepools"]:
                _finish_deletions(cluster)
                pools = [pool.observe(_all_groups(request)) for pool in cluster.pools.values()]
                return reply(200, {"kind": "List", "apiVersion": "v3", "items": pools or None})
            case "POST", ["nodepools"]:
                _check_available(cluster)
                pool = cluster.create_pool(request.json())
                self._scale(pool)
                return reply(201, pool.document())
            case _, ["nodepools", pool_id]:
                return self._route_pool(request, cluster, pool_id)
        raise no_such_api()

    def _create_cluster(self, body: Json) -> Cluster:
        shapes.check(body, shapes.CLUSTER)
        require((body.get("kind"), body.get("apiVersion")) == ("Cluster", "v3"), "invalid kind")
        spec, own = body["spec"], self.cluster
        require(spec.keys() >= {"type", "flavor", "containerNetwork"}, "the spec is incomplete")
        network = {"vpc": own.vpc, "subnet": own.subnets[0]["id"]}
        require(spec.get("hostNetwork") == network, "the VPC or the subnet does not exist")
        cluster = Cluster(
            self.dialect, body["metadata"]["name"], own.vpc, own.subnets, self.market, settings=spec
        )
        cluster.phase, cluster.next_phases = "Creating", ["Creating", "Available"]
        self.clusters.append(cluster)
        return cluster

    def _route_pool(self, request: Request, cluster: Cluster, pool_id: str) -> Response:
        _finish_deletions(cluster)
        pool = cluster.pools.get(pool_id)
        if pool is None:
            raise not_found()
        if request.method == "GET":
            return reply(200, pool.observe(_all_groups(request)))
        _check_available(cluster)
        if pool.deleting:
            raise RefusedError(cce_error(403, "CCE.01403003", "Nodepool phase is Deleting"))
        if request.method == "PUT":
            before = pool.document()
            cluster.update_pool(pool, request.json())
            self._scale(pool)
            pool.stale_reads = [before] * self.stale_reads
            # The documented reply to an update does not show what was sent.
            return reply(200, before)
        if request.method == "DELETE":
            is_paid_for = pool.template["billingMode"] and pool.nodes
            require(not is_paid_for, "deleting a node pool with prepaid nodes is not supported")
            pool.deleting, pool.stuck = True, None
            pool.steps = [{"phase": "Deleting", "jobId": new_id()}]
            return reply(200, pool.document())
        raise no_such_api()

    def _scale(self, pool: Pool) -> None:
        target, pool.obstacle = pool.spec["initialNodeCount"], None
        if target != pool.nodes:
            pool.stuck = self.stick_at
        if target > pool.nodes:
            in_use = sum(p.nodes for cluster in self.clusters for p in cluster.pools.values())
            flavor, wanted = pool.template["flavor"], target - pool.nodes
            sold, pool.obstacle = self.market.sell(pool.id, flavor, wanted, in_use)
            duds = min(sold, self.market.duds)
            pool.duds, self.market.duds = pool.duds + duds, self.market.duds - duds
            target = pool.nodes + sold
        pool.duds = min(pool.duds, target)
        pool.begin_scaling(target, self.every_phase)


def _matches(request: Request, method: str, path: str) -> bool:
    return request.method == method and re.search(f"{path}$", request.path) is not None


def _check_media_type(request: Request) -> None:
    media_type = request.headers.get("content-type", "").partition(";")[0]
    require(media_type == "application/json", "Content-Type must be application/json")


def _all_groups(request: Request) -> bool:
    return request.query.get("advanceStatus") == ["true"]


def _check_available(cluster: Cluster) -> None:
    if cluster.phase != "Available":
        raise RefusedError(cce_error(403, "CCE.01403001", f"cluster status is {cluster.phase}"))


def _finish_deletions(cluster: Cluster) -> None:
    for pool in list(cluster.pools.values()):
        if pool.deleting and not pool.steps and pool.stuck is None:
            del cluster.pools[pool.id]


def _resize(cluster: Cluster, body: Json) -> Response:
    """A cluster can only grow, and keeps its number of masters."""
    shapes.check(body, shapes.CLUSTER_RESIZE)
    _check_available(cluster)
    masters, _, size = cluster.settings["flavor"].rpartition(".")
    sizes = ["small", "medium", "large", "xlarge"]
    larger = [f"{masters}.{other}" for other in sizes[sizes.index(size) + 1 :]]
    require(body.get("flavorResize") in larger, "the cluster cannot be resized to this flavor")
    cluster.settings["flavor"] = body["flavorResize"]
    cluster.phase, cluster.next_phases = "Resizing", ["Resizing", "Available"]
    return reply(201, {"jobID": new_id()})


def _certificate(cluster: Cluster, body: Json) -> Response:
    shapes.check(body, shapes.CERTIFICATE[cluster.dialect])
    require("expire_at" in body or body.get("duration") in range(1, 1828), "invalid duration")
    if "expire_at" in body:
        stamp = r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d \+0000 UTC"
        require(re.fullmatch(stamp, body["expire_at"]), "invalid expire_at")
    if cluster.kubeconfig is None:
        return cce_error(403, "CCE.01403001", "no permission to get the cluster's certificate")
    return reply(200, cluster.kubeconfig)
