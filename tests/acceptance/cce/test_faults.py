"""A busy cluster, a flaky gateway, a cloud out of stock, and a user out of patience."""

import os
import random
import signal
import time

import pytest

from tests.acceptance.cce.cloud import WEB, made_elsewhere
from tests.harness import Response, eventually
from tests.simulators.cce import Fault, cce_error, gateway_error

POST = ("POST", "/nodepools")
ONE_POOL = "/nodepools/.+"
WRONG_URL = gateway_error(404, "APIGW.0101", "The API does not exist")
SCALING = {"phase": "Synchronized", "currentNode": 2, "creatingNode": 2}


def assert_kept_as_tainted(cce, tf):
    instance = tf.instances()[WEB]
    assert instance["attributes"]["id"] == cce.cluster.pool("web").id
    assert instance["status"] == "tainted"


def test_a_busy_cluster_and_a_flaky_gateway_do_not_fail_an_apply(cce, cloud, tf):
    def begin_upgrade():
        cce.cluster.phase, cce.cluster.next_phases = "Upgrading", ["Available"]

    cce.every_phase = True
    cce.cluster.phase, cce.cluster.next_phases = "Creating", ["Creating", "Available"]
    cce.faults += [
        Fault(*POST, cce_error(400, "CCE.01400023", "operation conflict")),
        Fault(*POST, cce_error(403, "CCE.01403001", "cluster is upgrading"), then=begin_upgrade),
        Fault(*POST, Response(504, b"<h1>Gateway Time-out</h1>"), carried_out=True),
        Fault("GET", ONE_POOL, WRONG_URL),
        Fault("DELETE", ONE_POOL, None, carried_out=True),
    ]
    tf.write(cloud.pool(initial_node_count=2))
    tf.apply().warning("found after a lost answer", "504")
    assert len(cce.calls(*POST)) == 3
    (pool,) = cloud.pools().values()
    assert pool["status"] == pool["status"] | {"phase": "", "currentNode": 2}
    assert (tf.state()[WEB]["id"], tf.state()[WEB]["status"]) == (
        pool["metadata"]["uid"],
        "Available",
    )

    throttled = gateway_error(429, "APIGW.0308", "The throttling threshold has been reached")
    cce.faults.append(Fault("GET", "/nodepools", throttled, then=cce.iam.tokens.clear))
    tf.assert_empty_plan()
    tf.destroy()
    assert not cloud.pools()
    assert not any(fault.times for fault in cce.faults)


@pytest.mark.cli("tofu")
def test_each_refusal_gets_its_own_message_and_adopts_nothing(cce, cloud, tf):
    def refusing(name, response):
        cluster = cce.add_cluster(name)
        cce.faults.append(Fault("POST", f"{cluster.id}/nodepools", response, times=99))
        return cluster

    theirs = made_elsewhere(cce, "taken")
    twins = [cce.cluster.add_subnet("twin") for _ in range(2)]
    refusing("no-quota", cce_error(400, "CCE.01400009", "Insufficient CPU quota."))
    forbidden = refusing("forbidden", cce_error(403, "CCE.01403001", "no cce:nodepool:create"))
    silent = refusing("silent", None)
    cce.add_cluster("asleep").phase = "Hibernation"
    cce.add_cluster("upgrading").phase = "Upgrading"
    short = {"timeouts": {"create": "5s"}}
    tf.write(
        cloud.pool("taken"),
        cloud.pool("ambiguous", network="twin"),
        cloud.pool("missing", network="nowhere"),
        *(cloud.pool(name, cluster=name) for name in ("no-quota", "forbidden", "asleep", "mai")),
        *(cloud.pool(name, cluster=name, **short) for name in ("silent", "upgrading")),
    )
    run = tf.apply(check=False)
    run.error("already has a node pool called taken", f"{cce.cluster.id}/{theirs}")
    run.error("more than one subnet", *twins)
    assert "network" in run.error('"nowhere"', "nodes (").code
    assert "cluster" in run.error('"mai"', f"main ({cce.cluster.id})").code
    run.error("Insufficient CPU quota.", "out of quota", "request id")
    run.error("no cce:nodepool:create")
    run.error("phase Hibernation", "make it available")
    run.error("cluster upgrading, which is busy", "timed out")
    run.error("may exist", f"{silent.id}/silent")
    for cluster in (forbidden, silent):
        assert len(cce.calls("POST", f"{cluster.id}/nodepools")) == 1
    assert not tf.state()
    assert list(cce.cluster.pools) == [theirs]


@pytest.mark.cli("terraform")
def test_two_creates_of_one_name_do_not_share_a_pool(cce, cloud, tf):
    cce.faults.append(Fault(*POST, None, carried_out=True))
    tf.write(cloud.pool("first", name="web"), cloud.pool("second", name="web"))
    tf.expect_error("apply", "already has a node pool called web")
    (state,) = tf.state().values()
    assert state["id"] == cloud.pools()["web"]["metadata"]["uid"]


