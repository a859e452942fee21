"""A scratch root module, driven through a real `tofu` or `terraform`."""

import itertools
import json
import os
import signal
import subprocess
import tempfile
import warnings
from functools import partial
from pathlib import Path
from typing import Any

from tests.harness.hcl import block
from tests.harness.results import Diagnostic, Plan, Run
from tools.bootstrap import program
from tools.mirror import SOURCE, Mirror

TIMEOUT = 800
JSON_OPTIONS = {
    "validate": ("-json",),
    "plan": ("-json",),
    "apply": ("-json", "-auto-approve"),
    "destroy": ("-json", "-auto-approve"),
}
# Said when a provider crashes or breaks the protocol's rules. Any of them fails a test, even in a
# run that is meant to fail, unless the test removes it from `Workspace.forbidden`.
PROVIDER_FAULTS = (
    "Plugin did not respond",
    "Provider produced inconsistent",
    "Provider produced invalid",
    "Provider returned invalid",
    "panicked at",
    "This is a bug in the provider",
)


class Background:
    """A command that is still running."""

    def __init__(self, workspace: "Workspace", args: tuple[str, ...]) -> None:
        self._args = args
        self._forbidden = workspace.forbidden
        # Files, not pipes: nobody reads until the command has ended.
        self._output = [tempfile.TemporaryFile("w+") for _ in range(2)]  # noqa: SIM115
        self.process = subprocess.Popen(
            [program(workspace.cli), *args],
            cwd=workspace.dir,
            env=workspace.env,
            stdin=subprocess.DEVNULL,
            stdout=self._output[0],
            stderr=self._output[1],
            start_new_session=True,
        )

    def interrupt(self) -> Run:
        """Press Ctrl-C, which a terminal sends to the provider as well, and wait for the end."""
        os.killpg(self.process.pid, signal.SIGINT)
        return self.wait()

    def kill(self) -> None:
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    def wait(self) -> Run:
        try:
            self.process.wait(TIMEOUT)
        finally:
            self.kill()
        texts = []
        for file in self._output:
            with file:
                file.seek(0)
                texts.append(file.read())
        run = Run(self._args, self.process.returncode, *texts)
        assert not any(fault in text for fault in self._forbidden for text in texts), str(run)
        return run


