"""The provider as a process: who may talk to it, when it exits, its log and `--debug`."""

import base64
import contextlib
import datetime
import json
import os
import shlex
import signal
import socket
import ssl
import stat
import subprocess
from pathlib import Path

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tools.mirror import provider_version

COOKIE = "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2"
HTTP2_GREETING = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n" + bytes.fromhex("000000040000000000")
HTTP2_SETTINGS = 4
TAINTS = 'output "count" { value = length(provider::polystack::kubernetes_taints([])) }'


def client_identity(file):
    """Write a key and certificate of the kind that the CLIs make; return the certificate."""
    key = ec.generate_private_key(ec.SECP521R1())
    name = x509.Name.from_rfc4514_string("CN=localhost")
    now, day = datetime.datetime.now(datetime.UTC), datetime.timedelta(days=1)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    pem = serialization.Encoding.PEM
    certificate = builder.sign(key, hashes.SHA512()).public_bytes(pem)
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    file.write_bytes(secret + certificate)
    return certificate.decode()


@contextlib.contextmanager
def running(command, env):
    with subprocess.Popen(
        command, env=env, stdout=subprocess.PIPE, text=True, start_new_session=True
    ) as process:
        try:
            yield process
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


@pytest.fixture
def cli_env(tmp_path):
    certificate = client_identity(tmp_path / "cli.pem")
    return {"TF_PLUGIN_MAGIC_COOKIE": COOKIE, "PLUGIN_CLIENT_CERT": certificate}


def is_served(handshake, identity):
    address, certificate = handshake[3], base64.b64decode(handshake[5] + "==")
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.load_verify_locations(cadata=certificate)
    context.set_alpn_protocols(["h2"])
    if identity:
        context.load_cert_chain(identity)
    with socket.socket(socket.AF_UNIX) as plain:
        plain.connect(address)
        with context.wrap_socket(plain, server_hostname="localhost") as connection:
            try:  # in TLS 1.3 a refusal arrives after the client's side of the handshake
                connection.sendall(HTTP2_GREETING)
                return connection.recv(9)[3:4] == bytes([HTTP2_SETTINGS])
            except (ssl.SSLError, ConnectionError):
                return False


def test_only_the_cli_that_started_it_is_served(binary, cli_env, tmp_path):
    client_identity(tmp_path / "other.pem")
    with running([binary], cli_env) as provider, socket.socket(socket.AF_UNIX) as silent:
        handshake = provider.stdout.readline().strip().split("|")
        assert [*handshake[:3], handshake[4]] == ["1", "6", "unix", "grpc"]
        assert stat.S_IMODE(Path(handshake[3]).parent.stat().st_mode) == 0o700
        silent.connect(handshake[3])
        provider.send_signal(signal.SIGINT)
        provider.send_signal(signal.SIGTERM)
        assert not is_served(handshake, None)
        assert not is_served(handshake, tmp_path / "other.pem")
        assert is_served(handshake, tmp_path / "cli.pem")
    Path(handshake[3]).unlink()
    Path(handshake[3]).parent.rmdir()

    del cli_env["PLUGIN_CLIENT_CERT"]
    refused = subprocess.run([binary], env=cli_env, capture_output=True, text=True)
    assert (refused.returncode, refused.stdout) == (1, "")
    assert "no certificate" in refused.stderr


def test_it_exits_and_tidies_up_when_its_parent_is_killed(binary, cli_env):
    with running(["/bin/sh", "-c", '"$0" & wait', binary], cli_env) as parent:
        address = Path(parent.stdout.readline().split("|")[3])
        parent.kill()
        assert parent.stdout.read() == ""  # returns once the provider has closed the pipe
        assert not address.parent.exists()


def test_run_by_hand_it_explains_itself(binary):
    def output(*args):
        return subprocess.check_output([binary, *args], env={}, text=True)

    assert output() == output("--help")
    assert all(word in output() for word in ("required_providers", "install", "types", "export"))
    assert output("--version") == f"terraform-provider-polystack {provider_version()}\n"


def test_a_debug_process_serves_run_after_run(binary, tf):
    tf.write(TAINTS)
    with running([binary, "--debug"], {"TF_LOG": "trace"}) as provider:
        name, setting = shlex.split(provider.stdout.readline())[0].split("=", 1)
        assert {item["Pid"] for item in json.loads(setting).values()} == {provider.pid}
        tf.env[name] = setting
        tf.apply()
        tf.assert_empty_plan()
        assert tf.outputs() == {"count": 0}
        assert not list(tf.dir.glob(".terraform/providers/*")), "no other copy was installed"
        provider.send_signal(signal.SIGINT)
        assert provider.wait() == 0


def test_tf_log_holds_our_lines_at_the_chosen_level_and_no_library_s(tf):
    def our_lines():
        return [line for line in tf.log.splitlines() if "@module=" in line]

    tf.write(TAINTS)
    tf.capture_log("DEBUG")
    tf.validate()
    assert not [line for line in our_lines() if "[TRACE]" in line]
    tf.capture_log("TRACE")
    tf.validate()
    assert any("[TRACE]" in line and "get_provider_schema" in line for line in our_lines())
    assert all("@module=polystack" in line for line in our_lines())
