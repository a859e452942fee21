"""Who is calling: keys, tokens, the OAuth and STS endpoints, impersonation, VM metadata."""

import base64
import json
import secrets
import time
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import padding, rsa

from tests.harness import Request, Response

from .wire import Json, RefusedError, body_fields, oauth_refusal, refusal, require_fields

CLOUD_PLATFORM = "https://www.googleapis.com/auth/cloud-platform"
IAM = "https://www.googleapis.com/auth/iam"
TOKEN_AUDIENCE = "https://oauth2.googleapis.com/token"
POOL_AUDIENCE = (
    "//iam.googleapis.com/projects/123456/locations/global/workloadIdentityPools/ci/providers/oidc"
)
ACCESS_TOKEN = "urn:ietf:params:oauth:token-type:access_token"
JWT = "urn:ietf:params:oauth:token-type:jwt"
CLIENT_ID, CLIENT_SECRET = "simulated-client", "simulated-client-secret"
RUNNER_TOKEN = "simulated-runner-token"
LIFETIME = 3600
CLOCK_SKEW = 300


@dataclass(frozen=True)
class Grant:
    principal: str
    scopes: frozenset[str]


@cache
def _rsa_key() -> rsa.RSAPrivateKey:
    return rsa.generate_private_key(public_exponent=65537, key_size=2048)


def private_key_pem(key: rsa.RSAPrivateKey) -> str:
    return key.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    ).decode()


def _unbase64(part: str) -> bytes:
    return base64.urlsafe_b64decode(part + "=" * (-len(part) % 4))


