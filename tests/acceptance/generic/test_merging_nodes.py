"""Merged requests for the types that have no filter by id: servers, volumes and pool members."""

import pytest

from tests.harness import Raw, faults, generic
from tests.harness.cluster import empty_pool, nodes, site
from tests.harness.hcl import GENERIC

pytestmark = pytest.mark.cli("tofu")

NODES = 5
# Without a filter by id, a refresh reads this many objects alone before it reads a page.
FEW = 3
ID = r"[0-9a-f-]{36}"
BATCH = r"^PUT .*/members"


@pytest.fixture
def at(tf, project, proxy):
    tf.provider(**project.via(proxy.auth_url).settings)
    with site(project) as made:
        yield made


@pytest.mark.slow
def test_a_cluster_is_refreshed_from_lists_and_reads_the_same(tf, project, proxy, at):
    settings = project.via(proxy.auth_url).settings
    tf.write(*nodes(at, NODES, typed=False))
    tf.apply()
    assert len(proxy.seen(rf"^GET .*/pools/{ID}$")) == 1
    assert len(proxy.seen(rf"^GET .*/os-volume_attachments/{ID}$")) == 2 * NODES  # before, after
    assert proxy.seen(r"^GET .*/servers/detail\?limit="), "no polls were shared"

    tf.provider(**settings, merge_requests=False)
    tf.apply("-refresh-only")
    read_alone = tf.state()
    tf.provider(**settings)
    proxy.clear()
    tf.apply("-refresh-only")
    assert tf.state() == read_alone
    for collection in ("servers", "volumes", "members"):
        assert len(proxy.seen(rf"^GET .*/{collection}(/detail)?\?limit=")) == 1
        assert len(proxy.seen(rf"^GET .*/{collection}/{ID}$")) == FEW
    assert proxy.seen("os-volume_attachments") == []

    # Neither change may hide behind the witnesses.
    compute, state = project.sdk.compute, tf.state()
    changed, detached = (state[f"{GENERIC}.attachment[{n}]"]["resource"] for n in (1, 2))
    body = {"volumeAttachment": {"volumeId": changed["id"], "delete_on_termination": True}}
    path = f"/servers/{changed['server_id']}/os-volume_attachments/{changed['id']}"
    compute.put(path, json=body, microversion="2.85", raise_exc=True)
    compute.delete_volume_attachment(detached["server_id"], detached["id"])
    volume = project.sdk.block_storage.get_volume(detached["id"])
    project.sdk.block_storage.wait_for_status(volume, "available", interval=0.3)
    proxy.clear()
    plan = tf.plan()
    assert plan.actions == {f"{GENERIC}.attachment[2]": "create"}
    assert plan.change(f"{GENERIC}.attachment[1]")["before"]["resource"]["delete_on_termination"]
    assert sorted(item.answer.status for item in proxy.seen("os-volume_attachments")) == [200, 404]


@pytest.fixture
def pool(tf, project, proxy):
    tf.provider(**project.via(proxy.auth_url).settings)
    with empty_pool(project, project.sdk.network.find_subnet("private-subnet").id) as made:
        yield made


def members(pool, count):
    values = {"pool_id": pool.id, "address": Raw('"192.0.2.${count.index + 1}"')}
    return generic("member", "load_balancer/member", values | {"protocol_port": 80}, count=count)


def in_pool(project, pool):
    return {item.address: item for item in project.sdk.load_balancer.members(pool.id)}


def ids_by_address(tf):
    return {item["resource"]["address"]: item["id"] for item in tf.state().values()}


@pytest.mark.parametrize("is_lost", [False, True])
def test_the_members_of_a_new_pool_are_added_together(tf, project, proxy, pool, is_lost):
    tf.write(members(pool, 8))
    if is_lost:
        proxy.inject(faults.drop(after=True), BATCH)
    run = tf.apply()
    batches = proxy.seen(BATCH)
    assert batches and all(item.request.query == {"additive_only": ["true"]} for item in batches)
    assert len(proxy.writes) <= 4
    assert ("found after a lost answer" in run.stdout) == is_lost
    made = in_pool(project, pool)
    assert len(made) == 8
    assert ids_by_address(tf) == {address: item.id for address, item in made.items()}
    assert {(item.weight, item.is_admin_state_up, item.backup) for item in made.values()} == {
        (1, True, False)
    }
    tf.state_file.unlink()  # the members go with their load balancer


def test_a_pool_with_anothers_member_gets_no_batch(tf, project, proxy, pool):
    octavia = project.sdk.load_balancer
    theirs = octavia.create_member(pool.id, address="192.0.2.3", protocol_port=80, weight=7)
    tf.write(members(pool, 4))
    run = tf.apply(check=False)
    assert [error.address for error in run.errors] == [f"{GENERIC}.member[2]"]
    assert proxy.seen(BATCH) == []
    assert len(ids_by_address(tf)) == 3
    kept = in_pool(project, pool)["192.0.2.3"]
    assert (kept.id, kept.weight) == (theirs.id, 7)
    tf.state_file.unlink()


def test_an_octavia_without_additive_only_gets_no_batch(tf, project, proxy, pool):
    def older(document):
        document["versions"] = [v for v in document["versions"] if int(v["id"][3:]) < 11]

    proxy.inject(faults.rewrite(older), "^GET /$", times=None)
    tf.write(members(pool, 4))
    tf.apply()
    (asked,) = proxy.seen("^GET /$")
    assert asked.service == "octavia"
    assert [item.request.method for item in proxy.writes] == ["POST"] * 4
    tf.state_file.unlink()
