"""Who plays at a table now. A log keeps each player's first colour, but people move and stand in."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.cards import Seat
from engine.log import Player
from engine.message import Message
from tts_bridge.live.notice import Notice
from tts_bridge.text.rendering import NamedMessage
from tts_bridge.text.wording import person
from tts_bridge.tts.wire.snapshot import Seated


class PeopleAtTable(NamedTuple):
    names: Mapping[Seat, Message]
    """For each seat of the game, who holds its cards, such as "Alice (Green)"."""
    chairs: Mapping[Seat, Seat]
    """The colour at which that person sits."""

    def named(self, message: Message) -> Message:
        return NamedMessage(message.key, message.values, self.names)

    def addressed(self, notice: Notice) -> Notice:
        """What is private must follow its player, as somebody else may have taken the old colour."""
        to = notice.to and self.chairs.get(notice.to, notice.to)
        return notice._replace(message=self.named(notice.message), to=to)


def people_of(
    players: Sequence[Player], chairs: Mapping[Seat, Seat], seated: Sequence[Seated]
) -> PeopleAtTable:
    """Someone who has dropped out for a while keeps the name that the log has."""
    sitting = {each["seat"]: each["name"] for each in seated}
    names = {}
    for player in players:
        chair = chairs.get(player.seat, player.seat)
        names[player.seat] = person(sitting.get(chair) or player.name, chair)
    return PeopleAtTable(names, chairs)
