"""Most scenarios of signing in are one run, with a provider alias for each case."""

import hmac
import json
import subprocess
import time
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import requests
from keystoneauth1 import loading
from keystoneauth1.session import Session

from tests.harness import Raw, Request, Response, Workspace, block, unique

TEMPLATE = "polystack_coe_cluster_template"
# Magnum's answer to this look-up shows that the token was accepted.
SIGNED_IN = "cluster_template in RegionOne matches"


def alias(name: str, **settings: object) -> str:
    return block("provider", "polystack", alias=name, **settings)


def signs_in(name: str, expected: dict[str, object], **settings: object) -> str:
    """An alias whose token must have these attributes."""
    checks = " && ".join(f"self.{key} == {json.dumps(value)}" for key, value in expected.items())
    return f"""{alias(name, **settings)}
    ephemeral "polystack_token" "{name}" {{
      provider = polystack.{name}
      lifecycle {{
        postcondition {{
          condition     = {checks} && timecmp(self.expires_at, plantimestamp()) > 0
          error_message = "{name} signed in as somebody else"
        }}
      }}
    }}
    """


def look_up(name: str, **settings: object) -> str:
    data = block("data", TEMPLATE, name, provider=Raw(f"polystack.{name}"), name=unique(name))
    return alias(name, **settings) + data


def outcomes(tf: Workspace) -> dict[str, str]:
    """The error of each look-up, by its alias."""
    return {item.address.split(".")[-1]: item.text for item in tf.plan(check=False).errors}


def relay(origin: str, request: Request) -> Response:
    """Pass a request on to a server of the lab."""
    with requests.Session() as session:
        session.trust_env = False
        path = urlsplit(request.target)._replace(scheme="", netloc="").geturl()
        headers = {name: value for name, value in request.headers.items() if name.lower() != "host"}
        reply = session.request(request.method, origin + path, headers=headers, data=request.body)
    kept = {name: reply.headers[name] for name in ("X-Subject-Token",) if name in reply.headers}
    return Response(reply.status_code, reply.content, kept)


def passcode(seed: bytes) -> str:
    digest = hmac.digest(seed, (int(time.time()) // 30).to_bytes(8, "big"), "sha1")
    start = digest[-1] & 15
    return f"{(int.from_bytes(digest[start : start + 4], 'big') & 0x7FFFFFFF) % 10**6:06}"


def keystoneauth(auth_type: str, auth: dict[str, str], **tls: Any) -> Session:
    """A session of OpenStack's own client library, with the same settings as ours."""
    session = Session(loading.get_plugin_loader(auth_type).load_from_options(**auth), **tls)
    session.session.trust_env = False
    return session


def log_in(binary: Path, tf: Workspace, *args: str) -> subprocess.CompletedProcess[str]:
    """Run `login` as the guide says, and give the workspace what the shell then exports."""
    script = 'exports=$("$0" login "$@") && eval "$exports" && env -0'
    command = ["sh", "-c", script, str(binary), *args]
    run = subprocess.run(command, env=tf.env, cwd=tf.dir, capture_output=True, text=True)
    variables = (item.partition("=") for item in run.stdout.split("\0"))
    tf.env |= {name: value for name, _, value in variables if name.startswith("OS_")}
    return run
