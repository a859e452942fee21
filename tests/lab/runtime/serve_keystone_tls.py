"""Serve Keystone as its web server does for single sign-on: serve_keystone_tls.py PORT CERT KEY CA

It passes on the client's certificate as mod_ssl does. In place of mod_auth_openidc, it takes the
access token `of-NAME` as proof that NAME has signed in at the identity provider.
"""

import ssl
import sys
import threading
from typing import Any

from cheroot import wsgi
from cheroot.ssl.builtin import BuiltinSSLAdapter


def main() -> None:
    port, certificate, key, authority = sys.argv[1:]
    del sys.argv[1:]  # Keystone parses what is left
    from keystone.wsgi.api import application

    lock = threading.Lock()  # see serve.py

    def behind_web_server(environ: dict[str, Any], start_response: Any) -> Any:
        if environ["PATH_INFO"].endswith("/protocols/openid/auth"):
            scheme, _, name = environ.get("HTTP_AUTHORIZATION", "").partition(" of-")
            if scheme != "Bearer":
                start_response("401 Unauthorized", [])
                return []
            environ["OIDC_USER"] = name
        with lock:
            return application(environ, start_response)

    server = wsgi.Server(("127.0.0.1", int(port)), behind_web_server, server_name="127.0.0.1")
    server.ssl_adapter = BuiltinSSLAdapter(certificate, key, authority)
    server.ssl_adapter.context.verify_mode = ssl.CERT_OPTIONAL
    server.safe_start()


if __name__ == "__main__":
    main()
