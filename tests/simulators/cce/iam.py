"""Sign-in: tokens, and the gateway's check of SDK-HMAC-SHA256 signatures."""

import hashlib
import hmac
import re
import secrets
from datetime import UTC, datetime, timedelta
from typing import NamedTuple
from urllib.parse import quote, unquote

from tests.harness import Request, Response

from .wire import Dialect, Json, RefusedError, gateway_error, reply


class TemporaryKeys(NamedTuple):
    access_key: str
    secret_key: str
    security_token: str


PROJECT_ID = "5f2e0c1ab7d94c6e8a3b1d0f9e8c7a65"
DOMAIN = {"id": "d0" * 16, "name": "simulated-account"}
USER = "simulated-user"
PASSWORD = "simulated-user-password"
ACCESS_KEY = "SIMULATEDACCESSKEY01"
SECRET_KEY = "simulated-secret-key-0000000000000000001"
TEMPORARY = TemporaryKeys(
    "SIMULATEDACCESSKEY02", "simulated-secret-key-0000000000000000002", "simulated+security/token=="
)

AUTHORIZATION = re.compile(r"SDK-HMAC-SHA256 Access=(\w+), SignedHeaders=(\S+), Signature=(\w+)")
CLOCK_SKEW = timedelta(minutes=15)


class Iam:
    def __init__(self, dialect: Dialect, region: str, url: str) -> None:
        self.dialect = dialect
        self.region = region
        self.url = url
        self.tokens: set[str] = set()
        self.project = {"id": PROJECT_ID, "name": region, "domain": DOMAIN}

    def issue_token(self) -> str:
        token = secrets.token_hex(16)
        self.tokens.add(token)
        return token

    def sign_in(self, request: Request) -> Response:
        auth = request.json().get("auth", {})
        if not self._knows(auth.get("identity", {})):
            raise _keystone_refusal("The username or password is wrong.")
        scope = auth.get("scope", {}).get("project", {})
        if scope.get("id") != PROJECT_ID and scope.get("name") != self.region:
            raise _keystone_refusal("The token must be scoped to a project of this account.")
        return reply(201, self._token_body(), {"X-Subject-Token": self.issue_token()})

    def show_token(self, request: Request) -> Response:
        token = request.headers.get("x-subject-token", "")
        if token not in self.tokens:
            raise _keystone_refusal("The token is not valid.")
        return reply(200, self._token_body(), {"X-Subject-Token": token})

    def projects(self, request: Request) -> Response:
        matches = request.query.get("name", [self.region]) == [self.region]
        return reply(200, {"projects": [self.project] if matches else []})

    def catalog(self) -> list[Json]:
        """Only Open Telekom Cloud lists CCE; Huawei's clients derive its host from the region."""
        urls = {"identity": f"{self.url}/v3"}
        if self.dialect == "otc":
            urls |= {"ccev2.0": self.url, "network": self.url, "vpc": f"{self.url}/v1/{PROJECT_ID}"}
        place = {"interface": "public", "region": self.region, "region_id": self.region}
        return [
            {"type": kind, "name": kind, "endpoints": [{**place, "url": url}]}
            for kind, url in urls.items()
        ]

    def authenticate(self, request: Request) -> None:
        if "x-auth-token" not in request.headers:
            _verify_signature(request)
        elif request.headers["x-auth-token"] not in self.tokens:
            raise _gateway_refusal("the token is not valid")

    def _knows(self, identity: Json) -> bool:
        if identity.get("methods") == ["token"]:
            return identity.get("token", {}).get("id") in self.tokens
        user = identity.get("password", {}).get("user", {})
        return (
            identity.get("methods") == ["password"]
            and (user.get("name"), user.get("password")) == (USER, PASSWORD)
            and bool(user.get("domain", {}).items() & DOMAIN.items())
        )

    def _token_body(self) -> Json:
        expiry = datetime.now(UTC) + timedelta(hours=24)
        return {
            "token": {
                "expires_at": expiry.strftime("%Y-%m-%dT%H:%M:%S.%fZ"),
                "methods": ["password"],
                "project": self.project,
                "user": {"id": "e0" * 16, "name": USER, "domain": DOMAIN},
                "catalog": self.catalog(),
            }
        }


def _verify_signature(request: Request) -> None:
    parts = AUTHORIZATION.fullmatch(request.headers.get("authorization", ""))
    if parts is None:
        raise _gateway_refusal("neither a token nor a signature was sent")
    access_key, signed_list, signature = parts.groups()
    signed = signed_list.split(";")
    if not {"host", "x-sdk-date"} <= set(signed) <= set(map(str.lower, request.headers)):
        raise _gateway_refusal("the signed headers are incomplete")
    date = request.headers["x-sdk-date"]
    signed_at = datetime.strptime(date, "%Y%m%dT%H%M%SZ").replace(tzinfo=UTC)
    if abs(datetime.now(UTC) - signed_at) > CLOCK_SKEW:
        raise _gateway_refusal("the signature has expired")
    secret = {
        (ACCESS_KEY, None): SECRET_KEY,
        (TEMPORARY.access_key, TEMPORARY.security_token): TEMPORARY.secret_key,
    }.get((access_key, request.headers.get("x-security-token")))
    if secret is None:
        raise _gateway_refusal("unknown access key or security token")
    digest = hashlib.sha256(_canonical(request, signed).encode()).hexdigest()
    expected = hmac.new(secret.encode(), f"SDK-HMAC-SHA256\n{date}\n{digest}".encode(), "sha256")
    if signature != expected.hexdigest():
        raise _gateway_refusal("verify aksk signature fail")


def _canonical(request: Request, signed: list[str]) -> str:
    query = sorted((key, value) for key, values in request.query.items() for value in values)
    pairs = (f"{quote(key, safe='')}={quote(value, safe='')}" for key, value in query)
    return "\n".join(
        [
            request.method,
            quote(unquote(request.path)).removesuffix("/") + "/",
            "&".join(pairs),
            "".join(f"{name}:{request.headers[name].strip()}\n" for name in sorted(signed)),
            ";".join(signed),
            hashlib.sha256(request.body).hexdigest(),
        ]
    )


def _gateway_refusal(why: str) -> RefusedError:
    message = f"Incorrect IAM authentication information: {why}"
    return RefusedError(gateway_error(401, "APIGW.0301", message))


def _keystone_refusal(message: str) -> RefusedError:
    error = {"code": 401, "message": message, "title": "Unauthorized"}
    return RefusedError(reply(401, {"error": error}))
