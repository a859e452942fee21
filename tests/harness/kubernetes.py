"""A real etcd and kube-apiserver on loopback, signed in to with client certificates as on CCE."""

import base64
import contextlib
import ipaddress
import socket
import ssl
import subprocess
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

import pytest
import requests
import yaml
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.x509.oid import NameOID

from tests.harness.server import Request, Response
from tests.harness.support import eventually
from tools.bootstrap import program

Json = dict[str, Any]
LOOPBACK = "127.0.0.1"


@dataclass(frozen=True)
class Identity:
    certificate: x509.Certificate
    key: rsa.RSAPrivateKey

    @classmethod
    def issue(cls, name: str, issuer: "Identity | None" = None, group: str = "test") -> "Identity":
        """Without an issuer, an authority. Others serve for loopback and as clients."""
        key = rsa.generate_private_key(public_exponent=65537, key_size=2048)
        parts = {NameOID.ORGANIZATION_NAME: group, NameOID.COMMON_NAME: name}
        subject = x509.Name([x509.NameAttribute(oid, value) for oid, value in parts.items()])
        signer = issuer.key if issuer else key
        now = datetime.now(UTC)
        address = x509.IPAddress(ipaddress.ip_address(LOOPBACK))
        certificate = (
            x509.CertificateBuilder()
            .subject_name(subject)
            .issuer_name(issuer.certificate.subject if issuer else subject)
            .public_key(key.public_key())
            .serial_number(x509.random_serial_number())
            .not_valid_before(now - timedelta(minutes=5))
            .not_valid_after(now + timedelta(days=1))
            .add_extension(x509.BasicConstraints(issuer is None, None), critical=True)
            .add_extension(x509.SubjectAlternativeName([address]), critical=False)
            .sign(signer, hashes.SHA256())
        )
        return cls(certificate, key)

    @property
    def certificate_pem(self) -> bytes:
        return self.certificate.public_bytes(serialization.Encoding.PEM)

    @property
    def key_pem(self) -> bytes:
        pkcs1 = serialization.PrivateFormat.TraditionalOpenSSL
        return self.key.private_bytes(
            serialization.Encoding.PEM, pkcs1, serialization.NoEncryption()
        )

    def save(self, stem: Path) -> tuple[str, str]:
        """Write the certificate and the key, and return their paths."""
        certificate, key = stem.with_suffix(".crt"), stem.with_suffix(".key")
        certificate.write_bytes(self.certificate_pem)
        key.write_bytes(self.key_pem)
        return str(certificate), str(key)


@dataclass(frozen=True)
class Signer:
    """An authority whose key we do not have. `sign` turns a request into a certificate, as PEM."""

    certificate_pem: bytes
    sign: Callable[[str], str]

    def issue(self, name: str, group: str) -> Identity:
        wanted = Identity.issue(name, group=group)
        address = x509.IPAddress(ipaddress.ip_address(LOOPBACK))
        request = (
            x509.CertificateSigningRequestBuilder()
            .subject_name(wanted.certificate.subject)
            .add_extension(x509.SubjectAlternativeName([address]), critical=False)
            .sign(wanted.key, hashes.SHA256())
        )
        signed = self.sign(request.public_bytes(serialization.Encoding.PEM).decode())
        return Identity(x509.load_pem_x509_certificate(signed.encode()), wanted.key)


