"""The test kit's first half: play a game's rules at random, and hold them to what the bridge relies on."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from itertools import chain
from random import Random
from traceback import extract_tb

from engine.cards import Card, Seat, kind, without
from engine.default_layout import SEATS
from engine.drawn_by_move import dealt_by
from engine.log import GameLog, LoggedMove, Player
from engine.message import IllegalMove, Message, Problem
from engine.replay import final_state
from engine.secrecy import log_for, state_for
from engine.spec import GameSpec
from engine.state import Move, State
from tts_bridge.sim.players.planner import LONGEST_GAME
from tts_bridge.text import render

_CHOICES_CHECKED = 5
"""Of a seat's choices at each turn, as there may be hundreds."""


class GameCheckError(AssertionError):
    """What the author of a game has to put right."""


@contextmanager
def explained(advice: str) -> Iterator[None]:
    """Turn any error of the rules into advice. The error stays as its cause, with its traceback."""
    try:
        yield
    except GameCheckError:
        raise
    except Exception as error:
        cause = error.__cause__ or error
        why = (
            render(error.message, "en") if isinstance(error, Problem) else f"{type(error).__name__}: {error}"
        )
        why += "".join(
            f" (line {at.lineno} of {at.filename}: {at.line})" for at in extract_tb(cause.__traceback__)[-1:]
        )
        raise GameCheckError(f"{advice} The error was: {why}") from error


def named_in(text: str, cards: Iterable[Card]) -> list[Card]:
    return sorted(set(re.findall(r"[a-z][a-z0-9]*-[a-z0-9]+", text)).intersection(cards))


