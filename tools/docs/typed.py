"""What typed resources' pages say beyond their schemas. Each example is a conformance case."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

import yaml

from tools.catalog import arguments, files
from tools.catalog.model import ROOT, Type, is_readable, parameters
from tools.docs import type_guides

CASES = ROOT / "tests/conformance/cases"
PLACEHOLDER = re.compile(r"\$\{([^}]+)\}")
SIGNED_IN = "data.polystack_auth_scope.current"
DRAWN = {
    "unique": "example",
    "UNIQUE": "EXAMPLE",
    "awkward": "example",
    "uuid": "0b7a1d52-6f0e-4a5c-9c1e-3d2f8b6a4e10",
    "mac": "fa:16:3e:00:00:01",
    "octet": "10",
    "file": "${path.module}/example.bin",
    "current_project_id": f"${{{SIGNED_IN}.project_id}}",
    "current_user_id": f"${{{SIGNED_IN}.user_id}}",
}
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
    type_name: str

    @property
    def entry(self) -> Type:
        return dict(_types(self.service)[self.type_name])

    @property
    def group(self) -> str:
        return SERVICES.get(self.service, self.service.replace("_", " ").title())

    def resource_example(self) -> str:
        label, case = next(
            (label, case)
            for label, case in _cases(self.service).items()
            if case.get("type", label) == self.type_name and "create" in case
        )
        values = arguments.arguments(self.entry, case["create"], case.get("secrets", {}))
        for name in values.keys() & set(self._secret_arguments(case)):
            values[name] = f"${{var.{name}}}"
        return _block("resource", self.entry["typed_name"], label, values, self.service)

    def data_source_example(self) -> str:
        entry = self.entry
        names = [
            n for n in entry.get("keys", parameters(entry["path"])) if n in entry["attributes"]
        ]
        values = {
            arguments.argument(name, entry["attributes"][name]): f"${{var.{name}}}"
            for name in names
        }
        if "form" not in entry:
            name, attribute = arguments.resolve(entry, entry.get("name", "name"))
            is_named = attribute and not attribute.get("noise") and "ref" not in attribute
            values |= (
                {arguments.argument(name, attribute): "example"}
                if is_named
                else {"id": "${var.id}"}
            )
        return _block("data", entry["typed_name"], "example", values, self.service)

    def notes(self) -> str:
        rules = (
            "[Typed resources](../guides/typed-resources.md) has the rules that all of them follow."
        )
        generic = f"In `polystack_generic_resource` this type is `{self.service}/{self.type_name}`."
        return f"{rules} {generic}"

    def import_commands(self) -> str:
        if not is_readable(self.entry):
            return ""
        qualified = f"{self.service}/{self.type_name}"
        tails = (
            form.removeprefix(qualified).removeprefix("/") or self.type_name
            for form in type_guides.import_forms(qualified, self.entry)
        )
        name = self.entry["typed_name"]
        return "\n".join(f"terraform import {name}.example {tail}" for tail in tails)

    def _secret_arguments(self, case: dict[str, Any]) -> Iterator[str]:
        for name, value in arguments.arguments(self.entry, {}, case.get("secrets", {})).items():
            if isinstance(value, str):
                yield name


@cache
def by_name() -> dict[str, Typed]:
    return {
        entry["typed_name"]: Typed(service, name)
        for service in files.service_names()
        for name, entry in _types(service).items()
        if "typed_name" in entry
    }


@cache
def _types(service: str) -> dict[str, Type]:
    return dict(files.service(service)["types"])


@cache
def _cases(service: str) -> dict[str, Any]:
    return dict(yaml.load((CASES / f"{service}.yaml").read_text(), yaml.CSafeLoader))


def _block(kind: str, type_name: str, label: str, values: dict[str, Any], service: str) -> str:
    width = max(map(len, values), default=0)
    lines = (f"  {name:{width}} = {_literal(value, service)}\n" for name, value in values.items())
    return f'{kind} "{type_name}" "{label}" {{\n{"".join(lines)}}}'


def _literal(value: Any, service: str) -> str:
    match value:
        case dict():
            pairs = (f"{_key(key, service)} = {_literal(v, service)}" for key, v in value.items())
            return f"{{ {', '.join(pairs)} }}" if value else "{}"
        case list():
            return f"[{', '.join(_literal(item, service) for item in value)}]"
        case str():
            text = json.dumps(value, ensure_ascii=False).replace("%{", "%%{")
            text = PLACEHOLDER.sub(lambda match: _stand_in(match[1], service), text)
            return re.sub(r'\A"\$\{([^}]+)\}"\Z', r"\1", text)
    return json.dumps(value)


def _key(key: str, service: str) -> str:
    written = _literal(key, service)
    return key if key.isidentifier() else written if written[0] == '"' else f"({written})"


def _stand_in(placeholder: str, service: str) -> str:
    """What a case's placeholder is in a module: a plain value, or a reference."""
    if placeholder.startswith("var."):
        return f"${{{placeholder}}}"
    if (drawn := DRAWN.get(placeholder.removeprefix("other_"))) is not None:
        return drawn
    name, *path = placeholder.split(".")
    service, _, label = name.rpartition("/") if "/" in name else (service, "", name)
    case = _cases(service)[label]
    entry = _types(service)[case.get("type", label)]
    if "typed_name" not in entry:
        return f"${{var.{'_'.join([label, *(path or ['id'])])}}}"
    steps, _ = arguments.reference(entry, path or ["id"])
    inside = "".join(f"[{step}]" if step.isdigit() else f".{step}" for step in steps)
    return f"${{{'' if 'create' in case else 'data.'}{entry['typed_name']}.{label}{inside}}}"
