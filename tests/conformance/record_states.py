"""Records the states that a release writes for the everyday types, as fixtures for later releases.

POLYSTACK_BINARY=RELEASED_BINARY pytest tests/conformance/record_states.py
"""

import json
import re
import subprocess

import pytest

from tests.conformance import forms
from tests.conformance.cases import Step, all_cases
from tests.conformance.stack import Stack
from tests.conformance.test_conformance import accounts  # noqa: F401
from tools.catalog.model import ROOT

EVERYDAY = {
    "block_storage": "backup snapshot type volume",
    "compute": "aggregate flavor keypair server server_group server_interface volume_attachment",
    "container_infrastructure_management": "cluster node_group",
    "dns": "recordset zone",
    "identity": "application_credential group group_member project role role_assignment user",
    "image": "image member",
    "key_manager": "container secret",
    "load_balancer": "health_monitor l7_policy l7_rule listener load_balancer member pool",
    "network": "address_group ip ip_association network port port_forwarding rbac_policy router"
    " router_interface router_route security_group security_group_rule subnet subnet_pool trunk",
    "object_store": "container object",
    "orchestration": "stack",
    "shared_file_system": "access_rule share",
}


@pytest.mark.cli("tofu")
@pytest.mark.timeout(1800)
@pytest.mark.parametrize("service", EVERYDAY)
def test_record(service, binary, workspaces, accounts):  # noqa: F811
    cases = [
        case
        for case in all_cases(typed=True).values()
        if case.service == service and case.type in EVERYDAY[service].split() and case.create
    ]
    assert {case.type for case in cases} == set(EVERYDAY[service].split())
    stack = Stack(cases, workspaces, accounts)
    stack.apply("create")
    stack.step = Step.UPDATED
    stack.apply("update")
    stack.apply("refresh")
    assert not stack.faults, "\n".join(stack.faults)
    text = json.dumps(recorded(stack, cases), indent=1, sort_keys=True, ensure_ascii=False)
    text = text.replace(f"{stack.tf.home}/", "")
    text = re.sub(r'-----BEGIN \w+ PRIVATE KEY[^"]*', "a private key", text)
    release = subprocess.check_output([binary, "--version"], text=True).split()[-1]
    folder = ROOT / "tests/fixtures/state/typed" / release
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{service}.json").write_text(text + "\n", "utf-8")


def recorded(stack, cases):
    """Each resource's arguments, with values in place of references, its state and its files."""
    instances, found = stack.tf.instances(), {}
    for case in cases:
        values = stack.values(case)
        secrets = {key: values.pop(key) for key in case.secrets}
        arguments = stack.fill.value(case, forms.block_arguments(case, values, secrets))
        instance = instances[case.address]
        instance.pop("dependencies", None)
        files = {
            file.name: file.read_text()
            for file in stack.tf.home.iterdir()
            if file.is_file() and str(file) in arguments.values()
        }
        found[case.address] = {"arguments": arguments, "files": files, "instance": instance}
    return found
