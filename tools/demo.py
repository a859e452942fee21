"""Build the provider, then apply, plan and destroy examples/demo with OpenTofu."""

from __future__ import annotations

import argparse
import contextlib
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.lab import CLOUDS_FILE, LabError, control
from tools.bootstrap import program
from tools.bootstrap.groups import install
from tools.bootstrap.install import InstallError, say
from tools.mirror import ROOT, Mirror, provider_binary


class DemoError(Exception):
    """A step failed; the message says which."""


def walk_through(folder: Path, env: dict[str, str]) -> None:
    """Run the example in `folder`, which is kept only if its state still holds objects."""
    module = folder / "demo"
    leftovers = shutil.ignore_patterns(".terraform*", "*.tfstate*")
    shutil.copytree(ROOT / "examples/demo", module, ignore=leftovers)
    mirror = Mirror(folder)
    mirror.add(provider_binary())
    env = {**env, "TF_CLI_CONFIG_FILE": str(mirror.config), "TF_IN_AUTOMATION": "1"}

    def tofu(*args: str) -> bool:
        say(f"tofu {' '.join(args)}")
        with subprocess.Popen([str(program("tofu")), *args], cwd=module, env=env) as process:
            # Ctrl-C reaches OpenTofu too, which needs time to save its state.
            while process.returncode is None:
                with contextlib.suppress(KeyboardInterrupt):
                    process.wait()
        return process.returncode == 0

    initialised = tofu("init")
    applied = initialised and tofu("apply", "-auto-approve")
    settled = applied and tofu("plan", "-detailed-exitcode")
    if initialised and not tofu("destroy", "-auto-approve"):
        raise DemoError(f"destroy failed; the state of what is left is in {module}")
    shutil.rmtree(folder)
    if not settled:
        raise DemoError("the second plan was not empty" if applied else "it was not applied")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cloud", help="an entry of your clouds.yaml, in place of the lab")
    cloud = parser.parse_args().cloud
    with contextlib.ExitStack() as stack:
        wait_for_lab = None if cloud else stack.enter_context(control.borrowed(["magnum"]))
        install("demo")
        if not os.environ.get("POLYSTACK_BINARY"):
            say("building the provider")
            subprocess.run(["cargo", "build", "--locked"], cwd=ROOT, check=True)
        if wait_for_lab:
            wait_for_lab()
        folder = Path(tempfile.mkdtemp(prefix="polystack-demo-"))
        # Nothing of the user's, such as OS_AUTH_URL, may lead a run on the lab elsewhere.
        lab = {"PATH": os.defpath, "HOME": str(folder), "OS_CLIENT_CONFIG_FILE": str(CLOUDS_FILE)}
        walk_through(folder, {**(os.environ if cloud else lab), "OS_CLOUD": cloud or "lab-admin"})
    say("the demo passed: applied, planned empty and destroyed")


if __name__ == "__main__":
    try:
        main()
    except (DemoError, InstallError, LabError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"demo: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
