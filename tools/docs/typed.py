"""What the pages of typed resources and data sources say beyond their schemas."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from tools.catalog import arguments, files
from tools.catalog.model import Type, access, is_readable, shapes
from tools.docs import type_guides

SERVICES = {
    "baremetal": "Bare Metal (Ironic)",
    "block_storage": "Block Storage (Cinder)",
    "compute": "Compute (Nova)",
    "container_infrastructure_management": "Container Infrastructure (Magnum)",
    "database": "Database (Trove)",
    "dns": "DNS (Designate)",
    "identity": "Identity (Keystone)",
    "image": "Image (Glance)",
    "instance_ha": "Instance HA (Masakari)",
    "key_manager": "Key Manager (Barbican)",
    "load_balancer": "Load Balancer (Octavia)",
    "message": "Messaging (Zaqar)",
    "network": "Network (Neutron)",
    "object_store": "Object Store (Swift)",
    "orchestration": "Orchestration (Heat)",
    "placement": "Placement",
    "shared_file_system": "Shared File Systems (Manila)",
    "workflow": "Workflow (Mistral)",
}


@dataclass(frozen=True)
class Typed:
    service: str
    qualified: str  # SERVICE/TYPE
    entry: Type

    @property
    def group(self) -> str:
        return SERVICES.get(self.service, self.service.replace("_", " ").title())

    @property
    def parents(self) -> list[str]:
        """The arguments that every URL of an object holds, unless they have a default."""
        first, *others = (keys for keys, _ in shapes(self.entry))
        attributes = self.entry["attributes"]
        return [
            arguments.argument(key, attributes[key])
            for key in first
            if key in attributes
            and all(key in keys for keys in others)
            and access(attributes[key]) != "read_only"
            and {"default", "defaults_to"}.isdisjoint(attributes[key])
        ]

    @property
    def required(self) -> list[str]:
        """The parents, then the other objects that a create needs, then its other needs."""
        needed = sorted(
            ("ref" not in attribute, arguments.argument(name, attribute))
            for name, attribute in self.entry["attributes"].items()
            if attribute.get("required")
        )
        return list(dict.fromkeys([*self.parents, *(name for _, name in needed)]))

    def notes(self) -> str:
        return (
            "[Typed resources](../guides/typed-resources.md) has the rules that all types share. "
            f"The generic resource knows this type as `{self.qualified}`."
        )

    def query(self, required: list[str]) -> str:
        parents = "".join(f'    {name} = "{name.upper()}"\n' for name in required)
        config = parents and f"\n  config {{\n{parents}  }}\n"
        return f'list "{self.entry["typed_name"]}" "all" {{\n  provider = polystack\n{config}}}'

    def import_section(self) -> Iterator[str]:
        if not is_readable(self.entry):
            return
        ids = [
            form.removeprefix(self.qualified).removeprefix("/") or self.qualified.partition("/")[2]
            for form in type_guides.import_forms(self.qualified, self.entry)
        ]
        address = f"{self.entry['typed_name']}.example"
        yield "## Import"
        yield f'```terraform\nimport {{\n  to = {address}\n  id = "{ids[0]}"\n}}\n```'
        yield "Or from the command line. For another region, put `REGION:` before the id."
        commands = "\n".join(f"terraform import {address} {each}" for each in ids)
        yield f"```shell\n{commands}\n```"


@cache
def by_name() -> dict[str, Typed]:
    return {
        entry["typed_name"]: Typed(qualified.partition("/")[0], qualified, entry)
        for qualified, entry in files.types().items()
        if "typed_name" in entry
    }


def with_links(text: str, resources: set[str]) -> str:
    """Link each resource that `text` names to its page."""

    def link(match: re.Match[str]) -> str:
        is_known = f"polystack_{match[1]}" in resources
        return f"[{match[0]}](../resources/{match[1]}.md)" if is_known else match[0]

    return re.sub(r"(?<!\[)`polystack_(\w+)`", link, text)
