"""The gateway's check of SDK-HMAC-SHA256 signatures, in both of their forms."""

import hashlib
import hmac
import re
from datetime import UTC, datetime, timedelta
from typing import NamedTuple
from urllib.parse import quote, unquote

from tests.harness import Request

from .wire import RefusedError, gateway_error

AUTHORIZATION = re.compile(
    r"SDK-HMAC-SHA256 (?:Access=(\w+)|Credential=(\w+)/(\d{8}///sdk_request)),"
    r" SignedHeaders=(\S+), Signature=(\w+)"
)
CLOCK_SKEW = timedelta(minutes=15)


class Signature(NamedTuple):
    access_key: str
    scope: str | None
    """Present in the `Credential=` form, which Open Telekom Cloud's Go client sends."""
    headers: list[str]
    value: str


def parse(request: Request) -> Signature:
    parts = AUTHORIZATION.fullmatch(request.headers.get("authorization", ""))
    if parts is None:
        raise gateway_refusal("neither a token nor a signature was sent")
    plain_key, scoped_key, scope, headers, value = parts.groups()
    return Signature(plain_key or scoped_key, scope, headers.split(";"), value)


def verify(request: Request, signature: Signature, secret: str) -> None:
    if not {"host", "x-sdk-date"} <= set(signature.headers) <= set(map(str.lower, request.headers)):
        raise gateway_refusal("the signed headers are incomplete")
    date = request.headers["x-sdk-date"]
    signed_at = datetime.strptime(date, "%Y%m%dT%H%M%SZ").replace(tzinfo=UTC)
    if abs(datetime.now(UTC) - signed_at) > CLOCK_SKEW:
        raise gateway_refusal("the signature has expired")
    digest = hashlib.sha256(_canonical(request, signature.headers).encode()).hexdigest()
    key, lines = secret.encode(), ["SDK-HMAC-SHA256", date, digest]
    if signature.scope:
        key = b"SDK" + key
        for part in (date[:8], "", "", "sdk_request"):
            key = hmac.digest(key, part.encode(), "sha256")
        lines.insert(2, signature.scope)
    if signature.value != hmac.digest(key, "\n".join(lines).encode(), "sha256").hex():
        raise gateway_refusal("verify aksk signature fail")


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


def gateway_refusal(why: str) -> RefusedError:
    message = f"Incorrect IAM authentication information: {why}"
    return RefusedError(gateway_error(401, "APIGW.0301", message))
