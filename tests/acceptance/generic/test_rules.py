"""Ownership, echoes, stable plans and checks, through the real CLIs."""

import pytest

from tests.harness import Raw, at, block, generic, ref, unique

MAC = "FA:16:3E:00:AB:CD"


def test_only_what_is_named_is_managed_and_dependants_are_left_alone(tf, lab, recorded):
    name, sdk = unique(), lab.admin.sdk.network

    def write(network, extra, **arguments):
        subnet = {"network_id": ref("net", "resource.id"), "cidr": "10.9.0.5/24", "ip_version": "4"}
        port = {"network_id": ref("subnet", "resource.network_id"), "mac_address": MAC}
        tf.write(
            generic("net", "network/network", network, **arguments),
            generic("subnet", "network/subnet", subnet | {"gateway_ip": None}),
            generic("port", "network/port", port),
            generic("node", "baremetal/node", {"driver": "fake-hardware", "extra": extra}),
        )

    network = {"name": name, "description": "ours", "mtu": "1400", "tags": ["b", "a"]}
    write(network, Raw('tomap({ kept = "1", dropped = "2" })'))
    assert tf.apply().warnings == []
    net, subnet, node = (tf.state()[at(label)]["id"] for label in ("net", "subnet", "node"))
    assert sdk.get_subnet(subnet).gateway_ip is None
    baremetal = lab.admin.sdk.baremetal
    baremetal.patch_node(node, [{"op": "add", "path": "/extra/theirs", "value": "3"}])
    tf.assert_empty_plan()

    sdk.set_tags(sdk.get_network(net), ["a", "b", "extra"])
    network = {"name": f"{name}-2", "description": None, "tags": ["a", "b"]}
    write(network, {"kept": "1"})
    assert tf.apply().actions == {at("net"): "update", at("node"): "update"}
    now = sdk.get_network(net)
    assert (now.name, now.description, now.mtu) == (f"{name}-2", "", 1400)
    assert sorted(now.tags) == ["a", "b"]
    assert baremetal.get_node(node).extra == {"kept": "1", "theirs": "3"}

    # Settings, and a key at the value that the server has, take no request at all.
    network |= {"project_id": lab.admin.project_id, "mtu": 1400}
    settings = {"wait": False, "timeouts": {"update": "1m"}, "region_name": "RegionOne"}
    write(network, {"kept": "1"}, **settings)
    plan = tf.plan()
    assert plan.actions == {at("net"): "update"}
    recorded.clear()
    tf.apply(plan.file)
    assert recorded.exchanges == []
    tf.assert_empty_plan()


def test_a_value_that_the_server_drops_warns_once_and_is_no_drift(tf, lab, recorded):
    name = unique()
    # Keystone trims a name, keeps fields that it does not know, and renames one with a colon.
    attributes = {"name": f" {name} ", "tier": "gold", "vendor:colour": "red"}
    tf.write(generic("project", "identity/project", attributes))
    run = tf.apply()
    [dropped] = (warning for warning in run.warnings if "did not keep" in warning.summary)
    assert '"vendor:colour"' in dropped.detail
    project = lab.admin.sdk.identity.get(f"/projects/{tf.state()[at('project')]['id']}").json()
    assert (project["project"]["name"], project["project"]["tier"]) == (name, "gold")
    assert not any("did not keep" in each.summary for each in tf.assert_empty_plan().warnings)


def test_wholly_unknown_attributes_plan_an_update(tf, lab, recorded):
    name = unique()

    def write(**attributes):
        tf.write(
            block("resource", "terraform_data", "later", input=attributes),
            generic("scope", "network/address_scope", Raw("terraform_data.later.output")),
        )

    write(name=name, ip_version=4)
    tf.apply()
    scope = tf.state()[at("scope")]["id"]
    write(name=f"{name}-2", ip_version=4)
    assert tf.apply().actions[at("scope")] == "update"
    assert lab.admin.sdk.network.get_address_scope(scope).name == f"{name}-2"

    # The CLI itself refuses the change of plan, in words that blame the provider.
    tf.forbidden.difference_update(
        {"Provider produced inconsistent", "This is a bug in the provider"}
    )
    write(name=name, ip_version=6)
    stopped = tf.apply(check=False)
    assert stopped.code == 1
    stopped.warning("The plan cannot tell what changes", "run it again")
    assert lab.admin.sdk.network.get_address_scope(scope).name == f"{name}-2"
    assert tf.apply().actions == {at("scope"): "replace"}
    tf.assert_empty_plan()


def test_slips_are_caught_with_no_network(tf, recorded):
    tf.write(
        generic("service", "netwrok/port", {}),
        generic("type", "network/subnett", {}),
        generic("attribute", "network/network", {"nmae": "a"}),
        generic("read_only", "network/network", {"status": "ACTIVE"}),
        generic("lookup_only", "compute/hypervisor", {}),
        generic("orphan", "dns/recordset", {"name": "a.example."}),
        generic("link", "identity/role_assignment", {"role_id": "r", "user_id": "u"}),
    )
    tf.validate().warning('Did you mean "subnet"')
    plan = tf.plan(check=False)
    for words in (
        'Did you mean "network"',
        'Did you mean "subnet"',
        'Did you mean "name"',
        "read-only: the server sets it",
        "data source polystack_generic_resource",
        "give `zone_id`",
        "project_id + user_id + role_id",
    ):
        plan.error(words)
    assert recorded.exchanges == []


@pytest.mark.cli("tofu")
def test_catalog_files_add_types_and_a_malformed_one_is_named(tf, lab):
    own = tf.write(
        "\ufeffservice: plumbing\r",
        "endpoint: {catalog_types: [network], version: v2.0}\r",
        "types:\r",
        "  scope: {path: /address-scopes, key: address_scope, list_key: address_scopes,\r",
        "          attributes: {title: {wire: name}, ip_version: {type: int}}}\r",
        name="own.yaml",
    )
    name = unique()
    tf.provider(**lab.admin.settings, catalog_files=[own])
    tf.write(generic("scope", "plumbing/scope", {"title": name, "ip_version": "4"}))
    tf.apply()
    assert lab.admin.sdk.network.get_address_scope(tf.state()[at("scope")]["id"]).name == name
    tf.assert_empty_plan()

    text = own.read_text()
    own.write_text(text.replace("wire:", "wyre:"))
    tf.expect_error("plan", "own.yaml", "line 5", "wyre")
    own.write_text(text)
