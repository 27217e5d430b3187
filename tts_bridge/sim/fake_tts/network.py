"""How the script's requests leave the fake TTS."""

from collections.abc import Callable
from http.client import HTTPConnection, HTTPException
from typing import NamedTuple, TypeAlias
from urllib.parse import urlsplit


class Response(NamedTuple):
    status: int
    text: str
    seconds: float = 0.05
    """How long it takes to arrive, by the simulated clock."""


Send: TypeAlias = Callable[[str, bytes], Response | None]
"""Takes a URL and a body. None means that nobody listens there."""


def nobody(url: str, body: bytes) -> None:
    """No bridge is running."""


def post(url: str, body: bytes) -> Response | None:
    """Real HTTP."""
    parts = urlsplit(url)
    connection = HTTPConnection(parts.netloc, timeout=60)
    try:
        connection.request("POST", parts.path, body, {"Content-Type": "application/json"})
        response = connection.getresponse()
        return Response(response.status, response.read().decode("utf-8", "replace"))
    except (OSError, HTTPException):
        return None
    finally:
        connection.close()
