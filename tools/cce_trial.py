"""Take one node pool through its life on a real CCE cluster, and write a report to send back.

Sign in as the provider does: with the OS_* or HW_* variables, HW_PROFILE or OS_CLOUD.
"""

from __future__ import annotations

import argparse
import contextlib
import json
import os
import re
import secrets
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tools.bootstrap import program
from tools.bootstrap.groups import install
from tools.bootstrap.install import InstallError, say
from tools.mirror import ROOT, SOURCE, Mirror, provider_binary, provider_version

TYPE = "polystack_cce_node_pool"
POOL = f"{TYPE}.trial"
BILL = """\
This creates the node pool {name} in the cluster {cluster}, grows it to two nodes and deletes it.
You will be billed, pay-per-use, for two servers of the flavor {flavor}, each with a 40 GB and a
100 GB SAS disk, for as long as that takes: expect about half an hour. Nothing else is changed.
The nodes are tainted, so only pods that tolerate every taint run on them."""
SECRET_VARIABLE = re.compile(r"PASS|SECRET|TOKEN|ACCESS_KEY|_AK$|_SK$")
IDENTIFIER = re.compile(r"\b[0-9a-f]{8}-?(?:[0-9a-f]{4}-?){3}[0-9a-f]{12}\b")
REQUEST = re.compile(r"\b(?:GET|POST|PUT|DELETE) https?://.*")


class Trial:
    """A module in `folder`, and the report of what has been run in it."""

    def __init__(self, folder: Path, pool: dict[str, object]) -> None:
        self.module, self._log = folder / "module", folder / "provider.log"
        self.module.mkdir()
        self.pool = pool
        self.report = [f"# CCE trial of terraform-provider-polystack {provider_version()}"]
        mirror = Mirror(folder)
        mirror.add(provider_binary())
        # The user's own TF_* variables could turn on the CLI's log, or lead to another state.
        self._env = {name: text for name, text in os.environ.items() if not name.startswith("TF_")}
        self._env |= {"TF_CLI_CONFIG_FILE": str(mirror.config), "TF_INPUT": "0"}
        self._env |= {"TF_LOG_PROVIDER": "DEBUG", "TF_LOG_PATH": str(self._log)}

    def configure(self, imported: str | None = None, **arguments: object) -> None:
        """Change these arguments. With `imported`, a second resource imports that id."""
        self.pool |= arguments
        module: dict[str, object] = {
            "terraform": {"required_providers": {"polystack": {"source": SOURCE}}},
            "resource": {
                TYPE: dict.fromkeys(["trial", "copy"] if imported else ["trial"], self.pool)
            },
        }
        if imported:
            module["import"] = [{"to": f"{TYPE}.copy", "id": imported}]
        (self.module / "main.tf.json").write_text(json.dumps(module))

    def step(self, title: str, *args: str, expect: str = "") -> bool:
        """Run OpenTofu and add it to the report. It passes if it succeeds and prints `expect`."""
        say(title)
        began, output = time.monotonic(), self.module / "output.txt"
        self._log.write_text("")
        command = [str(program("tofu")), args[0], "-no-color", *args[1:]]
        with output.open("w") as file:
            process = subprocess.Popen(
                command, cwd=self.module, env=self._env, stdout=file, stderr=file
            )
            # Ctrl-C reaches OpenTofu too, which needs time to save its state.
            while process.returncode is None:
                with contextlib.suppress(KeyboardInterrupt):
                    process.wait()
        said = output.read_text("utf-8")
        passed = process.returncode == 0 and expect in said
        outcome = f"{'passed' if passed else 'FAILED'} after {time.monotonic() - began:.0f} s"
        requests = "\n".join(REQUEST.findall(self._log.read_text("utf-8")))
        self.report += [f"## {title}: {outcome}", f"```\n{said.strip()}\n\n{requests}\n```"]
        return passed

    def run(self) -> bool:
        """Stop at the first step that fails."""
        apply, plan = ("apply", "-auto-approve"), ("plan", "-detailed-exitcode")
        if not (self.step("Create a pool of one node", *apply) and self.step("Plan again", *plan)):
            return False
        self.configure(k8s_tags={"polystack-trial": "changed"}, tags={})
        if not self.step("Change a label and remove the last tag", *apply, expect="1 changed"):
            return False
        self.configure(initial_node_count=2)
        if not (self.step("Grow to two nodes", *apply) and self.step("Plan again", *plan)):
            return False
        self.configure(imported=f"{self.pool['cluster']}/{self.pool['name']}")
        only_import = "1 to import, 0 to add, 0 to change, 0 to destroy"
        return self.step("Plan an import of the same pool", "plan", expect=only_import)


def redacted(text: str) -> str:
    """Remove the environment's secrets, and number the ids so that they can still be told apart."""
    hidden = (value for name, value in os.environ.items() if SECRET_VARIABLE.search(name))
    for secret in sorted(hidden, key=len, reverse=True):
        if len(secret) >= 6:
            text = text.replace(secret, "***")
    text = re.sub(r"(ssh-[a-z0-9]+) AAAA\S+", r"\1 ***", text)
    numbers: dict[str, int] = {}
    return IDENTIFIER.sub(lambda id_: f"id-{numbers.setdefault(id_[0], len(numbers) + 1)}", text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cluster", required=True, help="the name or id of an existing cluster")
    parser.add_argument("--key-pair", required=True, help="the name of an SSH key pair")
    parser.add_argument("--flavor", required=True, help="a small flavor, such as s3.large.2")
    parser.add_argument("--os", required=True, help="a system, such as 'Ubuntu 22.04'")
    parser.add_argument("--report", type=Path, default=Path("cce-trial.md"), help="where to write")
    parser.add_argument("--yes", action="store_true", help="accept the cost without being asked")
    return parser.parse_args()


def main() -> int:
    options = parse_arguments()
    name = f"polystack-trial-{secrets.token_hex(4)}"
    print(BILL.format(name=name, cluster=options.cluster, flavor=options.flavor))
    if not options.yes and input("Go on? Type yes: ").strip() != "yes":
        return 1
    options.report.write_text("")  # fails now, and not after the money is spent
    if not os.environ.get("POLYSTACK_BINARY"):
        install("demo")
        say("building the provider")
        subprocess.run(["cargo", "build", "--locked"], cwd=ROOT, check=True)

    folder = Path(tempfile.mkdtemp(prefix="polystack-trial-"))
    trial = Trial(folder, {"name": name, "cluster": options.cluster, "ssh_key": options.key_pair})
    trial.configure(
        flavor=options.flavor,
        os=options.os,
        initial_node_count=1,
        k8s_tags={"polystack-trial": "new"},
        tags={"polystack": "trial"},
        taints=[{"key": "polystack-trial", "effect": "NoSchedule"}],
    )
    passed = False
    try:
        passed = trial.step("Install the provider", "init") and trial.run()
    finally:
        trial.configure()
        cleaned = trial.step("Delete the pool", "destroy", "-auto-approve")
        options.report.write_text(redacted("\n\n".join(trial.report)) + "\n", "utf-8")
        if cleaned:
            shutil.rmtree(folder)
        else:
            say(f"the pool {name} may still exist and be billed: delete it in the CCE console")
    passed &= cleaned
    say(f"the trial {'passed' if passed else 'failed'}; please read and send {options.report}")
    return 0 if passed else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (InstallError, OSError, EOFError, subprocess.CalledProcessError) as error:
        sys.exit(f"cce_trial: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
