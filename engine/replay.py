"""Rebuild a game's positions from its log, holding each move to the rules."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain
from typing import NamedTuple

from engine.cards import UNKNOWN, Card, Seat
from engine.drawn_by_move import before_move
from engine.game import Game, rules_failed
from engine.log import GameLog, LoggedMove, chosen
from engine.message import IllegalMove, Problem, say
from engine.state import Move, State
from engine.typed_scores import true_score


class Step(NamedTuple):
    before: State
    move: LoggedMove
    ruled: State
    """What the rules make of the move."""
    after: State
    """The table as it came to lie. It differs from `ruled` only after a violation or a gap."""


def opening(game: Game, log: GameLog) -> State:
    """The position at the first play."""
    teams = {player.seat: player.team or "" for player in log.players}
    state = game.start(log.seats, chosen(log.options, game.options), log.deal, teams)
    _require_cards(game, state)
    return _after_leavers(game, state, log, 0)


def advance(game: Game, state: State, logged: LoggedMove) -> Step:
    """Make a logged move, legal or not."""
    seat = logged.seat
    if seat not in state.seats:
        raise IllegalMove(say("rules-no-more-moves", seat=seat))
    acted = game.act(before_move(game, state, logged), seat, Move.parse(logged.move))
    drawn = game.draw(acted, seat, logged.drew)
    ruled = game.end_turn(drawn, seat)
    if not logged.table:
        return Step(state, logged, ruled, ruled)
    adopted = drawn.put(logged.table)
    return Step(
        state, logged, ruled, game.end_turn(game.resume(adopted) if logged.uncertain else adopted, seat)
    )


def require_legal(game: Game, state: State, logged: LoggedMove, fresh: bool) -> None:
    """Raise IllegalMove unless the move is legal. A `fresh` hand is as it was dealt."""
    seat, deck = logged.seat, state.at(game.deck(logged.seat))
    game.check(state._replace(due=seat) if logged.reseated else state, seat, Move.parse(logged.move))
    if not fresh and game.surplus(state, seat):
        raise IllegalMove(say("log-hand-size", seat=seat, count=len(state.hand(seat))))
    for card in logged.from_deck:
        if card not in (*deck, UNKNOWN) and UNKNOWN not in deck:
            raise IllegalMove(say("log-not-in-deck", seat=seat, card=card))


def steps(game: Game, log: GameLog) -> Iterator[Step]:
    """Yield the moves one by one. Raise Problem at the first that the log cannot account for.

    A move may break the rules only where the log says so, with a violation, as uncertain, or by being
    `silent` about its violations.
    """
    state, overrides = opening(game, log), log.overrides
    accused = {(violation.seat, violation.turn) for violation in log.violations}
    first_fault = min((violation.turn for violation in log.violations), default=len(log.moves) + 1)
    moved: set[Seat] = set()
    turn, irregular = 0, log.joined_late or log.silent
    for number, logged in enumerate(log.moves, 1):
        seat, is_play = logged.seat, logged.turn is not None
        turn += is_play
        irregular = irregular or logged.uncertain or turn >= first_fault or len(state.seats) < len(log.seats)
        try:
            is_past_end = not is_play or state.has_had_last_turn(seat)
            is_flagged = logged.uncertain or log.silent or (seat, turn) in accused
            excused = is_flagged or (irregular and is_past_end)
            step = _checked(game, state, logged, excused, irregular, fresh=irregular or seat not in moved)
        except Exception as error:
            why = error.message if isinstance(error, Problem) else rules_failed(game, error)
            raise Problem(say("log-bad-move", number=number, text=logged.move, why=why)) from error
        moved.add(seat)
        state = step.after
        if overrides and is_play:
            state = _after_leavers(game, state, log, turn)
            step = step._replace(after=state)
        yield step
    _require_score(game, state, log, irregular)


def final_state(game: Game, log: GameLog) -> State:
    """Replay the whole log, which proves that its moves and its score agree with the rules."""
    state = opening(game, log)
    for step in steps(game, log):
        state = step.after
    return state


def _checked(
    game: Game, state: State, logged: LoggedMove, excused: bool, irregular: bool, fresh: bool
) -> Step:
    _require_known(game, Move.parse(logged.move).cards + logged.from_deck)
    if not excused:
        require_legal(game, state, logged, fresh)
    if logged.table and not irregular:
        raise Problem(say("log-unexplained-table"))
    step = advance(game, state, logged)
    if logged.table or excused:
        _require_cards(game, step.after)
    return step


def _after_leavers(game: Game, state: State, log: GameLog, turn: int) -> State:
    for override in log.overrides:
        if override.type == "leave" and override.turn == turn and override.seat:
            state = game.leave(state, override.seat)
    return state


@cache
def _box(game: Game) -> dict[Card, int]:
    return dict(Counter(game.cards))


def _require_known(game: Game, cards: Iterable[Card]) -> None:
    if strange := set(cards).difference(_box(game)) - {UNKNOWN}:
        raise Problem(say("log-unknown-card", name=min(strange), game=game.id))


def _require_cards(game: Game, state: State) -> None:
    counts = Counter(chain.from_iterable(state.places.values()))
    _require_known(game, counts)
    del counts[UNKNOWN]
    if doubled := [card for card, count in counts.items() if count > 1 and count > _box(game)[card]]:
        raise Problem(say("log-doubled-card", card=min(doubled)))
    if misplaced := [place for place, cards in state.places.items() if not game.admits(place, cards)]:
        raise Problem(say("log-bad-place", name=misplaced[0], game=game.id))


def _require_score(game: Game, state: State, log: GameLog, irregular: bool) -> None:
    if log.status != "finished":
        return
    rulings = {each.type for each in log.overrides} | {each.type for each in log.corrections}
    if not (state.over or irregular or rulings & {"end", "finish"}):
        raise Problem(say("log-not-over"))
    if log.score is None:
        raise Problem(say("log-no-score"))
    score = true_score(game, state, log)
    for seat in dict.fromkeys((*score.totals, *log.score.totals)):
        logged, real = log.score.totals.get(seat, "-"), score.totals.get(seat, "-")
        if logged != real:
            raise Problem(say("log-wrong-score", seat=seat, logged=logged, real=real))
    # Release 1 let the last player at the table win.
    if set(score.winners) != set(log.score.winners) and not game.is_abandoned(state):
        raise Problem(say("log-wrong-winners", seats=score.winners))
    figures = [[(line.seat, line.item, line.points) for line in each.lines] for each in (score, log.score)]
    if figures[0] != figures[1]:
        raise Problem(say("log-wrong-lines"))
