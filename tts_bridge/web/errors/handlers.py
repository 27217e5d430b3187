"""Turns a failure into an answer: a page for a browser that went to an address, and JSON for a program."""

from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response

from engine.message import Message, Problem, say
from tts_bridge.library.files.errors import disk_failure
from tts_bridge.text import render
from tts_bridge.text.page_texts import worded
from tts_bridge.web.context import TooLarge, language_of
from tts_bridge.web.page import page


def on_problem(request: Request, problem: Exception) -> Response:
    assert isinstance(problem, Problem)
    return _answer(request, problem.message, 413 if isinstance(problem, TooLarge) else 400)


def on_disk_failure(request: Request, error: Exception) -> Response:
    assert isinstance(error, OSError)
    return _answer(request, disk_failure(error), 500)


def on_no_route(request: Request, error: Exception) -> Response:
    """Nothing is at that path, or nothing for that method."""
    assert isinstance(error, HTTPException)
    response = _answer(request, say("error-no-page", path=request.url.path), error.status_code)
    response.headers.update(error.headers or {})
    return response


def on_bug(request: Request, bug: Exception) -> Response:
    """The server prints the details. They stay off the page, which may be on a stream."""
    return _answer(request, say("error-bug"), 500)


def _answer(request: Request, message: Message, status: int) -> Response:
    if "text/html" not in request.headers.get("accept", "") or request.url.path.startswith("/api/"):
        return JSONResponse({"error": render(message, language_of(request))}, status)
    return HTMLResponse(
        page("error-title", Path(__file__).with_name("error.js"), data=worded(message)), status
    )
