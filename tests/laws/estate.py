"""The real objects of one run: the conformance cases, with whatever values a law gives them."""

import hashlib
import json
import os
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tests.conformance.cases import Case, Step, is_empty
from tests.conformance.stack import Stack
from tests.harness import Run, Workspace
from tests.harness.lab import Account
from tests.laws.copies import Copy, Record, records
from tests.laws.findings import OBJECT, Check, Findings
from tests.laws.schema import Argument, Schema
from tools.catalog import arguments

SEED = os.environ.get("POLYSTACK_SEED", "1")


def draw(*names: object) -> int:
    """A number that depends on the seed and these names alone, so a new case moves no other."""
    return int.from_bytes(hashlib.sha256(" ".join(map(str, (SEED, *names))).encode()).digest())


@dataclass
class Subject:
    """An object at one moment: its configuration, with no references, and its state."""

    case: Case
    schema: dict[str, Argument]
    given: dict[str, Any]
    state: Record
    names: dict[str, str]  # of the run's objects, by id

    def value(self, argument: Argument) -> Any:
        """Return what the state has for an argument, as a configuration would write it."""
        return argument.settable(self.state["instances"][0]["attributes"].get(argument.name))

    def is_unset(self, argument: Argument) -> bool:
        """Whether the attribute is given in no form."""
        given = {self.schema[name].key or name for name in self.given}
        given |= {self.case.attribute(key)[0] for key in self.given.get(arguments.EXTRA, ())}
        return (argument.key or argument.name) not in given

    def edited(self, changes: dict[str, Any], ignored: str = "") -> Copy:
        """Return a copy with these arguments. None removes one."""
        given = {name: it for name, it in (self.given | changes).items() if it is not None}
        return Copy(self.case, given, self.state, ignored)


class Estate(Stack):
    """`configured` holds each case's attributes. An error is a finding of the case that has it."""

    def __init__(
        self,
        cases: list[Case],
        workspaces: Callable[[], Workspace],
        accounts: dict[str, Account],
        findings: Findings,
    ) -> None:
        super().__init__(cases, workspaces, accounts)
        self.tf.forbidden.clear()  # so that one case's broken rule hides no other finding
        self.findings = findings
        self.schema = Schema(self.tf)
        self.configured = {case: case.values(Step.CREATED) for case in self.present}

    def values(self, case: Case) -> dict[str, Any]:
        return self.configured[case]

    def arguments(self, case: Case) -> dict[str, Any]:
        """Half of the secrets that an update gives go in their write-only form."""
        given = super().arguments(case)
        for key in case.secrets.keys() & case.update.keys():
            name = arguments.argument(*case.attribute(key))
            is_updated = self.values(case).get(key) == case.update[key]
            if is_updated and name in given and draw(case, name) % 2:
                given |= {f"{name}_wo": given.pop(name), f"{name}_wo_version": "1"}
        return given

    def check(self, stage: str, run: Run) -> bool:
        cases = {case.address: case for case in self.present}
        for error in run.errors:
            assert error.address in cases, f"{stage}: {run}"
            self.findings.note(
                cases[error.address], Check.APPLIED, OBJECT, f"{stage}: {error.text}"
            )
        return run.code != 1

    def keep_state(self, state: dict[str, Any]) -> None:
        self.tf.state_file.write_text(json.dumps(state))

    def snapshot(self) -> dict[Case, Subject]:
        state = records(self.tf.raw_state())
        names = {it["id"]: it["resource"].get("name") for it in self.fill.state.values()}
        return {
            case: Subject(
                case,
                self.schema.arguments(case),
                self.fill.value(case, self.arguments(case)),
                state[case.address],
                names,
            )
            for case in self.subjects
            if case.address in state
        }

    def on_server(self, case: Case, keys: set[str]) -> dict[str, Any]:
        """Return these attributes as another client reads them, spelt so that `==` compares."""
        if not keys:
            return {}
        probe = self.probe(case)
        found = probe.fetch() or {}
        attributes = (case.attribute(key) for key in sorted(keys))
        return {
            key: _comparable(probe.shown(found, key, attribute), attribute.get("type") == "set")
            for key, attribute in attributes
        }


def _comparable(value: Any, is_set: bool) -> Any:
    if is_empty(value):
        return None
    return sorted(value, key=str) if is_set and isinstance(value, list) else value
