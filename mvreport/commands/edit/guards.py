"""The page holds personal data, so it answers only its own address, and lets nothing else in or out."""

import secrets

from flask import Response, abort, request

HOST = "127.0.0.1"
MOST_BYTES = 200 << 20  # of an upload
_PAGE = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
# A report may hold the user's own scripts. The sandbox gives it another origin, from which no form is accepted.
REPORT = (
    "sandbox allow-scripts allow-downloads allow-modals allow-popups allow-popups-to-escape-sandbox; "
    "default-src 'unsafe-inline' data:; frame-ancestors 'none'"
)


def admit(token: str) -> None:
    """The token is in the path and not in a cookie, which a browser would send to every port of this machine."""
    port = request.environ["SERVER_PORT"]
    hosts = [f"{name}:{port}".removesuffix(":80") for name in (HOST, "localhost")]
    origin = f"http://{request.host}"
    is_ours = request.host in hosts and request.headers.get("Origin", origin) == origin
    if not (is_ours and secrets.compare_digest(request.path.split("/")[1].encode(), token.encode())):
        abort(403)


def seal(response: Response) -> Response:
    response.headers.setdefault("Content-Security-Policy", _PAGE)
    response.headers.update(
        {"Cache-Control": "no-store", "Referrer-Policy": "same-origin", "X-Content-Type-Options": "nosniff"}
    )
    return response
