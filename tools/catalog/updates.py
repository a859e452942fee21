"""What OpenStack's habits say of updates. An overlay's own word on an attribute stands."""

import re

from tools.catalog.model import Service, Type, access, is_updatable

# Changed by the server on any write.
VOLATILE = re.compile(
    r"(\w+_)?(updated|modified)(_at|_time)?|updated_\w+|revision(_number)?|(\w+_)?generation"
    r"|(\w+_)?status(_reason|_description|_message)?|version|serial|action|timestamp|progress"
)
QUOTA = re.compile(r"(\w+_)?quota(_class)?(_set)?")


def apply(service: Service) -> None:
    for type_name, type_ in service["types"].items():
        attributes = type_["attributes"]
        if any(is_updatable(name, each, type_) for name, each in attributes.items()):
            _mark_volatile(type_)
        if reason := type_.get("status", {}).get("reason", "").partition(".")[0]:
            attributes.get(reason, {}).setdefault("repeats_input", True)
        for name, attribute in attributes.items():
            is_limit = QUOTA.fullmatch(type_name) and attribute.get("type") == "int"
            needs_value = is_limit or attribute.get("required")
            if needs_value and is_updatable(name, attribute, type_):
                attribute.setdefault("refuses_null", True)


def _mark_volatile(type_: Type) -> None:
    status = type_.get("status", {}).get("attribute")
    for name, attribute in type_["attributes"].items():
        if access(attribute) == "read_only" and (name == status or VOLATILE.fullmatch(name)):
            attribute.setdefault("follows", ["*"])
