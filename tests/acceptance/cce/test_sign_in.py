"""Each way of signing in reaches CCE, and finds the right dialect without help."""

import json

import pytest

from tests.acceptance.cce.cloud import TYPE, made_elsewhere
from tests.harness import Raw, block
from tests.simulators.cce import (
    ACCESS_KEY,
    PASSWORD,
    PROJECT_ID,
    SECRET_KEY,
    TEMPORARY,
    USER,
    Fault,
    gateway_error,
)
from tests.simulators.cce.iam import (
    AGENCY,
    DOMAIN,
    OPERATOR,
    OPERATOR_DOMAIN,
    OPERATOR_KEYS,
    Caller,
)

LOOK_UP = {"cluster": "main", "name": "web"}


def was_signed(request):
    return request.headers.get("Authorization", "").startswith("SDK-HMAC-SHA256 ")


@pytest.mark.parametrize("dialect", ["otc", "huawei"])
def test_from_the_provider_block_and_clouds_yaml(cce, tf):
    pool_id = made_elsewhere(cce, "web")
    place = {"auth_url": f"{cce.url}/v3", "project_name": cce.region}
    user = {"username": USER, "password": PASSWORD, "user_domain_name": DOMAIN["name"]}
    profile = {"profile": "otc"} if cce.dialect == "otc" else {}
    entries = {
        "password": {**profile, "auth": place | user},
        "keys": {**profile, "auth": place | {"ak": ACCESS_KEY, "sk": SECRET_KEY}},
    }
    tf.write(json.dumps({"clouds": entries}), name="clouds.yaml")
    token = cce.iam.issue_token()
    ways = {
        "token": {"auth": place | {"token": token}},
        "keys": {"auth": place, "access_key": ACCESS_KEY, "secret_key": SECRET_KEY},
        "temporary": {"auth": place, **TEMPORARY._asdict()},
        "file_password": {"cloud": "password"},
        "file_keys": {"cloud": "keys"},
    }
    common = {"region_name": cce.region, "endpoints": cce.endpoints}
    unused = {"auth": place | user | {"password": "never-sent"}}
    tf.write(
        block("provider", "polystack", alias="unused", **common, **unused),
        *(block("provider", "polystack", alias=way, **common, **ways[way]) for way in ways),
        *(block("data", TYPE, way, provider=Raw(f"polystack.{way}"), **LOOK_UP) for way in ways),
    )
    tf.apply()
    found = [(pool["id"], pool["dialect"]) for pool in tf.state().values()]
    assert found == [(pool_id, cce.dialect)] * len(ways)
    lists = cce.calls("GET", "/nodepools")
    form = "Credential=" if cce.dialect == "otc" else "Access="
    assert sum(form in request.headers.get("Authorization", "") for request in lists) == 3
    assert sum("X-Security-Token" in request.headers for request in lists) == 1
    assert not any(b"never-sent" in request.body for request in cce.requests)


def test_from_variables_that_hold_only_temporary_keys(cce, tf):
    pool_id = made_elsewhere(cce, "web")
    prefix = "OS" if cce.dialect == "otc" else "HW"
    values = {"auth_url": f"{cce.url}/v3", "region_name": cce.region, **TEMPORARY._asdict()}
    tf.env |= {f"{prefix}_{name.upper()}": value for name, value in values.items()}
    tf.provider(endpoints=cce.endpoints)
    tf.write(block("data", TYPE, "web", **LOOK_UP))
    tf.apply()
    found = tf.state()[f"data.{TYPE}.web"]
    assert (found["id"], found["dialect"]) == (pool_id, cce.dialect)
    assert all(map(was_signed, cce.requests))
    assert cce.calls("GET", "/nodepools")[0].headers["X-Project-Id"] == PROJECT_ID

    tf.write(block("data", TYPE, "web", cluster="main", name="wob"))
    tf.expect_error("plan", '"wob"', f"web ({pool_id})")
    tf.env[f"{prefix}_SECRET_KEY"] = "a-wrong-secret"
    assert "a-wrong-secret" not in tf.expect_error("plan", "signature").text


def write_aliases(tf, cce, ways):
    """One provider block and one look-up for each way of signing in."""
    common = {"region_name": cce.region, "endpoints": cce.endpoints | {"sts": cce.url}}
    tf.write(
        *(block("provider", "polystack", alias=way, **common, **ways[way]) for way in ways),
        *(block("data", TYPE, way, provider=Raw(f"polystack.{way}"), **LOOK_UP) for way in ways),
    )


