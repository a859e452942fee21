"""What each argument puts on the wire, and what an update must leave alone."""

import base64
import zipfile
from copy import deepcopy

import pytest
from passlib.hash import sha512_crypt

from tests.acceptance.cce.cloud import TYPE, WEB
from tests.harness import Raw, block
from tests.simulators.cce import Fault, cce_error, shapes

PUT = ("PUT", "/nodepools/.*")


def storage(size):
    labels = {"size": str(size), "volume_type": "SSD", "count": "1"}
    spaces = [
        {"name": "kubernetes", "size": "20%", "lvm_config": {"lv_type": "linear"}},
        {"name": "runtime", "size": "80%", "runtime_config": {"lv_type": "linear"}},
    ]
    group = {"name": "vgpaas", "cce_managed": True, "selector_names": ["s"]}
    return {
        "selectors": [{"name": "s", "storage_type": "evs", "match_labels": labels}],
        "groups": [{**group, "virtual_spaces": spaces}],
    }


ENCRYPTED_ROOT = {
    "metadata": {"__system__encrypted": "1", "__system__cmkid": "kms-0"},
    "extendParam": {"resourceSpecCode": "x"},
}
EVERYTHING = {
    "availability_zone": "zone-2",
    "ecs_group": "group-1",
    "security_groups": ["sg-1", "sg-2"],
    "node_image_id": "image-1",
    "runtime": "docker",
    "lvm_config": "diskType=evs;lvType=striped",
    "agency_name": "operators",
    "preinstall_script": "#!/bin/sh\necho 'héllo ${HOME}'\n",
    "postinstall_script_base64": "/w==",
    "root_volume_size": 50,
    "root_volume_type": "GPSSD",
    "data_volumes": [{"volumetype": "SSD", "size": 150, "encrypted": True, "cmk_id": "kms-1"}],
    "storage": storage(150),
    "public_key": "ssh-ed25519 AAAAEXAMPLE me",
    "public_ip": {"ip_type": "5_bgp", "bandwidth_size": 5, "charge_mode": "traffic"},
    "scale_down_cooldown_time": 7,
    "docker_base_size": 20,
    "nic_multiqueue": '[{"queue":4}]',
    "nic_threshold": "0.3:0.6",
    "root_volume_cmk_id": "kms-0",
    "root_volume_extend_params": {"resourceSpecCode": "x"},
}


def test_every_argument_reaches_the_cloud_and_comes_back_on_import(cce, cloud, tf):
    subnet = cce.cluster.add_subnet("second")
    tf.write(cloud.pool(network="second", region_name="", **EVERYTHING))
    run = tf.apply()
    (request,) = cce.calls("POST", "/nodepools")
    address = {
        "iptype": "5_bgp",
        "bandwidth": {"size": 5, "sharetype": "PER", "chargemode": "traffic"},
    }
    params = {
        "DockerLVMConfigOverride": EVERYTHING["lvm_config"],
        "agency_name": "operators",
        "alpha.cce/NodeImageID": "image-1",
        "alpha.cce/preInstall": base64.b64encode(EVERYTHING["preinstall_script"].encode()).decode(),
        "alpha.cce/postInstall": "/w==",
        "dockerBaseSize": 20,
        "nicMultiqueue": '[{"queue":4}]',
        "nicThreshold": "0.3:0.6",
    }
    if cce.dialect == "otc":
        address = {"count": 1, "eip": address}
        params["publicKey"] = EVERYTHING["public_key"]
    else:
        run.warning("no public_key for pools")
    spec = request.json()["spec"]
    template = spec["nodeTemplate"]
    (group,) = template.pop("storage")["storageGroups"]
    assert group["virtualSpaces"][1]["runtimeConfig"] == {"lvType": "linear"}
    encryption = {"__system__encrypted": "1", "__system__cmkid": "kms-1"}
    assert template == {
        "flavor": "s3.large.2",
        "az": "zone-2",
        "os": "EulerOS 2.9",
        "login": {"sshKey": "key"},
        "runtime": {"name": "docker"},
        "count": 1,
        "rootVolume": {"size": 50, "volumetype": "GPSSD", **ENCRYPTED_ROOT},
        "dataVolumes": [{"size": 150, "volumetype": "SSD", "metadata": encryption}],
        "nodeNicSpec": {"primaryNic": {"subnetId": subnet}},
        "publicIP": address,
        "extendParam": params,
    }
    assert spec["nodeManagement"] == {"serverGroupReference": "group-1"}
    assert spec["customSecurityGroups"] == ["sg-1", "sg-2"]
    assert (spec["initialNodeCount"], spec["autoscaling"]["scaleDownCooldownTime"]) == (0, 7)
    tf.write(cloud.pool(network="second", region_name=cce.region, **EVERYTHING))
    tf.assert_empty_plan()
    tf.state_file.unlink()
    tf.import_(WEB, f"{cce.cluster.id}/{cce.cluster.pool('web').id}")
    tf.assert_empty_plan()


