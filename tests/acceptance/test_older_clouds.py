"""Clouds that are older than the lab, or are told to act so. `make yoga` runs these on Yoga too."""

import pytest
import yaml

from tests.harness import at, block, generic, ref, unique
from tests.harness.hcl import GENERIC, typed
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


def sign_in(tf, account, **settings):
    tf.write(yaml.safe_dump({"clouds": {"older": account.entry | settings}}), name="clouds.yaml")
    tf.provider(cloud="older")


def nova_versions(proxy):
    asked = (item.request.headers["OpenStack-API-Version"] for item in proxy.exchanges)
    return {text.split()[1] for text in asked if text and text.startswith("compute ")}


def test_one_ceiling_holds_for_every_request_and_what_needs_more_is_refused(tf, project, proxy):
    sign_in(tf, project.via(proxy.auth_url), compute_default_microversion="2.40")
    image_id = project.sdk.image.find_image("lab-ubuntu").id
    server = {"name": "web", "image_id": image_id, "flavor_id": "1", "networks": "none"}
    made = [
        generic("group", "compute/server_group", {"name": "web", "policy": "affinity"}),
        # Its flavor is read by a call with a microversion of its own, 2.46.
        generic("server", "compute/server", server | {"tags": ["web"]}),
    ]
    tf.write(*made)
    tf.apply()
    tf.assert_empty_plan()
    assert project.sdk.compute.get_server(tf.state()[at("server")]["id"]).tags == ["web"]

    writes = len(proxy.writes)
    tf.write(*made, block("data", f"{GENERIC}s", "all", service="compute", type="service"))
    tf.expect_error("plan", "compute/service", "2.53", "2.40")
    tf.write(
        made[0],
        generic("server", "compute/server", server | {"name": "renamed", "hostname": "web-1"}),
        generic("new", "compute/server", server | {"trusted_image_certificates": ["any"]}),
    )
    run = tf.apply(check=False)
    run.error("`hostname`", "2.90", "2.40")
    run.error("`trusted_image_certificates`", "2.63", "2.40")
    assert len(proxy.writes) == writes
    assert nova_versions(proxy) == {"2.40"}


def test_the_api_version_variable_gives_way_to_what_needs_more(tf, project, proxy):
    tf.env |= project.via(proxy.auth_url).env | {"OS_COMPUTE_API_VERSION": "2.60"}
    image_id = project.sdk.image.find_image("lab-ubuntu").id
    server = {"name": "web", "image_id": image_id, "flavor_id": "1", "networks": "none"}
    tf.write(generic("server", "compute/server", server))
    tf.apply()
    assert max(nova_versions(proxy)) == "2.60"

    tf.write(
        generic("server", "compute/server", server | {"hostname": "web-1"}),
        typed(
            "new",
            "compute_server",
            name="new",
            image_id=image_id,
            flavor_id="1",
            hostname="new-1",
            networks=[],
        ),
    )
    assert tf.apply().warnings == []
    assert {it.hostname for it in project.sdk.compute.servers()} == {"web-1", "new-1"}
    assert max(nova_versions(proxy)) == "2.90"

    project.sdk.compute.update_server(tf.state()[at("server")]["id"], hostname="by-hand")
    plan = tf.plan("-replace=polystack_compute_server.new")
    assert plan.actions == {at("server"): "update", "polystack_compute_server.new": "replace"}


def test_a_server_group_is_made_at_the_legacy_compute_endpoint(tf, project):
    legacy = project.sdk.compute.get_endpoint().replace("/v2.1", f"/v2/{project.project_id}")
    sign_in(tf, project, compute_endpoint_override=legacy)
    tf.write(generic("group", "compute/server_group", {"name": "web", "policy": "affinity"}))
    tf.apply()
    assert project.sdk.compute.get_server_group(tf.state()[at("group")]["id"]).policy == "affinity"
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
