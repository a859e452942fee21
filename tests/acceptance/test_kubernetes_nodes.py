"""The Kubernetes client, driven through a CCE pool's annotations, against a real API server."""

from dataclasses import replace

import pytest

from tests.harness import LoopbackServer, block, unique
from tests.simulators.cce import CceSimulator

POOL_LABEL = "cce.cloud.com/cce-nodepool"
# The API server reads an apply as YAML, which folds or refuses some of these.
WANTED = {"example.com/note": 'a: "b" #c\n \u2028 \x85 \x7f é 😀', "empty": ""}


@pytest.mark.cli("tofu")
def test_pages_vanishing_nodes_and_odd_text_through_the_public_address(tf, kubernetes):
    pool = unique("pool")
    names = [f"{pool}-{number}" for number in range(5)]
    *staying, deleted, recreated = names
    for name in names:
        kubernetes.create_node(name, {POOL_LABEL: pool}, {"theirs": "kept"})
    kubernetes.create_node(f"{pool}-outsider", {POOL_LABEL: f"{pool}-other"})

    def intercept(request):
        """Shorten the pages, and take two nodes away between the list and their patch."""
        node = request.path.rpartition("/")[2]
        if request.method == "PATCH" and node in (deleted, recreated):
            kubernetes.delete_node(node)
            if node == recreated:
                kubernetes.create_node(node, {POOL_LABEL: f"{pool}-other"})
        target = request.target.replace("limit=500", "limit=2")
        return kubernetes.forward(replace(request, target=target))

    with (
        CceSimulator("otc") as cce,
        LoopbackServer(intercept, kubernetes.own_tls()) as public,
        LoopbackServer(tls=kubernetes.foreign_tls()) as impostor,
    ):
        cce.cluster.kubeconfig = kubernetes.cluster_certificate(impostor.url, public.url)
        tf.env |= cce.environment
        tf.provider(endpoints=cce.endpoints)
        machine = {"flavor": "s3.large.2", "os": "HCE OS 2.0", "ssh_key": "deploy"}
        arguments = {"cluster": "main", "name": pool, "annotations": WANTED, **machine}
        tf.write(block("resource", "polystack_cce_node_pool", "pool", **arguments))

        assert tf.apply().warnings == []
        tf.assert_empty_plan()
        tf.destroy()

    assert any("continue" in request.query for request in public.requests)
    assert impostor.requests == []  # it failed the cluster's authority
    annotated = {name: WANTED | {"theirs": "kept"} for name in staying}
    assert kubernetes.annotations(f"{POOL_LABEL}={pool}") == annotated
    untouched = {f"{pool}-outsider": {}, recreated: {}}
    assert kubernetes.annotations(f"{POOL_LABEL}={pool}-other") == untouched
    assert deleted not in kubernetes.annotations("")
