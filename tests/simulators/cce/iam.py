"""Sign-in: two accounts, their projects, tokens and keys, and an agency between them.

The clusters are in the project `PROJECT_ID` of the account `DOMAIN`. The operator has an account of
its own, and reaches them only through `AGENCY`.
"""

import secrets
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from tests.harness import Request, Response

from . import shapes, signing
from .rules import require
from .wire import Dialect, Json, RefusedError, reply


class TemporaryKeys(NamedTuple):
    access_key: str
    secret_key: str
    security_token: str


class Caller(NamedTuple):
    domain: Json
    project: Json | None = None
    """What a token is scoped to. A key serves every project of its account."""


PROJECT_ID = "5f2e0c1ab7d94c6e8a3b1d0f9e8c7a65"
SUBPROJECT_ID = "b1" * 16
DOMAIN = {"id": "d0" * 16, "name": "simulated-account"}
USER = "simulated-user"
PASSWORD = "simulated-user-password"
ACCESS_KEY = "SIMULATEDACCESSKEY01"
SECRET_KEY = "simulated-secret-key-0000000000000000001"
TEMPORARY = TemporaryKeys(
    "SIMULATEDACCESSKEY02", "simulated-secret-key-0000000000000000002", "simulated+security/token=="
)

AGENCY = "cluster-operators"
OPERATOR_DOMAIN = {"id": "d1" * 16, "name": "operator-account"}
OPERATOR = {"username": "operator", "password": "simulated-operator-password"}
OPERATOR_KEYS = {"access_key": "OPERATORACCESSKEY001", "secret_key": "simulated-operator-secret"}

USERS = {(USER, PASSWORD): DOMAIN, (OPERATOR["username"], OPERATOR["password"]): OPERATOR_DOMAIN}


