"""Laws 5 and 6, around each real apply: the state is true, and only what was planned happens."""

from collections.abc import Iterator
from typing import Any

from tests.conformance.cases import Case, named
from tests.conformance.stack import sign_in
from tests.harness import Plan
from tests.harness.lab import Account
from tests.laws.copies import records, state_before
from tests.laws.estate import Estate
from tests.laws.findings import OBJECT, Check
from tools.catalog import arguments


def apply(estate: Estate, stage: str) -> None:
    """Apply what is configured, and leave a refreshed state."""
    plan = estate.plan("-refresh=false")
    if plan.empty:
        return
    estate.apply(stage, "-refresh=false" if plan.code == 1 else plan.file)
    applied = estate.tf.state()
    if plan.code != 1:
        for case in (case for case in estate.subjects if case.address in plan.actions):
            _check_known(estate, case, plan, applied[case.address])
    after = estate.plan()
    assert estate.check(f"plan after {stage}", after), str(after)
    estate.keep_state(state_before(after))
    fresh = estate.tf.state()
    for case in estate.subjects:
        is_edited = plan.code == 1 or case.address in plan.actions
        check = Check.APPLIED if is_edited else Check.BYSTANDER
        fault = _planned(after, case)
        estate.findings.note(case, check, OBJECT, fault and f"after the {stage}, {fault}")
        if is_edited and case.address in fresh:
            _check_refresh(estate, stage, case, applied[case.address], fresh[case.address])


def plan_as_colleague(
    estate: Estate, colleagues: dict[str, Account], accounts: dict[str, Account]
) -> None:
    """Another user with the same roles in the same project has nothing to do."""
    sign_in(estate.tf, colleagues)
    try:
        plan = estate.plan()
    finally:
        sign_in(estate.tf, accounts)
    errors = {error.address: f"it fails: {error.text}" for error in plan.errors}
    assert errors.keys() <= {case.address for case in estate.present}, str(plan)
    for case in estate.present:
        fault = errors.get(case.address) or _planned(plan, case)
        estate.findings.note(case, Check.COLLEAGUE, OBJECT, fault)
    if plan.code != 1:
        lost = records(estate.tf.raw_state()).keys() - records(state_before(plan)).keys()
        for case in (case for case in estate.present if case.address in lost):
            estate.findings.note(case, Check.COLLEAGUE, OBJECT, "it leaves the state")


def _planned(plan: Plan, case: Case) -> str | None:
    if (action := plan.actions.get(case.address)) in (None, "read"):
        return None
    if plan.code == 1:
        return f"it plans {action}"
    change = plan.change(case.address)
    before, after = change["before"] or {}, change["after"] or {}
    changed = {name: (before.get(name), it) for name, it in after.items() if before.get(name) != it}
    return f"it plans {action}: {changed if before else ''}"


def _check_known(estate: Estate, case: Case, plan: Plan, state: dict[str, Any]) -> None:
    """What a dependant may quote without being replaced."""
    change, action = plan.change(case.address), plan.actions[case.address]
    if action == "create":
        is_given = "form" not in case.entry and state["id"] in change["after"].values()
        lasting = [OBJECT] if is_given else []
    else:
        schema = estate.schema.arguments(case)
        given = estate.arguments(case)
        lasting = [name for name, it in schema.items() if it.replaces and name not in given]
        lasting += [OBJECT, "created_at"]
    for name in (name for name in lasting if name in state):
        is_unknown = change["after_unknown"].get(name) is True
        is_needless = is_unknown and (change["before"] or state)[name] == state[name]
        fault = f"the plan to {action} it leaves it unknown" if is_needless else None
        estate.findings.note(case, Check.KNOWN, name, fault)
    if action == "replace":
        estate.findings.note(case, Check.APPLIED, OBJECT, "an update in place replaces it")


def _check_refresh(
    estate: Estate, stage: str, case: Case, applied: dict[str, Any], fresh: dict[str, Any]
) -> None:
    for name in _own_values(estate, case, applied):
        fault = f"the {stage} stored {applied[name]!r}, and a refresh reads {fresh[name]!r}"
        is_same = applied[name] == fresh[name]
        estate.findings.note(case, Check.REFRESHED, name, None if is_same else fault)


def _own_values(estate: Estate, case: Case, state: dict[str, Any]) -> Iterator[str]:
    """A parent's reply also shows what its children did afterwards: only its arguments count."""
    is_parent = any(case in other.needs for other in estate.present)
    varying = {arguments.argument(*case.attribute(name)) for name in named(case.varies)}
    names = estate.arguments(case) if is_parent else state
    return (name for name in names if name not in varying)
