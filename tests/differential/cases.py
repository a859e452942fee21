"""Reads the files of `cases/`, draws their optional arguments, and writes them as HCL."""

import os
import random
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from string import Template
from typing import Any

from tests.harness import Raw, literal
from tools.catalog.files import read

FOLDER = Path(__file__).with_name("cases")
SEED = os.environ.get("POLYSTACK_SEED", "1")
REFERENCE = re.compile(r"(?<!\w)@(\w+)(\.[a-z])?")
STEPS = ("create", "edit")


@dataclass
class Case:
    """One resource or data source. docs/testing.md describes the keys."""

    label: str
    type: str
    is_data: bool = False
    args: dict[str, Any] = field(default_factory=dict)
    edit: dict[str, Any] = field(default_factory=dict)
    draw: dict[str, list[Any]] = field(default_factory=dict)
    after: list[str] = field(default_factory=list)
    import_id: str | None = "{id}"
    varies: list[str] = field(default_factory=list)
    differs: dict[str, list[str]] = field(default_factory=dict)
    expect: dict[str, Any] = field(default_factory=dict)

    @property
    def address(self) -> str:
        return f"{'data.' if self.is_data else ''}openstack_{self.type}.{self.label}"

    @property
    def excused(self) -> set[str]:
        return {*self.varies, *(name for names in self.differs.values() for name in names)}

    def arguments(self, step: str) -> dict[str, Any]:
        given = dict(self.args)
        for name, values in self.draw.items():
            dice = random.Random(f"{SEED} {self.label} {name} {step}")
            given[name] = dice.choice(values) if dice.random() < 0.7 else None
        given |= self.edit if step == "edit" else {}
        return {name: value for name, value in given.items() if value is not None}


class Module:
    """The cases of one file. POLYSTACK_CASES keeps only those labels and what they refer to."""

    def __init__(self, path: Path) -> None:
        content = read(path)
        self.role: str = content.pop("role", "member")
        self.is_quick: bool = content.pop("quick", False)
        self.has_oracle: bool = content.pop("oracle", True)
        self.cases = {
            label: Case(label, **{"type": label, "is_data": kind == "data"} | (keys or {}))
            for kind in ("resources", "data")
            for label, keys in content.pop(kind, {}).items()
        }
        assert not content, f"{path} has unknown keys: {list(content)}"
        wanted = set(os.environ.get("POLYSTACK_CASES", "").split(",")) & self.cases.keys()
        if wanted:
            kept = {label for name in wanted for label in self._with_needs(name)}
            self.cases = {label: case for label, case in self.cases.items() if label in kept}

    def hcl(self, step: str, known: Mapping[str, str], with_data: bool = True) -> list[str]:
        """`with_data=False` leaves out the data sources that no resource needs."""
        resources = [label for label, case in self.cases.items() if not case.is_data]
        needed = {other for label in resources for other in self._with_needs(label)}
        blocks = []
        for case in self.cases.values():
            if with_data or case.label in needed:
                after = [Raw(self.cases[label].address) for label in case.after]
                given = case.arguments(step) | ({"depends_on": after} if after else {})
                head = f'{"data" if case.is_data else "resource"} "openstack_{case.type}"'
                blocks.append(f'{head} "{case.label}" {self._body(given, known)}')
        return blocks

    def _with_needs(self, label: str) -> set[str]:
        case = self.cases[label]
        quoted = REFERENCE.findall(repr([case.args, case.edit, case.draw]))
        needs = {*case.after, *(name for name, _ in quoted)}
        return {label}.union(*map(self._with_needs, needs))

    def _body(self, given: Mapping[str, Any], known: Mapping[str, str]) -> str:
        lines = []
        for name, value in given.items():
            if isinstance(value, list) and value and isinstance(value[0], dict):
                lines += [f"{name} {self._body(item, known)}" for item in value]
            else:
                lines.append(f"{name} = {literal(self._filled(value, known))}\n")
        return "{\n" + "".join(lines) + "}\n"

    def _filled(self, value: Any, known: Mapping[str, str]) -> Any:
        match value:
            case Raw():
                return value
            case str():
                text = Template(value).safe_substitute(known)
                if not text.startswith(("@", "=")):
                    return text
                return Raw(REFERENCE.sub(self._address, text.removeprefix("=")))
            case list():
                return [self._filled(item, known) for item in value]
            case dict():
                return {key: self._filled(item, known) for key, item in value.items()}
        return value

    def _address(self, reference: re.Match[str]) -> str:
        return self.cases[reference[1]].address + (reference[2] or ".id")


def modules() -> dict[str, Module]:
    return {path.stem: Module(path) for path in sorted(FOLDER.glob("*.yaml"))}
