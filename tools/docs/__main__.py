"""Generate the reference pages under docs/ from the built provider's schema and from examples/."""

import argparse
import sys
import tempfile
from pathlib import Path

from tools.docs import type_guides
from tools.docs.cli import Cli
from tools.docs.pages import KINDS, missing_examples, pages
from tools.mirror import ROOT, provider_binary

DOCS = ROOT / "docs"


def stale(wanted: dict[Path, str], docs: Path) -> list[Path]:
    """Return the pages that are missing, differ, or describe a type that is gone."""
    present = {page.relative_to(docs) for kind in KINDS for page in docs.glob(f"{kind.folder}/*")}
    return [
        page
        for page in sorted(present | wanted.keys())
        if not (docs / page).exists() or (docs / page).read_text("utf-8") != wanted.get(page)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.docs", description=__doc__)
    parser.add_argument(
        "--check",
        action="store_true",
        help="write nothing; fail if a page is stale or an example is missing",
    )
    check = parser.parse_args().check
    with tempfile.TemporaryDirectory() as scratch:
        schema = Cli(provider_binary(), Path(scratch)).schema()
        wanted = pages(schema) | type_guides.pages()
        problems = [f"{path} is missing" for path in missing_examples(schema)]
        if check:
            problems += [f"docs/{page} is stale; run `make docs`" for page in stale(wanted, DOCS)]
        else:
            for page in stale(wanted, DOCS):
                write(DOCS / page, wanted.get(page))
    if problems:
        sys.exit("\n".join(problems))


def write(path: Path, text: str | None) -> None:
    if text is None:
        path.unlink()
    else:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    print("removed" if text is None else "wrote", path.relative_to(ROOT))


if __name__ == "__main__":
    main()
