"""An empty project behind the fault proxy."""

import contextlib
from collections.abc import Iterator

import pytest

from tests.harness import Workspace, unique
from tests.harness.lab import Account, Lab
from tests.harness.proxy import FaultProxy


@pytest.fixture
def cloud(tf: Workspace, lab: Lab, proxy: FaultProxy) -> Iterator[Account]:
    """The administrator of a fresh project. `tf` goes through the proxy, and `sdk` does not."""
    with lab.project(role="admin") as account:
        tf.env |= account.via(proxy.auth_url).env
        yield account


@pytest.fixture
def undo(cloud: Account) -> Iterator[contextlib.ExitStack]:
    """Takes the deletes of what the state does not hold."""
    with contextlib.ExitStack() as stack:
        yield stack


@pytest.fixture
def name() -> str:
    return unique("fault")
