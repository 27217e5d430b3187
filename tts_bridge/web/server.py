"""Runs a bridge on loopback, in a thread of its own."""

import asyncio
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import uvicorn

from engine.message import Problem, say
from tts_bridge.live import Recorder
from tts_bridge.tts.wire import HOST
from tts_bridge.web.app import create_app


@contextmanager
def serving(recorder: Recorder, port: int = 0, saves: Path | None = None) -> Iterator[str]:
    """The data folder's one bridge, which carries on where the last one stopped."""
    with recorder.folder.sole_bridge():
        recorder.resume()
        with answering(recorder, port, saves) as home:
            yield home


@contextmanager
def answering(recorder: Recorder, port: int = 0, saves: Path | None = None) -> Iterator[str]:
    """Yields the server's address once it answers. Port 0 means any free one."""
    with _listener(port) as listener:
        recorder.home = f"http://{HOST}:{listener.getsockname()[1]}"
        config = uvicorn.Config(
            create_app(recorder, saves),
            log_config=None,
            log_level="error",
            access_log=False,
            proxy_headers=False,
            ws="none",
            lifespan="on",
            timeout_graceful_shutdown=5,
        )
        server = uvicorn.Server(config)
        thread = threading.Thread(target=_run, args=(server, listener), name="server", daemon=True)
        thread.start()
        try:
            while not server.started:
                if not thread.is_alive():
                    raise Problem(say("bridge-not-started"))
                time.sleep(0.005)
            yield recorder.home
        finally:
            server.should_exit = True
            thread.join()


def _run(server: uvicorn.Server, listener: socket.socket) -> None:
    """Windows' default loop stops listening after one aborted connection (python/cpython#93821)."""
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(server.serve([listener]))


def _listener(port: int) -> socket.socket:
    try:
        listener = socket.create_server((HOST, port))
    except OSError:
        raise Problem(say("bridge-port-busy", port=str(port))) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener
