"""What Neutron lets a client create and update, from the definitions its server runs on."""

import importlib
import pkgutil
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, TypeAlias

from neutron_lib.api import definitions

from tools.catalog.model import Attribute, Service, Type, wire

Rules: TypeAlias = dict[str, Any]

# Validator to what it says of the value.
VALIDATORS: dict[str, Attribute] = {
    "string": {"type": "string", "clear": ""},
    "name_string": {"type": "string", "clear": ""},
    "name_string_not_default": {"type": "string", "clear": ""},
    "not_empty_name_string": {"type": "string"},
    "name_string_or_none": {"type": "string"},
    "string_or_none": {"type": "string"},
    "uuid": {"type": "string"},
    "uuid_or_none": {"type": "string"},
    "boolean": {"type": "bool"},
    "mac_address": {"type": "string", "compare": ["case"]},
    "ip_address": {"type": "string", "compare": ["ip"]},
    "ip_address_or_none": {"type": "string", "compare": ["ip"]},
    "ip_or_subnet_or_none": {"type": "string", "compare": ["ip"]},
    "subnet": {"type": "string", "compare": ["ip"]},
    "subnet_or_none": {"type": "string", "compare": ["ip"]},
    "subnet_list": {"type": "set", "compare": ["ip"]},
    "list_of_subnets_or_none": {"type": "set", "compare": ["ip"]},
    "list_of_regex_or_none": {"type": "set", "items": "string"},
    "availability_zone_hint_list": {"type": "set", "items": "string"},
    "dns_domain_name": {"type": "string", "clear": ""},
    "dns_host_name": {"type": "string", "clear": ""},
    "fip_dns_host_name": {"type": "string", "clear": ""},
}

CONVERTERS: dict[str, Attribute] = {
    "convert_to_boolean": {"type": "bool", "refuses_null": True},
    "convert_to_boolean_if_not_none": {"type": "bool", "refuses_null": False},
    "convert_to_int": {"type": "int", "refuses_null": True},
    "convert_to_int_if_not_none": {"type": "int", "refuses_null": False},
    "convert_to_list": {"takes_one": True},
    "convert_to_string": {"type": "string"},
    "convert_string_to_case_insensitive": {"type": "string", "compare": ["case"]},
}


def refine(service: Service) -> None:
    """Adds mutability, types, defaults and the attributes that the SDK lacks."""
    known: dict[str, dict[str, list[Rules]]] = defaultdict(lambda: defaultdict(list))
    for collection, field, rules in _definitions():
        known[collection][field].append(rules)
    for type_ in service["types"].values():
        # Retired LBaaS types and agents' views have no definitions of their own.
        _refine_type(type_, known.get(type_["path"].rpartition("/")[2].replace("-", "_"), {}))


def _definitions() -> Iterator[tuple[str, str, Rules]]:
    for module_info in pkgutil.iter_modules(definitions.__path__):
        module = importlib.import_module(f"{definitions.__name__}.{module_info.name}")
        collections = list((getattr(module, "RESOURCE_ATTRIBUTE_MAP", None) or {}).items())
        for name, child in (getattr(module, "SUB_RESOURCE_ATTRIBUTE_MAP", None) or {}).items():
            parent = (child.get("parent") or {}).get("collection_name")
            # These share their names with other collections.
            if parent != "flavors" and (parent, name) != ("bgpvpns", "port_associations"):
                collections.append((name, child.get("parameters", {})))
        for name, fields in collections:
            for field, rules in fields.items():
                if isinstance(rules, dict) and "allow_post" in rules:
                    yield name.replace("-", "_"), field, rules


def _refine_type(type_: Type, fields: dict[str, list[Rules]]) -> None:
    attributes: dict[str, Attribute] = type_["attributes"]
    if "project_id" in attributes:
        attributes["project_id"].pop("wire", None)
    if type_["path"].startswith("/bgpvpn") and type_["path"].endswith("port_associations"):
        return
    by_wire = {wire(name, attribute): name for name, attribute in attributes.items()}
    for field, versions in fields.items():
        if field == "id":
            continue
        field = "project_id" if field == "tenant_id" else field
        name = by_wire.get(field, field.replace(":", "_"))
        attribute = attributes.setdefault(name, {"wire": field})
        if attribute.get("place") != "path":
            attribute |= _facts(field, versions)


def _facts(field: str, versions: list[Rules]) -> Attribute:
    """Extensions redefine each other's fields. The most permissive reading replaces least."""
    on_create = any(rules["allow_post"] for rules in versions)
    on_update = any(rules.get("allow_put") for rules in versions)
    facts: Attribute = {}
    for rules in versions:
        for validator in rules.get("validate") or {}:
            facts |= VALIDATORS.get(validator.removeprefix("type:"), {})
        allowed = (rules.get("validate") or {}).get("type:values")
        if isinstance(allowed, list | tuple) and (on_create or on_update):
            known = [*facts.get("values", []), *(v for v in allowed if v not in (None, ""))]
            facts["values"] = sorted(set(known))
        facts |= CONVERTERS.get(getattr(rules.get("convert_to"), "__name__", ""), {})
        if rules.get("is_filter") and facts.get("type") in ("string", "int", "bool"):
            facts["filter"] = field
        if on_create and isinstance(rules.get("default"), str | int):
            facts["default"] = rules["default"]
    if on_create:
        facts["access"] = "writable" if on_update else "create_only"
        facts["required"] = field != "project_id" and all(
            "default" not in rules for rules in versions
        )
    else:
        facts["access"] = "update_only" if on_update else "read_only"
    if not on_update:
        facts.pop("clear", None)
        facts.pop("refuses_null", None)
    facts["never_returned"] = not any(rules.get("is_visible") for rules in versions)
    return facts
