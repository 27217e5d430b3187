"""The players, and the host's changes to them, as the pages that edit them need it."""

from collections.abc import Iterable

from engine.message import Message, say
from tts_bridge.library.club.aliases import Alias
from tts_bridge.library.club.club import ClubView
from tts_bridge.library.club.roster import ClubPlayer
from tts_bridge.library.club.settings import Merge, PlayerChange, Rename, Split
from tts_bridge.text.page_texts import worded
from tts_bridge.web.viewer.positions import Json


def editing_data(view: ClubView, player: ClubPlayer) -> Json:
    """See `edit_player.js`."""
    own = [change for change in view.settings.changes if not player.aliases.keys().isdisjoint(change.aliases)]
    return {
        "id": player.id,
        "aliases": [
            {"id": alias.id, "name": worded(_alias_name(alias)), "typed": not alias.account, "games": games}
            for alias, games in player.aliases.items()
        ],
        "others": player_list(view.roster.candidates(player)),
        "changes": change_list(view, own),
    }


def player_list(players: Iterable[ClubPlayer]) -> list[Json]:
    return [
        {
            "id": player.id,
            "name": player.name,
            "earlierNames": player.earlier_names,
            "games": len(player.games),
            "latest": player.games[-1].started,
        }
        for player in players
    ]


def change_list(view: ClubView, changes: Iterable[PlayerChange]) -> list[Json]:
    """The latest first."""
    return [
        {"made": change.made, "text": worded(_told(change)), "blocked": change in view.roster.blocked}
        for change in changes
    ][::-1]


def _told(change: PlayerChange) -> Message:
    name = _alias_name(change.alias)
    match change:
        case Merge():
            return say("club-change-merge", first=name, second=_alias_name(change.into))
        case Split():
            return say("club-change-split", first=name)
        case Rename():
            return say("club-change-rename", first=name, second=change.name)


def _alias_name(alias: Alias) -> Message:
    if not alias.seat:
        return say("club-alias", name=alias.name) if alias.name else say("club-nameless")
    return say("word-player" if alias.name else "word-seat", name=alias.name, seat=alias.seat)
