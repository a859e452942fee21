"""Neutron objects that need one which no reference leads to, or cannot go while in use."""

import pytest

from tests.harness import at, eventually, generic, ref

pytestmark = pytest.mark.cli("tofu")


@pytest.fixture
def routed(lab):
    """A router with a gateway, and a subnet that is not joined to it yet."""
    public = lab.member.sdk.network.find_network("public").id
    subnet = {"network_id": ref("net"), "cidr": "10.8.0.0/24", "ip_version": 4}
    return public, [
        generic("net", "network/network", {}),
        generic("subnet", "network/subnet", subnet),
        generic("router", "network/router", {"external_gateway_info": {"network_id": public}}),
    ]


def addresses(public):
    port = {"network_id": ref("subnet", "resource.network_id")}
    pair = {"floatingip_id": ref("spare"), "port_id": ref("second")}
    return [
        generic("first", "network/port", port),
        generic("second", "network/port", port),
        generic("address", "network/ip", {"floating_network_id": public, "port_id": ref("first")}),
        generic("spare", "network/ip", {"floating_network_id": public}),
        generic("association", "network/ip_association", pair),
    ]


@pytest.mark.slow
def test_floating_addresses_wait_for_the_router_interface(tf, project, recorded, routed):
    public, base = routed
    tf.write(*base, *addresses(public))
    running = tf.start("apply")

    def refused():
        return {
            it.request.method for it in recorded.writes if it.answer and it.answer.status == 404
        }

    eventually(lambda: refused() == {"POST", "PUT"})
    neutron, own = project.sdk.network, {"project_id": project.project_id}
    [router], [subnet] = neutron.routers(**own), neutron.subnets(**own)
    neutron.add_interface_to_router(router, subnet=subnet.id)
    try:
        assert running.wait().code == 0
        assert [bool(it.port_id) for it in neutron.ips(**own)] == [True, True]
    finally:
        tf.destroy(f"-target={at('first')}", f"-target={at('second')}")
        neutron.remove_interface_from_router(router, subnet=subnet.id)


@pytest.mark.slow
def test_a_missing_router_interface_is_named(tf, recorded, routed):
    public, base = routed
    tf.write(*base, *addresses(public))
    errors = tf.apply(check=False).errors
    assert {it.address for it in errors} == {at("address"), at("association")}
    assert all("polystack_network_router_interface" in it.text for it in errors)
    assert not any("adopt" in it.text for it in errors)


@pytest.mark.slow
def test_what_a_vpn_connection_uses_advises_create_before_destroy(tf, recorded, routed):
    def write(peer, pfs):
        interface = {"router_id": ref("router"), "subnet_id": ref("subnet")}
        local = {"type": "subnet", "endpoints": [ref("interface", "resource.subnet_id")]}
        connection = {
            "vpnservice_id": ref("service"),
            "ikepolicy_id": ref("ike"),
            "ipsecpolicy_id": ref("ipsec"),
            "local_ep_group_id": ref("local"),
            "peer_ep_group_id": ref("peer"),
            "peer_address": "198.51.100.7",
            "peer_id": "198.51.100.7",
        }
        secret = {"sensitive_attributes": {"psk": "secret"}}
        tf.write(
            *routed[1],
            generic("interface", "network/router_interface", interface),
            generic("service", "network/vpn_service", {"router_id": ref("router")}),
            generic("ike", "network/vpn_ike_policy", {"auth_algorithm": "sha256", "pfs": pfs}),
            generic("ipsec", "network/vpn_ipsec_policy", {"auth_algorithm": "sha256"}),
            generic("local", "network/vpn_endpoint_group", local),
            generic("peer", "network/vpn_endpoint_group", {"type": "cidr", "endpoints": [peer]}),
            generic("link", "network/vpn_ipsec_site_connection", connection, **secret),
        )

    write("172.20.0.0/24", "group5")
    tf.apply()
    write("172.21.0.0/24", "group14")
    run = tf.apply(check=False)
    run.error("Cannot update network/vpn_ike_policy", "create_before_destroy")
    run.error("Cannot delete network/vpn_endpoint_group", "create_before_destroy")
