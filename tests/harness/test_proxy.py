"""The fault proxy does to an ordinary client what it says."""

import pytest
import requests
from keystoneauth1.exceptions import ConnectionError as Unreachable

from tests.harness import LoopbackServer, Response, eventually, faults, unique
from tests.harness.proxy import FaultProxy


def test_every_service_is_reached_through_it(lab, proxy):
    sdk = lab.member.via(proxy.auth_url).sdk
    assert sdk.network.find_network("private").is_shared
    assert sdk.image.find_image("lab-ubuntu").status == "active"
    assert sdk.compute.get_flavor("1").name == "m1.tiny"
    list(sdk.dns.zones())
    list(sdk.key_manager.secrets())
    for service in ("neutron", "glance", "nova", "designate", "barbican"):
        paths = [item.request.path for item in proxy.exchanges if item.service == service]
        assert any(path.strip("/").count("/") for path in paths), proxy.exchanges
    assert [item.is_login for item in proxy.seen("^POST")] == [True]
    assert proxy.writes == []


def test_a_write_lands_only_when_the_fault_comes_after_it(lab, project, proxy):
    network = project.via(proxy.auth_url).sdk.network
    cases = [
        (faults.throttle(retry_after=7), 429, False),
        (faults.server_error(503), 503, False),
        (faults.gateway_404(), 404, False),
        (faults.drop(), None, False),
        (faults.server_error(504, after=True), 504, True),
        (faults.not_json(), 201, True),
        (faults.drop(after=True), None, True),
        (faults.cut_off(), None, True),
    ]
    for fault, status, lands in cases:
        name = unique()
        proxy.inject(fault, "^POST /v2.0/address-groups")
        try:
            reply = network.post("/address-groups", json={"address_group": {"name": name}})
        except Unreachable:
            reply = None
        made = list(project.sdk.network.address_groups(name=name))
        for group in made:
            project.sdk.network.delete_address_group(group)
        assert (None if reply is None else reply.status_code, len(made)) == (status, lands), fault
        assert reply is None or name not in reply.text
    assert [item.fault for item in proxy.writes] == [fault.name for fault, _, _ in cases]


def test_revoked_token_and_looping_pages(lab, proxy):
    sdk = lab.member.via(proxy.auth_url).sdk
    rule = proxy.inject(faults.revoke_token(), "^GET /v2.0/networks", nth=2)
    for _ in range(3):
        assert next(sdk.network.networks(name="private"))
    assert (rule.matched, rule.fired, len(proxy.seen("^POST /v3/auth/tokens"))) == (4, 1, 2)

    proxy.inject(faults.paging_loop(), "^GET /v2.0/networks", times=None)
    first = sdk.network.get("/networks?name=private").json()
    assert sdk.network.get(first["networks_links"][0]["href"]).json() == first


@pytest.fixture
def plain():
    """A proxy in front of a server that always says yes."""
    with LoopbackServer(lambda _: Response.json({})) as server, FaultProxy(server.url) as proxy:
        yield proxy


def status(url, timeout=60):
    with requests.Session() as session:
        session.trust_env = False
        try:
            return session.get(url, timeout=timeout).status_code
        except requests.RequestException as error:
            return type(error).__name__


def test_stall_and_outage(plain):
    plain.inject(faults.stall())
    assert status(plain.auth_url, timeout=0.2) == "ReadTimeout"
    eventually(lambda: plain.faulted)
    plain.inject(faults.outage(600))
    assert [status(plain.auth_url), status(plain.auth_url)] == ["ConnectionError"] * 2
    plain.calm()
    assert status(plain.auth_url) == 200


def test_a_seed_repeats_its_faults(plain):
    def faults_of(seed):
        plain.clear()
        plain.inject_randomly(seed, 0.5, faults.every_fault(stall_seconds=0, outage_seconds=0))
        for _ in range(60):
            status(plain.auth_url)
        return [item.fault for item in plain.exchanges]

    first = faults_of(1)
    assert first == faults_of(1) != faults_of(2)
    assert 15 < first.count(None) < 45
    assert len(set(first)) > 8
