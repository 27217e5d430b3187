"""Scores a table that was saved, with or without our object."""

from collections import Counter
from collections.abc import Iterable, Sequence

from engine.game import Game, require_options
from engine.message import Message, Problem, say
from engine.state import Score
from tts_bridge.library.judging import table_state
from tts_bridge.text.escape import one_line
from tts_bridge.tts.build.bridge_object import installed
from tts_bridge.tts.card_naming import CardNamer, card_named
from tts_bridge.tts.objects import Data, cards_of, face_of
from tts_bridge.tts.saves import on_table, snapshot_of, zones_without_position
from tts_bridge.tts.wire.cardmap import CardMap, picture, taught_pictures
from tts_bridge.tts.wire.snapshot import Snapshot


def game_of(save: Data, maps: Sequence[CardMap], games: Iterable[Game]) -> Game:
    """Of these games, the one whose box, or several of them, is most like the cards on the table."""
    faces = [face_of(card) for thing in on_table(save) for card in cards_of(thing)]
    shown = Counter(picture(face.sheet["url"]) for face in faces if face.sheet)

    def likeness(game: Game) -> float:
        """How many cards it accounts for, times the share of its box that is there."""
        named, box = Counter(card_named(face.name, game) or "" for face in faces), Counter(game.cards)
        taught = sum(shown[name] for name in taught_pictures(maps, game.id))
        known, present = sum(named[card] for card in box) + taught, (named & box).total() + taught
        return known * min(1, present / box.total())

    if not likeness(likeliest := max(games, key=likeness)):
        raise Problem(say("score-nameless" if faces else "score-no-cards"))
    return likeliest


def score_of(
    save: Data, game: Game, maps: Sequence[CardMap], options: Sequence[str] = ()
) -> tuple[Score, Message | None]:
    """The score, and why it may be wrong. Without options, those of our object in the save hold."""
    require_options(game, options)
    own = next((ours.options for ours in installed(save) if ours.game == game.id), {})
    snapshot = snapshot_of(save, game.id)
    snapshot["options"] = dict.fromkeys(options, True) or dict(own)
    namer = CardNamer(game, maps, snapshot.get("sheets") or {})
    _require_positions(save, snapshot, namer)
    if problem := namer.partly_understood([face for each in snapshot["objects"] for face in each["cards"]]):
        raise Problem(problem)
    _, state, doubt = table_state(snapshot, maps)
    return game.score(state), doubt


def _require_positions(save: Data, snapshot: Snapshot, namer: CardNamer) -> None:
    """A card or a zone that lies nowhere would be left out, and the score would be wrong."""
    lost = [thing for thing in snapshot["objects"] if thing["x"] is None]
    for thing in lost:
        if any(map(namer.card, thing["cards"])):
            raise Problem(say("score-card-nowhere", guid=one_line(thing["guid"]) or "?"))
    if zones := zones_without_position(save):
        raise Problem(say("score-zone-nowhere", name=one_line(zones[0])))
