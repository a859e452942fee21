"""Install the programs that the demo and the tests use, with nothing but Python 3 at hand.

Everything goes into one cache folder: POLYSTACK_CACHE, by default ~/.cache/polystack.
"""

import os
from pathlib import Path

CACHE = Path(os.environ.get("POLYSTACK_CACHE") or "~/.cache/polystack").expanduser().resolve()
BIN = CACHE / "bin"
VENV = CACHE / "venv"


def program(name: str) -> Path:
    """Return the path of an installed program, such as `tofu` or `etcd`."""
    path = BIN / name
    if not path.exists():
        raise FileNotFoundError(f"{path} is missing; run `python3 -m tools.bootstrap`")
    return path
