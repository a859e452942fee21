"""polystack_coe_cluster_template against the lab's Magnum."""

import json
from pathlib import Path

import pytest

from tests.harness import Raw, Response, block, eventually, faults, unique
from tools.bootstrap import program
from tools.mirror import Mirror

TYPE = "polystack_coe_cluster_template"
T = f"{TYPE}.t"
STATES = Path(__file__).parents[1] / "fixtures/state"
BASE = {
    "coe": "kubernetes",
    "image_id": "lab-ubuntu",
    "flavor_id": "m1.small",
    "master_flavor_id": "m1.small",
    "external_network_id": "public",
}
LABELS = {
    "kube_tag": "v1.32.4",
    "example.com/a~b": 'it\'s "quoted", \\n, ${x}, é 🦀\n\tand k=v',
    "flag": "true",
    "number": "007",
    "empty": "",
}
OPTIONAL = {
    "keypair_id": "not-checked",
    "fixed_network": "private",
    "fixed_subnet": "private-subnet",
    "dns_nameserver": "192.0.2.1,192.0.2.2",
    "docker_storage_driver": "overlay2",
    "docker_volume_size": 7,
    "http_proxy": "http://user:hush-hush@proxy.test:3128",
    "https_proxy": "http://proxy.test:3129",
    "no_proxy": "localhost,.test",
    "volume_driver": "cinder",
    "insecure_registry": "registry.test:5000",
    "apiserver_port": 6443,
}
FLAGS = {
    "floating_ip_enabled": False,
    "master_lb_enabled": True,
    "registry_enabled": True,
    "tls_disabled": True,
    "public": True,
    "hidden": True,
}


def template(name, label="t", **arguments):
    return block("resource", TYPE, label, name=name, **(BASE | arguments))


class Magnum:
    """Magnum through openstacksdk's session, whose own model lacks some fields."""

    def __init__(self, account):
        self.api = account.sdk.container_infrastructure_management

    def get(self, uuid):
        return self.api.get(f"/clustertemplates/{uuid}").json()

    def named(self, name):
        listed = self.api.get("/clustertemplates").json()["clustertemplates"]
        return [item["uuid"] for item in listed if item["name"] == name]

    def create(self, name, **fields):
        return self.api.post("/clustertemplates", json={"name": name} | BASE | fields).json()[
            "uuid"
        ]

    def assert_holds(self, uuid, fields):
        held = self.get(uuid)
        assert {name: held[name] for name in fields} == fields


@pytest.fixture
def name(lab):
    """A template name. Whatever has it afterwards is deleted."""
    name = unique("template")
    yield name
    magnum = Magnum(lab.admin)
    for uuid in magnum.named(name):
        magnum.api.delete(f"/clustertemplates/{uuid}")


def test_every_argument_is_set_changed_and_cleared_in_place(tf, lab, name):
    magnum = Magnum(lab.admin)
    full = OPTIONAL | FLAGS | {"labels": LABELS, "network_driver": "calico", "driver": "lab"}
    tf.provider(**lab.admin.settings)
    tf.capture_log()
    tf.write(
        template(name, **full, tags=["b", "a"], server_type="vm"),
        block("data", TYPE, "d", name=Raw(f"{T}.id")),
    )
    tf.apply()
    state = tf.state()
    uuid = state[T]["id"]
    magnum.assert_holds(uuid, BASE | full | {"tags": "a,b"})
    own = {key: state[T][key] for key in ("name", "timeouts", "created_at")}
    assert state[f"data.{TYPE}.d"] | own == state[T]
    tf.assert_empty_plan()

    tf.write(template(name, image_id="lab-coreos", labels={}))
    assert tf.apply().actions == {T: "update"}
    defaults = {flag: not value for flag, value in FLAGS.items()}
    cleared = dict.fromkeys(OPTIONAL) | defaults | {"labels": {}, "tags": ""}
    magnum.assert_holds(uuid, cleared | {"cluster_distro": "fedora-coreos"})
    tf.assert_empty_plan()

    # Back again by patch, and over a change made outside.
    outside = [{"op": "replace", "path": "/name", "value": "renamed"}]
    assert magnum.api.patch(f"/clustertemplates/{uuid}", json=outside).ok
    tf.write(template(name, **full, tags=["6"]))
    assert tf.apply().actions == {T: "update"}
    magnum.assert_holds(uuid, BASE | full | {"name": name, "tags": "6"})
    tf.assert_empty_plan()

    magnum.api.delete(f"/clustertemplates/{uuid}")
    assert tf.apply().actions == {T: "create"}
    tf.destroy()
    assert magnum.named(name) == []
    assert "clustertemplates" in tf.log
    assert "hush-hush" not in tf.log


