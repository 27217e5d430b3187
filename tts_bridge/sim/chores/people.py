"""The people, who know the game as it truly goes, and so what its log must say."""

from concurrent.futures import Future
from random import Random
from typing import NamedTuple

from engine.cards import Cards, Seat, without
from engine.game import Game
from engine.log import GameLog
from engine.spec import GameSpec
from engine.state import Move, State
from tts_bridge.live.chores.bots import BotThinker, bot_move
from tts_bridge.sim.chores.sight import Sight
from tts_bridge.sim.fake_tts import FakeTTS

GLANCE = 0.25
"""Seconds between two looks at the table."""
_PATIENCE = 120.0
"""Seconds without a move after which people give the game up."""
_DEALING = 15.0
"""Seconds after which the host presses the button again."""
_SLOPPINESS = 0.15
"""In card widths, by how much a card may miss its spot."""


class WatchedThinker(BotThinker):
    """It thinks at once and with the plain rules, so that a seed gives one game, and remembers its moves."""

    def __init__(self, seed: int) -> None:
        super().__init__(Random(seed))
        self.latest: dict[Seat, tuple[State, Move]] = {}

    def think(self, game: Game, state: State, log: GameLog | None, seat: Seat, level: str) -> Future[Move]:
        thought: Future[Move] = Future()
        thought.set_result(bot_move(game, state, log, seat, level, self.rng.getrandbits(64), compiled=False))
        self.latest[seat] = state, thought.result()
        return thought


class TrueGame(NamedTuple):
    state: State
    moves: tuple[tuple[Seat, Move, State], ...] = ()
    """Each with the state before it."""
    drawing: Seat | None = None
    """The seat whose move is made, but whose hand has yet to be refilled."""
    chosen: tuple[tuple[Seat, Move], ...] = ()
    """In secret."""


