"""Heat stacks, whose template no read shows."""

from dataclasses import replace

import pytest

from tests.harness import Raw, block, faults, generic, unique

pytestmark = pytest.mark.cli("tofu")

STACK = "polystack_generic_resource.stack"


def stack(name, word, fail=False):
    properties = {"value": word, "fail": fail}
    masked = {"type": "string", "hidden": True}
    template = {
        "heat_template_version": "2018-08-31",
        "parameters": {"size": {"type": "number"}, "key": masked, "pin": masked},
        "resources": {"part": {"type": "OS::Heat::TestResource", "properties": properties}},
        "outputs": {"word": {"value": {"get_attr": ["part", "output"]}}},
    }
    attributes = {"name": name, "template": template, "parameters": {"size": 1, "pin": "p"}}
    hidden = {"parameters": {"key": f"hidden-{name}"}}
    return generic("stack", "orchestration/stack", attributes, sensitive_attributes=hidden)


@pytest.mark.slow
def test_a_template_changes_in_place_and_a_failed_change_stays_in_the_plan(tf, lab, workspaces):
    name = unique("stack")
    tf.provider(**lab.member.settings)
    tf.write(stack(name, "first"))
    assert tf.apply().warnings == []

    tf.write(stack(name, "second", fail=True))
    tf.expect_error("apply", "UPDATE_FAILED", "part")
    plan = tf.plan()
    assert plan.actions == {STACK: "update"}
    plan.warning("The object has failed", "UPDATE_FAILED", "part")

    tf.write(stack(name, "third"))
    assert tf.apply().actions == {STACK: "update"}
    (output,) = lab.member.sdk.orchestration.get_stack(name).outputs
    assert output["output_value"] == "third"
    assert tf.state()[STACK]["resource"]["outputs"] == [output]
    assert tf.assert_empty_plan().warnings == []

    # Heat shows a hidden parameter as asterisks, which must not become its configured value.
    other = workspaces()
    other.provider(**lab.member.settings)
    other.write(
        block("import", to=Raw(STACK), id=f"orchestration/stack/{name}", provider=Raw("polystack"))
    )
    plan = other.plan("-generate-config-out=generated.tf")
    assert plan.change(STACK)["after"]["attributes"]["parameters"] == {"size": 1}


def test_a_hidden_parameter_stays_hidden_where_the_environment_reveals_it(tf, lab, proxy):
    name = unique("stack")
    tf.provider(**lab.member.via(proxy.auth_url).settings)
    tf.write(stack(name, "first"))
    tf.apply()

    def reveal(stage):
        real = stage.forward()
        assert b"******" in real.body
        return replace(real, body=real.body.replace(b"******", b"revealed"))

    rule = proxy.inject(faults.Fault("old Heat", reveal), "^GET .*/environment", times=None)
    found = {"service": "orchestration", "type": "stack", "attributes": {"name": name}}
    tf.write(stack(name, "first"), block("data", "polystack_generic_resource", "stack", **found))
    tf.apply()
    assert rule.fired
    assert tf.state()[f"data.{STACK}"]["resource"]["parameters"] == {"size": 1}
    assert "revealed" not in tf.state_file.read_text()
    tf.assert_empty_plan()
