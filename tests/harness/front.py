"""The lab as most public clouds publish theirs: one TLS address, with a path for each service."""

import json
import ssl
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from tests.harness.kubernetes import Identity
from tests.harness.proxy import Upstream
from tests.harness.server import LoopbackServer, Request, Response
from tests.lab.settings import API_PORT_OFFSETS

# Ceph's RADOS Gateway has no account in its URL: the token says whose containers are meant.
RGW_ROOT = "/swift/v1"


class Front(LoopbackServer):
    """Sign in with `account.behind(front)`. Each service is at `/NAME`, such as `/nova/v2.1`.

    Only Keystone's catalog is rewritten. The services know nothing of the front, so their own links
    and redirects lack both TLS and the prefix, and a client that follows one fails the test.
    """

    def __init__(self, auth_url: str, folder: Path) -> None:
        authority = Identity.issue("front authority")
        self.ca_file, _ = authority.save(folder / "front-authority")
        tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        tls.load_cert_chain(*Identity.issue("front", authority).save(folder / "front"))
        super().__init__(tls=tls)
        keystone = urlsplit(auth_url)
        self.auth_url = f"{self.url}/keystone{keystone.path}"
        self._upstreams = {
            name: Upstream((keystone.port or 80) + offset)
            for name, offset in API_PORT_OFFSETS.items()
        }
        self._projects: dict[str, str] = {}  # by token

    def __exit__(self, *exception: object) -> None:
        for upstream in self._upstreams.values():
            upstream.close()
        super().__exit__(*exception)

    def handle(self, request: Request) -> Response:
        service = request.path.split("/")[1]
        assert service in self._upstreams, f"{request} lacks its service's prefix"
        if request.target.startswith(RGW_ROOT):
            project = self._projects[request.headers["X-Auth-Token"]]
            target = f"/v1/AUTH_{project}{request.target.removeprefix(RGW_ROOT)}"
        else:
            target = "/" + request.target.removeprefix(f"/{service}").removeprefix("/")
        response = self._upstreams[service].send(replace(request, target=target))
        if request.path.endswith("/auth/tokens") and response.status < 300:
            reply = json.loads(response.body)
            self._publish(reply["token"].get("catalog", []))
            token = next(v for k, v in response.headers.items() if k.lower() == "x-subject-token")
            self._projects[token] = reply["token"].get("project", {}).get("id", "")
            response.body = json.dumps(reply).encode()
        return response

    def _publish(self, catalog: list[dict[str, Any]]) -> None:
        for service in (item for item in catalog if item["name"] in self._upstreams):
            for endpoint in service["endpoints"]:
                path = f"/{service['name']}{urlsplit(endpoint['url']).path}"
                endpoint["url"] = self.url + (RGW_ROOT if service["name"] == "swift" else path)
