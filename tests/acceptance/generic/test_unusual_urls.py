"""Types that are not where their service's other types are."""

import pytest

from tests.harness import Raw, block, generic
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
