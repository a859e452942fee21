"""Trove's users, who are told apart by their hosts, and its instances' statuses."""

import pytest

from tests.harness import at, faults, generic, ref, unique

pytestmark = pytest.mark.cli("tofu")


def instance(**more):
    attributes = {"name": "orders", "flavor_id": "1", "volume": {"size": 1}}
    return generic("instance", "database/instance", attributes | more)


def user(label, password="first", **more):
    attributes = {"instance_id": ref("instance"), "name": "app"} | more
    return generic(label, "database/user", attributes, sensitive_attributes={"password": password})


def hosts(tf, project):
    users = project.sdk.database.get(f"/instances/{tf.state()[at('instance')]['id']}/users")
    return [item["host"] for item in users.json()["users"]]


@pytest.mark.slow
def test_a_user_is_changed_and_dropped_without_touching_its_namesake(tf, project, proxy):
    tf.provider(**project.via(proxy.auth_url).settings)
    tf.write(instance(), user("anywhere"), user("office", host="192.0.2.7"))
    tf.apply()
    assert tf.state()[at("anywhere")]["id"] == "app@%"

    proxy.clear()
    password = unique("password")
    tf.write(instance(), user("anywhere"), user("office", password, host="192.0.2.7"))
    assert tf.apply().actions == {at("office"): "update"}
    [write] = proxy.writes
    assert write.matches(r"^PUT .*/users/app@192\.0\.2\.7$")
    assert write.request.json() == {"user": {"password": password}}

    tf.write(instance(), user("anywhere"))
    tf.apply()
    assert hosts(tf, project) == ["%"]
    tf.assert_empty_plan()


@pytest.mark.slow
def test_an_instance_gets_its_region_and_is_ready_when_it_only_wants_a_restart(tf, project, proxy):
    tf.provider(**project.via(proxy.auth_url).settings)
    proxy.inject(faults.with_status("RESTART_REQUIRED"), "^GET .*/instances/", times=None)
    tf.write(instance(region="RegionOne"))
    tf.apply()
    assert tf.state()[at("instance")]["resource"]["status"] == "RESTART_REQUIRED"
    [create] = proxy.writes
    assert create.request.json()["instance"]["region_name"] == "RegionOne"
