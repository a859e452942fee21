"""A simulated CCE, or for the scenarios in test_any_cloud.py a real one."""

from collections.abc import Iterator

import pytest

from tests.acceptance.cce.cloud import Cloud
from tests.harness import Workspace
from tests.simulators.cce import CceSimulator, Dialect, sdk

MODELS = {
    ("POST", "/nodepools"): "NodePool",
    ("PUT", "/nodepools/.*"): "NodePoolUpdate",
    ("POST", "/clustercert"): "ClusterCertDuration",
}


@pytest.fixture
def dialect(cli: str) -> Dialect:
    """Gives each CLI one cloud. A test for which the pairing matters parametrizes this."""
    return "otc" if cli == "tofu" else "huawei"


@pytest.fixture
def cce(dialect: Dialect) -> Iterator[CceSimulator]:
    with CceSimulator(dialect) as simulator:
        yield simulator
    if dialect == "huawei":
        for (method, path), model in MODELS.items():
            for request in simulator.calls(method, path):
                assert sdk.round_trip(request.json(), model) == request.json()


@pytest.fixture
def cloud(cce: CceSimulator, tf: Workspace) -> Cloud:
    """The simulator, with `tf` signed in to it."""
    cloud = Cloud.simulated(cce)
    cloud.sign_in(tf)
    return cloud
