"""A position of a logged game as a TTS save."""

from itertools import chain
from pathlib import Path
from random import shuffle

from engine.cards import UNKNOWN, Card, colour, owner, rank, without
from engine.game import Game
from engine.games import find_game
from engine.log import GameLog
from engine.message import Problem, say
from engine.replay import opening, steps
from engine.state import State
from tts_bridge.text import render, tr
from tts_bridge.text.escape import for_tts
from tts_bridge.text.wording import player_name
from tts_bridge.tts.build.tables import position_table, with_object
from tts_bridge.tts.objects import Data


def position(log: GameLog, turn: int | None) -> tuple[int, State]:
    """The position after so many plays, or with None the last of the log, and how many plays that is."""
    game = find_game(log.game)
    played, state, moves = 0, opening(game, log), steps(game, log)
    while played != turn and (step := next(moves, None)):
        played, state = played + (step.move.turn is not None), step.after
    if turn not in (None, played):
        raise Problem(say("export-no-such-turn", turn=turn, last=played))
    return played, state


def has_hidden_cards(state: State) -> bool:
    return UNKNOWN in chain(*state.places.values())


def position_save(log: GameLog, turn: int, state: State, pictures: Path, port: int) -> Data:
    """A table to play on from the position. Cards that the log hides are dealt at random."""
    game = find_game(log.game)
    state = _filled(game, log, state) if has_hidden_cards(state) else state
    save = with_object(position_table(game, state, pictures), game, port, state.options, deals=False)
    name = tr("export-name", game=game.id, date=f"{log.started:%Y-%m-%d}", turn=turn)
    notes = [name, *(render(player_name(log, seat)) for seat in state.seats)]
    if state.due:
        notes.append(tr("export-last-round" if state.last_turns else "export-due", seat=state.due))
    return save | {"SaveName": name, "Note": for_tts("\n".join(notes))}


def _filled(game: Game, log: GameLog, state: State) -> State:
    """Put in place of each unknown card one that is in the game and nowhere to be seen."""
    unseen = list(without(_in_play(game, log, state), chain(*state.places.values())))
    shuffle(unseen)
    for place in sorted(state.places, key=lambda place: owner(place) not in state.teams):
        team = state.teams.get(owner(place))
        drawn = [card for card in unseen if not team or colour(card) == team][
            : state.at(place).count(UNKNOWN)
        ]
        unseen = list(without(unseen, drawn))
        state = state.put({place: (*(card for card in state.at(place) if card != UNKNOWN), *drawn)})
    return state


def _in_play(game: Game, log: GameLog, state: State) -> list[Card]:
    """The cards of a fresh deal for these seats and options, in these teams' colours."""
    fresh = game.deal(log.seats, state.options)
    colours = {team: state.teams[seat] for seat, team in fresh.teams.items()}
    cards = chain(*fresh.places.values())
    return [f"{colours.get(colour(card), colour(card))}-{rank(card)}" for card in cards]
