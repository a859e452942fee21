"""`moved` from terraform-provider-openstack, with state that its real binary wrote."""

import json
import re
import shutil
from pathlib import Path
from string import Template

import pytest
import yaml

from tests.conformance.cases import catalogue
from tests.harness import Raw, Workspace, block, generic, unique
from tests.harness.hcl import GENERIC
from tools.bootstrap import program
from tools.catalog import files
from tools.catalog.arguments import arguments
from tools.docs.typed import by_name
from tools.mirror import ROOT, SOURCE, Mirror

GO_SOURCE = "terraform-provider-openstack/openstack"
ROWS = {name.removeprefix("openstack_"): row for name, row in files.go_resources().items()}
MOVES = {name: row for name, row in sorted(ROWS.items()) if "to" in row}
CASES = Path(__file__).with_name("go_resources.yaml").read_text()


@pytest.fixture(scope="module")
def mirror(binary, tmp_path_factory):
    mirror = Mirror(tmp_path_factory.mktemp("mirror"))
    mirror.add(binary)
    mirror.add(program("terraform-provider-openstack"), GO_SOURCE, "1.31.0")
    return mirror


def require_both(tf):
    sources = {"polystack": {"source": SOURCE}, "openstack": {"source": GO_SOURCE}}
    tf.write(f"terraform {{\n{block('required_providers', **sources)}}}", name="versions.tf")


def moved(old, label, resource_type=GENERIC):
    return block("moved", **{"from": Raw(old), "to": Raw(f"{resource_type}.{label}")})


class Cases:
    """The resources of go_resources.yaml, as each provider's configuration."""

    def __init__(self, text):
        self.all = yaml.safe_load(text)
        self.types = {label: case.get("type", label) for label, case in self.all.items()}

    def old_address(self, label):
        return f"openstack_{self.types[label]}.{label}"

    def old(self):
        for label, case in self.all.items():
            given = self._linked(case.get("both", {}) | case.get("old", {}), self.old_address)
            after = [Raw(self.old_address(other)) for other in case.get("after", [])]
            kind = f"openstack_{self.types[label]}"
            text = block("resource", kind, label, **given, depends_on=after)
            nested = (block(name, **body) for name, body in case.get("blocks", {}).items())
            yield text.removesuffix("}\n") + "".join(nested) + "}\n"

    def entry(self, label):
        service, name = MOVES[self.types[label]]["to"].split("/")
        return catalogue(service)["types"][name]

    def new_type(self, label, is_typed):
        return self.entry(label).get("typed_name", GENERIC) if is_typed else GENERIC

    def new(self, is_typed):
        def address(label):
            return f"{self.new_type(label, is_typed)}.{label}"

        for label, case in self.all.items():
            attributes = self._linked(case.get("both", {}) | case.get("new", {}), address)
            after = [Raw(address(other)) for other in case.get("after", [])]
            kind = MOVES[self.types[label]]["to"]
            if (new_type := self.new_type(label, is_typed)) == GENERIC:
                yield generic(label, kind, attributes, depends_on=after)
            else:
                given = arguments(self.entry(label), attributes, {})
                yield block("resource", new_type, label, **given, depends_on=after)
            yield moved(self.old_address(label), label, new_type)

    @staticmethod
    def _linked(given, address):
        def linked(value):
            if not (isinstance(value, str) and value.startswith("@")):
                return value
            label, _, attribute = value[1:].partition(".")
            return Raw(f"{address(label)}.{attribute or 'id'}")

        return {name: linked(value) for name, value in given.items()}


@pytest.fixture
def owner(lab):
    with lab.project("admin") as account:
        yield account
        for group in account.sdk.network.firewall_groups(project_id=account.project_id):
            account.sdk.network.delete_firewall_group(group)


@pytest.fixture
def balancer(owner):
    """A load balancer for that provider's listeners and pools."""
    octavia = owner.sdk.load_balancer
    subnet = owner.sdk.network.find_subnet("private-subnet")
    made = octavia.create_load_balancer(vip_subnet_id=subnet.id)
    yield made
    octavia.delete_load_balancer(made, cascade=True)
    # Its port holds the project's default group until then.
    octavia.wait_for_delete(made, interval=1)


