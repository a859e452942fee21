"""One loopback server for every Google host, with injected faults."""

import re
import threading
from collections.abc import Callable
from urllib.parse import unquote

from tests.harness import Hangup, LoopbackServer, Request, Response

from .container import Container
from .identity import Identity
from .wire import RefusedError

PART = "([^/]+)"
POOLS = f"/v1/projects/{PART}/locations/{PART}/clusters/{PART}/nodePools"
IMPERSONATE = f"/v1/projects/-/serviceAccounts/{PART}:generateAccessToken"
MACHINE_ACCOUNT = f"/computeMetadata/v1/instance/service-accounts/{PART}/(token|)"


class GkeSimulator(LoopbackServer):
    def __init__(self) -> None:
        super().__init__()
        self._lock = threading.Lock()
        self._faults: list[tuple[str, Response | None]] = []
        self.identity = Identity(self.url)
        self.container = Container(self.identity)
        self._routes: list[tuple[str, str, Callable[..., Response]]] = [
            ("GET", POOLS, self.container.node_pools),
            ("GET", f"{POOLS}/{PART}", self.container.node_pools),
            ("POST", "/token", self.identity.oauth_token),
            ("POST", "/v1/token", self.identity.sts_exchange),
            ("POST", "/v1/oauthtoken", self.identity.sts_refresh),
            ("GET", "/ci/id-token", self.identity.pipeline_token),
            ("POST", IMPERSONATE, self.identity.generate_access_token),
            ("GET", MACHINE_ACCOUNT, self.identity.machine_account),
        ]

    @property
    def env(self) -> dict[str, str]:
        """Variables that keep the provider and Google's clients away from every real host."""
        return {
            "GCE_METADATA_HOST": self.host,
            "GCE_METADATA_IP": self.host,
            "GOOGLE_CONTAINER_CUSTOM_ENDPOINT": f"{self.url}/v1/",
            "GOOGLE_IAM_CREDENTIALS_CUSTOM_ENDPOINT": f"{self.url}/v1/",
        }

    def inject(self, path: str, *replies: Response | None) -> None:
        """Answers the next requests that match this pattern so; `None` drops the connection."""
        with self._lock:
            self._faults += [(path, reply) for reply in replies]

    def count(self, path: str) -> int:
        return sum(bool(re.search(path, request.path)) for request in self.requests)

    def handle(self, request: Request) -> Response:
        with self._lock:
            for index, (pattern, _) in enumerate(self._faults):
                if re.search(pattern, request.path):
                    _, reply = self._faults.pop(index)
                    if reply is None:
                        raise Hangup
                    return reply
            for method, pattern, route in self._routes:
                match = re.fullmatch(pattern, request.path)
                if match and method == request.method:
                    try:
                        return route(request, *map(unquote, match.groups()))
                    except RefusedError as error:
                        return error.reply
            return Response(404, b"<html><title>Error 404 (Not Found)</title></html>")
