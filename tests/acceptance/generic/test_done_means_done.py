"""An apply that succeeds has done the job, and one that has not leaves the change in the plan."""

import pytest

from tests.harness import Response, at, eventually, faults, generic, ref, unique

pytestmark = pytest.mark.cli("tofu")


def test_a_retype_that_cinder_declines_fails_and_stays_in_the_plan(tf, form, lab):
    name = unique()
    tf.provider(**lab.admin.settings)

    def write(volume_type, **arguments):
        nowhere = {"name": name, "extra_specs": {"volume_backend_name": "none-has-this-name"}}
        volume = {"size": 1, "volume_type": volume_type}
        form.write(
            form.resource("type", "block_storage/type", nowhere),
            form.resource("volume", "block_storage/volume", volume, **arguments),
        )

    write("__DEFAULT__")
    tf.apply()
    write(ref("type", "resource.name"))
    tf.expect_error("apply", "volume_type", "still shows the old value", "-replace")
    assert form.configured(tf.state()[form.at("volume")])["volume_type"] == "__DEFAULT__"
    assert tf.plan().actions == {form.at("volume"): "update"}


@pytest.mark.slow
def test_without_a_wait_the_next_refresh_judges_an_upgrade(tf, lab, proxy):
    name = unique()
    tf.provider(**lab.member.via(proxy.auth_url).settings)
    template = {
        "name": name,
        "coe": "kubernetes",
        "image_id": "lab-ubuntu",
        "external_network_id": "public",
    }
    template |= {"flavor_id": "m1.small", "master_flavor_id": "m1.small"}

    def write(chosen, **arguments):
        cluster = {"name": name, "cluster_template_id": ref(chosen), "keypair": "lab-key"}
        tf.write(
            generic("old", "magnum/cluster_template", template),
            generic("new", "magnum/cluster_template", template),
            generic(
                "cluster", "magnum/cluster", cluster | {"labels": {"kube_tag": "v1"}}, **arguments
            ),
        )

    write("old")
    tf.apply()
    never = proxy.inject(faults.reply(Response.json({}, 202)), "^POST .*/actions/upgrade")
    write("new", wait=False)
    tf.apply()
    assert never.fired == 1
    plan = tf.plan()
    assert plan.actions == {at("cluster"): "update"}
    assert (
        plan.change(at("cluster"))["before"]["attributes"]["cluster_template_id"]
        == tf.state()[at("old")]["id"]
    )

    # An older Magnum writes the new template's version into the cluster's labels.
    def upgraded(cluster):
        cluster["labels"]["kube_tag"] = "v2"

    proxy.inject(faults.rewrite(upgraded), r"^GET /v1/clusters/[\w-]+$", times=None)
    write("old")
    plan = tf.plan()
    assert plan.actions == {at("cluster"): "update"}
    plan.warning('"labels"', '"v1"', '"v2"')
    tf.apply(plan.file)


@pytest.mark.slow
def test_a_resize_that_stopped_between_its_steps_is_resumed(tf, form, lab, proxy):
    name, sdk = unique(), lab.member.sdk
    server = {"name": name, "image_id": sdk.image.find_image("lab-ubuntu").id, "networks": "none"}
    tf.provider(**lab.member.via(proxy.auth_url).settings)
    form.write(form.resource("server", "compute/server", server | {"flavor_id": "1"}))
    tf.apply()
    id_ = tf.state()[form.at("server")]["id"]

    proxy.inject(faults.stall(), "^POST .*/action", body="resize")
    form.write(form.resource("server", "compute/server", server | {"flavor_id": "2"}))
    running = tf.start("apply")
    eventually(lambda: sdk.compute.get_server(id_).status == "VERIFY_RESIZE")
    assert running.interrupt().code == 1

    proxy.clear()
    assert tf.apply().actions == {form.at("server"): "update"}
    assert [exchange.request.json() for exchange in proxy.writes] == [{"confirmResize": None}]
    live = sdk.compute.get_server(id_)
    assert (live.status, live.flavor.original_name) == ("ACTIVE", "m1.small")
    tf.assert_empty_plan()


def test_small_edits_reach_the_server_and_a_null_that_it_refuses_is_not_sent(tf, lab):
    name, sdk = unique(), lab.member.sdk
    tf.provider(**lab.member.settings)
    address = {"subnet_id": ref("subnet")}

    def write(port, image, volume, **write_only):
        subnet = {"network_id": ref("net"), "cidr": "10.9.0.0/24", "ip_version": 4}
        tf.write(
            generic("net", "network/network", {"name": name, "mtu": None}),
            generic("subnet", "network/subnet", subnet),
            generic("port", "network/port", {"network_id": ref("net")} | port),
            generic("image", "image/image", {"name": name, "properties": image}),
            generic("volume", "block_storage/volume", {"size": 1} | volume, **write_only),
        )

    pair = {"ip_address": "10.9.0.77", "mac_address": "fa:16:3e:00:00:77"}
    write(
        {"fixed_ips": [address], "allowed_address_pairs": [pair]},
        {"os_distro": "ubuntu", "own": "1"},
        {"metadata": {"flag": "True"}},
        write_only_attributes={"metadata": {"kept": "1", "dropped": "2"}, "description": "hidden"},
        write_only_version=1,
    )
    tf.apply()
    ids = {label: tf.state()[at(label)]["id"] for label in ("net", "port", "image", "volume")}
    sdk.network.update_network(ids["net"], mtu=1300)

    edited = (
        {"own": "1"},
        {"metadata": {"flag": "true"}, "description": None},
    )
    write_only = {"write_only_attributes": {"metadata": {"kept": "1"}}, "write_only_version": 2}
    # An `optional()` variable gives a null for the key that is left out.
    pairs = {"allowed_address_pairs": [pair | {"mac_address": None}]}
    write({"fixed_ips": [address, address]} | pairs, *edited, **write_only)
    run = tf.apply()
    assert (run.actions, run.warnings) == (
        {at(label): "update" for label in ("port", "image", "volume")},
        [],
    )
    port, volume = sdk.network.get_port(ids["port"]), sdk.block_storage.get_volume(ids["volume"])
    assert len(port.fixed_ips) == 2
    assert port.allowed_address_pairs == [pair | {"mac_address": port.mac_address}]
    assert sdk.image.get_image(ids["image"]).os_distro is None
    assert volume.metadata == {"flag": "true", "kept": "1"}
    assert not volume.description
    assert sdk.network.get_network(ids["net"]).mtu == 1300

    write({"fixed_ips": [address]} | pairs, *edited, **write_only)
    assert tf.apply().actions == {at("port"): "update"}
    assert len(sdk.network.get_port(ids["port"]).fixed_ips) == 1
    tf.assert_empty_plan()
