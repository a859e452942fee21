"""Federation, OAuth 2.0 and client certificates on a real Keystone, with keystoneauth as the judge.

Only the OpenID Connect identity provider is a stand-in. It follows RFC 8628 and RFC 7636.
"""

import base64
import contextlib
import hashlib
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import parse_qsl

import pytest
import yaml

from tests.acceptance.signing_in.helpers import (
    alias,
    keystoneauth,
    log_in,
    look_up,
    outcomes,
    signs_in,
)
from tests.harness import LoopbackServer, Raw, Response, block, unique
from tests.harness.kubernetes import Identity
from tests.harness.lab import Account
from tests.harness.support import free_port
from tests.lab import ETC, PYTHON, SOURCE
from tests.lab.processes import Process, stop
from tests.lab.settings import Settings, service_environment

pytestmark = [pytest.mark.cli("tofu"), pytest.mark.slow, pytest.mark.xdist_group("sso")]

DEVICE_GRANT = "urn:ietf:params:oauth:grant-type:device_code"


@dataclass
class Cloud:
    auth_url: str
    ca_file: str
    # The user's certificates and keys. Keystone takes those of one issuer for only one way.
    for_oauth2: tuple[str, str]
    for_tokenless: tuple[str, str]
    identity_provider: str
    user: Account

    @property
    def ids(self):
        return {"user_id": self.user.sdk.current_user_id, "project_id": self.user.project_id}

    def mutual_tls(self, client):
        return {"ca_cert": self.ca_file, "client_cert": client[0], "client_key": client[1]}


def federate(identity, undo, provider, protocol, attribute):
    """Let the value of `attribute` name a user, and return the mapping's id."""
    user = {"name": "{0}", "domain": {"id": "default"}, "type": "local"}
    rules = [{"remote": [{"type": attribute}], "local": [{"user": user}]}]
    mapping = identity.create_mapping(id=unique(), rules=rules)
    undo.callback(identity.delete_mapping, mapping)
    if provider:
        identity.create_identity_provider(id=provider, is_enabled=True, domain_id="default")
        undo.callback(identity.delete_identity_provider, provider)
        identity.create_federation_protocol(provider, id=protocol, mapping_id=mapping.id)
    return mapping.id


@pytest.fixture(scope="module")
def cloud(lab, tmp_path_factory):
    """A second Keystone on the lab's database, behind TLS, and a user whom it knows in each way."""
    folder, identity, port = tmp_path_factory.mktemp("sso"), lab.admin.sdk.identity, free_port()
    other, authority = Identity.issue("other"), Identity.issue(unique("authority"))
    ca_file = str(folder / "authorities.pem")
    Path(ca_file).write_bytes(other.certificate_pem + authority.certificate_pem)
    issuer = ",".join(part.rfc4514_string() for part in authority.certificate.subject.rdns)
    with lab.project() as user, contextlib.ExitStack() as undo:
        identity.update_user(user.sdk.current_user_id, default_project_id=user.project_id)
        provider, by_issuer = unique("idp"), hashlib.sha256(issuer.encode()).hexdigest()
        federate(identity, undo, provider, "openid", "OIDC_USER")
        federate(identity, undo, by_issuer, "x509", "SSL_CLIENT_S_DN_CN")
        mapping = federate(identity, undo, None, None, "SSL_CLIENT_SUBJECT_DN_CN")
        (folder / "keystone.conf").write_text(
            (ETC / "keystone.conf").read_text()
            + f"[cache]\nenabled = false\n[oauth2]\noauth2_cert_dn_mapping_id = {mapping}\n"
            + f"[tokenless_auth]\ntrusted_issuer = {issuer}\n"
        )
        own = Identity.issue("keystone", authority).save(folder / "server")
        argv = [PYTHON, SOURCE / "runtime/serve_keystone_tls.py", port, *own, ca_file]
        process = Process(unique("keystone-tls"), argv, port)
        undo.callback(stop, [process])
        config = {"OS_KEYSTONE_CONFIG_FILES": str(folder / "keystone.conf")}
        process.start(service_environment(Settings.load()) | config)
        process.wait_until_up()
        clients = [
            Identity.issue(user.auth["username"], it).save(folder / unique())
            for it in (other, authority)
        ]
        yield Cloud(f"https://127.0.0.1:{port}/v3", ca_file, *clients, provider, user)


class IdentityProvider(LoopbackServer):
    """Answers each device's polls with `answers`, and then as if `user` had approved."""

    def __init__(self, user):
        super().__init__()
        self.user, self.answers, self.expires_in, self._devices = user, [], 600, {}

    def handle(self, request):
        form = dict(parse_qsl(request.body.decode()))
        if request.path == "/discovery":
            ends = {"token_endpoint": "token", "device_authorization_endpoint": "device"}
            return Response.json({key: f"{self.url}/{path}" for key, path in ends.items()})
        assert form["client_id"] == "cli"
        if request.path == "/device":
            self._devices[code := unique()] = (form["code_challenge"], iter(self.answers))
            prompt = {"user_code": "WDJB-MJHT", "verification_uri": f"{self.url}/approve\x1b"}
            times = {"expires_in": self.expires_in, "interval": 1}
            return Response.json({"device_code": code, **prompt, **times})
        challenge, answers = self._devices[form["device_code"]]
        proof = hashlib.sha256(form["code_verifier"].encode()).digest()
        assert base64.urlsafe_b64encode(proof).decode().rstrip("=") == challenge
        assert form["grant_type"] == DEVICE_GRANT
        if error := next(answers, None):
            return Response.json({"error": error}, 400)
        return Response.json({"access_token": f"of-{self.user}", "token_type": "Bearer"})

    def take_calls(self):
        """Each request since the last time, with the names of its fields."""
        requests, self.requests = self.requests, []
        posts = (request for request in requests if request.method == "POST")
        return [
            (it.path, it.headers["Authorization"], sorted(dict(parse_qsl(it.body)))) for it in posts
        ]


