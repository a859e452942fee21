"""Reads one release of the SDK, in a process of its own so that two can be compared."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.bootstrap import program
from tools.catalog.model import ROOT, CatalogError, Service


def services(release: str | None) -> dict[str, Service]:
    """`release` is a version, `latest`, or a checkout's folder. `None` is the pinned one."""
    if release is None or Path(release, "openstack").is_dir():
        return _read(Path(release).resolve() if release else ROOT)
    with tempfile.TemporaryDirectory() as folder:
        package = "openstacksdk" if release == "latest" else f"openstacksdk=={release}"
        install = ["pip", "install", "--quiet", "--python", sys.executable, "--target", folder]
        if subprocess.run([program("uv"), *install, package], check=False).returncode:
            raise CatalogError(f"cannot install {package}")
        return _read(Path(folder))


def _read(folder: Path) -> dict[str, Service]:
    run = subprocess.run(
        [sys.executable, "-m", "tools.catalog.sdk"],
        cwd=ROOT,
        env=os.environ | {"PYTHONPATH": str(folder)},
        capture_output=True,
        text=True,
        check=False,
    )
    if run.returncode:
        raise CatalogError(f"tools/catalog/sdk cannot read this release of the SDK:\n{run.stderr}")
    return dict(json.loads(run.stdout))
