"""`export`, on objects that openstacksdk made."""

import contextlib
import re

import pytest
import yaml

from tests.harness import eventually, faults, unique
from tests.harness.hcl import GENERIC

AWKWARD = 'a "b" ${c} %{d} $${e} %${f}\\ \nline\ttwo'
ODD_KEYS = {"a = b": "c", "${k}": "v", "größe": "1", "q\u0303": "2", "z": "3"}
SECRET = "do-not-write-this"
SECRET_KEYS = ["db_password", "adminPass", "privateKey", "access_key", "pwd", "credentials"]
PUBLIC_KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB"
UUID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"


def make_network(sdk, undo):
    """Return the port to give a server."""
    neutron = sdk.network
    public = neutron.find_network("public")
    network = neutron.create_network(name="internal", description=AWKWARD)
    undo.callback(neutron.delete_network, network)
    place = {"network_id": network.id, "ip_version": 4}
    subnet = neutron.create_subnet(name="internal", cidr="10.7.7.0/24", **place)
    neutron.create_subnet(name="isolated", cidr="10.7.8.0/24", gateway_ip=None, **place)
    group = neutron.create_security_group(name="web")
    undo.callback(neutron.delete_security_group, group)
    ssh = {"direction": "ingress", "protocol": "tcp", "port_range_min": 22, "port_range_max": 22}
    neutron.create_security_group_rule(security_group_id=group.id, remote_group_id=group.id, **ssh)
    address = [{"ip_address": "10.7.7.100"}]
    port = neutron.create_port(
        name="web", network_id=network.id, fixed_ips=address, security_group_ids=[group.id]
    )
    undo.callback(neutron.delete_port, port)
    router = neutron.create_router(name="edge", external_gateway_info={"network_id": public.id})
    undo.callback(neutron.delete_router, router)
    neutron.add_interface_to_router(router, subnet.id)
    undo.callback(neutron.remove_interface_from_router, router, subnet.id)
    undo.callback(
        neutron.delete_ip, neutron.create_ip(floating_network_id=public.id, port_id=port.id)
    )
    return port


def make_server(sdk, undo, port):
    nova, cinder = sdk.compute, sdk.block_storage
    undo.callback(nova.delete_keypair, nova.create_keypair(name="key", public_key=PUBLIC_KEY))
    volume = cinder.create_volume(name="data", size=1)
    undo.callback(lambda: cinder.delete_volume(cinder.wait_for_status(volume, interval=1)))
    server = nova.create_server(
        name="web",
        image_id=sdk.image.find_image("lab-ubuntu").id,
        flavor_id="1",
        key_name="key",
        networks=[{"port": port.id}, {"uuid": sdk.network.find_network("private").id}],
        metadata={"role": "web", "for": "${x}"} | dict.fromkeys(SECRET_KEYS, SECRET),
    )
    undo.callback(nova.wait_for_delete, server, interval=1)
    undo.callback(nova.delete_server, server)
    nova.wait_for_server(server, interval=1)
    cinder.wait_for_status(volume, interval=1)
    nova.create_volume_attachment(server, volume.id)
    cinder.wait_for_status(volume, "in-use", interval=1)


def make_load_balancer(sdk, undo):
    octavia = sdk.load_balancer
    subnet = sdk.network.find_subnet("private-subnet")
    pool = {"name": "web", "protocol": "HTTP", "lb_algorithm": "ROUND_ROBIN"}
    pool["members"] = [{"address": "192.0.2.10", "protocol_port": 8080}]
    pool["healthmonitor"] = {"type": "HTTP", "delay": 5, "timeout": 3, "max_retries": 2}
    listener = {"name": "http", "protocol": "HTTP", "protocol_port": 80, "default_pool": pool}
    balancer = octavia.create_load_balancer(
        name="web", vip_subnet_id=subnet.id, listeners=[listener]
    )
    undo.callback(octavia.wait_for_delete, balancer, interval=0.3)
    undo.callback(octavia.delete_load_balancer, balancer, cascade=True)
    octavia.wait_for_load_balancer(balancer.id, interval=1)


