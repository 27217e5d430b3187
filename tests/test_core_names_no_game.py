"""A game is one folder. Whatever else names it would have to be edited for the next game."""

import re
from pathlib import Path

from engine.games import specs

ROOT = Path(__file__).parents[1]
SHARED_PLACES = {"hand", "deck", "discard"}


def core_lines(*suffixes):
    for folder in ("engine", "tts_bridge", "lua"):
        for path in (ROOT / folder).rglob("*"):
            if path.suffix in suffixes and ROOT / "engine" / "games" not in path.parent.parents:
                for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
                    yield f"{path.relative_to(ROOT).as_posix()}:{number}", line


def test_no_core_file_names_a_game_its_cards_or_its_places():
    games = specs().values()
    suits = "|".join({suit for game in games for suit in game.cards.suits})
    places = "|".join({kind for game in games for kind in game.kinds} - SHARED_PLACES)
    names = re.compile(
        rf"(?i:parade|push ?man|퍼레이드|푸시맨)|\b({suits})-(\d|push)|-(colour|suit)-({suits})\b"
        rf"""|["'`]({places}):[{{$"]|["']area["']|-place-({places})\b"""
    )
    lines = core_lines(".py", ".js", ".css", ".lua", ".ftl")
    assert [f"{where}: {line.strip()}" for where, line in lines if names.search(line)] == []


def test_no_module_is_imported_by_a_built_string():
    assert [where for where, line in core_lines(".py") if re.search(r"import_module|__import__", line)] == []
