"""Texts for a page. It carries every language, so that its reader can switch with no bridge running."""

from collections.abc import Set
from functools import cache
from pathlib import Path
from typing import TypeAlias

from fluent.syntax import ast, parse

from engine.message import Message
from tts_bridge.text import LANGUAGES, render
from tts_bridge.text.catalogue import catalogue_files

Text: TypeAlias = dict[str, str]
"""A sentence by language."""
Pattern: TypeAlias = list["str | dict[str, object]"]


def worded(message: Message) -> Text:
    return {lang: render(message, lang) for lang in LANGUAGES}


def patterns(topics: Set[str]) -> dict[str, dict[str, Pattern]]:
    """By language and key, the messages of these topics, for `t` in `base.js` to fill in."""
    return {
        lang: {
            key: pattern
            for path, topic in sorted(catalogue_files(lang).items())
            if topic in topics
            for key, pattern in _read(path).items()
        }
        for lang in LANGUAGES
    }


@cache
def _read(path: Path) -> dict[str, Pattern]:
    entries = parse(path.read_text(encoding="utf-8"), with_spans=False).body
    return {
        each.id.name: _pattern(each.value) for each in entries if isinstance(each, ast.Message) and each.value
    }


def _pattern(pattern: ast.Pattern) -> Pattern:
    return [_part(element) for element in pattern.elements]


def _part(node: ast.SyntaxNode) -> str | dict[str, object]:
    """Plain text, a variable, or a variable with variants. Whatever needs more is `worded` in Python."""
    match node:
        case ast.Placeable():
            return _part(node.expression)
        case ast.TextElement():
            return node.value
        case ast.StringLiteral():
            return node.parse()["value"]
        case ast.VariableReference():
            return {"name": node.id.name}
        case ast.SelectExpression(selector=ast.VariableReference() as variable):
            variants = {_variant_key(variant): _pattern(variant.value) for variant in node.variants}
            return {"name": variable.id.name, "variants": variants}
    return "…"


def _variant_key(variant: ast.Variant) -> str:
    if variant.default:
        return "*"
    return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value
