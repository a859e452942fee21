"""The two node pool calls of the Container API, v1."""

import re
from dataclasses import dataclass

from tests.harness import Request, Response

from .identity import CLOUD_PLATFORM, Identity
from .wire import Json, refusal

SCOPES = {
    CLOUD_PLATFORM,
    "https://www.googleapis.com/auth/container",
    "https://www.googleapis.com/auth/container.read-only",
}
QUERY_PARAMETERS = {"alt", "$alt", "prettyPrint"}
LOCATION = re.compile(r"[a-z]+-[a-z]+\d+(-[a-z])?")


@dataclass(frozen=True)
class Call:
    """A call whose caller was recognised."""

    principal: str
    scopes: frozenset[str]
    quota_project: str | None
    user_agent: str


class Container:
    def __init__(self, identity: Identity) -> None:
        self._identity = identity
        #: Node pools in wire form, by `projects/P/locations/L/clusters/C`.
        self.clusters: dict[str, list[Json]] = {}
        self.calls: list[Call] = []

    def node_pools(
        self, request: Request, project: str, location: str, cluster: str, name: str | None = None
    ) -> Response:
        grant = self._identity.authenticate(request, SCOPES)
        quota_project = request.headers.get("x-goog-user-project")
        agent = request.headers.get("user-agent", "")
        self.calls.append(Call(grant.principal, grant.scopes, quota_project, agent))
        if unknown := request.query.keys() - QUERY_PARAMETERS:
            raise refusal(400, f"Cannot bind query parameters {sorted(unknown)}.")
        if not any(path.startswith(f"projects/{project}/") for path in self.clusters):
            message = f'Required "container.clusters.get" permission(s) for "projects/{project}".'
            raise refusal(403, message, "forbidden")
        if not LOCATION.fullmatch(location):
            raise refusal(400, f'Location "{location}" does not exist.', "badRequest")
        pools = self.clusters.get(f"projects/{project}/locations/{location}/clusters/{cluster}")
        if pools is None:
            message = f"Not found: projects/{project}/zones/{location}/clusters/{cluster}."
            raise refusal(404, message, "notFound")
        if name is None:
            return Response.json({"nodePools": pools} if pools else {})
        for pool in pools:
            if pool["name"] == name:
                return Response.json(pool)
        raise refusal(404, f'Not found: node pool "{name}" not found.', "notFound")
