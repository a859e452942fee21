"""The two providers: where they are, and how each writes the same objects."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any

from benches.stock import Stock, Values
from tests.harness import block, generic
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

    def requirement(self) -> str:
        local_name = self.source.split("/")[1]
        required = block("required_providers", **{local_name: {"source": self.source}})
        return f"terraform {{\n{required}}}\n"

    @abstractmethod
    def resource(self, stock: Stock, count: int) -> str: ...

    @abstractmethod
    def set_values(self, record: Record, values: Values) -> None:
        """Change the configured values in one record of a state file."""


class Polystack(Provider):
    label = "polystack"
    source = SOURCE
    version = provider_version()
    keeps_whole_object = True

    def __init__(self, binary: Path) -> None:
        self.binary = binary

    def resource(self, stock: Stock, count: int) -> str:
        return generic("item", stock.kind, stock.expressions(), count=count)

    def set_values(self, record: Record, values: Values) -> None:
        record["attributes"]["attributes"]["value"] |= values


class Go(Provider):
    label = "Go 1.31"
    source = "terraform-provider-openstack/openstack"
    version = "1.31.0"
    keeps_whole_object = False

    def __init__(self) -> None:
        self.binary = program("terraform-provider-openstack")

    def resource(self, stock: Stock, count: int) -> str:
        return block("resource", stock.go_type, "item", count=count, **stock.expressions())

    def set_values(self, record: Record, values: Values) -> None:
        record["attributes"] |= values
