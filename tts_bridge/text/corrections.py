"""What a correction changed, in a sentence: the same on pages, in the terminal and at the table."""

from engine.log import Correction, GameLog
from engine.message import Message, say
from tts_bridge.text.escape import one_line


def amendments_told(log: GameLog) -> list[tuple[Correction, Message]]:
    """A void shows in the game's status, so it is left out."""
    amendments = (each for each in log.corrections if each.type != "void")
    return [(each, told) for each in amendments for told in correction_told(each, log.game)]


def correction_told(correction: Correction, game: str) -> list[Message]:
    """Typed scores get a sentence for each seat."""
    key, seat, turn = f"amend-told-{correction.type}", correction.seat or "", correction.turn or 0
    was, to = correction.was or "", correction.to or ""
    match correction.type:
        case "score":
            old = correction.old_scores
            return [
                say(key if seat in old else f"{key}-first", seat=seat, points=points, old=old.get(seat, 0))
                for seat, points in correction.scores.items()
            ]
        case "winners":
            return [say(key if correction.winners else f"{key}-none", seats=correction.winners)]
        case "move":
            return [
                say(
                    key,
                    game=game,
                    seat=seat,
                    turn=turn,
                    old_move=was.strip() or "?",
                    new_move=to.strip() or "?",
                )
            ]
        case "player":
            return [say(key if was else f"{key}-unnamed", seat=seat, name=one_line(to), old=one_line(was))]
    return [say(key, seat=seat, turn=turn)]
