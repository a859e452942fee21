"""Signing in to the lab's Keystone."""

import base64
from urllib.parse import parse_qs, urlsplit

import pytest
import yaml

from tests.acceptance.signing_in.helpers import (
    SIGNED_IN,
    TEMPLATE,
    alias,
    log_in,
    look_up,
    outcomes,
    passcode,
    relay,
    signs_in,
)
from tests.harness import LoopbackServer, Raw, Response, block, faults, generic, unique


def test_every_method_and_scope(tf, lab, project):
    identity, user = lab.admin.sdk.identity, project.sdk.current_user_id
    identity.assign_domain_role_to_user("default", user, identity.find_role("reader"))
    identity.assign_system_role_to_user(user, identity.find_role("reader"), "all")
    seed = unique("totp-seed-0").encode()
    identity.create_credential(user_id=user, type="totp", blob=base64.b32encode(seed).decode())
    credential = project.sdk.identity.create_application_credential(user, name="ci")
    trust = lab.member.sdk.identity.create_trust(
        trustor_user_id=lab.member.sdk.current_user_id,
        trustee_user_id=user,
        project_id=lab.member.project_id,
        roles=[{"name": "member"}],
        impersonation=False,
    )
    tf.run("init")

    url = {"auth_url": lab.auth_url}
    login = url | {"username": project.auth["username"], "user_domain_name": "Default"}
    password, scope = {"password": project.auth["password"]}, {"project_id": project.project_id}
    secret = {"application_credential_secret": credential.secret}
    token, code = {"token": project.sdk.auth_token}, {"passcode": passcode(seed)}
    handed = {
        key: Raw(f"ephemeral.polystack_token.credential.{key}") for key in ("auth_url", "token")
    }
    us = {"user_id": user, "project_id": project.project_id}
    tf.write(
        signs_in(
            "password", us, auth=project.auth | {"auth_url": lab.auth_url.removesuffix("/v3")}
        ),
        signs_in("token", us, auth=url | token),
        signs_in(
            "rescoped", {"domain_id": "default"}, auth=url | token | {"domain_name": "Default"}
        ),
        signs_in(
            "credential",
            us,
            auth=url | secret | scope | {"application_credential_id": credential.id},
        ),
        signs_in("by_name", us, auth=login | secret | {"application_credential_name": "ci"}),
        signs_in("handed_on", us, auth=handed | scope),
        signs_in("totp", us, auth=login | code | scope),
        signs_in("two_factors", us, auth=login | password | code | scope),
        signs_in(
            "domain",
            {"domain_id": "default", "project_id": None},
            auth=login | password | {"domain_id": "default"},
        ),
        signs_in(
            "trust",
            us | {"project_id": lab.member.project_id},
            auth=login | password | {"trust_id": trust.id},
        ),
        signs_in(
            "system",
            {"project_id": None, "catalog[0].region": "RegionOne"},
            auth=login | password | {"system_scope": "all"},
        ),
    )
    tf.capture_log()
    tf.apply()
    assert tf.log.count("/auth/tokens") >= 11
    for hidden in (password["password"], credential.secret, "gAAAAA"):
        assert hidden not in tf.log + tf.state_file.read_text()


@pytest.mark.cli("tofu")
def test_the_block_beats_the_file_and_the_file_beats_the_environment(tf, lab):
    member = {key: value for key, value in lab.member.auth.items() if key != "password"}
    clouds = {"member": {"auth": member}, "admin": lab.admin.entry}
    usual = tf.home / ".config/openstack/clouds.yaml"
    usual.parent.mkdir(parents=True)
    usual.write_text("\ufeff" + yaml.safe_dump({"clouds": clouds}), newline="\r\n")
    unusual = tf.write(yaml.safe_dump({"clouds": {"member": lab.admin.entry}}), name="a/b.yml")
    tf.env |= {
        "OS_CLOUD": "member",
        "OS_PASSWORD": lab.member.auth["password"],
        "OS_PROJECT_ID": lab.admin.project_id,
    }
    as_admin, as_member = ({"project_id": who.project_id} for who in (lab.admin, lab.member))
    tf.write(
        signs_in("from_variable", as_member),
        signs_in("named", as_admin, cloud="admin"),
        signs_in("other_file", as_admin, clouds_file=unusual),
        signs_in("overridden", as_admin, auth={"username": "admin", "project_name": "admin"}),
    )
    tf.capture_log()
    tf.plan()
    assert tf.log.count("/auth/tokens") >= 4


@pytest.mark.cli("tofu")
def test_one_login_is_shared_and_renewed_once(tf, lab, proxy):
    account = lab.member.via(proxy.auth_url)
    tf.provider(**account.settings)
    many = block("data", TEMPLATE, "many", count=8, name=unique())
    tf.write(many, alias("unused", **account.settings))
    proxy.inject(faults.revoke_token(), "GET /v1/clustertemplates")
    assert [SIGNED_IN in error.text for error in tf.plan(check=False).errors] == [True] * 8
    assert len(proxy.seen("POST /v3/auth/tokens")) == 2


