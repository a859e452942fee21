"""The stages of a life cycle, each taken by many cases at once."""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from tests.conformance.cases import Case, strings, with_needs
from tests.conformance.placeholders import Placeholders
from tests.conformance.probe import Probe, holds
from tests.harness import Raw, Workspace, block
from tests.harness.hcl import GENERIC
from tests.harness.lab import Lab
from tests.harness.results import Run
from tools.catalog.model import Attribute, operations, parameters

USUAL_WARNINGS = {
    "generating configuration": ["Config generation is experimental"],
    "import": ["A value is recorded and not sent", "Keys shown as removed"],
}


class LifeCycle:
    """`subjects` are put to the test. What they refer to is only created and destroyed.

    `faults` gathers what is wrong, so that one run shows it all. Only a failed apply raises.
    """

    def __init__(self, subjects: list[Case], workspaces: Callable[[], Workspace], lab: Lab) -> None:
        self.faults: list[str] = []
        self._subjects = [case for case in subjects if case.create is not None]
        self._present = with_needs(subjects)
        self._updated = False
        self._lab = lab
        self._tf, self._scratch = workspaces(), workspaces()
        for workspace in (self._tf, self._scratch):
            providers = lab.admin.provider(), lab.system.provider(alias="system")
            workspace.write(*providers, name="provider.tf")
        self._signed_in = {
            "current_project_id": lab.admin.project_id,
            "current_user_id": lab.admin.sdk.current_user_id,
        }
        self._fill = Placeholders(self._tf.home, self._signed_in)

    def create(self) -> None:
        self._apply("create")
        self._report("create", self._subjects, self._differences)
        self._expect_plan("plan after create", self._tf.plan(check=False), {})

    def update(self) -> None:
        changing = [case for case in self._subjects if case.update]
        if not changing:
            return
        before = {case: self._probe(case).fetch() for case in changing}
        self._updated = True
        actions = self._apply("update").actions

        def faults(case: Case) -> Iterator[str]:
            if case.update and actions.get(case.address) != "update":
                yield f"planned {actions.get(case.address)} and not an update in place"
            if not case.update and actions.get(case.address) == "replace":
                yield "replaced because something else was updated"
            if case.update and self._probe(case).fetch() == before[case]:
                yield "nothing changed on the server"
            yield from self._differences(case)

        self._report("update", self._subjects, faults)
        self._expect_plan("plan after update", self._tf.plan(check=False), {})

    def generate_configuration(self) -> None:
        self._scratch.write(*self._imports(name_provider=True))
        imported = {case: {"import"} for case in self._subjects}
        generating = self._scratch.plan("-generate-config-out=generated.tf", check=False)
        if self._expect_plan("generating configuration", generating, imported):
            self._scratch.write(*self._imports())
            self._expect_plan("generated configuration", self._scratch.plan(check=False), imported)

    def forget_and_import(self) -> None:
        # What no read shows cannot be imported: the first apply records it, without a write.
        recording = [case for case in self._subjects if self._has_unreadable_values(case)]
        before = {case: self._probe(case).fetch() for case in recording}
        imports = self._tf.write(*self._imports(), name="imports.tf")
        state = self._tf.state_file.read_text()
        self._tf.forget(*(case.address for case in self._subjects))
        plan = self._tf.plan(check=False)
        allowed = {case: {"import"} for case in self._subjects}
        allowed |= {case: {"import", "update"} for case in recording}
        is_imported = self._expect_plan("import", plan, allowed) and self._check(
            "import", self._tf.apply(plan.file, check=False)
        )
        imports.unlink()
        if not is_imported:
            self._tf.state_file.write_text(state)  # so that the objects are still destroyed
            return

        def written(case: Case) -> Iterator[str]:
            if (after := self._probe(case).fetch()) != before[case]:
                yield f"the object was {before[case]} and is now {after}"

        self._report("import", recording, written)
        self._expect_plan("plan after import", self._tf.plan(check=False), {})

    def destroy(self) -> None:
        """Children go first and are checked then, or a parent's end would hide a failed delete."""
        while any(case in self._subjects for case in self._present):
            needed = {other for case in self._present for other in case.needs}
            leaving = [case for case in self._subjects if case in set(self._present) - needed]
            self._present = [case for case in self._present if case in needed]
            self._apply("destroy", "-refresh=false")
            self._report("destroy", leaving, self._remains)

    def _apply(self, stage: str, *options: str) -> Run:
        self._tf.write(*map(self._block, self._present))
        run = self._tf.apply(*options, check=False)
        self._fill.state |= self._tf.state()
        assert self._check(stage, run), f"{stage} failed"
        return run

    def _block(self, case: Case) -> str:
        arguments: dict[str, Any] = {"service": case.service, "type": case.type}
        if case.system:
            arguments["provider"] = _provider(case)
        if case.create is None:
            find = self._fill.expression(case, case.find)
            return block("data", GENERIC, case.label, **arguments, attributes=find)
        arguments["attributes"] = self._fill.expression(case, self._values(case))
        if case.secrets:
            arguments["sensitive_attributes"] = self._fill.expression(case, case.secrets)
        if case.after:
            arguments["depends_on"] = [Raw(case.refer(name).address) for name in case.after]
        return block("resource", GENERIC, case.label, **arguments)

    def _imports(self, name_provider: bool = False) -> Iterator[str]:
        for case in self._subjects:
            if case.import_id:
                parts = [self._fill.value(case, case.import_id)]
            else:
                entry, known = case.entry, self._known(case)
                keys = entry.get("keys", parameters(entry["path"]))
                keys = keys if "form" in entry else [*keys, "id"]
                parts = [known[key] for key in keys if key not in self._signed_in]
            import_id = "/".join(map(str, [case.service, case.type, *parts]))
            more = {"provider": _provider(case)} if name_provider else {}
            yield block("import", to=Raw(case.address), id=import_id, **more)

    def _values(self, case: Case) -> dict[str, Any]:
        return case.values(self._updated and case in self._subjects)

    def _known(self, case: Case) -> dict[str, Any]:
        state = self._fill.state[case.address]
        given = self._fill.value(case, self._values(case))
        named = {case.attribute(spelling)[0]: value for spelling, value in given.items()}
        return self._signed_in | dict(state["resource"]) | named | {"id": state["id"]}

    def _probe(self, case: Case) -> Probe:
        override = self._fill.value(case, case.probe)
        account = self._lab.system if case.system else self._lab.admin
        return Probe(account.sdk.session, case, self._known(case), override)

    def _has_unreadable_values(self, case: Case) -> bool:
        attributes = [case.attribute(spelling)[1] for spelling in self._values(case)]
        return bool(case.secrets) or any(map(_is_unreadable, attributes))

    def _differences(self, case: Case) -> Iterator[str]:
        probe = self._probe(case)
        if (found := probe.fetch()) is None:
            yield "the server does not have it"
            return
        for spelling, value in self._values(case).items():
            name, attribute = case.attribute(spelling)
            is_in_url = attribute.get("place") == "path" or name == case.entry.get("id")
            if _is_unreadable(attribute) or is_in_url:
                continue
            if spelling in case.reads and spelling in case.update and not self._updated:
                continue
            wanted = self._fill.value(case, case.reads.get(spelling, value))
            if isinstance(wanted, list) and (key := attribute.get("item_key")):
                wanted = [item if isinstance(item, dict) else {key: item} for item in wanted]
            shown = probe.shown(found, name, attribute)
            if not holds(wanted, shown):
                yield f"the server shows `{name}` as {shown!r}, not as {wanted!r}"
            elif self._updated and attribute.get("type") == "map":
                removed = set(case.values(updated=False).get(spelling) or ()) - set(value or ())
                if kept := {key.lower() for key in removed} & {key.lower() for key in shown or ()}:
                    yield f"the server still has {kept} in `{name}`"

    def _remains(self, case: Case) -> Iterator[str]:
        exists = self._probe(case).fetch() is not None
        if "delete" not in operations(case.entry):
            if not exists:
                yield "it is gone, although the catalogue says that destroy leaves it"
        elif exists and case.entry.get("form") != "singleton":
            yield "the server still has it"
        elif exists and not any(self._differences(case)):
            yield "it was not reset"

    def _expect_plan(self, stage: str, plan: Any, allowed: dict[Case, set[str]]) -> bool:
        """Note every action that is not allowed. True if the plan was made and has none."""
        if not self._check(stage, plan):
            return False
        unexpected = [
            f"{stage}: {case}: planned {action}: {_changed(plan.change(case.address))}"
            for case in self._present
            if (action := plan.actions.get(case.address)) not in allowed.get(case, {None, "read"})
        ]
        self.faults += unexpected
        return not unexpected

    def _check(self, stage: str, run: Run) -> bool:
        """Note errors, warnings that no case expects, and secrets in sight. True if it ran."""
        cases = {case.address: case for case in with_needs([*self._subjects, *self._present])}
        expected = [case.warns for case in cases.values() if case.warns]
        expected += USUAL_WARNINGS.get(stage, [])
        faults = [
            f"{cases.get(item.address, item.address)}: {item.severity}: {item.text}"
            for item in run.diagnostics
            if item.severity == "error" or not any(text in item.text for text in expected)
        ]
        in_sight = str(run) + json.dumps([item["resource"] for item in self._fill.state.values()])
        for case in cases.values():
            if case.address in self._fill.state:
                secrets = strings(self._fill.value(case, case.secrets))
                faults += [f"{case}: `{text}` is shown" for text in secrets if text in in_sight]
        if run.code == 1 and not run.errors:
            faults.append(str(run))
        self.faults += [f"{stage}: {fault}" for fault in faults]
        return run.code != 1

    def _report(
        self, stage: str, cases: Iterable[Case], find: Callable[[Case], Iterable[str]]
    ) -> None:
        self.faults += [f"{stage}: {case}: {fault}" for case in cases for fault in find(case)]


def _changed(change: dict[str, Any]) -> str:
    """Say which of the configured `attributes` a plan changes, and how."""
    before, after = ((change[side] or {}).get("attributes") or {} for side in ("before", "after"))
    differing = [name for name in after if before.get(name) != after[name]]
    return "; ".join(f"{name}: {before.get(name)!r} -> {after[name]!r}" for name in differing)


def _provider(case: Case) -> Raw:
    return Raw("polystack.system" if case.system else "polystack")


def _is_unreadable(attribute: Attribute) -> bool:
    hidden = attribute.get("never_returned") or attribute.get("secret")
    return bool(hidden) or attribute.get("place") in ("file", "content")
