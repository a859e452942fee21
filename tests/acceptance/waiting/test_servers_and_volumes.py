"""Nova and Cinder while they are busy, and when they take a request and then give up."""

import pytest

from tests.harness import Raw, at, eventually, faults, generic, ref, typed, unique

pytestmark = pytest.mark.cli("tofu")

VOLUME = generic("volume", "block_storage/volume", {"size": 1})


def attachment(label, server_label):
    pair = {"server_id": ref(server_label), "volume_id": ref("volume")}
    return generic(label, "compute/volume_attachment", pair)


@pytest.fixture
def multiattach(lab):
    cinder = lab.admin.sdk.block_storage
    made = cinder.create_type(name=unique("shared"), extra_specs={"multiattach": "<is> True"})
    yield made.name
    cinder.delete_type(made)


def test_one_volume_goes_to_three_servers(multiattach, tf, project, recorded, back_ends, server):
    back_ends.slow(project.project_id, "cinder.*_connection", seconds=1)
    volume = generic("volume", "block_storage/volume", {"size": 1, "volume_type": multiattach})
    servers = [generic(f"server{n}", "compute/server", server) for n in range(3)]
    tf.write(volume, *servers, *(attachment(f"disk{n}", f"server{n}") for n in range(3)))
    tf.apply()
    volume_id = tf.state()[at("volume")]["id"]
    assert len(project.sdk.block_storage.get_volume(volume_id).attachments) == 3
    tf.destroy()
    assert [it.answer.status for it in recorded.writes if it.answer.status >= 400] == []


@pytest.mark.slow
def test_an_attach_waits_for_a_task_and_a_refused_detach_is_repeated(
    tf, project, recorded, back_ends, server
):
    kept = [VOLUME, generic("server", "compute/server", server)]
    tf.write(*kept)
    tf.apply()
    server_id, nova = tf.state()[at("server")]["id"], project.sdk.compute
    snapshot = back_ends.hold(server_id, "nova.snapshot")
    made = nova.post(f"/servers/{server_id}/action", json={"createImage": {"name": unique()}})
    assert made.ok
    tf.write(*kept, attachment("disk", "server"))
    plan = tf.plan()
    recorded.clear()
    running = tf.start("apply", plan.file)
    eventually(lambda: len(recorded.seen(f"GET .*/servers/{server_id}$")) >= 6)
    assert recorded.writes == []
    snapshot.end()
    assert running.wait().code == 0
    for image in project.sdk.image.images(owner=project.project_id):
        project.sdk.image.delete_image(image)

    back_ends.refuse(server_id, "nova.detach_volume", times=4)
    tf.write(*kept)
    tf.expect_error("apply", "gave up", "in-use")
    assert at("disk") in tf.state()
    recorded.clear()
    tf.apply()
    assert [it.answer.status for it in recorded.writes] == [202, 202]
    assert nova.get_server(server_id).attached_volumes == []


@pytest.mark.slow
def test_a_delete_that_is_given_up_or_fails_again_ends_soon(tf, recorded, back_ends, server):
    snapshot = generic("snapshot", "block_storage/snapshot", {"volume_id": ref("volume")})
    tf.write(VOLUME, snapshot, generic("server", "compute/server", server))
    tf.apply()
    ids = {label: tf.state()[at(label)]["id"] for label in ("snapshot", "server")}
    back_ends.refuse(ids["snapshot"], "cinder.delete_snapshot", times=3)
    back_ends.fail(ids["server"], "nova.destroy", times=2)
    run = tf.destroy(check=False)
    run.error("Cannot delete block_storage/snapshot", "gave up", "available")
    run.error("Cannot delete compute/server", "status ERROR")
    run = tf.destroy(check=False)
    assert run.errors == [run.error("status ERROR")]
    tf.destroy()


@pytest.mark.slow
def test_force_destroy_passes_soft_delete(tf, project, recorded, back_ends, server):
    back_ends.soft_delete(project.project_id)
    network = Raw("polystack_network_subnet.this.network_id")

    def write(**more):
        subnet = {"network_id": Raw("polystack_network.this.id"), "cidr": "10.7.0.0/24"}
        settings = server | {"networks": [{"network_id": network}]}
        tf.write(
            typed("this", "network"),
            typed("this", "network_subnet", ip_version=4, **subnet),
            typed("this", "compute_server", **settings, **more),
        )

    write()
    tf.apply()
    kept = tf.state()["polystack_compute_server.this"]["id"]
    tf.expect_error("destroy", "Cannot delete network/subnet", "soft delete", "force_destroy")
    project.sdk.compute.delete_server(kept, force=True)

    write(force_destroy=True)
    tf.apply()
    tf.destroy()
    assert [*project.sdk.network.ports(project_id=project.project_id)] == []


def test_a_resize_that_was_killed_is_confirmed(tf, project, recorded, server):
    tf.write(typed("this", "compute_server", **server | {"networks": []}))
    tf.apply()
    server_id, nova = tf.state()["polystack_compute_server.this"]["id"], project.sdk.compute
    # A killed run leaves the old state, and the resize that it asked for.
    nova.resize_server(server_id, "2")
    eventually(lambda: nova.get_server(server_id).status == "VERIFY_RESIZE")
    assert tf.plan().actions == {}

    tf.write(typed("this", "compute_server", **server | {"networks": [], "flavor_id": "2"}))
    recorded.clear()
    assert tf.apply().actions == {"polystack_compute_server.this": "update"}
    assert [it.request.json() for it in recorded.writes] == [{"confirmResize": None}]
    assert nova.get_server(server_id).status == "ACTIVE"
    tf.assert_empty_plan()


def test_a_server_in_a_cell_that_is_down_plans_nothing(tf, recorded, server):
    settings = {"networks": [], "desired_status": "ACTIVE", "availability_zone": "nova"}
    tf.write(typed("this", "compute_server", **server | settings))
    tf.apply()

    def cut_down(body):
        for shown in body.get("servers") or [body["server"]]:
            for name in set(shown) - {"id", "tenant_id", "created", "links", "image", "flavor"}:
                del shown[name]
            shown |= {"status": "UNKNOWN", "OS-EXT-AZ:availability_zone": "UNKNOWN"}

    recorded.inject(faults.rewrite(cut_down), "GET .*/servers/", times=None)
    tf.assert_empty_plan().warning("was not refreshed")


@pytest.mark.slow
def test_servers_do_not_wait_for_their_images_name(tf, recorded, server):
    down = recorded.inject(faults.server_error(503), "GET .*/images/", times=None)
    tf.write(typed("this", "compute_server", count=3, **server | {"networks": []}))
    tf.apply("-parallelism=1")
    assert len(tf.state()) == 3
    # One look-up that was cut short, where three whole ones would be 33 requests.
    assert 0 < down.fired <= 10