@pytest.mark.parametrize("dialect", ["huawei"])
@pytest.mark.cli("tofu")
def test_huawei_changes_the_template_in_place(cce, cloud, tf):
    subnet = cce.cluster.add_subnet("second")
    tf.write(cloud.pool(**EVERYTHING))
    tf.apply()
    changed = {
        "network": "second",
        "os": "EulerOS 2.2",
        "ssh_key": None,
        "password": "Abcd1234",
        "ecs_group": "group-2",
        "runtime": "containerd",
        "preinstall_script": "date",
        "root_volume_size": 60,
        "data_volumes": [{"size": 300}, {"size": 10}],
        "storage": storage(300),
    }
    tf.write(cloud.pool(**changed))
    run = tf.apply()
    assert run.actions == {WEB: "update"}
    run.warning("os was sent as", "EulerOS 2.9")
    spec = cloud.pools()["web"]["spec"]
    template = spec["nodeTemplate"]
    assert template["nodeNicSpec"]["primaryNic"]["subnetId"] == subnet
    assert template["rootVolume"] == {"size": 60, "volumetype": "GPSSD", **ENCRYPTED_ROOT}
    first, second = template["dataVolumes"]
    assert (first["size"], first["metadata"]["__system__cmkid"]) == (300, "kms-1")
    assert second == {"size": 10, "volumetype": "SAS"}
    assert template["storage"]["storageSelectors"][0]["matchLabels"]["size"] == "300"
    assert (template["runtime"], template["publicIP"]) == ({"name": "containerd"}, {})
    set_params = {key for key, value in template["extendParam"].items() if value}
    fixed = {"maxPods", "DockerLVMConfigOverride", "dockerBaseSize", *shapes.NIC_PARAMS}
    assert set_params == {"alpha.cce/preInstall", *fixed}
    assert spec["nodeManagement"]["serverGroupReference"] == "group-2"
    assert spec["customSecurityGroups"] == []
    assert has_password(cce, "Abcd1234")
    tf.assert_empty_plan()


def has_password(cce, password):
    login = cce.cluster.pool("web").template["login"]
    salted = base64.b64decode(login["userPassword"]["password"])
    return "sshKey" not in login and sha512_crypt.verify(password, salted)


def test_an_update_keeps_the_autoscalers_size_and_all_that_others_set(cce, cloud, tf):
    sized = {"initial_node_count": 2, "autoscaling_enabled": True, "max_node_count": 9}
    tf.write(cloud.pool(**sized, k8s_tags={"tier": "web"}))
    tf.apply()
    pool = cce.cluster.pool("web")
    pool.autoscale(5)
    pool.cloud_labels["cce.cloud.com/cce-nodepool-id"] = pool.id
    pool.template["k8sTags"]["node.example.com/added"] = "later"
    pool.template["taints"] = [{"key": "theirs", "effect": "NoSchedule"}]
    pool.template["userTags"] = [{"key": "billing", "value": "7"}]
    pool.spec["customSecurityGroups"] = ["sg-1"]
    pool.spec["nodeManagement"] = {"serverGroupReference": "group-1"}
    if cce.dialect == "huawei":
        pool.spec["autoscaling"]["scaleDownUnneededTime"] = 12
        pool.spec["repairPolicy"] = {"enable": True, "policy": "restartNode"}
        pool.spec["labelPolicyOnExistingNodes"] = "ignore"
        pool.template["waitPostInstallFinish"] = True
    tf.assert_empty_plan()

    # The autoscaler also acts between the attempts of one update.
    expected = deepcopy(pool.spec) | {"initialNodeCount": 7}
    expected["nodeTemplate"]["k8sTags"]["tier"] = "api"
    cce.faults += [
        Fault(*PUT, cce_error(429, "CCE.01429002", "locked"), then=lambda: pool.autoscale(6)),
        Fault(*PUT, cce_error(503, "CCE.01500001", "down"), then=lambda: pool.autoscale(7)),
    ]
    tf.write(cloud.pool(**sized, k8s_tags={"tier": "api"}))
    tf.apply()
    assert (pool.spec, pool.nodes) == (expected, 7)
    assert tf.state()[WEB]["current_node_count"] == 7

    tf.write(cloud.pool(**sized | {"initial_node_count": 3}, k8s_tags={"tier": "api"}))
    tf.apply().warning("This apply deletes nodes", "7 nodes now")
    assert cloud.pools()["web"]["status"]["currentNode"] == 3

    writes = len(cce.calls(*PUT))
    tf.write(cloud.pool(**sized | {"initial_node_count": 3}, k8s_tags={"tier": "api"}, wait=False))
    assert tf.apply().actions == {WEB: "update"}
    assert len(cce.calls(*PUT)) == writes
    tf.assert_empty_plan()


