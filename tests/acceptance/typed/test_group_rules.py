"""`polystack_network_security_group_rules` is the whole truth about a group."""

from uuid import uuid4

import pytest

from tests.harness import Raw, block, typed

pytestmark = pytest.mark.cli("tofu")

RULES = "polystack_network_security_group_rules.all"
GROUP = typed("web", "network_security_group", name="web")
GROUP_ID = Raw("polystack_network_security_group.web.id")
EGRESS = {"direction": "egress"}


def tcp(port, **more):
    ports = {"port_range_min": port, "port_range_max": port}
    return {"direction": "ingress", "protocol": "tcp", **ports, **more}


def rules(*all_rules, group=GROUP_ID, label="all"):
    return typed(label, "network_security_group_rules", security_group_id=group, rules=all_rules)


def present(project, group_id):
    """Each rule's id, by its first port or else its direction and IP version."""
    found = project.sdk.network.get_security_group(group_id).security_group_rules
    return {
        rule["port_range_min"] or f"{rule['direction']} {rule['ethertype']}": rule["id"]
        for rule in found
    }


@pytest.fixture
def group(project):
    made = project.sdk.network.create_security_group(name="outside")
    yield made.id
    project.sdk.network.delete_security_group(made)


def test_a_rule_added_by_hand_is_drift_and_new_rules_come_before_old_ones_go(tf, recorded, project):
    tf.write(GROUP, rules(EGRESS, tcp(22), tcp(80, remote_group_id=GROUP_ID)))
    assert tf.apply().warnings == []
    group_id = tf.state()[RULES]["id"]
    before = present(project, group_id)
    assert before.keys() == {"egress IPv4", 22, 80}

    respelt = tcp("22", protocol="6", remote_ip_prefix="0.0.0.0/0", remote_group_id=None)
    tf.write(GROUP, rules(EGRESS, respelt, tcp(80, remote_group_id=GROUP_ID, description="new")))
    tf.assert_empty_plan().warning("description stays", "port_range_min = 80")

    project.sdk.network.create_security_group_rule(security_group_id=group_id, **tcp(3306))
    tf.write(GROUP, rules(EGRESS, respelt, tcp(443), tcp(8443)))
    plan = tf.plan()
    assert plan.actions == {RULES: "update"} and "3306" in plan.text
    # The plan has not shown this one.
    project.sdk.network.create_security_group_rule(security_group_id=group_id, **tcp(5432))
    recorded.clear()
    tf.apply(plan.file)
    methods = [write.request.method for write in recorded.writes]
    assert methods == sorted(methods, reverse=True) and methods.count("DELETE") == 2
    after = present(project, group_id)
    assert after.keys() == {"egress IPv4", 22, 443, 8443, 5432} and after[22] == before[22]


@pytest.mark.slow
def test_a_slip_costs_no_rule(tf, recorded, project, group):
    tf.write(rules(tcp(22), group=group))
    plan = tf.plan()
    plan.warning("Apply deletes them", 'direction = "egress", ether_type = "IPv6"')
    plan.warning("no traffic out")
    tf.apply(plan.file)
    before = present(project, group)
    assert before.keys() == {22}

    tf.write(rules(tcp(22, cidr="10.0.0.0/8"), tcp(23, ethertype="IPv6"), {}, None, group=group))
    run = tf.validate(check=False)
    for words in ("no key `cidr`", "Write `ether_type`", "needs a `direction`", "holds a null"):
        run.error(words)
    tf.write(rules(tcp(22, remote_ip_prefix="2001:db8::/32"), group=group))
    tf.expect_error("plan", 'needs `ether_type = "IPv6"`')
    tf.write(rules(tcp(22), group=str(uuid4())))
    tf.expect_error("apply", "No such security group")
    tf.write(rules(tcp(80), tcp(81, remote_group_id=str(uuid4())), group=group))
    tf.expect_error("apply", "keeps the rules that it had", "port_range_min = 81")
    assert present(project, group) == before

    # A rule with a resource of its own is not deleted behind that resource's back.
    single = typed("one", "network_security_group_rule", security_group_id=group, **tcp(25))
    tf.write(rules(tcp(22), group=group), single)
    tf.apply()
    tf.expect_error("plan", "Two resources disagree", present(project, group)[25])
    tf.write(rules(tcp(22), tcp(25), group=group))
    tf.apply()
    tf.apply()
    assert present(project, group).keys() == {22, 25}
    tf.destroy()
    assert present(project, group) == {}


@pytest.mark.slow
@pytest.mark.cli("tofu", "terraform")
def test_an_import_plans_nothing_and_a_new_label_keeps_the_rules(tf, recorded, project, group):
    project.sdk.network.create_security_group_rule(
        security_group_id=group, description="SSH", **tcp(22)
    )
    before = present(project, group)
    tf.write(block("import", to=Raw(RULES), id="outside", provider=Raw("polystack")))
    assert tf.plan("-generate-config-out=generated.tf").actions == {RULES: "import"}
    (tf.dir / "generated.tf").unlink()

    ssh = tcp(22, description="SSH", remote_ip_prefix="0.0.0.0/0")
    written = [EGRESS, EGRESS | {"ether_type": "IPv6"}, ssh]
    tf.write(block("import", to=Raw(RULES), id=group), rules(*written, group=group))
    run = tf.apply()
    assert run.actions == {RULES: "import"} and run.warnings == []
    assert present(project, group) == before

    # The CLI plans an update of its own when a value becomes sensitive.
    recorded.clear()
    tf.write(rules(*written[:2], ssh | {"protocol": Raw('sensitive("6")')}, group=group))
    tf.apply()
    tf.write(rules(*written, group=group))
    tf.apply()
    assert recorded.writes == []

    tf.write(rules(*written, group=group, label="renamed"))
    tf.apply()
    assert present(project, group).keys() == before.keys()
    tf.assert_empty_plan()


@pytest.mark.slow
def test_naming_the_region_that_an_empty_one_meant_changes_nothing(tf, recorded, project, group):
    def write(region):
        arguments = {"security_group_id": group, "rules": [EGRESS], "region_name": region}
        tf.write(typed("all", "network_security_group_rules", **arguments))

    write("")
    tf.apply()
    tf.assert_empty_plan()
    write(project.settings["region_name"])
    tf.assert_empty_plan()
