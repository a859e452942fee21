"""The `types` command, as a shell meets it. src/cli/types.rs tests what it says."""

import os
import subprocess


def types(binary, *arguments, stdout=subprocess.PIPE):
    command = [binary, "types", *arguments]
    return subprocess.run(
        command, env={}, stdout=stdout, stderr=subprocess.PIPE, text=True, check=False
    )


def test_a_type_is_described_without_any_settings(binary):
    run = types(binary, "neutron/subnet")
    assert (run.returncode, run.stderr) == (0, "")
    assert run.stdout.startswith(
        "network/subnet: resource, verified\nImport id: network/subnet/ID_OR_NAME\n"
    )
    assert ["cidr", "string", "create-only"] in map(str.split, run.stdout.splitlines())


def test_a_slip_fails_with_a_suggestion(binary):
    run = types(binary, "netwrok")
    assert (run.returncode, run.stdout) == (1, "")
    assert 'Did you mean "network"?' in run.stderr


def test_a_closed_pipe_is_no_error(binary):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer) as pipe:
        run = types(binary, "dns", stdout=pipe)
    assert (run.returncode, run.stderr) == (0, "")
