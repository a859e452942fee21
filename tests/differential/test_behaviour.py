"""What a comparison of states cannot show, judged by the cloud itself."""

import pytest
import requests

from tests.differential.sides import OURS, require
from tests.harness import Raw, block, unique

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