def make_the_rest(sdk, undo):
    zone = sdk.dns.create_zone(name=f"{unique('export')}.example.", email="admin@example.org")
    undo.callback(sdk.dns.delete_zone, zone)
    sdk.dns.create_recordset(zone, name=f"www.{zone.name}", type="A", records=["192.0.2.1"])

    sdk.object_store.create_container("logs")
    undo.callback(sdk.object_store.delete_container, "logs")
    sdk.object_store.put("/logs%20").raise_for_status()
    undo.callback(sdk.object_store.delete, "/logs%20")
    sdk.object_store.set_container_temp_url_key("logs", SECRET)

    secret = sdk.key_manager.create_secret(
        name="hush", payload=SECRET, payload_content_type="text/plain"
    )
    undo.callback(sdk.key_manager.delete_secret, secret.secret_id)

    magnum = sdk.container_infrastructure_management
    template = magnum.create_cluster_template(
        name="kubernetes",
        coe="kubernetes",
        image_id=sdk.image.find_image("lab-ubuntu").id,
        http_proxy=f"http://user:{SECRET}@proxy.example:3128",
        labels={"kube_tag": "v1.33.1", "grafana_admin_passwd": SECRET} | ODD_KEYS,
    )
    undo.callback(magnum.delete_cluster_template, template)

    version = {"heat_template_version": "2018-08-31"}
    inner = {"group": {"type": "OS::Neutron::SecurityGroup", "properties": {"name": "of-heat"}}}
    inner["group"]["properties"]["rules"] = [{"protocol": "icmp"}]
    stack = sdk.orchestration.create_stack(
        name="stack",
        template=version | {"resources": {"nested": {"type": "inner.yaml"}}},
        files={"inner.yaml": yaml.safe_dump(version | {"resources": inner})},
    )
    undo.callback(sdk.orchestration.wait_for_delete, stack, interval=1)
    undo.callback(sdk.orchestration.delete_stack, stack)
    eventually(lambda: sdk.orchestration.get_stack(stack.id).status == "CREATE_COMPLETE")


@pytest.fixture
def furnished(project, lab):
    with contextlib.ExitStack() as undo:
        make_the_rest(project.sdk, undo)
        make_load_balancer(project.sdk, undo)
        make_server(project.sdk, undo, make_network(project.sdk, undo))
        yield project
    for group in lab.admin.sdk.network.firewall_groups(project_id=project.project_id):
        lab.admin.sdk.network.delete_firewall_group(group)


def drop_manila(reply):
    token = reply["token"]
    token["catalog"] = [service for service in token["catalog"] if service["name"] != "manila"]


def test_a_project_becomes_a_module_that_only_imports_on_both_clis(
    furnished, export, plan_of_export, proxy, tmp_path
):
    proxy.inject(faults.rewrite(drop_manila), "^POST .*/auth/tokens", times=None)
    run = export(furnished.via(proxy.auth_url))
    assert run.returncode == 0, run.stderr
    files = {path.name: path.read_text() for path in (tmp_path / "out").iterdir()}
    text = "\n".join(files.values())
    labels = re.findall(r'(?m)^resource "\w+" "(\w+)"', text)
    assert sorted(re.sub(r"_export_\w+_example|_203_0_113_\d+", "", label) for label in labels) == [
        "cluster_template_kubernetes",
        "container_logs",
        "container_logs_2",
        "health_monitor_web",
        "ip",
        "keypair_key",
        "listener_http",
        "load_balancer_web",
        "member_192_0_2_10_web_8080",
        "network_internal",
        "pool_web",
        "port_private",
        "port_web",
        "recordset_www_a",
        "router_edge",
        "router_interface_edge_internal",
        "security_group_rule_web_ingress_tcp_22",
        "security_group_web",
        "server_web",
        "subnet_internal",
        "subnet_isolated",
        "volume_attachment_web_data",
        "volume_data",
        "zone",
    ]
    assert {"network.tf", "compute.tf", "dns.tf", "provider.tf"} < files.keys()

    resources = re.sub(r"(?ms)^(import|locals|data) [^\n]*\{$.*?^\}", "", text)
    assert re.findall(UUID, resources) == []
    for expression in [
        f"network_id = {GENERIC}.network_internal.id",
        f"security_group_ids = [{GENERIC}.security_group_web.id]",
        "image_id = local.image_lab_ubuntu",
        "network_id = local.network_public",
        "gateway_ip = null",
    ]:
        assert expression in " ".join(resources.split())
    for default in ["admin_state_up", "10.7.7.254", "project_id", "mtu", "mac_address"]:
        assert default not in resources

    assert SECRET not in text + run.stdout + run.stderr
    assert re.search(r"\[\d+/\d+\] network/subnet: 2\n", run.stderr)
    for said in [
        r"network/network .*: it belongs to another project",
        r"network/port .*: it serves DHCP, a router",
        r"network/security_group_rule .*: a default rule",
        r'network/security_group "of-heat": it belongs to the stack "stack"',
        r'key_manager/secret "hush": it is a secret',
        r"shared_file_system/share.*: the cloud has no such service",
        r'metadata\["db_password"\] of compute/server "web"',
    ]:
        assert re.search(said, run.stdout), run.stdout

    for cli in ("tofu", "terraform"):
        tf, plan = plan_of_export(cli)
        tf.apply(plan.file)
        assert tf.state()[f"{GENERIC}.network_internal"]["resource"]["description"] == AWKWARD
        containers = [tf.state()[f"{GENERIC}.container_logs{end}"]["id"] for end in ("", "_2")]
        assert containers == ["logs", "logs "]
        tf.assert_empty_plan()
    assert proxy.writes == []


