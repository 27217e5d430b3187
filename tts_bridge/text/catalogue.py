"""The Fluent catalogues.

A key's first word is its topic, which is read on first use from `text/LANGUAGE/TOPIC.ftl`, or for a
game from its `messages`. What a game has not translated is in English.
"""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle, FluentResource

from engine.games import specs
from engine.spec import GameSpec
from tts_bridge.text.korean import with_particle

_HERE = Path(__file__).parent
_FUNCTIONS: dict[str, Callable[..., Any]] = {"JOSA": with_particle}


def topics() -> list[str]:
    return [*sorted(path.stem for path in (_HERE / "en").glob("*.ftl")), *specs()]


def topic_text(topic: str, lang: str) -> str:
    """The Fluent source of a topic. Empty if there is none."""
    return _own_text(topic, lang) + _game_text(specs().get(topic), lang)


def topic_bundle(topic: str, lang: str) -> FluentBundle:
    return _bundle(topic, lang, specs().get(topic))


@cache
def _bundle(topic: str, lang: str, game: GameSpec | None) -> FluentBundle:
    """Of two messages with one key, a bundle keeps the first."""
    bundle = FluentBundle([lang], functions=_FUNCTIONS, use_isolating=False)
    for text in dict.fromkeys((_own_text(topic, lang), _game_text(game, lang), _game_text(game, "en"))):
        bundle.add_resource(FluentResource(text))
    return bundle


def _own_text(topic: str, lang: str) -> str:
    """The topic may come from a log, so it is never made into a path."""
    return "".join(path.read_text("utf-8") for path in (_HERE / lang).glob("*.ftl") if path.stem == topic)


def _game_text(game: GameSpec | None, lang: str) -> str:
    if game is None:
        return ""
    if isinstance(game.messages, Path):
        return "\n".join(path.read_text("utf-8") for path in sorted(game.messages.glob(f"{lang}/*.ftl")))
    return game.messages.get(lang, "")