class RandomGame:
    """One game of random legal moves. `check` raises GameCheckError at the first thing that is wrong."""

    def __init__(self, spec: GameSpec, players: int, options: Sequence[str], seed: int) -> None:
        self.spec, self.rules, self.seats, self.options = spec, spec.rules, SEATS[:players], options
        self.seed, self.rng = seed, Random(seed)
        self.moves: list[LoggedMove] = []
        self.forms: dict[object, Move] = {}
        """A move of each kind that has been legal."""
        self.shown: set[Card] = set()
        """The cards that have lain in an open place."""

    def __str__(self) -> str:
        moves = "; ".join(f"{move.seat}: {move.move}" for move in self.moves[-3:]) or "none"
        deal = f"rules.deal({list(self.seats)}, {list(self.options)}, Random({self.seed}))"
        return f"The game began with {deal}. Moves made: {len(self.moves)}. The last of them: {moves}."

    def check(self) -> None:
        state = deal = self._deal()
        while not state.over:
            _require(
                len(self.moves) < LONGEST_GAME,
                "The game does not end. `end_turn` must return `state.ended()`.",
            )
            self._check_table(deal, state)
            state = self._turn(state)
        self._check_table(deal, state)
        self._check_log(deal, state)

    def _deal(self) -> State:
        with explained("`shuffle` or `resume` failed."):
            deal = self.rules.deal(self.seats, self.options, self.rng)
            again = self.rules.deal(self.seats, self.options, Random(self.seed))
        _require(
            deal == again, "The same seed gave two deals. `shuffle` must use only the `rng` that it is given."
        )
        strange = without(_cards_of(deal).elements(), self.rules.cards)
        _require(
            not strange, f"`shuffle` deals {', '.join(strange)}. List every card, and every copy, in `cards`."
        )
        return deal

    def _check_table(self, deal: State, state: State) -> None:
        for place, cards in state.places.items():
            _require(isinstance(cards, tuple), f"The cards of {place!r} must be a tuple.")
            _require(kind(place) in self.spec.kinds, f"The place {place!r} needs a PlaceSpec in `places`.")
            self.shown.update(cards if self.spec.may_see(None, place) else ())
        lost, added = _cards_of(deal) - _cards_of(state), _cards_of(state) - _cards_of(deal)
        _require(
            not lost, f"{', '.join(lost)} vanished. Move cards with `state.transfer`, if need be to a pile."
        )
        _require(not added, f"{', '.join(added)} appeared from nowhere. Move cards with `state.transfer`.")
        leaked = named_in(repr(state.extra), set(self.rules.cards) - self.shown)
        _require(
            not leaked, f"`state.extra` is public, but names the hidden {', '.join(leaked)}. Use a place."
        )

    def _turn(self, state: State) -> State:
        with explained("`may_move` or `choices` failed."):
            movers = self.rules.movers(state)
            _require(movers, "Nobody may move, but the game is not over. See `end_turn` and `may_move`.")
            seat = state.due or self.rng.choice(movers)
            choices = self.rules.legal_moves(state, seat)
        _require(
            choices,
            f"{seat} is to move, but `choices` is empty. Skip the seat in `end_turn`, or end the game.",
        )
        self._check_choices(state, seat, choices)
        self._check_refusal(state, seat, self.rng.choice(choices))
        self.forms |= {(move.verb, move.numbers): move for move in choices}
        self._check_refusal(state, seat, self.rng.choice(list(self.forms.values())))
        move, places, deck = self.rng.choice(choices), dict(state.places), self.rules.deck(seat)
        with explained(f"`act` or `end_turn` failed on {seat}'s legal move `{move}`."):
            acted = self.rules.act(state, seat, move)
            _require(state.places == places, "`act` changed the state that it was given. Return a new one.")
            after = self.rules.play(state, seat, move)
        seen = chain.from_iterable(
            cards for place, cards in acted.places.items() if self.spec.may_see(None, place)
        )
        plays = sum(each.turn is not None for each in self.moves)
        logged = LoggedMove(
            seat=seat,
            move=str(move),
            turn=plays + 1 if self.rules.is_play(state, seat, move) else None,
            drew=without(acted.at(deck), self.rules.draw(acted, seat).at(deck)),
            dealt=dealt_by(state, acted, deck),
            face_down=bool(without(move.cards, seen)),
        )
        self.moves.append(logged)
        return after

    def _check_choices(self, state: State, seat: Seat, choices: list[Move]) -> None:
        for move in self.rng.sample(choices, min(len(choices), _CHOICES_CHECKED)):
            _require(
                Move.parse(str(move)) == move,
                f"{move!r} cannot be logged. A move is one word, a tuple of numbers and a tuple of cards.",
            )
            if move.numbers:
                require_text(Message(f"{self.rules.id}-move-{move.verb}" + "-N" * len(move.numbers)))
            with explained(f"`choices` offers {seat} `{move}`, but the rules refuse it."):
                self.rules.check(state, seat, move)
        with explained(f"`choices` failed on what {seat} can see, where every hidden card is '?'."):
            from_view = self.rules.choices(state_for(self.rules, seat, state), seat)
        _require(
            set(from_view) == set(choices),
            f"{seat}'s `choices` depend on cards that {seat} may not see, so they would give those away.",
        )

    def _check_refusal(self, state: State, seat: Seat, legal: Move) -> None:
        """Try a move of this form with any cards of the hand. The seat is told why that is refused."""
        hand = state.hand(seat)
        move = legal._replace(cards=tuple(self.rng.sample(hand, min(len(hand), len(legal.cards)))))
        if len(move.cards) < len(legal.cards):
            return
        with explained(f"`why_illegal` failed on {seat}'s move `{move}`."):
            try:
                self.rules.verify(state, seat, move)
            except IllegalMove as refusal:
                require_text(refusal.message)
                known = chain(self.shown, *state_for(self.rules, seat, state).places.values())
                leaked = named_in(repr(refusal.message), set(self.rules.cards).difference(known))
                is_not_held = not move.cards and refusal.message.key == "rules-not-in-hand"
                _require(
                    is_not_held or not leaked,
                    f"`why_illegal` tells {seat} of the hidden {', '.join(leaked)}.",
                )

    def _check_log(self, deal: State, end: State) -> None:
        with explained("`score_lines` or `winners` failed."):
            score = self.rules.score(end)
        for message in (score.why, *(line.why for line in score.lines)):
            require_text(message)
        log = GameLog(
            format="tts-game-log",
            version=1,
            id="check",
            game=self.rules.id,
            started=datetime.now(UTC),
            status="finished",
            options=dict.fromkeys(self.options, True),
            players=tuple(Player(seat=seat, team=deal.teams.get(seat)) for seat in deal.seats),
            deal=dict(deal.places),
            moves=tuple(self.moves),
            score=score,
        )
        advice = "The game does not replay. Only `shuffle` may use chance, and only `State` may remember."
        with explained(advice):
            replayed = final_state(self.rules, GameLog.model_validate_json(log.model_dump_json()))
        _require(replayed.places == end.places, advice)
        running = log.up_to(len(self.moves) - 1).model_copy(update={"status": "running"})
        for viewer in (None, self.rng.choice(self.seats)):
            with explained("The rules must cope with '?' for each card that a watcher may not see."):
                self.rules.score(final_state(self.rules, log_for(viewer, running)))


def require_text(message: Message) -> None:
    _require(render(message, "en") != message.key, f"The English messages lack {message.key!r}.")


def _require(condition: object, advice: str) -> None:
    if not condition:
        raise GameCheckError(advice)


def _cards_of(state: State) -> Counter[Card]:
    return Counter(chain.from_iterable(state.places.values()))
