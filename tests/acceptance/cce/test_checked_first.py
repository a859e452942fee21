"""A replacement that would cost nodes, money or protection fails before anything is written."""

import pytest

from tests.acceptance.cce.cloud import TYPE, WEB, made_elsewhere
from tests.harness import Raw, block
from tests.harness.hcl import with_lifecycle
from tests.simulators.cce import Fault, gateway_error

NEW = "c7.large.2"
SCALING = {"autoscaling_enabled": True, "max_node_count": 20}
ENCRYPTED = {"metadata": {"__system__encrypted": "1", "__system__cmkid": "kms"}}
PUBLIC_KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4f"
tofu = pytest.mark.cli("tofu")


def imports(*names):
    return [block("import", to=Raw(f"{TYPE}.{name}"), id=f"main/{name}") for name in names]


def refusals(cce, tf, *args):
    """The errors of an apply that must write nothing, by the pool's label."""
    cce.requests.clear()
    run = tf.apply(*args, check=False)
    assert run.code == 1, str(run)
    assert not [call for m in ("POST", "PUT", "DELETE") for call in cce.calls(m, "/nodepools.*")]
    found = {}
    for error in run.errors:
        label = error.address.removeprefix(f"{TYPE}.")
        found[label] = found.get(label, "") + error.text
    return found


def test_all_that_the_new_pool_names_is_looked_up(cce, cloud, tf):
    subnet = cce.cluster.subnets[0]
    cce.add_cluster("asleep").phase = "Hibernation"
    cce.market.stock["c7.xlarge.2"] = 0
    mistakes = {
        "cluster": ({"cluster": "mian"}, "main ("),
        "asleep": ({"cluster": "asleep"}, "Hibernation"),
        "subnet": ({"network": "ndoes"}, "nodes ("),
        "neutron": ({"network": subnet["neutron_subnet_id"]}, f"Write {subnet['id']}"),
        "flavor": ({"flavor": "c7.lrage.2"}, f"nearest are: {NEW}"),
        "stock": ({"flavor": "c7.xlarge.2"}, "sold out"),
        "zone": ({"availability_zone": "zone-9"}, "zone-1"),
        "key": ({"ssh_key": "kye"}, 'key pair called "kye"'),
        "root": ({"root_volume_type": "SDD"}, 'disk type called "SDD"'),
        "disk": ({"data_volumes": [{"volumetype": "ssd"}]}, 'disk type called "ssd"'),
    }
    for name in mistakes:
        made_elsewhere(cce, name)
    pools = [cloud.pool(name, **{"flavor": NEW} | edit) for name, (edit, _) in mistakes.items()]
    tf.write(*imports(*mistakes), *pools)
    said = refusals(cce, tf)
    for name, (_, words) in mistakes.items():
        assert words in said[name]
    assert len(cce.calls("GET", "/flavors")) == 1


@tofu
def test_a_forbidden_look_up_is_passed_over_and_a_broken_one_is_not(cce, cloud, tf):
    made_elsewhere(cce, "web")
    cloud.sign_in(tf, max_retries=0)
    tf.write(*imports("web"), cloud.pool(flavor=NEW))
    cce.faults = [Fault("GET", "/flavors", gateway_error(500, "Ecs.0000", "down"), times=99)]
    assert "down" in refusals(cce, tf)["web"]
    cce.faults = [Fault("GET", "/flavors", gateway_error(403, "Ecs.0003", "no right"), times=99)]
    assert tf.plan().actions == {WEB: "replace"}

    # Nor is a key pair missed that this same run creates.
    key = block("resource", "polystack_compute_keypair", "new", name="new", public_key=PUBLIC_KEY)
    named = Raw("polystack_compute_keypair.new.name")
    tf.write(*imports("web"), key, cloud.pool(flavor=NEW, ssh_key=named))
    assert tf.plan().actions[WEB] == "replace"


def test_a_replacement_does_not_shrink_the_pool_unasked(cce, cloud, tf):
    def write(count, **arguments):
        tf.write(cloud.pool(initial_node_count=count, **SCALING, **arguments))

    both_counts = "has 15 nodes now, and the pool that replaces it would start with 2"
    write(2)
    tf.apply()
    cce.cluster.pool("web").autoscale(15)
    assert both_counts in refusals(cce, tf, f"-replace={WEB}")["web"]
    write(2, flavor=NEW)
    assert both_counts in refusals(cce, tf)["web"]
    tf.run("taint", WEB)
    assert both_counts in refusals(cce, tf)["web"]
    tf.run("untaint", WEB)

    write(4, flavor=NEW)
    assert tf.apply().actions == {WEB: "replace"}
    assert cce.cluster.pool("web").nodes == 4


