"""Request bodies, and Google's two error shapes."""

from typing import Any
from urllib.parse import parse_qsl

from tests.harness import Request, Response

Json = dict[str, Any]

STATUS_NAMES = {
    400: "INVALID_ARGUMENT",
    401: "UNAUTHENTICATED",
    403: "PERMISSION_DENIED",
    404: "NOT_FOUND",
    429: "RESOURCE_EXHAUSTED",
    500: "INTERNAL",
    503: "UNAVAILABLE",
}


class RefusedError(Exception):
    """Ends a request with this reply."""

    def __init__(self, reply: Response) -> None:
        super().__init__(reply.body)
        self.reply = reply


def api_error(status: int, message: str, reason: str | None = None) -> Response:
    """A google.rpc.Status. A reason goes in `errors` if camel case, else in `details`."""
    error: Json = {"code": status, "message": message, "status": STATUS_NAMES[status]}
    if reason and reason.isupper():
        info = "type.googleapis.com/google.rpc.ErrorInfo"
        error["details"] = [{"@type": info, "reason": reason, "domain": "googleapis.com"}]
    elif reason:
        error["errors"] = [{"message": message, "domain": "global", "reason": reason}]
    return Response.json({"error": error}, status)


def refusal(status: int, message: str, reason: str | None = None) -> RefusedError:
    return RefusedError(api_error(status, message, reason))


def oauth_refusal(error: str, description: str) -> RefusedError:
    return RefusedError(Response.json({"error": error, "error_description": description}, 400))


def body_fields(request: Request) -> Json:
    """The body, sent as JSON or as a form."""
    if request.headers.get_content_type() == "application/json":
        return dict(request.json())
    return dict(parse_qsl(request.body.decode(), strict_parsing=True))


def require_fields(fields: Json, required: set[str], optional: set[str]) -> None:
    if missing := required - fields.keys():
        raise oauth_refusal("invalid_request", f"Missing parameters: {sorted(missing)}")
    if unknown := fields.keys() - required - optional:
        raise oauth_refusal("invalid_request", f"Unknown parameters: {sorted(unknown)}")