@pytest.mark.parametrize("dialect", ["huawei"])
def test_a_write_only_password_is_in_neither_plan_nor_state_nor_log(cce, cloud, tf):
    def write(password, version):
        tf.env["TF_VAR_password"] = password
        login = {"password_wo": Raw("var.password"), "password_wo_version": version}
        tf.write(
            block("variable", "password", type=Raw("string"), ephemeral=True),
            cloud.pool(ssh_key=None, **login),
        )

    tf.capture_log()
    write("First-Secret-1", 1)
    plan = tf.plan()
    said = tf.apply(plan.file).stdout
    assert has_password(cce, "First-Secret-1")
    salted = cce.cluster.pool("web").template["login"]["userPassword"]["password"]
    write("Second-Secret-2", 1)
    tf.assert_empty_plan()
    write("Second-Secret-2", 2)
    said += tf.apply().stdout
    assert has_password(cce, "Second-Secret-2")
    tf.assert_empty_plan()

    with zipfile.ZipFile(plan.file) as archive:
        saved = b"".join(map(archive.read, archive.namelist()))
    private = base64.b64decode(tf.instances()[WEB]["private"])
    assert "nodepools" in tf.log
    everything = saved + private + (said + tf.state_file.read_text() + tf.log).encode()
    assert b"-Secret-" not in everything
    assert salted.encode() not in everything


def test_values_that_are_unknown_until_apply(cce, cloud, tf):
    def write(generation):
        late = {"cluster": "main", "size": 120, "value": "x", "script": "date"}
        tf.write(
            block("resource", "terraform_data", "late", input=late, triggers_replace=generation),
            cloud.pool(
                taints=[
                    {"key": "b", "value": Raw("terraform_data.late.output.value"), **effect},
                    {"key": "a", **effect},
                ],
                k8s_tags={"a": Raw("terraform_data.late.output.value")},
            ),
            cloud.pool(
                "fixed",
                cluster=Raw("terraform_data.late.output.cluster"),
                data_volumes=[{"size": Raw("terraform_data.late.output.size")}],
                preinstall_script=Raw("terraform_data.late.output.script"),
            ),
            block("resource", "terraform_data", "user", triggers_replace=Raw(f"{WEB}.cluster_id")),
        )

    effect = {"effect": "NoSchedule"}
    write(1)
    tf.apply()
    write(2)
    assert tf.apply().actions == {
        "terraform_data.late": "replace",
        WEB: "update",
        f"{TYPE}.fixed": "replace",
    }
    assert not cce.calls(*PUT)
    assert cloud.pools()["fixed"]["spec"]["nodeTemplate"]["dataVolumes"][0]["size"] == 120
    tf.assert_empty_plan()


def test_validate_points_at_each_mistake_with_no_request(cce, cloud, tf):
    mistakes = {
        "name": "Web",
        "password": "Secret-Pass-1",
        "data_volumes": [{"size": 100, "encrypted": True}],
        "taints": [{"key": "a", "effect": "NO_SCHEDULE"}],
        "preinstall_script": "IyEvYmluL3NoCmRhdGUK",
    }
    tf.write(cloud.pool(**mistakes))
    run = tf.validate(check=False)
    assert "name" in run.error("lower-case letters").code
    assert "taints" in run.error("NO_SCHEDULE", "NoSchedule").code
    assert "Secret-Pass-1" not in run.error("only one of ssh_key and password").text
    run.error("data_volumes[0].cmk_id")
    run.error("looks like base64", "preinstall_script_base64")
    assert not cce.requests
