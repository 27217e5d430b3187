"""The games at a table with no rules: where each begins and ends, and its log."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime
from hashlib import blake2b
from typing import NamedTuple

from engine.any_game.history import History, PastMove, oldest_first
from engine.any_game.moves import HAND_VERBS, Token, card_moves, token_moves
from engine.cards import Card, Seat
from engine.log import ANY, GameLog, LoggedCard, LoggedMove, Override, OverrideType, Player, Status
from engine.timeline import Frame, Person, TableState, face, first_frame, follow
from engine.timeline.interruptions import is_flipped, rewound_to

_LISTED = 12
"""A move on the table with more cards than this only counts them."""
_CLEARING_UP = 30
"""More moves than this are a game, whatever they are."""
_WORTH_KEEPING = 20
"""A game of so many moves is kept when the table is set back to before its first play."""
_SEAT = re.compile(r"[A-Za-z0-9_-]{1,64}")


class Heading(NamedTuple):
    """What a log says that the timeline does not tell."""

    table: str = ""
    title: str = ""
    missing_game: str | None = None
    simulated: bool = False


class _SavePoint(NamedTuple):
    table: TableState
    tokens: Mapping[str, Token]
    latest: PastMove | None


class _Pressed(NamedTuple):
    type: OverrideType
    time: float
    seat: Seat | None


class AnyGames:
    """Feed it one table's states in order. A game lasts until the host ends it or loads another."""

    def __init__(self, card: Callable[[Card], LoggedCard]) -> None:
        self.heading = Heading()
        self._card = card
        self._frame = first_frame()
        self._tokens: Mapping[str, Token] = {}
        self._history, self._pressed = History(), list[_Pressed]()
        self._save_points: list[_SavePoint] = []
        self._has_begun = self._was_loaded = False
        self._ended: GameLog | None = None
        """The last game, which stays the current one until the next has begun."""

    @property
    def is_playing(self) -> bool:
        return self._has_begun

    def see(self, table: TableState, tokens: Mapping[str, Token]) -> list[GameLog]:
        """Returns the games that this state has displaced for good."""
        self._was_loaded |= table.restart or not self._frame.number
        if self._was_loaded and not table.stacks:
            return []
        displaced = self._load(table, tokens) if self._was_loaded else []
        before, now = self._frame, follow(self._frame, table)
        moves = card_moves(before, now) + (
            [] if tokens is self._tokens else token_moves(self._tokens, tokens)
        )
        if is_flipped(before, now):
            moves = [move for move in moves if move.verb in HAND_VERBS]
        self._history.add(moves, before, now)
        self._frame, self._tokens, self._was_loaded = now, tokens, False
        self._save_points.append(_SavePoint(table, tokens, self._history.latest))
        if moves and not self._has_begun and self._is_game():
            displaced += [self._ended] if self._ended else []
            self._drop_clearing_up()
            self._has_begun, self._ended = True, None
        return displaced

    def obey(self, pressed: OverrideType, time: float, seat: Seat | None) -> None:
        if self._has_begun or not self._ended:
            self._pressed.append(_Pressed(pressed, time, seat))
            if pressed in ("end", "void"):
                self._ended = self._log("finished" if pressed == "end" else "void")
                self._start_afresh()
        elif pressed == "void":
            void = Override(type="void", turn=self._ended.plays, time=time - self._ended.started.timestamp())
            self._ended = self._ended.model_copy(
                update={"status": "void", "overrides": (*self._ended.overrides, void)}
            )

    def log(self) -> GameLog | None:
        """The current game, with its hidden cards."""
        return self._log("running") if self._has_begun else self._ended

    def release(self) -> list[GameLog]:
        """Give up the current game, because another is played now."""
        log = self._log("unfinished") if self._has_begun else self._ended
        self._ended = None
        self._start_afresh()
        return [log] if log else []

    def _start_afresh(self) -> None:
        self._history, self._pressed, self._has_begun = History(), [], False
        self._save_points = [_SavePoint(self._frame.table, self._tokens, None)]

    def _is_game(self) -> bool:
        """Whether the moves so far are a game. After one has ended, people first clear up."""
        verbs = [past.move.verb for past in oldest_first(self._history.latest)]
        since_shuffle = verbs[verbs.index("shuffle") :] if "shuffle" in verbs else []
        is_played = not {"play", "flip"}.isdisjoint(since_shuffle if self._ended else verbs)
        return is_played or "draw" in verbs or "pass" in verbs or len(verbs) > _CLEARING_UP

    def _drop_clearing_up(self) -> None:
        """A game that follows another begins with the last shuffle."""
        moves = oldest_first(self._history.latest)
        if self._ended and (shuffles := [past for past in moves if past.move.verb == "shuffle"]):
            shuffles[-1].previous = None

    def _load(self, table: TableState, tokens: Mapping[str, Token]) -> list[GameLog]:
        """Go on from the moment that a loaded table shows. Another table, or the start, ends the game."""
        point = _most_like(self._save_points, table, tokens)
        kept = oldest_first(point and point.latest)
        is_restart = all(past.move.verb != "play" for past in kept)
        is_long = len(oldest_first(self._history.latest)) - len(kept) >= _WORTH_KEEPING
        displaced = []
        if not point or (is_restart and is_long):
            displaced = self.release()
            self._save_points, point = [], _SavePoint(table, tokens, None)
        self._save_points = [each for each in self._save_points if each.table.time <= point.table.time]
        self._history.go_back(point.latest)
        self._frame, self._tokens = follow(first_frame(), point.table), dict(tokens)
        return displaced

    def _log(self, status: Status) -> GameLog | None:
        moves = oldest_first(self._history.latest)
        if not moves or not (players := _players(moves, self._frame.table)):
            return None
        start, stamp = moves[0].start
        logged, turn = [], 0
        for past in moves:
            turn += past.move.verb == "play"
            logged.append(self._logged(past, turn, start))
        plays = [past.time for past in moves if past.move.verb == "play"]
        overrides = [
            Override(
                type=pressed, turn=sum(at <= time for at in plays), time=round(time - start, 1), seat=seat
            )
            for pressed, time, seat in self._pressed
            if time >= start and (seat is None or _SEAT.fullmatch(seat))
        ]
        return GameLog(
            format="tts-game-log",
            version=1,
            id=blake2b(
                f"{self.heading.table} {stamp} {ANY}".encode(errors="replace"), digest_size=6
            ).hexdigest(),
            game=ANY,
            started=datetime.fromtimestamp(int(start), UTC),
            status=status,
            players=players,
            deal={},
            moves=tuple(logged),
            overrides=tuple(overrides),
            **self.heading._asdict(),
        )

    def _logged(self, past: PastMove, turn: int, start: float) -> LoggedMove:
        move = past.move
        is_listed = move.verb in HAND_VERBS or (len(move.cards) <= _LISTED and move.verb != "shuffle")
        cards = tuple(self._card(face(card)) for card in move.cards) if is_listed else ()
        words = (
            move.verb,
            *(str("-" if card.id is None else card.id) for card in cards),
            *filter(None, move.values),
        )
        return LoggedMove(
            seat=move.seat,
            move=" ".join(words),
            turn=turn if move.verb == "play" else None,
            time=round(past.time - start, 1),
            face_down=bool(cards and past.unseen),
            cards=cards,
            count=len(move.cards or move.values),
            to=move.to,
            label=move.label,
        )


