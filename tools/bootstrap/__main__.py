"""usage: python3 -m tools.bootstrap [demo|python|test|bench]...   (default: all of them)"""

from __future__ import annotations

import sys

from tools.bootstrap.groups import GROUPS, install
from tools.bootstrap.install import InstallError


def main(groups: list[str]) -> None:
    if not set(groups) <= set(GROUPS):
        sys.exit(__doc__)
    try:
        for group in groups or GROUPS:
            install(group)
    except InstallError as error:
        sys.exit(f"bootstrap: {error}")


if __name__ == "__main__":
    main(sys.argv[1:])
