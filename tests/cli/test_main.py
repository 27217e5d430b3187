import os
import re
import subprocess
import sys

import pytest

from tts_bridge.cli import command_modules


def python(*arguments, **variables):
    return subprocess.run([sys.executable, *arguments], capture_output=True, env=os.environ | variables)


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_every_help_is_worded_in_the_language(cli, lang):
    for name in command_modules():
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
        ("install x", "--game parade|pushman is missing"),
        ("serve more", "left over (more)."),
        ("check x --lang fr", 'no language "fr"'),
        ("serve --saves nowhere", "nowhere does not exist"),
    ],
)
def test_a_wrong_command_line_is_explained(cli, line, cause):
    result = cli(*line.split())
    assert (result.status, result.out) == (2, "")
    assert cause in result.err
