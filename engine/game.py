"""What a game's rules must provide, and the turn that all games share."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from random import Random
from traceback import extract_tb

from engine.cards import UNKNOWN, Cards, Place, Places, Seat, without
from engine.message import IllegalMove, Message, Problem, say
from engine.state import Move, Score, ScoreLine, State


class Game(ABC):
    """The rules of one game. A turn is `act`, the draws, and `end_turn`.

    A game fills in the abstract methods, and overrides another only where the default is wrong for it.
    """

    id: str
    players: range
    cards: Cards
    """Every card that can be in play, with each copy listed."""
    options: tuple[str, ...] = ()
    lowest_wins: bool = False
    hand_size: int | None = None
    """If set, a seat draws back up to so many cards after its move, while its deck lasts."""

    @abstractmethod
    def shuffle(self, seats: Sequence[Seat], options: frozenset[str], rng: Random) -> Places:
        """A random set-up: the cards of each place."""

    @abstractmethod
    def choices(self, state: State, seat: Seat) -> list[Move]:
        """What the seat could do with its cards, supposing that it may move."""

    @abstractmethod
    def act(self, state: State, seat: Seat, move: Move) -> State:
        """Move the cards as the move says, legal or not. Raise IllegalMove if it is no move at all."""

    @abstractmethod
    def end_turn(self, state: State, seat: Seat) -> State:
        """Work out who is next, and whether the end has come."""

    @abstractmethod
    def score_lines(self, state: State) -> Iterable[ScoreLine]:
        """The figures that add up to the score, were the game to end now."""

    def resume(self, state: State) -> State:
        """Set what the cards alone tell, such as who is due: at the deal, or after turns that nobody saw."""
        return state

    def may_move(self, state: State, seat: Seat) -> bool:
        return seat in state.seats and seat not in state.done and state.due in (None, seat)

    def why_illegal(self, state: State, seat: Seat, move: Move) -> Message:
        """The reason that a move of the seat's own cards is not among its `choices`."""
        return say("rules-illegal-play", seat=seat, move=str(move), game=self.id)

    def verify(self, state: State, seat: Seat, move: Move) -> None:
        """Raise IllegalMove unless the move is one of the seat's `choices`. The seat holds its cards."""
        if UNKNOWN not in state.hand(seat) and not any(map(move.is_like, self.choices(state, seat))):
            raise IllegalMove(self.why_illegal(state, seat, move))

    def is_play(self, state: State, seat: Seat, move: Move) -> bool:
        """Whether the move gets a turn number. One that all seats make at once is nobody's turn."""
        return True

    def winners(self, state: State, totals: Mapping[Seat, int]) -> tuple[tuple[Seat, ...], Message]:
        """Who wins with these totals, and why."""
        best = min(totals.values()) if self.lowest_wins else max(totals.values())
        seats = tuple(seat for seat in state.seats if totals[seat] == best)
        rule = "shared" if len(seats) > 1 else "lowest" if self.lowest_wins else "highest"
        return seats, say(f"rules-win-{rule}", seats=seats, points=best)

    def teams(self, seats: Sequence[Seat]) -> Mapping[Seat, str]:
        """The suit that each seat is dealt as its own, in a game that has teams."""
        return {}

    def deck(self, seat: Seat) -> Place:
        """Where the seat draws from."""
        return "deck"

    def surplus(self, state: State, seat: Seat) -> int:
        """How many cards the seat holds too many. Negative while it has yet to draw."""
        if self.hand_size is None:
            return 0
        return max(len(state.hand(seat)) - self.hand_size, -len(state.at(self.deck(seat))))

    def admits(self, place: Place, cards: Cards) -> bool:
        """Whether the rules can work with these cards in this place, as a log may claim anything."""
        return True

    def score(self, state: State) -> Score:
        """The itemised score, were the game to end now. Whoever is left alone at the table wins nothing."""
        lines, totals = tuple(self.score_lines(state)), dict.fromkeys(state.seats, 0)
        for line in lines:
            totals[line.seat] += line.points
        if self.is_abandoned(state):
            return Score(totals, (), say("rules-no-winner"), lines)
        return Score(totals, *self.winners(state, totals), lines)

    def is_abandoned(self, state: State) -> bool:
        return len(state.seats) == 1 and 1 not in self.players

    def movers(self, state: State) -> list[Seat]:
        """The seats that may move now, the one that is due first."""
        seats = [seat for seat in state.seats if self.may_move(state, seat)]
        return sorted(seats, key=lambda seat: seat != state.due)

    def deal(self, seats: Sequence[Seat], options: Iterable[str] = (), rng: Random | None = None) -> State:
        """Shuffle and deal for the seats, which are listed in turn order."""
        if len(seats) not in self.players:
            raise Problem(wrong_player_count(self, len(seats)))
        chosen = frozenset(options)
        require_options(self, chosen)
        return self.start(seats, chosen, self.shuffle(seats, chosen, rng or Random()), self.teams(seats))

    def start(
        self, seats: Sequence[Seat], options: Iterable[str], places: Places, teams: Mapping[Seat, str]
    ) -> State:
        """The state of a table that was found as it is."""
        return self.resume(State(tuple(seats), frozenset(options), places, teams))

    def legal_moves(self, state: State, seat: Seat) -> list[Move]:
        return self.choices(state, seat) if self.may_move(state, seat) else []

    def check(self, state: State, seat: Seat, move: Move) -> None:
        """Raise IllegalMove, with the reason, unless the seat may make this move now."""
        if not self.may_move(state, seat):
            if state.due and seat in state.seats:
                raise IllegalMove(say("rules-not-your-turn", seat=seat, due_seat=state.due))
            raise IllegalMove(say("rules-no-more-moves", seat=seat))
        hand = state.hand(seat)
        for card in move.cards:
            if card not in hand and UNKNOWN not in hand:
                raise IllegalMove(say("rules-not-in-hand", seat=seat, card=card))
            hand = without(hand, (card,))
        self.verify(state, seat, move)

    def draw(self, state: State, seat: Seat, cards: Cards | None = None) -> State:
        """Draw these cards, or else as many from the top of the deck as the rules ask."""
        deck = self.deck(seat)
        if cards is None:
            while state.at(deck) and self.surplus(state, seat) < 0:
                state = self.draw(state, seat, state.at(deck)[:1])
            return state
        if not cards:
            return state
        return state.put({deck: without(state.at(deck), cards), f"hand:{seat}": state.hand(seat) + cards})

    def play(self, state: State, seat: Seat, move: Move | str) -> State:
        """One whole legal turn, drawing from the top of the deck."""
        move = Move.parse(move) if isinstance(move, str) else move
        self.check(state, seat, move)
        return self.end_turn(self.draw(self.act(state, seat, move), seat), seat)

    def leave(self, state: State, seat: Seat) -> State:
        """Take a seat out of the game. Its cards stay where they are, and it gets no score."""
        if seat not in state.seats or len(state.seats) == 1:
            return state
        before = state.after(seat)[-2]
        rest = state._replace(
            seats=tuple(other for other in state.seats if other != seat),
            last_turns=state.last_turns and state.last_turns - {seat},
        )
        return self.end_turn(rest, before) if state.due == seat else rest


def wrong_player_count(game: Game, count: int) -> Message:
    return say("rules-players", game=game.id, least=game.players[0], most=game.players[-1], count=count)


def require_options(game: Game, options: Iterable[str]) -> None:
    if strange := set(options).difference(game.options):
        raise Problem(say("rules-no-such-option", game=game.id, name=min(strange), known=game.options))


def rules_failed(game: Game, error: Exception) -> Message:
    """A game from outside may be faulty, or unprepared for what an edited log claims."""
    where = "".join(f", {Path(at.filename).name}:{at.lineno}" for at in extract_tb(error.__traceback__)[-1:])
    return say("rules-failed", game=game.id, error=f"{type(error).__name__}: {error}{where}")