class Identity:
    """Hands out credentials as Google's tools write them, and honours only those."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._key_owners: dict[str, str] = {}
        self._tokens: dict[str, Grant] = {}
        self._refresh_tokens: dict[str, str] = {}
        self._subject_tokens: dict[str, str] = {}
        self._token_creators: set[tuple[str, str]] = set()
        #: The accounts of the simulated VM; the first is its default. Empty off Google Cloud.
        self.machine_accounts: list[str] = []

    def access_token(self, principal: str, scopes: str = CLOUD_PLATFORM) -> str:
        token = f"ya29.{secrets.token_urlsafe()}"
        self._tokens[token] = Grant(principal, frozenset(scopes.split()))
        return token

    def service_account_key(self, email: str) -> Json:
        key_id = secrets.token_hex(20)
        self._key_owners[key_id] = email
        return {
            "type": "service_account",
            "project_id": "key-project",
            "private_key_id": key_id,
            "private_key": private_key_pem(_rsa_key()),
            "client_email": email,
            "client_id": "100000000000000000001",
            "token_uri": f"{self._url}/token",
            "universe_domain": "googleapis.com",
        }

    def authorized_user(self, email: str) -> Json:
        """What `gcloud auth application-default login` saves."""
        refresh_token = f"1//{secrets.token_urlsafe()}"
        self._refresh_tokens[refresh_token] = email
        return {
            "type": "authorized_user",
            "client_id": CLIENT_ID,
            "client_secret": CLIENT_SECRET,
            "refresh_token": refresh_token,
            "token_uri": f"{self._url}/token",
        }

    def workforce_user(self, principal: str) -> Json:
        """What the same command saves for a user of workforce identity federation."""
        user = self.authorized_user(principal)
        del user["token_uri"]
        kind = "external_account_authorized_user"
        return user | {"type": kind, "token_url": f"{self._url}/v1/oauthtoken"}

    def subject_token(self, principal: str) -> str:
        """A token of an outside identity provider that the workload identity pool trusts."""
        token = f"oidc.{secrets.token_urlsafe()}"
        self._subject_tokens[token] = principal
        return token

    def pipeline_source(self) -> Json:
        """A `credential_source` that fetches the subject token from a URL, as CI runners offer."""
        return {
            "url": f"{self._url}/ci/id-token?audience=pool",
            "headers": {"Authorization": f"Bearer {RUNNER_TOKEN}"},
            "format": {"type": "json", "subject_token_field_name": "value"},
        }

    def pipeline_token(self, request: Request) -> Response:
        known = request.headers.get("authorization") == f"Bearer {RUNNER_TOKEN}"
        if not known or request.query != {"audience": ["pool"]}:
            return Response(403, b"The runner's token or the audience is wrong.")
        return Response.json({"value": self.subject_token("runner")})

    def external_account(self, credential_source: Json) -> Json:
        return {
            "type": "external_account",
            "audience": POOL_AUDIENCE,
            "subject_token_type": JWT,
            "token_url": f"{self._url}/v1/token",
            "credential_source": credential_source,
        }

    def allow_impersonation(self, caller: str, account: str) -> str:
        """Grants the token creator role, and gives the URL at which to use it."""
        self._token_creators.add((caller, account))
        return f"{self._url}/v1/projects/-/serviceAccounts/{account}:generateAccessToken"

    def authenticate(self, request: Request, scopes: set[str]) -> Grant:
        """The caller of an API that takes any of these scopes."""
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        try:
            grant = self._tokens.get(token) or self._verify_jwt(token, audience=None)
        except RefusedError:
            grant = None
        if scheme != "Bearer" or grant is None:
            raise refusal(401, "Request had invalid authentication credentials.")
        if not grant.scopes & scopes:
            message = "Request had insufficient authentication scopes."
            raise refusal(403, message, "ACCESS_TOKEN_SCOPE_INSUFFICIENT")
        return grant

    def _verify_jwt(self, token: str, audience: str | None) -> Grant:
        """An assertion has an audience; a self-signed token with scopes has none (AIP-4111)."""
        signed, _, signature = token.rpartition(".")
        try:
            header, claims = (json.loads(_unbase64(part)) for part in signed.split("."))
            _rsa_key().public_key().verify(
                _unbase64(signature), signed.encode(), padding.PKCS1v15(), hashes.SHA256()
            )
        except (ValueError, InvalidSignature) as error:
            raise oauth_refusal("invalid_grant", "Invalid JWT Signature.") from error
        owner = self._key_owners.get(header.get("kid"))
        if header.get("alg") != "RS256" or owner is None or claims.get("iss") != owner:
            raise oauth_refusal("invalid_grant", "Invalid JWT: unknown key or account.")
        if claims.get("aud") != audience or (audience is None and claims.get("sub") != owner):
            raise oauth_refusal("invalid_grant", "Invalid JWT: wrong audience or subject.")
        issued, expires = claims["iat"], claims["exp"]
        current = issued - CLOCK_SKEW <= time.time() < expires
        if not current or expires - issued > LIFETIME + CLOCK_SKEW:
            raise oauth_refusal("invalid_grant", "Invalid JWT: not a short-lived, current token.")
        return Grant(owner, frozenset(claims.get("scope", "").split()))

    def _bearer(self, principal: str, scopes: str) -> Json:
        token = self.access_token(principal, scopes)
        return {"access_token": token, "expires_in": LIFETIME - 1, "token_type": "Bearer"}

    def _refresh(self, fields: Json) -> Response:
        user = self._refresh_tokens.get(fields["refresh_token"])
        if fields["grant_type"] != "refresh_token" or user is None:
            raise oauth_refusal("invalid_grant", "Token has been expired or revoked.")
        return Response.json(self._bearer(user, fields.get("scope", CLOUD_PLATFORM)))

    def oauth_token(self, request: Request) -> Response:
        fields = body_fields(request)
        if fields.get("grant_type") == "urn:ietf:params:oauth:grant-type:jwt-bearer":
            require_fields(fields, {"grant_type", "assertion"}, set())
            grant = self._verify_jwt(fields["assertion"], TOKEN_AUDIENCE)
            return Response.json(self._bearer(grant.principal, " ".join(grant.scopes)))
        required = {"grant_type", "client_id", "client_secret", "refresh_token"}
        require_fields(fields, required, {"scope"})
        if (fields["client_id"], fields["client_secret"]) != (CLIENT_ID, CLIENT_SECRET):
            raise oauth_refusal("invalid_client", "The OAuth client was not found.")
        return self._refresh(fields)

    def sts_refresh(self, request: Request) -> Response:
        client = base64.b64encode(f"{CLIENT_ID}:{CLIENT_SECRET}".encode()).decode()
        if request.headers.get("authorization") != f"Basic {client}":
            raise oauth_refusal("invalid_client", "The OAuth client was not found.")
        fields = body_fields(request)
        require_fields(fields, {"grant_type", "refresh_token"}, set())
        return self._refresh(fields)

    def sts_exchange(self, request: Request) -> Response:
        fields = body_fields(request)
        fixed = {
            "grant_type": "urn:ietf:params:oauth:grant-type:token-exchange",
            "audience": POOL_AUDIENCE,
            "requested_token_type": ACCESS_TOKEN,
            "subject_token_type": JWT,
        }
        require_fields(fields, {*fixed, "subject_token", "scope"}, {"options"})
        if wrong := [name for name, value in fixed.items() if fields[name] != value]:
            raise oauth_refusal("invalid_request", f"Invalid value for {wrong}")
        principal = self._subject_tokens.get(fields["subject_token"])
        if principal is None:
            raise oauth_refusal("invalid_grant", "The subject token is not trusted.")
        bearer = self._bearer(principal, fields["scope"])
        return Response.json(bearer | {"issued_token_type": ACCESS_TOKEN})

    def generate_access_token(self, request: Request, account: str) -> Response:
        caller = self.authenticate(request, {CLOUD_PLATFORM, IAM}).principal
        fields = body_fields(request)
        unknown = fields.keys() - {"scope", "lifetime", "delegates"}
        if unknown or not isinstance(fields.get("scope"), list) or not fields["scope"]:
            raise refusal(400, "Request contains an invalid argument.")
        prefix = "projects/-/serviceAccounts/"
        delegates = [name.removeprefix(prefix) for name in fields.get("delegates") or []]
        links = zip([caller, *delegates], [*delegates, account], strict=True)
        if not self._token_creators.issuperset(links):
            message = "Permission 'iam.serviceAccounts.getAccessToken' denied on resource."
            raise refusal(403, message, "IAM_PERMISSION_DENIED")
        expiry = datetime.now(UTC) + timedelta(seconds=LIFETIME)
        token = self.access_token(account, " ".join(fields["scope"]))
        return Response.json({"accessToken": token, "expireTime": f"{expiry:%Y-%m-%dT%H:%M:%SZ}"})

    def machine_account(self, request: Request, account: str, leaf: str) -> Response:
        flavor = {"Metadata-Flavor": "Google"}
        if request.headers.get("metadata-flavor") != "Google":
            return Response(403, b"Missing required header: Metadata-Flavor", flavor)
        if account == "default" and self.machine_accounts:
            account = self.machine_accounts[0]
        if account not in self.machine_accounts:
            return Response(404, b"Not Found", flavor)
        if leaf == "token":
            scopes = request.query.get("scopes", [CLOUD_PLATFORM])[0].replace(",", " ")
            return Response.json(self._bearer(account, scopes), headers=flavor)
        return Response.json({"email": account, "scopes": [CLOUD_PLATFORM]}, headers=flavor)
