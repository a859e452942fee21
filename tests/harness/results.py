"""What a run of the CLI said."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any


@dataclass(frozen=True)
class Diagnostic:
    severity: str
    summary: str
    detail: str
    address: str  # of the resource, where the CLI names one
    code: str  # the configuration's line that it points at

    @classmethod
    def parse(cls, wire: dict[str, Any]) -> "Diagnostic":
        code = (wire.get("snippet") or {}).get("code", "")
        return cls(wire["severity"], wire["summary"], wire["detail"], wire.get("address", ""), code)

    @property
    def text(self) -> str:
        return f"{self.summary}\n{self.detail}"


@dataclass
class Run:
    args: tuple[str, ...]
    code: int
    stdout: str
    stderr: str

    @cached_property
    def events(self) -> list[dict[str, Any]]:
        """The JSON documents printed under `-json`."""
        if "-json" not in self.args:
            return []
        if self.stdout.startswith("{\n"):
            return [json.loads(self.stdout)]
        return [json.loads(line) for line in self.stdout.splitlines() if line.startswith("{")]

    @cached_property
    def diagnostics(self) -> list[Diagnostic]:
        wire = [event["diagnostic"] for event in self.events if "diagnostic" in event]
        wire += [item for event in self.events for item in event.get("diagnostics", [])]
        found = [Diagnostic.parse(item) for item in wire]
        # Commands without -json print their errors as wrapped text.
        for text in f"\n{self.stderr}".split("\nError: ")[1:]:
            summary, _, detail = text.partition("\n")
            found.append(Diagnostic("error", summary, " ".join(detail.split()), "", ""))
        return found

    @property
    def errors(self) -> list[Diagnostic]:
        return [item for item in self.diagnostics if item.severity == "error"]

    @property
    def warnings(self) -> list[Diagnostic]:
        return [item for item in self.diagnostics if item.severity == "warning"]

    def error(self, *fragments: str) -> Diagnostic:
        """Return the first error that holds every fragment; fail if there is none."""
        return self._first(self.errors, fragments)

    def warning(self, *fragments: str) -> Diagnostic:
        return self._first(self.warnings, fragments)

    @property
    def actions(self) -> dict[str, str]:
        """Planned changes by address: create, update, replace, delete, read, import or move."""
        return {
            event["change"]["resource"]["addr"]: event["change"]["action"]
            for event in self.events
            if event.get("type") == "planned_change" and event["change"]["action"] != "noop"
        }

    def __str__(self) -> str:
        said = [event["@message"] for event in self.events if "@message" in event]
        said += [f"{item.severity}: {item.address} {item.text}" for item in self.diagnostics]
        output = "\n".join(said) if self.events else self.stdout
        return f"`{' '.join(self.args)}` exited with {self.code}:\n{output}\n{self.stderr}"

    def _first(self, diagnostics: list[Diagnostic], fragments: tuple[str, ...]) -> Diagnostic:
        for item in diagnostics:
            if all(fragment in item.text for fragment in fragments):
                return item
        raise AssertionError(f"no such diagnostic holds {fragments}; {self}")


@dataclass
class Plan(Run):
    """A saved plan. `json` and `text` cost a further run of the CLI; `actions` does not."""

    file: str
    show: Callable[..., Run]

    @property
    def empty(self) -> bool:
        return self.code == 0

    @cached_property
    def json(self) -> dict[str, Any]:
        return self.show("-json", self.file).events[0]

    @cached_property
    def text(self) -> str:
        return self.show("-no-color", self.file).stdout

    def change(self, address: str) -> dict[str, Any]:
        """Return one resource's `before`, `after`, `after_unknown`, `replace_paths` and so on."""
        changes: dict[str, dict[str, Any]] = {
            item["address"]: item["change"] for item in self.json.get("resource_changes", [])
        }
        return changes[address]
