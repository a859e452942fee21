"""An apply changes or loses no managed object beyond its plan, typed or generic."""

import pytest

from tests.harness import Raw, at, generic, ref, typed, unique, with_lifecycle

pytestmark = pytest.mark.cli("tofu")


def test_a_subnet_leaves_a_router_without_those_that_share_its_port(tf, recorded, project):
    neutron = project.sdk.network
    footing = [typed("r", "network_router", name="r"), typed("n", "network", name="n")]
    for n in (1, 2, 3, 4):
        place = {"network_id": Raw("polystack_network.n.id"), "cidr": f"fd00:{n}::/64"}
        footing.append(typed(f"s{n}", "network_subnet", ip_version=6, **place))

    def subnet(n):
        return tf.state()[f"polystack_network_subnet.s{n}"]["id"]

    def write(*numbers):
        def interface(n):
            ends = {
                "router_id": Raw("polystack_network_router.r.id"),
                "subnet_id": Raw(f"polystack_network_subnet.s{n}.id"),
            }
            if n % 2:
                return generic(f"i{n}", "network/router_interface", ends)
            return typed(f"i{n}", "network_router_interface", **ends)

        tf.write(*footing, *map(interface, numbers))

    def attached():
        [port] = neutron.ports(device_id=router)
        return {address["subnet_id"] for address in port.fixed_ips}

    write(1, 2, 3, 4)
    assert tf.apply().warnings == []
    router = tf.state()["polystack_network_router.r"]["id"]
    assert tf.state()["polystack_network_router_interface.i4"]["ip_address"].startswith("fd00:4:")

    write(1, 4)
    tf.apply()
    assert attached() == {subnet(1), subnet(4)}

    tf.forget("polystack_network_router_interface.i4")
    tf.import_("polystack_network_router_interface.i4", f"{router}/{subnet(4)}")
    neutron.remove_interface_from_router(router, subnet(1))
    assert tf.apply().actions == {at("i1"): "create"}
    write(1)
    tf.apply()
    assert attached() == {subnet(1)}


def test_an_object_that_a_replacement_or_a_new_label_takes_over_is_still_there(
    tf, recorded, project
):
    neutron = project.sdk.network
    footing = """
    resource "polystack_network" "n" { name = "n" }
    resource "polystack_network_subnet" "s" {
      network_id = polystack_network.n.id
      cidr       = "10.5.0.0/24"
      ip_version = 4
    }
    data "polystack_network" "public" { name = "public" }
    resource "polystack_network_router" "r" {
      external_gateway_info = { network_id = data.polystack_network.public.id }
    }
    resource "polystack_network_router_interface" "i" {
      router_id = polystack_network_router.r.id
      subnet_id = polystack_network_subnet.s.id
    }
    resource "polystack_network_port" "p" {
      network_id = polystack_network_router_interface.i.network_id
    }
    resource "polystack_network_floating_ip" "f" {
      floating_network_id = data.polystack_network.public.id
    }
    """
    ends = {
        "floatingip_id": Raw("polystack_network_floating_ip.f.id"),
        "port_id": Raw("polystack_network_port.p.id"),
    }

    def write(label, **lifecycle):
        takers = [
            typed(label, "network_address_group", name="typed", adopt_existing=True),
            generic(label, "network/address_group", {"name": "generic"}, adopt_existing=True),
            typed(label, "network_floating_ip_association", **ends),
        ]
        tf.write(footing, *(with_lifecycle(taker, **lifecycle) for taker in takers))
        kinds = ("network_address_group", "generic_resource", "network_floating_ip_association")
        return [f"polystack_{kind}.{label}" for kind in kinds]

    def live_ids(addresses):
        state = tf.state()
        groups = {group.id for group in neutron.address_groups(project_id=project.project_id)}
        assert groups == {state[address]["id"] for address in addresses[:2]}
        port_id = neutron.get_ip(state["polystack_network_floating_ip.f"]["id"]).port_id
        assert port_id == state["polystack_network_port.p"]["id"]
        return groups

    old = write("old", create_before_destroy=True)
    tf.apply()
    first = live_ids(old)
    tf.apply(*(f"-replace={address}" for address in old)).warning("The object is kept")
    assert live_ids(old) == first

    # Without `create_before_destroy` in the state, the deletes and the creates run at once.
    write("old")
    tf.apply()
    new = write("new")
    tf.apply()
    live_ids(new)


