"""Replies, and the error bodies of CCE and its gateway."""

import uuid
from typing import Any, Literal

from tests.harness import Response

Dialect = Literal["otc", "huawei"]
Json = dict[str, Any]


def reply(status: int, body: Json, headers: dict[str, str] | None = None) -> Response:
    return Response.json(body, status, {"X-Request-Id": uuid.uuid4().hex, **(headers or {})})


class RefusedError(Exception):
    """Ends the handling of a request with an error reply."""

    def __init__(self, response: Response) -> None:
        super().__init__(response.body)
        self.response = response


def cce_error(status: int, code: str, message: str) -> Response:
    """CCE's long form, in which only `message` says what is wrong."""
    return reply(
        status,
        {
            "kind": "Status",
            "apiVersion": "v1",
            "metadata": {},
            "status": "Failure",
            "code": status,
            "errorCode": code,
            "errorMessage": "Request failed.",
            "error_code": "CCE_CM.0004",
            "error_msg": "Request is invalid",
            "message": message,
        },
    )


def gateway_error(status: int, code: str, message: str) -> Response:
    return reply(status, {"error_code": code, "error_msg": message, "request_id": "0" * 32})


def invalid(message: str) -> RefusedError:
    return RefusedError(cce_error(400, "CCE.01400001", message))


def not_found() -> RefusedError:
    body = {"errorCode": "CCE.01404001", "errorMessage": "Resource not found."}
    return RefusedError(reply(404, body))


def no_such_api() -> RefusedError:
    return RefusedError(gateway_error(404, "APIGW.0101", "The API does not exist"))
