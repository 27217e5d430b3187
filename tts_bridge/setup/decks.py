"""The decks of nameless cards that were seen or taught, each with its state."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Literal, get_args

from engine.games import GAMES
from engine.message import Problem, say
from tts_bridge.library.folder import DataFolder
from tts_bridge.setup.nameless_cards import SeenSheet, Sighting, all_sightings
from tts_bridge.tts.card_maps import needed_cards
from tts_bridge.tts.wire.cardmap import CardMap, deck_pictures, picture

DeckState = Literal["waiting", "untaught", "taught", "unused"]
"""A `waiting` deck is untaught and was on a recorded table. An `unused` one lies beside known cards."""


@dataclass
class NamelessDeck:
    """The pictures of one card map, or all those of a mod that no map names yet."""

    game: str
    pictures: list[str]
    sightings: list[Sighting]
    """Those that show one of its pictures, the latest first."""
    state: DeckState
    card_map: CardMap | None = None

    @property
    def id(self) -> str:
        return deck_id(self.game, self.pictures if self.card_map else self.pictures[:1])

    @property
    def mod(self) -> str | None:
        return next((each.mod for each in self.sightings if each.mod), None)

    @property
    def tables(self) -> int:
        return sum(each.mod is None for each in self.sightings)

    def seen_sheets(self) -> dict[str, SeenSheet]:
        """By picture, what all sightings together tell of it. A friend's map may be all that we have."""
        sheets: dict[str, SeenSheet] = {}
        for name in self.pictures:
            if views := [each.sheets[name] for each in self.sightings if name in each.sheets]:
                used = {slot for view in views for slot in view.used}
                nameless = {slot for view in views for slot in view.nameless}
                sheets[name] = views[0].model_copy(update={"used": used, "nameless": nameless})
        return sheets

    def blank_slots(self) -> dict[str, set[int]]:
        """By picture, the slots that no card shows. None is sure to be blank until a whole deck was seen."""
        sheets = self.seen_sheets()
        if sum(len(sheet.used) for sheet in sheets.values()) < len(needed_cards(GAMES[self.game])):
            return {}
        return {name: set(range(sheet.columns * sheet.rows)) - sheet.used for name, sheet in sheets.items()}


def deck_id(game: str, pictures: Iterable[str]) -> str:
    return sha256(" ".join((game, *pictures)).encode(errors="replace")).hexdigest()[:12]


def list_decks(data: DataFolder) -> list[NamelessDeck]:
    """In the order of `DeckState`, and then the latest first."""
    sightings = all_sightings(data)
    decks = [taught_deck(card_map, sightings) for card_map in data.card_maps()]
    taught = list({deck.id: deck for deck in decks}.values())[::-1]
    others = [deck for game in GAMES for deck in _untaught_decks(game, sightings, taught)]
    return sorted(taught + others, key=lambda deck: get_args(DeckState).index(deck.state))


def find_deck(decks: Sequence[NamelessDeck], wanted: str) -> NamelessDeck:
    """An untaught deck goes by one of its pictures, so a link to it still works once it is taught."""
    exact = [deck for deck in decks if deck.id == wanted]
    by_picture = [deck for deck in decks if wanted in (deck_id(deck.game, [each]) for each in deck.pictures)]
    if found := exact or by_picture:
        return found[0]
    raise Problem(say("decks-no-such-deck"))


def deck_in(decks: Sequence[NamelessDeck], sighting: Sighting) -> NamelessDeck | None:
    """The deck that a mod is played with, unless its cards have names."""
    return next((deck for deck in decks if deck.state != "unused" and sighting in deck.sightings), None)


def taught_deck(card_map: CardMap, sightings: Iterable[Sighting]) -> NamelessDeck:
    pictures = deck_pictures(card_map)
    its = [each for each in sightings if each.game == card_map.game and each.sheets.keys() & pictures]
    return NamelessDeck(card_map.game, pictures, its, "taught", card_map)


def require_no_blanks(deck: NamelessDeck, card_map: CardMap) -> None:
    """A card on a blank slot would never turn up, and some real card would stay nameless."""
    blank, needed = deck.blank_slots(), needed_cards(GAMES[deck.game])
    for url, slots in card_map.sheets.items():
        for slot, card in enumerate(slots):
            if card and card in needed and slot in blank.get(picture(url), ()):
                raise Problem(say("decks-card-on-blank", card=card, cell=slot + 1))


def _untaught_decks(
    game: str, sightings: list[Sighting], taught: list[NamelessDeck]
) -> Iterator[NamelessDeck]:
    known = {name for deck in taught if deck.game == game for name in deck.pictures}
    decks: list[NamelessDeck] = []
    for sighting in (each for each in sightings if each.game == game):
        pictures = [name for name, sheet in sighting.sheets.items() if sheet.nameless and name not in known]
        deck = next((each for each in decks if set(pictures) & set(each.pictures)), None)
        if not deck:
            decks.append(deck := NamelessDeck(game, [], [], "unused"))
        deck.pictures = list(dict.fromkeys([*deck.pictures, *pictures]))
        deck.sightings.append(sighting)
        if deck.state != "waiting" and not _is_playable(sighting, known):
            deck.state = "untaught" if sighting.mod else "waiting"
    return filter(_has_enough_cards, decks)


def _is_playable(sighting: Sighting, taught: set[str]) -> bool:
    """A mod shows all its cards, but a table does not show those in bags."""
    needed = needed_cards(GAMES[sighting.game])
    share = len(needed & sighting.named) / len(needed)
    return share >= (1 if sighting.mod else 1 / 3) or bool(taught & sighting.sheets.keys())


def _has_enough_cards(deck: NamelessDeck) -> bool:
    """Reference cards and the like are no deck."""
    sheets, needed = deck.seen_sheets().values(), len(needed_cards(GAMES[deck.game]))
    if deck.state == "unused":
        return sum(len(sheet.nameless) for sheet in sheets) >= needed
    return 3 * sum(len(sheet.used) for sheet in sheets) >= needed
