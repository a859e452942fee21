"""Types that are not where their service's other types are."""

import pytest

from tests.harness import Raw, at, block, generic, unique
from tests.harness.hcl import GENERIC

pytestmark = pytest.mark.cli("tofu")


def test_the_object_stores_limits_are_read_beside_the_account_on_swift_and_rgw(tf, lab, front):
    limits = {"service": "object_store", "type": "info"}
    tf.write(
        lab.member.provider(),
        lab.member.behind(front).provider(alias="rgw"),
        block("data", GENERIC, "swift", **limits),
        block("data", GENERIC, "rgw", **limits, provider=Raw("polystack.rgw")),
    )
    tf.apply()
    assert front.requests[-1].target == "/swift/info"
    for label in ("swift", "rgw"):
        assert tf.state()[f"data.{GENERIC}.{label}"]["resource"]["swift"]["max_file_size"] > 0


def test_neutrons_former_load_balancers_point_to_octavia(tf, lab):
    successors = {
        "load_balancer": "load_balancer",
        "listener": "listener",
        "pool": "pool",
        "pool_member": "member",
        "health_monitor": "health_monitor",
    }
    tf.provider(**lab.member.settings)
    parent = {"pool_member": {"pool_id": "any"}}
    tf.write(*(generic(name, f"network/{name}", parent.get(name, {})) for name in successors))
    errors = {error.address: error.text for error in tf.apply(check=False).errors}
    for name, successor in successors.items():
        assert f"load_balancer/{successor}" in errors[f"{GENERIC}.{name}"]


def test_a_stack_is_read_by_name_and_id_since_heats_redirect_may_lead_nowhere(tf, project, front):
    tf.provider(**project.behind(front).settings)
    name = unique()
    template = {"heat_template_version": "2018-08-31"}
    tf.write(generic("stack", "orchestration/stack", {"name": name, "template": template}))
    tf.apply()
    stack_id = tf.state()[at("stack")]["id"]
    front.requests.clear()
    tf.assert_empty_plan()
    reads = [request.path for request in front.requests if "/stacks/" in request.path]
    assert reads and all(f"/stacks/{name}/{stack_id}" in path for path in reads)


def test_a_type_that_has_never_run_says_so_once(tf, lab):
    tf.provider(**lab.member.settings)
    tf.write(
        generic("tried", "network/network", {}),
        generic("untried", "clustering/profile", {"name": "web", "spec": {}}),
    )
    [warning] = tf.plan().warnings
    assert (warning.summary, warning.address) == ("This type has never been run", at("untried"))