def test_a_boot_volume_outlives_its_server_once_the_flag_is_off(tf, recorded, project):
    sdk = project.sdk
    image = sdk.image.find_image("lab-plain").id

    def write(flag, config_drive=False, forms=("typed", "generic")):
        def disks(form):
            disk = {"destination_type": "volume", "delete_on_termination": flag}
            volume = Raw(f"polystack_block_storage_volume.{form}.id")
            return [
                disk | {"source_type": "volume", "uuid": volume, "boot_index": 0},
                disk | {"source_type": "blank", "volume_size": 1, "delete_on_termination": True},
            ]

        base = {"flavor_id": "1", "config_drive": config_drive}
        servers = {
            "typed": typed(
                "s",
                "compute_server",
                name="typed",
                block_device_mapping=disks("typed"),
                extra_attributes={"networks": "none"},
                **base,
            ),
            "generic": generic(
                "s",
                "compute/server",
                base
                | {"name": "generic", "networks": "none", "block_device_mapping": disks("generic")},
            ),
        }
        volumes = (typed(form, "block_storage_volume", size=1, image_id=image) for form in servers)
        tf.write(*volumes, *(servers[form] for form in forms))

    def named(diagnostics):
        texts = [item.text for item in diagnostics if "delete_on_termination = false" in item.text]
        return {volume for volume in volumes if any(volume in text for text in texts)}

    servers = ["polystack_compute_server.s", at("s")]
    write(True)
    tf.apply()
    volumes = {it["id"] for address, it in tf.state().items() if address not in servers}
    assert named(tf.plan(*(f"-replace={it}" for it in servers), check=False).errors) == volumes
    write(True, config_drive=True)
    assert named(tf.plan("-refresh=false", check=False).errors) == volumes
    write(True, forms=())
    assert named(tf.plan().warnings) == volumes

    write(None)
    recorded.clear()
    assert tf.apply().actions == dict.fromkeys(servers, "update")
    assert len(recorded.writes) == len(recorded.seen("^PUT .*/os-volume_attachments/")) == 2
    write(None, forms=())
    assert tf.apply().warnings == []
    assert {sdk.block_storage.get_volume(volume).id for volume in volumes} == volumes


def test_a_colleague_neither_loses_nor_changes_a_key_pair(tf, lab, project):
    name, owner = unique("key"), project.sdk.current_user_id

    def write(suffix=""):
        tf.write(
            typed("key", "compute_keypair", name=f"{name}-typed{suffix}"),
            generic("key", "compute/keypair", {"name": f"{name}-generic{suffix}"}),
            typed("secret", "identity_application_credential", name=name + suffix),
            typed("blob", "identity_credential", type="cert", blob="b", user_id=owner),
            f'resource "terraform_data" "user" {{ triggers_replace = {ref("key")} }}',
        )

    def refused(*options):
        errors = tf.plan(*options, check=False).errors
        return sum(owner in error.text for error in errors)

    tf.provider(**project.settings)
    write()
    tf.apply()
    before = tf.state()
    assert "PRIVATE KEY" in before["polystack_compute_keypair.key"]["private_key"]
    with lab.colleague(project) as colleague:
        try:
            tf.provider(**colleague.settings)
            assert tf.apply().actions == {}
            assert refused("-replace=polystack_compute_keypair.key", f"-replace={at('key')}") == 2
            write("-new")
            assert refused() == 3
            tf.destroy("-refresh=false", check=False).error("belongs to another user")
            after = tf.state()
            assert all(after[it] == before[it] for it in before if "polystack" in it)
            assert list(colleague.sdk.compute.keypairs()) == []
        finally:
            tf.provider(**project.settings)
