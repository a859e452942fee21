"""Run the real CLIs on the built provider."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any

from tools.bootstrap import program
from tools.docs.examples import REQUIREMENT
from tools.mirror import SOURCE, Mirror


class Cli:
    """Runs `tofu` and `terraform` in `scratch`, where `binary` is the only provider."""

    def __init__(self, binary: Path, scratch: Path) -> None:
        self.scratch = scratch
        mirror = Mirror(scratch / "mirror")
        mirror.add(binary)
        self._env = {
            "PATH": os.defpath,
            "HOME": str(scratch),
            "CHECKPOINT_DISABLE": "1",
            "TF_CLI_CONFIG_FILE": str(mirror.config),
        }

    def run(self, name: str, folder: Path, *args: str) -> subprocess.CompletedProcess[str]:
        command = [str(program(name)), *args]
        return subprocess.run(
            command, cwd=folder, env=self._env, capture_output=True, encoding="utf-8"
        )

    def init(self, name: str, folder: Path) -> subprocess.CompletedProcess[str]:
        if "required_providers" not in configuration(folder):
            (folder / "requirement.tf").write_text(REQUIREMENT)
        return self.run(name, folder, "init", "-backend=false", "-no-color")

    def schema(self) -> dict[str, Any]:
        """Only Terraform reports list resources and identities."""
        folder = self.scratch / "schema"
        folder.mkdir()
        init = self.init("terraform", folder)
        shown = self.run("terraform", folder, "providers", "schema", "-json")
        if init.returncode or shown.returncode:
            raise SystemExit(f"cannot read the provider's schema:\n{init.stderr}{shown.stderr}")
        schemas: dict[str, dict[str, Any]] = json.loads(shown.stdout)["provider_schemas"]
        return schemas[f"registry.terraform.io/{SOURCE}"]


def configuration(folder: Path) -> str:
    return "".join(file.read_text("utf-8") for file in folder.glob("*.tf"))
