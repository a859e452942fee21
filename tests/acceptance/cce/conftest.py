"""A simulated CCE, or for the scenarios in test_any_cloud.py a real one."""

from collections.abc import Generator, Iterator

import pytest

from tests.acceptance.cce.cloud import REAL, Cloud
from tests.harness import Workspace
from tests.simulators.cce import CceSimulator, Dialect, sdk
from tests.simulators.cce.wire import Json

MODELS = {
    ("POST", "/nodepools"): "NodePool",
    ("PUT", "/nodepools/.*"): "NodePoolUpdate",
    ("POST", "/clustercert"): "ClusterCertDuration",
}


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Function) -> Generator[None]:
    """Simulated pools end with their simulator, so no time is spent on destroying them."""
    yield
    if not REAL and isinstance(tf := item.funcargs.get("tf"), Workspace):
        tf.state_file.unlink(missing_ok=True)


def as_huawei_spells_it(body: Json, model: str) -> Json:
    """Open Telekom Cloud nests the public address, and wants three more fields in an update."""
    if model == "NodePoolUpdate":
        del body["kind"], body["apiVersion"], body["spec"]["type"]
    elif model == "NodePool" and "publicIP" in (template := body["spec"]["nodeTemplate"]):
        template["publicIP"] = template["publicIP"]["eip"]
    return body


@pytest.fixture
def dialect(cli: str) -> Dialect:
    """Gives each CLI one cloud. A test for which the pairing matters parametrizes this."""
    return "otc" if cli == "tofu" else "huawei"


@pytest.fixture
def cce(dialect: Dialect) -> Iterator[CceSimulator]:
    """Afterwards, every body that it was sent must parse in Huawei's models with no field lost."""
    with CceSimulator(dialect) as simulator:
        yield simulator
    for (method, path), model in MODELS.items():
        for request in simulator.calls(method, path):
            body = request.json()
            if dialect == "otc":
                body = as_huawei_spells_it(body, model)
            sdk.assert_has_every_field(body, model)


@pytest.fixture
def cloud(cce: CceSimulator, tf: Workspace) -> Cloud:
    """The simulator, with `tf` signed in to it."""
    cloud = Cloud.simulated(cce)
    cloud.sign_in(tf)
    return cloud