def test_import_plans_empty_whether_names_or_ids_are_written(tf, lab, name):
    magnum, sdk = Magnum(lab.member), lab.member.sdk
    image, network = sdk.image.find_image("lab-ubuntu"), sdk.network.find_network("public")
    uuid = magnum.create(name, external_network_id=network.id, flavor_id="2", tags="b, a")
    arguments = {"image_id": image.id, "master_flavor_id": "2", "tags": ["a", "b"]}
    tf.provider(**lab.member.settings)
    tf.write(template(name, **arguments))
    tf.import_(T, name)
    tf.assert_empty_plan()

    tf.write(template(name, **arguments, docker_volume_size=3))
    tf.apply()
    magnum.assert_holds(uuid, {"image_id": "lab-ubuntu", "docker_volume_size": 3})
    tf.assert_empty_plan()

    tf.forget(T)
    twin = magnum.create(name)
    tf.import_(T, name, check=False).error("2 objects", "cluster_template", uuid, twin)
    tf.import_(T, f"{uuid}@RegionOne")
    tf.assert_empty_plan()


@pytest.mark.cli("terraform")
def test_query_finds_a_template_and_its_identity_imports_it(tf, lab, name):
    uuid = Magnum(lab.member).create(name, labels={"k": "v"})
    tf.provider(**lab.member.settings)
    query = f'list "{TYPE}" "all" {{\n provider = polystack\n config {{ name = "{name}" }}\n}}'
    tf.write(query, name="main.tfquery.hcl")
    tf.run("query", "-generate-config-out=generated.tf")
    assert "identity" in (tf.dir / "generated.tf").read_text()
    assert list(tf.apply().actions.values()) == ["import"]
    assert [state["id"] for state in tf.state().values()] == [uuid]
    tf.assert_empty_plan()


@pytest.mark.cli("tofu")
def test_magnums_refusals_say_what_to_do(tf, lab, name):
    flavorless = {"flavor_id": None, "master_flavor_id": None}
    tf.provider(**lab.member.settings)
    tf.write(
        template(name, **flavorless),
        template(name, "plain", image_id="lab-plain"),
        template(name, "public", public=True),
    )
    run = tf.apply(check=False)
    run.error("os_distro", "openstack image set", "request id req-")
    run.error("403", "administrator")

    tf.write(template(name, **flavorless, no_proxy="x"))
    tf.expect_error("apply", "Set both flavor_id and master_flavor_id")
    tf.write(template(name, no_proxy="x"))
    assert tf.apply().actions == {T: "update"}
    tf.write(template(name, no_proxy="x", image_id="lab-plain"))
    tf.expect_error("apply", "os_distro", "openstack image set")

    tf.provider(**lab.admin.settings)
    tf.write(template(name, no_proxy="y"))
    tf.expect_error("apply", "Sign in to the template's project")
    assert tf.state()[T]["no_proxy"] == "x"


