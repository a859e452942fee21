"""The examples under examples/: what a page shows of them, and how many fit in one module."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tools.mirror import ROOT, SOURCE

EXAMPLES = ROOT / "examples"
REQUIREMENT = (
    f'terraform {{\n  required_providers {{\n    polystack = {{ source = "{SOURCE}" }}\n}}\n}}\n'
)
HEADER = re.compile(r"\A((?:#.*\n)+)\n")
VARIABLE = re.compile(r'^variable "(\w+)" \{\n((?:  .*\n|\n)*)\}', re.MULTILINE)


@dataclass(frozen=True)
class Example:
    """One file, which is a whole module. A comment above its first empty line is its heading."""

    path: Path

    @cached_property
    def text(self) -> str:
        return self.path.read_text("utf-8")

    @property
    def type_name(self) -> str:
        return self.path.parent.name

    @property
    def label(self) -> str:
        return f"{self.type_name.removeprefix('polystack_')}-{self.path.stem}"

    @property
    def title(self) -> str:
        return next(iter(self._header), "")

    @property
    def introduction(self) -> str:
        return "\n".join(self._header[1:]).strip()

    @property
    def code(self) -> str:
        return HEADER.sub("", self.text).strip()

    @property
    def required_variables(self) -> list[str]:
        found = VARIABLE.findall(self.text)
        return [name for name, body in found if not re.search(r"^  default\b", body, re.MULTILINE)]

    @property
    def _header(self) -> list[str]:
        match = HEADER.match(self.text)
        return [line[2:] for line in match[1].splitlines()] if match else []


def examples_like(first: Path) -> list[Example]:
    """Return `resource.tf` and then each `resource-JOB.tf`, or the like for another kind."""
    stem, _, suffix = first.name.partition(".")
    paths = [first, *sorted(first.parent.glob(f"{stem}-*.{suffix}"))]
    return [Example(path) for path in paths if path.exists()]


def as_modules(
    examples: Iterable[Example], root: Path, arguments: Callable[[Example], Iterable[str]]
) -> str:
    """Copy each example to a folder of `root`, and return the blocks that call them."""
    calls = []
    for example in examples:
        folder = root / example.label
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "main.tf").write_text(example.text, "utf-8")
        (folder / "requirement.tf").write_text(REQUIREMENT)
        lines = "".join(f"  {line}\n" for line in arguments(example))
        calls.append(f'module "{example.label}" {{\n  source = "./{example.label}"\n{lines}}}\n')
    return "".join(calls)
