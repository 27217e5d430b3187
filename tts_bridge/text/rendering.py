"""Turns a message into a sentence.

The last word of a value's name says how it is worded: `end_card="stars-5"` becomes "stars 5" or "별 5",
and likewise `seat`, `suit`, `item`, `game`, `place`, `move` and their plurals. Any other value stands
as it is. A game names these things in its own messages; see docs/new-game.md.

A log's messages hold seats and never names, so a log without its players' names gives none away. To say
"Alice (Red)" for "Red", make a `NamedMessage` of a message just before it is shown.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.cards import UNKNOWN, Seat, colour, kind, owner, rank
from engine.games import specs
from engine.message import Message, Problem, Value
from engine.state import Move
from tts_bridge.text.catalogue import bundle_with, is_own_topic
from tts_bridge.text.language import language


@dataclass(frozen=True)
class NamedMessage(Message):
    """A message that calls the seats by these names, also in the messages and places within it."""

    names: Mapping[Seat, Message | str] = field(default_factory=dict)


def tr(key: str, lang: str | None = None, /, **values: Value) -> str:
    return render(Message(key, values), lang)


def render(message: Message, lang: str | None = None) -> str:
    """The message as plain text. One that this version lacks, from a newer log, shows as its key."""
    text = _Words(lang or language(), "", {}).sentence(message)
    return message.key if text is None else text


class _Words(NamedTuple):
    lang: str
    game: str
    """The game whose words come first: the message's topic or its value `game`. Empty if it has neither."""
    names: Mapping[Seat, Message | str]

    def sentence(self, message: Message) -> str | None:
        bundle = bundle_with(message.key, self.lang)
        if not bundle or not (pattern := bundle.get_message(message.key).value):
            return None
        topic = message.key.partition("-")[0]
        game = message.values.get("game") if is_own_topic(topic) else topic
        names = message.names if isinstance(message, NamedMessage) else self.names
        words = _Words(self.lang, game if isinstance(game, str) else self.game, names)
        try:
            values = {name: words.value(name, value) for name, value in message.values.items()}
            return str(bundle.format_pattern(pattern, values)[0])
        except (ArithmeticError, Problem):  # An edited log may give a message any values.
            return None

    def value(self, name: str, value: Value) -> str | int | float:
        if isinstance(value, Message):
            text = self.sentence(value)
            return value.key if text is None else text
        if isinstance(value, tuple):
            return ", ".join(str(self.value(name, each)) for each in value)
        wording = _WORDINGS.get(name.rpartition("_")[2].removesuffix("s"))
        return wording(self, value) if wording and isinstance(value, str) else value

    def first(self, topics: Iterable[str], key: str, /, **values: Value) -> str | None:
        """The message `TOPIC-key` of the first topic that has one."""
        texts = (self.sentence(Message(f"{topic}-{key}", values)) for topic in topics)
        return next(filter(None, texts), None)

    def games(self) -> Iterable[str]:
        return [self.game] if self.game in specs() else specs()

    def card(self, card: str) -> str:
        if card == UNKNOWN:
            return tr("word-unknown-card", self.lang)
        game = [name for name in self.games() if card in specs()[name].rules.cards][:1]
        number = self.first(game, f"rank-{rank(card)}") or rank(card)
        whole = self.first(game, "card", suit=colour(card), rank=number)
        return whole or f"{self._replace(game=''.join(game)).suit(colour(card))} {number}"

    def suit(self, suit: str) -> str:
        return self.first(self.games(), f"suit-{suit}") or suit

    def item(self, item: str) -> str:
        """What a figure of the score is for."""
        return self.first((*self.games(), "word"), f"item-{item}") or (
            self.place if owner(item) else self.suit
        )(item)

    def place(self, place: str) -> str:
        whose, topics = owner(place).partition(":")[0], (self.game, "word", *self.games())
        named = self.first(topics, f"place-{kind(place)}", seat=whose, owned="yes" if whose else "no")
        return named or f"{kind(place)} {self.seat(whose)}".strip()

    def move(self, text: str) -> str:
        """A game words `lay 2 3 CARD` as `GAME-move-lay-N-N`, with `$first`, `$second` and `$cards`."""
        verb, numbers, cards = Move.parse(text)
        key, named = (
            f"move-{verb}" + "-N" * len(numbers),
            dict(zip(("first", "second"), numbers, strict=False)),
        )
        worded = self.first((self.game, "word", *self.games()), key, cards=cards, **named)
        return (worded or " ".join((verb, *map(str, numbers), str(self.value("cards", cards))))).strip()

    def seat(self, seat: str) -> str:
        if name := self.names.get(seat):
            return name if isinstance(name, str) else render(name, self.lang)
        return self.first(["word"], f"seat-{seat}") or seat

    def game_name(self, game: str) -> str:
        return self.first([game], "name") or game


_WORDINGS: dict[str, Callable[[_Words, str], str]] = {
    "card": _Words.card,
    "colour": _Words.suit,
    "game": _Words.game_name,
    "item": _Words.item,
    "move": _Words.move,
    "place": _Words.place,
    "seat": _Words.seat,
    "suit": _Words.suit,
}
