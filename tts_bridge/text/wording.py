"""How the parts of a game are named, on the table and in the terminal alike."""

from collections.abc import Sequence

from engine.cards import Seat
from engine.game import Game
from engine.log import GameLog, Override, Violation
from engine.message import Message, say
from engine.state import Score
from engine.typed_scores import lowest_wins
from tts_bridge.text.escape import one_line
from tts_bridge.text.rendering import NamedMessage


def person(name: str, seat: Seat) -> Message:
    """Such as "Alice (Red)", or "Red" for someone with no name."""
    name = one_line(name)
    return say("word-player", name=name, seat=seat) if name else say("word-seat", seat=seat)


def with_names(message: Message, log: GameLog | None) -> Message:
    """The message, calling each seat by the name of its player in this game."""
    names = {player.seat: person(player.name, player.seat) for player in (log.players if log else ())}
    return NamedMessage(message.key, message.values, names)


def player_name(log: GameLog | None, seat: Seat) -> Message:
    return with_names(say("word-seat", seat=seat), log)


def item_name(item: str) -> Message:
    """What a figure of the score is for."""
    return say("word-item", item=item)


def ranking(game: Game | None, score: Score) -> list[Seat]:
    sign = 1 if lowest_wins(game, score.totals, score.winners) else -1
    return sorted(score.totals, key=lambda seat: (seat not in score.winners, sign * score.totals[seat]))


def accusation(violation: Violation) -> Message:
    told = say("bridge-violation", turn=violation.turn, what=violation.message)
    return say("bridge-violation-dismissed", what=told) if violation.dismissed else told


def override_told(override: Override, log: GameLog) -> Message:
    if override.type == "end" and not log.has_rules:
        return say("any-override-end")
    if override.type == "options":
        options = tuple(name for name, chosen in log.options.items() if chosen)
        return say("bridge-override-options", options=_option_names(log.game, options))
    return say(f"bridge-override-{override.type}", seat=override.seat or "", turn=override.turn)


def _option_names(game: str, options: Sequence[str]) -> Message:
    first, *rest = [say(f"{game}-option-{name}") for name in options] or [say("bridge-none")]
    for option in rest:
        first = say("bridge-and", first=first, second=option)
    return first
