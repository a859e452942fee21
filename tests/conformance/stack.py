"""The cases as one root module, and what the CLI and the server say of them."""

import contextlib
import json
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from tests.conformance import forms
from tests.conformance.cases import Case, Step, strings, with_needs
from tests.conformance.placeholders import Placeholders
from tests.conformance.probe import Probe
from tests.harness import Raw, Workspace, block
from tests.harness.lab import Account, Lab
from tests.harness.results import Plan, Run
from tools.catalog.model import parameters

USUAL_WARNINGS = {
    "generating configuration": ["Config generation is experimental", "Missing"],
    "generated configuration": ["Missing"],
    # Such as a password. That what a read shows is gone is checked on the server.
    "clear": ["has no known default to go back to"],
    "import": [
        "A value is recorded and not sent",
        "These keys leave the state",
        "The import has read a secret",
    ],
}


class Stack:
    """`subjects` are put to the test. The rest of `present` is only created and destroyed.

    `faults` gathers what is wrong, so that one run shows it all. For the same reason a case whose
    apply fails stops being a subject, and the others go on.
    """

    def __init__(
        self, cases: list[Case], workspaces: Callable[[], Workspace], accounts: dict[str, Account]
    ) -> None:
        self.faults: list[str] = []
        self.subjects = [case for case in cases if case.create is not None]
        self.present = with_needs(cases)
        self.step = Step.CREATED
        self.tf, self.scratch = workspaces(), workspaces()
        self.fill = Placeholders(self.tf.home, self._signed_in)
        self._cases = {case.address: case for case in self.present}
        self._failed: set[Case] = set()
        self._accounts = accounts
        for workspace in (self.tf, self.scratch):
            sign_in(workspace, accounts)

    def configuration(self) -> list[str]:
        return [self._block(case) for case in self.present]

    def plan(self, *options: str) -> Plan:
        self.tf.write(*self.configuration())
        return self.tf.plan(*options, check=False)

    def apply(self, stage: str, *options: str) -> None:
        """Apply the present step, or the saved plan that `options` names."""
        while True:
            self.tf.write(*self.configuration())
            run = self.tf.apply(*options, check=False)
            for address, state in self.tf.state().items():
                self.fill.state[address] = forms.as_generic(self._cases[address], state)
            if self.check(stage, run):
                return
            failed = {self._cases[e.address] for e in run.errors if e.address in self._cases}
            assert failed - self._failed and stage != "destroy", f"{stage} failed"
            self._failed |= failed
            if self.step is Step.CREATED:
                self.present = [c for c in self.present if failed.isdisjoint(with_needs([c]))]
            self.subjects = [c for c in self.subjects if c in self.present and c not in failed]
            options = ()

    def values(self, case: Case) -> dict[str, Any]:
        return case.values(self.step if case in self.subjects else Step.CREATED)

    def known(self, case: Case) -> dict[str, Any]:
        """Return the object's id and attributes, for the templates of its calls."""
        state = self.fill.state[case.address]
        given = self.fill.value(case, self.values(case) | (case.find or {}))
        named = {case.attribute(spelling)[0]: value for spelling, value in given.items()}
        return self._signed_in(case) | dict(state["resource"]) | named | {"id": state["id"]}

    def probe(self, case: Case, account: str | None = None) -> Probe:
        session = self._accounts[account or case.account].sdk.session
        return Probe(session, case, self.known(case), self.fill.value(case, case.probe))

    def arguments(self, case: Case) -> dict[str, Any]:
        """Return the arguments of the case's block, with their placeholders."""
        values = dict(case.find or {}) if case.create is None else dict(self.values(case))
        secrets = {key: values.pop(key) for key in case.secrets if key in values}
        return forms.block_arguments(case, values, secrets)

    def import_id(self, case: Case) -> str:
        if case.import_id:
            parts = [self.fill.value(case, case.import_id)]
        else:
            entry, known = case.entry, self.known(case)
            keys = entry.get("keys", parameters(entry["path"]))
            keys = keys if "form" in entry else [*keys, "id"]
            parts = [known[key] for key in keys if not key.startswith("current_")]
        return "/".join(map(str, parts if case.is_typed and parts else [case.kind, *parts]))

    def imports(self, name_provider: bool = False) -> Iterator[str]:
        for case in self.subjects:
            more = {"provider": provider(case)} if name_provider else {}
            yield block("import", to=Raw(case.address), id=self.import_id(case), **more)

    def expect_plan(self, stage: str, plan: Plan, allowed: dict[Case, set[str]]) -> bool:
        """Note every action that is not allowed. True if the plan was made and has none."""
        if not self.check(stage, plan):
            return False
        unexpected = [
            f"{stage}: {case}: planned {action}: {forms.changed(case, plan.change(case.address))}"
            for case in self.present
            if (action := plan.actions.get(case.address)) not in allowed.get(case, {None, "read"})
            and case not in self._failed
        ]
        self.faults += unexpected
        return not unexpected

    def check(self, stage: str, run: Run) -> bool:
        """Note errors, warnings that no case expects, and secrets in sight. True if it ran."""
        cases = self._cases
        expected = [case.warns for case in cases.values() if case.warns]
        expected += USUAL_WARNINGS.get(stage, [])
        faults = [
            f"{cases.get(item.address, item.address)}: {item.severity}: {item.text}"
            for item in run.diagnostics
            if item.severity == "error" or not any(text in item.text for text in expected)
        ]
        in_sight = str(run) + json.dumps([item["resource"] for item in self.fill.state.values()])
        for case in cases.values():
            if case.address in self.fill.state:
                hidden = [case.secrets, [case.update.get(key) for key in case.secrets]]
                secrets = strings(self.fill.value(case, hidden))
                faults += [f"{case}: `{text}` is shown" for text in secrets if text in in_sight]
        if run.code == 1 and not run.errors:
            faults.append(str(run))
        self.faults += [f"{stage}: {fault}" for fault in faults]
        return run.code != 1

    def report(
        self, stage: str, cases: Iterable[Case], find: Callable[[Case], Iterable[str]]
    ) -> None:
        self.faults += [f"{stage}: {case}: {fault}" for case in cases for fault in find(case)]

    def _signed_in(self, case: Case) -> dict[str, str]:
        account = self._accounts["admin" if case.account == "system" else case.account]
        return {
            "current_project_id": account.project_id,
            "current_user_id": account.sdk.current_user_id,
        }

    def _block(self, case: Case) -> str:
        more = {name: self.fill.expression(case, it) for name, it in self.arguments(case).items()}
        if case.create is None:
            return block("data", case.resource_type, case.label, provider=provider(case), **more)
        # What only a later step names must outlive the case too, and be destroyed after it.
        if earlier := [other for other in case.needs if other.create is not None]:
            more["depends_on"] = sorted(Raw(other.address) for other in earlier)
        text = block("resource", case.resource_type, case.label, provider=provider(case), **more)
        if case in self._failed:
            return text.removesuffix("}\n") + "  lifecycle {\n    ignore_changes = all\n  }\n}\n"
        return text


def provider(case: Case) -> Raw:
    return Raw("polystack" if case.account == "member" else f"polystack.{case.account}")


def sign_in(workspace: Workspace, accounts: dict[str, Account]) -> None:
    # Generated configuration names no provider, so it takes the default one.
    providers = [accounts["member"].provider()]
    providers += [accounts[name].provider(alias=name) for name in ("admin", "system")]
    workspace.write(*providers, name="provider.tf")


@contextlib.contextmanager
def administrator(lab: Lab, project: Account, binds_ports: bool) -> Iterator[Account]:
    """Make an administrator of the project, and remove it afterwards."""
    identity = lab.admin.sdk.identity
    with lab.colleague(project, "admin") as admin:
        # Neutron lets only other services bind ports. Yoga has no such role.
        if binds_ports and (role := identity.find_role("service")):
            user = identity.find_user(admin.auth["username"])
            identity.assign_project_role_to_user(project.project_id, user, role)
        yield admin
