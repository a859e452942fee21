"""A type's attributes, from the fields of its SDK class."""

from typing import Any

from openstack import fields
from openstack.resource import Resource

from tools.catalog.model import Attribute, parameters, wire

Field = fields.Body | fields.Header | fields.URI

SCALARS: dict[Any, str] = {
    str: "string",
    int: "int",
    float: "number",
    bool: "bool",
}


def id_field(resource: type[Resource]) -> str:
    """The wire field that the SDK takes for the id."""
    declared = _fields(resource)
    alternates = [field.name for field in declared.values() if field.alternate_id]
    return alternates[0] if alternates else declared["id"].name if "id" in declared else "id"


def with_parameters(path: str, resource: type[Resource]) -> tuple[str, dict[str, Attribute]]:
    """The attributes, and the path with its parameters spelt as their attributes are."""
    declared = _fields(resource)
    attributes = _one_per_wire_field(declared)
    for name, attribute in attributes.items():
        if "place" not in attribute and attribute.get("type") not in ("list", "map"):
            attribute["filter"] = _filter(resource, [name, wire(name, attribute)])
    in_uri = {field.name: name for name, field in declared.items() if isinstance(field, fields.URI)}
    for parameter in parameters(path):
        name = in_uri.get(parameter, parameter)
        path = path.replace(f"{{{parameter}}}", f"{{{name}}}")
        attributes[name] = {
            "type": "string",
            "place": "path",
            "access": "create_only",
            "required": True,
        }
    return path, attributes


def _fields(resource: type[Resource]) -> dict[str, Field]:
    """Every class inherits `id` and `name`; `name` counts only if lists filter by it."""
    declared: dict[str, Field] = {}
    for owner in resource.__mro__:
        for name, field in vars(owner).items():
            if not isinstance(field, Field) or name.startswith("_") or name == "if_match":
                continue
            if owner is not Resource or (name == "name" and _filter(resource, [name])):
                declared.setdefault(name, field)
    return declared


def _one_per_wire_field(declared: dict[str, Field]) -> dict[str, Attribute]:
    """Of several names for a field, the one spelt as on the wire leads; the rest are aliases."""
    groups: dict[tuple[type, str], list[str]] = {}
    for name, field in declared.items():
        # `id` is rebuilt from `id_field`, since it often doubles another attribute.
        if name != "id":
            groups.setdefault((type(field), field.name), []).append(name)
    attributes = {}
    for (_, wire_name), names in groups.items():
        name = wire_name if wire_name in names else names[0]
        akas = [aka for other in names if (aka := declared[other].aka) and aka not in declared]
        attributes[name] = _attribute(declared[name]) | {
            "aliases": sorted({*names, *akas} - {name})
        }
    if "project_id" in attributes and attributes.pop("tenant_id", None) is not None:
        attributes["project_id"]["aliases"].append("tenant_id")
    return attributes


def _attribute(field: Field) -> Attribute:
    attribute: Attribute = {"wire": field.name}
    kind = field.data_type
    if kind in SCALARS:
        attribute["type"] = SCALARS[kind]
    elif kind is not None and kind.__name__.endswith("BoolStr"):
        attribute["type"] = "bool"
    elif kind is list:
        attribute |= {"type": "list", "items": SCALARS.get(field.list_type)}
    elif kind is dict:
        attribute["type"] = "map"
    elif kind is not None and issubclass(kind, Resource):
        attribute["type"] = "object"
    if isinstance(field, fields.Header):
        attribute["place"] = "header"
    elif isinstance(field, fields.URI):
        attribute |= {"wire": None, "place": "path", "access": "create_only"}
    return {key: value for key, value in attribute.items() if value is not None}


def _filter(resource: type[Resource], names: list[str]) -> str | None:
    for name in names:
        if (mapping := resource._query_mapping._mapping.get(name)) and name not in (
            "limit",
            "marker",
        ):
            return mapping if isinstance(mapping, str) else mapping.get("name", name)
    return None
