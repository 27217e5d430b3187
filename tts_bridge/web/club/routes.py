"""The page on which the host runs the club, and what it and the players' pages ask for."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, TypeVar

from pydantic import AwareDatetime, BaseModel
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from tts_bridge.library.club.club import Club
from tts_bridge.library.club.settings import ClubSettings, Merge, PlayerChange, Rename, Season, Split
from tts_bridge.library.files.formats import validated
from tts_bridge.text.page_texts import worded
from tts_bridge.web.club.players import change_list, player_list
from tts_bridge.web.club.site_job import SiteJob, SiteRequest
from tts_bridge.web.context import club_of, json_body_of
from tts_bridge.web.page import page
from tts_bridge.web.stats import pages as stats

M = TypeVar("M", bound=BaseModel)


class PlayerRequest(BaseModel):
    type: Literal["merge", "split", "rename"]
    alias: str
    into: str = ""
    name: str = ""


class UndoRequest(BaseModel):
    made: AwareDatetime


@contextmanager
def service(app: Starlette) -> Iterator[None]:
    """Builds on the viewer's."""
    app.state.club = Club(app.state.recorder.folder, app.state.index)
    app.state.site_job = SiteJob(app.state.club, app.state.reviews)
    with closing(app.state.site_job):
        yield


def club(request: Request) -> Response:
    view = club_of(request).view()
    data = {
        "seasons": view.settings.seasons,
        "players": player_list(player for player in view.roster.players if not player.simulated),
        "changes": change_list(view, view.settings.changes),
        "siteFolder": str(club_of(request).folder.root / "site"),
        "damage": view.damage and worded(view.damage),
    }
    script = Path(__file__).with_name("club.js")
    return HTMLResponse(page("club-title", script, data=data, topics=["site"], folders=[stats.SCRIPTS]))


def change_player(request: Request, asked: PlayerRequest) -> None:
    def changed(settings: ClubSettings) -> ClubSettings:
        roster, now = club_of(request).view().roster, datetime.now(UTC)
        main_alias = roster.player(asked.alias).main_alias
        change: PlayerChange
        match asked.type:
            case "merge":
                change = Merge(made=now, alias=main_alias, into=roster.player(asked.into).main_alias)
            case "split":
                change = Split(made=now, alias=roster.alias(asked.alias))
            case "rename":
                change = validated(
                    Rename.model_validate, {"made": now, "alias": main_alias, "name": asked.name}
                )
        roster.check(change)
        return settings.with_change(change)

    club_of(request).edit(changed)


def undo_change(request: Request, asked: UndoRequest) -> None:
    club_of(request).edit(lambda settings: settings.without_change(asked.made))


def add_season(request: Request, season: Season) -> None:
    club_of(request).edit(lambda settings: settings.with_season(season))


def remove_season(request: Request, season: Season) -> None:
    club_of(request).edit(lambda settings: settings.without_season(season.name))


def write_site(request: Request, asked: SiteRequest) -> None:
    request.app.state.site_job.start(asked)


def site_progress(request: Request) -> Response:
    return JSONResponse(request.app.state.site_job.progress())


def _taking(model: type[M], act: Callable[[Request, M], None]) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        await run_in_threadpool(act, request, await json_body_of(request, model))
        return JSONResponse({})

    return endpoint


ROUTES = [
    Route("/club", club),
    Route("/api/club/players", _taking(PlayerRequest, change_player), methods=["POST"]),
    Route("/api/club/players/undo", _taking(UndoRequest, undo_change), methods=["POST"]),
    Route("/api/club/seasons", _taking(Season, add_season), methods=["POST"]),
    Route("/api/club/seasons/remove", _taking(Season, remove_season), methods=["POST"]),
    Route("/api/club/site", _taking(SiteRequest, write_site), methods=["POST"]),
    Route("/api/club/site", site_progress),
]