def test_unknown_settings_are_an_error_only_when_needed(tf, lab, proxy):
    later = block("resource", "terraform_data", "later", input=proxy.auth_url)
    tf.provider(auth=lab.member.auth | {"auth_url": Raw("terraform_data.later.output")})
    tf.write(later, block("data", TEMPLATE, "now", name="any"))
    tf.expect_error("plan", "auth will be known only after apply")
    new = block("resource", TEMPLATE, "t", name=unique(), coe="kubernetes", image_id="lab-ubuntu")
    tf.write(later, new)
    plan = tf.plan()
    assert proxy.exchanges == []
    tf.apply(plan.file)
    assert tf.state()[f"{TEMPLATE}.t"]["region_name"] == "RegionOne"
    tf.assert_empty_plan()


@pytest.mark.cli("tofu")
def test_mistakes_are_explained(tf, lab, proxy):
    proxy.inject(faults.stall(3), "POST /v3/auth/tokens")
    tf.write("", name="clouds.yaml")  # hides any in this machine's /etc
    tf.write(
        look_up("nothing"),
        look_up("password", auth=lab.member.auth | {"password": "not-the-one"}),
        look_up("region", auth=lab.member.auth, region_name="Nowhere"),
        look_up("slow", **lab.member.via(proxy.auth_url).settings, api_timeout=0.3, max_retries=0),
        look_up("typo", auth={"pasword": "x"}),
    )
    tf.expect_error("validate", 'Did you mean "password"?')
    tf.write((tf.dir / "main.tf").read_text().replace("pasword", "password"))
    errors = outcomes(tf)
    assert "auth_url is not set" in errors["nothing"]
    assert "password from the provider block" in errors["password"]
    assert "not-the-one" not in errors["password"]
    assert "It has: " in errors["region"]
    assert "api_timeout" in errors["slow"]


@pytest.mark.cli("tofu")
def test_requests_go_through_the_http_proxy_unless_exempt(tf, lab):
    def forward(request):
        target = urlsplit(request.target)
        assert target.hostname == "127.0.0.1"
        return relay(f"http://{target.netloc}", request)

    tf.write(look_up("a", **lab.member.settings))
    with LoopbackServer(forward) as proxy:
        tf.env["HTTP_PROXY"] = f"http://me:pw@{proxy.host}"
        assert SIGNED_IN in outcomes(tf)["a"]
        relayed = list(proxy.requests)
        tf.env["NO_PROXY"] = "127.0.0.1"
        assert SIGNED_IN in outcomes(tf)["a"]
    assert proxy.requests == relayed
    assert {request.method for request in relayed} == {"POST", "GET"}
    assert {request.headers["Proxy-Authorization"] for request in relayed} == {"Basic bWU6cHc="}


@pytest.mark.cli("tofu")
def test_openid_connect(tf, lab):
    """A stand-in plays the identity provider and the federated login. Keystone scopes the token."""
    keystone, token = lab.auth_url.removesuffix("/v3"), lab.member.sdk.auth_token
    grants = []

    def handle(request):
        authorization = request.headers["Authorization"]
        match request.path:
            case "/discovery":
                return Response.json({"token_endpoint": f"{server.url}/token"})
            case "/token" if authorization == "Basic " + base64.b64encode(b"ci:s3").decode():
                grants.append(parse_qs(request.body.decode()))
                return Response.json({"access_token": "jwt"})
            case "/v3/OS-FEDERATION/identity_providers/corp/protocols/openid/auth" if (
                authorization == "Bearer jwt"
            ):
                return Response.json({"token": {}}, 201, {"X-Subject-Token": token})
            case "/v3/auth/tokens":
                return relay(keystone, request)
        return Response.json({"error": "invalid_client"}, 401)

    with LoopbackServer(handle) as server:
        auth = {
            "auth_url": server.url,
            "identity_provider": "corp",
            "protocol": "openid",
            "project_name": "demo",
        }
        client = auth | {"client_id": "ci", "client_secret": "s3"}
        direct = client | {"access_token_endpoint": f"{server.url}/token"}
        tf.write(
            look_up("access", auth=auth | {"access_token": "jwt"}),
            look_up("client", auth=client | {"discovery_endpoint": f"{server.url}/discovery"}),
            look_up("user", auth=direct | {"username": "ann", "password": "a&b=c"}),
            look_up("refused", auth=direct | {"client_secret": "wrong"}),
        )
        errors = outcomes(tf)
    assert {name for name, text in errors.items() if SIGNED_IN in text} == {
        "access",
        "client",
        "user",
    }
    assert "invalid_client" in errors["refused"]
    scope = {"scope": ["openid profile"]}
    assert sorted(grants, key=len) == [
        scope | {"grant_type": ["client_credentials"]},
        scope | {"grant_type": ["password"], "username": ["ann"], "password": ["a&b=c"]},
    ]


