"""The fixtures of the acceptance tests."""

import os
import zlib
from collections.abc import Callable, Generator, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

from tests.harness import LoopbackServer, Workspace, unique
from tests.harness.back_ends import BackEnds
from tests.harness.forms import Form, TypedForm
from tests.harness.proxy import FaultProxy
from tools.mirror import STAND_IN, Mirror, provider_binary

if TYPE_CHECKING:
    from tests.harness.front import Front
    from tests.harness.lab import Account, Lab

pytest_plugins = ["tests.harness.kubernetes"]

CLIS = ("tofu", "terraform")
PROXY = pytest.StashKey[FaultProxy]()
BACK_ENDS = pytest.StashKey[BackEnds]()
OPEN = pytest.StashKey[list[Workspace]]()


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--cli", choices=CLIS, help="run on this CLI only")


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if "cli" in metafunc.fixturenames:
        marker = metafunc.definition.get_closest_marker("cli")
        chosen = metafunc.config.getoption("cli")
        names = [name for name in (marker.args if marker else CLIS) if chosen in (None, name)]
        # The lab's work is most of a test's cost, and is the same under both CLIs.
        later = pytest.mark.slow if "lab" in metafunc.fixturenames and not marker else ()
        runs = [pytest.param(name, marks=later if name != names[0] else ()) for name in names]
        metafunc.parametrize("cli", runs)


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    if not config.getoption("cli"):
        items[:] = filter(is_on_drawn_cli, items)
    # The longest tests go first, so that no worker is left to run one alone at the end.
    items.sort(key=lambda item: item.path.name not in ("test_conformance.py", "test_laws.py"))


def is_on_drawn_cli(item: pytest.Item) -> bool:
    """Each case of a test marked `either_cli` runs on one, and on the other with the next seed."""
    if not (isinstance(item, pytest.Function) and item.get_closest_marker("either_cli")):
        return True
    cli = str(item.callspec.params["cli"])
    draw = zlib.crc32(item.name.replace(cli, "").encode()) + int(os.getenv("POLYSTACK_SEED", "1"))
    return cli == CLIS[draw % len(CLIS)]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item: pytest.Item) -> Generator[None]:
    """Destroy before any fixture ends, since destroying needs the test's servers and projects."""
    if PROXY in item.stash:
        item.stash[PROXY].calm()
    if BACK_ENDS in item.stash:
        item.stash[BACK_ENDS].calm()
    try:
        for workspace in reversed(item.stash.get(OPEN, [])):
            workspace.close()
    finally:
        yield


@pytest.fixture(scope="session")
def binary() -> Path:
    return provider_binary()


@pytest.fixture(scope="session")
def mirror(binary: Path, tmp_path_factory: pytest.TempPathFactory) -> Mirror:
    mirror = Mirror(tmp_path_factory.mktemp("mirror"))
    mirror.add(binary)
    mirror.add(binary, STAND_IN)
    return mirror


@pytest.fixture(scope="session")
def no_metadata() -> Iterator[LoopbackServer]:
    """Stands where the metadata server of a Google machine would, and knows nothing."""
    with LoopbackServer() as server:
        yield server


@pytest.fixture
def workspaces(
    cli: str,
    mirror: Mirror,
    no_metadata: LoopbackServer,
    tmp_path: Path,
    request: pytest.FixtureRequest,
) -> Callable[[], Workspace]:
    """Makes workspaces, for a test that needs more than `tf`."""

    def make() -> Workspace:
        workspace = Workspace(cli, tmp_path / unique(cli), mirror, no_metadata.host)
        request.node.stash.setdefault(OPEN, []).append(workspace)
        return workspace

    return make


@pytest.fixture
def tf(workspaces: Callable[[], Workspace]) -> Workspace:
    """An empty root module, once for each CLI. What it applies is destroyed afterwards."""
    return workspaces()


@pytest.fixture(params=["typed", pytest.param("generic", marks=pytest.mark.generic_form)])
def form(tf: Workspace, request: pytest.FixtureRequest) -> Form:
    """Writes `tf`'s module, once with typed resources and once with generic ones."""
    return TypedForm(tf) if request.param == "typed" else Form(tf)


@pytest.fixture(scope="session")
def lab() -> "Lab":
    from tests.harness.lab import Lab  # openstacksdk takes a second to import

    return Lab()


@pytest.fixture
def project(lab: "Lab") -> Iterator["Account"]:
    """A member of a fresh, empty project."""
    with lab.project() as account:
        yield account


@pytest.fixture
def front(lab: "Lab", tmp_path: Path) -> Iterator["Front"]:
    """The lab behind TLS and path prefixes: sign in with `account.behind(front)`."""
    from tests.harness.front import Front  # pytest must be the first to import its plugins

    with Front(lab.auth_url, tmp_path) as front:
        yield front


@pytest.fixture
def proxy(lab: "Lab", request: pytest.FixtureRequest) -> Iterator[FaultProxy]:
    """The lab behind a recording fault proxy: sign in with `account.via(proxy.auth_url)`."""
    with FaultProxy(lab.auth_url) as proxy:
        request.node.stash[PROXY] = proxy
        yield proxy


@pytest.fixture
def back_ends(lab: "Lab", request: pytest.FixtureRequest) -> BackEnds:
    """Makes the lab's drivers slow or failing for a project or an object, until the test ends."""
    stash: pytest.Stash = request.node.stash
    return stash.setdefault(BACK_ENDS, BackEnds())
