"""Closed security groups, the ports that mean "all" elsewhere, and a member's own credential."""

import pytest

from tests.harness import block, faults, generic, ref, unique
from tests.harness.hcl import GENERIC, Raw, at

pytestmark = pytest.mark.cli("tofu")


def test_a_group_loses_its_default_rules_and_no_others(tf, lab, recorded):
    neutron, name = lab.member.sdk.network, unique()
    neutron.create_security_group(name=f"{name}-adopted")

    def write(later):
        flags = {"closed": True, "adopted": True, "later": later}
        tf.write(
            *(
                generic(
                    label,
                    "network/security_group",
                    {"name": f"{name}-{label}", "delete_default_rules": flag},
                    adopt_existing=label == "adopted",
                )
                for label, flag in flags.items()
            )
        )

    def rule_counts():
        groups = {label: neutron.get_security_group(it["id"]) for label, it in tf.state().items()}
        return [len(groups[at(it)].security_group_rules) for it in ("closed", "adopted", "later")]

    write(later=False)
    assert tf.apply().warnings == []
    assert rule_counts() == [0, 0, 2]
    assert tf.state()[at("closed")]["resource"]["security_group_rules"] == []

    group_id = tf.state()[at("later")]["id"]
    own = neutron.create_security_group_rule(
        security_group_id=group_id, direction="egress", protocol="tcp"
    )
    write(later=True)
    tf.apply().warning("deletes the rules that the cloud gave the group")
    assert [rule.id for rule in neutron.security_group_rules(security_group_id=group_id)] == [
        own.id
    ]
    assert tf.assert_empty_plan().warnings == []


def test_ports_0_and_0_warn_and_do_not_narrow_an_imported_rule(tf, lab, recorded):
    group = generic("group", "network/security_group", {"name": unique()})
    tf.write(group)
    tf.apply()
    icmp = {"direction": "ingress", "protocol": "icmp"}
    neutron, group_id = lab.member.sdk.network, tf.state()[at("group")]["id"]
    made = neutron.create_security_group_rule(security_group_id=group_id, **icmp)
    icmp |= {"security_group_id": ref("group"), "port_range_min": 0, "port_range_max": 0}
    rule = generic("rule", "network/security_group_rule", icmp)

    tf.write(group, rule)
    tf.plan().warning("Ports 0 and 0", "echo replies")
    import_id = f"network/security_group_rule/{made.id}"
    tf.write(group, rule, block("import", to=Raw(at("rule")), id=import_id))
    assert tf.apply().actions == {at("rule"): "import"}
    assert tf.assert_empty_plan().warnings == []
    assert neutron.get_security_group_rule(made.id).port_range_min is None


def test_a_member_makes_finds_and_imports_a_credential_without_knowing_their_id(tf, lab, recorded):
    name, sdk = unique(), lab.member.sdk
    credential = generic("credential", "identity/application_credential", {"name": name})
    place = {"service": "identity", "type": "application_credential"}
    found = block(
        "data",
        GENERIC,
        "found",
        **place,
        attributes={"name": ref("credential", "resource.name")},
    )
    quota = block("data", GENERIC, "quota", service="compute", type="quota_set")
    tf.write(credential, found, quota, generic("ec2", "identity/ec2_credential", {}))
    assert tf.apply().warnings == []
    state = tf.state()
    made = sdk.identity.find_application_credential(sdk.current_user_id, name)
    assert state[at("credential")]["id"] == state[f"data.{GENERIC}.found"]["id"] == made.id
    assert state[at("ec2")]["resource"]["project_id"] == lab.member.project_id
    assert state[f"data.{GENERIC}.quota"]["id"] == lab.member.project_id
    tf.assert_empty_plan()

    tf.forget(at("credential"))
    tf.import_(at("credential"), f"identity/application_credential/{name}")
    tf.assert_empty_plan()
    # The CLI withholds a tainted object's private state, which holds its address.
    tf.run("taint", at("credential"))
    tf.apply()
    assert sdk.identity.find_application_credential(sdk.current_user_id, name).id != made.id

    recorded.inject(faults.reply(faults.page(403, "Forbidden")), "GET .*/application_credentials/")
    error = tf.expect_error("plan", "Cannot refresh identity/application_credential", "roles")
    assert "quota" not in error.text
