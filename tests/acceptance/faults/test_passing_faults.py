"""Faults that pass cost only time. Those that stay give an error, and leave the truth in state."""

import uuid

import pytest

from tests.acceptance.faults.helpers import errors, ids, template
from tests.harness import Response, at, block, faults, generic

pytestmark = pytest.mark.cli("tofu")

PROVIDER = "placement/resource_provider"


def test_each_fault_is_outlasted_in_a_read_an_update_and_a_delete(tf, cloud, proxy, name):
    every = [
        item for item in faults.every_fault() if item.name not in ("stall after", "paging loop")
    ]
    by_label = {f"{name}-{number}": fault for number, fault in enumerate(every)}

    def apply(edition):
        tf.write(*(generic(label, PROVIDER, {"name": f"{label} {edition}"}) for label in by_label))
        tf.apply()
        assert in_cloud() == {f"{label} {edition}": id_ for label, id_ in ids(tf).items()}

    def in_cloud():
        listed = cloud.sdk.placement.resource_providers()
        return {item.name: item.id for item in listed if item.name.startswith(name)}

    def inject(method):
        return [
            proxy.inject(by_label[label], f"{method} .*/{id_}$") for label, id_ in state.items()
        ]

    # These prove that nothing was carried out, so even a POST is sent again.
    harmless = ("429", "429 with Retry-After", "gateway 404", "revoked token")
    rules = [
        proxy.inject(fault, "POST", body=f'"{label} ')
        for label, fault in by_label.items()
        if fault.name in harmless
    ]
    apply("first")
    state = ids(tf)

    rules += inject("GET") + inject("PUT")
    apply("second")
    assert ids(tf) == state
    tf.assert_empty_plan()

    rules += inject("DELETE")
    tf.destroy()
    assert in_cloud() == {}
    assert [rule.fired for rule in rules] == [1] * (len(harmless) + 3 * len(every))


def test_a_stalled_reply_is_given_up_on(tf, cloud, proxy, name):
    tf.provider(api_timeout=4)
    rules = [
        proxy.inject(faults.stall(), f"{method} /resource_providers") for method in ("POST", "GET")
    ]
    tf.write(generic("p", PROVIDER, {"name": name}))
    tf.apply()
    assert [rule.fired for rule in rules] == [1, 1]
    assert ids(tf) == {"p": cloud.sdk.placement.find_resource_provider(name).id}
    assert len(proxy.writes) == 1
    tf.assert_empty_plan()


def test_only_the_services_own_404_removes_an_object(tf, cloud, proxy, name):
    tf.provider(max_retries=1)
    tf.write(
        *(generic(f"net{n}", "network/network", {"name": name}) for n in range(3)),
        generic("box", "object_store/container", {"name": name}),
    )
    tf.apply()
    state = ids(tf)

    proxy.inject(faults.gateway_404(), f"/v2.0/networks|/{name}", times=None)
    for command in (["apply", "-refresh-only"], ["destroy", "-refresh=false"]):
        run = tf.run(*command, check=False)
        for id_ in state.values():
            run.error(id_, "404", "check the endpoint")
        assert ids(tf) == state
    proxy.calm()

    # A list that loops fails a search. A refresh does without it.
    proxy.inject(faults.paging_loop(), r"GET /v2.0/networks(\?|$)", times=None)
    search = {"service": "network", "type": "network", "attributes": {"name": name}}
    data = tf.write(block("data", "polystack_generic_resources", "all", **search), name="data.tf")
    [error] = tf.plan(check=False).errors
    assert "run in a loop" in error.text
    data.unlink()
    cloud.sdk.network.delete_network(state["net0"])
    cloud.sdk.object_store.delete_container(name)
    assert tf.apply().actions == {at("net0"): "create", at("box"): "create"}
    tf.assert_empty_plan()


def test_a_404_to_a_delete_is_not_believed_while_the_object_is_there(tf, cloud, proxy, name):
    """Neutron answers so when a network's subnet is deleted at the same moment."""
    tf.write(
        generic("raced", "network/network", {"name": name}, timeouts={"delete": "1m"}),
        generic("stuck", "network/network", {"name": name}, wait=False),
        generic("gone", "network/network", {"name": name}),
        template("template", name),
    )
    tf.apply()
    state = ids(tf)
    cloud.sdk.network.delete_network(state["gone"])
    neutron = {"NeutronError": {"type": "SubnetNotFound", "message": "Subnet s is not found."}}
    magnum = {"errors": [{"status": 404, "detail": "Another thing is not found."}]}
    no_subnet = faults.reply(Response.json(neutron, 404))
    proxy.inject(no_subnet, f"DELETE .*{state['raced']}")
    proxy.inject(no_subnet, f"DELETE .*{state['stuck']}", times=None)
    proxy.inject(
        faults.reply(Response.json(magnum, 404)), f"DELETE .*{state['template']}", times=None
    )

    said = [error.text for error in tf.destroy("-refresh=false", check=False).errors]

    assert ids(tf).keys() == {"stuck", "template"}
    assert len(said) == 2 and all("still exists" in text for text in said)
    for label, message in (("stuck", "Subnet s"), ("template", "Another thing")):
        assert any(state[label] in text and message in text for text in said)
    assert [item.id for item in cloud.sdk.network.networks(name=name)] == [state["stuck"]]
    proxy.calm()
    tf.destroy()
    assert list(cloud.sdk.network.networks(name=name)) == []


