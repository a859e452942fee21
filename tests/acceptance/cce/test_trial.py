"""The one command that a user runs on a real cloud, run here on the simulator."""

import os
import subprocess
import sys

import pytest

from tests.simulators.cce import ACCESS_KEY, PROJECT_ID, SECRET_KEY, Fault, cce_error
from tools.bootstrap import CACHE
from tools.mirror import ROOT

OPTIONS = ["--cluster", "main", "--key-pair", "key", "--flavor", "s3.large.2", "--os", "HCE OS 2.0"]


@pytest.mark.parametrize("dialect", ["huawei"])
def test_it_asks_first_cleans_up_and_reports_no_secret(cce, binary, tmp_path):
    report = tmp_path / "report.md"
    env = {"PATH": os.defpath, "HOME": str(tmp_path), "TMPDIR": str(tmp_path), **cce.environment}
    env |= {"POLYSTACK_BINARY": str(binary), "POLYSTACK_CACHE": str(CACHE)}
    env |= {f"HW_{name.upper()}_ENDPOINT_OVERRIDE": url for name, url in cce.endpoints.items()}

    def trial(answer):
        command = [sys.executable, "-m", "tools.cce_trial", *OPTIONS, "--report", report]
        return subprocess.run(
            command, cwd=ROOT, env=env, input=answer, capture_output=True, text=True
        )

    declined = trial("no\n")
    assert "billed" in declined.stdout and "two servers of the flavor s3.large.2" in declined.stdout
    assert (declined.returncode, cce.requests) == (1, [])

    assert trial("yes\n").returncode == 0, report.read_text()
    assert "Plan an import of the same pool: passed" in report.read_text()
    assert not cce.cluster.pools

    echo = cce_error(400, "CCE.01400001", f"{ACCESS_KEY} may not do this")
    cce.faults.append(Fault("PUT", "/nodepools/.+", echo))
    assert trial("yes\n").returncode == 1
    text = report.read_text()
    assert "remove the last tag: FAILED" in text and "Delete the pool: passed" in text
    assert "*** may not do this" in text and "status=400" in text
    assert not any(
        secret in text for secret in (ACCESS_KEY, SECRET_KEY, PROJECT_ID, cce.cluster.id)
    )
    assert not cce.cluster.pools and not list(tmp_path.glob("polystack-trial-*"))
