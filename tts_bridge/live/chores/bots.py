"""The bots at a live table. They think on a thread of their own, so a request never waits for one."""

from concurrent.futures import Future, ThreadPoolExecutor
from random import Random
from threading import Thread

from engine.cards import Seat
from engine.game import Game
from engine.log import GameLog
from engine.state import Move, State

LEVELS = {"easy": "random", "medium": "greedy", "hard": "search"}
"""The bot of `engine.review.bots` that plays at each level."""
PLAYOUTS, PLAIN_PLAYOUTS = 1000, 20
"""For each candidate move: with the game's kernel, and with its plain rules."""


def bot_move(
    game: Game, state: State, log: GameLog | None, seat: Seat, level: str, seed: int, compiled: bool
) -> Move:
    """It rests on nothing that the seat could not see."""
    from engine.review.bots import BOTS
    from engine.review.search import known_to

    seen = (
        Move.parse(each.move)
        for each in (log.moves if log else ())
        if each.seat == seat or not each.face_down
    )
    view = known_to(
        game, seat, state, tuple(card for move in seen if move.verb == "discard" for card in move.cards)
    )
    playouts = PLAYOUTS if compiled else PLAIN_PLAYOUTS
    return BOTS[LEVELS[level]](game, view, seat, playouts, Random(seed), compiled)


class BotThinker:
    """Until a game's kernel has been compiled in the background, its bots think with the plain rules."""

    def __init__(self, rng: Random | None = None) -> None:
        self.rng = rng or Random()
        """For the bots' choices, and for the bridge's deals."""
        self._thread = ThreadPoolExecutor(1, "bots")
        self._compiled: dict[str, bool] = {}

    def think(self, game: Game, state: State, log: GameLog | None, seat: Seat, level: str) -> Future[Move]:
        if level != "easy" and game.id not in self._compiled:
            self._compiled[game.id] = False
            Thread(target=self._compile, args=(game,), daemon=True).start()
        seed, compiled = self.rng.getrandbits(64), self._compiled.get(game.id, False)
        return self._thread.submit(bot_move, game, state, log, seat, level, seed, compiled)

    def _compile(self, game: Game) -> None:
        from engine.review.search import kernel_of, known_to, try_moves

        if kernel_of(game):
            state = game.deal([str(number) for number in range(game.players[0])])
            seat = game.movers(state)[0]
            try_moves(game, known_to(game, seat, state, ()), seat, game.legal_moves(state, seat), 1, 0)
            self._compiled[game.id] = True
