"""What `polystack/openstack` serves, held against the real schema of the Go provider 1.31."""

from fnmatch import fnmatchcase
from pathlib import Path

from tests.differential.cases import modules
from tests.differential.sides import GO, OURS
from tools.catalog.files import read

KINDS = {"resource_schemas": "", "data_source_schemas": "data."}
EXPLAINED = read(Path(__file__).with_name("schema_differences.yaml"))


def flatten(block, path):
    """Each path's type and presence. A block and a list of objects are written alike."""
    for name, each in block.get("attributes", {}).items():
        settable = "optional" if each.get("optional") else "read-only"
        presence = "required" if each.get("required") else settable
        match each:
            case {"nested_type": nested}:
                yield f"{path}.{name}", (nested["nesting_mode"], None, False)
                yield from flatten(nested, f"{path}.{name}")
            case {"type": [collection, ["object", fields]]}:
                yield f"{path}.{name}", (collection, None, False)
                inner = {key: {"type": kind} for key, kind in fields.items()}
                for at, (kind, *_) in flatten({"attributes": inner}, f"{path}.{name}"):
                    yield at, (kind, None, None)
            case _:
                yield f"{path}.{name}", (each["type"], presence, each.get("sensitive", False))
    for name, each in block.get("block_types", {}).items():
        yield f"{path}.{name}", (each["nesting_mode"], None, False)
        yield from flatten(each["block"], f"{path}.{name}")


def paths(schema):
    found = dict(flatten(schema["provider"]["block"], "provider"))
    for kind, prefix in KINDS.items():
        for name, each in schema.get(kind, {}).items():
            short = prefix + name.removeprefix("openstack_")
            found |= {short: ("type", None, None), **dict(flatten(each["block"], short))}
    return found


def differences(go, ours):
    for path, (kind, presence, is_sensitive) in go.items():
        parent = path.rpartition(".")[0]
        if path not in ours:
            if parent in ours or parent not in go:
                yield f"{path} is missing"
            continue
        our_kind, our_presence, we_hide = ours[path]
        if kind != our_kind:
            yield f"{path} has another type"
        # Go's SDK lets every `id` be set, and ignores it.
        if None not in (presence, our_presence) and presence != our_presence and path[-3:] != ".id":
            yield f"{path} is {our_presence}"
        if None not in (is_sensitive, we_hide) and is_sensitive != we_hide:
            yield f"{path} is {'sensitive' if we_hide else 'not sensitive'}"
    for path, (_, presence, _) in ours.items():
        if path not in go and presence == "required" and path.rpartition(".")[0] in go:
            yield f"{path} is new and required"


def test_every_difference_from_release_1_31_is_explained(schemas):
    found = sorted(differences(paths(schemas[GO]), paths(schemas[OURS])))
    patterns = [pattern for group in EXPLAINED.values() for pattern in group]
    unexplained = [line for line in found if not any(fnmatchcase(line, at) for at in patterns)]
    outdated = [at for at in patterns if not any(fnmatchcase(line, at) for line in found)]
    assert not unexplained, "\n".join(unexplained)
    assert not outdated


def test_the_cases_name_types_that_are_served(schemas):
    served = paths(schemas[OURS])
    for module in modules().values():
        for case in module.cases.values():
            prefix = f"{'data.' if case.is_data else ''}{case.type}"
            named = [*case.args, *case.edit, *case.draw, *case.expect]
            assert {prefix, *(f"{prefix}.{name}" for name in named)} - served.keys() == set()
