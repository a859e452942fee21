"""What the real CLIs make of the examples."""

import json
import shutil
from collections.abc import Iterator
from pathlib import Path

from tools.docs.cli import Cli, configuration
from tools.docs.examples import Example, as_modules

LEFTOVERS = shutil.ignore_patterns(".terraform*", "*.tfstate*")
# Each such file is a module of its own, so one root module can call them all.
STANDS_ALONE = ("resource*.tf", "data-source*.tf", "ephemeral-resource*.tf", "function*.tf")
TERRAFORM_ONLY = ("import-by-identity.tf", "action*.tf", "*.tfquery.hcl")


def problems_in_examples(cli: Cli, examples: Path) -> Iterator[str]:
    """Check the format of every example, and validate it. A warning is a problem too."""
    copy = shutil.copytree(examples, cli.scratch / "examples", ignore=LEFTOVERS)
    unformatted = set()
    for name in ("tofu", "terraform"):  # only Terraform formats queries
        unformatted |= set(cli.run(name, copy, "fmt", "-check", "-recursive").stdout.splitlines())
    yield from (f"examples/{file} is not formatted" for file in sorted(unformatted))

    alone = sorted(file for pattern in STANDS_ALONE for file in copy.glob(f"*/*/{pattern}"))
    yield from _validate_together(cli, [Example(file) for file in alone])

    others = {*copy.rglob("*.tf"), *copy.rglob("*.tfquery.hcl")} - {*alone}
    for file in alone:
        if file.name != "resource.tf":  # an import block needs its resource
            file.unlink()
    for folder in sorted({file.parent for file in others}):
        for problem in _validate(cli, folder):
            yield f"{folder.relative_to(cli.scratch)}: {problem}"


def _validate_together(cli: Cli, examples: list[Example]) -> list[str]:
    root = cli.scratch / "together"
    root.mkdir()
    calls = as_modules(
        examples, root, lambda example: (f"{name} = var.any" for name in example.required_variables)
    )
    (root / "main.tf").write_text(f'variable "any" {{}}\n{calls}')
    return _validate(cli, root)


def _validate(cli: Cli, folder: Path) -> list[str]:
    needs_terraform = any(any(folder.glob(pattern)) for pattern in TERRAFORM_ONLY)
    name = "terraform" if needs_terraform else "tofu"
    options = ["-query"] if any(folder.glob("*.tfquery.hcl")) else []
    init = cli.init(name, folder)
    if init.returncode:
        return [init.stderr]
    report = json.loads(cli.run(name, folder, "validate", "-json", *options).stdout)
    # A misspelt type or attribute is only a warning here, since `catalog_files` could declare it.
    ignored = "warning" if "catalog_files" in configuration(folder) else None
    return [
        f"{found.get('range', {}).get('filename', '')}: {found['summary']}: {found['detail']}"
        for found in report["diagnostics"]
        if found["severity"] != ignored
    ]