class People:
    game: TrueGame

    def __init__(self, spec: GameSpec, tts: FakeTTS, thinker: WatchedThinker, rng: Random) -> None:
        self.spec, self.rules, self.tts, self.rng = spec, spec.rules, tts, rng
        self.sight, self._thinker = Sight(spec, tts), thinker

    def deal(self, seats: list[Seat], options: list[str]) -> bool:
        """The host presses the button, and all wait for their cards. `seats` are clockwise."""
        host = next(seat for seat, person in self.tts.people.items() if person.host)
        for _ in range(round(_PATIENCE / _DEALING)):
            self.tts.player(host).click("deal")
            if host in self.tts.dialogs:
                self.tts.player(host).answer()
            self.wait(1)
            for _ in range(round(_DEALING / GLANCE)):
                if state := self.sight.deal(seats, options):
                    self.game = TrueGame(state)
                    self.wait(1)
                    return True
                self.wait(GLANCE)
        return False

    def play(self) -> bool:
        """Play to the end, and say whether they got there."""
        progress = self.tts.clock.now, self.game
        while not self.game.state.over and self.tts.clock.now - progress[0] < _PATIENCE:
            self.glance()
            if len(self.game.moves) != len(progress[1].moves):
                progress = self.tts.clock.now, self.game
        return self.game.state.over

    def wait(self, seconds: float) -> None:
        self.tts.wait(seconds)

    def glance(self) -> None:
        self.wait(GLANCE)
        self.follow()
        state = self.game.state
        for seat in list(self.tts.dialogs):
            self.answer(seat)
        for seat in list(self.tts.hand_choices):
            if not self.game.drawing and self.rules.may_move(state, seat):
                self._choose_in_hand(seat)
        if self.game.drawing or self._is_secret(state):
            return
        for seat in [seat for seat in self.rules.movers(state) if seat in self.tts.people][:1]:
            if not state.due or (state.due == seat and self.is_ready(seat)):
                self.take_turn(seat)

    def is_ready(self, seat: Seat) -> bool:
        """They wait until the table shows that it is their turn."""
        return self.tts.turn == seat

    def follow(self) -> None:
        """Take note of what the table has done."""
        game, rules = self.game, self.rules
        for deck in set(map(rules.deck, game.state.seats)):
            if stack := self.sight.stack(game.state.at(deck)):
                self.game = game = game._replace(state=game.state.put({deck: self.sight.cards_in(stack)}))
        if game.drawing:
            state = self._with_real_hand(game.state, game.drawing)
            if state and rules.surplus(state, game.drawing) == 0:
                self.game = game = game._replace(state=rules.end_turn(state, game.drawing), drawing=None)
        if not game.drawing and self._is_secret(game.state):
            self._follow_secret_moves()
        elif not game.drawing and not game.state.over:
            for seat in (seat for seat in rules.movers(game.state) if seat not in self.tts.people):
                self._follow_bot(seat)

    def take_turn(self, seat: Seat) -> None:
        state = self._with_real_hand(self.game.state, seat)
        if state and len(state.hand(seat)) == len(self.game.state.hand(seat)):
            self.game = self.game._replace(state=state)
            move = self.rng.choice(self.rules.legal_moves(state, seat))
            if self.lay(seat, move):
                self.note(seat, move)

    def lay(self, seat: Seat, move: Move) -> bool:
        """Put the move's cards down, unless the table has yet to be tidied there."""
        state = self.game.state
        after = self.rules.act(state, seat, move)
        if not without(state.hand(seat), after.hand(seat)):
            return self._draw(seat, after)
        cards = self.sight.hand_cards(seat, move.cards or without(state.hand(seat), after.hand(seat)))
        if not (points := self.sight.where_to_lay(state, after, move)):
            return False
        player = self.tts.player(seat)
        for number, (card, point) in enumerate(zip(cards, points, strict=False)):
            self.tts.wait(0.6 * bool(number))
            player.pick_up(card)
            self.tts.wait(0.4)
            x, z = (
                each + self.rng.uniform(-1, 1) * _SLOPPINESS * card.width for each in (point.real, point.imag)
            )
            player.drop(card, x, z)
        return True

    def _draw(self, seat: Seat, after: State) -> bool:
        """In some games that is a move."""
        state = self.game.state
        for place, cards in state.places.items():
            if (count := len(cards) - len(after.at(place))) > 0:
                if not (stack := self.sight.stack(cards)):
                    return False
                self.tts.player(seat).draw(stack, count)
                self.tts.wait(1)
        return True

    def answer(self, seat: Seat) -> None:
        """Say which of the moves that a card can stand for was meant."""
        choices, (_, move, _) = self.tts.dialogs[seat].choices, self.game.moves[-1]
        self.tts.player(seat).answer(choices[move.numbers[-1] - 1])

    def note(self, seat: Seat, move: Move) -> None:
        state, moves = self.game.state, self.game.moves
        self.game = TrueGame(self.rules.act(state, seat, move), (*moves, (seat, move, state)), seat)

    def _with_real_hand(self, state: State, seat: Seat) -> State | None:
        """None if the hand holds a card that cannot have come from the deck, or one is held or arriving."""
        hand, deck = self.sight.hand(seat), self.rules.deck(seat)
        pool = state.hand(seat) + state.at(deck)
        if without(hand, pool) or self.sight.is_hand_changing(seat):
            return None
        return state.put(
            {f"hand:{seat}": hand} | ({deck: without(pool, hand)} if pool[len(state.hand(seat)) :] else {})
        )

    def _follow_bot(self, seat: Seat) -> None:
        """The bridge may number the lines in another order, so they are told by their cards."""
        state = self.game.state
        seen, move = self._thinker.latest.get(seat, (state, None))
        hand, lines = sorted(state.hand(seat)), self._lines(state)
        if not move or (sorted(seen.hand(seat)), self._lines(seen)) != (hand, lines):
            return
        outcome = self.rules.act(seen, seat, move)
        if sorted(self.sight.hand(seat)) != hand or outcome.places == seen.places:
            for each in self.rules.legal_moves(state, seat):
                is_alike = (each.verb, each.cards) == (move.verb, move.cards)
                if is_alike and self._lines(self.rules.act(state, seat, each)) == self._lines(outcome):
                    self.note(seat, each)
                    break

    def _lines(self, state: State) -> list[Cards]:
        return sorted(filter(None, map(state.at, self.sight.line_places(state))))

    def _is_secret(self, state: State) -> bool:
        seats = [] if state.due else self.rules.movers(state)[:1]
        return any(
            not self.rules.is_play(state, seat, self.rules.legal_moves(state, seat)[0]) for seat in seats
        )

    def _choose_in_hand(self, seat: Seat) -> None:
        held = self.game.state.put({f"hand:{seat}": self.sight.hand(seat)})
        move = self.rng.choice(self.rules.legal_moves(held, seat))
        self.tts.player(seat).choose(self.sight.hand_cards(seat, move.cards))
        self.game = self.game._replace(chosen=tuple((dict(self.game.chosen) | {seat: move}).items()))

    def _follow_secret_moves(self) -> None:
        state = self.game.state
        if any(
            set(state.hand(seat)) <= set(self.sight.hand(seat)) or self.tts.hand_choices
            for seat in state.seats
        ):
            return
        if any(each.held_by for each in self.tts.cards):
            return
        bots = {seat: move for seat, (_, move) in self._thinker.latest.items()}
        for seat, move in (bots | dict(self.game.chosen)).items():
            self.note(seat, move)
            self.game = self.game._replace(state=self.rules.end_turn(self.game.state, seat), drawing=None)
