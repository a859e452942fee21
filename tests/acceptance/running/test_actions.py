"""`polystack_generic_action`. OpenTofu has no actions yet."""

import pytest

from tests.harness import block, eventually, faults, generic, ref, unique
from tests.harness.hcl import at
from tests.harness.server import Response

pytestmark = pytest.mark.cli("terraform")


def action(label, kind, id_, name, /, **inputs):
    service, type_name = kind.split("/")
    config = block("config", service=service, type=type_name, id=id_, name=name, inputs=inputs)
    return f'action "polystack_generic_action" "{label}" {{\n{config}}}\n'


def invoke(tf, label, check=True):
    return tf.apply(f"-invoke=action.polystack_generic_action.{label}", check=check)


def progress(run):
    return [it["hook"]["message"] for it in run.events if it["type"] == "action_progress"]


def history(compute, server_id):
    return [it.action for it in compute.server_actions(server_id)][::-1]


def test_a_members_actions_on_a_server_and_a_volume(tf, lab, recorded, images):
    sdk, name = lab.member.sdk, unique()
    server = {"name": name, "flavor_id": "1", "networks": "none", "image_id": images["ubuntu"]}
    reboot = "action.polystack_generic_action.reboot"
    trigger = (
        'resource "terraform_data" "settings" {\n  lifecycle {\n    action_trigger {\n'
        f"      events = [after_create]\n      actions = [{reboot}]\n    }}\n  }}\n"
        f"  depends_on = [{at('server')}]\n}}\n"
    )
    tf.write(
        generic("server", "compute/server", server),
        generic("volume", "block_storage/volume", {"name": name, "size": 1}),
        generic("snapshot", "block_storage/snapshot", {"volume_id": ref("volume")}),
        trigger,
        action("reboot", "compute/server", ref("server"), "reboot", type="HARD"),
        action("rebuild", "compute/server", name, "rebuild"),
        action("snapshot", "compute/server", ref("server"), "snapshot", name=name),
        action("migrate", "compute/server", ref("server"), "migrate"),
        action("revert", "block_storage/volume", name, "revert", snapshot_id=ref("snapshot")),
    )
    assert progress(tf.apply())[0] == "Rebooting (HARD)"
    assert progress(invoke(tf, "rebuild"))[0].endswith(images["ubuntu"])
    snapshot = tf.start("apply", "-invoke=action.polystack_generic_action.snapshot")
    image = eventually(lambda: sdk.image.find_image(name))
    # The lab's hypervisor uploads nothing, so the test does, once the action waits for it.
    eventually(lambda: len(recorded.seen(f"GET .*/images.*{image.id}")) > 1)
    sdk.image.update_image(image, disk_format="raw", container_format="bare")
    media_type = {"Content-Type": "application/octet-stream"}
    sdk.image.put(f"/images/{image.id}/file", data=b"disk", headers=media_type)
    run = snapshot.wait()
    sdk.image.delete_image(image)
    assert (run.code, progress(run)[-1]) == (0, f"Waiting for image/image/{image.id}")
    server_id = tf.state()[at("server")]["id"]
    assert history(sdk.compute, server_id) == ["create", "reboot", "rebuild", "createImage"]
    invoke(tf, "migrate", check=False).error("Cannot run migrate on compute/server", "403")

    invoke(tf, "revert")
    assert recorded.seen("POST .*/action", "revert")[0].answer.status == 202
    assert sdk.block_storage.find_volume(name).status == "available"
    tf.assert_empty_plan()


@pytest.mark.slow
def test_a_server_that_boots_from_a_volume_is_rebuilt_from_a_given_image(tf, lab, recorded, images):
    name = unique()
    volume = {"name": name, "size": 1, "image_id": images["ubuntu"]}
    root = {"uuid": ref("volume"), "source_type": "volume", "destination_type": "volume"}
    server = {"name": name, "flavor_id": "1", "networks": "none"}
    server["block_device_mapping"] = [root | {"boot_index": 0}]
    tf.write(
        generic("volume", "block_storage/volume", volume),
        generic("server", "compute/server", server),
        action("bare", "compute/server", ref("server"), "rebuild"),
        action("coreos", "compute/server", ref("server"), "rebuild", image_id=images["coreos"]),
    )
    tf.apply()
    recorded.clear()
    refused = invoke(tf, "bare", check=False)
    refused.error("the input `image_id` has no default", "Set it in `inputs`")
    assert recorded.writes == []

    invoke(tf, "coreos")
    live = lab.member.sdk.block_storage.find_volume(name)
    assert (live.status, live.volume_image_metadata["image_id"]) == ("in-use", images["coreos"])
    tf.assert_empty_plan()


