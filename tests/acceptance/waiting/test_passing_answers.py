"""Answers that mislead for a moment, replayed in the services' own words."""

import uuid

import pytest

from tests.harness import Raw, Response, at, faults, generic, ref

pytestmark = pytest.mark.cli("tofu")


def test_a_list_outlasts_a_404_about_another_object(tf, lab, proxy):
    message = f"Security group {uuid.uuid4()} does not exist"
    gone = {"NeutronError": {"type": "SecurityGroupNotFound", "message": message, "detail": ""}}
    group = lab.member.sdk.network.find_security_group("default", project_id=lab.member.project_id)
    fault = proxy.inject(faults.reply(Response.json(gone, 404)), "GET .*group-rules", times=2)
    tf.provider(**lab.member.via(proxy.auth_url).settings)
    tf.write(f"""
        data "polystack_network_security_group_rule" "found" {{
          security_group_id = "{group.id}"
          direction         = "egress"
          ether_type        = "IPv6"
        }}
        output "group" {{
          value = data.polystack_network_security_group_rule.found.security_group_id
        }}
    """)
    assert group.id in tf.plan().text
    assert fault.fired == 2


@pytest.mark.parametrize("is_stored", [True, False])
def test_an_upload_is_sent_again_only_if_it_was_not_stored(tf, project, recorded, is_stored):
    recorded.inject(faults.server_error(504, after=is_stored), "PUT .*/file")
    image = {"name": "image", "disk_format": "raw", "container_format": "bare", "data": "bytes"}
    tf.write(generic("image", "image/image", image))
    tf.apply()
    assert len(recorded.seen("PUT .*/file")) == (1 if is_stored else 2)
    assert project.sdk.image.download_image(tf.state()[at("image")]["id"]).content == b"bytes"


def test_ports_without_names_are_found_by_their_addresses(tf, project, recorded):
    subnet = {"network_id": ref("net"), "cidr": "10.9.0.0/24", "ip_version": 4}
    port = {
        "network_id": ref("subnet", "resource.network_id"),
        "fixed_ips": [{"ip_address": Raw('"10.9.0.${count.index + 10}"')}],
    }
    recorded.inject(faults.drop(after=True), "POST .*/ports", times=None)
    tf.write(
        generic("net", "network/network", {}),
        generic("subnet", "network/subnet", subnet),
        generic("port", "network/port", port, count=4),
    )
    tf.apply().warning("found after a lost answer")
    ports = project.sdk.network.ports(project_id=project.project_id)
    assert {it.fixed_ips[0]["ip_address"]: it.id for it in ports} == {
        f"10.9.0.{n + 10}": tf.state()[f"{at('port')}[{n}]"]["id"] for n in range(4)
    }
