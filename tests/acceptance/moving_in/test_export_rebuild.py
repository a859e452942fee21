"""An export, applied in an empty project, makes the same estate again."""

import contextlib

import pytest

from tests.harness import unique

NETWORK_TYPES = [
    "network",
    "subnet",
    "port",
    "ip",
    "router",
    "router_interface",
    "security_group",
    "security_group_rule",
]


def make_estate(sdk, undo, zone_name):
    """Return the zone, whose name the copy needs."""
    neutron, nova, cinder = sdk.network, sdk.compute, sdk.block_storage
    image, public = sdk.image.find_image("lab-ubuntu"), neutron.find_network("public")
    network = neutron.create_network(name="nodes")
    undo.callback(neutron.delete_network, network)
    pool = [{"start": "10.8.0.100", "end": "10.8.0.200"}]
    subnet = neutron.create_subnet(
        name="nodes", network_id=network.id, ip_version=4, cidr="10.8.0.0/24", allocation_pools=pool
    )
    router = neutron.create_router(name="edge", external_gateway_info={"network_id": public.id})
    undo.callback(neutron.delete_router, router)
    neutron.add_interface_to_router(router, subnet.id)
    undo.callback(neutron.remove_interface_from_router, router, subnet.id)
    group = neutron.create_security_group(name="nodes")
    undo.callback(neutron.delete_security_group, group)
    # Half closed: the copy must not get back the default rule that this one has lost.
    neutron.delete_security_group_rule(group.security_group_rules[0]["id"])
    default = neutron.find_security_group("default")
    for owner in (group, default):
        neutron.create_security_group_rule(
            security_group_id=owner.id, direction="ingress", protocol="icmp"
        )

    def port(name, **more):
        made = neutron.create_port(name=name, network_id=network.id, **more)
        undo.callback(neutron.delete_port, made)
        return made

    def server(name, **more):
        made = nova.create_server(name=name, flavor_id="1", **more)
        undo.callback(nova.wait_for_delete, made, interval=1)
        undo.callback(nova.delete_server, made)
        return made

    port("vip", fixed_ips=[{"ip_address": "10.8.0.10"}])
    first = port("master", security_group_ids=[group.id, default.id])
    root = cinder.create_volume(name="root", size=1, image_id=image.id)
    undo.callback(lambda: cinder.delete_volume(cinder.wait_for_status(root, interval=1)))
    cinder.wait_for_status(root, interval=1)
    spread = nova.create_server_group(name="spread", policy="soft-anti-affinity")
    undo.callback(nova.delete_server_group, spread)
    disk = {"uuid": root.id, "source_type": "volume", "destination_type": "volume", "boot_index": 0}
    shared = {"uuid": neutron.find_network("private").id}
    servers = [
        server("master", networks=[shared, {"port": first.id}], block_device_mapping=[disk]),
        server(
            "worker",
            networks=[{"uuid": network.id}],
            image_id=image.id,
            security_groups=[{"name": "nodes"}],
            scheduler_hints={"group": spread.id},
        ),
    ]
    for made in servers:
        nova.wait_for_server(made, interval=1)
    cinder.wait_for_status(root, "in-use", interval=1)
    floating = neutron.create_ip(floating_network_id=public.id, port_id=first.id)
    undo.callback(neutron.delete_ip, floating)
    zone = sdk.dns.create_zone(name=zone_name, email="admin@example.org")
    undo.callback(sdk.dns.delete_zone, zone)
    records = [floating.floating_ip_address]
    sdk.dns.create_recordset(zone, name=f"api.{zone_name}", type="A", records=records)
    return zone


def shape_of(sdk, zone_name):
    """The estate by names alone, as a second client sees it."""
    neutron, own = sdk.network, {"project_id": sdk.current_project_id}
    groups = {group.id: group for group in neutron.security_groups(**own)}
    ports = {port.id: port for port in neutron.ports(**own)}
    [floating] = neutron.ips(**own)
    [record] = sdk.dns.recordsets(sdk.dns.find_zone(zone_name), type="A")
    shape = {
        "rules": {group.name: len(group.security_group_rules) for group in groups.values()},
        "floating": (ports[floating.port_id].name, record.records == [floating.name]),
        "vip": neutron.find_port("vip").fixed_ips[0]["ip_address"],
    }
    for listed in sdk.compute.servers():
        server = sdk.compute.get_server(listed.id)
        shape[server.name] = {
            "networks": list(server.addresses),
            "ports": sorted(
                (port.name, sorted(groups[group].name for group in port.security_group_ids))
                for port in ports.values()
                if port.device_id == server.id
            ),
            "volumes": [sdk.block_storage.get_volume(it.id).name for it in server.attached_volumes],
            "groups": [sdk.compute.get_server_group(it).name for it in server.server_groups],
        }
    return shape


@pytest.mark.slow
@pytest.mark.cli("tofu")
def test_an_export_makes_the_same_estate_in_an_empty_project(lab, project, export, tf, tmp_path):
    zone_name = f"{unique('copy')}.example."
    with lab.project() as original, contextlib.ExitStack() as undo:
        zone = make_estate(original.sdk, undo, zone_name)
        wanted = shape_of(original.sdk, zone_name)
        asked = ["compute", "block_storage", "dns"]
        asked += [f"network/{name}" for name in NETWORK_TYPES]
        run = export(original, *(f"--type={name}" for name in asked))
        assert run.returncode == 0, run.stderr
        # The original's addresses stay taken, but a zone's name exists only once.
        original.sdk.dns.delete_zone(zone)
        original.sdk.dns.wait_for_delete(zone, interval=1)

        for path in (tmp_path / "out").iterdir():
            if path.name not in ("imports.tf", "provider.tf"):
                tf.write(path.read_text(), name=path.name)
        tf.provider(**project.settings)
        tf.run("fmt", "-check", "-diff", "network.tf", "compute.tf", "outside.tf")
        assert tf.apply().warnings == []
    assert shape_of(project.sdk, zone_name) == wanted
    assert wanted["master"]["networks"] == ["private", "nodes"]
    assert (tf.dir / "compute.tf").read_text().count("security_groups") == 1
    tf.assert_empty_plan()
