"""From snapshots to games with no rules: those of `any`, and of a game that is not installed."""

from collections.abc import Sequence
from math import isfinite

from engine.any_game.games import AnyGames, Heading
from engine.any_game.moves import Token
from engine.cards import Card
from engine.log import ANY, GameLog, LoggedCard, OverrideType
from tts_bridge.text.escape import one_line
from tts_bridge.tts.card_faces import CardFaces
from tts_bridge.tts.table_states import TableStates
from tts_bridge.tts.wire.snapshot import Marker, Snapshot

_PRESSED: tuple[OverrideType, ...] = ("end", "void", "bookmark", "leave")


class AnyGameTable:
    """Feed it one table's snapshots in order."""

    def __init__(self) -> None:
        self._faces = CardFaces()
        self._states = TableStates(self._faces.name)
        self._games = AnyGames(self._card)
        self._markers: Sequence[Marker] = ()
        self._read_from: dict[str, Marker] = {}
        self._tokens: dict[str, Token] = {}
        self.log, self.release = self._games.log, self._games.release

    @property
    def is_playing(self) -> bool:
        return self._games.is_playing

    def see(self, snapshot: Snapshot) -> list[GameLog]:
        """Returns the games that this snapshot has displaced for good."""
        if self._faces.use_sheets(snapshot.get("sheets")):
            self._states.rename(self._faces.name)
        table = self._states.read(snapshot)
        self._read_markers(snapshot.get("markers", ()), table.card_width)
        missing = None if snapshot["game"] == ANY else one_line(snapshot["game"])
        title, simulated = missing or snapshot.get("title", "")[:100], bool(snapshot.get("simulated"))
        self._games.heading = Heading(snapshot["table"], title, missing, simulated)
        displaced = self._games.see(table, self._tokens)
        for event in snapshot.get("events") or ():
            if pressed := next((each for each in _PRESSED if each == event["type"]), None):
                self._games.obey(pressed, snapshot["time"], event.get("seat"))
        return displaced

    def _card(self, card: Card) -> LoggedCard:
        face = self._faces.faces[card]
        return LoggedCard(id=face.get("id"), name=face.get("name") or "")

    def _read_markers(self, markers: Sequence[Marker], unit: float) -> None:
        """One that is on its way is where it last rested."""
        if markers == self._markers:
            return
        tokens = {}
        for marker in markers:
            token = self._tokens.get(guid := marker["guid"])
            if marker != self._read_from.get(guid) and not marker.get("moving"):
                token, self._read_from[guid] = _token(marker, unit), marker
            if token:
                tokens[guid] = token
        for guid in self._tokens.keys() - tokens.keys():
            del self._read_from[guid]
        self._markers, self._tokens = markers, tokens


def _token(marker: Marker, unit: float) -> Token | None:
    x, z = marker["x"], marker["z"]
    if x is None or z is None or not isfinite(x + z):
        return None
    shows_back = marker["kind"] == "token" and marker.get("face_down") and "value" not in marker
    return Token(
        kind=marker["kind"],
        point=complex(x, z) / unit,
        name="" if shows_back else marker.get("name", ""),
        value=marker.get("value", ""),
        is_secret=bool(marker.get("hidden") or marker.get("hand")),
        moved_by=marker.get("moved_by", ""),
    )
