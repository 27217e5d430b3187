"""The launchers and run.py, in a copy of the download whose path has spaces and Hangul."""

import importlib.util
import os
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
posix = pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")
ECHO = "import sys; print(ascii(sys.argv[1:])); sys.exit(7)"


@pytest.fixture
def download(tmp_path):
    folder = tmp_path / "내려받은 파일 (1)" / "tts bridge"
    folder.mkdir(parents=True)
    for file in (*ROOT.glob("start-*"), ROOT / "run.py", ROOT / "pyproject.toml"):
        shutil.copy(file, folder)
    return folder


def program(path, script):
    path.write_text(f"#!/bin/sh\n{script}\n", encoding="utf-8")
    path.chmod(0o755)


@pytest.fixture
def bare_system(tmp_path, download):
    """A PATH with a shell and an old Python. The launcher's copy loses its fixed paths to other Pythons."""
    launcher = download / "start-linux.sh"
    launcher.write_text(
        re.sub(r" /\S+/bin/python3", "", launcher.read_text(encoding="utf-8")), encoding="utf-8"
    )
    (download / "run.py").write_text(ECHO, encoding="utf-8")
    folder = tmp_path / "bin"
    folder.mkdir()
    for name in ("sh", "dirname", "mkdir", "cp", "ln"):
        (folder / name).symlink_to(shutil.which(name))
    program(folder / "python3", "exit 1")
    return folder


def launch(launcher, *arguments, path, answer=""):
    return subprocess.run(
        [launcher, *arguments], env={"PATH": str(path)}, input=answer, capture_output=True, encoding="utf-8"
    )


@pytest.mark.parametrize(
    "name", ["start-windows.bat"] if os.name == "nt" else ["start-linux.sh", "start-macos.command"]
)
def test_a_launcher_hands_its_arguments_to_run_py_and_gives_back_the_status(download, name):
    (download / "run.py").write_text(ECHO, encoding="utf-8")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    command = [download / name, "check", "어제 게임.json"]
    done = subprocess.run(command, env={**os.environ, "PATH": path}, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stdout.strip()) == (7, ascii(command[1:]))


@posix
def test_without_python_nothing_is_fetched_unless_the_host_agrees(download, bare_system):
    done = launch(download / "start-linux.sh", path=bare_system, answer="n\n")
    assert done.returncode == 2
    assert "python.org" in done.stdout
    assert not done.stderr


@posix
def test_python_is_fetched_into_the_folder_once(download, bare_system):
    program(
        bare_system / "fetched-uv",
        f'mkdir -p "$5/cpython-3/bin"; ln -s "{sys.executable}" "$5/cpython-3/bin/python3"',
    )
    installer = f'mkdir "$UV_UNMANAGED_INSTALL"; cp "{bare_system}/fetched-uv" "$UV_UNMANAGED_INSTALL/uv"'
    program(bare_system / "curl", f"echo '{installer}'")
    assert launch(download / "start-linux.sh", path=bare_system, answer="y\n").returncode == 7
    assert launch(download / "start-linux.sh", path=bare_system).stdout == "[]\n"


def test_the_windows_launcher_has_the_line_ends_and_labels_that_cmd_needs():
    text = (ROOT / "start-windows.bat").read_bytes().decode()
    assert text.count("\n") == text.count("\r\n")
    assert text[: text.index("chcp 65001")].isascii()
    assert set(re.findall(r"(?:goto |call :)(\w+)", text)) == set(re.findall(r"^:(\w+)", text, re.MULTILINE))


FAKE_PIP = """
import pathlib, sys
packages, unavailable, *_, asked = sys.argv[1:]
if asked in unavailable.split():
    sys.exit(1)
if asked.startswith("."):
    print(asked, file=open("asked", "a"))
    pathlib.Path(packages, "typer").mkdir(exist_ok=True)
    pathlib.Path(packages, "typer", "__init__.py").touch()
"""


@pytest.fixture
def runner(download):
    """run.py with a real environment, and a pip that notes its requests and fails at `unavailable` ones."""
    spec = importlib.util.spec_from_file_location("run", download / "run.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.unavailable = "nothing"
    module.pip = lambda: [sys.executable, "-S", "-c", FAKE_PIP, module.site_packages(), module.unavailable]
    module.asked = lambda: (download / "asked").read_text(encoding="utf-8").split()
    return module


def test_run_py_installs_again_only_when_more_is_needed(runner, download):
    for extra in ("", "", "[test]", "[test]", ""):
        runner.install(extra)
    (download / "pyproject.toml").write_text("# other dependencies", encoding="utf-8")
    runner.install("")
    assert runner.asked() == [".", ".[test]", "."]


@pytest.mark.parametrize("lost", ["python", "pyvenv.cfg", "package"])
def test_a_damaged_environment_is_made_anew(runner, lost):
    runner.install("")
    package = runner.site_packages() / "typer" / "__init__.py"
    file = {"python": runner.PYTHON, "pyvenv.cfg": runner.HOME / "pyvenv.cfg", "package": package}[lost]
    file.unlink()
    runner.install("")
    assert (runner.asked(), file.exists()) == ([".", "."], True)


def test_the_installation_does_not_depend_on_lupa(runner):
    runner.unavailable = "lupa"
    runner.install("")
    runner.install("")
    assert runner.asked() == ["."]


@pytest.mark.parametrize(
    ("unavailable", "cause"),
    [(".", f"not made for Python {platform.python_version()}"), (". typing-extensions", "internet")],
)
def test_a_failed_installation_names_its_cause_and_leaves_nothing_behind(runner, unavailable, cause):
    runner.unavailable = unavailable
    assert cause in runner.main(["demo"])
    assert not runner.HOME.exists()


def test_a_failed_update_keeps_the_environment(runner, download):
    runner.install("")
    (download / "pyproject.toml").write_text("# other dependencies", encoding="utf-8")
    runner.unavailable = ". typing-extensions"
    assert "internet" in runner.main(["demo"])
    assert runner.is_intact()


def test_an_old_python_is_turned_away(runner, monkeypatch):
    monkeypatch.setattr(runner, "OLDEST", (99, 0))
    assert runner.main([]) == runner.TOO_OLD
    assert not runner.HOME.exists()
