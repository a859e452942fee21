"""Huawei's own SDK, which the simulator and the provider's requests are held to."""

from typing import Any

from huaweicloudsdkcce import v3
from huaweicloudsdkcore.auth.credentials import BasicCredentials
from huaweicloudsdkcore.utils.http_utils import sanitize_for_serialization

from .shapes import NIC_PARAMS
from .wire import Json


def client(
    url: str, project_id: str, access_key: str, secret_key: str, security_token: str | None = None
) -> Any:
    credentials = BasicCredentials(access_key, secret_key, project_id)
    if security_token:
        credentials.with_security_token(security_token)
    return v3.CceClient.new_builder().with_credentials(credentials).with_endpoints([url]).build()


def model(value: Any, kind: str) -> Any:
    """Builds the SDK's model of this name from JSON, leaving out what it has no field for."""
    if kind.startswith("list["):
        return [model(item, kind[5:-1]) for item in value]
    declared = getattr(v3, kind, None)
    if declared is None:
        assert kind.startswith(type(value).__name__), f"{value!r} is not a {kind}"
        return value
    return declared(
        **{
            name: model(value[key], declared.openapi_types[name])
            for name, key in declared.attribute_map.items()
            if key in value
        }
    )


def round_trip(body: Json, kind: str) -> Any:
    """What the SDK would send for this body."""
    return sanitize_for_serialization(model(body, kind))


def assert_has_every_field(body: Json, kind: str) -> None:
    """Fails if the SDK's model would lose a field, but for those of Huawei's provider alone."""
    params = body.get("spec", {}).get("nodeTemplate", {}).get("extendParam", {})
    for name in NIC_PARAMS:
        params.pop(name, None)
    if kind == "NodePoolUpdate":
        params.pop("isAutoRenew", None)
        body["spec"].pop("podSecurityGroups", None)
    assert round_trip(body, kind) == body
