"""One test for both forms of a resource: it gives generic attributes, and a `Form` writes them."""

import re
from typing import Any, ClassVar

from tests.harness.hcl import GENERIC, Raw, at, block, generic, sensitive, with_lifecycle
from tests.harness.workspace import Workspace
from tools.catalog import arguments, files
from tools.catalog.model import Type

REFERENCE = re.compile(rf"{GENERIC}\.(\w+)\.(?:resource\.)?(\w+)")
# A typed resource gets these as a module would from its sensitive variables.
MARKED = ("description", "metadata")


class Form:
    """Generic resources. `ref` and `at` of the harness mean the same."""

    def __init__(self, tf: Workspace) -> None:
        self._tf = tf

    def resource(self, label: str, kind: str, attributes: dict[str, Any], /, **more: Any) -> str:
        return generic(label, kind, attributes, **more)

    def ignoring(self, resource: str, *names: str) -> str:
        return with_lifecycle(resource, ignore_changes=[Raw(f"attributes.{it}") for it in names])

    def at(self, label: str) -> str:
        return at(label)

    def write(self, *hcl: str, name: str = "main.tf") -> None:
        self._tf.write(*hcl, name=name)

    def configured(self, values: dict[str, Any]) -> dict[str, Any]:
        """Return the part of a resource's state or plan that holds what it is given."""
        return dict(values["attributes"])

    def shown(self, values: dict[str, Any]) -> dict[str, Any]:
        """Return the part that holds what the server shows."""
        return dict(values["resource"])


class TypedForm(Form):
    """Typed resources. Write a module with `write`, which translates each `ref`."""

    def __init__(self, tf: Workspace) -> None:
        super().__init__(tf)
        self._types: dict[str, Type] = {}

    def resource(self, label: str, kind: str, attributes: dict[str, Any], /, **more: Any) -> str:
        service, name = kind.split("/")
        entry = self._types[label] = files.service(service)["types"][name]
        given = arguments.arguments(
            entry, {k: v for k, v in attributes.items() if v is not None}, {}
        )
        for key in (key for key, value in attributes.items() if value is None):
            has_meaning = arguments.resolve(entry, key)[1].get("null_on_create")
            given[self._argument(label, key)] = "" if has_meaning else None
        given |= {key: sensitive(given[key]) for key in MARKED if key in given}
        return block("resource", entry["typed_name"], label, **given, **more)

    def ignoring(self, resource: str, *names: str) -> str:
        label = resource.split('"')[3]
        ignored = [Raw(self._argument(label, name)) for name in names]
        return with_lifecycle(resource, ignore_changes=ignored)

    def at(self, label: str) -> str:
        return f"{self._types[label]['typed_name']}.{label}"

    def write(self, *hcl: str, name: str = "main.tf") -> None:
        def typed(found: re.Match[str]) -> str:
            if found[1] not in self._types:
                return found[0]
            return f"{self.at(found[1])}.{self._argument(found[1], found[2])}"

        self._tf.write(*(REFERENCE.sub(typed, text) for text in hcl), name=name)

    def configured(self, values: dict[str, Any]) -> dict[str, Any]:
        return values

    def shown(self, values: dict[str, Any]) -> dict[str, Any]:
        return values

    def _argument(self, label: str, spelling: str) -> str:
        return arguments.argument(*arguments.resolve(self._types[label], spelling))


class GoForm(Form):
    """The Go provider's resources, served by `polystack/openstack`."""

    TYPES: ClassVar = {
        "network/network": "networking_network_v2",
        "network/security_group": "networking_secgroup_v2",
        "network/security_group_rule": "networking_secgroup_rule_v2",
        "compute/server": "compute_instance_v2",
        "compute/server_group": "compute_servergroup_v2",
        "block_storage/volume": "blockstorage_volume_v3",
    }

    def resource(self, label: str, kind: str, attributes: dict[str, Any], /, **more: Any) -> str:
        given = dict(attributes)
        match kind:
            case "network/security_group_rule":
                given["ethertype"] = "IPv4"
            case "compute/server_group":
                given["policies"] = [given.pop("policy")]
            case "compute/server":
                given["network_mode"] = given.pop("networks")
                given["metadata"] = {"description": given.pop("description")}
        return block("resource", f"openstack_{self.TYPES[kind]}", label, **given, **more)