@tofu
def test_the_create_checks_what_the_plan_could_not_see(cce, cloud, tf):
    tf.write(cloud.rolling_pool(initial_node_count=2, **SCALING))
    tf.apply()
    (old,) = cce.cluster.pools.values()
    tf.run("taint", WEB)
    plan = tf.plan()
    old.autoscale(15)
    assert "has 15 nodes now" in refusals(cce, tf, plan.file)["web"]
    assert tf.state()[WEB]["id"] == old.id

    # The create does not overrule an edit that the plan has accepted.
    tf.run("untaint", WEB)
    tf.write(cloud.rolling_pool(initial_node_count=4, flavor=NEW, **SCALING))
    tf.apply()
    assert [pool.nodes for pool in cce.cluster.pools.values()] == [4]


@tofu
def test_what_an_imported_pool_has_is_not_lost_by_leaving_it_out(cce, cloud, tf):
    disk = {"size": 100, "volumetype": "SAS", **ENCRYPTED}
    made_elsewhere(cce, "uncounted", count=3)
    made_elsewhere(cce, "ignored", count=15)
    made_elsewhere(cce, "root", rootVolume=disk)
    made_elsewhere(cce, "data", dataVolumes=[disk])
    made_elsewhere(cce, "groups")
    cce.cluster.pool("groups").spec["customSecurityGroups"] = ["sg-1"]

    def write(count, **arguments):
        ignored = cloud.pool("ignored", flavor=NEW, initial_node_count=count)
        tf.write(
            *imports("ignored", *arguments),
            with_lifecycle(ignored, ignore_changes=[Raw("initial_node_count")]),
            *(cloud.pool(name, flavor=NEW, **own) for name, own in arguments.items()),
        )

    write(2, uncounted={}, root={}, data={"data_volumes": [{"size": 100}]}, groups={})
    said = refusals(cce, tf)
    assert "has 3 nodes now, and the pool that replaces it would start with 0" in said["uncounted"]
    assert "has 15 nodes now, and the pool that replaces it would start with 2" in said["ignored"]
    assert "root_volume_cmk_id" in said["root"] and "data_volumes[0]" in said["data"]
    assert 'security_groups = ["sg-1"]' in said["groups"]

    write(
        15,
        uncounted={"initial_node_count": 3},
        root={"root_volume_cmk_id": ""},
        data={"data_volumes": [{"encrypted": True, "cmk_id": "kms"}]},
        groups={"security_groups": []},
    )
    assert list(tf.plan().actions.values()) == ["replace"] * 5


@tofu
@pytest.mark.parametrize("dialect", ["huawei"])
def test_a_prepaid_pool_is_never_bought_twice(cce, cloud, tf):
    prepaid = {"charging_mode": "prePaid", "period_unit": "month", "period": 1}
    tf.write(cloud.rolling_pool(initial_node_count=6, **prepaid))
    tf.apply()
    (pool,) = cce.cluster.pools.values()
    assert "Unsubscribe" in refusals(cce, tf, f"-replace={WEB}")["web"]
    tf.write(cloud.rolling_pool(initial_node_count=6, flavor=NEW, **prepaid))
    assert "Unsubscribe" in refusals(cce, tf)["web"]
    tf.run("taint", WEB)
    assert "Nothing was created" in refusals(cce, tf, "-refresh=false")["web"]
    tf.expect_error("destroy", "Unsubscribe", "-refresh=false")
    tf.destroy("-refresh=false", check=False).error("prepaid nodes is not supported", "Unsubscribe")
    assert len(cce.market.bought) == 6

    pool.autoscale(0)
    tf.apply()
    assert [pool.nodes for pool in cce.cluster.pools.values()] == [6]


@tofu
@pytest.mark.parametrize("dialect", ["otc", "huawei"])
def test_a_generated_selector_is_not_left_behind_by_its_disk(cce, cloud, tf):
    made_elsewhere(cce, "web", dataVolumes=[{"size": 100, "volumetype": "SAS"}])
    tf.write(*imports("web"))
    tf.plan("-generate-config-out=generated.tf")
    generated = tf.dir / "generated.tf"
    generated.write_text(generated.read_text().replace("= 100\n", "= 200\n"))
    assert "selector cceUse (size 100" in refusals(cce, tf)["web"]
    generated.write_text(generated.read_text().replace('"100"', '"200"'))
    tf.apply()
    assert cce.cluster.pool("web").template["dataVolumes"][0]["size"] == 200
