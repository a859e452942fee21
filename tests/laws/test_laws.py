"""POLYSTACK_SEED picks another slice, and POLYSTACK_CASES names the cases of one."""

import os

import pytest

from tests.conformance.cases import Step, all_cases, runs_here
from tests.conformance.stack import administrator
from tests.laws import applies, bad_values, imports, saying_nothing
from tests.laws.copies import Copies
from tests.laws.edits import Edits
from tests.laws.estate import Estate, draw
from tests.laws.findings import Check, Findings
from tests.laws.schema import SETTINGS

CASES = {
    name: case
    for name, case in all_cases(typed=True).items()
    if case.create is not None and case.is_typed and runs_here(case)
}
SERVICES = sorted({case.service for case in CASES.values()})
SLICE = 12


@pytest.fixture
def try_laws(workspaces, lab, project, proxy):
    """Takes cases through all six laws, and returns the estate with its findings."""
    with (
        administrator(lab, project, binds_ports=True) as admin,
        administrator(lab, project, binds_ports=True) as other_admin,
        lab.colleague(project) as other_member,
    ):
        accounts = {"member": project, "admin": admin, "system": lab.system}
        colleagues = accounts | {"member": other_member, "admin": other_admin}

        def run(cases):
            estate = Estate(cases, workspaces, accounts, Findings())
            live_through(estate, Copies(workspaces(), proxy, accounts), accounts, colleagues)
            print(f"tried: {estate.findings.tally()}")
            return estate

        yield run


def live_through(estate, copies, accounts, colleagues):
    findings, edits = estate.findings, Edits(estate)
    applies.apply(estate, "create")
    created = estate.snapshot()
    edits.after_create(created.values())
    saying_nothing.add_nothing(created.values(), copies, findings)
    bad_values.give_bad_values(created.values(), copies, findings)

    estate.step = Step.UPDATED
    estate.configured |= {case: case.values(Step.UPDATED) for case in estate.subjects}
    applies.apply(estate, "update")
    updated = estate.snapshot()
    applies.plan_as_colleague(estate, colleagues, accounts)
    saying_nothing.add_nothing(updated.values(), copies, findings)
    saying_nothing.ignore(list(created.values()), list(updated.values()), copies, findings)
    imports.import_and_edit(estate, created, updated, copies)
    edits.after_update(updated.values(), copies)

    edits.remove()
    for case in (case for case in estate.present if case.leaves):
        path = estate.fill.value(case, case.leaves)
        estate.probe(case).send({"method": "DELETE", "path": path}).raise_for_status()
    edits.compare_with_siblings()
    estate.tf.destroy("-refresh=false")


def untried(estate, cases):
    """Each argument must be ignored, and unless it is write-only be tried in another way too."""
    for kind, case in {case.kind: case for case in cases}.items():
        for name, argument in estate.schema.arguments(case).items():
            checks = {check for check in Check if (kind, check, name) in estate.findings.tried}
            others = checks - {Check.IGNORED, Check.REFRESHED, Check.KNOWN}
            is_tried = Check.IGNORED in checks and (others or argument.is_write_only)
            if not is_tried and name not in SETTINGS:
                yield f"{kind}: `{name}` was not tried"


def expect_none(faults):
    if faults:
        pytest.fail("\n".join(faults), pytrace=False)


@pytest.mark.cli("tofu")
def test_a_slice(try_laws):
    drawn = sorted((name for name in CASES if CASES[name].update), key=draw)[:SLICE]
    chosen = os.environ.get("POLYSTACK_CASES")
    names = [name for name in chosen.split(",") if name in CASES] if chosen else drawn
    estate = try_laws([CASES[name] for name in names])
    expect_none(estate.findings.faults)


@pytest.mark.slow
@pytest.mark.either_cli
@pytest.mark.timeout(3600)
@pytest.mark.parametrize("service", SERVICES)
def test_a_service(service, try_laws):
    cases = [case for case in CASES.values() if case.service == service]
    estate = try_laws(cases)
    findings = estate.findings
    expect_none([*findings.faults, *untried(estate, cases), *findings.needless_exceptions(cases)])
