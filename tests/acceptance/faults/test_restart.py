"""A real API process is killed in the middle of a run, and started again."""

import os
import signal

import pytest

from tests.acceptance.faults.helpers import errors, ids
from tests.harness import eventually, generic
from tests.lab import LOG, PYTHON, RUNTIME
from tests.lab.processes import Process, stop
from tests.lab.settings import Settings, service_environment

OBJECTS = 120


class Placement:
    """A second Placement API on the lab's database, so that other tests keep theirs."""

    def __init__(self):
        settings = Settings.load()
        self.url, self.env = settings.url("spare"), service_environment(settings)
        argv = [PYTHON, RUNTIME / "serve.py", settings.port("spare"), "placement.wsgi.api"]
        self.process = Process("spare-api", argv, settings.port("spare"), http=True)

    def start(self):
        self.process.start(self.env)
        self.process.wait_until_up()

    def answered(self, method):
        return (LOG / "spare-api.log").read_text().count(f"access: {method} /resource_providers")

    def crash_during(self, command, method):
        """Return the command's run, which loses the service after a few of its writes."""
        before = self.answered(method)
        eventually(lambda: self.answered(method) >= before + 5)
        os.kill(self.process.pid, signal.SIGKILL)
        eventually(lambda: not self.process.pid)
        assert self.answered(method) < before + OBJECTS, "the run was over before the crash"
        self.start()
        return command.wait()


@pytest.fixture
def placement(lab):
    service = Placement()
    service.start()
    yield service
    stop([service.process])


@pytest.mark.slow
@pytest.mark.cli("tofu")
def test_nothing_is_lost_when_a_service_is_restarted(tf, lab, placement, name):
    sdk = lab.admin.sdk.placement

    def in_cloud():
        ours = (item for item in sdk.resource_providers() if item.name.startswith(name))
        return {item.name: item.id for item in ours}

    labels = [f"{name}-{number}" for number in range(OBJECTS)]
    tf.provider(**lab.admin.settings, endpoints={"placement": placement.url})
    tf.write(*(generic(label, "placement/resource_provider", {"name": label}) for label in labels))

    run = placement.crash_during(tf.start("apply", "-parallelism=2"), "POST")
    assert ids(tf) == in_cloud(), run
    # Only a create that was under way may fail; the others wait for the service.
    assert len(errors(run)) <= 2 and all("may exist" in text for text in errors(run).values())
    tf.apply()
    assert ids(tf) == in_cloud() and len(in_cloud()) == OBJECTS
    tf.assert_empty_plan()

    run = placement.crash_during(tf.start("destroy", "-parallelism=2"), "DELETE")
    assert (run.code, ids(tf), in_cloud()) == (0, {}, {}), run