@pytest.mark.parametrize("secret", [{}, {"client_secret": "s3"}], ids=["public", "confidential"])
def test_the_device_flow(tf, cloud, binary, secret):
    with IdentityProvider(cloud.user.auth["username"]) as provider:
        auth = secret | {
            "auth_url": cloud.auth_url,
            "identity_provider": cloud.identity_provider,
            "protocol": "openid",
            "client_id": "cli",
            "discovery_endpoint": f"{provider.url}/discovery",
            "code_challenge_method": "S256",
            "project_id": cloud.user.project_id,
        }
        entry = {"auth_type": "v3oidcdeviceauthz", "auth": auth, "cacert": cloud.ca_file}
        tf.write(yaml.safe_dump({"clouds": {"sso": entry}}), name="clouds.yaml")
        tf.write(signs_in("sso", cloud.ids))
        tf.expect_error("plan", "approved in a browser", "terraform-provider-polystack login")
        assert provider.requests == []

        provider.answers = ["authorization_pending"]
        assert keystoneauth("v3oidcdeviceauthz", auth, verify=cloud.ca_file).get_token()
        expected, files = provider.take_calls(), set(tf.dir.parent.rglob("*"))
        said = log_in(binary, tf).stderr
        assert f"open {provider.url}/approve\nThe code is WDJB-MJHT\n" in said
        assert provider.take_calls() == expected
        assert set(tf.dir.parent.rglob("*")) == files
        assert (token := tf.env["OS_TOKEN"]) not in said
        tf.apply()

        provider.answers = ["slow_down", "access_denied"]
        assert "access_denied" in log_in(binary, tf).stderr
        provider.answers, provider.expires_in = ["authorization_pending"] * 100, 1
        run = log_in(binary, tf)
        assert (run.returncode, tf.env["OS_TOKEN"]) == (1, token)
        assert "expired before it was approved" in run.stderr


def test_keystones_oauth2_with_a_secret_and_with_a_certificate(tf, cloud):
    credential = cloud.user.sdk.identity.create_application_credential(
        cloud.ids["user_id"], unique()
    )
    place = {"auth_url": cloud.auth_url, "oauth2_endpoint": f"{cloud.auth_url}/OS-OAUTH2/token"}
    secret = place | {"oauth2_client_id": credential.id, "oauth2_client_secret": credential.secret}
    certificate = place | {"oauth2_client_id": cloud.ids["user_id"]}
    ways = {
        "v3oauth2clientcredential": (secret, None, {"ca_cert": cloud.ca_file}),
        "v3oauth2mtlsclientcredential": (
            certificate,
            cloud.for_oauth2,
            cloud.mutual_tls(cloud.for_oauth2),
        ),
    }
    for way, (auth, client, tls) in ways.items():
        judge = keystoneauth(way, auth, verify=cloud.ca_file, cert=client)
        expected = judge.get_auth_headers()
        with LoopbackServer(lambda _: Response.json({"networks": []})) as neutron:
            tf.write(
                signs_in("inferred", cloud.ids, auth=auth, **tls),
                alias(
                    "stated", auth_type=way, auth=auth, endpoints={"network": neutron.url}, **tls
                ),
                listing("stated", "network", "network"),
            )
            tf.capture_log()
            tf.apply()
        sent = neutron.requests[-1].headers
        assert set(expected) == {"X-Auth-Token", "Authorization"}
        for token in (sent["X-Auth-Token"], sent["Authorization"].removeprefix("Bearer ")):
            known = judge.get(f"{cloud.auth_url}/auth/tokens", headers={"X-Subject-Token": token})
            assert known.json()["token"]["user"]["id"] == cloud.ids["user_id"]
            assert token not in tf.log
        assert credential.secret not in tf.log

    tf.write(
        look_up("wrong", auth=secret | {"oauth2_client_secret": "guess"}, ca_cert=cloud.ca_file)
    )
    assert "oauth2_client_secret from the provider block" in outcomes(tf)["wrong"]


def listing(name, service, type_):
    place = {"provider": Raw(f"polystack.{name}"), "service": service, "type": type_}
    return block("data", "polystack_generic_resources", name, **place)


def test_a_certificate_alone_reaches_keystone_and_nothing_else(tf, cloud):
    scopes = {
        "by_id": {"project_id": cloud.user.project_id},
        "by_name": {
            "project_name": cloud.user.auth["project_name"],
            "project_domain_name": "Default",
        },
    }
    way, hcl = cloud.mutual_tls(cloud.for_tokenless) | {"auth_type": "v3tokenlessauth"}, []
    for name, scope in scopes.items():
        auth = {"auth_url": cloud.auth_url} | scope
        judge = keystoneauth(
            "v3tokenlessauth", auth, verify=cloud.ca_file, cert=cloud.for_tokenless
        )
        assert judge.get(f"{cloud.auth_url}/regions/RegionOne").ok
        hcl += [alias(name, auth=auth, **way), listing(name, "identity", "region")]
    tf.write(*hcl)
    tf.apply()
    for name in scopes:
        assert "RegionOne" in tf.state()[f"data.polystack_generic_resources.{name}"]["ids"]

    tf.write(look_up("magnum", auth=auth, **way))
    assert "only Keystone takes v3tokenlessauth" in outcomes(tf)["magnum"]
