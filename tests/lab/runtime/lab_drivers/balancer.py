"""Octavia's no-op drivers under the lab's rules, with a real Neutron port for each VIP."""

import contextlib
import functools
import tempfile
from typing import Any

import sqlalchemy
from octavia.amphorae.drivers.noop_driver import driver as amphora
from octavia.common import constants
from octavia.compute.drivers.noop_driver import driver as compute
from octavia.network import base
from octavia.network.drivers.neutron import allowed_address_pairs
from octavia.network.drivers.noop_driver import driver as network

from lab_drivers.behaviour import govern, perform


def create_engine(_url: str, **options: Any) -> Any:
    """Upstream keeps the drivers' shared file in /tmp, where two labs would collide."""
    url = f"sqlite:///{tempfile.gettempdir()}/octavia-network.db"
    return sqlalchemy.create_engine(url, connect_args={"timeout": 60}, **options)


compute.create_engine = network.create_engine = create_engine
ComputeDriver = compute.NoopComputeDriver


class AmphoraDriver(amphora.NoopAmphoraLoadBalancerDriver):
    pass


govern(AmphoraDriver, "octavia", "post_vip_plug update")


@functools.cache
def neutron() -> Any:
    return allowed_address_pairs.AllowedAddressPairsDriver()


@functools.cache
def real_subnet(subnet_id: str) -> Any:
    """Cached, because every change of a member reads the subnets of all members."""
    return neutron().get_subnet(subnet_id)


class NetworkDriver(network.NoopNetworkDriver):
    """The amphorae's own ports stay invented. Only the API's checks pass a `context`."""

    def allocate_vip(self, balancer: Any) -> Any:
        return neutron().allocate_vip(balancer)

    def deallocate_vip(self, vip: Any) -> None:
        perform("octavia.deallocate_vip", vip.load_balancer)
        with contextlib.suppress(base.PortNotFound):
            if neutron().get_port(vip.port_id).device_owner == constants.OCTAVIA_OWNER:
                neutron().delete_port(vip.port_id)

    def get_subnet(self, subnet_id: str, context: Any = None) -> Any:
        with contextlib.suppress(base.SubnetNotFound):
            if subnet_id:
                return real_subnet(subnet_id)
        return super().get_subnet(subnet_id)

    def get_network(self, network_id: str, context: Any = None) -> Any:
        return neutron().get_network(network_id) if context else super().get_network(network_id)

    def get_port(self, port_id: str, context: Any = None) -> Any:
        return neutron().get_port(port_id) if context else super().get_port(port_id)
