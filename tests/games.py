"""Random legal games, for tests that need a log and no table."""

from datetime import UTC, datetime
from random import Random

from engine.cards import without
from engine.drawn_by_move import dealt_by
from engine.games import GAMES
from engine.log import GameLog, LoggedMove, Player

SEATS = ("White", "Red", "Yellow", "Green", "Blue", "Pink")
NAMES = ("토끼", "Alice", "모자 장수", "Dodo", "Cheshire", "Humpty")

SETUPS = [
    (game.id, players, options)
    for game in GAMES.values()
    for players in game.players
    for options in dict.fromkeys([(), *((option,) for option in game.options), game.options])
]
"""Every game and player count, with no option, each option alone, and all of them."""


def random_log(name, players=3, options=(), seed=0):
    game, rng = GAMES[name], Random(seed)
    state = deal = game.deal(SEATS[:players], options, rng)
    moves = []
    while not state.over:
        seat = game.movers(state)[0]
        move = rng.choice(game.legal_moves(state, seat))
        after = game.play(state, seat, move)
        acted, deck = game.act(state, seat, move), game.deck(seat)
        drew = without(acted.at(deck), game.draw(acted, seat).at(deck))
        dealt = dealt_by(state, acted, deck)
        turn = 1 + sum(bool(each.turn) for each in moves) if game.is_play(state, seat, move) else None
        moves.append(
            LoggedMove(
                seat=seat,
                move=str(move),
                turn=turn,
                time=10.0 * len(moves),
                drew=drew,
                dealt=dealt,
                face_down=move.verb == "pass",
            )
        )
        state = after
    return GameLog(
        format="tts-game-log",
        version=1,
        id=f"{name}-{players}-{seed}",
        game=name,
        started=datetime.fromtimestamp(1_780_000_000 + 3600 * seed, UTC),
        status="finished",
        options=dict.fromkeys(options, True),
        players=[
            Player(seat=seat, name=who, team=deal.teams.get(seat))
            for seat, who in zip(deal.seats, NAMES, strict=False)
        ],
        deal=deal.places,
        moves=moves,
        score=game.score(state),
    )


def saved_log(folder, log):
    """Store it, and return its file."""
    folder.save_log(log)
    return folder.log_path(log.id)
