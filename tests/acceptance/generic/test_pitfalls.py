"""Plans that show a change nobody made, and applies that skip one, where servers respell values."""

import pytest

from tests.harness import ref, unique

pytestmark = pytest.mark.cli("tofu")

ROUTES = [
    {"destination": "10.30.0.0/16", "nexthop": "10.9.0.3"},
    {"destination": "10.20.0.0/16", "nexthop": "10.9.0.2"},
]
# Each attribute as a person writes it, and as the server shows it.
SPELLINGS = {
    "network/network": {"mtu": ("1400", 1400), "tags": (["web", "blue"], ["blue", "web"])},
    "network/subnet": {
        "cidr": ("10.9.0.5/24", "10.9.0.0/24"),
        "ip_version": ("4", 4),
        "host_routes": (ROUTES, ROUTES[::-1]),
    },
    "network/port": {
        "mac_address": ("FA:16:3E:00:AB:CD", "fa:16:3e:00:ab:cd"),
        "allowed_address_pairs": (["10.9.0.64/28"], [{"ip_address": "10.9.0.64/28"}]),
    },
    "network/security_group": {"stateful": ("true", True)},
    "network/security_group_rule": {
        "protocol": ("TCP", "tcp"),
        "ether_type": ("ipv4", "IPv4"),
        "port_range_min": (1, None),
        "port_range_max": ("65535", None),
        "remote_ip_prefix": ("10.1.2.3", "10.1.2.3/32"),
    },
    "identity/project": {"is_enabled": ("true", True), "tags": (["z", "a"], ["a", "z"])},
    "dns/zone": {"ttl": ("3600", 3600)},
    "dns/recordset": {
        "records": (["2001:DB8:0:0::9", "2001:db8::1"], ["2001:db8::1", "2001:db8::9"])
    },
}


def ids(tf):
    return {address.rpartition(".")[2]: values["id"] for address, values in tf.state().items()}


def actions(run):
    return {address.rpartition(".")[2]: action for address, action in run.actions.items()}


def topology(form, name, as_the_server_spells):
    zone = f"{name}.example.com."
    rest = {
        "network": {"name": name},
        "subnet": {"network_id": ref("network"), "dns_nameservers": ["9.9.9.9", "1.1.1.1"]},
        "port": {"network_id": ref("network"), "fixed_ips": [{"subnet_id": ref("subnet")}]},
        "security_group": {"name": name},
        "security_group_rule": {"security_group_id": ref("security_group"), "direction": "ingress"},
        "project": {"name": name if as_the_server_spells else f"{name} "},
        "zone": {"name": zone, "email": "owner@example.com"},
        "recordset": {"zone_id": ref("zone"), "name": f"www.{zone}", "type": "AAAA"},
    }
    for kind, spellings in SPELLINGS.items():
        label = kind.partition("/")[2]
        spelt = {key: pair[as_the_server_spells] for key, pair in spellings.items()}
        yield form.resource(label, kind, rest[label] | spelt)


def test_spelling_and_the_order_of_a_set_are_no_change_but_their_meaning_is(tf, form, lab, proxy):
    name, cloud = unique(), lab.admin.sdk
    tf.provider(**lab.admin.via(proxy.auth_url).settings)
    form.write(*topology(form, name, as_the_server_spells=False))
    assert tf.apply().warnings == []
    made = ids(tf)

    cloud.network.update_subnet(made["subnet"], host_routes=ROUTES[::-1], description="theirs")
    cloud.identity.update_project(made["project"], tags=["a", "z"], description="theirs")
    tf.assert_empty_plan()

    form.write(*topology(form, name, as_the_server_spells=True))
    proxy.clear()
    assert set(actions(tf.apply()).values()) <= {"update"}
    assert proxy.writes == []

    cloud.network.update_subnet(made["subnet"], dns_nameservers=["1.1.1.1", "9.9.9.9"])
    cloud.network.update_port(made["port"], mac_address="fa:16:3e:00:ab:ce")
    cloud.identity.update_project(made["project"], tags=["a", "z", "extra"])
    records = f"/zones/{made['zone']}/recordsets/{made['recordset']}"
    assert cloud.dns.put(records, json={"records": ["2001:db8::1"]}).ok
    form.write(*topology(form, name, as_the_server_spells=False))
    proxy.clear()
    planned = actions(tf.apply())
    assert planned == dict.fromkeys(["subnet", "port", "project", "recordset"], "update")
    assert len(proxy.writes) == len(planned)
    subnet = cloud.network.get_subnet(made["subnet"])
    assert (subnet.dns_nameservers, subnet.description) == (["9.9.9.9", "1.1.1.1"], "theirs")
    assert cloud.network.get_port(made["port"]).mac_address == "fa:16:3e:00:ab:cd"
    assert sorted(cloud.identity.get_project(made["project"]).tags) == ["a", "z"]
    assert len(cloud.dns.get(records).json()["records"]) == 2
    tf.assert_empty_plan()


def test_unset_null_empty_and_false_are_four_things(tf, form, lab, proxy):
    name, cloud = unique(), lab.admin.sdk
    tf.provider(**lab.admin.via(proxy.auth_url).settings)

    def write(subnet, project):
        def subnet_of(label, cidr, more):
            fixed = {"network_id": ref("network"), "ip_version": 4, "cidr": cidr}
            return form.resource(label, "network/subnet", fixed | more)

        form.write(
            form.resource("network", "network/network", {"name": name}),
            subnet_of("unset", "10.1.0.0/24", {}),
            subnet_of("no_gateway", "10.2.0.0/24", {"gateway_ip": None}),
            subnet_of("subnet", "10.9.0.0/24", subnet),
            form.resource("project", "identity/project", {"name": name} | project),
        )

    write(
        {"dns_nameservers": ["9.9.9.9"], "host_routes": ROUTES, "tags": ["a"], "name": name},
        {"tags": ["a"], "description": "text", "is_enabled": True},
    )
    tf.apply()
    made = ids(tf)
    (create,) = proxy.seen("^POST /v2.0/networks")
    assert create.request.json() == {"network": {"name": name}}
    assert cloud.network.get_subnet(made["unset"]).gateway_ip == "10.1.0.1"
    assert cloud.network.get_subnet(made["no_gateway"]).gateway_ip is None

    write(
        {"dns_nameservers": [], "host_routes": None, "tags": [], "name": "", "enable_dhcp": False},
        {"tags": [], "description": None, "is_enabled": False},
    )
    assert actions(tf.apply()) == {"subnet": "update", "project": "update"}
    subnet = cloud.network.get_subnet(made["subnet"])
    assert subnet.dns_nameservers == subnet.host_routes == subnet.tags == []
    assert (subnet.name, subnet.is_dhcp_enabled) == ("", False)
    project = cloud.identity.get_project(made["project"])
    assert (project.tags, project.description, project.is_enabled) == ([], "", False)
    tf.assert_empty_plan()