@pytest.mark.cli("tofu")
def test_auth_scope_says_who_is_signed_in(tf, lab):
    def scope(name, account):
        data = block("data", "polystack_auth_scope", name, provider=Raw(f"polystack.{name}"))
        return alias(name, auth=account.auth) + data

    tf.write(scope("member", lab.member), scope("system", lab.system))
    tf.apply()
    member, system = (
        tf.state()[f"data.polystack_auth_scope.{who}"] for who in ("member", "system")
    )
    endpoints = member.pop("endpoints")
    assert endpoints["compute"] == lab.member.sdk.endpoint_for("compute")
    assert member == {
        "auth_url": lab.auth_url,
        "region_name": "RegionOne",
        "user_id": lab.member.sdk.current_user_id,
        "user_name": lab.member.auth["username"],
        "user_domain_id": "default",
        "user_domain_name": "Default",
        "project_id": lab.member.project_id,
        "project_name": "demo",
        "project_domain_id": "default",
        "project_domain_name": "Default",
        "domain_id": None,
        "domain_name": None,
        "is_system_scoped": False,
        "roles": sorted(lab.member.sdk.session.auth.get_access(lab.member.sdk.session).role_names),
    }
    assert (system["is_system_scoped"], system["project_id"]) == (True, None)


@pytest.mark.cli("tofu")
def test_a_resource_is_made_at_its_own_regions_endpoint_and_warnings_come_once(tf, lab, proxy):
    with LoopbackServer() as elsewhere:
        regions = [
            {"name": "Elsewhere", "values": {"compute_endpoint": elsewhere.url}},
            "RegionOne",
        ]
        auth = lab.member.via(proxy.auth_url).auth
        entry = {"auth": auth, "regions": regions, "project_name": "other"}
        tf.write(yaml.safe_dump({"clouds": {"only": entry}}), name="clouds.yaml")
        proxy.inject(faults.server_error(403), r"^GET /(v2\.1/)?$", times=100)
        attributes = {"name": unique()}
        tf.write(generic("a", "compute/keypair", attributes, region_name="RegionOne"))
        run = tf.apply(tf.plan().file)  # the plan's process has warnings of its own
    assert elsewhere.requests == []
    assert lab.member.sdk.compute.find_keypair(attributes["name"])
    assert sorted(warning.summary for warning in run.warnings) == [
        "A setting is given twice",
        "Cannot discover the microversions of compute",
    ]
    run.warning("compute_default_microversion")


@pytest.mark.cli("tofu")
def test_a_user_with_a_second_factor_logs_in_once(tf, lab, project, binary):
    identity, user = lab.admin.sdk.identity, project.sdk.current_user_id
    seed = unique("totp-seed-0").encode()
    identity.create_credential(user_id=user, type="totp", blob=base64.b32encode(seed).decode())
    rules = {"multi_factor_auth_enabled": True, "multi_factor_auth_rules": [["password", "totp"]]}
    identity.update_user(user, options=rules)
    methods = {"auth_methods": ["v3password", "v3totp"]}
    awkward = "it's $(echo two) factors"
    clouds = {
        awkward: {"auth_type": "v3multifactor", "auth": project.auth | methods},
        "password": {"auth": project.auth},
        "saml": {"auth_type": "v3samlpassword", "auth": project.auth},
        "other": lab.member.entry,
    }
    tf.write(yaml.safe_dump({"clouds": clouds}), name="clouds.yaml")
    tf.write(look_up("password", cloud="password"), look_up("saml", cloud="saml"))
    errors = outcomes(tf)
    assert "second factor" in errors["password"] and "polystack login" in errors["password"]
    assert "export OS_TOKEN=" in errors["saml"]

    tf.env |= {"OS_PASSCODE": passcode(seed), "OS_TOKEN": "of-yesterday"}
    run = log_in(binary, tf, "--cloud", awkward)
    assert tf.env["OS_CLOUD"] == awkward, run.stderr
    tf.env |= {"OS_PASSCODE": "spent", "OS_AUTH_TYPE": "token"}
    us = {"user_id": user, "project_id": project.project_id}
    other = {"user_id": lab.member.sdk.current_user_id}
    tf.write(signs_in("two", us), signs_in("saml", us, cloud="saml"))
    tf.apply()

    del tf.env["OS_PASSCODE"]
    tf.write(signs_in("password", us, cloud="password"), signs_in("other", other, cloud="other"))
    tf.apply()
