"""Waits that end badly, and changes that take several steps."""

import pytest

from tests.harness import generic, ref, unique

SERVER, STACK = "polystack_generic_resource.server", "polystack_generic_resource.stack"


def server(lab, name, flavor_id):
    image = lab.admin.sdk.image.find_image("lab-ubuntu")
    attributes = {"name": name, "image_id": image.id, "flavor_id": flavor_id, "networks": "none"}
    return generic("server", "compute/server", attributes)


def flavor_of_no_host(name):
    unmet = {"trait:HW_CPU_AARCH64_SHA512": "required"}
    flavor = {"name": name, "ram": 64, "vcpus": 1, "disk": 1, "extra_specs": unmet}
    return generic("flavor", "compute/flavor", flavor)


@pytest.mark.cli("terraform")
def test_a_failed_status_gives_the_reason_and_keeps_the_object_in_state(tf, lab):
    name = unique("doomed")
    failing = {"type": "OS::Heat::TestResource", "properties": {"fail": True}}
    template = {"heat_template_version": "2018-08-31", "resources": {"weak_link": failing}}
    tf.provider(**lab.admin.settings)
    tf.write(
        flavor_of_no_host(name),
        server(lab, name, ref("flavor")),
        generic("stack", "orchestration/stack", {"name": name, "template": template}),
    )
    run = tf.apply(check=False)
    assert run.error("ERROR", "No valid host").address == SERVER
    assert run.error("CREATE_FAILED", "weak_link").address == STACK
    ids = {address: tf.state()[address]["id"] for address in (SERVER, STACK)}
    assert lab.admin.sdk.compute.get_server(ids[SERVER]).status == "ERROR"
    assert tf.plan().actions == {SERVER: "replace", STACK: "replace"}

    tf.destroy()
    assert lab.admin.sdk.compute.find_server(ids[SERVER]) is None
    assert lab.admin.sdk.orchestration.find_stack(name) is None


@pytest.mark.slow
@pytest.mark.cli("tofu")
def test_a_resize_made_outside_is_undone_and_one_that_finds_no_host_fails(tf, lab):
    name, compute = unique("resized"), lab.admin.sdk.compute
    tiny, small = (compute.find_flavor(name).id for name in ("m1.tiny", "m1.small"))
    tf.provider(**lab.admin.settings)
    tf.write(flavor_of_no_host(name), server(lab, name, tiny))
    tf.apply()
    live = compute.get_server(tf.state()[SERVER]["id"])

    compute.resize_server(live, small)
    compute.wait_for_server(live, status="VERIFY_RESIZE", interval=0.5, wait=180)
    compute.confirm_server_resize(live)
    compute.wait_for_server(live, interval=0.5, wait=180)
    compute.stop_server(live)
    compute.wait_for_server(live, status="SHUTOFF", interval=0.5, wait=180)

    assert tf.apply().actions == {SERVER: "update"}
    live = compute.get_server(live.id)
    assert (live.flavor.original_name, live.status) == ("m1.tiny", "SHUTOFF")
    tf.assert_empty_plan()

    # Nova accepts this one too, and later puts the server back as if nothing had been asked.
    tf.write(flavor_of_no_host(name), server(lab, name, ref("flavor")))
    tf.expect_error("apply", "gave up", f'flavor_id = "{tiny}"')
    assert tf.plan().actions == {SERVER: "update"}