def test_a_create_that_fails_times_out_or_is_interrupted_keeps_the_id(cce, cloud, tf):
    cce.stick_at = {"phase": "SoldOut"}
    tf.write(cloud.pool(initial_node_count=2, availability_zone="zone-2"))
    tf.expect_error("apply", "flavor s3.large.2 in zone zone-2", "sold out", "quota")
    assert_kept_as_tainted(cce, tf)

    # Ctrl-C comes while the create is under way, and its answer is lost as well.
    def interrupt():
        os.killpg(running.process.pid, signal.SIGINT)

    cce.stick_at = SCALING
    cce.faults.append(Fault(*POST, None, carried_out=True, then=interrupt))
    running = tf.start("apply")
    assert running.wait().code != 0
    assert len(cce.calls(*POST)) == 2
    assert_kept_as_tainted(cce, tf)

    cce.cluster.pools.clear()
    tf.write(cloud.pool(initial_node_count=2, timeouts={"create": "5s"}))
    tf.expect_error("apply", "timed out", "2 being created")
    assert_kept_as_tainted(cce, tf)

    cce.stick_at = None
    tf.write(cloud.pool(initial_node_count=2))
    assert tf.apply().actions == {WEB: "replace"}
    tf.assert_empty_plan()


@pytest.mark.cli("terraform")
def test_a_failed_update_or_delete_leaves_the_truth_in_state(cce, cloud, tf):
    tf.write(cloud.pool(k8s_tags={"tier": "web"}))
    tf.apply()
    cce.faults.append(Fault("PUT", ONE_POOL, Response.json({})))
    # The timeout ends the reads that hope for a stale answer.
    brief = {"wait": False, "timeouts": {"update": "8s"}}
    tf.write(cloud.pool(k8s_tags={"tier": "api"}, initial_node_count=1, **brief))
    run = tf.apply(check=False)
    for name, kept in (("k8s_tags", {"tier": "web"}), ("initial_node_count", 0)):
        run.error("CCE ignored a change", f"{name} was sent")
        assert tf.state()[WEB][name] == kept

    lacking = {"type": "QuotaInsufficient", "status": "True", "message": "too few cores"}
    cce.stick_at = {"phase": "SoldOut", "conditions": [lacking]}
    tf.write(cloud.pool(k8s_tags={"tier": "api"}, initial_node_count=2))
    tf.expect_error("apply", "too few cores", "The project is out of quota")
    assert (tf.state()[WEB]["initial_node_count"], tf.state()[WEB]["k8s_tags"]) == (
        0,
        {"tier": "api"},
    )
    assert "status" not in tf.instances()[WEB]

    # A pool that cannot grow can still be relabelled.
    tf.write(cloud.pool(k8s_tags={"tier": "db"}, initial_node_count=2, min_ready_nodes=0))
    tf.apply()
    pool = cce.cluster.pool("web")
    assert (pool.template["k8sTags"], tf.state()[WEB]["status"]) == ({"tier": "db"}, "SoldOut")

    def fail():
        pool.stuck = {"phase": "Error"}

    accepted = Response.json(pool.document() | {"status": {"phase": "Deleting"}})
    cce.faults.append(Fault("DELETE", ONE_POOL, accepted, then=fail))
    tf.expect_error("destroy", "failed to delete node pool web")
    assert tf.state()[WEB]["id"] == pool.id
    tf.destroy()
    assert not cloud.pools()


@pytest.mark.cli("tofu")
def test_only_cces_own_404_drops_a_pool(cce, cloud, tf):
    tf.write(cloud.pool())
    tf.apply()
    cce.faults = [Fault("GET", "/nodepools.*", WRONG_URL, times=99)]
    tf.expect_error("apply", "APIGW.0101")
    assert WEB in tf.state()

    # A list that lacks the pool, and subnets that may not be listed, change nothing.
    cce.faults = [
        Fault("GET", "/nodepools", Response.json({"kind": "List"})),
        Fault("GET", "/subnets", gateway_error(403, "VPC.2701", "no permission")),
    ]
    tf.assert_empty_plan()
    assert not any(fault.times for fault in cce.faults)

    # A delete's 404 may be about something else.
    cce.faults = [Fault("DELETE", ONE_POOL, cce_error(404, "CCE.01404001", "Resource not found."))]
    tf.expect_error("destroy", "CCE.01404001", "still exists")
    assert WEB in tf.state()

    cce.cluster.pools.clear()
    assert tf.plan().actions == {WEB: "create"}
    tf.destroy("-refresh=false")
    assert WEB not in tf.state()


