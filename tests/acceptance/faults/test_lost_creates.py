"""A POST whose answer is lost: the object is proved ours, or an error names it."""

import threading
from uuid import uuid4

import pytest

from tests.acceptance.faults.helpers import errors, ids, tcp_rule, template
from tests.harness import faults, generic, ref

pytestmark = pytest.mark.cli("tofu")

LOST = faults.server_error(504, after=True)
RULES = "POST /v2.0/security-group-rules"
MAPPING = [{"local": [{"user": {"name": "{0}"}}], "remote": [{"type": "REMOTE_USER"}]}]


def server_group(label, name, policy="affinity"):
    return generic(label, "compute/server_group", {"name": name, "policy": policy})


def test_an_object_that_is_provably_ours_is_carried_on_with(tf, cloud, proxy, name):
    sdk, own = cloud.sdk, {"project_id": cloud.project_id}
    public = sdk.network.find_network("public").id
    tf.write(
        *(generic(f"net{n}", "network/network", {"name": f"{name}-{n}"}) for n in range(4)),
        generic("group", "network/security_group", {"name": name}),
        *(
            generic(f"rule{n}", "network/security_group_rule", tcp_rule(ref("group"), 80 + n))
            for n in range(4)
        ),
        generic("ip", "network/ip", {"floating_network_id": public, "description": name}),
        generic(
            "subnet",
            "network/subnet",
            {"network_id": ref("net0"), "cidr": "10.5.0.0/24", "ip_version": 4},
        ),
        generic("router", "network/router", {"name": name}),
        generic(
            "link",
            "network/router_interface",
            {"router_id": ref("router"), "subnet_id": ref("subnet")},
        ),
        generic("qos", "network/qos_policy", {"name": name}),
        generic(
            "limit",
            "network/qos_bandwidth_limit_rule",
            {"qos_policy_id": ref("qos"), "max_kbps": 9},
        ),
        generic("image", "image/image", {"name": name}),
        generic("key", "compute/keypair", {"name": name}),
        generic("mapping", "identity/mapping", {"id": name, "rules": MAPPING}),
        server_group("late", name),
        template("template", name),
    )
    for fault, pattern in [
        (faults.drop(after=True), "POST /v2.0/networks"),
        (LOST, "POST /v2.0/(security-groups|floatingips|subnets|routers|qos)|add_router_interface"),
        (faults.cut_off(), RULES),
        (faults.not_json(), "POST /v2/images|POST .*/os-keypairs"),
        (faults.drop(after=True), "POST /v1/clustertemplates"),
    ]:
        proxy.inject(fault, pattern, times=None)
    # The repeat of this PUT is refused as a duplicate.
    proxy.inject(LOST, "PUT .*/mappings/")
    # The server acts only once the provider has looked, and seen nothing.
    backlog = []
    proxy.inject(faults.slow_server(backlog), "POST .*/os-server-groups")
    proxy.inject(faults.meanwhile(lambda: backlog.pop()()), "GET .*/os-server-groups", nth=2)
    proxy.latency = 0.1  # so that creates queue up behind the first

    run = tf.apply("-parallelism=20")

    run.warning("A secret may be lost", "private_key")
    state = ids(tf)
    assert all(item.fault for item in proxy.seen("^POST") if not item.is_login)
    for path, key in [("networks", "networks"), ("security-group-rules", "security_group_rules")]:
        assert proxy.seen(f"POST /v2.0/{path}", body=f'"{key}"'), "no bulk request"
        look_ups = proxy.seen(rf"GET /v2.0/{path}\?(?!id=)")
        assert len(look_ups) == 2 * len(proxy.seen(f"POST /v2.0/{path}"))
    rules = sdk.network.security_group_rules(security_group_id=state["group"], protocol="tcp")
    magnum = sdk.container_infrastructure_management
    in_cloud = [
        *((f"net{item.name[-1]}", item) for item in sdk.network.networks(**own)),
        *((f"rule{item.port_range_min - 80}", item) for item in rules),
        *(("group", item) for item in sdk.network.security_groups(name=name)),
        *(("subnet", item) for item in sdk.network.subnets(**own)),
        *(("router", item) for item in sdk.network.routers(**own)),
        *(("link", item) for item in sdk.network.ports(device_id=state["router"])),
        *(("qos", item) for item in sdk.network.qos_policies(**own)),
        *(("limit", item) for item in sdk.network.qos_bandwidth_limit_rules(state["qos"])),
        *(("ip", item) for item in sdk.network.ips(**own)),
        *(("image", item) for item in sdk.image.images(name=name)),
        *(("key", item) for item in sdk.compute.keypairs()),
        *(("late", item) for item in sdk.compute.server_groups()),
        *(("template", item) for item in magnum.cluster_templates() if item.name == name),
        ("mapping", sdk.identity.get_mapping(name)),
    ]
    assert sorted((label, item.id) for label, item in in_cloud) == sorted(state.items())
    proxy.latency = 0
    tf.assert_empty_plan()


