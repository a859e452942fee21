"""A plan refuses a value exactly when the real service does."""

import itertools

import pytest

from tests.harness import generic, typed

pytestmark = pytest.mark.cli("tofu")

WIRE = {
    "ether_type": "ethertype",
    "is_dhcp_enabled": "enable_dhcp",
    "prefix_length": "prefixlen",
}
PROTOCOLS = [None, "tcp", "17", "icmp", "vrrp"]
PORTS = [(22, None), (None, 22), (0, 0), (8, 0), (22, 23), (1, 65535), (300, 400), (1, 70000)]
RULES = [
    *(
        {"protocol": protocol, "port_range_min": low, "port_range_max": high}
        for protocol, (low, high) in itertools.product(PROTOCOLS, PORTS)
    ),
    *({"protocol": name} for name in ("tpc", "GRE", "any", "255", "256", "ipv6-icmp")),
    *(
        {"ether_type": version, "remote_ip_prefix": prefix}
        for version in (None, "ipv6")
        for prefix in ("10.0.0.5/24", "10.1.0.5", "2001:db8::/32", "10.0.0.0/33")
    ),
    {"direction": "Ingress"},
    {"ether_type": "IPv5"},
    {"protocol": "esp", "description": "x" * 255},
    {"protocol": "ah", "description": "x" * 256},
]
SLAAC = {"ip_version": 6, "ipv6_address_mode": "slaac"}
SUBNETS = [
    {},
    {"cidr": "10.0.0.0/33"},
    {"cidr": "10.1.0.0/24", "ip_version": 5},
    {"cidr": "10.2.0.0/24", "ip_version": 6},
    {"cidr": "10.3.0.0/31"},
    {"cidr": "10.14.0.0/31", "is_dhcp_enabled": False},
    {"cidr": "10.4.0.0/31", "is_dhcp_enabled": False, "gateway_ip": ""},
    {"cidr": "10.5.0.0/24", "prefix_length": 24},
    {"cidr": "10.6.0.0/24", "gateway_ip": "10.6.0.1/24"},
    {"cidr": "10.7.0.0/24", "gateway_ip": "10.99.0.1"},
    {"cidr": "10.8.0.0/24", "allocation_pools": [{"start": "10.8.0.9", "end": "10.8.0.20"}]},
    {"cidr": "10.9.0.0/24", "allocation_pools": [{"start": "10.8.0.9", "end": "10.8.0.20"}]},
    {"cidr": "10.10.0.0/24", "allocation_pools": [{"start": "10.10.0.9"}]},
    {"cidr": "10.13.0.0/24", "allocation_pools": [{"start": "10.13.0.10", "end": "10.13.0.9"}]},
    *(
        {"cidr": f"10.{last}.0.0/24", "gateway_ip": f"10.{last}.0.{last}"}
        | {"allocation_pools": [{"start": f"10.{last}.0.9", "end": f"10.{last}.0.20"}]}
        for last in (20, 21)
    ),
    {"cidr": "10.11.0.0/24", "dns_nameservers": ["2001:db8::1"]},
    {"cidr": "10.12.0.0/24", "ipv6_ra_mode": "slaac"},
    {"cidr": "2001:db8:1::/64", **SLAAC},
    {"cidr": "2001:db8:2::/56", **SLAAC},
    {"cidr": "2001:db8:3::/64", **SLAAC, "ipv6_ra_mode": "dhcpv6-stateful"},
    {"cidr": "2001:db8:4::/64", **SLAAC, "is_dhcp_enabled": False},
]
MACS = ["FA-16-3E-0-0-1", "fa16.3e00.0002", "fa163e000003", "fa:16:3e:00:00", "fa:16:3e:00:00:0g"]


def test_rules_subnets_and_ports_are_refused_as_neutron_refuses_them(tf, project):
    neutron = project.sdk.network
    group = neutron.create_security_group(name="checked")
    network = neutron.create_network(name="checked")
    in_group = {"security_group_id": group.id, "direction": "ingress"}
    cases = [
        *(("security_group_rule", in_group | rule) for rule in RULES),
        *(("subnet", {"network_id": network.id, "ip_version": 4} | one) for one in SUBNETS),
        *(("port", {"network_id": network.id, "mac_address": mac}) for mac in MACS),
    ]
    blocks, refused = [], set()
    try:
        for number, (kind, values) in enumerate(cases):
            body = {WIRE.get(name, name): it for name, it in values.items() if it is not None}
            if body.get("gateway_ip") == "":
                body["gateway_ip"] = None
            path = f"/{kind.replace('_', '-')}s"
            status = neutron.post(path, json={kind: body}, raise_exc=False).status_code
            assert status in (201, 400, 409), (values, status)
            # A rule's conflict is with an earlier one that says the same.
            if status == 400 or (status == 409 and kind != "security_group_rule"):
                refused.add(number)
            blocks.append(typed(f"case_{number}", f"network_{kind}", **values))
            blocks.append(generic(f"case_{number}", f"network/{kind}", values))
    finally:
        for port in neutron.ports(network_id=network.id, device_owner=""):
            neutron.delete_port(port)
        neutron.delete_network(network)
        neutron.delete_security_group(group)
    assert 0 < len(refused) < len(cases)

    tf.provider(**project.settings)
    tf.write(*blocks)
    failed = {error.address for error in tf.plan(check=False).errors}
    disagreements = [
        (address, values, "Neutron refuses" if number in refused else "Neutron takes")
        for number, (kind, values) in enumerate(cases)
        for resource in (f"network_{kind}", "generic_resource")
        if ((address := f"polystack_{resource}.case_{number}") in failed) != (number in refused)
    ]
    assert disagreements == []


def test_no_roles_do_not_become_all_roles(tf, project):
    lists = {"none": [], "one": [{"name": "reader"}], "all": None}
    tf.provider(**project.settings)
    kind = "identity_application_credential"
    tf.write(*(typed(label, kind, name=label, roles=roles) for label, roles in lists.items()))
    run = tf.plan(check=False)
    assert [error.address for error in run.errors] == [f"polystack_{kind}.none"]
    run.error("all of the user's roles")
