"""A simulator with one cluster, and the choice between it and a real cloud."""

import copy
import os
from collections.abc import Iterator
from dataclasses import dataclass

import pytest

from .sample import CLUSTER, POOLS
from .server import GkeSimulator


@pytest.fixture
def gke(monkeypatch: pytest.MonkeyPatch) -> Iterator[GkeSimulator]:
    with GkeSimulator() as simulator:
        simulator.container.clusters[CLUSTER] = copy.deepcopy(POOLS)
        for name, value in simulator.env.items():
            monkeypatch.setenv(name, value)
        yield simulator


@dataclass(frozen=True)
class GkeCloud:
    cluster: str
    token: str
    endpoint: str | None  # None is Google's own
    env: dict[str, str]


@pytest.fixture
def gke_cloud(gke: GkeSimulator) -> GkeCloud:
    """The real cluster that POLYSTACK_TEST_GKE_CLUSTER names, or else the simulated one."""
    if cluster := os.environ.get("POLYSTACK_TEST_GKE_CLUSTER"):
        token = os.environ["POLYSTACK_TEST_GKE_TOKEN"]
        file = os.environ.get("POLYSTACK_TEST_GKE_CREDENTIALS")
        env = (
            {"GCP_SERVICE_ACCOUNT_FILE": os.path.abspath(file)}
            if file
            else {"GCP_ACCESS_TOKEN": token}
        )
        return GkeCloud(cluster, token, None, env)
    token = gke.identity.access_token("reader@example.com")
    return GkeCloud(CLUSTER, token, gke.url, gke.env | {"GCP_ACCESS_TOKEN": token})
