"""The typed resources' scenarios run as a plain member, through the request recorder."""

import pytest

from tests.harness import Workspace
from tests.harness.lab import Account
from tests.harness.proxy import FaultProxy


@pytest.fixture
def recorded(tf: Workspace, project: Account, proxy: FaultProxy) -> FaultProxy:
    tf.provider(**project.via(proxy.auth_url).settings)
    return proxy
