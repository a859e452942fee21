"""No plan prints a secret by way of another attribute, another object or a data source."""

import json

import pytest

from tests.harness import Raw, at, block, generic, typed, unique

pytestmark = pytest.mark.cli("tofu")
SECRET = Raw("var.secret")
VARIABLE = 'variable "secret" {\n  type = string\n  sensitive = true\n}'


def test_a_sensitive_variable_is_in_no_plan(tf, recorded, project):
    first, second = unique("secret"), unique("secret")
    image = {"disk_format": "raw", "container_format": "bare"}

    def write(**later):
        properties = {"os_command_line": SECRET, "note": SECRET}
        tf.write(
            VARIABLE,
            generic("text", "network/address_group", {"name": "text", "description": SECRET}),
            generic("later", "network/address_group", {"name": "later"} | later),
            generic("map", "object_store/container", {"name": "c", "metadata": {"Note": SECRET}}),
            generic("image", "image/image", image | {"properties": properties, "top": SECRET}),
            typed("extra", "network_address_group", extra_attributes={"description": SECRET}),
            typed("image", "image", properties=properties, **image),
            typed("top", "image", extra_attributes={"note": SECRET}, **image),
        )

    tf.env["TF_VAR_secret"] = first
    write()
    tf.apply()
    tf.env["TF_VAR_secret"] = second
    write(description=SECRET)
    update = tf.plan()
    tf.apply(update.file)
    assert project.sdk.network.find_address_group("later").description == second
    shown = tf.state()[at("later")]["resource"]
    assert "description" not in shown and shown["name"] == "later"
    tf.assert_empty_plan()
    printed = update.text + tf.plan("-destroy").text
    assert first not in printed and second not in printed


def test_a_secret_element_is_left_out_of_a_map_and_the_others_stay(tf, recorded, project):
    secret, storage = unique("secret"), project.sdk.block_storage
    metadata = {
        "role": "db",
        "oidc_client_secret": secret,
        "proxy": f"http://me:{secret}@proxy.invalid",
    }
    volume = storage.wait_for_status(storage.create_volume(size=1, metadata=metadata))
    search = {"service": "block_storage", "type": "volume", "attributes": {"id": volume.id}}
    tf.write(
        block("import", to=Raw("polystack_block_storage_volume.v"), id=volume.id),
        typed("v", "block_storage_volume", size=1),
        block("data", "polystack_block_storage_volume", "v", id=volume.id),
        block("data", "polystack_generic_resource", "v", **search),
        block("data", "polystack_generic_resources", "v", **search),
    )
    assert tf.apply().actions == {"polystack_block_storage_volume.v": "import"}
    state = tf.state()
    hidden = state[f"data.{at('v')}"].pop("sensitive_resource")["metadata"]
    assert hidden | {"role": "db"} == metadata
    assert secret not in json.dumps(state)
    assert state["polystack_block_storage_volume.v"]["metadata"] == {"role": "db"}

    tf.write(typed("v", "block_storage_volume", size=1, metadata={"role": "web"}))
    tf.apply()
    assert storage.get_volume(volume.id).metadata == metadata | {"role": "web"}


def test_only_the_output_that_quotes_a_secret_is_left_out(tf, recorded):
    secret = unique("secret")
    template = {
        "heat_template_version": "2018-08-31",
        "parameters": {"word": {"type": "string"}},
        "outputs": {"word": {"value": {"get_param": "word"}}, "open": {"value": "shown"}},
    }
    words = {"word": secret}
    tf.write(
        typed("s", "orchestration_stack", name="t", template=template, sensitive_parameters=words),
        generic(
            "s",
            "orchestration/stack",
            {"name": "g", "template": template},
            write_only_attributes={"parameters": words},
        ),
    )
    for options in ((), ("-refresh-only",)):
        tf.apply(*options)
        state = tf.state()
        for stack in (state["polystack_orchestration_stack.s"], state[at("s")]["resource"]):
            assert [output["output_value"] for output in stack["outputs"]] == ["shown"]


def test_a_password_inside_a_source_url_stops_the_plan_unprinted(tf, recorded):
    secret = unique("secret")
    tf.env["TF_VAR_url"] = f"http://me:{secret}@127.0.0.1:1/disk.raw"
    image = {"disk_format": "raw", "container_format": "bare", "source_url": Raw("var.url")}
    tf.write('variable "url" {}', typed("i", "image", **image), generic("i", "image/image", image))
    refused = tf.run("plan", check=False)
    assert secret not in refused.stdout + refused.stderr
    assert sum("source_password" in error.text for error in refused.errors) == 2
