"""The two providers: where they are, and how each writes the same objects."""

import json
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any

from benches.stock import Stock, Values
from tests.harness import Raw, block, cluster, generic
from tests.harness.cluster import Site, each
from tools.bootstrap import program
from tools.mirror import SOURCE, provider_version

Record = dict[str, Any]


class Provider(ABC):
    label: str
    source: str
    version: str
    binary: Path
    # Whether state holds values that only a read can give, such as time stamps.
    keeps_whole_object: bool

    def preamble(self) -> str:
        local_name = self.source.split("/")[1]
        required = block("required_providers", **{local_name: {"source": self.source}})
        return f"terraform {{\n{required}}}\n"

    @abstractmethod
    def resource(self, stock: Stock, count: int) -> str: ...

    @abstractmethod
    def nodes(self, at: Site, count: int) -> list[str]: ...

    def set_values(self, record: Record, values: Values) -> None:
        """Change the configured values in one record of a state file."""
        record["attributes"] |= values


class Polystack(Provider):
    label = "polystack"
    source = SOURCE
    version = provider_version()
    keeps_whole_object = True

    def __init__(self, binary: Path) -> None:
        self.binary = binary

    def resource(self, stock: Stock, count: int) -> str:
        values = _as_typed(stock.expressions())
        return block("resource", stock.typed_name, "item", count=count, **values)

    def nodes(self, at: Site, count: int) -> list[str]:
        return cluster.nodes(at, count)

    def set_values(self, record: Record, values: Values) -> None:
        super().set_values(record, _as_typed(values))


def _as_typed(values: Values) -> Values:
    return {"ether_type" if name == "ethertype" else name: value for name, value in values.items()}


class Generic(Polystack):
    """This provider, with `polystack_generic_resource`."""

    def resource(self, stock: Stock, count: int) -> str:
        return generic("item", stock.kind, stock.expressions(), count=count)

    def nodes(self, at: Site, count: int) -> list[str]:
        return cluster.nodes(at, count, typed=False)

    def set_values(self, record: Record, values: Values) -> None:
        record["attributes"]["attributes"]["value"] |= values


class Go(Provider):
    label = "Go 1.31"
    source = "terraform-provider-openstack/openstack"
    version = "1.31.0"
    keeps_whole_object = False

    def __init__(self) -> None:
        self.binary = program("terraform-provider-openstack")

    def preamble(self) -> str:
        return super().preamble() + block("provider", "openstack", use_octavia=True)

    def resource(self, stock: Stock, count: int) -> str:
        return block("resource", stock.go_type, "item", count=count, **stock.expressions())

    def nodes(self, at: Site, count: int) -> list[str]:
        def resource(type_: str, inner: str = "", **values: object) -> str:
            outer = block("resource", f"openstack_{type_}", "node", count=count, **values)
            return outer.removesuffix("}\n") + inner + "}\n"

        name, port = at.node_name, each("ports")
        return [
            block(
                "locals",
                ports=Raw("openstack_networking_port_v2.node[*].id"),
                servers=Raw("openstack_compute_instance_v2.node[*].id"),
                volumes=Raw("openstack_blockstorage_volume_v3.node[*].id"),
                addresses=Raw("openstack_networking_port_v2.node[*].all_fixed_ips[0]"),
            ),
            resource(
                "networking_port_v2",
                block("fixed_ip", subnet_id=at.subnet_id),
                name=name,
                network_id=at.network_id,
            ),
            resource(
                "compute_instance_v2",
                block("network", port=port),
                name=name,
                image_id=at.image_id,
                flavor_id=cluster.FLAVOR_ID,
            ),
            resource("blockstorage_volume_v3", name=name, size=1),
            resource(
                "compute_volume_attach_v2", instance_id=each("servers"), volume_id=each("volumes")
            ),
            resource("networking_floatingip_v2", pool="public", port_id=port),
            resource(
                "lb_member_v2",
                pool_id=at.pool_id,
                address=each("addresses"),
                protocol_port=80,
            ),
        ]


class StandIn(Go):
    """This provider, on the Go provider's module and state."""

    source = "polystack/openstack"
    version = provider_version()

    def __init__(self, binary: Path) -> None:
        self.binary = binary

    def take_over(self, state: Record) -> Record:
        """Return the Go provider's state with nothing but the provider's address changed."""
        swapped: Record = json.loads(json.dumps(state).replace(Go.source, self.source))
        return swapped
