"""A mirror with both providers, and their schemas."""

import json
from pathlib import Path
from typing import Any

import pytest

from tests.differential.sides import GO, OURS
from tests.harness import LoopbackServer, Workspace, block
from tools.bootstrap import program
from tools.mirror import Mirror


@pytest.fixture(scope="session")
def mirror(binary: Path, tmp_path_factory: pytest.TempPathFactory) -> Mirror:
    mirror = Mirror(tmp_path_factory.mktemp("mirror"))
    mirror.add(binary, OURS)
    mirror.add(program("terraform-provider-openstack"), GO, "1.31.0")
    return mirror


@pytest.fixture(scope="session")
def schemas(
    mirror: Mirror, no_metadata: LoopbackServer, tmp_path_factory: pytest.TempPathFactory
) -> dict[str, Any]:
    """What each provider serves, by its source."""
    tf = Workspace("tofu", tmp_path_factory.mktemp("schemas"), mirror, no_metadata.host)
    required = block("required_providers", go={"source": GO}, openstack={"source": OURS})
    tf.write(f"terraform {{\n{required}}}\n", name="versions.tf")
    served = json.loads(tf.run("providers", "schema", "-json").stdout)["provider_schemas"]
    return {address.split("/", 1)[1]: schema for address, schema in served.items()}
