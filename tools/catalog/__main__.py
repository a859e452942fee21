"""`python -m tools.catalog [--check]`"""

import argparse
import sys
from pathlib import Path

from tools.catalog import build, guide, render
from tools.catalog.model import ROOT, CatalogError

DATA = ROOT / "src/catalog/data"
GUIDES = ROOT / "docs/guides"


def generated_files() -> dict[Path, str]:
    services = build.catalogue()
    files = {
        DATA / "index.rs": render.index_file(services),
        DATA / "typed_names.rs": render.typed_names_file(services),
    }
    for service in services:
        files[DATA / f"{service['service']}.json"] = render.data_file(service)
        files[GUIDES / f"types-{service['service']}.md"] = guide.page(service)
    return files


def main() -> int:
    parser = argparse.ArgumentParser(
        description="Writes the built-in catalogue and its guide pages."
    )
    parser.add_argument(
        "--check", action="store_true", help="write nothing, and fail if a file is stale"
    )
    check = parser.parse_args().check
    try:
        files = generated_files()
    except CatalogError as error:
        print(error, file=sys.stderr)
        return 1
    stale = [path for path, text in files.items() if not path.exists() or path.read_text() != text]
    for path in stale:
        if check:
            print(
                f"{path.relative_to(ROOT)} is stale: run `python -m tools.catalog`", file=sys.stderr
            )
        else:
            path.write_text(files[path])
    return int(check and bool(stale))


if __name__ == "__main__":
    sys.exit(main())