def _most_like(
    points: Sequence[_SavePoint], table: TableState, tokens: Mapping[str, Token]
) -> _SavePoint | None:
    """Preferably one with the same stacks in the same order, and then with the same values on its dice."""

    def piles(state: TableState) -> set[object]:
        return {(stack.hand, stack.cards) for stack in state.stacks}

    def values(some: Mapping[str, Token]) -> set[object]:
        return {(guid, token.value) for guid, token in some.items()}

    wanted = piles(table)
    same = [
        point
        for point in points
        if len(point.table.stacks) == len(table.stacks) and piles(point.table) == wanted
    ]
    same = [point for point in same if values(point.tokens) == values(tokens)] or same
    candidates = same or points
    found = rewound_to([Frame(number, point.table) for number, point in enumerate(candidates)], table)
    return candidates[found[1]] if found else next(reversed(same), None)


def _players(moves: Sequence[PastMove], table: TableState) -> tuple[Player, ...]:
    """Those whose hands were used; or else those who moved something; or else all who are seated."""
    by_hand = {
        seat for past in moves if past.move.verb in HAND_VERBS for seat in (past.move.seat, past.move.to)
    }
    movers = {past.move.seat for past in moves} - {""}
    chosen = by_hand or movers or set(table.people) - {"Grey"}
    seats = [seat for seat in dict.fromkeys((*table.chairs, *sorted(filter(None, chosen)))) if seat in chosen]
    sittings = Counter((past.move.seat, past.person) for past in moves if past.person)
    people = {**table.people, **dict(pair for pair, _ in reversed(sittings.most_common()))}
    return tuple(_player(seat, people.get(seat, Person(""))) for seat in seats if _SEAT.fullmatch(seat))


def _player(seat: Seat, person: Person) -> Player:
    return Player(seat=seat, name=person.name, id=person.alias, bot=person.bot)
