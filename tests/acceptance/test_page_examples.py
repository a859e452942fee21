"""The examples on the pages of typed resources and data sources, applied a service at a time."""

import base64
import json
import secrets
import struct
import uuid
from datetime import UTC, datetime, timedelta

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import pkcs12

from tests.conformance.stack import administrator
from tests.harness import unique
from tools.docs import typed
from tools.docs.examples import as_modules
from tools.docs.pages import DATA_SOURCE, RESOURCE

pytestmark = [pytest.mark.slow, pytest.mark.cli("tofu")]

PEM, PKCS8 = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8
# Glance checks that the data has the format that the image names: version 3, of 1 MiB.
QCOW2_HEADER = struct.pack(">4sIQIIQ", b"QFI\xfb", 3, 0, 0, 16, 1 << 20).ljust(1 << 16, b"\0")
# What the examples name, and what the lab has in its place.
IN_THE_LAB = {
    '"ubuntu-24.04"': '"lab-ubuntu"',
    '"redfish"': '"fake-hardware"',
    "prevent_destroy = true": "prevent_destroy = false",
}
# Why an example is only validated, by its label or its type.
NOT_APPLIED = {
    "It would reach another host": [
        "image-resource-packed",
        "image-resource-url",
        "image-resource-packed",
        "dns_zone-resource-secondary",
        "identity_domain_config",
    ],
    "It would change what other tests see": [
        "block_storage_quota_class_set",
        "compute_quota_class_set",
        "shared_file_system_quota_class_set",
        "network_default_security_group_rule",
        "instance_ha_host",
        "instance_ha_notification",
    ],
    "It needs an object that was made outside its module": [
        "baremetal_allocation",
        "coe_cluster_certificate",
        "coe_node_group-resource-upgrade",
        "dns_zone_transfer_accept",
        "load_balancer_amphora_config",
        "network_floating_ip_association-resource-by-address",
        "network_floating_ip_association-resource-by-address",
        "network_port_binding",
    ],
    "Destroy would leave its zone behind": ["dns_zone_import"],
}
# The types that are not built from the catalogue, by the service that they are applied with.
HAND_WRITTEN = {
    "compute": ["polystack_compute_availability_zones", "polystack_limits"],
    "network": ["polystack_network_security_group_rules"],
}


def is_applied(example):
    names = {example.label, example.type_name.removeprefix("polystack_")}
    return all(names.isdisjoint(skipped) for skipped in NOT_APPLIED.values())


def examples_of(service, kind):
    names = [name for name, type_ in typed.by_name().items() if type_.service == service]
    names += HAND_WRITTEN.get(service, [])
    return [example for name in names for example in kind.examples(name) if is_applied(example)]


def account_of(example):
    if "system administrator" in example.introduction:
        return "system"
    return "admin" if "administrator" in example.introduction else "member"


@pytest.fixture
def accounts(service, lab, project):
    with administrator(lab, project, binds_ports=service == "network") as admin:
        yield {"member": project, "admin": admin, "system": lab.system}


@pytest.fixture
def variables(lab, project, tmp_path):
    """The values of the examples' variables, by name."""
    (tmp_path / "image").write_bytes(QCOW2_HEADER)
    key = ec.generate_private_key(ec.SECP256R1())
    certificate = self_signed(key)
    plain = serialization.NoEncryption()
    bundle = pkcs12.serialize_key_and_certificates(b"www", key, certificate, None, plain)
    with lab.project() as partner, lab.colleague(project) as colleague:
        yield {
            **dict.fromkeys(["password", "psk", "signing_key"], unique("secret")),
            **dict.fromkeys(["project_id", "partner_project_id"], partner.project_id),
            **dict.fromkeys(["consumer_id", "server_id", "volume_id"], str(uuid.uuid4())),
            "availability_zone": "nova",
            "certificate": certificate.public_bytes(PEM).decode(),
            "image_file": str(tmp_path / "image"),
            "mac_address": "02:" + secrets.token_bytes(5).hex(":"),
            "pkcs12_base64": base64.b64encode(bundle).decode(),
            "private_key": key.private_bytes(PEM, PKCS8, plain).decode(),
            "public_key": lab.member.sdk.compute.get_keypair("lab-key").public_key,
            "totp_seed": base64.b32encode(secrets.token_bytes(20)).decode(),
            "tsig_secret": base64.b64encode(secrets.token_bytes(32)).decode(),
            "user_id": colleague.sdk.current_user_id,
        }


def self_signed(key):
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "www.example.com")])
    now = datetime.now(UTC)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now, now + timedelta(1))
    return builder.sign(key, hashes.SHA256())


def write(tf, examples, name, values_of):
    def arguments(example):
        yield f"providers = {{ polystack = polystack.{account_of(example)} }}"
        for variable in example.required_variables:
            yield f"{variable} = {json.dumps(values_of(example)[variable])}"

    tf.write(as_modules(examples, tf.dir, arguments), name=name)
    for example in examples:
        text = example.text
        for theirs, ours in IN_THE_LAB.items():
            text = text.replace(theirs, ours)
        tf.write(text, name=f"{example.label}/main.tf")
    tf.run("init", "-no-color")


@pytest.mark.parametrize("service", sorted({it.service for it in typed.by_name().values()}))
def test_examples_apply_and_then_plan_nothing(service, tf, accounts, variables):
    tf.write(*(it.provider(alias=name) for name, it in accounts.items()), name="provider.tf")
    write(tf, examples_of(service, RESOURCE), "main.tf", lambda _: variables)
    # Trove fails a project's first creates if they come together, as the instance's page says.
    options = ["-parallelism=1"] if service == "database" else []
    assert tf.apply(*options).warnings == []
    state = tf.state()

    def values_of(example):
        """A data source looks for the object that its resource's first example has made."""
        label = example.type_name.removeprefix("polystack_")
        prefix = f"module.{label}-resource.{example.type_name}."
        made = next(state[it] for it in state if it.startswith(prefix))
        return {name: made.get(name) or made["id"] for name in example.required_variables}

    write(tf, examples_of(service, DATA_SOURCE), "data.tf", values_of)
    tf.assert_empty_plan()
    tf.destroy()
