"""Octavia's policies, which it numbers anew at each write, and its failed load balancers."""

import pytest

from tests.harness import Raw, eventually, typed

pytestmark = pytest.mark.cli("tofu")

BALANCER, LISTENER = "polystack_load_balancer.this", "polystack_load_balancer_listener.this"


@pytest.fixture
def balancer(lab):
    subnet = lab.member.sdk.network.find_subnet("private-subnet")
    return typed("this", "load_balancer", vip_subnet_id=subnet.id)


def listener(**more):
    port = {"protocol": "HTTP", "protocol_port": 80}
    owner = Raw(f"{BALANCER}.id")
    return typed("this", "load_balancer_listener", load_balancer_id=owner, **port, **more)


@pytest.mark.slow
def test_policies_end_in_the_order_of_their_positions(tf, project, recorded, balancer):
    def apply(order, *options):
        policy = {"listener_id": Raw(f"{LISTENER}.id"), "action": "REJECT"}
        policies = [
            typed(name, "load_balancer_l7_policy", name=name, position=number, **policy)
            for number, name in enumerate(order, 1)
        ]
        tf.write(balancer, listener(), *policies)
        tf.apply(*options)
        listed = project.sdk.load_balancer.l7_policies()
        assert "".join(it.name for it in sorted(listed, key=lambda it: it.position)) == order
        tf.assert_empty_plan()

    apply("dbeac")
    apply("cbfdae")
    apply("")
    # With two at a time, the later positions cannot wait for the earlier ones.
    apply("edcba", "-parallelism=2")


@pytest.mark.slow
def test_a_listener_under_a_failed_balancer(tf, project, recorded, back_ends, balancer):
    tf.write(balancer, listener())
    tf.apply()
    octavia, failed = project.sdk.load_balancer, tf.state()[BALANCER]["id"]
    back_ends.fail(failed, "octavia.update")
    octavia.update_load_balancer(failed, is_admin_state_up=True)
    eventually(lambda: octavia.get_load_balancer(failed).provisioning_status == "ERROR")

    run = tf.apply(f"-replace={BALANCER}", check=False)
    run.error("Cannot delete load_balancer/listener", "has failed", "force_destroy")
    tf.write(balancer, listener(force_destroy=True))
    tf.apply()
    tf.apply(f"-replace={BALANCER}")
    [new] = octavia.load_balancers()
    assert (new.id != failed, new.provisioning_status, len(new.listeners)) == (True, "ACTIVE", 1)
    tf.assert_empty_plan()
