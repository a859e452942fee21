"""A floating address by its number, another project's DNS zone, and a share's mount points."""

import pytest

from tests.harness import Raw, block, generic, typed, unique

pytestmark = [pytest.mark.cli("tofu"), pytest.mark.slow]

LINK = "polystack_network_floating_ip_association.link"
FOOTING = """
resource "polystack_network" "net" {}
resource "polystack_network_subnet" "net" {
  network_id = polystack_network.net.id
  cidr       = "10.7.0.0/24"
  ip_version = 4
}
resource "polystack_network_router" "out" {
  external_gateway_info = { network_name = "public" }
}
resource "polystack_network_router_interface" "out" {
  router_id = polystack_network_router.out.id
  subnet_id = polystack_network_subnet.net.id
}
resource "polystack_network_port" "node" {
  network_id = polystack_network.net.id
  depends_on = [polystack_network_router_interface.out]
}
resource "polystack_network_floating_ip" "ip" {
  count                 = 2
  floating_network_name = "public"
}
"""


def test_an_association_takes_the_address_in_place_of_the_id(tf, project):
    def write(**which):
        port = Raw("polystack_network_port.node.id")
        tf.write(FOOTING, typed("link", "network_floating_ip_association", port_id=port, **which))

    tf.provider(**project.settings)
    write(floating_ip_address=Raw("polystack_network_floating_ip.ip[0].floating_ip_address"))
    tf.apply()
    first, second = (tf.state()[f"polystack_network_floating_ip.ip[{n}]"] for n in (0, 1))
    assert project.sdk.network.get_ip(first["id"]).port_id == tf.state()[LINK]["port_id"]
    tf.assert_empty_plan()
    write(floatingip_id=first["id"])
    tf.assert_empty_plan()

    write(floating_ip_address="192.0.2.1")
    tf.expect_error("plan", "192.0.2.1", "Nothing was changed")
    write(floatingip_id=first["id"], floating_ip_address=second["floating_ip_address"])
    tf.expect_error("plan", f"is {second['id']}, and not {first['id']}")
    write(floating_ip_address=second["floating_ip_address"])
    assert tf.apply().actions == {LINK: "replace"}
    ports = [project.sdk.network.get_ip(ip["id"]).port_id for ip in (first, second)]
    assert ports == [None, tf.state()[LINK]["port_id"]]
    tf.assert_empty_plan()


def test_an_administrator_manages_dns_for_another_project(tf, workspaces, lab, project):
    def write(module, name, owner, host="www", ttl=300):
        zone = Raw("polystack_dns_zone.zone.id")
        records = {"name": f"{host}.{name}", "type": "A", "records": ["192.0.2.1"], "ttl": ttl}
        module.write(
            typed("zone", "dns_zone", name=name, email="a@example.org", ttl=ttl, project_id=owner),
            typed("www", "dns_recordset", zone_id=zone, project_id=owner, **records),
        )

    name = f"{unique('zone')}.example."
    tf.provider(**lab.admin.settings)
    write(tf, name, project.project_id)
    assert tf.apply().warnings == []
    write(tf, name, project.project_id, host="web", ttl=600)
    assert tf.apply().warnings == []
    tf.assert_empty_plan()
    (zone,) = project.sdk.dns.zones()
    assert (zone.name, zone.ttl) == (name, 600)
    assert [it.name for it in project.sdk.dns.recordsets(zone, type="A")] == [f"web.{name}"]
    tf.destroy()
    assert list(project.sdk.dns.zones()) == []

    member = workspaces()
    member.provider(**project.settings)
    write(member, name, lab.admin.project_id)
    member.expect_error("apply", "403")
    write(member, name, project.project_id)
    assert member.apply().warnings == []


def test_a_share_shows_where_to_mount_it(tf, project):
    share = {"share_protocol": "NFS", "size": 1}
    tf.provider(**project.settings)
    tf.write(
        typed("typed", "shared_file_system_share", **share),
        generic("generic", "shared_file_system/share", share),
        block(
            "data",
            "polystack_shared_file_system_share",
            "found",
            id=Raw("polystack_shared_file_system_share.typed.id"),
        ),
    )
    tf.apply()
    for state in tf.state().values():
        paths = {it.path for it in project.sdk.shared_file_system.export_locations(state["id"])}
        shown = state.get("resource", state)["export_locations"]
        assert {location["path"] for location in shown} == paths != set()
    tf.assert_empty_plan()
