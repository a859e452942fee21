"""Changes that need no new pool, although some of the vendors' sources say that they do."""

import pytest

from tests.acceptance.cce.cloud import TYPE, WEB, made_elsewhere
from tests.harness import Raw, block

pytestmark = pytest.mark.cli("tofu")
on_huawei = pytest.mark.parametrize("dialect", ["huawei"])
IMPORT = block("import", to=Raw(WEB), id="main/web")


def test_scripts_key_pair_and_further_flavors_on_open_telekom_cloud(cce, cloud, tf):
    def write(script, key, **arguments):
        fixed = {"availability_zone": "zone-1", "public_key": "ssh-rsa AAAA", "agency_name": "ops"}
        tf.write(cloud.pool(preinstall_script=script, ssh_key=key, **fixed, **arguments))

    write("date", "key")
    tf.apply()
    pool = cce.cluster.pool("web")
    groups = {"extension_scale_groups": [{"name": "spare", "flavor": "c7.large.2"}]}
    write("uptime", "deploy", **groups)
    assert tf.apply().actions == {WEB: "update"}
    assert pool.template["login"] == {"sshKey": "deploy"}
    assert pool.template["extendParam"]["alpha.cce/preInstall"] == "dXB0aW1l"
    tf.assert_empty_plan()

    cce.cluster.refused_fields = {"login"}
    write("uptime", "key", **groups)
    tf.expect_error("apply", "login is read-only", "cannot change ssh_key in place", "-replace")

    cce.cluster.ignored_fields = {"extendParam"}
    write("date", "deploy", timeouts={"update": "5s"}, **groups)
    tf.expect_error("apply", "CCE ignored a change", "preinstall_script", "-replace")
    assert tf.state()[WEB]["preinstall_script"] == "uptime"
    assert pool.spec["extensionScaleGroups"][0]["spec"]["flavor"] == "c7.large.2"


@on_huawei
def test_renewal_pod_groups_and_the_clouds_own_selector_on_huawei(cce, cloud, tf):
    def apply(renews, groups, disk):
        prepaid = {"charging_mode": "prePaid", "period_unit": "month", "period": 1}
        changing = {"auto_renew": renews, "pod_security_groups": groups, "data_volumes": [disk]}
        tf.write(cloud.pool(initial_node_count=1, **prepaid, **changing))
        return tf.apply()

    def held():
        (selector,) = pool.template["storage"]["storageSelectors"]
        labels = selector["matchLabels"]
        renews = pool.template["extendParam"]["isAutoRenew"]
        return renews, pool.spec["podSecurityGroups"], labels["size"], labels["volumeType"]

    apply(False, ["sg-1"], {"size": 100})
    pool = cce.cluster.pool("web")
    run = apply(True, ["sg-2"], {"size": 200})
    run.warning("cannot be confirmed", "pod_security_groups")
    assert held() == ("true", [{"id": "sg-2"}], "200", "SAS")
    apply(False, [], {"size": 200, "volumetype": "SSD"})
    assert held() == ("false", [], "200", "SSD")
    assert len(cce.market.bought) == 1
    tf.assert_empty_plan()


def test_an_imported_pool_needs_no_runtime_and_can_be_resized(cce, cloud, tf):
    def write(count, **arguments):
        scaling = {"autoscaling_enabled": True, "max_node_count": 20, "initial_node_count": count}
        pools = (
            cloud.pool(runtime="docker", **scaling, **arguments),
            cloud.pool("idle", **scaling),
        )
        tf.write(IMPORT, block("import", to=Raw(f"{TYPE}.idle"), id="main/idle"), *pools)

    for name in ("web", "idle"):
        made_elsewhere(cce, name, count=6)
        cce.cluster.pool(name).spec["autoscaling"] = {"enable": True, "maxNodeCount": 20}
    del cce.cluster.pool("web").template["runtime"]
    write(6)
    assert set(tf.apply().actions.values()) == {"import"}
    write(6, k8s_tags={"tier": "web"})
    cce.cluster.pool("web").template["runtime"] = {"name": "null"}
    tf.apply()
    write(12, k8s_tags={"tier": "web"})
    assert not tf.apply().warnings
    assert [pool.nodes for pool in cce.cluster.pools.values()] == [12, 12]
