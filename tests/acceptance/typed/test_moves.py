"""Between the generic resource and a typed one, and imports."""

import pytest

from tests.harness import Raw, at, block, generic, ref, typed, unique

NETWORK, SERVER = "polystack_network.net", "polystack_compute_server.node"


def moved(old, new):
    return block("moved", **{"from": Raw(old), "to": Raw(new)})


def test_a_move_there_and_back_writes_nothing(tf, recorded, project):
    image = project.sdk.image.find_image("lab-ubuntu").id
    flavor = project.sdk.compute.find_flavor("m1.tiny").id
    shared = {"name": "node", "image_id": image, "flavor_id": flavor, "metadata": {"ours": "1"}}
    shared |= {"user_data": "#cloud-config\n"}
    subnet = {"cidr": "10.7.0.0/24", "ip_version": 4}
    as_generic = [
        generic("net", "network/network", {"name": "net", "description": "kept"}),
        generic("sub", "network/subnet", subnet | {"network_id": ref("net")}),
        generic(
            "node",
            "compute/server",
            shared | {"networks": [{"uuid": ref("sub", "resource.network_id")}]},
        ),
    ]
    as_typed = [
        typed("net", "network", name="net", description="kept"),
        typed("sub", "network_subnet", **subnet, network_id=Raw(f"{NETWORK}.id")),
        typed(
            "node",
            "compute_server",
            **shared,
            networks=[{"network_id": Raw("polystack_network_subnet.sub.network_id")}],
        ),
    ]
    pairs = [
        (at("net"), NETWORK),
        (at("sub"), "polystack_network_subnet.sub"),
        (at("node"), SERVER),
    ]
    tf.write(*as_generic)
    tf.apply()
    recorded.clear()

    tf.write(*as_typed, *(moved(old, new) for old, new in pairs))
    assert set(tf.apply().actions.values()) == {"move"}
    tf.assert_empty_plan()
    tf.write(*as_generic, *(moved(new, old) for old, new in pairs))
    assert set(tf.apply().actions.values()) <= {"move", "update"}
    tf.assert_empty_plan()
    assert not recorded.writes

    tf.write(typed("net", "network_router"), moved(at("net"), "polystack_network_router.net"))
    tf.expect_error("plan", "network/network", "moves to polystack_network")
    tf.write(*as_generic)


@pytest.mark.cli("terraform")
def test_imports_by_region_name_and_identity(tf, recorded, project):
    names = [f"RegionTwo:{unique('net')}", unique("net"), unique("net")]
    made = [project.sdk.network.create_network(name=name) for name in names]
    region = project.entry["region_name"]
    targets = [{"id": names[0]}, {"id": f"{region}:{names[1]}"}, {"identity": {"id": made[2].id}}]
    tf.write(
        *(typed(f"n{i}", "network", name=name) for i, name in enumerate(names)),
        *(block("import", to=Raw(f"polystack_network.n{i}"), **to) for i, to in enumerate(targets)),
    )
    assert set(tf.apply().actions.values()) == {"import"}
    assert [state["id"] for state in tf.state().values()] == [network.id for network in made]
