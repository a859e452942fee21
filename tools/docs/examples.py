"""Ask the real CLIs for the provider's schema, and what they make of the examples."""

import json
import os
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tools.bootstrap import program
from tools.mirror import SOURCE, Mirror

REQUIREMENT = (
    f'terraform {{\n  required_providers {{\n    polystack = {{ source = "{SOURCE}" }}\n}}\n}}\n'
)
LEFTOVERS = shutil.ignore_patterns(".terraform*", "*.tfstate*")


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


def problems_in_examples(cli: Cli, examples: Path) -> Iterator[str]:
    """Check the format of every example, and validate each folder as a root module."""
    copy = shutil.copytree(examples, cli.scratch / "examples", ignore=LEFTOVERS)
    unformatted = set()
    for name in ("tofu", "terraform"):  # only Terraform formats queries
        unformatted |= set(cli.run(name, copy, "fmt", "-check", "-recursive").stdout.splitlines())
    yield from (f"examples/{file} is not formatted" for file in sorted(unformatted))

    queries = {file.parent for file in copy.rglob("*.tfquery.hcl")}
    for folder in sorted(queries | {file.parent for file in copy.rglob("*.tf")}):
        for problem in validate(cli, folder, folder in queries):
            yield f"{folder.relative_to(cli.scratch)}: {problem}"


def validate(cli: Cli, folder: Path, has_query: bool) -> list[str]:
    terraform_only = ("import-by-identity.tf", "action.tf")
    needs_terraform = has_query or any((folder / file).exists() for file in terraform_only)
    name, options = "terraform" if needs_terraform else "tofu", ["-query"] if has_query else []
    init = cli.init(name, folder)
    if init.returncode:
        return [init.stderr]
    report = json.loads(cli.run(name, folder, "validate", "-json", *options).stdout)
    # A misspelt type or attribute is only a warning here, since `catalog_files` could declare it.
    ignored = "warning" if "catalog_files" in configuration(folder) else None
    return [
        f"{found['summary']}: {found['detail']}"
        for found in report["diagnostics"]
        if found["severity"] != ignored
    ]
