"""The stages of a life cycle, each taken by many cases at once."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from tests.conformance import create_only, filters, forms, listing, query, shapes
from tests.conformance.cases import Case, Step, is_empty, is_returned, named
from tests.conformance.probe import holds
from tests.conformance.stack import Stack, provider
from tests.harness import block
from tests.harness.results import Plan
from tools.catalog.model import is_create_only, is_readable, operations, wire


class LifeCycle:
    """Each public method is a stage. They run in this order, and add to the stack's `faults`."""

    def __init__(self, stack: Stack) -> None:
        self._stack = stack

    def create(self) -> None:
        stack = self._stack
        stack.apply("create")
        # An action leaves no object. That it ran and plans nothing is all there is to prove.
        stack.subjects = [case for case in stack.subjects if is_readable(case.entry)]
        assert stack.subjects, "nothing was created"
        stack.report("create", stack.subjects, self._differences)
        shapes.check(stack)
        self._expect_no_change("create")

    def update(self) -> None:
        self._change("update", Step.UPDATED)

    def look_up(self, cases: list[Case], is_whole_file: bool) -> None:
        """Try each filter once for each account that has an object with a value for it."""
        stack = self._stack
        stack.report("list", stack.subjects, lambda case: listing.faults(case, stack.probe(case)))
        tried: dict[tuple[str, str, str], str] = {}
        for case in (case for case in cases if case in stack.present):
            state = stack.fill.state[case.address]
            known = stack.known(case) | state["resource"] | {"id": state["id"]}
            # A typed resource leaves some attributes out as noise, and keeps configured spellings.
            if hidden := [
                name
                for name in filters.of_type(case.entry)
                if case.is_typed and (name not in state["resource"] or name in case.reads)
            ]:
                probe = stack.probe(case)
                found = probe.fetch() or {}
                known |= {name: probe.shown(found, *case.attribute(name)) for name in hidden}
            for name in filters.usable(case, known):
                is_awkward = "${awkward}" in str(stack.values(case).get(name))
                key = (case.kind, name, case.name if is_awkward else case.account)
                if key in tried:
                    continue
                tried[key] = filters.look_up(case, name, known, provider(case))
                attribute = case.entry["attributes"][name]
                asked = {attribute["filter"]: known[name]}
                if filters.is_withheld(attribute) and not stack.probe(case).is_listed(asked):
                    stack.faults.append(f"filters: {case}: {asked} does not find it")
        stack.scratch.write(*tried.values(), *self._typed_look_ups())
        stack.check("filters", stack.scratch.plan(check=False))
        covered = {key[:2] for key in tried}
        for case in {case.kind: case for case in cases if is_whole_file}.values():
            if left := [n for n in filters.of_type(case.entry) if (case.kind, n) not in covered]:
                stack.faults.append(f"filters: {case.kind}: no case has a value for {left}")

    def _typed_look_ups(self) -> Iterator[str]:
        for case in (case for case in self._stack.subjects if case.is_typed):
            write = partial(block, "data", case.resource_type, case.label, provider=provider(case))
            yield forms.look_up(case, self._stack.known(case), write)

    def generate_configuration(self) -> None:
        stack, scratch = self._stack, self._stack.scratch
        scratch.write(*stack.imports(name_provider=True))
        imported = {case: {"import"} for case in stack.subjects}
        generating = scratch.plan("-generate-config-out=generated.tf", check=False)
        if stack.expect_plan("generating configuration", generating, imported):
            scratch.write(*stack.imports())
            stack.expect_plan("generated configuration", scratch.plan(check=False), imported)
        (scratch.dir / "generated.tf").unlink(missing_ok=True)
        query.check(stack)

    def forget_and_import(self) -> None:
        stack, tf = self._stack, self._stack.tf
        # What no read shows cannot be imported: the first apply sends it if an update can,
        # and otherwise records it without a write.
        recording = [case for case in stack.subjects if self._has_unreadable_values(case)]
        before = {case: self._steady(case) for case in recording}
        imports = tf.write(*stack.imports(), name="imports.tf")
        state = tf.state_file.read_text()
        tf.forget(*(case.address for case in stack.subjects))
        plan = stack.plan()
        allowed = {case: {"import"} for case in stack.subjects}
        allowed |= {case: {"import", "update"} for case in recording}
        is_imported = stack.expect_plan("import", plan, allowed) and stack.check(
            "import", tf.apply(plan.file, check=False)
        )
        imports.unlink()

        def written(case: Case) -> Iterator[str]:
            if self._is_sent_again(case):
                yield from self._differences(case)
            elif (after := self._steady(case)) != before[case]:
                for field, value in (before[case] | after).items():
                    if (earlier := before[case].get(field)) != value or field not in after:
                        yield f"`{field}` was {earlier!r} and is now {after.get(field)!r}"

        if is_imported:
            stack.report("import", recording, written)
            stack.expect_plan("plan after import", stack.plan(), {})
        tf.state_file.write_text(state)  # the later stages need a state that owns its keys

    def clear_and_drift(self) -> None:
        """Clear what was updated. To the state from before, that is a change made outside."""
        stack = self._stack
        state = stack.tf.state_file.read_text()
        if not self._change("clear", Step.CLEARED):
            return
        stack.tf.state_file.write_text(state)
        stack.step = Step.UPDATED
        plan = stack.plan()
        if not stack.check("drift", plan):
            return

        def unseen(case: Case) -> Iterator[str]:
            seen = forms.changed(case, plan.change(case.address))
            for spelling in case.changes(Step.CLEARED):
                if case.attribute(spelling)[0] not in seen and self._shows_drift(case, spelling):
                    yield f"the plan does not show that `{spelling}` was changed outside"

        stack.report("drift", stack.subjects, unseen)
        self._apply_in_place("drift", plan)

    def try_create_only(self) -> None:
        """Try each mark on one case of its type: the first that gives a valid value, or else the
        first. An administrator asks, so that no refusal is only a matter of policy."""
        stack = self._stack
        chosen: dict[tuple[str, str], Case] = {}
        for case in stack.subjects:
            for name in create_only.marks(case.entry):
                first = chosen.setdefault((case.kind, name), case)
                if name in case.other and name not in first.other:
                    chosen[case.kind, name] = case

        def faults(case: Case) -> Iterator[str]:
            probe = stack.probe(case, "admin" if case.account == "member" else None)
            for name in create_only.marks(case.entry):
                is_left_out = name in case.without or name in named(case.untried)
                if chosen[case.kind, name] is case and not is_left_out:
                    other = stack.fill.value(case, case.other)
                    yield from create_only.faults(case, name, probe, other)

        stack.report("create-only", stack.subjects, faults)

    def destroy(self) -> None:
        """Children go first and are checked then, or a parent's end would hide a failed delete.

        To the state from before, they were deleted outside. That is planned twice: when only the
        outermost objects are gone, and when all are.
        """
        stack = self._stack
        configuration, state = stack.configuration(), stack.tf.state_file.read_text()
        gone: list[Case] = []
        for case in (case for case in stack.subjects if case.leaves):
            path = stack.fill.value(case, case.leaves)
            stack.probe(case).send({"method": "DELETE", "path": path}).raise_for_status()
        while remaining := [case for case in stack.present if case in stack.subjects]:
            needed = {other for case in stack.present for other in case.needs}
            leaving = [case for case in remaining if case not in needed]
            stack.present = [case for case in stack.present if case in needed]
            stack.apply("destroy", "-refresh=false")
            stack.report("destroy", leaving, self._remains)
            if not gone or leaving == remaining:
                self._expect_planned_again([*gone, *leaving], configuration, state)
            gone += leaving

    def _expect_planned_again(self, gone: list[Case], configuration: list[str], state: str) -> None:
        stack, scratch = self._stack, self._stack.scratch
        scratch.write(*configuration)
        scratch.state_file.write_text(state)
        try:
            plan = scratch.plan(check=False)
        finally:
            scratch.state_file.unlink()

        def faults(case: Case) -> Iterator[str]:
            # A singleton is reset and not deleted, and is replaced along with its parent.
            is_reset = case.entry.get("form") == "singleton"
            allowed = ("create", "update", "replace") if is_reset else ("create",)
            action = plan.actions.get(case.address)
            if "delete" in operations(case.entry) and action not in allowed:
                yield f"planned {action}"

        if stack.check("deleted outside", plan):
            stack.report("deleted outside", gone, faults)

    def _change(self, stage: str, step: Step) -> bool:
        """Go on to that step. False if no case has anything to change in it."""
        stack = self._stack
        before = {case: self._shown(case, step) for case in stack.subjects if case.changes(step)}
        if not before:
            return False
        stack.step = step
        plan = stack.plan()
        assert stack.check(stage, plan), f"{stage} failed"
        self._apply_in_place(stage, plan)

        def faults(case: Case) -> Iterator[str]:
            if (action := plan.actions.get(case.address)) != "update":
                yield f"planned {action} and not an update in place"
            after = self._shown(case, step)
            if same := [key for key in after if after[key] == before[case][key]]:
                yield f"nothing changed on the server in {same}"

        stack.report(stage, [case for case in stack.subjects if case in before], faults)
        return True

    def _apply_in_place(self, stage: str, plan: Plan) -> None:
        stack = self._stack
        updated = [case for case in stack.subjects if plan.actions.get(case.address) == "update"]
        promised = {case: plan.change(case.address) for case in updated}
        if replaced := [c for c in stack.present if plan.actions.get(c.address) == "replace"]:
            stack.report(stage, replaced, lambda _: ["it is replaced"])
        stack.apply(stage, plan.file)
        stack.report(stage, stack.subjects, self._differences)
        if not self._expect_no_change(stage):
            return

        def broken(case: Case) -> Iterator[str]:
            after, marks = (
                forms.as_generic(case, promised[case][key]) for key in ("after", "after_unknown")
            )
            unknown = marks.get("resource", {})
            fresh = stack.fill.state[case.address]["resource"]
            for name, value in (after.get("resource") or {}).items():
                is_known = not _holds_unknown(unknown.get(name)) if unknown else True
                if is_known and name not in named(case.varies) and fresh.get(name) != value:
                    yield f"the plan kept `{name}` as {value!r}, but it reads {fresh.get(name)!r}"

        stack.report(stage, [case for case in stack.subjects if case in promised], broken)

    def _expect_no_change(self, stage: str) -> bool:
        """Plan, and keep what the plan read for the later checks. True if it could be made."""
        stack = self._stack
        plan = stack.plan()
        stack.expect_plan(f"plan after {stage}", plan, {})
        if plan.code == 1:
            return False
        for case in stack.subjects:
            if fresh := plan.change(case.address)["before"]:
                stack.fill.state[case.address] = forms.as_generic(case, fresh)
        return True

    def _shown(self, case: Case, step: Step) -> dict[str, Any]:
        """Return the server's values of what the step changes, as far as it shows them."""
        probe = self._stack.probe(case)
        found = probe.fetch() or {}
        return {
            spelling: probe.shown(found, *case.attribute(spelling))
            for spelling in case.changes(step)
            if self._is_shown(case, spelling)
        }

    def _steady(self, case: Case) -> dict[str, Any]:
        """Return the server's object, without what changes by itself."""
        varying = {wire(*case.attribute(name)) for name in named(case.varies)}
        found = self._stack.probe(case).fetch() or {}
        return {field: value for field, value in found.items() if field not in varying}

    def _is_shown(self, case: Case, spelling: str) -> bool:
        name, attribute = case.attribute(spelling)
        is_in_url = attribute.get("place") == "path" or name == case.entry.get("id")
        is_masked = spelling in case.secrets and not attribute.get("secret")
        return is_returned(attribute) and not is_in_url and not is_masked

    def _shows_drift(self, case: Case, spelling: str) -> bool:
        return self._is_shown(case, spelling) or "fingerprint" in case.attribute(spelling)[1]

    def _is_sent_again(self, case: Case) -> bool:
        def is_unreadable(spelling: str) -> bool:
            name, attribute = case.attribute(spelling)
            has_masked_key = spelling in case.secrets and attribute.get("secret_keys")
            is_hidden = has_masked_key or not is_returned(attribute)
            return is_hidden and not is_create_only(name, attribute, case.entry)

        return any(map(is_unreadable, self._stack.values(case)))

    def _has_unreadable_values(self, case: Case) -> bool:
        attributes = [case.attribute(spelling)[1] for spelling in self._stack.values(case)]
        if forms.needs_recording(case, self._stack.values(case)):
            return True
        return bool(case.secrets) or any(a.get("secret") or not is_returned(a) for a in attributes)

    def _differences(self, case: Case) -> Iterator[str]:
        stack, probe = self._stack, self._stack.probe(case)
        if (found := probe.fetch()) is None:
            yield "the server does not have it"
            return
        for spelling, value in stack.values(case).items():
            if not self._is_shown(case, spelling):
                continue
            name, attribute = case.attribute(spelling)
            wanted = case.reads.get(spelling, value)
            if stack.step is Step.CLEARED and spelling in case.changes(Step.CLEARED):
                cleared = attribute.get("clear", attribute.get("default"))
                wanted = case.clears_to.get(name, cleared) if value is None else value
            elif stack.step is Step.CREATED and spelling in case.update and spelling in case.reads:
                continue
            wanted = stack.fill.value(case, wanted)
            if isinstance(wanted, list) and (key := attribute.get("item_key")):
                wanted = [item if isinstance(item, dict) else {key: item} for item in wanted]
            shown = probe.shown(found, name, attribute)
            if not holds(wanted, shown) and not (is_empty(wanted) and is_empty(shown)):
                yield f"the server shows `{name}` as {shown!r}, not as {wanted!r}"
            elif stack.step is Step.UPDATED and attribute.get("type") == "map":
                removed = set(case.values(Step.CREATED).get(spelling) or ()) - set(value or ())
                if kept := {key.lower() for key in removed} & {key.lower() for key in shown or ()}:
                    yield f"the server still has {kept} in `{name}`"

    def _remains(self, case: Case) -> Iterator[str]:
        exists = self._stack.probe(case).fetch() is not None
        if "delete" not in operations(case.entry):
            if not exists:
                yield "it is gone, although the catalogue says that destroy leaves it"
        elif exists and case.entry.get("form") != "singleton":
            yield "the server still has it"
        elif exists and not any(self._differences(case)):
            yield "it was not reset"


def _holds_unknown(marks: Any) -> bool:
    """Whether a part of a plan's `after_unknown` marks anything."""
    if isinstance(marks, dict | list):
        return any(map(_holds_unknown, marks.values() if isinstance(marks, dict) else marks))
    return bool(marks)
