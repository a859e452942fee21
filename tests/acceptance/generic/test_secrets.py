"""Secrets reach the cloud and nothing else."""

import base64
import json
import zipfile

from tests.harness import Raw, at, generic, unique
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
    write(2, options={"lock_password": note})
    refused = tf.expect_error("apply", "lock_password", "***")
    assert note not in refused.text
    assert "PATCH" in tf.log
    assert not any(secret in tf.log for secret in (first, second, hidden, note, "PRIVATE KEY"))
