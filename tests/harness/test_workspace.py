"""The harness itself, on the CLIs' built-in `terraform_data`: its checks must be able to fail."""

import pytest

from tests.harness import Raw, block, eventually

DATA = "terraform_data.it"
VALUE = {"a b": ['${x} %{y} $${z} "\\\n\f\\f é', 1.5, None, True], "empty": {}}


@pytest.fixture
def module(tf):
    tf.write("", name="versions.tf")
    return tf


def test_values_plans_and_errors(module):
    output = block("output", "it", value=Raw(f"{DATA}.output"))
    module.write(block("resource", "terraform_data", "it", input=VALUE), output)
    assert module.apply().actions == {DATA: "create"}
    assert module.state()[DATA]["input"] == module.outputs()["it"] == VALUE
    module.assert_empty_plan()

    module.write(block("resource", "terraform_data", "it", triggers_replace=2))
    with pytest.raises(AssertionError, match="must be replaced"):
        module.assert_empty_plan()

    module.write(block("resource", "terraform_data", "it", colour="red"))
    assert "colour" in module.expect_error("validate", "Unsupported argument").code
    module.import_(DATA, "x", check=False).error()
    with pytest.raises(AssertionError, match="no such diagnostic"):
        module.expect_error("plan", "something else")

    module.close()
    assert module.state() == {}


def test_interrupt(module):
    wait = block("provisioner", "local-exec", command="touch started; sleep 600")
    module.write(f'resource "terraform_data" "it" {{\n{wait}}}\n')
    apply = module.start("apply")
    eventually((module.dir / "started").exists)
    assert apply.interrupt().code == 1
    assert module.instances()[DATA]["status"] == "tainted"
