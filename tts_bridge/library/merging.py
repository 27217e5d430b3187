"""Makes one log of all the copies of a game: the best one, and whatever the others add to it."""

from collections.abc import Sequence
from typing import TypeVar

from engine.cards import UNKNOWN, Cards, Places
from engine.log import GameLog, LoggedMove, Override, Player, Violation
from tts_bridge.library.anonymous import has_real_name
from tts_bridge.library.game_copy import GameCopy
from tts_bridge.library.replayable import flaw_in

_Timed = TypeVar("_Timed", LoggedMove, Override)


def merged(copies: Sequence[GameCopy]) -> GameLog:
    """The best copy comes first."""
    log, others = copies[0].log, copies[1:]
    for other in others:
        log = _if_it_replays(_with_beginning(log, other), log)
    for other in others:
        log = _with_hands(_with_rulings(_with_names(log, other.log), other.log), other)
    return log


def _with_hands(log: GameLog, other: GameCopy) -> GameLog:
    """Fill in the hidden cards that the other copy shows."""
    shared, theirs = GameCopy(log, False).shared_moves(other), other.log
    moves = tuple(
        _with_cards(move, theirs.moves[shared[index]]) if index in shared else move
        for index, move in enumerate(log.moves)
    )
    secrets = {_which(each): each.secret for each in theirs.violations}
    violations = tuple(
        each.model_copy(update={"secret": each.secret or secrets.get(_which(each))})
        for each in log.violations
    )
    deal = _known_places(log.deal, theirs.deal) if shared.get(0) == 0 else log.deal
    return _if_it_replays(
        log.model_copy(update={"deal": deal, "moves": moves, "violations": violations}), log
    )


def _if_it_replays(fuller: GameLog, log: GameLog) -> GameLog:
    return log if fuller == log or flaw_in(fuller) else fuller


def _with_beginning(log: GameLog, other: GameCopy) -> GameLog:
    """Take from the other copy the moves that this one missed or guessed, up to one that both have seen."""
    early = other.log
    shared = GameCopy(log, False).shared_moves(other)
    guessed = [index for index, move in enumerate(log.moves) if move.uncertain]
    joint = min((index for index in shared if index > max(guessed, default=-1)), default=None)
    if joint is None or not (guessed or log.joined_late):
        return log
    before, replaced = early.moves[: shared[joint]], log.moves[:joint]
    if _seen(before) <= _seen(replaced):
        return log
    turns, delay = _plays(before) - _plays(replaced), (log.started - early.started).total_seconds()
    violations = (
        *(each for each in early.violations if each.turn <= _plays(before)),
        *(
            each.model_copy(update={"turn": each.turn + turns})
            for each in log.violations
            if each.turn > _plays(replaced)
        ),
    )
    overrides = (
        *(each for each in early.overrides if each.turn <= _plays(before)),
        *(_later(each, turns, delay) for each in log.overrides if each.turn > _plays(replaced)),
    )
    beginning = {field: getattr(early, field) for field in ("started", "joined_late", "deal")}
    moves = (*before, *(_later(move, turns, delay) for move in log.moves[joint:]))
    return log.model_copy(
        update=beginning | {"moves": moves, "violations": violations, "overrides": overrides}
    )


def _with_names(log: GameLog, other: GameLog) -> GameLog:
    named = {player.seat: player for player in other.players if has_real_name(player)}

    def best(player: Player) -> Player:
        if has_real_name(player) or not (known := named.get(player.seat)):
            return player
        return player.model_copy(update={"name": known.name, "id": known.id})

    return log.model_copy(update={"players": tuple(map(best, log.players))})


def _with_rulings(log: GameLog, other: GameLog) -> GameLog:
    """The host may have dismissed a violation, or voided the game, after the best copy was made."""
    turns = log.plays - other.plays if other.joined_late else 0
    dismissed = {(each.seat, each.rule, each.turn + turns) for each in other.violations if each.dismissed}
    violations = tuple(
        each.model_copy(update={"dismissed": True}) if _which(each) in dismissed else each
        for each in log.violations
    )
    log = log.model_copy(update={"violations": violations})
    if other.status == "void" and log.status != "void":
        void = Override(type="void", turn=log.plays)
        return log.model_copy(update={"status": "void", "score": None, "overrides": (*log.overrides, void)})
    return log


def _with_cards(move: LoggedMove, other: LoggedMove) -> LoggedMove:
    text = other.move if other.move.count(UNKNOWN) < move.move.count(UNKNOWN) else move.move
    cards = move.cards if text == move.move else other.cards
    known = {"drew": _known(move.drew, other.drew), "table": _known_places(move.table, other.table)}
    drawn = _known(tuple(card for _, card in move.dealt), tuple(card for _, card in other.dealt))
    dealt = tuple((place, card) for (place, _), card in zip(move.dealt, drawn, strict=True))
    return move.model_copy(update={"move": text, "dealt": dealt, "cards": cards, **known})


def _known_places(places: Places, others: Places) -> dict[str, Cards]:
    return {place: _known(cards, others.get(place, ())) for place, cards in places.items()}


def _known(cards: Cards, others: Cards) -> Cards:
    return others if len(others) == len(cards) and others.count(UNKNOWN) < cards.count(UNKNOWN) else cards


def _later(item: _Timed, turns: int, delay: float) -> _Timed:
    turn = None if item.turn is None else item.turn + turns
    return item.model_copy(update={"turn": turn, "time": round(item.time + delay, 1)})


def _which(violation: Violation) -> tuple[str, str, int]:
    return violation.seat, violation.rule, violation.turn


def _plays(moves: Sequence[LoggedMove]) -> int:
    return sum(move.turn is not None for move in moves)


def _seen(moves: Sequence[LoggedMove]) -> int:
    return sum(not move.uncertain for move in moves)
