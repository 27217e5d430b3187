"""The state of a table that is seen once, with no history."""

from collections.abc import Mapping

from engine.log import chosen
from engine.message import Problem, say
from engine.old_referee.frame import blank_frames
from engine.old_referee.judge import Judge
from engine.old_referee.ledger import follow
from engine.position import Position
from engine.state import State


def still_state(judge: type[Judge], position: Position, options: Mapping[str, bool]) -> State:
    frame = follow(judge.spotter, blank_frames(1), position)
    teams, places = judge.spotter.as_it_lies(frame)
    if not teams:
        raise Problem(say("table-nothing-played", game=judge.game.id))
    return judge.game.start(tuple(teams), chosen(options, judge.game.options), places, teams)
