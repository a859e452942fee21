"""These scenarios run in a project of their own, since the drivers are slowed for a project."""

import pytest

from tests.harness import Workspace
from tests.harness.lab import Account, Lab
from tests.harness.proxy import FaultProxy


@pytest.fixture
def recorded(tf: Workspace, project: Account, proxy: FaultProxy) -> FaultProxy:
    tf.provider(**project.via(proxy.auth_url).settings)
    return proxy


@pytest.fixture(scope="session")
def server(lab: Lab) -> dict[str, object]:
    """The attributes of a generic server without a network."""
    image = lab.member.sdk.image.find_image("lab-plain")
    return {"name": "server", "image_id": image.id, "flavor_id": "1", "networks": "none"}
