"""The shape of src/: imports run one way, and the lower layers know nothing of the upper ones."""

import re
import tomllib
from collections import defaultdict
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

SRC = Path(__file__).parents[2] / "src"
# Each row may import only from later rows.
LAYERS = [
    {"main"},
    {"lib"},
    {"cli"},
    {"go_compat"},
    {"provider"},
    {"data_sources", "ephemeral", "functions", "actions"},
    {"resources"},
    {"reconcile", "clouds"},
    {"catalog"},
    {"http", "plugin"},
    {"text_file"},
]
STRING = r'r#".*?"#|"(?:\\.|[^"\\])*"'
NOT_CODE = re.compile(
    rf"""//[^\n]*|pub\(in [\w:]+\)|\bmod \w+;|{STRING}|'(?:\\.|[^'\\])'""", re.DOTALL
)
USE = re.compile(r"\buse ([\w:{][^;]*);")
# An indented `type` is a trait's own.
DEFINITION = re.compile(r"(?:\b(?:struct|enum|trait)|^(?:pub\S* )?type) ([A-Z]\w*)", re.MULTILINE)


def module_of(file):
    parts = file.relative_to(SRC).with_suffix("").parts
    return parts[:-1] if parts[-1] == "mod" else parts


SOURCES = {
    module_of(file): re.split(r"#\[cfg\(test\)\]\n\S* ?mod \w+ \{", file.read_text())[0]
    for file in sorted(SRC.rglob("*.rs"))
    if not {"tests", "testing"} & set(module_of(file))
}


def expand(tree):
    """`a::{b, c::d}` as `a::b` and `a::c::d`."""
    while inner := re.search(r"([\w:]*)\{([^{}]*)\}", tree):
        items = (inner[1] + item.strip() for item in inner[2].split(",") if item.strip())
        tree = tree.replace(inner[0], ",".join(items), 1)
    return [item.strip() for item in tree.split(",")]


@cache
def names(module):
    """Return the code without its `use` lines, and the path of each name that they bind."""
    code = NOT_CODE.sub("", SOURCES[module])
    bound = {}
    for item in (item for tree in USE.findall(code) for item in expand(tree)):
        path, _, alias = item.partition(" as ")
        path = path.removesuffix("::self").split("::")
        bound[item if alias == "_" or path[-1] == "*" else alias or path[-1]] = path
    return USE.sub("", code), bound


def resolve(module, path):
    """Return the module that defines what `path` names, through re-exports. None if not ours."""
    for position, name in enumerate(path):
        bound = names(module)[1] if module else {}
        if name == "crate":
            module = ()
        elif name in ("super", "self"):
            module = module[:-1] if name == "super" else module
        elif (*module, name) in SOURCES:
            module = (*module, name)
        elif name in bound and bound[name][0] != name:
            return resolve(module, [*bound[name], *path[position + 1 :]])
        else:
            return module if position else None
    return module


@cache
def imports():
    graph = {}
    for module in SOURCES:
        code, bound = names(module)
        paths = [path.split("::") for path in re.findall(r"\w+(?:::\w+)+", code)]
        # A name that is only exported again is no use of it.
        paths += [
            path
            for name, path in bound.items()
            if not name.isidentifier() or re.search(rf"\b{name}\b", code)
        ]
        graph[module] = {resolve(module, path) for path in paths} - {None, (), module}
    return graph


def test_the_graph_sees_through_re_exports_and_groups():
    seen = imports()["resources", "lifecycle", "delete"]
    assert {("reconcile", "record"), ("resources", "lifecycle", "read")} <= seen
    assert ("reconcile",) not in seen


def test_no_files_import_each_other_even_by_way_of_others():
    TopologicalSorter(imports()).prepare()


def test_imports_run_from_top_to_bottom():
    row = {name: number for number, layer in enumerate(LAYERS) for name in layer}
    wrong = [
        f"{'::'.join(module)} imports {'::'.join(other)}"
        for module, others in imports().items()
        for other in others
        if other[0] != module[0] and row[other[0]] <= row[module[0]]
    ]
    assert wrong == []


def test_rules_and_clients_know_nothing_of_terraform():
    allowed = {
        "reconcile": {"catalog"},
        "catalog": {"text_file"},
        "clouds": {"catalog", "http", "text_file"},
    }
    wrong = [
        f"{'::'.join(module)} imports {'::'.join(other)}"
        for module, others in imports().items()
        for other in others
        if module[0] in allowed and other[0] not in {module[0], *allowed[module[0]]}
    ]
    assert wrong == []


def test_one_name_stands_for_one_type():
    homes = defaultdict(set)
    for module in SOURCES:
        for name in DEFINITION.findall(NOT_CODE.sub("", SOURCES[module])):
            homes[name].add("::".join(module))
    assert homes["Record"] == {"reconcile::record"}
    assert {name: modules for name, modules in homes.items() if len(modules) > 1} == {}


def test_what_the_fuzzers_include_imports_nothing_else():
    """fuzz/parsers.rs takes these by path, and no other test builds it."""
    parsers = (SRC.parent / "fuzz/parsers.rs").read_text()
    included = [("catalog",)]
    for folder, body in re.findall(r'"../src/([\w/]+)"\]\npub mod \w+ \{(.*?)\n\}', parsers, re.S):
        included += [(*folder.split("/"), name) for name in re.findall(r"mod (\w+);", body)]
    assert set(included) <= SOURCES.keys() and len(included) > 1
    inside = {module for module in SOURCES for top in included if module[: len(top)] == top}
    needed = {other for module in inside for other in imports()[module]}
    # It declares its own `Query`, which is all that they take from there.
    assert needed - inside <= {("http", "conventions")}

    def dependencies(manifest):
        return tomllib.loads((SRC.parent / manifest).read_text())["dependencies"].keys()

    code = "".join(SOURCES[module] for module in inside)
    for crate in dependencies("Cargo.toml") - dependencies("fuzz/.crate/Cargo.toml"):
        assert not re.search(rf"(?<![\w:]){crate.replace('-', '_')}::", code), crate
