"""What OpenStack's naming habits say of an attribute. None of them guesses at create-only."""

import re

from tools.catalog.model import Attribute, Service, Type, operations, wire

SERVER_MADE = re.compile(
    r"(created|updated|deleted|launched|terminated)(_at|_time)?|links|revision_number"
    r"|(\w+_)?status(_reason|_description|_message)?"
)
CHANGED_BY_ANY_WRITE = re.compile(r"updated(_at|_time)?|revision_number|(\w+_)?status(_\w+)?")
SECRET = re.compile(
    r"(\w+_)?(password|secret|private_key|auth_key|access_key|psk|payload|user_data)|(auth_)?token"
)

# Types that other services point to. A service's own type of that name comes first.
SHARED_TYPES = {
    "domain": "identity",
    "project": "identity",
    "user": "identity",
    "network": "network",
    "subnet": "network",
    "port": "network",
    "router": "network",
    "security_group": "network",
    "qos_policy": "network",
    "image": "image",
    "server": "compute",
    "volume": "block_storage",
}


def apply(service: Service) -> None:
    for type_name, type_ in service["types"].items():
        for name, attribute in type_["attributes"].items():
            if SERVER_MADE.fullmatch(name) and attribute.get("place") != "path":
                attribute.setdefault("access", "read_only")
            if SECRET.fullmatch(name) and not name.startswith(("is_", "has_")):
                attribute["secret"] = True
            if CHANGED_BY_ANY_WRITE.fullmatch(name) and attribute.get("access") == "read_only":
                attribute["follows"] = ["*"]
            if (target := _target(service, name)) and name != f"{type_name}_id":
                attribute["ref"] = target
            _settle_type(name, attribute)
        _add_id(type_)


def _settle_type(name: str, attribute: Attribute) -> None:
    if name == "tags" or (name.endswith("_ids") and "ref" in attribute):
        if attribute.get("type") in (None, "list"):
            attribute |= {"type": "set", "items": "string", "filter": None}
    elif name in ("name", "description") or "ref" in attribute:
        attribute.setdefault("type", "string")
    elif name.startswith("is_"):
        attribute.setdefault("type", "bool")


def _target(service: Service, attribute: str) -> str | None:
    """The type named by the longest ending of `words_id`."""
    match = re.fullmatch(r"(\w+)_ids?", attribute)
    words = match[1].split("_") if match else []
    own = {
        spelling: name
        for name, type_ in service["types"].items()
        if "create" in operations(type_)
        for spelling in [name, name.replace("_", ""), *type_["aliases"]]
    }
    for start in range(len(words)):
        ending = "_".join(words[start:])
        if ending in own:
            return f"{service['service']}/{own[ending]}"
        if ending in SHARED_TYPES:
            return f"{SHARED_TYPES[ending]}/{ending}"
    return None


def _add_id(type_: Type) -> None:
    """`id` shows the id field, which may belong to another attribute, such as a key pair's name."""
    if type_.get("form") == "singleton":
        return
    attributes, field = type_["attributes"], type_["id"]
    owner = next((name for name in attributes if wire(name, attributes[name]) == field), None)
    id_: Attribute = {"read" if owner else "wire": field, "type": "string", "access": "read_only"}
    if owner and field == "id":
        del attributes[owner]
        id_["aliases"], owner = [owner], None
    type_["attributes"] = {"id": id_} | attributes
    if "{id}" in type_.get("create", {}).get("path", ""):
        if owner:
            type_["create"]["path"] = type_["create"]["path"].replace("{id}", f"{{{owner}}}")
        else:
            id_ |= {"access": "create_only", "required": True}
