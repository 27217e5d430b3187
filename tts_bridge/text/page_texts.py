"""Texts for a page. It carries every language, so that its reader can switch with no bridge running.

Fluent does all the wording, here in Python. A page gets each message's few forms, such as "1 card" and
"{count} cards", and only fills the placeholders.
"""

from collections.abc import Set
from functools import cache
from itertools import product
from typing import TypeAlias

from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from engine.message import Message
from tts_bridge.text import LANGUAGES, render
from tts_bridge.text.catalogue import bundle_with, topic_text

Text: TypeAlias = dict[str, str]
"""A sentence by language."""
Forms: TypeAlias = list[tuple[dict[str, str | int], str]]
"""The wordings of a message, each after the values that it is for. The first that fits counts."""


def worded(message: Message) -> Text:
    return {lang: render(message, lang) for lang in LANGUAGES}


def page_messages(topics: Set[str]) -> dict[str, dict[str, Forms]]:
    """By language and key, the messages of these topics, for `t` in `base.js` to fill in."""
    return {
        lang: {key: forms for topic in sorted(topics) for key, forms in _messages_of(topic, lang).items()}
        for lang in LANGUAGES
    }


@cache
def _messages_of(topic: str, lang: str) -> dict[str, Forms]:
    entries = parse(topic_text(topic, "en") + "\n" + topic_text(topic, lang), with_spans=False).body
    return {each.id.name: _forms(each, lang) for each in entries if isinstance(each, ast.Message)}


def _forms(message: ast.Message, lang: str) -> Forms:
    bundle, variables = bundle_with(message.id.name, lang), _Variables()
    assert bundle
    variables.visit(message)
    pattern = bundle.get_message(message.id.name).value
    placeholders = {name: f"{{{name}}}" for name in variables.special}
    forms: Forms = []
    for values in product(*([*special, None] for special in variables.special.values())):
        when = {name: value for name, value in zip(placeholders, values, strict=True) if value is not None}
        forms.append((when, str(bundle.format_pattern(pattern, placeholders | when)[0]) if pattern else ""))
    return forms


class _Variables(Visitor):
    """Collects a message's variables, each with the values that have a wording of their own."""

    def __init__(self) -> None:
        self.special: dict[str, list[str | int]] = {}

    def visit_VariableReference(self, node: ast.VariableReference) -> None:
        self.special.setdefault(node.id.name, [])

    def visit_SelectExpression(self, node: ast.SelectExpression) -> None:
        self.generic_visit(node)
        if isinstance(node.selector, ast.VariableReference):
            self.special[node.selector.id.name] += [
                _value_for(each) for each in node.variants if not each.default
            ]


def _value_for(variant: ast.Variant) -> str | int:
    """English and Korean have no plural category but `one` and the default."""
    if isinstance(variant.key, ast.NumberLiteral):
        return int(variant.key.value)
    return 1 if variant.key.name == "one" else variant.key.name
