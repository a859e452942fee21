"""docs/guides/tutorial.md, followed step by step in an empty project."""

import base64
import re

import pytest
import yaml
from cryptography import x509

from tools.mirror import ROOT

GUIDE = ROOT / "docs/guides/tutorial.md"


def code(language):
    return re.findall(rf"```{language}\n(.*?)```", GUIDE.read_text(), re.DOTALL)


@pytest.mark.slow
@pytest.mark.cli("tofu")
def test_it_ends_with_a_kubeconfig_that_the_clusters_authority_signed(tf, project):
    start, network, cluster, kubeconfig = code("terraform")
    (variables,) = code("hcl")
    tf.env |= project.env
    tf.write(start, name="versions.tf")
    tf.write(variables.replace("ubuntu-24.04", "lab-ubuntu"), name="terraform.tfvars")

    tf.write(network)
    assert list(tf.apply().actions.values()) == ["create"] * 4
    tf.write(network, cluster, kubeconfig)
    assert tf.apply().warnings == []
    tf.assert_empty_plan()

    magnum = project.sdk.container_infrastructure_management
    (made,) = magnum.clusters()
    config = yaml.safe_load(tf.outputs()["kubeconfig"])
    assert config["clusters"][0]["cluster"]["server"] == magnum.get_cluster(made.id).api_address
    mine = base64.b64decode(config["users"][0]["user"]["client-certificate-data"])
    authority = magnum.get(f"/certificates/{made.id}").json()["pem"].encode()
    x509.load_pem_x509_certificate(mine).verify_directly_issued_by(
        x509.load_pem_x509_certificate(authority)
    )

    assert tf.apply("-var", "workers=3").actions == {"polystack_coe_cluster.tutorial": "update"}
    assert magnum.get_cluster(made.id).node_count == 3
    tf.destroy()
    assert list(magnum.clusters()) == []
