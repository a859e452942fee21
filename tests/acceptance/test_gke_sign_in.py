"""Every way of signing in to Google. One provider alias stands for each, so one run tries many."""

import json

import pytest

from tests.harness import Raw, Response, block
from tests.simulators.gke import api_error
from tests.simulators.gke.container import Call
from tests.simulators.gke.identity import CLOUD_PLATFORM, JWT
from tests.simulators.gke.sample import CLUSTER

pytest_plugins = ["tests.simulators.gke.fixtures"]

POOLS = "polystack_gcp_node_pools"
READ_ONLY = "https://www.googleapis.com/auth/container.read-only"
VM, SECOND, TARGET = "vm@example.com", "second@example.com", "target@example.com"


@pytest.fixture(autouse=True)
def simulated(tf, gke):
    tf.env |= gke.env


def write_aliases(tf, aliases):
    """`env_type` carries each alias's name to the simulator."""
    tf.write(
        *(
            block("provider", "polystack", alias=alias, gcp=gcp | {"env_type": alias})
            + block("data", POOLS, alias, provider=Raw(f"polystack.{alias}"), cluster=CLUSTER)
            for alias, gcp in aliases.items()
        )
    )


def calls_by_alias(gke) -> dict[str, Call]:
    return {call.user_agent.split()[-1]: call for call in gke.container.calls}


def contents(credential):
    return {"service_account_contents": json.dumps(credential)}


def test_every_kind_signs_in_as_the_right_principal(tf, gke):
    identity = gke.identity
    identity.machine_accounts = [VM, SECOND]
    key = identity.service_account_key("key@example.com")
    user = identity.authorized_user("user@example.com") | {"quota_project_id": "from-file"}
    token = identity.access_token("token@example.com")
    windows = json.dumps(key, indent=2).replace("\n", "\r\n")
    (tf.home / "key.json").write_bytes(windows.encode("utf-8-sig"))

    oidc = identity.subject_token("pipeline")
    (tf.home / "oidc").write_text(oidc)
    federated = identity.external_account({"file": str(tf.home / "oidc")})
    answer = {"version": 1, "success": True, "token_type": JWT, "id_token": oidc}
    (tf.home / "answer").write_text(json.dumps(answer | {"expiration_time": 2**33}))
    # The library reads this number inside an untagged enum, which arbitrary_precision can break.
    executable = {"command": f"cat {tf.home / 'answer'}", "timeout_millis": 120_000}
    tf.env["GOOGLE_EXTERNAL_ACCOUNT_ALLOW_EXECUTABLES"] = "1"

    for caller in ("pipeline", "token@example.com", "middle@example.com"):
        as_target = {
            "service_account_impersonation_url": identity.allow_impersonation(caller, TARGET)
        }
    identity.allow_impersonation("user@example.com", "middle@example.com")
    chain = {"source_credentials": user, "delegates": ["middle@example.com"]}

    narrow = {"scopes": [READ_ONLY]}
    cases = {
        "key_file": ("key@example.com", {"service_account_file": "~/key.json"}),
        "key": ("key@example.com", contents(key) | {"auth_kind": "serviceaccount"} | narrow),
        "token": ("token@example.com", {"access_token": f"{token}\n", "quota_project": "payer"}),
        "application": (VM, {}),
        "machine": (VM, {"auth_kind": "machineaccount"} | narrow),
        "named_machine": (SECOND, {"service_account_email": SECOND} | narrow),
        "user": ("user@example.com", contents(user)),
        "workforce": ("staff", contents(identity.workforce_user("staff"))),
        "federated": ("pipeline", contents(federated) | narrow),
        "from_url": ("runner", contents(identity.external_account(identity.pipeline_source()))),
        "executable": ("pipeline", contents(identity.external_account({"executable": executable}))),
        "federated_as": (TARGET, contents(federated | as_target)),
        "chain": (TARGET, contents({"type": "impersonated_service_account"} | chain | as_target)),
        "token_as": (
            TARGET,
            {"access_token": token, "impersonate_service_account": TARGET} | narrow,
        ),
    }
    write_aliases(tf, {alias: gcp for alias, (_, gcp) in cases.items()})
    tf.capture_log()
    tf.apply()

    calls = calls_by_alias(gke)
    for alias, (principal, gcp) in cases.items():
        call = calls[alias]
        assert (call.principal, [*call.scopes]) == (principal, gcp.get("scopes", [CLOUD_PLATFORM]))
        assert call.quota_project == {"token": "payer", "user": "from-file"}.get(alias), alias
    written = tf.log + tf.state_file.read_text()
    assert "nodePools" in tf.log
    for secret in ("ya29.", "oidc.", user["refresh_token"], key["private_key"].splitlines()[1]):
        assert secret not in written


