"""Google's own clients work against the simulator, and are refused where Google would refuse."""

import json
from urllib.parse import urlsplit

import pytest
from cryptography.hazmat.primitives.asymmetric import rsa
from google.api_core import exceptions as api_errors
from google.auth import compute_engine, identity_pool, impersonated_credentials
from google.auth import external_account_authorized_user as workforce
from google.auth.exceptions import RefreshError
from google.auth.transport.requests import Request
from google.cloud import container_v1
from google.cloud.container_v1.services.cluster_manager.transports import (
    ClusterManagerRestTransport,
)
from google.oauth2 import credentials, service_account
from googleapiclient.errors import HttpError

from tests.simulators.gke.google_client import node_pools_api
from tests.simulators.gke.identity import CLOUD_PLATFORM, private_key_pem
from tests.simulators.gke.sample import CLUSTER, POOLS

pytest_plugins = ["tests.simulators.gke.fixtures"]

SCOPES = [CLOUD_PLATFORM]


def token_of(account, gke):
    """Sign in, with whichever host the library has in mind replaced by the simulator."""

    def send(url, **options):
        url = urlsplit(url)._replace(scheme="http", netloc=gke.host).geturl()
        return Request()(url=url, **options)

    account.refresh(send)
    return account.token.decode() if isinstance(account.token, bytes) else account.token


def from_key(key, **options):
    return service_account.Credentials.from_service_account_info(key, scopes=SCOPES, **options)


def test_every_kind_of_credential_signs_in(gke, tmp_path):
    identity = gke.identity
    identity.machine_accounts = ["vm@example.com"]
    identity.allow_impersonation("key@example.com", "target@example.com")
    key = identity.service_account_key("key@example.com")
    (tmp_path / "oidc").write_text(identity.subject_token("pipeline"))
    federated = identity.external_account({"file": str(tmp_path / "oidc")})
    user = identity.authorized_user("user@example.com")
    accounts = [
        ("key@example.com", from_key(key)),
        ("key@example.com", from_key(key, always_use_jwt_access=True)),
        ("user@example.com", credentials.Credentials.from_authorized_user_info(user)),
        ("staff", workforce.Credentials.from_info(identity.workforce_user("staff"))),
        ("vm@example.com", compute_engine.Credentials()),
        ("pipeline", identity_pool.Credentials.from_info(federated, scopes=SCOPES)),
        (
            "target@example.com",
            impersonated_credentials.Credentials(from_key(key), "target@example.com", SCOPES),
        ),
    ]
    for principal, account in accounts:
        api = node_pools_api(token_of(account, gke), gke.url)
        assert api.list(parent=CLUSTER).execute() == {"nodePools": POOLS}
        assert gke.container.calls[-1].principal == principal


def test_forged_credentials_are_refused(gke):
    key = gke.identity.service_account_key("key@example.com")
    forged = key | {"private_key": private_key_pem(rsa.generate_private_key(65537, 2048))}
    with pytest.raises(RefreshError, match="Invalid JWT Signature"):
        token_of(from_key(forged), gke)
    with pytest.raises(RefreshError, match="getAccessToken"):
        token_of(impersonated_credentials.Credentials(from_key(key), "a@example.com", SCOPES), gke)

    self_signed = token_of(from_key(forged, always_use_jwt_access=True), gke)
    wrong_scope = gke.identity.access_token("user@example.com", "openid")
    for token, error in [(self_signed, RefreshError), (wrong_scope, HttpError)]:
        with pytest.raises(error):  # after a 401 the client tries to refresh, and cannot
            node_pools_api(token, gke.url).list(parent=CLUSTER).execute()
    assert gke.container.calls == []


def test_the_generated_client_reads_pools_and_errors(gke):
    account = credentials.Credentials(gke.identity.access_token("user@example.com"))
    transport = ClusterManagerRestTransport(host=gke.url, credentials=account)
    client = container_v1.ClusterManagerClient(transport=transport)

    assert len(client.list_node_pools(parent=CLUSTER).node_pools) == len(POOLS)
    for pool in POOLS:
        read = client.get_node_pool(name=f"{CLUSTER}/nodePools/{pool['name']}")
        # What protobuf writes back is Google's spelling of zeros and of 64-bit numbers.
        written = container_v1.NodePool.to_json(
            read, use_integers_for_enums=False, always_print_fields_with_no_presence=False
        )
        assert json.loads(written) == pool
    with pytest.raises(api_errors.NotFound):
        client.list_node_pools(parent=f"{CLUSTER}-absent")