def test_an_update_that_fails_midway_stores_what_happened(tf, cloud, proxy, name):
    placement, old, new = cloud.sdk.placement, [str(uuid.uuid4())], [str(uuid.uuid4())]
    labels = ("refused", "unanswered", "cut_off")

    def wanted(label, edition, aggregates):
        return {"name": f"{name} {label} {edition}", "aggregates": aggregates}

    tf.provider(max_retries=1)
    tf.write(*(generic(label, PROVIDER, wanted(label, 1, old)) for label in labels))
    tf.apply()
    state = ids(tf)
    refusal = faults.reply(Response.json({"message": "Not today"}, 403))
    proxy.inject(refusal, f"PUT .*{state['refused']}/aggregates")
    proxy.inject(faults.drop(after=True), f"PUT .*{state['unanswered']}$", times=None)
    # After its first write, nothing more can be done or seen.
    blackout = faults.meanwhile(lambda: proxy.inject(faults.drop(), state["cut_off"], times=None))
    proxy.inject(blackout, f"PUT .*{state['cut_off']}$")
    tf.write(*(generic(label, PROVIDER, wanted(label, 2, new)) for label in labels))

    said = errors(tf.apply(check=False))

    assert "aggregates" in said["refused"] and "Not today" in said["refused"]
    for label in labels:
        found = placement.fetch_resource_provider_aggregates(
            placement.get_resource_provider(state[label])
        )
        assert {"name": found.name, "aggregates": found.aggregates} == wanted(label, 2, old)
        assert tf.state()[at(label)]["attributes"] == wanted(label, 2, old)
    proxy.calm()
    proxy.clear()
    tf.apply()
    assert [item.request.path.split("/")[-1] for item in proxy.writes] == ["aggregates"] * 3
    tf.assert_empty_plan()


def test_a_lost_patch_is_made_anew_and_an_outage_gets_no_create(tf, cloud, proxy, name):
    def image(**properties):
        return generic("image", "image/image", {"name": name, "properties": properties})

    tf.provider(max_retries=1)
    tf.write(image(old="1"))
    tf.apply()
    # The second is carried out, and Glance would refuse to remove the key twice.
    proxy.inject(faults.server_error(502), "PATCH")
    proxy.inject(faults.drop(after=True), "PATCH")
    proxy.inject(faults.server_error(503), "/v3/groups", times=None)
    tf.write(image(new="2"), generic("group", "identity/group", {"name": name}))

    [error] = tf.apply(check=False).errors

    assert "503" in error.text and "may exist" not in error.text
    assert proxy.seen("POST /v3/groups") == [] and len(proxy.seen("PATCH")) == 2
    properties = cloud.sdk.image.get_image(ids(tf)["image"]).properties
    assert (properties.get("old"), properties.get("new")) == (None, "2")
    tf.write(image(new="2"))
    tf.assert_empty_plan()


def test_a_delete_whose_repeat_is_refused_is_waited_for(tf, cloud, proxy, name):
    tf.write(generic("volume", "block_storage/volume", {"name": name, "size": 1}))
    tf.apply()
    volume = ids(tf)["volume"]
    shown = cloud.sdk.block_storage.get(f"/volumes/{volume}").json()
    shown["volume"]["status"] = "deleting"
    busy = Response.json({"badRequest": {"code": 400, "message": "Invalid volume"}}, 400)
    rules = [
        proxy.inject(faults.drop(after=True), f"DELETE .*/{volume}"),
        proxy.inject(faults.reply(busy), f"DELETE .*/{volume}"),
        proxy.inject(faults.reply(Response.json(shown)), f"GET .*/{volume}"),
    ]
    tf.destroy("-refresh=false")
    assert [rule.fired for rule in rules] == [1, 1, 1]
    assert ids(tf) == {} and list(cloud.sdk.block_storage.volumes()) == []
