"""usage: conda.py DOWNLOADS PREFIX SPEC...   (with py-rattler on PYTHONPATH)

Install conda-forge packages. This is a process of its own, which ends without Python's clean-up:
rattler's threads outlive its calls, and abort an interpreter that is shutting down.
"""

from __future__ import annotations

import asyncio
import os
import sys
from collections.abc import Sequence
from pathlib import Path

import rattler


async def solve_and_install(downloads: Path, prefix: Path, specs: Sequence[str]) -> None:
    records = await rattler.solve(
        ["conda-forge"],
        specs,
        gateway=rattler.Gateway(cache_dir=downloads / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(
        records, prefix, cache_dir=downloads / "packages", show_progress=sys.stderr.isatty()
    )


def main(downloads: str, prefix: str, *specs: str) -> int:
    try:
        asyncio.run(solve_and_install(Path(downloads), Path(prefix), specs))
    except Exception as error:  # rattler's errors share no base class
        print(f"could not install {' '.join(specs)}: {error}", file=sys.stderr, flush=True)
        return 1
    return 0


if __name__ == "__main__":
    os._exit(main(*sys.argv[1:]))