def test_named_types_of_an_administrator_stay_in_the_project(export, plan_of_export, lab, tmp_path):
    with lab.project("admin") as admin:
        asked = [
            "network/network",
            "network/quota",
            "identity/role_assignment",
            "compute/quota_set",
        ]
        run = export(admin, *(f"--type={name}" for name in asked))
        assert run.returncode == 0, run.stderr
        text = "".join(path.read_text() for path in sorted((tmp_path / "out").iterdir()))
        role, project = admin.sdk.identity.find_role("admin").id, admin.project_id
        assert re.findall(r'(?m)^  id = "(.+)"', text) == [
            f"compute/quota_set/{project}",
            f"identity/role_assignment/{project}/{admin.sdk.current_user_id}/{role}",
            f"network/quota/{project}",
        ]
        plan_of_export("tofu")


def test_nothing_is_overwritten_and_bad_arguments_need_no_sign_in(export, lab, proxy, tmp_path):
    account = lab.member.via(proxy.auth_url)
    mine = tmp_path / "network.tf"
    mine.write_text("# mine")
    for args, out, message in [
        ([], tmp_path, "already holds network.tf"),
        ([], mine, "is not a folder"),
        (["--type", "network/subnets"], tmp_path / "new", 'Did you mean "subnet"'),
        (["--type", "network/extension"], tmp_path / "new", "can only be read"),
        (["--type", "identity"], tmp_path / "new", "Name one as identity/TYPE"),
    ]:
        run = export(account, *args, out=out)
        assert (run.returncode, message in run.stderr) == (1, True), run.stderr
    assert (mine.read_text(), proxy.exchanges) == ("# mine", [])
    assert not (tmp_path / "new").exists()


def test_a_failed_list_is_an_error_and_the_rest_is_written(export, lab, proxy, tmp_path):
    account = lab.member.via(proxy.auth_url)
    account.entry["max_retries"] = 0
    proxy.inject(faults.server_error(500), "^GET .*/os-server-groups", times=100)
    run = export(account, "--type", "compute/keypair", "--type", "compute/server_group")
    assert run.returncode == 1
    assert re.search("incomplete.*\n  cannot list compute/server_group: .*500", run.stderr)
    assert "keypair_lab_key" in (tmp_path / "out/compute.tf").read_text()


@pytest.mark.slow
def test_a_slow_list_shows_progress(export, lab, proxy):
    proxy.inject(faults.stall(5.5), "^GET .*/os-keypairs")
    run = export(lab.member.via(proxy.auth_url), "--type", "compute/keypair")
    assert "Still working: compute/keypair (listing)" in run.stderr


def test_the_default_groups_own_rules_are_left_to_the_cloud(export, project, tmp_path):
    """`make yoga` runs this too: there, no rule says that it belongs to the default group."""
    neutron = project.sdk.network
    group = neutron.find_security_group("default")
    mine = neutron.create_security_group_rule(security_group_id=group.id, direction="ingress")
    run = export(project, "--type", "network/security_group_rule")
    assert run.returncode == 0, run.stderr
    text = "".join(path.read_text() for path in (tmp_path / "out").iterdir())
    assert re.findall(f"network/security_group_rule/({UUID})", text) == [mine.id]
