import json
import os
import pkgutil
import re
import shutil
import subprocess
import sys

import pytest

from tests.samples import TIDY
from tts_bridge.cli import commands


def python(*arguments, **variables):
    return subprocess.run([sys.executable, *arguments], capture_output=True, env=os.environ | variables)


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_every_help_is_worded_in_the_language(cli, lang):
    for name in commands.COMMANDS:
        result = cli(name, "--help", "--lang", lang)
        assert (result.status, bool(re.search("[가-힣]", result.out.split("\n")[0]))) == (0, lang == "ko")
        assert not re.search(r"  [a-z]+(-[a-z]+)+ *$", result.out, re.MULTILINE), "a key shows"
        assert f"  {name} " in cli(f"--lang={lang}", "--help").out


def test_help_loads_nothing_heavy_and_prints_korean_on_any_code_page():
    done = python("-X", "importtime", "-m", "tts_bridge", "--help", "--lang", "ko", PYTHONIOENCODING="cp437")
    assert "사용법" in done.stdout.decode()
    assert not re.findall(r"\| +(numba|numpy|pydantic|starlette|lupa|PIL|jsonschema)\s", done.stderr.decode())


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("chek", 'no command "chek"'),
        ("check", "FILE... is missing"),
        ("check x --jsn", "no option --jsn"),
        ("check x --cards", "--cards lacks its value"),
        ("serve --port 99999", "--port needs a whole number from 0 to 65535."),
        ("replay x --turn -1", "--turn needs a whole number from 0 up."),
        ("demo --seed x", "--seed needs a whole number."),
        ("demo --seed x --lang ko", "--seed 옵션에는 정수를 적으세요."),
        ("stats --since 3/1", "--since needs a date"),
        ("install x", "--output OUT is missing"),
        ("serve more", "left over (more)."),
        ("serve 두 낱말 --lang ko", "붙어 있습니다(두 낱말)."),
        ("check x --json=1", "--json lacks its value, or has one"),
        ("check x --lang fr", 'no language "fr"'),
        ("serve --saves nowhere", "nowhere does not exist"),
    ],
)
def test_a_wrong_command_line_is_explained(cli, line, cause):
    result = cli(*line.split())
    assert (result.status, result.out) == (2, "")
    assert cause in result.err


def test_every_module_of_commands_is_listed():
    modules = {module.name.rstrip("_") for module in pkgutil.iter_modules(commands.__path__)}
    assert modules == set(commands.COMMANDS)


@pytest.fixture
def evenings(tmp_path):
    folder = tmp_path / "게임 [2026]"
    folder.mkdir()
    for name in ("b.jsonl.gz", "a.jsonl.gz", "other.txt"):
        shutil.copy(TIDY, folder / name)
    return folder


@pytest.mark.parametrize("command", ["check", "import", "validate"])
def test_wildcards_are_expanded_and_one_that_matches_nothing_stops_no_other(
    cli, evenings, command, monkeypatch
):
    monkeypatch.setenv("TTS_BRIDGE_DATA", str(evenings.parent / "data"))
    result = cli(command, "--json", evenings / "*.json", evenings / "?.jsonl.*")
    files = [json.loads(line)["file"] for line in result.out.splitlines()]
    assert {str(evenings / "a.jsonl.gz"), str(evenings / "b.jsonl.gz")} <= set(files)
    assert str(evenings / "other.txt") not in files
    assert result.status == 2
    assert "*.json: No file matches" in result.err


def test_card_maps_take_wildcards_too(cli, evenings):
    result = cli("check", evenings / "a.jsonl.gz", "--cards", evenings / "*.txt")
    assert (result.status, "other.txt: " in result.err) == (2, True)
    assert "No file matches" in cli("check", evenings / "a.jsonl.gz", "--cards", evenings / "*.map").err


def test_without_lupa_only_the_demo_is_refused(tmp_path):
    program = """
import sys
sys.modules["lupa"] = None
import tts_bridge.cli.terminal, tts_bridge.setup.ready_files
tts_bridge.cli.main()
"""
    assert python("-c", program, "import", TIDY, "--data", tmp_path).returncode == 0
    demo = python("-c", program, "demo", "--no-open")
    assert (demo.returncode, b"needs the package lupa" in demo.stderr) == (2, True)
