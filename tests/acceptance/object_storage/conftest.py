"""Each scenario runs on the lab's Swift, and under `make test-all` on Ceph's gateway too."""

from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import quote

import pytest
import requests

from tests.harness import Workspace, ceph, faults
from tests.harness.lab import Account, Lab
from tests.harness.proxy import FaultProxy

ON_CEPH = pytest.param("ceph", marks=[pytest.mark.slow, pytest.mark.xdist_group("ceph")])


@dataclass
class Store:
    """A project's object store, as another client sees it."""

    kind: str
    url: str
    account: Account

    def call(
        self, method: str, path: str, query: str = "", data: bytes = b"", **headers: str
    ) -> requests.Response:
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        url = f"{self.url}/{quote(path)}?{query}"
        reply: requests.Response = self.account.sdk.session.request(
            url, method, data=data, headers=headers, raise_exc=False
        )
        return reply

    def names(self, container: str) -> list[str]:
        return [item["name"] for item in self.call("GET", container, "format=json").json()]


@pytest.fixture(scope="package")
def gateway(lab: Lab, tmp_path_factory: pytest.TempPathFactory) -> Iterator[str]:
    with ceph.gateway(lab, tmp_path_factory.mktemp("ceph")) as url:
        yield url


@pytest.fixture(params=["swift", ON_CEPH])
def store(request: pytest.FixtureRequest, tf: Workspace, project: Account) -> Store:
    """Files of more than `ceph.LARGEST_OBJECT` bytes need segments in both."""
    if request.param == "ceph":
        url = request.getfixturevalue("gateway")
        tf.provider(**project.settings, endpoints={"object_store": url})
        return Store("ceph", url, project)
    proxy: FaultProxy = request.getfixturevalue("proxy")
    lowered = faults.rewrite(lambda info: info["swift"].update(max_file_size=ceph.LARGEST_OBJECT))
    proxy.inject(lowered, "GET /info", times=None)
    tf.provider(**project.via(proxy.auth_url).settings)
    return Store("swift", project.sdk.object_store.get_endpoint().rstrip("/"), project)
