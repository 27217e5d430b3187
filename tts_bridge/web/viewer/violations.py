"""A violation as the board shows it: what happened, beside what the rule asks."""

from engine.cards import UNKNOWN, Cards, Place, Seat, owner
from engine.game import Game
from engine.log import Violation
from engine.message import Message, say
from engine.referee.doubt import HAND_RULES
from engine.secrecy import may_see
from engine.state import State
from tts_bridge.text import render
from tts_bridge.text.page_texts import worded
from tts_bridge.web.viewer.name_placeholders import with_placeholders
from tts_bridge.web.viewer.positions import Json
from tts_bridge.web.viewer.replayed_game import ReplayedGame

_MOST_LISTED = 40


def shown(violation: Violation, replayed: ReplayedGame, index: int) -> Json:
    game, seat, state, instead = replayed.game, violation.seat, replayed.state(index), []
    if violation.rule in HAND_RULES:
        differences = _hand_difference(game, state, seat)
    elif replayed.broke_rules(index, seat):
        before = replayed.state(index - 1)
        differences = _differences(game, state, before) if replayed.steps[index - 1].move.turn else {}
        instead = [] if UNKNOWN in before.hand(seat) else game.legal_moves(before, seat)
    else:
        differences = _differences(game, state, replayed.steps[index - 1].ruled) if index else {}
    return {
        "seat": seat,
        "cards": violation.cards,
        "dismissed": violation.dismissed,
        "message": with_placeholders(violation.message, replayed.deal.seats),
        "secret": violation.secret and with_placeholders(violation.secret, replayed.deal.seats),
        "asks": worded(_asks(game, violation.rule)),
        "instead": [
            worded(say("word-move", move=str(move), game=game.id)) for move in instead[:_MOST_LISTED]
        ],
        "places": [
            {
                "name": worded(say("word-place", place=place, game=game.id)),
                "happened": happened,
                "asked": asked,
            }
            for place, (happened, asked) in differences.items()
        ],
    }


def _differences(game: Game, happened: State, asked: State) -> dict[Place, tuple[Cards, Cards]]:
    """In the open places, but not in a part of one, such as `under:2:0`."""
    return {
        place: (happened.at(place), asked.at(place))
        for place in {**happened.places, **asked.places}
        if may_see(game, None, place) and ":" not in owner(place) and happened.at(place) != asked.at(place)
    }


def _hand_difference(game: Game, state: State, seat: Seat) -> dict[Place, tuple[Cards, Cards]]:
    held, surplus = len(state.hand(seat)), game.surplus(state, seat)
    return {f"hand:{seat}": ((UNKNOWN,) * held, (UNKNOWN,) * (held - surplus))} if surplus else {}


def _asks(game: Game, rule: str) -> Message:
    """The rule in one sentence: the game's own, or else one that all games share."""
    keys = (f"{game.id}-asks-{rule}", f"viewer-asks-{rule}")
    return say(next((key for key in keys if render(say(key)) != key), "viewer-asks-other"))
