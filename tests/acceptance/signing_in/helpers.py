"""Most scenarios of signing in are one run, with a provider alias for each case."""

import hmac
import json
import subprocess
import time
from urllib.parse import urlsplit

import requests
from keystoneauth1 import loading
from keystoneauth1.session import Session

from tests.harness import Raw, Response, block, unique

TEMPLATE = "polystack_coe_cluster_template"
# Magnum's answer to this look-up shows that the token was accepted.
SIGNED_IN = "cluster_template in RegionOne matches"


def alias(name, **settings):
    return block("provider", "polystack", alias=name, **settings)


def signs_in(name, expected, **settings):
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


def look_up(name, **settings):
    data = block("data", TEMPLATE, name, provider=Raw(f"polystack.{name}"), name=unique(name))
    return alias(name, **settings) + data


def outcomes(tf):
    """The error of each look-up, by its alias."""
    return {item.address.split(".")[-1]: item.text for item in tf.plan(check=False).errors}


def relay(origin, request):
    """Pass a request on to a server of the lab."""
    with requests.Session() as session:
        session.trust_env = False
        path = urlsplit(request.target)._replace(scheme="", netloc="").geturl()
        headers = {name: value for name, value in request.headers.items() if name.lower() != "host"}
        reply = session.request(request.method, origin + path, headers=headers, data=request.body)
    kept = {name: reply.headers[name] for name in ("X-Subject-Token",) if name in reply.headers}
    return Response(reply.status_code, reply.content, kept)


def passcode(seed):
    digest = hmac.digest(seed, (int(time.time()) // 30).to_bytes(8, "big"), "sha1")
    start = digest[-1] & 15
    return f"{(int.from_bytes(digest[start : start + 4], 'big') & 0x7FFFFFFF) % 10**6:06}"


def keystoneauth(auth_type, auth, **tls):
    """A session of OpenStack's own client library, with the same settings as ours."""
    session = Session(loading.get_plugin_loader(auth_type).load_from_options(**auth), **tls)
    session.session.trust_env = False
    return session


def log_in(binary, tf, *args):
    """Run `login` as the guide says, and give the workspace what the shell then exports."""
    script = 'exports=$("$0" login "$@") && eval "$exports" && env -0'
    options = {"env": tf.env, "cwd": tf.dir, "capture_output": True, "text": True}
    run = subprocess.run(["sh", "-c", script, binary, *args], **options)
    variables = (item.split("=", 1) for item in run.stdout.split("\0") if item.startswith("OS_"))
    tf.env.update(variables)
    return run
