"""A cluster's nodes, each a server with a port, a volume, a floating IP and a place in a pool."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from tests.harness.hcl import GENERIC, Raw, block, generic
from tests.harness.lab import Account
from tests.harness.support import unique

FLAVOR_ID = "1"
# label: the catalogue's type, and the typed resource
TYPES = {
    "port": ("network/port", "polystack_network_port"),
    "server": ("compute/server", "polystack_compute_server"),
    "volume": ("block_storage/volume", "polystack_block_storage_volume"),
    "attachment": ("compute/volume_attachment", "polystack_compute_volume_attachment"),
    "address": ("network/ip", "polystack_network_floating_ip"),
    "member": ("load_balancer/member", "polystack_load_balancer_member"),
}


@dataclass(frozen=True)
class Site:
    """What the nodes share, and do not manage."""

    name: str
    network_id: str
    subnet_id: str
    public_id: str
    image_id: str
    pool_id: str

    @property
    def node_name(self) -> Raw:
        return Raw(f'"{self.name}-${{count.index}}-node"')


@contextlib.contextmanager
def site(account: Account) -> Iterator[Site]:
    """Make a routed network and a load balancer's pool, and remove them afterwards."""
    sdk, name = account.sdk, unique("site")
    neutron = sdk.network
    with contextlib.ExitStack() as undo:
        public = neutron.find_network("public").id
        network = neutron.create_network(name=name).id
        undo.callback(neutron.delete_network, network)
        subnet = neutron.create_subnet(network_id=network, ip_version=4, cidr="10.60.0.0/22").id
        router = neutron.create_router(name=name, external_gateway_info={"network_id": public})
        undo.callback(neutron.delete_router, router)
        neutron.add_interface_to_router(router, subnet)
        undo.callback(neutron.remove_interface_from_router, router, subnet)
        pool = undo.enter_context(empty_pool(account, subnet))
        yield Site(name, network, subnet, public, sdk.image.find_image("lab-plain").id, pool.id)


@contextlib.contextmanager
def empty_pool(account: Account, subnet_id: str) -> Iterator[Any]:
    """Make a load balancer with one pool, and remove it with all that it holds afterwards."""
    octavia = account.sdk.load_balancer
    balancer = octavia.create_load_balancer(name=unique("pool"), vip_subnet_id=subnet_id)
    try:
        octavia.wait_for_load_balancer(balancer.id, interval=0.3)
        pool = octavia.create_pool(
            loadbalancer_id=balancer.id, protocol="HTTP", lb_algorithm="ROUND_ROBIN"
        )
        octavia.wait_for_load_balancer(balancer.id, interval=0.3)
        yield pool
    finally:
        octavia.wait_for_load_balancer(balancer.id, interval=0.3)
        octavia.delete_load_balancer(balancer, cascade=True)
        octavia.wait_for_delete(balancer, interval=0.3)


def each(local: str) -> Raw:
    """A node's element of a list in `locals`.

    The CLI decodes all instances of a resource for each reference to one of them, so nodes that
    referred to each other directly would cost it the square of their number.
    """
    return Raw(f"local.{local}[count.index]")


def nodes(at: Site, count: int, typed: bool = True) -> list[str]:
    """Return the HCL of that many nodes, as typed or as generic resources."""
    name, port = at.node_name, each("ports")
    values: dict[str, dict[str, object]] = {
        "port": {
            "name": name,
            "network_id": at.network_id,
            "fixed_ips": [{"subnet_id": at.subnet_id}],
        },
        "server": {
            "name": name,
            "image_id": at.image_id,
            "flavor_id": FLAVOR_ID,
            "networks": [{"port_id" if typed else "port": port}],
        },
        "volume": {"name": name, "size": 1},
        "attachment": {"server_id": each("servers"), "volume_id": each("volumes")},
        "address": {"floating_network_id": at.public_id, "port_id": port},
        "member": {
            "pool_id": at.pool_id,
            "address": each("addresses"),
            "protocol_port": 80,
        },
    }

    def every(label: str, path: str) -> Raw:
        return Raw(f"{TYPES[label][1] if typed else GENERIC}.{label}[*].{path}")

    def resource(label: str) -> str:
        kind, typed_name = TYPES[label]
        if typed:
            return block("resource", typed_name, label, count=count, **values[label])
        return generic(label, kind, values[label], count=count)

    lists = {f"{label}s": every(label, "id") for label in ("port", "server", "volume")}
    addresses = every("port", f"{'' if typed else 'resource.'}fixed_ips[0].ip_address")
    return [block("locals", **lists, addresses=addresses), *map(resource, TYPES)]
