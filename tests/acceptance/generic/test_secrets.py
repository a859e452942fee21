"""Secrets reach the cloud and nothing else."""

import base64
import json
import zipfile

import pytest

from tests.harness import Raw, at, block, eventually, generic, unique
from tests.harness.lab import Account


def test_a_secret_is_in_no_view_log_or_error_and_a_write_only_one_in_no_file(tf, lab, recorded):
    name, sdk = unique(), lab.admin.sdk
    first, second, note, hidden = (unique("secret") for _ in range(4))
    tf.write('variable "password" {\n  type = string\n  ephemeral = true\n}', name="variables.tf")
    tf.capture_log()

    def write(version, **more):
        tf.write(
            generic(
                "user",
                "identity/user",
                {"name": name},
                sensitive_attributes={"description": note} | more,
                write_only_attributes={"password": Raw("var.password"), "email": Raw("var.email")},
                write_only_version=version,
            ),
            generic("key", "compute/keypair", {"name": name}, microversion="2.10"),
            'variable "email" {\n  type = string\n  ephemeral = true\n}',
        )

    def signs_in(password):
        auth = {"auth_url": lab.auth_url, "user_id": tf.state()[at("user")]["id"]}
        entry = {"auth": auth | {"password": password}, "identity_api_version": "3"}
        return bool(Account(entry).sdk.session.get_token())

    tf.env |= {"TF_VAR_password": first, "TF_VAR_email": hidden}
    write(1)
    tf.apply()
    assert signs_in(first)
    assert sdk.identity.get_user(tf.state()[at("user")]["id"]).email == hidden
    private_key = tf.state()[at("key")]["sensitive_resource"]["private_key"]
    assert "PRIVATE KEY" in private_key

    tf.env["TF_VAR_password"] = second
    tf.assert_empty_plan()
    write(2)
    plan = tf.plan()
    tf.apply(plan.file)
    assert signs_in(second)
    tf.assert_empty_plan()

    with zipfile.ZipFile(plan.file) as archive:
        stored = b"".join(map(archive.read, archive.namelist())) + tf.state_file.read_bytes()
    private = [base64.b64decode(each["private"]).decode() for each in tf.instances().values()]
    readable = json.dumps([private, [values["resource"] for values in tf.state().values()]])
    assert tf.state()[at("key")]["sensitive_resource"] == {"private_key": private_key}
    assert not any(secret.encode() in stored for secret in (first, second, hidden))
    assert not any(secret in readable for secret in (first, second, hidden, note, "PRIVATE KEY"))

    # Keystone quotes a value that it refuses.
    write(2, options={"multi_factor_auth_rules": [[note, note]]})
    refused = tf.expect_error("apply", "non-unique elements", "***")
    assert note not in refused.text
    assert "PATCH" in tf.log
    assert not any(secret in tf.log for secret in (first, second, hidden, note, "PRIVATE KEY"))


@pytest.mark.cli("tofu")
def test_a_stack_that_quotes_a_write_only_parameter_shows_it_in_no_later_run(tf, lab):
    name, secret = unique("stack"), unique("secret")
    tf.provider(**lab.member.settings)
    word = {"get_param": "word"}
    template = {"heat_template_version": "2018-08-31", "parameters": {"word": {"type": "string"}}}
    # Heat checks a value that comes from another resource only once it is building the stack.
    failing = {
        "source": {"type": "OS::Heat::Value", "properties": {"value": word}},
        "number": {
            "type": "OS::Heat::Value",
            "properties": {"type": "number", "value": {"get_attr": ["source", "value"]}},
        },
    }

    def stack(label, part, **arguments):
        attributes = {"name": f"{name}-{label}", "template": template | part}
        write_only = {"parameters": {"word": Raw("var.word")}}
        return generic(
            label, "orchestration/stack", attributes, write_only_attributes=write_only, **arguments
        )

    tf.env["TF_VAR_word"] = secret
    tf.write(
        'variable "word" {\n  type = string\n  ephemeral = true\n}',
        stack("failed", {"resources": failing}),
        stack("waited", {"outputs": {"word": {"value": word}}}),
        stack("hurried", {"outputs": {"word": {"value": word}}}, wait=False),
    )
    runs = [tf.apply(check=False)]
    heat = lab.member.sdk.orchestration
    assert secret in heat.get_stack(f"{name}-failed").status_reason
    eventually(lambda: heat.get_stack(f"{name}-hurried").outputs)
    runs.append(tf.apply("-refresh-only"))
    runs[-1].warning("The object has failed", "may quote a write-only value")
    assert not any(secret in run.stdout + run.stderr for run in runs)
    assert secret not in tf.state_file.read_text()


@pytest.mark.cli("tofu")
def test_a_secret_leaves_the_state_after_an_import_and_stays_hidden_once_unmanaged(tf, lab):
    name, network = unique(), lab.member.sdk.network
    imported, removed = unique("secret"), unique("secret")
    group = network.create_address_group(name=name, description=imported)
    tf.provider(**lab.member.settings)
    tf.write(
        block("import", to=Raw(at("imported")), id=f"network/address_group/{group.id}"),
        generic(
            "imported",
            "network/address_group",
            {"name": name},
            write_only_attributes={"description": imported},
        ),
        name="imported.tf",
    )
    tf.write(
        generic(
            "own",
            "network/address_group",
            {"name": name},
            sensitive_attributes={"description": removed},
        )
    )
    tf.apply().warning("The import has read a secret", "description")
    tf.write(generic("own", "network/address_group", {"name": name}))
    tf.apply()
    own = tf.state()[at("own")]["id"]
    assert network.get_address_group(own).description == ""
    # Where a secret once was, nothing is shown until it is declared openly.
    network.update_address_group(own, description=removed)
    tf.apply("-refresh-only")
    assert not any(secret in tf.state_file.read_text() for secret in (imported, removed))
    tf.assert_empty_plan()
