"""What merged requests cost, counted at the proxy, and that merging changes no answer."""

import json

import pytest

from tests.harness import Raw, Response, block, generic, ref, unique
from tests.harness.faults import Fault
from tests.harness.hcl import GENERIC

RULES = "/v2.0/security-group-rules"
LISTS, READS, PAGES = rf"^GET {RULES}\?", rf"^GET {RULES}/", rf"^GET {RULES}\?.*limit=250"
MANY = 50
# A run reads by id until it has asked for this many objects.
FEW = 20


@pytest.fixture
def account(project, proxy):
    return project.via(proxy.auth_url)


@pytest.fixture
def group(project):
    network = project.sdk.network
    made = network.create_security_group(name=unique("merging"))
    yield made.id
    network.delete_security_group(made)


def rule(group, port):
    ports = {"port_range_min": port, "port_range_max": port}
    return {"security_group_id": group, "direction": "ingress", "protocol": "tcp", **ports}


def apply_rules(tf, account, group, count, **settings):
    tf.provider(**account.settings, **settings)
    values = rule(group, Raw("count.index + 1"))
    tf.write(generic("rule", "network/security_group_rule", values, count=count))
    tf.apply()
    return {address: item["id"] for address, item in tf.state().items()}


def downloaded(proxy):
    bodies = [json.loads(item.answer.body) for item in proxy.seen(f"^GET {RULES}")]
    return sum(len(body.get("security_group_rules", [body])) for body in bodies)


def hiding(hidden):
    def act(stage):
        body = json.loads(stage.forward().body)
        listed = [item for item in body["security_group_rules"] if item["id"] != hidden]
        return Response.json(body | {"security_group_rules": listed})

    return Fault("hidden from the list", act)


@pytest.mark.slow
@pytest.mark.cli("terraform")
def test_one_object_is_one_get_and_a_few_do_not_download_the_rest(
    tf, project, account, proxy, group
):
    others = [rule(group, port) for port in range(1000, 1015)]
    list(project.sdk.network.create_security_group_rules(others))
    (only,) = apply_rules(tf, account, group, 1).values()
    proxy.clear()
    tf.assert_empty_plan()
    assert list(map(str, proxy.exchanges)) == ["POST /v3/auth/tokens", f"GET {RULES}/{only}"]

    apply_rules(tf, account, group, FEW)
    proxy.clear()
    tf.assert_empty_plan()
    assert proxy.seen(LISTS), "nothing was merged"
    assert downloaded(proxy) == FEW
    tf.state_file.unlink()  # the rules go with their group


def test_many_objects_take_few_requests_and_a_list_drops_none(tf, project, account, proxy, group):
    ids = apply_rules(tf, account, group, MANY)
    assert len(proxy.writes) <= MANY / 2
    assert len(list(project.sdk.network.security_group_rules(security_group_id=group))) == MANY + 2

    proxy.clear()
    tf.assert_empty_plan()
    assert len(proxy.seen(PAGES)) == 1
    assert f"project_id={project.project_id}" in str(proxy.seen(PAGES)[0])
    assert len(proxy.seen(f"^GET {RULES}")) <= FEW / 2 + 1

    deleted, hidden = f"{GENERIC}.rule[7]", f"{GENERIC}.rule[31]"
    project.sdk.network.delete_security_group_rule(ids[deleted])
    proxy.clear()
    proxy.inject(hiding(ids[hidden]), LISTS, times=None)
    assert tf.plan().actions == {deleted: "create"}
    for address, status in ((deleted, 404), (hidden, 200)):
        assert [item.answer.status for item in proxy.seen(READS + ids[address])] == [status]
    tf.state_file.unlink()


@pytest.mark.cli("tofu")
def test_merge_requests_false_sends_one_request_for_each_object(tf, account, proxy, group):
    count = FEW + 5
    apply_rules(tf, account, group, count, merge_requests=False)
    assert [list(item.request.json()) for item in proxy.writes] == [["security_group_rule"]] * count

    proxy.clear()
    tf.assert_empty_plan()
    assert (len(proxy.seen(READS)), proxy.seen(LISTS)) == (count, [])
    tf.state_file.unlink()


@pytest.mark.cli("tofu")
def test_a_read_after_a_write_is_fresh_and_a_list_shows_what_a_read_shows(tf, account, proxy):
    def look(label, after):
        place = {
            "service": "network",
            "type": "network",
            "attributes": {"id": ref("net[count.index]")},
        }
        return block("data", GENERIC, label, count=2, depends_on=[after], **place)

    name = {"name": Raw('"merged-${count.index}"')}
    subnet = {"network_id": ref("net[count.index]"), "ip_version": 4, "cidr": "10.9.0.0/24"}
    ports = rule(ref("group[0]"), Raw("count.index + 1"))
    tf.provider(**account.settings)
    tf.write(
        generic("net", "network/network", name | {"tags": ["b", "a"]}, count=2),
        look("before", Raw(f"{GENERIC}.net")),
        generic(
            "subnet", "network/subnet", subnet, count=2, depends_on=[Raw(f"data.{GENERIC}.before")]
        ),
        look("after", Raw(f"{GENERIC}.subnet")),
        generic("group", "network/security_group", name, count=2),
        generic("rule", "network/security_group_rule", ports, count=4),
    )
    tf.apply()
    state = tf.state()
    for index in range(2):
        subnets = [
            state[f"data.{GENERIC}.{label}[{index}]"]["resource"]["subnet_ids"]
            for label in ("before", "after")
        ]
        assert subnets == [[], [state[f"{GENERIC}.subnet[{index}]"]["id"]]]

    tf.provider(**account.settings, merge_requests=False)
    tf.apply("-refresh-only")
    read_alone = tf.state()
    tf.provider(**account.settings)
    proxy.clear()
    tf.apply("-refresh-only")
    assert proxy.seen(r"^GET /v2.0/[\w-]+\?id="), "nothing was merged"
    assert tf.state() == read_alone
    tf.assert_empty_plan()
