"""Runs tts-bridge from this folder, installing it into `.venv` first.

    python run.py            set up, start the bridge and open its page
    python run.py demo       any command of tts-bridge, with its options
    python run.py test       the tests, with any options of pytest

It needs only the standard library, and must parse on old Pythons so that it can turn them away. It
cannot reach the catalogues before the installation, so its few sentences come in both languages.
"""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
HOME = ROOT / ".venv"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST = (3, 11)
PIP_ARCHIVE = "https://bootstrap.pypa.io/pip/pip.pyz"

TOO_OLD = """tts-bridge needs Python 3.11 or later: https://www.python.org/downloads/
tts-bridge를 실행하려면 Python 3.11 이상이 필요합니다."""
INSTALLING = """Installing tts-bridge into this folder. That takes a minute or two, once.
tts-bridge를 이 폴더에 설치합니다. 처음 한 번만 1~2분 걸립니다."""
FAILED = """The installation failed. Check the internet connection, and that this folder is writable.
설치하지 못했습니다. 인터넷 연결과 이 폴더의 쓰기 권한을 확인한 뒤 다시 실행하세요."""


def succeeds(*command: object) -> bool:
    try:
        return subprocess.run(list(map(str, command)), capture_output=True).returncode == 0
    except OSError:
        return False


def pip() -> "list[object]":
    """A pip for the environment: this Python's, its own, or else a download, as Ubuntu comes with neither."""
    if succeeds(sys.executable, "-m", "pip", "--python", PYTHON, "--version"):
        return [sys.executable, "-m", "pip", "--python", PYTHON]
    if succeeds(PYTHON, "-m", "ensurepip"):
        return [PYTHON, "-m", "pip"]
    from urllib.request import urlretrieve

    return [PYTHON, urlretrieve(PIP_ARCHIVE, HOME / "pip.pyz")[0]]


def install(extra: str) -> None:
    """Install, unless that was done for this folder and these dependencies."""
    wanted = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = HOME / f"installed{extra}"
    works = succeeds(PYTHON, "-c", "")
    if works and stamp.exists() and stamp.read_bytes() == wanted.encode():
        return
    print(INSTALLING, file=sys.stderr, flush=True)
    if not works:
        venv.create(HOME, clear=True, symlinks=os.name != "nt")
    command = [*pip(), "install", "--quiet", "--disable-pip-version-check", "--editable", f".{extra}"]
    subprocess.run(list(map(str, command)), check=True, cwd=ROOT, stdout=sys.stderr)
    # Python before 3.13 may misread a path with Hangul in a .pth file. A relative one is ASCII.
    for link in HOME.glob("**/site-packages/*tts_bridge*.pth"):
        link.write_text(os.path.relpath(ROOT, link.parent), encoding="ascii")
    for done in {stamp, HOME / "installed"}:
        done.write_bytes(wanted.encode())


def main(arguments: "list[str]") -> "int | str":
    if sys.version_info < OLDEST:
        return TOO_OLD
    testing = arguments[:1] == ["test"]
    try:
        install("[test]" if testing else "")
    except (OSError, subprocess.CalledProcessError) as error:
        return f"{error}\n{FAILED}"
    if testing:
        os.chdir(ROOT)
        workers = min(max(os.cpu_count() or 2, 2), 8)
        command = [str(PYTHON), "-m", "pytest", "-n", str(workers), *arguments[1:]]
    else:
        command = [str(PYTHON), "-P", "-m", "tts_bridge", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for the bridge, which ends by itself.
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
