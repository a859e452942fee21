"""Writes catalogue files as people would: what fits on a line stays on one."""

import json
import re
import textwrap
from collections.abc import Iterator
from typing import Any, TypeAlias

# Keys and list positions, from the top of a file.
Place: TypeAlias = tuple[str | int, ...]
Comments: TypeAlias = dict[Place, str]

WIDTH = 120
# These hold one entry to a line, however short.
LISTINGS = ("attributes", "actions", "groups", "go")
PLAIN = re.compile(r"[A-Za-z_/$][^\n#]*(?<![ :])")
NOT_TEXT = {"true", "false", "null", "yes", "no", "on", "off", "y", "n", "inf", "nan", "infinity"}


def yaml_text(data: dict[str, Any], comments: Comments) -> str:
    """Each comment stands above the entry at its place."""
    lines = [*_comment(comments, (), ""), *_block(data, (), "", comments)]
    return "".join(f"{line}\n" for line in lines)


def _block(data: Any, place: Place, indent: str, comments: Comments) -> Iterator[str]:
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        inner = (*place, key)
        head = f"{indent}{_text(key, is_in_flow=False)}:" if isinstance(key, str) else f"{indent}-"
        yield from _comment(comments, inner, indent)
        if not value or not isinstance(value, dict | list):
            yield f"{head} {_text(value, False) if isinstance(value, str) else _flow(value)}"
        elif _fits(f"{head} {_flow(value)}", value, inner, comments):
            yield f"{head} {_flow(value)}"
        elif isinstance(key, str):
            yield head
            yield from _block(value, inner, f"{indent}  ", comments)
        else:
            first, *rest = _block(value, inner, f"{indent}  ", comments)
            yield from [f"{head} {first.lstrip()}", *rest]


def _fits(line: str, value: Any, place: Place, comments: Comments) -> bool:
    has_comment = any(at[: len(place)] == place and at != place for at in comments)
    is_listing = isinstance(value, dict) and place[-1] in LISTINGS and len(place) == 1
    return len(line) <= WIDTH and not has_comment and not is_listing


def _comment(comments: Comments, place: Place, indent: str) -> list[str]:
    lead = f"{indent}# "
    return textwrap.wrap(
        comments.get(place, ""), WIDTH, initial_indent=lead, subsequent_indent=lead
    )


def _flow(value: Any) -> str:
    match value:
        case dict():
            return f"{{{', '.join(f'{_flow(key)}: {_flow(it)}' for key, it in value.items())}}}"
        case list():
            return f"[{', '.join(map(_flow, value))}]"
        case str():
            return _text(value, is_in_flow=True)
    return json.dumps(value)


def _text(text: str, is_in_flow: bool) -> str:
    is_plain = PLAIN.fullmatch(text) and ": " not in text and text.lower() not in NOT_TEXT
    if is_plain and not (is_in_flow and re.search(r"[,\[\]{}:?]", text)):
        return text
    return json.dumps(text, ensure_ascii=False)
