"""What a route needs: the recorder, the library, TTS's folders, and the body of its request."""

from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel
from starlette.requests import Request

from engine.message import Problem, say
from tts_bridge.library.club.club import Club
from tts_bridge.library.files import limits
from tts_bridge.library.files.documents import parse
from tts_bridge.library.files.formats import validated
from tts_bridge.library.index import Index
from tts_bridge.library.reviews import Reviews
from tts_bridge.live import Recorder
from tts_bridge.setup.saves_folder import chosen_saves
from tts_bridge.text import language
from tts_bridge.tts.folders import Folders, find_folders

M = TypeVar("M", bound=BaseModel)


class TooLarge(Problem):
    pass


def recorder_of(request: Request) -> Recorder:
    recorder: Recorder = request.app.state.recorder
    return recorder


def club_of(request: Request) -> Club:
    club: Club = request.app.state.club
    return club


def index_of(request: Request) -> Index:
    index: Index = request.app.state.index
    return index


def reviews_of(request: Request) -> Reviews:
    reviews: Reviews = request.app.state.reviews
    return reviews


def saves_of(request: Request) -> Path | None:
    """The Saves folder that the host named, for `tts.folders.require_folders`."""
    return chosen_saves(recorder_of(request).folder, request.app.state.saves)


def folders_of(request: Request) -> Folders | None:
    """None if TTS's folders are not there. The set-up page's checks say why."""
    with suppress(Problem):
        return find_folders(saves_of(request))
    return None


def language_of(request: Request) -> str:
    """Our pages ask in the language that they show."""
    return language(request.headers.get("accept-language"))


async def body_of(request: Request, limit: int = limits.REQUEST) -> bytes:
    too_large = TooLarge(say("file-too-big", megabytes=limit // limits.MEGABYTE))
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise too_large
    return bytes(body)


async def json_body_of(request: Request, model: type[M]) -> M:
    return validated(model.model_validate, parse(await body_of(request)))