@pytest.mark.cli("terraform")
def test_default_credentials_sign_in_once_and_again_after_a_refusal(tf, gke):
    gcloud = tf.home / ".config/gcloud"
    gcloud.mkdir(parents=True)
    user = gke.identity.authorized_user("user@example.com")
    (gcloud / "application_default_credentials.json").write_text(json.dumps(user))
    tf.env |= {
        "GOOGLE_PROJECT": "shop",
        "GOOGLE_REGION": "europe-west3",
        "GOOGLE_BILLING_PROJECT": "payer",
        "USER_PROJECT_OVERRIDE": "true",
        "GCP_SCOPES": f"openid,{READ_ONLY}",
        "GCP_ENV_TYPE": "nightly",
    }
    gke.inject("^/token", Response(503), None)
    gke.inject("/nodePools", api_error(401, "The token has expired."))
    unused = block("provider", "polystack", alias="unused", gcp={"auth_kind": "machineaccount"})
    tf.write(unused, block("data", POOLS, "many", count=8, cluster="main"))
    tf.plan()

    assert len(gke.container.calls) == 8
    assert (gke.count("^/token"), gke.count("^/computeMetadata")) == (2 + 2, 0)
    call = calls_by_alias(gke)["nightly"]
    assert (call.scopes, call.quota_project) == ({"openid", READ_ONLY}, "payer")


@pytest.mark.cli("tofu")
def test_a_failed_sign_in_says_why_and_shows_no_secret(tf, gke):
    identity = gke.identity
    token = identity.access_token("token@example.com")
    user = identity.authorized_user("user@example.com")
    key = identity.service_account_key("key@example.com")
    (tf.home / "oidc").write_text(json.dumps({"value": identity.subject_token("pipeline")}))
    source = {"file": str(tf.home / "oidc")}
    wrong_field = source | {"format": {"type": "json", "subject_token_field_name": "id_token"}}
    stranger = identity.pipeline_source() | {"headers": {}}
    forbidden = {
        "type": "impersonated_service_account",
        "source_credentials": key,
        "service_account_impersonation_url": identity.allow_impersonation("another", TARGET),
    }
    cases = {
        "nothing": ({}, "found no Google credentials", "gcloud auth application-default login"),
        "no_vm": ({"service_account_email": VM}, VM, "only on Google Cloud"),
        "expired": ({"access_token": "ya29.expired"}, "401", "lasts an hour"),
        "scope": (contents(key) | {"scopes": ["openid"]}, "insufficient", "gcp.scopes"),
        "revoked": (contents(user | {"refresh_token": "x"}), "revoked. (invalid_grant)", "gcloud"),
        "untrusted": (contents(identity.external_account(source)), "not trusted", "identity pool"),
        "field": (contents(identity.external_account(wrong_field)), "`id_token`"),
        "url": (contents(identity.external_account(stranger)), "credential_source"),
        "forbidden": (contents(forbidden), "getAccessToken", "serviceAccountTokenCreator"),
        "not_allowed": (
            {"access_token": token, "impersonate_service_account": TARGET},
            "cannot impersonate",
            "serviceAccountTokenCreator",
        ),
        "unsupported": (contents({"type": "gdch_service_account"}), "gdch", "gcp.access_token"),
    }
    write_aliases(tf, {alias: gcp for alias, (gcp, *_) in cases.items()})

    plan = tf.plan(check=False)
    errors = {error.address.split(".")[-1]: error.text for error in plan.errors}
    for alias, (_, *fragments) in cases.items():
        assert all(fragment in errors[alias] for fragment in fragments), errors[alias]
    assert "ya29." not in plan.stdout
    assert "oidc." not in plan.stdout


def test_a_token_that_is_known_only_after_apply(tf, gke):
    token = gke.identity.access_token("token@example.com")
    source = block("resource", "terraform_data", "token", input=token)
    tf.provider(gcp={"access_token": Raw("terraform_data.token.output")})

    tf.write(source, block("data", POOLS, "all", cluster=CLUSTER))
    tf.expect_error("plan", "gcp.access_token is not known until apply", "depends_on")
    assert gke.requests == []

    after = [Raw("terraform_data.token")]
    tf.write(source, block("data", POOLS, "all", cluster=CLUSTER, depends_on=after))
    tf.apply()
    assert len(tf.state()[f"data.{POOLS}.all"]["node_pools"]) == 2
    tf.assert_empty_plan()
