"""Running `export` into `out`, and planning what it wrote."""

import os
import subprocess
from collections.abc import Callable
from pathlib import Path

import pytest
import yaml

from tests.harness import LoopbackServer, Plan, Workspace
from tests.harness.lab import Account
from tools.mirror import Mirror


@pytest.fixture
def export(binary: Path, tmp_path: Path) -> Callable[..., subprocess.CompletedProcess[str]]:
    def run(
        account: Account, *args: str, out: Path = tmp_path / "out"
    ) -> subprocess.CompletedProcess[str]:
        clouds = tmp_path / "clouds.yaml"
        clouds.write_text(yaml.safe_dump({"clouds": {"mine": account.entry}}))
        env = {"PATH": os.defpath, "HOME": str(tmp_path), "OS_CLIENT_CONFIG_FILE": str(clouds)}
        command = [str(binary), "export", "--cloud", "mine", "--out", str(out), *args]
        return subprocess.run(command, env=env, cwd=tmp_path, capture_output=True, text=True)

    return run


@pytest.fixture
def plan_of_export(
    mirror: Mirror, no_metadata: LoopbackServer, tmp_path: Path
) -> Callable[[str], tuple[Workspace, Plan]]:
    """Checks the exported module's layout, and that its plan only imports, on one CLI.

    A server is an update too, which records the attributes that no read shows.
    """

    def check(cli: str) -> tuple[Workspace, Plan]:
        tf = Workspace(cli, tmp_path / f"exported-{cli}", mirror, no_metadata.host)
        (tf.dir / "versions.tf").unlink()
        tf.env["OS_CLIENT_CONFIG_FILE"] = str(tmp_path / "clouds.yaml")
        files = {path.name: path.read_text() for path in (tmp_path / "out").iterdir()}
        for name, text in files.items():
            tf.write(text, name=name)
        tf.run("fmt", "-check", "-diff")
        plan = tf.plan()
        count = sum(text.count('resource "polystack_') for text in files.values())
        servers = {address for address in plan.actions if ".server_" in address}
        servers -= {address for address in servers if ".server_group_" in address}
        assert len(plan.actions) == count, plan.text
        for address, action in plan.actions.items():
            assert action == ("update" if address in servers else "import"), plan.text
        assert {warning.address for warning in plan.warnings} <= servers
        return tf, plan

    return check
