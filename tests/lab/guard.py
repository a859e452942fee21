"""The check that runtime/sitecustomize.py has put its loopback guard in place."""

from __future__ import annotations

import subprocess
from collections.abc import Mapping
from pathlib import Path

from tests.lab import LabError

# A module that failed part of the way is not in sys.modules.
CHECK = """
import socket, sys
guard = sys.modules["sitecustomize"].LoopbackSocket
sys.exit(not issubclass(socket.socket, guard))
"""


def require_guard(python: Path, env: Mapping[str, str]) -> None:
    """Python only reports an error in sitecustomize, and then runs the service unguarded."""
    check = subprocess.run(
        [python, "-c", CHECK], env=env, capture_output=True, text=True, check=False
    )
    if check.returncode:
        raise LabError(
            f"the loopback guard is not on in {python}, so no service was started; "
            f"mend runtime/sitecustomize.py:\n{check.stderr}"
        )
