"""Objects that are there already: import, adoption and look-ups."""

import pytest

from tests.harness import Raw, at, block, generic, unique
from tests.harness.hcl import GENERIC


def lookup(label, kind, attributes, plural=""):
    service, type_name = kind.split("/")
    return block(
        "data", GENERIC + plural, label, service=service, type=type_name, attributes=attributes
    )


@pytest.fixture
def scopes(lab):
    """Makes address scopes, the cheapest of Neutron's objects, with another client."""
    network, made = lab.admin.sdk.network, []

    def make(name, ip_version=4):
        made.append(network.create_address_scope(name=name, ip_version=ip_version))
        return made[-1]

    yield make
    for scope in made:
        network.delete_address_scope(scope)


def test_an_import_writes_nothing_and_its_first_edit_only_that(tf, lab, recorded):
    name, sdk = unique(), lab.admin.sdk
    network = sdk.network.create_network(name=name, description="theirs", mtu=1400)
    subnet = sdk.network.create_subnet(network_id=network.id, cidr="10.9.0.0/24", ip_version=4)
    user = sdk.identity.create_user(name=name, password="the-first-password")
    by_id = {"id": f"RegionOne:network/subnet/{subnet.id}"}
    identity = {"service": "network", "type": "subnet", "id": subnet.id}
    tf.write(
        block("import", to=Raw(at("net")), id=f"network/network/{name}"),
        block(
            "import",
            to=Raw(at("subnet")),
            **({"identity": identity} if tf.cli == "terraform" else by_id),
        ),
        block("import", to=Raw(at("user")), id=f"identity/user/{name}"),
        name="imports.tf",
    )

    def write(mtu, password):
        tf.write(
            generic("net", "network/network", {"name": name, "mtu": mtu, "shared": False}),
            generic("subnet", "network/subnet", {"network_id": network.id, "cidr": "10.9.0.7/24"}),
            generic(
                "user", "identity/user", {"name": name}, sensitive_attributes={"password": password}
            ),
        )

    write("1400", "the-first-password")
    run = tf.apply()
    assert run.actions == {at("net"): "import", at("subnet"): "import", at("user"): "update"}
    # No read shows the password, so only sending it makes the state true.
    assert [write.request.body for write in recorded.writes] == [
        b'{"user":{"password":"the-first-password"}}'
    ]
    recorded.clear()
    tf.assert_empty_plan()

    write(1300, "the-second-password")
    tf.apply().warning("description", "stay untouched")
    assert sorted(str(exchange.request.body, "utf-8") for exchange in recorded.writes) == [
        '{"network":{"mtu":1300}}',
        '{"user":{"password":"the-second-password"}}',
    ]
    assert sdk.network.get_network(network).description == "theirs"
    tf.assert_empty_plan()
    tf.destroy()
    assert sdk.identity.find_user(user.id) is None


def test_adoption_takes_one_match_and_a_failed_one_stores_and_deletes_nothing(
    tf, lab, recorded, scopes
):
    name = unique()
    one = scopes(f"{name}-one")
    twins = [scopes(f"{name}-twin"), scopes(f"{name}-twin")]
    other = scopes(f"{name}-other", ip_version=6)

    def adopting(label, **attributes):
        attributes = {"name": f"{name}-{label}", "ip_version": 4, "is_shared": True} | attributes
        return generic(label, "network/address_scope", attributes, adopt_existing=True)

    tf.write(*map(adopting, ("one", "twin", "other", "new")))
    run = tf.apply(check=False)
    run.error("2 objects", *(f"network/address_scope/{twin.id}" for twin in twins))
    run.error(other.id, "ip_version differs")
    assert tf.state().keys() == {at("one"), at("new")}
    assert tf.state()[at("one")]["id"] == one.id
    assert sorted(exchange.request.method for exchange in recorded.writes) == ["POST", "PUT"]

    tf.write(adopting("one"), adopting("new"), adopting("twin", id=twins[1].id))
    tf.apply()
    shared = [lab.admin.sdk.network.get_address_scope(scope).is_shared for scope in (one, *twins)]
    assert shared == [True, False, True]
    tf.assert_empty_plan()


def test_look_ups_filter_here_too_and_name_what_they_found(tf, lab, recorded, scopes):
    name = unique() + " &ip_version=6"
    twins = sorted(scopes(name).id for _ in range(2))
    admin = lab.admin.sdk.current_user_id
    tf.write(
        lookup("twins", "network/address_scope", {"name": name, "ip_version": "4"}, plural="s"),
        lookup("images", "image/image", {"visibility": "public"}, plural="s"),
        lookup("by_property", "image/image", {"name": "lab-coreos", "os_distro": "fedora-coreos"}),
        lookup("unfiltered", "compute/flavor", {"name": "m1.small", "ram": "2048"}),
        lookup("user", "identity/user", {"id": admin}),
        lookup("quota", "network/quota", {"project_id": lab.admin.project_id}),
    )
    tf.apply()
    found = {address.rpartition(".")[2]: values for address, values in tf.state().items()}
    assert found["twins"]["ids"] == twins == [each["id"] for each in found["twins"]["resources"]]
    assert len({frozenset(image) for image in found["images"]["resources"]}) == 1
    assert found["by_property"]["id"] in found["images"]["ids"]
    assert (found["unfiltered"]["id"], found["user"]["resource"]["name"]) == ("2", "admin")
    assert found["quota"]["resource"]["networks"] == -1
    tf.assert_empty_plan()

    tf.write(
        lookup("several", "network/address_scope", {"name": name}),
        lookup("none", "network/address_scope", {"name": name, "ip_version": 6}),
    )
    plan = tf.plan(check=False)
    plan.error("2 objects", *twins)
    plan.error("No network/address_scope in RegionOne matches", "ip_version")