class Kubernetes:
    """A control plane without kubelets: a node is an object that the test creates."""

    def __init__(self, folder: Path, signer: Signer | None = None) -> None:
        """`signer` is an authority that is kept elsewhere, to use in place of a new one."""
        self._folder = folder
        self._processes: dict[str, subprocess.Popen[bytes]] = {}
        self._authority = Identity.issue("kubernetes")
        self._issue = signer.issue if signer else self._issue_ourselves
        self._admin = self._issue("admin", "system:masters")
        self._ca_file = str(folder / "ca.crt")
        Path(self._ca_file).write_bytes((signer or self._authority).certificate_pem)
        self._session = requests.Session()
        self._session.trust_env = False
        self._session.verify = self._ca_file
        self._session.cert = self._admin.save(folder / "admin")
        self.port = 0

    @property
    def url(self) -> str:
        return f"https://{LOOPBACK}:{self.port}"

    def cluster_certificate(
        self, internal: str | None = None, external: str | None = None, admin: bool = True
    ) -> Json:
        """The reply to CCE's cluster certificate call, for these two addresses of the API server.

        `internal` defaults to the real one. A user who is no `admin` has no permissions.
        """
        user = self._admin if admin else Identity.issue("nobody", self._authority)
        trust = {"certificate-authority-data": _base64(self._authority.certificate_pem)}
        clusters: dict[str, Json] = {"internal": {"server": internal or self.url, **trust}}
        if external:
            clusters["external"] = {"server": external, "insecure-skip-tls-verify": True}
        data = {
            "client-certificate-data": _base64(user.certificate_pem),
            "client-key-data": _base64(user.key_pem),
        }
        return {
            "kind": "Config",
            "apiVersion": "v1",
            "preferences": {},
            "clusters": [{"name": f"{name}Cluster", "cluster": c} for name, c in clusters.items()],
            "users": [{"name": "user", "user": data}],
            "contexts": [
                {"name": name, "context": {"cluster": f"{name}Cluster", "user": "user"}}
                for name in clusters
            ],
            "current-context": "external" if external else "internal",
        }

    def create_node(
        self, name: str, labels: Mapping[str, str], annotations: Mapping[str, str] | None = None
    ) -> None:
        metadata = {"name": name, "labels": dict(labels), "annotations": dict(annotations or {})}
        self._call("POST", "", json={"metadata": metadata}, params={"fieldManager": "kubelet"})

    def delete_node(self, name: str) -> None:
        self._call("DELETE", f"/{name}")

    def patch_node(self, name: str, **metadata: Mapping[str, str | None]) -> None:
        """Edit `labels` or `annotations` as `kubectl annotate` does; `None` removes a key."""
        headers = {"Content-Type": "application/merge-patch+json"}
        params = {"fieldManager": "kubectl-annotate"}
        self._call("PATCH", f"/{name}", json={"metadata": metadata}, headers=headers, params=params)

    def annotations(self, selector: str) -> dict[str, dict[str, str]]:
        """The annotations of each node that a label selector matches, by the node's name."""
        nodes = self._call("GET", "", params={"labelSelector": selector})["items"]
        return {node["metadata"]["name"]: node["metadata"].get("annotations", {}) for node in nodes}

    def create(self, collection: str, document: Json, status: Json | None = None) -> None:
        """Make an object, and give it the status that a kubelet or a controller would."""
        self.request("POST", collection, json=document)
        if status:
            self.patch(f"{collection}/{document['metadata']['name']}/status", {"status": status})

    def patch(self, path: str, changes: Json) -> None:
        headers = {"Content-Type": "application/merge-patch+json"}
        self.request("PATCH", path, json=changes, headers=headers)

    def request(self, method: str, path: str, **options: Any) -> Any:
        response = self._session.request(method, self.url + path, timeout=60, **options)
        assert response.ok, f"{method} {path}: {response.text}"
        return response.json()

    def forward(self, request: Request) -> Response:
        """Pass on a request that a test has intercepted, as the administrator."""
        url, headers = self.url + request.target, dict(request.headers)
        reply = self._session.request(
            request.method, url, headers=headers, data=request.body, timeout=60
        )
        passed_on = {"Content-Type": reply.headers["Content-Type"]}
        return Response(reply.status_code, reply.content, passed_on)

    def own_tls(self) -> ssl.SSLContext:
        """For another address of the API server that its certificate covers."""
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(*self._issue("front", "test").save(self._folder / "front"))
        return context

    def foreign_tls(self) -> ssl.SSLContext:
        """For a server whose certificate the cluster's authority has not signed."""
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        stranger = Identity.issue("stranger", Identity.issue("elsewhere"))
        context.load_cert_chain(*stranger.save(self._folder / "stranger"))
        return context

    def _issue_ourselves(self, name: str, group: str) -> Identity:
        return Identity.issue(name, self._authority, group)

    def _call(self, method: str, path: str, **options: Any) -> Any:
        return self.request(method, f"/api/v1/nodes{path}", **options)

    def start(self) -> None:
        with contextlib.ExitStack() as stack:
            sockets = [stack.enter_context(socket.create_server((LOOPBACK, 0))) for _ in range(3)]
            self.port, client, peer = (item.getsockname()[1] for item in sockets)
        certificate, key = self._issue("apiserver", "test").save(self._folder / "api")
        etcd = f"http://{LOOPBACK}:{client}"
        self._spawn(
            "etcd",
            f"--data-dir={self._folder / 'data'}",
            f"--listen-client-urls={etcd}",
            f"--advertise-client-urls={etcd}",
            f"--listen-peer-urls=http://{LOOPBACK}:{peer}",
            "--unsafe-no-fsync",
        )
        self._spawn(
            "kube-apiserver",
            f"--etcd-servers={etcd}",
            f"--bind-address={LOOPBACK}",
            f"--advertise-address={LOOPBACK}",
            "--endpoint-reconciler-type=none",  # the others refuse a loopback address
            f"--secure-port={self.port}",
            f"--tls-cert-file={certificate}",
            f"--tls-private-key-file={key}",
            f"--client-ca-file={self._ca_file}",
            "--anonymous-auth=false",
            "--authorization-mode=RBAC",
            f"--service-account-key-file={key}",
            f"--service-account-signing-key-file={key}",
            f"--service-account-issuer={self.url}",
            "--service-cluster-ip-range=10.247.0.0/24",
        )
        eventually(self._is_ready, "kube-apiserver")

    def stop(self) -> None:
        self._session.close()
        for process in self._processes.values():
            process.kill()
            process.wait()

    def _spawn(self, name: str, *options: str) -> None:
        with (self._folder / f"{name}.log").open("wb") as log:
            self._processes[name] = subprocess.Popen(
                [program(name), *options], stdout=log, stderr=log, env={}
            )

    def _is_ready(self) -> bool:
        for name, process in self._processes.items():
            log = self._folder / f"{name}.log"
            assert process.poll() is None, f"{name} ended:\n{log.read_text()[-2000:]}"
        try:
            return self._session.get(f"{self.url}/readyz", timeout=10).ok
        except requests.RequestException:
            return False


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