@pytest.mark.slow
@pytest.mark.cli("tofu")
def test_the_go_providers_state_moves_on_both_clis(
    tf, owner, balancer, export, plan_of_export, proxy, mirror, no_metadata, tmp_path
):
    sdk, name = owner.sdk, unique("moved")
    known = {
        "name": name,
        "balancer": balancer.id,
        "user": sdk.current_user_id,
        "project": owner.project_id,
        "public": sdk.network.find_network("public").id,
        "private": sdk.network.find_network("private").id,
        "image": sdk.image.find_image("lab-ubuntu").id,
    }
    cases = Cases(Template(CASES).substitute(known))
    require_both(tf)
    tf.env |= owner.env
    tf.write(block("provider", "openstack", use_octavia=True), name="provider.tf")
    tf.write(*cases.old())
    # That provider mostly sleeps, so one apply serves both CLIs.
    tf.apply("-parallelism=64")
    old = {address.split(".")[1]: state for address, state in tf.state().items()}

    other = Workspace("terraform", tmp_path / "terraform", mirror, no_metadata.host)
    require_both(other)
    other.state_file.write_text(tf.state_file.read_text().replace("opentofu.org", "terraform.io"))
    for workspace, is_typed in ((tf, False), (other, True)):
        workspace.provider(**owner.via(proxy.auth_url).settings)
        workspace.write(*cases.new(is_typed))
        plan = workspace.plan()
        # Recording a value that no read shows and the old state lacks is an update. So is taking
        # a password out of `sensitive_attributes`.
        recorded = (True,) if is_typed else (True, "generic")
        assert plan.actions == {
            f"{cases.new_type(label, is_typed)}.{label}": "update"
            if case.get("records") in recorded
            else "move"
            for label, case in cases.all.items()
        }
        workspace.apply(plan.file)
        workspace.assert_empty_plan()
        assert proxy.writes == []

        new = {address.split(".")[1]: state for address, state in workspace.state().items()}
        for label, state in new.items():
            last = state.get("import_id", state["id"]).split("/")[-1]
            assert last in json.dumps(old[label]), label
        for label, secret in [
            ("compute_keypair_v2", "private_key"),
            ("identity_application_credential_v3", "secret"),
        ]:
            secrets = new[label] if is_typed else new[label]["sensitive_resource"]
            assert secrets[secret] == old[label][secret] != ""

    # This project holds far more types than that of test_export.py.
    for cli, options in (("tofu", []), ("terraform", ["--typed"])):
        shutil.rmtree(tmp_path / "out", ignore_errors=True)
        run = export(owner, *options)
        assert run.returncode == 0, run.stderr
        _, plan = plan_of_export(cli)
        assert len(plan.actions) > 30
        assert any(GENERIC not in address for address in plan.actions) or not options

    tf.destroy("-parallelism=20")
    assert sdk.network.find_network(name) is None
    assert list(sdk.compute.servers()) == []
    assert list(sdk.identity.application_credentials(known["user"])) == []


def write_old_state(tf, kind, attributes):
    require_both(tf)
    tf.write_state(f"{kind}.old", {"schema_version": 0, "attributes": attributes}, GO_SOURCE)


def test_an_unsupported_source_is_named_with_the_id_to_import(tf):
    kind = "openstack_networking_port_secgroup_associate_v2"
    write_old_state(tf, kind, {"id": "1234", "port_id": "1234"})
    tf.write(generic("port", "network/port", {}), moved(f"{kind}.old", "port"))
    tf.expect_error("plan", kind, "security_group_ids", "import the id network/port/1234")
    tf.state_file.unlink()


def test_a_move_without_a_refresh_is_refused_rather_than_replacing(tf):
    kind = "openstack_networking_subnet_v2"
    write_old_state(tf, kind, {"id": "1234", "cidr": "10.0.0.0/24"})
    tf.write(generic("new", "network/subnet", {"cidr": "10.0.0.0/24"}), moved(f"{kind}.old", "new"))
    tf.plan("-refresh=false", check=False).error("without -refresh=false")
    tf.state_file.unlink()


@pytest.mark.cli("tofu")
def test_the_table_agrees_with_the_go_providers_schema(tf):
    require_both(tf)
    providers = json.loads(tf.run("providers", "schema", "-json").stdout)["provider_schemas"]
    schemas = providers[f"registry.opentofu.org/{GO_SOURCE}"]["resource_schemas"]
    for name, row in ROWS.items():
        schema = schemas.get(f"openstack_{name}")
        assert (schema is None) == (row.get("only_in") == "3.4"), name
        if schema:
            templates = [*row.get("parents", {}).values(), row.get("import", "")]
            used = {*re.findall(r"{(\w+)}", str(templates)), *row.get("secrets", [])}
            # That release does not store a key pair's user.
            used -= {"user_id" if name == "compute_keypair_v2" else "current_user_id"}
            assert used <= schema["block"]["attributes"].keys(), name
    # Only the resources of APIs that Neutron has dropped are in neither list.
    unlisted = {name.removeprefix("openstack_") for name in schemas} - ROWS.keys()
    assert all(re.fullmatch(r"(fw|lb)_\w+_v1", name) for name in unlisted), unlisted
    current = [name for name, row in ROWS.items() if row.get("only_in") != "1.31"]
    assert len(current) == 109
    assert len(MOVES.keys() & current) >= 80


def test_the_guide_says_where_each_resource_moves():
    guide = (ROOT / "docs/guides/coming-from-go-providers.md").read_text()
    listed = re.findall(r"(?m)^\| `(\w+)` \| (?:\[`(\w+)`\S+|None) \| `(\w+/\w+)` \|$", guide)
    typed = {type_.qualified: name for name, type_ in by_name().items()}
    assert listed == [(name, typed.get(row["to"], ""), row["to"]) for name, row in MOVES.items()]
    assert all(f"`{name}`" in guide for name in ROWS.keys() - MOVES.keys())
