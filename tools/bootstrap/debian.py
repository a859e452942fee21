"""Unpack Debian packages into a folder, without root and without installing them."""

from __future__ import annotations

import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from tools.bootstrap.install import InstallError, once, run, say


def debian_packages(prefix: Path, packages: Sequence[str]) -> None:
    """Make `prefix` hold these packages, and those of their dependencies that the system lacks.

    A package of another architecture, such as `musl-dev:arm64`, comes without its dependencies.
    """

    def install() -> None:
        if not shutil.which("apt-get"):
            raise InstallError(f"{', '.join(packages)} can only be fetched on Debian")
        say(f"unpacking from Debian: {' '.join(packages)}")
        with tempfile.TemporaryDirectory() as scratch:
            for archive in _download(Path(scratch), packages):
                run("dpkg-deb", "--extract", archive, prefix)

    once(prefix, " ".join(packages), install)


def _download(scratch: Path, packages: Sequence[str]) -> list[Path]:
    foreign = [name for name in packages if ":" in name]
    native = [name for name in packages if name not in foreign]
    lists, archives = scratch / "lists", scratch / "archives"
    for folder in (lists, archives):
        (folder / "partial").mkdir(parents=True)
    options = [
        f"Dir::State::Lists={lists}",
        f"Dir::Cache={scratch}",
        "Debug::NoLocking=true",
        *{f"APT::Architectures::={name.partition(':')[2]}" for name in foreign},
    ]
    apt = ["apt-get", "-qq", *(f"--option={option}" for option in options)]
    run(*apt, "update")
    run(*apt, "install", "--download-only", "--reinstall", "--no-install-recommends", *native)
    if foreign:
        run(*apt, "download", *foreign, cwd=archives)
    return sorted(archives.glob("*.deb"))
