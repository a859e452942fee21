"""`annotations`, against a real kube-apiserver."""

import pytest

from tests.acceptance.cce.cloud import WEB
from tests.harness import LoopbackServer, unique

LABEL = "cce.cloud.com/cce-nodepool"
CERTIFICATE = ("POST", "/clustercert")


@pytest.mark.cli("terraform")
def test_annotations_follow_the_configuration_and_spare_others_keys(cce, cloud, tf, kubernetes):
    name, other = unique("pool"), unique("other")
    first, second = f"{name}-1", f"{name}-2"
    kubernetes.create_node(first, {LABEL: name}, {"theirs": "1"})
    kubernetes.create_node(other, {LABEL: other})

    def configure(**annotations):
        tf.write(cloud.pool(name=name, initial_node_count=1, annotations=annotations or None))

    def on_nodes():
        return kubernetes.annotations(f"{LABEL}={name}")

    # The certificate is refused at first, which must not cost the new pool its nodes.
    configure(owner="a", note="two words")
    tf.apply().warning("The annotations were not set", "cce:cluster:generateClientCredential")
    assert "status" not in tf.instances()[WEB]
    run = tf.apply(check=False)
    assert run.actions == {WEB: "update"}
    run.error("Cannot set the annotations")

    cce.cluster.kubeconfig = kubernetes.cluster_certificate()
    assert tf.apply().actions == {WEB: "update"}
    assert on_nodes() == {first: {"theirs": "1", "owner": "a", "note": "two words"}}
    assert kubernetes.annotations(f"{LABEL}={other}") == {other: {}}
    tf.assert_empty_plan()

    kubernetes.create_node(second, {LABEL: name})
    kubernetes.patch_node(first, annotations={"owner": "edited"})
    assert tf.apply().actions == {WEB: "update"}
    ours = {"owner": "a", "note": "two words"}
    assert on_nodes() == {first: {"theirs": "1", **ours}, second: ours}

    # Keys that some node lacks are removed from the others all the same.
    kubernetes.patch_node(second, annotations=dict.fromkeys(ours))
    configure()
    tf.apply()
    assert on_nodes() == {first: {"theirs": "1"}, second: {}}
    assert not cce.calls("PUT")

    certificates = cce.calls(*CERTIFICATE)
    assert all("expire_at" in request.json() for request in certificates)
    tf.assert_empty_plan()
    assert cce.calls(*CERTIFICATE) == certificates
    for node in (first, second, other):
        kubernetes.delete_node(node)


@pytest.mark.cli("tofu")
def test_a_public_address_that_cannot_be_verified_gets_no_request(cce, cloud, tf, kubernetes):
    with LoopbackServer(kubernetes.forward, kubernetes.foreign_tls()) as public:
        # The private address does not speak TLS, so only the public one could serve.
        cce.cluster.kubeconfig = kubernetes.cluster_certificate(f"https://{cce.host}", public.url)
        tf.write(cloud.pool(annotations={"owner": "a"}))
        tf.apply().warning("The annotations were not set", public.url, "custom SANs")
    assert public.requests == []


@pytest.mark.cli("tofu")
def test_annotations_that_could_never_be_set_can_be_given_up(cloud, tf):
    tf.write(cloud.pool(annotations={"owner": "a"}))
    tf.apply().warning("The annotations were not set")
    tf.write(cloud.pool())
    tf.apply().warning("The annotations were not removed")
    tf.assert_empty_plan()
