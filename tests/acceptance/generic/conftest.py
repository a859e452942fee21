"""The generic resource's scenarios run as the administrator, through the request recorder."""

import pytest

from tests.harness import Workspace
from tests.harness.lab import Lab
from tests.harness.proxy import FaultProxy


@pytest.fixture
def recorded(tf: Workspace, lab: Lab, proxy: FaultProxy) -> FaultProxy:
    tf.provider(**lab.admin.via(proxy.auth_url).settings)
    return proxy
