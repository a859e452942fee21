"""Tries many configurations of one object at once, each on its own copy of the object's state.

The copies sign in through a proxy that refuses every write. So an apply changes nothing in the
lab, and its errors say which copies wanted to.
"""

import json
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from tests.conformance.cases import Case
from tests.conformance.stack import provider, sign_in
from tests.harness import (
    Plan,
    Raw,
    Response,
    Run,
    Workspace,
    block,
    faults,
    with_lifecycle,
)
from tests.harness.lab import Account
from tests.harness.proxy import FaultProxy

# The CLIs write the whole state after each change, so the cost of an apply grows as its square.
BATCH = 300
REFUSAL = "This proxy refuses writes"
WRITES = r"^(POST|PUT|PATCH|DELETE) (?!\S*/auth/tokens)"
LABEL = re.compile(r"\bcopy_(\d+)\b")

Record = dict[str, Any]  # one element of a state file's `resources`


@dataclass(eq=False)
class Copy:
    """A configuration, and the state to try it on. Without a state, `import_id` is imported."""

    case: Case
    arguments: dict[str, Any]
    state: Record | None
    ignored: str = ""
    import_id: str = ""
    # What came of it:
    action: str | None = None
    errors: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    writes: bool = False
    before: Record | None = None  # the state that the plan began with
    after: Record | None = None

    @property
    def harm(self) -> str | None:
        """Why it is not true that this configuration leaves the object alone."""
        if self.action == "replace":
            return "it is replaced"
        if self.errors:
            return f"it fails: {self.errors[0]}"
        return "it is written to" if self.writes else None


def state_before(plan: Plan) -> dict[str, Any]:
    """Return the state after the plan's refresh and imports, with its private parts."""
    with zipfile.ZipFile(plan.file) as saved:
        return dict(json.loads(saved.read("tfstate")))


def records(state: dict[str, Any]) -> dict[str, Record]:
    managed = (it for it in state["resources"] if it["mode"] == "managed" and it["instances"])
    return {f"{record['type']}.{record['name']}": record for record in managed}


class Copies:
    def __init__(self, tf: Workspace, proxy: FaultProxy, accounts: dict[str, Account]) -> None:
        self._tf, self._proxy = tf, proxy
        sign_in(tf, {name: account.via(proxy.auth_url) for name, account in accounts.items()})
        tf.forbidden.clear()  # a broken protocol rule is one copy's error, like any other
        proxy.inject(faults.reply(Response.json({"message": REFUSAL}, 400)), WRITES, times=None)

    def plan(self, copies: list[Copy]) -> None:
        self._run(copies, applies=False)

    def apply(self, copies: list[Copy]) -> None:
        self._run(copies, applies=True)

    def _run(self, copies: list[Copy], applies: bool) -> None:
        try:
            for start in range(0, len(copies), BATCH):
                self._run_batch(copies[start : start + BATCH], applies)
        finally:
            self._tf.state_file.unlink(missing_ok=True)  # nothing here is ours to destroy

    def _run_batch(self, copies: list[Copy], applies: bool) -> None:
        """One error stops a plan, so it is made again without the copies that failed."""
        while copies:
            self._write(copies)
            plan = self._tf.plan("-refresh=false", check=False)
            assert "panic" not in plan.stderr, plan.stderr
            self._hear(plan, copies)
            if plan.code != 1:
                self._finish(plan, copies, applies)
                return
            if not any(copy.errors for copy in copies):
                self._run_halves(plan, copies, applies)
                return
            copies = [copy for copy in copies if not copy.errors]

    def _run_halves(self, failed: Plan, copies: list[Copy], applies: bool) -> None:
        """For an error that names no resource."""
        assert failed.errors, str(failed)
        if len(copies) == 1:
            copies[0].errors += [error.text for error in failed.errors]
            return
        self._run_batch(copies[: len(copies) // 2], applies)
        self._run_batch(copies[len(copies) // 2 :], applies)

    def _finish(self, plan: Plan, copies: list[Copy], applies: bool) -> None:
        actions, before = plan.actions, records(state_before(plan))
        after = before
        if applies and not plan.empty:
            self._proxy.clear()
            run = self._tf.apply(plan.file, check=False)
            self._hear(run, copies)
            # The error of a replacement's delete names no resource.
            is_told = "replace" in actions.values() or any(copy.writes for copy in copies)
            assert not run.code or is_told or any(copy.errors for copy in copies), str(run)
            assert not self._proxy.faulted or is_told, f"no error tells of {self._proxy.faulted}"
            after = records(self._tf.raw_state())
        for number, copy in enumerate(copies):
            address = _address(copy, number)
            copy.action = actions.get(address)
            copy.before, copy.after = before.get(address), after.get(address)

    def _hear(self, run: Run, copies: list[Copy]) -> None:
        for said in (event["diagnostic"] for event in run.events if "diagnostic" in event):
            text = f"{said['summary']}: {said['detail']}"
            place = f"{said.get('address')} {said.get('range', {}).get('filename')} {text}"
            if not (label := LABEL.search(place)):
                continue
            copy = copies[int(label[1])]
            if REFUSAL in text:
                copy.writes = True
            else:
                (copy.errors if said["severity"] == "error" else copy.warnings).append(text)

    def _write(self, copies: list[Copy]) -> None:
        for file in self._tf.dir.glob("copy_*.tf"):
            file.unlink()
        resources = []
        for number, copy in enumerate(copies):
            self._tf.write(*_blocks(copy, number), name=f"copy_{number}.tf")
            if copy.state:
                instance = copy.state["instances"][0] | {"dependencies": []}
                resources.append(copy.state | {"name": f"copy_{number}", "instances": [instance]})
        is_awaited = any("terraform_data.later" in str(copy.arguments) for copy in copies)
        self._tf.write(block("resource", "terraform_data", "later") if is_awaited else "")
        header = {"version": 4, "terraform_version": "1.8.0", "serial": 1, "lineage": "copies"}
        self._tf.state_file.write_text(json.dumps(header | {"resources": resources}))


def _address(copy: Copy, number: int) -> str:
    return f"{copy.case.resource_type}.copy_{number}"


def _blocks(copy: Copy, number: int) -> Iterator[str]:
    labels = (copy.case.resource_type, f"copy_{number}")
    resource = block("resource", *labels, provider=provider(copy.case), **copy.arguments)
    yield with_lifecycle(resource, ignore_changes=Raw(copy.ignored)) if copy.ignored else resource
    if copy.import_id:
        yield block("import", to=Raw(_address(copy, number)), id=copy.import_id)