class Workspace:
    """`dir` holds the module and `home` is its HOME. `env` is the CLI's whole environment."""

    def __init__(self, cli: str, folder: Path, mirror: Mirror, metadata_host: str) -> None:
        self.cli = cli
        self.dir, self.home = folder / "module", folder / "home"
        self.dir.mkdir(parents=True)
        self.home.mkdir()
        self.env = {
            "PATH": os.defpath,
            "HOME": str(self.home),
            "CHECKPOINT_DISABLE": "1",
            "TF_CLI_CONFIG_FILE": str(mirror.config),
            "TF_IN_AUTOMATION": "1",
            "TF_INPUT": "0",
            "GCE_METADATA_HOST": metadata_host,
            "GOGC": "400",  # the CLIs live for a second or two: spend memory, not CPU
        }
        self.forbidden = set(PROVIDER_FAULTS)
        self._log = folder / "cli.log"
        self._plans = (str(folder / f"{number}.tfplan") for number in itertools.count())
        self._started: list[Background] = []
        required = block("required_providers", polystack={"source": SOURCE})
        self.write(f"terraform {{\n{required}}}\n", name="versions.tf")

    def write(self, *hcl: str, name: str = "main.tf") -> Path:
        """Replace one file of the module."""
        path = self.dir / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n".join(hcl))
        return path

    def provider(self, **settings: object) -> None:
        """Replace the provider block."""
        self.write(block("provider", "polystack", **settings), name="provider.tf")

    def start(self, command: str, *args: str) -> Background:
        """Start a command, after `init` if the module has had none."""
        if command != "init" and not (self.dir / ".terraform").exists():
            self.run("init", "-no-color")
        self._started.append(Background(self, (command, *JSON_OPTIONS.get(command, ()), *args)))
        return self._started[-1]

    def run(self, command: str, *args: str, check: bool = True) -> Run:
        run = self.start(command, *args).wait()
        assert run.code == 0 or not check, str(run)
        return run

    def validate(self, check: bool = True) -> Run:
        return self.run("validate", check=check)

    def plan(self, *args: str, check: bool = True) -> Plan:
        file = next(self._plans)
        run = self.run("plan", "-detailed-exitcode", f"-out={file}", *args, check=False)
        assert run.code in (0, 2) or not check, str(run)
        return Plan(run.args, run.code, run.stdout, run.stderr, file, partial(self.run, "show"))

    def apply(self, *args: str, check: bool = True) -> Run:
        """Plan and apply in one run; pass `plan.file` to apply a saved plan."""
        return self.run("apply", *args, check=check)

    def destroy(self, *args: str, check: bool = True) -> Run:
        return self.run("destroy", *args, check=check)

    def import_(self, address: str, import_id: str, check: bool = True) -> Run:
        return self.run("import", "-no-color", address, import_id, check=check)

    def forget(self, *addresses: str) -> None:
        """Drop resources from state and leave their objects alone."""
        self.run("state", "rm", *addresses)

    def assert_empty_plan(self, *args: str) -> Plan:
        plan = self.plan(*args)
        assert plan.empty, f"the plan is not empty:\n{plan.text}"
        return plan

    def expect_error(self, command: str, *fragments: str) -> Diagnostic:
        """Run validate, plan, apply or destroy; return its error that holds every fragment."""
        return self.run(command, check=False).error(*fragments)

    def capture_log(self, level: str = "TRACE") -> None:
        """Collect the provider's log from now on, in `log`."""
        self.env |= {"TF_LOG_PROVIDER": level, "TF_LOG_PATH": str(self._log)}

    @property
    def log(self) -> str:
        return self._log.read_text()

    @property
    def state_file(self) -> Path:
        return self.dir / "terraform.tfstate"

    def raw_state(self) -> dict[str, Any]:
        text = self.state_file.read_text() if self.state_file.exists() else ""
        state: dict[str, Any] = json.loads(text or '{"resources": [], "outputs": {}}')
        return state

    def write_state(self, address: str, instance: dict[str, Any], source: str = SOURCE) -> None:
        """Replace the state with one record, of the form that `instances` returns."""
        self.write_states({address: instance}, source)

    def write_states(self, instances: dict[str, dict[str, Any]], source: str = SOURCE) -> None:
        host = "registry.opentofu.org" if self.cli == "tofu" else "registry.terraform.io"
        resources = [
            {"mode": "managed", "provider": f'provider["{host}/{source}"]', "instances": [instance]}
            | dict(zip(("type", "name"), address.split("."), strict=True))
            for address, instance in instances.items()
        ]
        header = {"version": 4, "terraform_version": "1.8.0", "serial": 1, "lineage": "fixture"}
        self.state_file.write_text(json.dumps(header | {"resources": resources, "outputs": {}}))

    def instances(self) -> dict[str, dict[str, Any]]:
        """Return the state's records (`status`, `private`, `identity`, ...) by address."""
        found = {}
        for resource in self.raw_state()["resources"]:
            mode = "data" if resource["mode"] == "data" else None
            parts = (resource.get("module"), mode, resource["type"], resource["name"])
            for instance in resource["instances"]:
                key = f"[{json.dumps(instance['index_key'])}]" if "index_key" in instance else ""
                found[".".join(filter(None, parts)) + key] = instance
        return found

    def state(self) -> dict[str, dict[str, Any]]:
        """Return every resource's attributes by address, with dynamic values unwrapped."""
        return {
            address: {name: _unwrap(value) for name, value in instance["attributes"].items()}
            for address, instance in self.instances().items()
        }

    def outputs(self) -> dict[str, Any]:
        return {name: output["value"] for name, output in self.raw_state()["outputs"].items()}

    def close(self) -> None:
        """End what still runs, and destroy what state still holds."""
        for command in self._started:
            command.kill()
        if not any(item["mode"] == "managed" for item in self.raw_state()["resources"]):
            return
        if self.destroy(check=False).code:  # a test may end on a configuration that is refused
            for file in self.dir.glob("*.tf"):
                if file.name not in ("versions.tf", "provider.tf"):
                    file.rename(file.with_suffix(".off"))
            if (last := self.destroy(check=False)).code:
                warnings.warn(f"objects were left behind: {last}", stacklevel=1)


def _unwrap(value: Any) -> Any:
    dynamic = isinstance(value, dict) and value.keys() == {"value", "type"}
    return value["value"] if dynamic else value
