"""Each way of signing in reaches CCE, and finds the right dialect without help."""

import json

import pytest

from tests.acceptance.cce.cloud import TYPE, made_elsewhere
from tests.harness import Raw, block
from tests.simulators.cce import ACCESS_KEY, PASSWORD, PROJECT_ID, SECRET_KEY, TEMPORARY, USER
from tests.simulators.cce.iam import DOMAIN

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
    assert sum(map(was_signed, lists)) == 3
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
