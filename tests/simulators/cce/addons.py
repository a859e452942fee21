"""Add-on instances, as Huawei Cloud serves them: on CCE's own host, with no project in the URL."""

from copy import deepcopy

from tests.harness import Request, Response

from . import shapes
from .pools import Cluster, new_id
from .rules import require
from .wire import Json, no_such_api, not_found, reply


class Addons:
    def __init__(self) -> None:
        self.instances: dict[str, Json] = {}

    def route(self, request: Request, clusters: list[Cluster], path: list[str]) -> Response:
        if (request.method, path) == ("POST", []):
            spec = _checked_spec(request, clusters, {"addon.install/type": "install"})
            metadata = {"uid": new_id(), "name": spec["addonTemplateName"]}
            addon = {"kind": "Addon", "apiVersion": "v3", "metadata": metadata, "spec": spec}
            self.instances[metadata["uid"]] = addon
            return reply(201, addon | {"status": {"status": "installing"}})
        if len(path) != 1:
            raise no_such_api()
        if path[0] not in self.instances:
            raise not_found()
        addon = self.instances[path[0]]
        match request.method:
            case "GET":
                return reply(200, addon | {"status": {"status": "running"}})
            case "PUT":
                addon["spec"] = _checked_spec(request, clusters, {"addon.upgrade/type": "upgrade"})
                return reply(200, addon | {"status": {"status": "upgrading"}})
            case "DELETE":
                del self.instances[path[0]]
                return Response(200, b"success")
        raise no_such_api()


def _checked_spec(request: Request, clusters: list[Cluster], annotations: Json) -> Json:
    """The request's spec, with a default that the add-on's template fills in."""
    body = request.json()
    shapes.check(body, shapes.ADDON)
    require(body.get("metadata") == {"annotations": annotations}, "invalid annotations")
    spec: Json = deepcopy(body["spec"])
    require(spec.keys() == shapes.ADDON["spec"].keys(), "the spec is incomplete")
    require(any(cluster.id == spec["clusterID"] for cluster in clusters), "no such cluster")
    require(spec["values"].keys() >= {"basic", "flavor"}, "the values are incomplete")
    spec["values"].setdefault("custom", {}).setdefault("maxNodesTotal", 1000)
    return spec