@pytest.fixture(scope="session")
def kubernetes(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Kubernetes]:
    """One cluster for all tests of a worker: give nodes unique names and labels."""
    cluster = Kubernetes(tmp_path_factory.mktemp("kubernetes"))
    try:
        cluster.start()
        yield cluster
    finally:
        cluster.stop()


def identity_by(raw: str, folder: Path) -> tuple[str, str]:
    """Who the API server takes this kubeconfig's holder for, using nothing but the file."""
    config = yaml.safe_load(raw)
    [cluster], [user], [context] = config["clusters"], config["users"], config["contexts"]
    assert config["current-context"] == context["name"]
    assert context["context"] == {"cluster": cluster["name"], "user": user["name"]}
    files = {}
    for key, data in (cluster["cluster"] | user["user"]).items():
        if key.endswith("-data"):
            files[key] = folder / key
            files[key].write_bytes(base64.b64decode(data))
    with requests.Session() as session:
        session.trust_env = False
        reply = session.post(
            cluster["cluster"]["server"] + "/apis/authentication.k8s.io/v1/selfsubjectreviews",
            json={"apiVersion": "authentication.k8s.io/v1", "kind": "SelfSubjectReview"},
            verify=str(files["certificate-authority-data"]),
            cert=(str(files["client-certificate-data"]), str(files["client-key-data"])),
        )
    who = reply.json()["status"]["userInfo"]
    return who["username"], who["groups"][0]
