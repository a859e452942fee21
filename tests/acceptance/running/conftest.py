"""These scenarios run as a plain member, through the request recorder."""

import pytest

from tests.harness import Workspace
from tests.harness.lab import Lab
from tests.harness.proxy import FaultProxy


@pytest.fixture
def recorded(tf: Workspace, lab: Lab, proxy: FaultProxy) -> FaultProxy:
    tf.provider(**lab.member.via(proxy.auth_url).settings)
    return proxy


@pytest.fixture(scope="session")
def images(lab: Lab) -> dict[str, str]:
    """The ids of the lab's images, by their names without `lab-`."""
    names = ("ubuntu", "coreos", "plain")
    return {name: lab.member.sdk.image.find_image(f"lab-{name}").id for name in names}
