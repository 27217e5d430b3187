"""A position as a page draws it: the cards, who may see them, and the score. See `types.js`."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import Any, NamedTuple, Self, TypeAlias, TypeVar

from engine.cards import Place, Seat
from engine.game import Game
from engine.games import spec_of
from engine.secrecy import may_see
from engine.state import Move, Score, ScoreLine, State
from engine.typed_scores import CORRECTION
from tts_bridge.text.page_texts import worded
from tts_bridge.web.viewer.card_ids import NumberedPlaces, number_cards

Json: TypeAlias = dict[str, Any]
T = TypeVar("T")


class Position(NamedTuple):
    game: Game
    state: State
    pieces: NumberedPlaces
    lines: dict[str, list[ScoreLine]]
    """The running score, by item."""
    fresh_ids: Iterator[int]

    @classmethod
    def empty(cls, game: Game, seats: tuple[Seat, ...]) -> Self:
        """The table before the deal."""
        return cls(game, State(seats, frozenset(), {}, {}), {}, {}, count())

    def to(self, state: State, by_way_of: NumberedPlaces | None = None) -> tuple[Self, Json]:
        """The position of another state, and what a page must change to get there."""
        pieces = number_cards(by_way_of or self.pieces, state.places, self.fresh_ids)
        score = self.game.score(state)
        lines: dict[str, list[ScoreLine]] = {}
        for line in score.lines:
            lines.setdefault(line.item, []).append(line)
        change = {
            "places": {
                place: {"pieces": lying, "viewers": _viewers(self.game, place, state.seats)}
                for place, lying in _changed(self.pieces, pieces).items()
            },
            "lines": {item: list(map(_line, its)) for item, its in _changed(self.lines, lines).items()},
            "totals": score.totals,
            "due": state.due,
            "lastRound": bool(state.last_turns),
            "played": [],
            "collected": {},
            "scene": None,
        }
        return self._replace(state=state, pieces=pieces, lines=lines), change

    def play(self, seat: Seat, move: Move, outcome: State | None = None) -> tuple[Self, Json]:
        """Like `to`, by way of a move. Without an `outcome` it stops before the draw."""
        acted, hand = self.game.act(self.state, seat, move), f"hand:{seat}"
        laid = number_cards(self.pieces, acted.places, self.fresh_ids)
        position, change = self.to(outcome or acted, laid)
        left = [piece for piece in self.pieces.get(hand, ()) if piece not in laid.get(hand, ())]
        named = [piece for piece in left if piece.card in move.cards]
        return position, change | {
            "played": [piece.id for piece in named or left],
            "collected": {
                place: cards
                for place, cards in acted.places.items()
                if cards and not position.state.at(place) and may_see(self.game, None, place)
            },
            "scene": spec_of(self.game.id).board.scene(self.state, move, position.state),
        }


def _changed(old: Mapping[str, Sequence[T]], new: Mapping[str, Sequence[T]]) -> dict[str, Sequence[T]]:
    return {key: new.get(key, ()) for key in {**old, **new} if old.get(key) != new.get(key)}


def with_typed_totals(position: Json, score: Score) -> Json:
    """The last position, with a figure for each total that the host has corrected."""
    typed = [_line(line) for line in score.lines if line.item == CORRECTION]
    lines = position["lines"] | ({CORRECTION: typed} if typed else {})
    return position | {"lines": lines, "totals": score.totals}


def _viewers(game: Game, place: Place, seats: tuple[Seat, ...]) -> list[Seat] | None:
    return None if may_see(game, None, place) else [seat for seat in seats if may_see(game, seat, place)]


def _line(line: ScoreLine) -> Json:
    figure = {"seat": line.seat, "points": line.points, "leads": line.leads}
    return figure | {"why": worded(line.why), "values": line.why.values}
