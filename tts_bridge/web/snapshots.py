"""Where tables post. Status 200 means on disk; the script keeps what got a 5xx and sets a 4xx aside."""

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from engine.message import Message, Problem, say
from tts_bridge.live import Recorder
from tts_bridge.live.request import read_request
from tts_bridge.live.session import worded
from tts_bridge.text import language
from tts_bridge.tts.wire.reply import Reply
from tts_bridge.web.context import TooLarge, body_of, recorder_of


async def post(request: Request) -> Response:
    recorder = recorder_of(request)
    try:
        return await run_in_threadpool(_record, recorder, await body_of(request))
    except Problem as problem:
        status = 413 if isinstance(problem, TooLarge) else 400
        return _failure(recorder, say("bridge-bad-request", why=problem.message), status, language())


def _record(recorder: Recorder, body: bytes) -> Response:
    request = read_request(body)
    try:
        return _response(recorder.answer(request))
    except Problem as problem:
        return _failure(recorder, say("bridge-cannot-store", why=problem.message), 503, request.language)


def _failure(recorder: Recorder, message: Message, status: int, lang: str) -> Response:
    recorder.warn(message)
    return _response(Reply(version=1, status=worded(message, lang)), status)


def _response(reply: Reply, status: int = 200) -> Response:
    body = reply.model_dump_json(exclude_defaults=True)
    return Response(body, status, media_type="application/json; charset=utf-8")


ROUTES = [Route("/v1/snapshots", post, methods=["POST"])]
