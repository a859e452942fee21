"""The examples on the pages of typed resources and data sources, applied a service at a time."""

import json
import secrets
import uuid

import pytest

from tests.conformance.stack import administrator
from tests.harness import unique
from tools.docs import typed
from tools.docs.examples import as_modules
from tools.docs.pages import DATA_SOURCE, RESOURCE

pytestmark = [pytest.mark.slow, pytest.mark.cli("tofu")]

# The one thing that the examples assume and that the lab has under another name.
IMAGE, LAB_IMAGE = '"ubuntu-24.04"', '"lab-ubuntu"'
# Why an example is only validated, by its label or its type.
NOT_APPLIED: dict[str, list[str]] = {}


def is_applied(example):
    names = {example.label, example.type_name.removeprefix("polystack_")}
    return all(names.isdisjoint(skipped) for skipped in NOT_APPLIED.values())


def examples_of(service, kind):
    names = [name for name, type_ in typed.by_name().items() if type_.service == service]
    return [example for name in names for example in kind.examples(name) if is_applied(example)]


def account_of(example):
    if "system administrator" in example.introduction:
        return "system"
    return "admin" if "administrator" in example.introduction else "member"


@pytest.fixture
def accounts(service, lab, project):
    with administrator(lab, project, binds_ports=service == "network") as admin:
        yield {"member": project, "admin": admin, "system": lab.system}


@pytest.fixture
def variables(lab, project):
    """The values of the examples' variables, by name."""
    with lab.project() as partner:
        yield {
            "project_id": project.project_id,
            "partner_project_id": partner.project_id,
            "password": unique("password"),
            "public_key": lab.member.sdk.compute.get_keypair("lab-key").public_key,
            "mac_address": "02:" + secrets.token_bytes(5).hex(":"),
            "consumer_id": str(uuid.uuid4()),
        }


def write(tf, examples, name, values_of):
    def arguments(example):
        yield f"providers = {{ polystack = polystack.{account_of(example)} }}"
        for variable in example.required_variables:
            yield f"{variable} = {json.dumps(values_of(example)[variable])}"

    tf.write(as_modules(examples, tf.dir, arguments), name=name)
    for example in examples:
        (tf.dir / example.label / "main.tf").write_text(example.text.replace(IMAGE, LAB_IMAGE))
    tf.run("init", "-no-color")


@pytest.mark.parametrize("service", sorted({it.service for it in typed.by_name().values()}))
def test_examples_apply_and_then_plan_nothing(service, tf, accounts, variables):
    tf.write(*(it.provider(alias=name) for name, it in accounts.items()), name="provider.tf")
    write(tf, examples_of(service, RESOURCE), "main.tf", lambda _: variables)
    assert tf.apply().warnings == []
    state = tf.state()

    def values_of(example):
        """A data source looks for the object that its resource's first example has made."""
        label = example.type_name.removeprefix("polystack_")
        prefix = f"module.{label}-resource.{example.type_name}."
        return variables | next((state[it] for it in state if it.startswith(prefix)), {})

    write(tf, examples_of(service, DATA_SOURCE), "data.tf", values_of)
    tf.assert_empty_plan()
    tf.destroy()
