import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.lab import SOURCE, LabError, control
from tests.lab.guard import require_guard
from tests.lab.settings import Settings

GUARD = SOURCE / "runtime/sitecustomize.py"
PYTHON = Path(sys.executable)


@pytest.fixture
def env(tmp_path):
    shutil.copy(GUARD, tmp_path)
    return {"PYTHONPATH": str(tmp_path)}


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("", id="empty"),
        pytest.param("def broken(:", id="syntax"),
        pytest.param("import socket\n" + GUARD.read_text(), id="late"),
        pytest.param(GUARD.read_text() + "raise TypeError", id="unfinished"),
    ],
)
def test_a_guard_that_did_not_load_is_noticed(text, env, tmp_path):
    require_guard(PYTHON, env)
    (tmp_path / GUARD.name).write_text(text)
    with pytest.raises(LabError, match="the loopback guard is not on"):
        require_guard(PYTHON, env)


def test_nothing_starts_without_the_guard(monkeypatch):
    started = []
    monkeypatch.setattr(control, "PYTHON", PYTHON)
    monkeypatch.setattr(control, "service_environment", lambda _settings: {})
    monkeypatch.setattr(control._Startup, "start_backend", lambda _self, name: started.append(name))
    with pytest.raises(LabError, match="the loopback guard is not on"):
        control._Startup(Settings(0, "", ""), []).run()
    assert started == []


def test_only_loopback_passes(env):
    # The guard wraps `print` here, so no address is ever looked up or dialled.
    script = """
import sitecustomize
for host in "127.0.0.1", "::1", "localhost", "192.0.2.1", "0.0.0.0", "", "example.test":
    try:
        sitecustomize.guard_lookup(print)(host)
    except OSError:
        pass
"""
    run = subprocess.run([PYTHON, "-c", script], env=env, capture_output=True, text=True)
    assert run.stdout.splitlines() == ["127.0.0.1", "::1", "localhost"]
    assert run.stderr.count("loopback guard: refused") == 4
