"""Who may see which card. Whatever is shown of a running game passes through `may_see`."""

from engine.cards import UNKNOWN, Cards, Place, Places, Seat, kind, owner
from engine.log import GameLog, LoggedMove, Violation
from engine.state import Move, State

_OPEN = frozenset({"parade", "area", "row", "under", "used"})
_OWN = frozenset({"hand", "kept"})


def may_see(viewer: Seat | None, place: Place) -> bool:
    """Whether a seat, or with None the public, may see the cards in a place. Places are secret by default."""
    return kind(place) in _OPEN or (kind(place) in _OWN and owner(place) == viewer)


def state_for(viewer: Seat | None, state: State) -> State:
    return state._replace(places=_places_for(viewer, state.places))


def violation_for(viewer: Seat | None, violation: Violation) -> Violation:
    if may_see(viewer, f"hand:{violation.seat}"):
        return violation
    return violation.model_copy(update={"secret": None})


def log_for(viewer: Seat | None, log: GameLog) -> GameLog:
    """The log without the cards that the viewer could not see at the table. It still replays."""
    return log.model_copy(
        update={
            "deal": _places_for(viewer, log.deal),
            "moves": tuple(_move_for(viewer, move) for move in log.moves),
            "violations": tuple(violation_for(viewer, violation) for violation in log.violations),
        }
    )


def showable(log: GameLog) -> GameLog:
    """The log as it may be stored or shown to anyone: whole only once the game is over."""
    return log_for(None, log) if log.status == "running" else log


def _blank(cards: Cards) -> Cards:
    return (UNKNOWN,) * len(cards)


def _places_for(viewer: Seat | None, places: Places) -> dict[Place, Cards]:
    return {place: cards if may_see(viewer, place) else _blank(cards) for place, cards in places.items()}


def _move_for(viewer: Seat | None, logged: LoggedMove) -> LoggedMove:
    update: dict[str, object] = {"table": _places_for(viewer, logged.table)}
    if not may_see(viewer, f"hand:{logged.seat}"):
        move = Move.parse(logged.move)
        update["drew"] = _blank(logged.drew)
        update["move"] = str(move._replace(cards=_blank(move.cards)) if logged.face_down else move)
    return logged.model_copy(update=update)