def test_an_object_that_cannot_be_proved_ours_is_named_and_never_taken(
    tf, cloud, proxy, name, undo
):
    compute, identity, post = cloud.sdk.compute, cloud.sdk.identity, "POST .*/os-server-groups"
    undo.callback(lambda: [compute.delete_server_group(item) for item in compute.server_groups()])

    def outsider(name):
        return compute.create_server_group(name=name, policy="affinity").id

    def named(name):
        return {item.id for item in compute.server_groups() if item.name == name}

    older = {label: outsider(label) for label in ("taken", "taken_unsent")}
    proxy.inject(LOST, post, body='"taken"')
    proxy.inject(faults.drop(), post, body='"taken_unsent"')
    # Both twins are made before either hears that its answer is lost.
    both = threading.Barrier(2, timeout=120)
    proxy.inject(faults.meanwhile(both.wait, hang_up=True), post, times=2, body='"twins"')
    proxy.inject(faults.drop(), post, body='"one_twin"')
    backlog = []
    proxy.inject(faults.slow_server(backlog), post, body='"too_slow"')
    raced = faults.Fault("raced", lambda stage: outsider("raced") and faults.page(502, "Down"))
    proxy.inject(raced, post, body='"raced"')
    proxy.inject(LOST, "POST /v3/policies")
    proxy.inject(faults.drop(), "POST .*/os-keypairs|POST /v1/clustertemplates", times=2)
    tf.write(
        *(server_group(label, label) for label in ("taken", "taken_unsent", "too_slow")),
        *(server_group(f"{label}{n}", label) for label in ("twins", "one_twin") for n in (0, 1)),
        server_group("raced", "raced", policy="anti-affinity"),
        generic("nameless", "identity/policy", {"type": name, "blob": "{}"}),
        generic("key", "compute/keypair", {"name": name}),
        template("template", name),
    )

    said = errors(tf.apply("-parallelism=20", check=False))

    [policy] = identity.policies(type=name)
    undo.callback(identity.delete_policy, policy)
    [(answered, its_id)] = ids(tf).items()
    assert named("one_twin") == {its_id}
    assert len(said) == 10 and all("may exist" in text for text in said.values())
    assert len(proxy.seen(post)) == 8
    [new] = named("taken") - {older["taken"]}
    assert f"compute/server_group/{new}" in said["taken"]
    assert not any(old in text for old in [*older.values(), its_id] for text in said.values())
    [unanswered] = {"one_twin0", "one_twin1"} - {answered}
    for label in ("taken_unsent", "too_slow", unanswered):
        assert "None is to be seen yet" in said[label]
    assert [twin in said[f"twins{n}"] for twin in named("twins") for n in (0, 1)] == [True] * 4
    assert named("raced").pop() in said["raced"]
    assert f"identity/policy/{policy.id}" in said["nameless"]
    assert f"compute/keypair/{name}" in said["key"]
    assert name in said["template"]

    # What the errors advise works.
    backlog.pop()()
    tf.forget(f"polystack_generic_resource.{answered}")
    tf.write(
        server_group("taken", "taken"),
        server_group("too_slow", "too_slow"),
        *(
            f'import {{\n to = polystack_generic_resource.{label}\n id = "{import_id}"\n}}'
            for label, import_id in [
                ("taken", f"compute/server_group/{new}"),
                ("too_slow", "compute/server_group/too_slow"),
            ]
        ),
    )
    assert set(tf.apply().actions.values()) == {"import"}
    tf.assert_empty_plan()


def test_only_a_refused_bulk_create_is_sent_again_singly(tf, cloud, proxy, name, undo):
    network = cloud.sdk.network
    group = network.create_security_group(name=name).id
    undo.callback(network.delete_security_group, group)
    network.create_security_group_rule(**tcp_rule(group, 1))
    rule = "network/security_group_rule"
    tf.write(
        *(generic(f"net{n}", "network/network", {"name": f"{name}-{n}"}) for n in range(5)),
        # Two bad ones, since the first to arrive may be sent alone.
        generic("duplicate", rule, tcp_rule(group, 1)),
        generic("invalid", rule, tcp_rule(group, 2) | {"remote_group_id": str(uuid4())}),
        *(generic(f"rule{port}", rule, tcp_rule(group, port)) for port in (3, 4, 5)),
    )
    proxy.inject(faults.server_error(503), "POST /v2.0/networks", times=None, body='"networks"')
    proxy.latency = 0.3

    said = errors(tf.apply(check=False))

    proxy.latency = 0
    assert "already exists" in said.pop("duplicate")
    assert "does not exist" in said.pop("invalid")
    bulks = proxy.seen(RULES, body='"security_group_rules"')
    assert any(item.answer.status in (404, 409) for item in bulks)
    rules = network.security_group_rules(security_group_id=group, protocol="tcp")
    made = {f"rule{item.port_range_min}": item.id for item in rules if item.port_range_min > 1}
    made |= {
        f"net{item.name[-1]}": item.id for item in network.networks(project_id=cloud.project_id)
    }
    assert ids(tf) == made
    assert made.keys() | said.keys() == {"rule3", "rule4", "rule5", *(f"net{n}" for n in range(5))}
    assert len(said) >= 2 and all("may exist" in text and "503" in text for text in said.values())
    assert [len(proxy.seen("POST", body=f'"{name}-{n}"')) for n in range(5)] == [1] * 5
