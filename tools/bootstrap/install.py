"""Install conda-forge packages and Python environments, once for each list of packages."""

from __future__ import annotations

import fcntl
import hashlib
import importlib.util
import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from tools.bootstrap import CACHE

RATTLER = "py-rattler==0.30.0"
STARTED = time.monotonic()


class InstallError(Exception):
    """An installation failed; the message says which."""


def say(message: str) -> None:
    sys.stderr.write(f"[{time.monotonic() - STARTED:4.0f}s] {message}\n")


def conda_environment(prefix: Path, specs: Sequence[str]) -> None:
    """Make `prefix` hold these conda-forge packages."""

    def install() -> None:
        say(f"installing from conda-forge: {' '.join(specs)}")
        script = Path(__file__).with_name("conda.py")
        run(sys.executable, script, CACHE / "downloads", prefix, *specs, PYTHONPATH=_rattler())

    once(prefix, " ".join(specs), install)


def python_environment(prefix: Path, conda: Path, lock: Path, only: Sequence[str] = ()) -> None:
    """Make `prefix` a virtual environment with the packages in `lock`, or those that `only` needs.

    `conda` is a conda environment that holds Python and uv. A `build-constraints.txt` beside
    `lock` holds for the tools that build the packages which have no wheel.
    """

    def install() -> None:
        say(f"installing from PyPI: {lock.parent.name}/{lock.name}")
        uv = conda / "bin/uv"
        run(uv, "venv", "--quiet", "--allow-existing", "--python", conda / "bin/python", prefix)
        packages: list[str | Path] = ["--constraint", lock, *only] if only else ["-r", lock]
        if (for_builds := lock.with_name("build-constraints.txt")).exists():
            packages += ["--build-constraints", for_builds]
        run(uv, "pip", "install", "--quiet", "--python", prefix, *packages)

    once(prefix, lock.read_text() + " ".join(only), install)


def once(prefix: Path, contents: str, install: Callable[[], None]) -> None:
    """Install unless an installation of the same contents ran to its end."""
    digest = hashlib.sha256(contents.encode()).hexdigest()
    stamp = prefix / ".installed"
    prefix.parent.mkdir(parents=True, exist_ok=True)
    with open(prefix.with_name(f".{prefix.name}.lock"), "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not stamp.exists() or stamp.read_text() != digest:
            stamp.unlink(missing_ok=True)
            install()
            stamp.write_text(digest)


def run(*argv: str | Path, cwd: Path | None = None, **variables: str) -> None:
    env = {**os.environ, **variables}
    if subprocess.run(argv, cwd=cwd, env=env, stdin=subprocess.DEVNULL, check=False).returncode:
        raise InstallError(f"this command failed: {' '.join(map(str, argv))}")


def _rattler() -> str:
    """Install py-rattler, and return its folder."""
    target = CACHE / "rattler"

    def install() -> None:
        if sys.version_info < (3, 10):
            raise InstallError("Python 3.10 or later is needed; name one with `make PYTHON=...`")
        if not importlib.util.find_spec("pip"):
            raise InstallError(f"{sys.executable} has no pip; on Debian, install python3-pip")
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--upgrade"]
        # Nothing goes into the system's folders, so pip need not warn root.
        run(*pip, "--target", target, RATTLER, PIP_ROOT_USER_ACTION="ignore")

    once(target, RATTLER, install)
    return str(target)
