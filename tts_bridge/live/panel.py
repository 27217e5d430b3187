"""The texts of the object's panel: the status line and the score board."""

from collections.abc import Iterator, Sequence

from engine.games import GAMES, find_game
from engine.log import ANY, GameLog
from engine.message import Message, say
from engine.state import Score, State
from tts_bridge.library.judging import TableStatus
from tts_bridge.live.people import PeopleAtTable
from tts_bridge.live.standings import Standing
from tts_bridge.text import render, tr
from tts_bridge.text.escape import one_line
from tts_bridge.text.wording import item_name, player_name, ranking, with_names


def status(log: GameLog | None, table_status: TableStatus, home: str) -> Message:
    state = table_status.state
    if log and log.status == "running" and state and not table_status.problem:
        if table_status.is_lost:
            return say("bridge-status-lost")
        if state.due:
            last = state.last_turns is not None
            return say("bridge-status-last-round" if last else "bridge-status-turn", seat=state.due)
        return say(
            "bridge-status-ending", seats=tuple(seat for seat in state.seats if seat not in state.done)
        )
    if table_status.nameless and not log:
        return say("bridge-status-nameless", url=f"{home}/teach")
    if log and log.score and log.doubtful:
        return say("bridge-status-doubtful", url=f"{home}/games/{log.id}")
    if log and log.status != "running":
        return say(f"bridge-status-{log.status}")
    return table_status.problem or say("bridge-status-waiting")


def status_without_rules(game: str, log: GameLog | None, home: str) -> Message:
    """For a table that has chosen `any`, or a game that is not installed."""
    if log and log.status == "finished" and not log.score:
        return say("any-status-finished", url=f"{home}/games/{log.id}")
    if log and log.status != "running":
        return say(f"bridge-status-{log.status}")
    if game != ANY:
        return say("any-status-missing", name=one_line(game), count=len(log.moves) if log else 0)
    return say("any-status-running", count=len(log.moves)) if log else say("any-status-waiting")


def players_board(state: State, people: PeopleAtTable, lang: str) -> str:
    """Who is taken to be playing, in turn order, so that the table can see when that is wrong."""
    names = (render(people.named(say("word-seat", seat=seat)), lang) for seat in state.seats)
    return "\n".join([tr("bridge-board-players", lang), *names])


def running_board(log: GameLog, state: State, people: PeopleAtTable, lang: str) -> str:
    heading = tr("bridge-board-running-doubtful" if log.doubtful else "bridge-board-running", lang)
    totals = _totals(log, find_game(log.game).score(state), itemised=False)
    return "\n".join([heading, *(render(people.named(line), lang) for line in totals)])


def final_board(log: GameLog, score: Score, standings: Sequence[Standing], lang: str) -> str:
    caveat = [say("bridge-board-doubtful")] if log.doubtful else []
    result = [*caveat, score.why, *_totals(log, score, itemised=True)]
    lines = [render(with_names(line, log), lang) for line in result]
    if any(row.games > 1 for row in standings):
        lines += ["", tr("bridge-board-evening", lang)]
        for player, games, wins, points in standings:
            who = player_name(log, player.seat)
            lines.append(tr("bridge-board-standing", lang, who=who, games=games, wins=wins, points=points))
    return "\n".join(lines)


def _totals(log: GameLog, score: Score, itemised: bool) -> Iterator[Message]:
    for seat in ranking(GAMES.get(log.game), score):
        yield say("bridge-board-total", who=say("word-seat", seat=seat), points=score.totals[seat])
        for line in score.lines if itemised else ():
            if line.seat == seat:
                yield say("bridge-board-line", item=item_name(line.item), points=line.points, why=line.why)
