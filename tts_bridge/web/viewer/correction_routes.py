"""What the host can correct on a game's page, and the corrections themselves. See `corrections.js`."""

from collections import defaultdict
from datetime import datetime

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from engine.cards import UNKNOWN
from engine.drawn_by_move import before_move
from engine.log import Correction, GameLog
from engine.message import Problem, say
from tts_bridge.library.amending import confirmation_of, correction, fix_of, read_correction, ruling_on
from tts_bridge.library.files import limits
from tts_bridge.library.files.documents import parse
from tts_bridge.text.corrections import amendments_told
from tts_bridge.text.page_texts import Text, worded
from tts_bridge.text.wording import accusation, with_names
from tts_bridge.web.context import body_of, index_of, recorder_of
from tts_bridge.web.viewer.positions import Json
from tts_bridge.web.viewer.replayed_game import replay_log


def offered(request: Request) -> Response:
    """Each offer holds the correction that the page is to send back."""
    index = index_of(request)
    log, _ = index.log(request.path_params["id"])
    names = {player.name for game in index.entries() if not game.simulated for player in game.players}
    return JSONResponse(
        {
            "status": log.status,
            "hasRules": log.has_rules,
            "actions": list(map(_as_json, _actions(log))),
            "players": [_player(log, seat) for seat in log.seats],
            "knownNames": sorted(names - {""}),
            "violations": [
                {
                    "text": worded(with_names(accusation(each), log)),
                    "ruling": _as_json(ruling_on(log, each, not each.dismissed)),
                }
                for each in log.violations
            ],
            "moves": _moves(log),
            "made": _made(log),
        }
    )


async def correct(request: Request) -> Response:
    """Takes a list of corrections: all of them, or none."""
    asked = parse(await body_of(request, limits.MEGABYTE))
    if not (asked and isinstance(asked, list) and all(isinstance(each, dict) for each in asked)):
        raise Problem(say("amend-bad-request"))
    library, corrections = recorder_of(request).library, list(map(read_correction, asked))
    await run_in_threadpool(library.correct, request.path_params["id"], corrections)
    return await run_in_threadpool(offered, request)


def _actions(log: GameLog) -> list[Correction]:
    if log.status == "void":
        return [correction("restore")]
    return [
        *[confirmation_of(log)] * (log.doubtful and log.status != "running"),
        *[correction("finish")] * (log.status != "finished"),
        *[correction("abandon")] * (log.status == "running"),
        correction("void"),
    ]


def _made(log: GameLog) -> list[Json]:
    """What was corrected at one stroke is undone together. A void is taken back by restoring."""
    strokes: dict[datetime, list[Text]] = defaultdict(list)
    for each, told in amendments_told(log):
        strokes[each.made].append(worded(told))
    return [
        {"texts": texts, "undo": _as_json(correction("undo", undoes=made))} for made, texts in strokes.items()
    ]


def _player(log: GameLog, seat: str) -> Json:
    name = next(player.name for player in log.players if player.seat == seat)
    total = log.score.totals.get(seat) if log.score else None
    label, won = worded(say("word-seat", seat=seat)), bool(log.score and seat in log.score.winners)
    return {"seat": seat, "label": label, "name": name, "total": total, "won": won}


def _moves(log: GameLog) -> list[Json]:
    """With the other moves that the seat could have made, where its hand is known."""
    if not log.has_rules or log.status not in ("finished", "unfinished"):
        return []
    replayed, moves = replay_log(log), []
    for step in replayed.steps:
        move, before = step.move, before_move(replayed.game, step.before, step.move)
        others = [] if UNKNOWN in before.hand(move.seat) else replayed.game.choices(before, move.seat)
        label = say("amend-move-label", game=log.game, turn=move.turn or 0, seat=move.seat, move=move.move)
        choices = {text: _move_text(log, text) for text in map(str, others) if text != move.move}
        moves.append(
            {"label": worded(label), "fix": _as_json(fix_of(log, move, move.move)), "choices": choices}
        )
    return moves


def _move_text(log: GameLog, move: str) -> Text:
    return worded(say("word-move", game=log.game, move=move))


def _as_json(offer: Correction) -> Json:
    return offer.model_dump(mode="json", exclude={"made"}, exclude_defaults=True)


ROUTES = [
    Route("/games/{id}/corrections", offered),
    Route("/games/{id}/corrections", correct, methods=["POST"]),
]
