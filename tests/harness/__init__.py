"""What acceptance tests are written with. The fixtures are in tests/conftest.py."""

from tests.harness.hcl import Raw, at, block, generic, ignoring, literal, ref, typed, with_lifecycle
from tests.harness.results import Diagnostic, Plan, Run
from tests.harness.server import Hangup, LoopbackServer, Request, Response
from tests.harness.support import eventually, unique
from tests.harness.workspace import Workspace

__all__ = [
    "Diagnostic",
    "Hangup",
    "LoopbackServer",
    "Plan",
    "Raw",
    "Request",
    "Response",
    "Run",
    "Workspace",
    "at",
    "block",
    "eventually",
    "generic",
    "ignoring",
    "literal",
    "ref",
    "typed",
    "unique",
    "with_lifecycle",
]