@pytest.mark.cli("tofu")
def test_pools_of_one_cluster_share_their_look_ups(cce, cloud, tf):
    def reads_of_a_plan():
        cce.requests.clear()
        tf.assert_empty_plan()
        return len(cce.calls("GET", "/(clusters|subnets).*"))

    def await_a_poll():
        seen = len(cce.calls("GET", "/nodepools"))
        eventually(lambda: len(cce.calls("GET", "/nodepools")) > seen, "a poll of the list")

    cce.stick_at = SCALING
    tf.write(*(cloud.pool(f"pool-{number}", initial_node_count=2) for number in range(10)))
    running = tf.start("apply")
    eventually(lambda: len(cce.cluster.pools) == 10, "every create")
    await_a_poll()
    single_reads = cce.calls("GET", ONE_POOL)
    await_a_poll()
    assert cce.calls("GET", ONE_POOL) == single_reads
    for pool in cce.cluster.pools.values():
        pool.stuck = None
    assert running.wait().code == 0
    assert {state["network_name"] for state in tf.state().values()} == {"nodes"}

    # The pools, the cluster, and the subnets' full page and empty page.
    assert reads_of_a_plan() == 4
    assert len(cce.calls("POST", "/tokens") + cce.calls("GET", "/v3/projects")) == 1
    cloud.sign_in(tf, merge_requests=False)
    assert reads_of_a_plan() == 4 * 10


@pytest.mark.cli("tofu")
def test_random_faults_leave_no_duplicate_and_no_orphan(cce, cloud, tf):
    """Every kind of request fails now and then, before or after the cloud has acted."""
    seeded = random.Random(4)
    answers = [None, Response(502, b"<h1>Bad Gateway</h1>"), Response(200, b"<html>")]
    throttled = cce_error(429, "CCE.01429002", "locked")

    def spoil(method, path, count):
        for _ in range(count):
            lost = Fault(method, path, seeded.choice(answers), carried_out=True)
            cce.faults.append(seeded.choice([lost, lost, Fault(method, path, throttled)]))

    names = [f"pool-{number}" for number in range(6)]
    for tier, method in (("a", "POST"), ("b", "PUT")):
        spoil(method, "/nodepools.*", 5)
        spoil("GET", "/nodepools.*", 4)
        tf.write(*(cloud.pool(n, initial_node_count=1, k8s_tags={"tier": tier}) for n in names))
        tf.apply()
        pools = cce.cluster.pools.values()
        assert {pool.id for pool in pools} == {state["id"] for state in tf.state().values()}
        assert [(pool.nodes, pool.template["k8sTags"]) for pool in pools] == [
            (1, {"tier": tier})
        ] * 6
    tf.assert_empty_plan()
    spoil("DELETE", ONE_POOL, 5)
    tf.destroy()
    assert not cloud.pools()
    assert not any(fault.times for fault in cce.faults)


@pytest.mark.cli("tofu")
@pytest.mark.parametrize("dialect", ["huawei"])
def test_a_pool_that_gets_enough_of_its_nodes_is_kept(cce, cloud, tf):
    # Only an extension group is sold out, which shows only to a read that asks about all groups.
    sold_out = {"type": "ResourceInsufficient", "status": "True", "message": "no c7 left"}
    cce.stick_at = {"currentNode": 2, "activeNode": 2, "conditions": [sold_out]}
    groups = {"availability_zone": "zone-1", "extension_scale_groups": [{"name": "big"}]}
    tf.write(cloud.pool(initial_node_count=3, min_ready_nodes=2, **groups))
    tf.apply().warning("did not get all of its nodes", "2 of 3 nodes", "no c7 left")
    assert "status" not in tf.instances()[WEB]
    assert tf.state()[WEB]["current_node_count"] == 2
    tf.assert_empty_plan()

    cce.cluster.pool("web").stuck = {"phase": "", "currentNode": 3, "activeNode": 0}
    tf.apply("-refresh-only")
    assert tf.state()[WEB]["status"] == "Synchronizing"


@pytest.mark.cli("tofu")
def test_throttling_and_stale_reads_are_waited_out(cce, cloud, tf):
    def throttled(seconds):
        return Response.json({"error_code": "APIGW.0308"}, 429, {"Retry-After": str(seconds)})

    # More often than the HTTP client tries by itself.
    cloud.sign_in(tf, max_retries=1)
    cce.faults += [
        Fault("GET", path, throttled(0), times=4) for path in ("/clusters", "/nodepools")
    ]
    tf.write(cloud.pool())
    tf.apply()

    moments = []

    def note():
        moments.append(time.monotonic())

    cce.faults += [
        Fault("PUT", ONE_POOL, throttled(2), then=note),
        Fault("PUT", ONE_POOL, throttled(0), then=note),
    ]
    cce.stale_reads = 2
    tf.write(cloud.pool(k8s_tags={"tier": "api"}, initial_node_count=1))
    assert not tf.apply().warnings
    assert moments[1] - moments[0] >= 2
    assert tf.state()[WEB]["current_node_count"] == 1
    assert not any(fault.times for fault in cce.faults)
    tf.assert_empty_plan()