def test_an_agency_from_the_block_or_clouds_yaml_is_obeyed_or_refused(cce, tf):
    pool_id = made_elsewhere(cce, "web")
    url = {"auth_url": f"{cce.url}/v3"}
    keys = url | OPERATOR_KEYS
    user = url | OPERATOR | {"user_domain_name": OPERATOR_DOMAIN["name"]}
    token = url | {"token": cce.iam.issue_token(Caller(OPERATOR_DOMAIN, {}))}
    agency = {"target_agency_name": AGENCY, "target_domain_name": DOMAIN["name"]}
    by_id = {"target_agency_name": AGENCY, "target_domain_id": DOMAIN["id"]}
    entry = {"auth_type": "agency", "auth": user | by_id | {"target_project_name": cce.region}}
    tf.write(json.dumps({"clouds": {"theirs": entry}}), name="clouds.yaml")
    ways = {
        "keys": {"auth": keys | agency},
        "keys_and_ids": {"auth": keys | by_id | {"target_project_id": PROJECT_ID}},
        "password": {"auth": user | agency},
        "token": {"auth": token | agency},
        "file": {"cloud": "theirs"},
    }
    write_aliases(tf, cce, ways)
    tf.capture_log()
    tf.apply()
    assert [pool["id"] for pool in tf.state().values()] == [pool_id] * len(ways)
    exchanges = cce.calls("POST", "/securitytokens") + cce.calls("POST", "/agencies/assume")
    assert len(exchanges) == (2 if cce.dialect == "huawei" else 0)
    assert "assumed" not in tf.log

    failures = {
        "own_account": (keys, "there is none at all"),
        "misspelt": (keys | agency | {"target_agency_name": "x"}, 'assume the agency "x"'),
        "no_account": (keys | {"agency_name": AGENCY}, "has no target_domain_name"),
        "no_name": (user | {"delegated_project": cce.region}, "has no target_agency_name"),
    }
    write_aliases(tf, cce, {way: {"auth": auth} for way, (auth, _) in failures.items()})
    errors = {error.address.split(".")[-1]: error.text for error in tf.plan(check=False).errors}
    for way, (_, words) in failures.items():
        assert words in errors[way]


def test_an_agency_from_the_vendors_variables(cce, tf):
    pool_id = made_elsewhere(cce, "web")
    prefix = "OS" if cce.dialect == "otc" else "HW"
    values = {"auth_url": f"{cce.url}/v3", "region_name": cce.region, **OPERATOR_KEYS}
    if cce.dialect == "otc":
        values |= {"agency_name": AGENCY, "agency_domain_name": DOMAIN["name"]}
        values["delegated_project"] = values.pop("region_name")
    else:
        values |= {"assume_role_agency_name": AGENCY, "assume_role_domain_name": DOMAIN["name"]}
    tf.env |= {f"{prefix}_{name.upper()}": value for name, value in values.items()}
    tf.provider(endpoints=cce.endpoints)
    tf.write(block("data", TYPE, "web", **LOOK_UP))
    tf.apply()
    assert tf.state()[f"data.{TYPE}.web"]["id"] == pool_id

    # They also count beside keys from the block and from a file.
    keys = {"auth_url": f"{cce.url}/v3", **OPERATOR_KEYS}
    tf.write(json.dumps({"clouds": {"own": {"auth": keys}}}), name="clouds.yaml")
    write_aliases(tf, cce, {"block": {"auth": keys}, "file": {"cloud": "own"}})
    tf.apply()
    assert [pool["id"] for pool in tf.state().values()] == [pool_id] * 2


@pytest.mark.parametrize("dialect", ["huawei"])
@pytest.mark.cli("tofu")
def test_a_profile_of_hcloud(cce, tf):
    pool_id = made_elsewhere(cce, "web")
    profile = {
        "name": "ops",
        "mode": "AKSK",
        "accessKeyId": OPERATOR_KEYS["access_key"],
        "secretAccessKey": OPERATOR_KEYS["secret_key"],
        "region": cce.region,
        "agencyName": AGENCY,
        "agencyDomainName": DOMAIN["name"],
    }
    (tf.home / ".hcloud").mkdir()
    config = {"current": "default", "profiles": [{"name": "default"}, profile]}
    (tf.home / ".hcloud/config.json").write_text(json.dumps(config))
    tf.env |= {"HW_PROFILE": "ops", "HW_AUTH_URL": f"{cce.url}/v3"}
    tf.provider(endpoints=cce.endpoints)
    tf.write(block("data", TYPE, "web", **LOOK_UP))
    tf.apply()
    assert tf.state()[f"data.{TYPE}.web"]["id"] == pool_id

    cce.requests.clear()
    tf.env["HW_ASSUME_ROLE_IDP_ID"] = "ci"
    tf.expect_error("plan", "assume_role_idp_id", "not supported")
    tf.env["HW_PROFILE"] = "opps"
    tf.expect_error("plan", 'no profile "opps"', "default, ops")
    assert not cce.requests


@pytest.mark.cli("tofu")
def test_an_openrc_lends_no_project_and_a_denied_look_up_names_the_way_out(cce, tf):
    made_elsewhere(cce, "web")
    tf.env |= {
        "OS_AUTH_URL": f"{cce.url}/openstack/v3",
        "OS_USERNAME": "member",
        "OS_PASSWORD": "for-keystone",
        "OS_PROJECT_ID": "of-openstack",
    }
    keys = {"access_key": ACCESS_KEY, "secret_key": SECRET_KEY}
    write_aliases(tf, cce, {"keys": {"auth": {"auth_url": f"{cce.url}/v3"}, **keys}})
    tf.plan()
    assert not any("openstack" in request.path for request in cce.requests)

    denied = gateway_error(403, "IAM.0003", "Policy doesn't allow iam:projects:listProjects.")
    cce.faults.append(Fault("GET", "/v3/projects", denied))
    assert "clock" not in tf.expect_error("plan", "listProjects", "auth.project_id").text
