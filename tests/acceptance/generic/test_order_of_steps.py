"""Changes of several requests come in an order that cannot strand the object."""

import pytest

from tests.harness import Response, at, eventually, faults, generic, ref, unique

pytestmark = pytest.mark.cli("tofu")

ACTION = "^POST .*/servers/.*/action"


def test_a_servers_groups_lock_resize_and_delete(tf, project, proxy):
    sdk = project.sdk
    base = {"name": "web", "image_id": sdk.image.find_image("lab-ubuntu").id, "flavor_id": "1"}
    base["networks"] = [{"uuid": ref("subnet", "resource.network_id")}]
    subnet = {"network_id": ref("net"), "cidr": "10.3.0.0/24", "ip_version": 4}
    tf.provider(**project.via(proxy.auth_url).settings)
    tf.write(
        generic("net", "network/network", {}),
        generic("subnet", "network/subnet", subnet),
        *(generic(name, "network/security_group", {"name": name}) for name in ("web", "ssh")),
        name="base.tf",
    )

    def apply(check=True, **edits):
        base.update(edits)
        tf.write(generic("server", "compute/server", base, timeouts={"delete": "3m"}))
        proxy.clear()
        return tf.apply(check=check)

    def sent():
        return [next(iter(exchange.request.json())) for exchange in proxy.writes]

    def live():
        return sdk.compute.get_server(tf.state()[at("server")]["id"])

    apply(security_groups=[ref("web")])
    apply(security_groups=["wbe"], check=False).error("security_groups", "wbe")
    assert live().security_groups == [{"name": "web"}]

    apply(security_groups=[ref("web"), ref("ssh")], metadata={"a": "1"}, is_locked=True)
    assert sorted(sent()[:-1]) == ["addSecurityGroup", "metadata"] and sent()[-1] == "lock"
    apply(metadata={"a": "2"})
    assert sent() == ["unlock", "metadata", "lock"]
    assert (live().is_locked, live().metadata) == (True, {"a": "2"})

    def confirm_first(stage):
        stage.forward()
        eventually(lambda: sdk.compute.get_server(server).status == "ACTIVE")
        return stage.forward()

    server = live().id
    proxy.inject(faults.Fault("confirmed already", confirm_first), ACTION, body="confirmResize")
    apply(flavor_id="2", is_locked=False)
    assert sent() == ["unlock", "resize", "confirmResize"]
    assert proxy.writes[-1].answer.status == 409
    assert live().flavor.original_name == "m1.small"
    tf.assert_empty_plan()

    # However long one waited, this server would never settle.
    proxy.inject(faults.with_status("BUILD"), f"^GET .*/servers/{server}$", times=None)
    tf.destroy()
    assert sdk.compute.find_server(server) is None


def test_a_null_limit_is_not_sent_and_a_domain_that_stays_is_enabled_again(
    tf, lab, project, recorded
):
    limits = {"project_id": project.project_id, "cores": None, "instances": 7}
    quota = generic("quota", "compute/quota_set", limits)
    tf.write(quota, generic("domain", "identity/domain", {"name": unique()}))
    tf.apply()
    [put] = recorded.seen("^PUT .*/os-quota-sets/")
    assert put.request.json() == {"quota_set": {"instances": 7}}
    tf.assert_empty_plan()

    domain = tf.state()[at("domain")]["id"]
    refusal = Response.json({"error": {"code": 403, "message": "Not this one."}}, 403)
    recorded.inject(faults.reply(refusal), "^DELETE /v3/domains/")
    tf.write(quota)
    tf.expect_error("apply", "Not this one.")
    assert len(recorded.seen("^PATCH /v3/domains/")) == 2
    assert lab.admin.sdk.identity.get_domain(domain).is_enabled