@pytest.mark.slow
@pytest.mark.cli("tofu")
def test_a_template_in_use_takes_only_some_changes_one_at_a_time(tf, lab, proxy, name):
    magnum = Magnum(lab.admin)
    tf.provider(**lab.admin.via(proxy.auth_url).settings)
    tf.write(template(name, keypair_id="lab-key", tags=["a"]))
    tf.apply()
    uuid = tf.state()[T]["id"]
    cluster = magnum.api.create_cluster(name=name, cluster_template_id=uuid).id
    status = lambda: magnum.api.get(f"/clusters/{cluster}").json().get("status")  # noqa: E731
    try:
        eventually(status)
        tf.write(template("renamed", keypair_id="lab-key", no_proxy="x"))
        tf.expect_error("apply", "A cluster uses this template, so no_proxy cannot change")
        tf.expect_error("destroy", "Delete the cluster first")

        # All at once is refused. Then hidden's answer is lost, name passes, and tags fails.
        proxy.inject(faults.reply(Response(409)), "PATCH", nth=2, body="/tags")
        proxy.inject(faults.drop(after=True), "PATCH", nth=2)
        tf.write(template(f"{name}-2", keypair_id="lab-key", hidden=True))
        tf.expect_error("apply", "409")
        midway = {"hidden": True, "name": f"{name}-2"}
        magnum.assert_holds(uuid, midway | {"tags": "a"})
        assert (midway | {"tags": ["a"]}).items() <= tf.state()[T].items()
        tf.apply()
        tf.assert_empty_plan()
    finally:
        eventually(lambda: "IN_PROGRESS" not in (status() or "IN_PROGRESS"))
        magnum.api.delete_cluster(cluster)
        eventually(lambda: not status())


@pytest.mark.cli("tofu")
def test_a_lost_answer_is_recovered_only_when_the_template_is_provably_ours(tf, lab, proxy, name):
    magnum = Magnum(lab.member)
    tf.provider(**lab.member.via(proxy.auth_url).settings)
    proxy.inject(faults.server_error(504, after=True), "POST /v1/clustertemplates", times=None)
    tf.write(template(name, labels=LABELS, tags=["a"], **OPTIONAL))
    tf.apply()
    [first] = magnum.named(name)
    assert tf.state()[T]["id"] == first
    tf.assert_empty_plan()

    tf.write(template(name, "namesake"), name="namesake.tf")
    error = tf.expect_error("apply", "may exist")
    [second] = set(magnum.named(name)) - {first}
    assert second in error.text
    assert first not in error.text
    assert list(tf.state()) == [T]

    proxy.inject(faults.gateway_404(), "GET /v1/clustertemplates/", times=None)
    tf.provider(**lab.member.via(proxy.auth_url).settings, max_retries=1)
    tf.expect_error("plan", "404", "check the endpoint")


def test_state_of_the_go_provider_moves_without_a_change(tf, lab, binary, tmp_path, name):
    source, old = (
        "terraform-provider-openstack/openstack",
        "openstack_containerinfra_clustertemplate_v1",
    )
    mirror = Mirror(tmp_path / "mirror")
    mirror.add(binary)
    mirror.add(program("terraform-provider-openstack"), source, "1.31.0")
    tf.env |= lab.member.env | {"TF_CLI_CONFIG_FILE": str(mirror.config)}
    required = block(
        "required_providers",
        polystack={"source": "polystack/polystack"},
        openstack={"source": source},
    )
    tf.write(f"terraform {{\n{required}}}", name="versions.tf")
    shared = {"labels": {"k": "v"}, "external_network_id": "public", "docker_volume_size": 5}
    renamed = {"image": "lab-ubuntu", "flavor": "m1.small", "master_flavor": "m1.small"}
    tf.write(block("resource", old, "t", name=name, coe="kubernetes", **shared, **renamed))
    tf.apply()
    before = Magnum(lab.member).get(tf.state()[f"{old}.t"]["id"])

    moved = block("moved", **{"from": Raw(f"{old}.t"), "to": Raw(T)})
    tf.write(template(name, **shared), moved)
    assert tf.apply().actions == {T: "move"}
    assert Magnum(lab.member).get(tf.state()[T]["id"]) == before
    tf.assert_empty_plan()


def test_released_state_still_opens_and_plans_empty(tf, lab, name):
    """The fixture is a template that was imported, with its id swapped here for a live one's."""
    uuid = Magnum(lab.member).create(name, labels=LABELS, tags="a", **OPTIONAL)
    instance = json.loads((STATES / "coe_cluster_template.v0.json").read_text())
    for part in ("attributes", "identity"):
        instance[part]["id"] = uuid
    instance["attributes"]["name"] = name
    tf.write_state(T, instance)
    tf.provider(**lab.member.settings)
    # Only its private state knows that the flavor's id and its name are one.
    tf.write(template(name, labels=LABELS, tags=["a"], flavor_id="2", **OPTIONAL))
    tf.assert_empty_plan("-refresh=false")
    tf.assert_empty_plan()
