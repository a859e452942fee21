"""A server's power, image, user data and addresses."""

import base64

import pytest

from tests.harness import block, generic, ref, unique
from tests.harness.hcl import GENERIC, Raw, at

pytestmark = pytest.mark.cli("tofu")

SERVER = at("server")


def server(**attributes):
    usual = {"name": "running", "flavor_id": "1", "networks": "none"}
    return generic("server", "compute/server", usual | attributes)


def actions(proxy):
    """The server actions since the last call."""
    sent = [next(iter(item.request.json())) for item in proxy.seen("POST .*/action")]
    proxy.clear()
    return sent


def test_a_server_wakes_before_other_changes_and_rests_after_them(tf, lab, recorded, images):
    compute = lab.member.sdk.compute

    def apply(status, **more):
        tf.write(server(image_id=images["ubuntu"], desired_status=status, **more))
        warnings = {warning.summary for warning in tf.apply().warnings}
        assert warnings <= {"Changing flavor_id of compute/server"}
        live = compute.get_server(tf.state()[SERVER]["id"])
        assert live.status == status.upper()
        return live

    apply("SUSPENDED", is_locked=True)
    assert actions(recorded) == ["suspend", "lock"]
    live = apply("shutoff", is_locked=True, flavor_id="2")
    assert live.flavor.original_name == "m1.small"
    assert actions(recorded) == ["unlock", "resume", "os-stop", "resize", "confirmResize", "lock"]
    apply("SHELVED_OFFLOADED", is_locked=False)
    assert actions(recorded) == ["unlock", "resize", "confirmResize", "shelve"]
    tf.assert_empty_plan()
    live = apply("ACTIVE", metadata={"awake": "yes"})
    assert (actions(recorded), live.metadata) == (["unshelve"], {"awake": "yes"})

    compute.pause_server(live)
    compute.wait_for_server(live, status="PAUSED", interval=0.5)
    apply("ACTIVE")
    assert actions(recorded) == ["unpause"]

    tf.write(server(image_id=images["ubuntu"], desired_status="STOPPED"))
    tf.expect_error("plan", "Invalid desired_status", "SHUTOFF")


@pytest.mark.slow
def test_only_an_edit_with_the_flag_rebuilds(tf, lab, workspaces, recorded, images):
    compute, name = lab.member.sdk.compute, unique("rebuilt")
    networks = [{"uuid": lab.member.sdk.network.find_network("private").id}]

    def with_image(image, **more):
        return server(name=name, networks=networks, image_id=images[image], **more)

    tf.write(with_image("ubuntu"))
    tf.apply()
    before = compute.get_server(tf.state()[SERVER]["id"])
    tf.write(with_image("coreos"))
    assert tf.plan().actions == {SERVER: "replace"}

    tf.write(with_image("coreos", rebuild_on_image_change=True))
    run = tf.apply()
    assert run.actions == {SERVER: "update"}
    run.warning("wipes its root disk", "prevent_destroy")
    after = compute.get_server(before.id)
    assert (after.image.id, after.addresses) == (images["coreos"], before.addresses)
    assert actions(recorded) == ["rebuild"]

    compute.rebuild_server(after, images["plain"])
    compute.wait_for_server(after, interval=0.5)
    tf.assert_empty_plan().warning("the server now shows", images["plain"])

    adopter = workspaces()
    adopter.provider(**lab.member.settings)
    wanted = {"name": name, "image_id": images["coreos"], "rebuild_on_image_change": True}
    adopter.write(generic("server", "compute/server", wanted, adopt_existing=True))
    adopter.expect_error("apply", "image_id differs")
    assert compute.get_server(before.id).image.id == images["plain"]


def test_user_data_is_text_or_base64_and_the_first_network_is_primary(tf, lab, recorded, images):
    script, name = "#cloud-config\npackages: [nginx]\n", unique()
    # By name, the first network sorts last.
    subnets = {"z": ("10.61.0.0/24", "fd00:61::/64"), "a": ("10.62.0.0/24",)}
    estate = [generic(label, "network/network", {"name": label + name}) for label in subnets]
    estate += [
        generic(
            f"{label}{version}",
            "network/subnet",
            {"network_id": ref(label), "cidr": cidr, "ip_version": version},
        )
        for label, cidrs in subnets.items()
        for version, cidr in zip((4, 6), cidrs, strict=False)
    ]

    def write(user_data, *more):
        networks = [{"uuid": ref(label)} for label in subnets]
        attributes = {"name": name, "flavor_id": "1", "image_id": images["ubuntu"]}
        attributes |= {"networks": networks, "user_data": user_data}
        after = [Raw(at(label)) for label in ("z4", "z6", "a4")]
        tf.write(*estate, generic("server", "compute/server", attributes, depends_on=after), *more)

    write(script)
    tf.apply()
    state = tf.state()[SERVER]
    stored = lab.admin.sdk.compute.get_server(state["id"]).user_data
    assert base64.b64decode(stored).decode() == script
    assert state["resource"]["primary_ipv4"].startswith("10.61.0.")
    assert state["resource"]["primary_ipv6"].startswith("fd00:61:")

    place = {"service": "compute", "type": "server", "attributes": {"name": name}}
    write(
        base64.encodebytes(script.encode()).decode(), block("data", f"{GENERIC}s", "all", **place)
    )
    assert tf.apply().actions == {}
    [listed] = tf.state()[f"data.{GENERIC}s.all"]["resources"]
    assert listed["primary_ipv4"] == state["resource"]["primary_ipv4"]
    write(script + "# more\n")
    assert tf.plan().actions == {SERVER: "replace"}
