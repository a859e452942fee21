"""`catalog/schema.lock`, and which changes to it break a configuration or a state."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import TypeAlias

from tools.catalog.model import ROOT

PATH = ROOT / "catalog/schema.lock"
HEAD = "# What the provider serves. `make lock` writes it, and README.md explains it.\n"
VERSION = "(version)"
ORDER = ("required", "optional", "computed", "needed", "replaces", "sensitive", "write_only")
GAINED = {
    "required": "is now required",
    "needed": "is now required",
    "replaces": "now replaces the object",
    "sensitive": "is now sensitive, which fails an output that shows it",
    "write_only": "is no longer stored",
}


@dataclass(frozen=True)
class Entry:
    type: str
    flags: frozenset[str] = frozenset()

    @property
    def is_settable(self) -> bool:
        return bool(self.flags & {"required", "optional"})

    @property
    def is_required(self) -> bool:
        return bool(self.flags & {"required", "needed"})


# By schema, such as `resource polystack_dns_zone`, and then by the attribute's dotted path.
Lock: TypeAlias = dict[str, dict[str, Entry]]


@dataclass(frozen=True)
class Break:
    schema: str
    path: str
    what: str

    def __str__(self) -> str:
        return f"{self.schema}{f': `{self.path}`' if self.path else ''} {self.what}"


def render(lock: Lock) -> str:
    lines = [HEAD]
    for schema, entries in sorted(lock.items()):
        lines.append(f"\n{schema}\n")
        for path, entry in sorted(entries.items()):
            words = [path, entry.type, *sorted(entry.flags, key=ORDER.index)]
            lines.append(f"  {' '.join(words)}\n")
    return "".join(lines)


def parse(text: str) -> Lock:
    lock: Lock = {}
    entries: dict[str, Entry] = {}
    for line in text.splitlines():
        if line.startswith(" "):
            path, type_, *flags = line.split()
            entries[path] = Entry(type_, frozenset(flags))
        elif line and not line.startswith("#"):
            entries = lock.setdefault(line, {})
    return lock


def problems(old: Lock, new: Lock, changelog: str) -> Iterator[str]:
    """Why `new` may not take the place of `old`."""
    entries = _newest_entries(changelog)
    for found in breaks(old, new):
        if not any(_names(entry, found) for entry in entries):
            yield f"{found}. Undo that, or name it in CHANGELOG.md with the upgrade step."
    for schema in sorted(old.keys() & new.keys()):
        if VERSION in old[schema]:
            yield from _version_problems(schema, old[schema], new[schema])


def breaks(old: Lock, new: Lock) -> Iterator[Break]:
    for schema, before in sorted(old.items()):
        if (after := new.get(schema)) is None:
            yield Break(schema, "", "is gone")
            continue
        for path in sorted((before.keys() | after.keys()) - {VERSION}):
            parent = path.rpartition(".")[0]
            if not parent or (parent in before and parent in after):
                changes = _changes(before.get(path), after.get(path))
                yield from (Break(schema, path, what) for what in changes)


def _changes(old: Entry | None, new: Entry | None) -> Iterator[str]:
    if new is None:
        yield "is gone or renamed"
    elif old is None:
        if new.is_required:
            yield "is new and required"
    else:
        if old.type != new.type:
            yield f"was {old.type} and is {new.type}"
        if old.is_settable and not new.is_settable:
            yield "can no longer be set"
        if "computed" in old.flags - new.flags:
            yield "is no longer read"
        gained = new.flags - old.flags - ({"required", "needed"} if old.is_required else set())
        if not old.is_settable:
            gained -= {"replaces"}
        yield from sorted({GAINED[flag] for flag in gained & GAINED.keys()})


def _version_problems(schema: str, old: dict[str, Entry], new: dict[str, Entry]) -> Iterator[str]:
    """No changelog excuses a state that does not open."""
    before, after = int(old[VERSION].type), int(new[VERSION].type)
    retyped = [p for p in sorted(old.keys() & new.keys() - {VERSION}) if old[p].type != new[p].type]
    if after < before:
        yield f"{schema}: its version fell from {before} to {after}, so states will not open."
    elif retyped and after == before:
        yield f"{schema}: states hold `{retyped[0]}` as another type. Raise the schema version."


def _newest_entries(changelog: str) -> list[str]:
    """The list items of the first release that it describes."""
    newest = [*re.split(r"(?m)^## ", changelog), ""][1]
    return re.findall(r"(?m)^- .*(?:\n +.*)*", newest)


def _names(entry: str, found: Break) -> bool:
    """Whether the entry quotes the type, perhaps with a `*`, and the attribute."""
    kind, name = found.schema.split()
    quoted = [word for span in re.findall(r"`([^`]+)`", entry) for word in span.split()]
    has_name = any(re.match(r"\w", word) and fnmatchcase(name, word) for word in quoted)
    has_path = found.path in {word.replace("[]", "") for word in quoted}
    needs_path = found.path and kind != "function"
    return (has_name or kind == "provider") and (has_path or not needs_path)
