"""Who may see which card. Whatever is shown of a running game passes through `may_see`."""

from engine.cards import UNKNOWN, Cards, Place, Places, Seat
from engine.game import Game
from engine.games import spec_of, specs
from engine.log import Correction, GameLog, LoggedMove, Violation
from engine.state import Move, State


def may_see(game: Game, viewer: Seat | None, place: Place) -> bool:
    """Whether a seat, or with None the public, may see the cards in a place."""
    return spec_of(game.id).may_see(viewer, place)


def state_for(game: Game, viewer: Seat | None, state: State) -> State:
    return state._replace(places=_places_for(game.id, viewer, state.places))


def violation_for(viewer: Seat | None, violation: Violation) -> Violation:
    if viewer == violation.seat:
        return violation
    return violation.model_copy(update={"secret": None})


def log_for(viewer: Seat | None, log: GameLog) -> GameLog:
    """The log without the cards that the viewer could not see at the table. It still replays."""
    if not log.has_rules:
        return log.model_copy(
            update={"moves": tuple(_rule_free_move_for(viewer, move) for move in log.moves)}
        )
    return log.model_copy(
        update={
            "deal": _places_for(log.game, viewer, log.deal),
            "moves": tuple(_move_for(log.game, viewer, move) for move in log.moves),
            "violations": tuple(violation_for(viewer, violation) for violation in log.violations),
            "corrections": tuple(_correction_for(viewer, log, each) for each in log.corrections),
        }
    )


def showable(log: GameLog) -> GameLog:
    """The log as it may be stored or shown to anyone: whole only once the game is over."""
    return log_for(None, log) if log.status == "running" else log


def _blank(cards: Cards) -> Cards:
    return (UNKNOWN,) * len(cards)


def _cards_for(game: str, viewer: Seat | None, place: Place, cards: Cards) -> Cards:
    """Of a game that is not installed, every place is secret."""
    spec = specs().get(game)
    return cards if spec and spec.may_see(viewer, place) else _blank(cards)


def _places_for(game: str, viewer: Seat | None, places: Places) -> dict[Place, Cards]:
    return {place: _cards_for(game, viewer, place, cards) for place, cards in places.items()}


def _move_for(game: str, viewer: Seat | None, logged: LoggedMove) -> LoggedMove:
    update: dict[str, object] = {
        "table": _places_for(game, viewer, logged.table),
        "dealt": tuple((place, _cards_for(game, viewer, place, (card,))[0]) for place, card in logged.dealt),
    }
    if viewer != logged.seat:
        update["drew"] = _blank(logged.drew)
        update["move"] = _without_cards(logged.move) if logged.face_down else logged.move
    return logged.model_copy(update=update)


def _rule_free_move_for(viewer: Seat | None, logged: LoggedMove) -> LoggedMove:
    in_own_hand = logged.verb in ("draw", "play", "pass") and viewer and viewer in (logged.seat, logged.to)
    if not logged.face_down or in_own_hand or not any(logged.cards):
        return logged
    count = len(logged.cards)
    return logged.model_copy(
        update={"move": " ".join((logged.verb, *UNKNOWN * count)), "cards": (None,) * count}
    )


def _correction_for(viewer: Seat | None, log: GameLog, correction: Correction) -> Correction:
    face_down = {(move.seat, move.turn) for move in log.moves if move.face_down and move.seat != viewer}
    if correction.type != "move" or (correction.seat, correction.turn) not in face_down:
        return correction
    moves = {"was": correction.was, "to": correction.to}
    return correction.model_copy(update={key: text and _without_cards(text) for key, text in moves.items()})


def _without_cards(text: str) -> str:
    move = Move.parse(text)
    return str(move._replace(cards=_blank(move.cards)))
