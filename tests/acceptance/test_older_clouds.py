"""Where Yoga differs from the current release. `make yoga` runs these on it."""

import pytest

from tests.harness import at, block, generic, ref, unique
from tests.lab import IS_YOGA

pytestmark = pytest.mark.cli("tofu")
on_yoga = pytest.mark.skipif(not IS_YOGA, reason="the current release has all of this")


def test_a_subnet_from_a_pool_has_no_gateway_when_it_asks_for_none(tf, project):
    pool = {"name": unique(), "prefixes": ["10.90.0.0/16"], "default_prefix_length": 24}
    subnet = {"network_id": ref("network"), "subnet_pool_id": ref("pool"), "ip_version": 4}
    tf.provider(**project.settings)
    tf.write(
        generic("network", "network/network", {}),
        generic("pool", "network/subnet_pool", pool),
        generic("subnet", "network/subnet", subnet | {"gateway_ip": None}),
    )
    assert tf.apply().warnings == []
    assert project.sdk.network.get_subnet(tf.state()[at("subnet")]["id"]).gateway_ip is None
    tf.assert_empty_plan()


@on_yoga
def test_what_the_cloud_is_too_old_for_is_an_error_that_says_so(tf, lab):
    subnet_id = lab.member.sdk.network.find_subnet("private-subnet").id
    balancer = {"vip_subnet_id": subnet_id, "additional_vips": [{"subnet_id": subnet_id}]}
    share = {"zone_id": ref("zone"), "target_project_id": lab.admin.project_id}
    template = {"name": unique(), "coe": "kubernetes", "image_id": "lab-plain"}
    tf.provider(**lab.member.settings)
    tf.write(
        generic("zone", "dns/zone", {"name": f"{unique()}.example.", "email": "a@example.com"}),
        generic("share", "dns/zone_share", share),
        generic("balancer", "load_balancer/load_balancer", balancer),
        generic("template", "container_infrastructure_management/cluster_template", template),
        block("resource", "polystack_coe_cluster_template", "template", **template),
    )
    errors = {error.address: error.text for error in tf.apply(check=False).errors}
    assert "too old for dns/zone_share" in errors[at("share")]
    assert "too old for `additional_vips`" in errors[at("balancer")]
    for address in (at("template"), "polystack_coe_cluster_template.template"):
        assert "--property os_distro=" in errors[address]
