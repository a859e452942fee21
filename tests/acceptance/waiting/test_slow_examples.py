"""The examples of whole jobs on slow back ends, with no `depends_on` and no second try."""

import base64
import json
import re

import pytest

from tests.harness import Raw, typed, unique
from tools.catalog.model import ROOT

pytestmark = [pytest.mark.cli("tofu"), pytest.mark.slow]

PUBLIC_KEY = "ssh-ed25519 " + base64.b64encode(b"\0\0\0\x0bssh-ed25519\0\0\0 " + b"k" * 32).decode()


@pytest.fixture
def live_through(tf, project, back_ends):
    """Applies an example with each set of variables in turn, and destroys it."""
    back_ends.slow(project.project_id, seconds=2)
    tf.env |= project.env

    def run(example, *stages):
        for file in (ROOT / "examples" / example).glob("*.tf"):
            tf.write(re.sub(r"(?m)^ *depends_on = .*$", "", file.read_text()), name=file.name)
        variables = {}
        for stage in stages:
            variables |= stage
            tf.write(json.dumps(variables), name="terraform.tfvars.json")
            assert tf.apply().actions
            tf.assert_empty_plan()
        tf.destroy()
        sdk = project.sdk
        left = [*sdk.network.ports(project_id=project.project_id), *sdk.compute.servers()]
        assert [*left, *sdk.block_storage.volumes(), *sdk.load_balancer.load_balancers()] == []

    return run


def test_web_tier(live_through):
    first = {"domain": f"{unique('web')}.example", "subnet": "private-subnet", "servers": 3}
    live_through("web-tier", first | {"image": "lab-ubuntu"}, {"servers": 2, "flavor": "m1.medium"})


def test_magnum_cluster(live_through, project):
    key = project.sdk.compute.create_keypair(name="key", public_key=PUBLIC_KEY)
    first = {"name": "apps", "image": "lab-ubuntu", "keypair": key.name}
    live_through("magnum-cluster", first, {"workers": 4})
    project.sdk.compute.delete_keypair(key)


def test_kubernetes_with_twenty_nodes(live_through):
    control_planes = {f"cp-{n}": {"volume_size": 1} for n in range(3)}
    workers = {f"worker-{n}": {} for n in range(17)}
    first = {"name": "k8s", "domain": f"{unique('k8s')}.example", "image": "lab-ubuntu"}
    first |= {"ssh_public_key": PUBLIC_KEY, "admin_cidr": "192.0.2.0/24"}
    edited = workers | {
        "worker-0": {"flavor": "m1.medium"},
        "worker-1": {"image": "lab-coreos"},
        "worker-2": {"status": "SHUTOFF"},
    }
    moved = {"cp-3" if name == "cp-0" else name: it for name, it in control_planes.items()}
    live_through(
        "kubernetes",
        first | {"control_planes": control_planes, "workers": workers},
        {"control_planes": moved, "workers": edited},
    )


def test_a_share_with_rules_and_a_snapshot(tf, project, back_ends):
    back_ends.slow(project.project_id, seconds=2)
    tf.provider(**project.settings)
    share = {"share_id": Raw("polystack_shared_file_system_share.this.id")}

    def apply(size, *hosts):
        rule = share | {"access_type": "ip"}
        rules = [
            typed(f"r{n}", "shared_file_system_access_rule", access_to=f"192.0.2.{n}", **rule)
            for n in hosts
        ]
        snapshot = typed("this", "shared_file_system_share_snapshot", **share)
        tf.write(
            typed("this", "shared_file_system_share", size=size, share_protocol="NFS"),
            snapshot,
            *rules,
        )
        tf.apply()
        tf.assert_empty_plan()

    apply(1, 1, 2, 3)
    apply(2, 2, 3, 4)
    tf.destroy()
    assert [*project.sdk.shared_file_system.shares()] == []