@pytest.mark.slow
def test_an_administrators_actions(tf, lab, proxy, images):
    sdk, name = lab.admin.sdk, unique()
    server = {"name": name, "flavor_id": "1", "networks": "none", "image_id": images["ubuntu"]}
    balancer = {"name": name, "vip_subnet_id": sdk.network.find_subnet("private-subnet").id}
    tf.provider(**lab.admin.via(proxy.auth_url).settings)
    tf.write(
        generic("server", "compute/server", server),
        generic("balancer", "load_balancer/load_balancer", balancer),
        generic("node", "baremetal/node", {"name": name, "driver": "fake-hardware"}),
        action("migrate", "compute/server", ref("server"), "migrate"),
        action("failover", "load_balancer/load_balancer", ref("balancer"), "failover"),
        action("power", "baremetal/node", name, "power", target="power on"),
    )
    tf.apply()
    # The lab has one host, so Nova accepts a migration and then finds nowhere to go.
    invoke(tf, "migrate", check=False).error("gave up", 'status = "ACTIVE"')
    server_id = tf.state()[at("server")]["id"]

    def resize_instead(_stage):
        sdk.compute.resize_server(server_id, "2")
        return Response(202)

    # A resize may stay on its host, and ends in the same way.
    proxy.inject(faults.Fault("resized", resize_instead), "POST .*/action", body="migrate")
    assert "Confirming the migration" in progress(invoke(tf, "migrate"))
    assert history(sdk.compute, server_id) == ["create", "migrate", "resize", "confirmResize"]

    invoke(tf, "power")
    assert sdk.baremetal.get_node(name).power_state == "power on"

    balancer_id = tf.state()[at("balancer")]["id"]
    before = {it.id for it in sdk.load_balancer.amphorae(loadbalancer_id=balancer_id)}
    invoke(tf, "failover")
    assert sdk.load_balancer.get_load_balancer(balancer_id).provisioning_status == "ACTIVE"
    assert {it.id for it in sdk.load_balancer.amphorae(loadbalancer_id=balancer_id)} - before


@pytest.mark.slow
def test_a_rotation_of_a_clusters_authority_is_waited_for(tf, lab, recorded, images):
    name, magnum = unique(), lab.member.sdk.container_infrastructure_management
    kind = "container_infrastructure_management/cluster"
    template = {"name": name, "coe": "kubernetes", "image_id": images["ubuntu"]}
    template |= {"external_network_id": "public", "flavor_id": "m1.tiny"}
    template |= {"master_flavor_id": "m1.tiny"}
    tf.write(
        generic("template", f"{kind}_template", template),
        generic("cluster", kind, {"name": name, "cluster_template_id": ref("template")}),
        action("rotate", kind, ref("cluster"), "rotate_ca"),
    )
    tf.apply()
    assert magnum.get_cluster(name).status == "CREATE_COMPLETE"
    invoke(tf, "rotate")
    # The lab's driver goes through the statuses, and keeps the authority.
    assert magnum.get_cluster(name).status == "UPDATE_COMPLETE"


def test_a_plan_refuses_an_action_that_cannot_run(tf, recorded):
    for name, inputs, said in [
        ("restart", {}, "It has: migrate, reboot, rebuild, snapshot."),
        ("reboot", {"typ": "HARD"}, 'Did you mean "type"?'),
        ("snapshot", {}, 'needs the input "name"'),
    ]:
        tf.write(action("it", "compute/server", "web", name, **inputs))
        tf.plan("-invoke=action.polystack_generic_action.it", check=False).error(said)
    assert recorded.exchanges == []
