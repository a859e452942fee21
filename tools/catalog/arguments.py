"""From attributes as the generic resource takes them to the arguments of a typed resource."""

from typing import Any

from tools.catalog.model import Attribute, Type

EXTRA = "extra_attributes"
EMPTY: dict[str, Any] = {"string": "", "list": [], "set": [], "map": {}}


def resolve(type_: Type, spelling: str) -> tuple[str, Attribute]:
    """Return the catalogue's name and entry. An extension's attribute has an empty one."""
    attributes = type_["attributes"]
    for name, attribute in attributes.items():
        others = (attribute.get("wire"), *attribute.get("aliases", []))
        if spelling == name or (spelling in others and spelling not in attributes):
            return name, attribute
    return spelling, {}


def argument(name: str, attribute: Attribute) -> str:
    return str(attribute.get("argument", name))


def arguments(type_: Type, values: dict[str, Any], secrets: dict[str, Any]) -> dict[str, Any]:
    """`secrets` are what the generic resource would have in `sensitive_attributes`."""
    found: dict[str, Any] = {}
    for is_secret, given in ((False, values), (True, secrets)):
        for spelling, value in given.items():
            name, attribute = resolve(type_, spelling)
            if value is None and attribute.get("starts_empty"):
                continue
            if value is None:
                value = _cleared(attribute)
            is_word = isinstance(value, str) and "fields" in attribute
            if not attribute or attribute.get("noise") or value is None or is_word:
                found.setdefault(EXTRA, {})[spelling] = value
                continue
            own = argument(name, attribute)
            if "encoding" in attribute:
                own += "_base64"
            elif (
                is_secret and not attribute.get("secret") and {"secret_keys", "mask"} & {*attribute}
            ):
                own = f"sensitive_{own}"
            found[own] = _reshaped(attribute, value)
    return found


def _cleared(attribute: Attribute) -> Any:
    """A null would leave what the server picks as it is, so the empty value is spelt out."""
    if attribute.get("refuses_empty"):
        return None
    explicit = attribute.get("clear", attribute.get("default"))
    return EMPTY.get(attribute.get("type", "")) if explicit is None else explicit


def _reshaped(attribute: Attribute, value: Any) -> Any:
    fields, key = attribute.get("fields", {}), attribute.get("item_key")
    if isinstance(value, list):
        if key and fields:
            value = [item if isinstance(item, dict) else {key: item} for item in value]
        elif key:
            return [item[key] if isinstance(item, dict) else item for item in value]
        return [_reshaped(attribute, item) for item in value]
    if isinstance(value, dict) and fields:
        return {
            argument(name, fields.get(name, {})): _reshaped(fields.get(name, {}), item)
            for name, item in value.items()
        }
    return value


def reference(type_: Type, path: list[str]) -> tuple[list[str], bool]:
    """A path into `resource` as one into the typed resource, and whether it starts at a set."""
    name, attribute = resolve(type_, path[0])
    is_set = attribute.get("type") == "set" and "fields" not in attribute
    steps = [argument(name, attribute)]
    for step in path[1:]:
        if not step.isdigit():
            attribute = attribute.get("fields", {}).get(step, {})
        steps.append(step if step.isdigit() else argument(step, attribute))
    return steps, is_set
