"""Servers' and clients' certificates, as people make them."""

import contextlib
import ssl
import subprocess
from pathlib import Path

import pytest
from cryptography import x509
from keystoneauth1.exceptions import ConnectionError as Refused

from tests.acceptance.signing_in.helpers import SIGNED_IN, keystoneauth, look_up, outcomes, relay
from tests.harness import LoopbackServer
from tests.harness.kubernetes import Identity
from tests.lab import CONDA

pytestmark = pytest.mark.cli("tofu")

HERE = "-addext subjectAltName=DNS:localhost"


def test_tls_with_a_private_authority_and_a_client_certificate(tf, lab, tmp_path):
    authority = Identity.issue("authority")
    ca_file, _ = authority.save(tmp_path / "ca")
    client = Identity.issue("client", authority)
    cert_file, key_file = client.save(tmp_path / "client")
    Path(key_file).write_text(client.key_pem.decode(), encoding="utf-16")
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH, cafile=ca_file)
    context.load_cert_chain(*Identity.issue("server", authority).save(tmp_path / "server"))
    context.verify_mode = ssl.CERT_REQUIRED
    keystone = lab.auth_url.removesuffix("/v3")
    with LoopbackServer(lambda request: relay(keystone, request), context) as front:
        auth = {"auth": lab.member.via(front.url).auth, "max_retries": 1}
        paths = {"client_cert": cert_file, "client_key": key_file}
        windows = "\ufeff" + authority.certificate_pem.decode().replace("\n", "\r\n  ")
        bundle = (client.key_pem + client.certificate_pem).decode()
        stranger = Identity.issue("stranger").certificate_pem.decode()
        tf.write(
            look_up("paths", **auth, ca_cert=ca_file, **paths),
            look_up("text", **auth, ca_cert=windows, client_cert=bundle),
            look_up("unverified", **auth, validate_certs=False, **paths),
            look_up("untrusted", **auth, ca_cert=stranger, **paths),
            look_up("anonymous", **auth, ca_cert=ca_file),
            look_up("missing", **auth, ca_cert="absent.pem"),
        )
        errors = outcomes(tf)
    accepted = {name for name, text in errors.items() if SIGNED_IN in text}
    assert accepted == {"paths", "text", "unverified"}, errors
    assert len(front.requests) == 3
    assert "Set ca_cert" in errors["untrusted"]
    assert "cannot sign in" in errors["anonymous"]
    assert "absent.pem cannot be read" in errors["missing"]


def self_signed(stem, options):
    """Return the paths of what `openssl req -x509` makes: the certificate and its key."""
    paths = f"{stem}.crt", f"{stem}.key"
    command = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc -subj /CN=localhost"
    files = ["-out", paths[0], "-keyout", paths[1]]
    subprocess.run([CONDA / "bin/openssl", *command.split(), *options.split(), *files], check=True)
    return paths


def test_what_openssl_makes_is_judged_as_keystoneauth_judges_it(tf, lab, tmp_path):
    made = {
        name: self_signed(tmp_path / name, options)
        for name, options in {
            "plain": HERE,
            "lookalike": HERE,
            "subject_only": "",
            "other_subject": "-subj /CN=other.test",
            "other_name": "-addext subjectAltName=DNS:other.test",
            "expired": f"{HERE} -not_before 20200101000000Z -not_after 20200102000000Z",
            "future": f"{HERE} -not_before 20990101000000Z -not_after 20990102000000Z",
            "for_clients": f"{HERE} -addext extendedKeyUsage=clientAuth",
        }.items()
    }
    trusted = {name: paths[0] for name, paths in made.items()} | {"lookalike": made["plain"][0]}
    issuer = "-CA {} -CAkey {}".format(*made["plain"])
    client = self_signed(tmp_path / "client", f"-x509v1 -config /dev/null -subj /CN=ann {issuer}")
    assert x509.load_pem_x509_certificate(Path(client[0]).read_bytes()).version == x509.Version.v1

    keystone, accepted_by_keystoneauth, aliases = lab.auth_url.removesuffix("/v3"), set(), []
    with contextlib.ExitStack() as servers:
        for name, paths in made.items():
            context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH, cafile=made["plain"][0])
            context.load_cert_chain(*paths)
            context.verify_mode = ssl.CERT_REQUIRED
            front = servers.enter_context(LoopbackServer(lambda it: relay(keystone, it), context))
            auth = lab.member.via(f"https://localhost:{front.port}/v3").auth
            with contextlib.suppress(Refused):
                keystoneauth("v3password", auth, verify=trusted[name], cert=client).get_token()
                accepted_by_keystoneauth.add(name)
            settings = {"auth": auth, "ca_cert": trusted[name], "client_cert": client[0]}
            aliases.append(look_up(name, **settings, client_key=client[1]))
        tf.write(*aliases, look_up("other_key", **settings, client_key=made["plain"][1]))
        errors = outcomes(tf)

    assert "does not belong to the client certificate" in errors.pop("other_key")
    assert "that very certificate has to be trusted" in errors["lookalike"]
    accepted = {name for name, text in errors.items() if SIGNED_IN in text}
    # Like curl and urllib3 before version 2, we take the subject where there is no other name.
    assert accepted == accepted_by_keystoneauth | {"subject_only"} == {"plain", "subject_only"}
    assert all("TLS failed" in errors[name] for name in made.keys() - accepted), errors