class Iam:
    def __init__(self, dialect: Dialect, region: str, url: str) -> None:
        self.dialect = dialect
        self.region = region
        self.url = url
        self.lists_cce = dialect == "otc"
        """Huawei's clients derive CCE's host from the region, and need no catalog."""
        self.tokens: dict[str, Caller] = {}
        self._projects: list[Json] = [
            {"id": PROJECT_ID, "name": region, "domain": DOMAIN},
            {"id": SUBPROJECT_ID, "name": f"{region}_other", "domain": DOMAIN},
            {"id": "b2" * 16, "name": region, "domain": OPERATOR_DOMAIN},
        ]
        self._keys: dict[tuple[str, str | None], tuple[str, Json]] = {
            (ACCESS_KEY, None): (SECRET_KEY, DOMAIN),
            (TEMPORARY.access_key, TEMPORARY.security_token): (TEMPORARY.secret_key, DOMAIN),
            (OPERATOR_KEYS["access_key"], None): (OPERATOR_KEYS["secret_key"], OPERATOR_DOMAIN),
        }

    def issue_token(self, caller: Caller | None = None) -> str:
        token = secrets.token_hex(16)
        self.tokens[token] = caller or Caller(DOMAIN, self._projects[0])
        return token

    def authenticate(self, request: Request) -> Caller:
        if token := request.headers.get("x-auth-token"):
            if token not in self.tokens:
                raise signing.gateway_refusal("the token is not valid")
            return self.tokens[token]
        signature = signing.parse(request)
        # Open Telekom Cloud's signing library shows that its services take Huawei's form too.
        # Nothing shows that of its IAM.
        to_otc_iam = self.dialect == "otc" and request.path.startswith("/v3")
        if self.dialect == "huawei" if signature.scope else to_otc_iam:
            raise signing.gateway_refusal("this cloud's clients do not sign in this form")
        key = self._keys.get((signature.access_key, request.headers.get("x-security-token")))
        if key is None:
            raise signing.gateway_refusal("unknown access key or security token")
        signing.verify(request, signature, key[0])
        return Caller(key[1])

    def may_use(self, caller: Caller, project_id: str) -> bool:
        allowed = [caller.project] if caller.project is not None else self._projects_of(caller)
        return any(project.get("id") == project_id for project in allowed)

    def sign_in(self, request: Request) -> Response:
        auth = request.json().get("auth", {})
        caller = Caller(self._account_of(request, auth.get("identity", {})))
        scope = auth.get("scope", {})
        if "project" in scope:
            found = [p for p in self._projects_of(caller) if _is_named(p, scope["project"])]
        else:
            found = [{}] if _is_named(caller.domain, scope.get("domain", {})) else []
        if not found:
            raise _refusal(401, "The token must be scoped to this account or one of its projects.")
        token = self.issue_token(Caller(caller.domain, found[0]))
        return reply(201, self._token_body(token), {"X-Subject-Token": token})

    def show_token(self, request: Request) -> Response:
        token = request.headers.get("x-subject-token", "")
        if token not in self.tokens:
            raise _refusal(401, "The token is not valid.")
        return reply(200, self._token_body(token), {"X-Subject-Token": token})

    def projects(self, request: Request, caller: Caller) -> Response:
        names = request.query.get("name")
        found = [p for p in self._projects_of(caller) if names in (None, [p["name"]])]
        return reply(200, {"projects": found})

    def catalog(self) -> list[Json]:
        urls = {"identity": f"{self.url}/v3"}
        if self.lists_cce:
            urls |= {"ccev2.0": self.url, "network": self.url, "vpc": f"{self.url}/v1/{PROJECT_ID}"}
        place = {"interface": "public", "region": self.region, "region_id": self.region}
        return [
            {"type": kind, "name": kind, "endpoints": [{**place, "url": url}]}
            for kind, url in urls.items()
        ]

    def keys_by_agency(self, request: Request) -> Response:
        """Huawei's `POST /v3.0/OS-CREDENTIAL/securitytokens`."""
        role = {"agency_name": str, "domain_name": str, "duration_seconds": int}
        shape = {"auth": {"identity": {"methods": [str], "assume_role": role}}}
        shapes.check(request.json(), shape)
        asked = request.json()["auth"]["identity"]["assume_role"]
        require(900 <= asked.get("duration_seconds", 900) <= 86400, "invalid duration_seconds")
        self._check_agency(request, asked["agency_name"], {"name": asked["domain_name"]})
        names = ("access", "secret", "securitytoken")
        return reply(201, {"credential": dict(zip(names, self._issue_keys(), strict=True))})

    def keys_by_agency_urn(self, request: Request) -> Response:
        """Huawei's `POST /v5/agencies/assume`."""
        shape = {"agency_urn": str, "agency_session_name": str, "duration_seconds": int}
        shapes.check(request.json(), shape)
        if request.json()["agency_urn"] != f"iam::{DOMAIN['id']}:agency:{AGENCY}":
            raise _refusal(404, "The agency does not exist.")
        names = ("access_key_id", "secret_access_key", "security_token")
        return reply(200, {"credentials": dict(zip(names, self._issue_keys(), strict=True))})

    def _issue_keys(self) -> TemporaryKeys:
        keys = TemporaryKeys(*(f"assumed{secrets.token_hex(8)}" for _ in range(3)))
        self._keys[keys.access_key, keys.security_token] = (keys.secret_key, DOMAIN)
        return keys

    def _projects_of(self, caller: Caller) -> list[Json]:
        return [project for project in self._projects if project["domain"] == caller.domain]

    def _account_of(self, request: Request, identity: Json) -> Json:
        match identity:
            case {"methods": ["token"], "token": {"id": token}} if token in self.tokens:
                return self.tokens[token].domain
            case {"methods": ["password"], "password": {"user": user}}:
                domain = USERS.get((user.get("name"), user.get("password")))
                if domain and _is_named(domain, user.get("domain", {})):
                    return domain
            case {"methods": ["assume_role"], "assume_role": role}:
                named = {key.removeprefix("domain_"): value for key, value in role.items()}
                self._check_agency(request, role.get("xrole_name"), named)
                return DOMAIN
        raise _refusal(401, "The username or password is wrong.")

    def _check_agency(self, request: Request, name: str, domain: Json) -> None:
        caller = self.authenticate(request)
        if caller.project is None and request.headers.get("x-domain-id") != caller.domain["id"]:
            raise _refusal(400, "A signed request for an agency needs X-Domain-Id.")
        if name != AGENCY or not _is_named(DOMAIN, domain):
            raise _refusal(404, "The agency does not exist.")
        if caller.domain != OPERATOR_DOMAIN:
            raise _refusal(403, "The agency does not trust this account.")

    def _token_body(self, token: str) -> Json:
        domain, project = self.tokens[token]
        expiry = datetime.now(UTC) + timedelta(hours=24)
        return {
            "token": {
                "expires_at": expiry.strftime("%Y-%m-%dT%H:%M:%S.%fZ"),
                "methods": ["password"],
                **({"project": project} if project else {"domain": domain}),
                "user": {"id": "e0" * 16, "name": USER, "domain": domain},
                "catalog": self.catalog(),
            }
        }


def _is_named(thing: Json, reference: Json) -> bool:
    return any(reference.get(key) == thing[key] for key in ("id", "name"))


def _refusal(status: int, message: str) -> RefusedError:
    return RefusedError(reply(status, {"error": {"code": status, "message": message}}))
