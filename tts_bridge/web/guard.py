"""Keeps web pages of other sites from posting snapshots or reading games."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tts_bridge.text import tr
from tts_bridge.tts.wire import HOST

_NAMES = (HOST, "localhost")
_ALWAYS = {
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _ALWAYS.items():
                    headers.setdefault(name, value)
            await send(message)

        allowed = scope["type"] == "lifespan" or _is_ours(Headers(scope=scope), scope["server"][1])
        app = self.app if allowed else PlainTextResponse(tr("bridge-forbidden"), 403)
        await app(scope, receive, send_guarded)


def _is_ours(headers: Headers, port: int) -> bool:
    """Another Host means DNS rebinding. TTS sends no Origin, and our own pages send ours."""
    host = headers.get("host", "").lower()
    name, _, given_port = host.partition(":")
    foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site")
    return (
        name in _NAMES
        and (given_port or "80") == str(port)
        and headers.get("origin", f"http://{host}") == f"http://{host}"
        and (not foreign or headers.get("sec-fetch-mode") == "navigate")
    )
