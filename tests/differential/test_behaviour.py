"""What a comparison of states cannot show, judged by the cloud itself."""

import gzip
import hashlib

import pytest
import requests

from tests.differential.sides import OURS, require
from tests.harness import LoopbackServer, Raw, Response, block, unique

pytestmark = pytest.mark.slow


@pytest.fixture
def ours(tf, project):
    require(tf, OURS)
    tf.env |= project.env
    return tf


def resource(kind, label, /, **arguments):
    return block("resource", f"openstack_{kind}", label, **arguments)


def test_a_temporary_url_serves_the_file_that_etag_follows(ours):
    container = Raw("openstack_objectstorage_container_v1.files.name")
    ours.write(
        resource(
            "objectstorage_container_v1", "files", name="files", metadata={"Temp-URL-Key": "hush"}
        ),
        resource(
            "objectstorage_object_v1",
            "page",
            container_name=container,
            name="a page/é.txt",
            source="page.txt",
            etag=Raw('filemd5("page.txt")'),
        ),
        resource(
            "objectstorage_tempurl_v1",
            "link",
            container=container,
            object=Raw("openstack_objectstorage_object_v1.page.name"),
            ttl=3600,
            digest="sha256",
        ),
    )
    with requests.Session() as anybody:
        anybody.trust_env = False
        for text in ("one", "two"):
            ours.write(text, name="page.txt")
            ours.apply()
            url = ours.state()["openstack_objectstorage_tempurl_v1.link"]["url"]
            assert anybody.get(url).text == text
    ours.assert_empty_plan()


def test_a_firewall_rule_leaves_its_policy_and_goes_in_one_apply(ours, project):
    rules = [Raw("openstack_fw_rule_v2.old.id")]
    ours.write(resource("fw_rule_v2", "old"), resource("fw_policy_v2", "policy", rules=rules))
    ours.apply()
    rule = ours.state()["openstack_fw_rule_v2.old"]["id"]
    ours.write(resource("fw_policy_v2", "policy"))
    ours.apply()
    assert project.sdk.network.find_firewall_rule(rule) is None
    ours.assert_empty_plan()


def test_a_member_finds_their_own_project_and_a_workflow(ours, project):
    name = unique("flow")
    definition = (
        f"version: '2.0'\n{name}:\n  input: [word]\n  tasks: {{one: {{action: std.noop}}}}\n"
    )
    project.sdk.workflow.create_workflow(definition=definition, scope="private")
    try:
        ours.write(
            block(
                "data", "openstack_identity_project_v3", "own", name=project.auth["project_name"]
            ),
            block("data", "openstack_workflow_workflow_v2", "flow", name=name),
            resource(
                "workflow_cron_trigger_v2",
                "nightly",
                name=name,
                workflow_id=Raw("data.openstack_workflow_workflow_v2.flow.id"),
                pattern="0 3 * * *",
                workflow_input={"word": "one"},
            ),
            block(
                "data",
                "openstack_workflow_cron_trigger_v2",
                "found",
                name=Raw("openstack_workflow_cron_trigger_v2.nightly.name"),
            ),
        )
        ours.apply()
        state = ours.state()
        assert state["data.openstack_identity_project_v3.own"]["id"] == project.project_id
        assert state["data.openstack_workflow_cron_trigger_v2.found"]["workflow_input"] == {
            "word": "one"
        }
        ours.assert_empty_plan()
        ours.destroy()
    finally:
        project.sdk.workflow.delete_workflow(name)


def test_an_image_is_unpacked_only_by_decompress(ours, project):
    data = bytes(range(256)) * 40
    packed = gzip.compress(data)
    (ours.dir / "disk.gz").write_bytes(packed)

    def image(label, **source):
        formats = {"disk_format": "raw", "container_format": "bare"}
        return resource("images_image_v2", label, name=label, **formats, **source)

    def stored():
        sums = {hashlib.sha512(it).hexdigest(): it for it in (data, packed)}
        made = (project.sdk.image.get_image(state["id"]) for state in ours.state().values())
        return {it.name: sums[it.hash_value] for it in made}

    with LoopbackServer(lambda _: Response(200, packed)) as mirror:
        url = f"{mirror.url}/disk.gz"
        for decompress in (None, True):
            ours.write(
                image("file", local_file_path="disk.gz"),
                image("download", image_source_url=url, decompress=decompress),
            )
            assert ours.apply().warnings == []
            assert stored() == {"file": packed, "download": data if decompress else packed}
            ours.assert_empty_plan()


def test_a_slip_costs_neither_a_disk_nor_a_key_pair(ours, project):
    disk = {"source_type": "image", "destination_type": "volume", "delete_on_termination": True}
    disk["uuid"] = project.sdk.image.find_image("lab-plain").id

    def write(size, name):
        server = resource(
            "compute_instance_v2", "node", name="node", flavor_id="1", network_mode="none"
        )
        nested = block("block_device", **disk, volume_size=size)
        ours.write(
            server.removesuffix("}\n") + nested + "}\n",
            resource("compute_keypair_v2", "one", name=name),
            resource("compute_keypair_v2", "two", name="two"),
        )

    write(2, "one")
    ours.apply()
    write(1, "two")
    run = ours.plan(check=False)
    run.error("cannot shrink", "2 GiB")
    run.error("new name is that of")
    write(2, "one")


def test_a_replacement_warns_of_what_the_edit_asks_and_of_no_computed_value(ours):
    def write(cidr, specs=None):
        network = Raw("openstack_networking_network_v2.net.id")
        ours.write(
            resource("networking_network_v2", "net"),
            resource("networking_subnet_v2", "net", network_id=network, cidr=cidr),
            resource("networking_floatingip_v2", "ip", pool="public", value_specs=specs),
        )

    write("10.7.0.0/24")
    ours.apply()
    write("10.8.0.0/24", {"description": "new"})
    plan = ours.plan()
    assert list(plan.actions.values()) == ["replace", "replace"]
    assert plan.warnings == [plan.warning("deletes no subnet in which a port")]


@pytest.mark.cli("tofu")
def test_servers_are_refreshed_from_a_list(ours, project, proxy):
    ours.env |= project.via(proxy.auth_url).env
    server = {"name": "node", "flavor_id": "1", "image_name": "lab-plain", "network_mode": "none"}
    ours.write(resource("compute_instance_v2", "node", count=6, **server))
    ours.apply()
    proxy.clear()
    ours.assert_empty_plan()
    assert len(proxy.seen(r"^GET .*/servers/[0-9a-f-]{36}$")) < 6
