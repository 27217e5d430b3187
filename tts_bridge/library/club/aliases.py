"""How a player appears in the logs. One player may have many aliases, and an alias has one player."""

import hashlib
import json
from dataclasses import astuple, dataclass
from functools import cached_property

from engine.log import Player
from tts_bridge.library.anonymous import is_placeholder
from tts_bridge.library.index import GameSummary
from tts_bridge.text.escape import plain_name


@dataclass(frozen=True)
class Alias:
    name: str
    account: str = ""
    """The player's id in the log. Typed names and bots have none."""
    seat: str = ""
    """Only where the name and the account do not tell the seats of a game apart."""
    game: str = ""
    """Only for "Player 1" of an anonymous copy, who is somebody else in every game."""
    bot: bool = False
    simulated: bool = False

    @cached_property
    def id(self) -> str:
        return hashlib.sha256(json.dumps(astuple(self)).encode()).hexdigest()[:12]


def aliases_in(entry: GameSummary) -> list[Alias]:
    """One for each player, and no two alike."""
    labels = [(plain_name(player.name), player.id or "") for player in entry.players]
    names = [name for name, _ in labels]

    def alias(player: Player, name: str, account: str) -> Alias:
        is_clear = labels.count((name, account)) == 1 if account else bool(name) and names.count(name) == 1
        return Alias(
            name,
            account,
            seat="" if is_clear else player.seat,
            game=entry.id if is_placeholder(name, account) else "",
            bot=bool(player.bot) and not account,
            simulated=entry.simulated,
        )

    return [alias(player, *label) for player, label in zip(entry.players, labels, strict=True)]
