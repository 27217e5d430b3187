"""The Fluent catalogues.

A key's first word is its topic, which is read on first use from `text/LANGUAGE/TOPIC.ftl`, or for a
game from its `messages`. What a game has not translated is in English.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle, FluentResource

from engine.games import specs
from engine.spec import GameSpec
from tts_bridge.text.korean import with_particle

_HERE = Path(__file__).parent
_OWN_TOPICS = frozenset(path.stem for path in (_HERE / "en").glob("*.ftl"))
_FUNCTIONS: dict[str, Callable[..., Any]] = {"JOSA": with_particle}


def topics() -> list[str]:
    return [*sorted(_OWN_TOPICS), *specs()]


def is_own_topic(topic: str) -> bool:
    return topic in _OWN_TOPICS


def topic_text(topic: str, lang: str) -> str:
    """The Fluent source of a topic. Empty if there is none."""
    return _own_text(topic, lang) + _game_text(specs().get(topic), lang)


def bundle_with(key: str, lang: str) -> FluentBundle | None:
    """The games are loaded only for a key that is not the bridge's own, so that `--help` starts at once."""
    topic = key.partition("-")[0]
    if (own := _own_bundle(topic, lang)).has_message(key):
        return own
    game = specs().get(topic)
    return bundle if game and (bundle := _game_bundle(game, lang)).has_message(key) else None


@lru_cache(maxsize=256)
def _own_bundle(topic: str, lang: str) -> FluentBundle:
    return _bundle(lang, _own_text(topic, lang))


@cache
def _game_bundle(game: GameSpec, lang: str) -> FluentBundle:
    return _bundle(lang, *(_game_text(game, each) for each in dict.fromkeys((lang, "en"))))


def _bundle(lang: str, *texts: str) -> FluentBundle:
    """Of two messages with one key, a bundle keeps the first."""
    bundle = FluentBundle([lang], functions=_FUNCTIONS, use_isolating=False)
    for text in texts:
        bundle.add_resource(FluentResource(text))
    return bundle


def _own_text(topic: str, lang: str) -> str:
    return (_HERE / lang / f"{topic}.ftl").read_text("utf-8") if is_own_topic(topic) else ""


def _game_text(game: GameSpec | None, lang: str) -> str:
    if game is None:
        return ""
    if isinstance(game.messages, Path):
        return "\n".join(path.read_text("utf-8") for path in sorted(game.messages.glob(f"{lang}/*.ftl")))
    return game.messages.get(lang, "")
