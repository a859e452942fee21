"""A create never takes over, overwrites or mistakes someone else's object."""

import threading

import pytest

from tests.harness import Raw, Response, faults, ref, unique

pytestmark = pytest.mark.cli("tofu")


def test_a_lost_create_does_not_take_the_look_alike_that_another_alias_made(
    tf, form, project, proxy
):
    account, refused = project.via(proxy.auth_url), threading.Event()

    def refuse(_stage):
        refused.set()
        return faults.page(503, "Down")

    def follow(stage):
        assert refused.wait(120)
        return stage.forward()

    proxy.inject(faults.Fault("refused", refuse), "^POST .*/volumes$", body='"first"')
    proxy.inject(faults.Fault("later", follow), "^POST .*/volumes$", body='"second"')
    tf.write(account.provider(), account.provider(alias="other"), name="provider.tf")

    def volume(label, **arguments):
        attributes = {"name": "data", "size": 1, "metadata": {"owner": label}}
        return form.resource(label, "block_storage/volume", attributes, **arguments)

    form.write(volume("first"), volume("second", provider=Raw("polystack.other")))
    run = tf.apply(check=False)
    [theirs] = project.sdk.block_storage.volumes()
    assert run.error("may exist", theirs.id).address == form.at("first")
    assert {address: values["id"] for address, values in tf.state().items()} == {
        form.at("second"): theirs.id
    }


def test_adoption_keeps_to_the_project_and_knows_neutrons_default_rules(tf, form, lab, project):
    name, network = unique(), project.sdk.network
    theirs = network.create_address_scope(name=name, ip_version=4)
    try:
        tf.provider(**lab.admin.settings)
        rules = [
            form.resource(
                ether_type,
                "network/security_group_rule",
                {
                    "security_group_id": ref("group"),
                    "direction": "egress",
                    "ether_type": ether_type,
                    "remote_ip_prefix": anywhere,
                },
                adopt_existing=True,
            )
            for ether_type, anywhere in [("IPv4", "0.0.0.0/0"), ("IPv6", "::/0")]
        ]
        scope = {"name": name, "ip_version": 4}
        form.write(
            form.resource("scope", "network/address_scope", scope, adopt_existing=True),
            form.resource("group", "network/security_group", {"name": name}),
            *rules,
        )
        tf.apply()
        state = tf.state()
        assert form.shown(state[form.at("scope")])["project_id"] == lab.admin.project_id
        group = lab.admin.sdk.network.get_security_group(state[form.at("group")]["id"])
        assert {rule["ethertype"]: rule["id"] for rule in group.security_group_rules} == {
            label: state[form.at(label)]["id"] for label in ("IPv4", "IPv6")
        }
        tf.assert_empty_plan()
        tf.destroy()
    finally:
        network.delete_address_scope(theirs, ignore_missing=False)


def test_swift_is_not_overwritten_after_a_refused_check_or_a_race(tf, form, project, proxy):
    swift = project.sdk.object_store
    swift.create_container("shared")
    swift.upload_object("shared", "hidden", data="theirs")
    proxy.inject(faults.reply(Response(403)), "^(HEAD|GET) .*/shared/hidden", times=None)
    proxy.inject(
        faults.meanwhile(lambda: swift.upload_object("shared", "raced", data="theirs")),
        "^(HEAD|GET) .*/shared/raced",
    )
    names = ("hidden", "raced")
    tf.provider(**project.via(proxy.auth_url).settings)
    form.write(
        *(
            form.resource(
                name, "object_store/object", {"container": "shared", "name": name, "data": "a"}
            )
            for name in names
        )
    )
    run = tf.apply(check=False)
    assert run.error("nothing was sent", "403").address == form.at("hidden")
    assert run.error("exists already", "adopt_existing").address == form.at("raced")
    [put] = proxy.writes
    assert (put.request.headers["If-None-Match"], put.answer.status) == ("*", 412)
    assert tf.state() == {}
    for name in names:
        assert swift.download_object(name, container="shared") == b"theirs"
        swift.delete_object(name, container="shared")
    swift.delete_container("shared")


def test_a_bulk_reply_in_another_order_gives_each_resource_its_own_id(tf, form, project, proxy):
    reverse = faults.rewrite(lambda body: body["networks"].reverse())
    bulks = proxy.inject(reverse, "^POST /v2.0/networks", times=None, body='"networks"')
    proxy.latency = 0.3  # so that creates queue up behind the first
    tf.provider(**project.via(proxy.auth_url).settings)
    form.write(
        *(form.resource(f"net{n}", "network/network", {"name": f"net{n}"}) for n in range(5))
    )
    tf.apply()
    proxy.latency = 0
    assert bulks.fired
    made = project.sdk.network.networks(project_id=project.project_id)
    assert {form.at(each.name): each.id for each in made} == {
        address: values["id"] for address, values in tf.state().items()
    }
