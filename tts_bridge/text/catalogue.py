"""The Fluent catalogues.

A key's first word is its topic, which is read on first use from `text/LANGUAGE/TOPIC.ftl`, or for a
game from its `messages`. The last word of a value's name says how it is worded:
`end_card="red-5"` becomes "red 5" or "빨강 5", and likewise `seat`, `colour`, `game`, `place`, `move`
and their plurals. Any other value stands as it is.
"""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle, FluentResource

from engine.cards import UNKNOWN, colour, kind, owner, rank
from engine.games import specs
from engine.message import Message, Problem, Value
from engine.state import Move
from tts_bridge.text.korean import with_particle
from tts_bridge.text.language import language

_HERE = Path(__file__).parent
_FUNCTIONS: dict[str, Callable[..., Any]] = {"JOSA": with_particle}


def tr(key: str, lang: str | None = None, /, **values: Value) -> str:
    return render(Message(key, values), lang)


def render(message: Message, lang: str | None = None) -> str:
    """The message as plain text. One that this version lacks, from a newer log, shows as its key."""
    lang = lang or language()
    bundle = topic_bundle(message.key.partition("-")[0], lang)
    if not bundle.has_message(message.key) or not (pattern := bundle.get_message(message.key).value):
        return message.key
    try:
        values = {name: _word(name, value, lang) for name, value in message.values.items()}
        return str(bundle.format_pattern(pattern, values)[0])
    except (ArithmeticError, Problem):  # An edited log may give a message any values.
        return message.key


def catalogue_files(lang: str) -> dict[Path, str]:
    """Every catalogue file of a language, with its topic."""
    shared = {path: path.stem for path in (_HERE / lang).glob("*.ftl")}
    folders = {name: spec.messages for name, spec in specs().items() if isinstance(spec.messages, Path)}
    return shared | {path: name for name, folder in folders.items() for path in folder.glob(f"{lang}/*.ftl")}


@cache
def topic_bundle(topic: str, lang: str) -> FluentBundle:
    bundle = FluentBundle([lang], functions=_FUNCTIONS, use_isolating=False)
    for path, its_topic in catalogue_files(lang).items():
        if its_topic == topic:
            bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    return bundle


def _word(name: str, value: Value, lang: str) -> str | int | float:
    if isinstance(value, Message):
        return render(value, lang)
    if isinstance(value, tuple):
        return ", ".join(str(_word(name, each, lang)) for each in value)
    wording = _WORDINGS.get(name.rpartition("_")[2].removesuffix("s"))
    return wording(value, lang) if wording and isinstance(value, str) else value


def _term(key: str, fallback: str, lang: str, **values: Value) -> str:
    text = tr(key, lang, **values)
    return fallback if text == key else text


def _colour(name: str, lang: str) -> str:
    return _term(f"word-colour-{name}", name, lang)


def _card(card: str, lang: str) -> str:
    if card == UNKNOWN:
        return tr("word-unknown-card", lang)
    return f"{_colour(colour(card), lang)} {_term(f'word-rank-{rank(card)}', rank(card), lang)}"


def _place(place: str, lang: str) -> str:
    whose = owner(place).partition(":")[0]
    return _term(f"word-place-{kind(place)}", place, lang, seat=whose, owned="yes" if whose else "no")


def _move(text: str, lang: str) -> str:
    move = Move.parse(text)
    row, count = (*move.numbers, 0, 0)[:2]
    return _term(f"word-move-{move.verb}", text, lang, cards=move.cards, row=row, count=count)


_WORDINGS: dict[str, Callable[[str, str], str]] = {
    "card": _card,
    "colour": _colour,
    "game": lambda game, lang: _term(f"{game}-name", game, lang),
    "move": _move,
    "place": _place,
    "seat": lambda seat, lang: _term(f"word-seat-{seat}", seat, lang),
}
