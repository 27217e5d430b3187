"""Runs tts-bridge from this folder, installing it into `.venv` first.

    python run.py            set up, start the bridge and open its page
    python run.py demo       any command of tts-bridge, with its options
    python run.py test       the tests, with any options of pytest

It needs only the standard library, and must parse on old Pythons so that it can turn them away. It
cannot reach the catalogues before the installation, so its few sentences come in both languages.
"""

import hashlib
import io
import os
import platform
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
HOME = ROOT / ".venv"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
FILE_LIST = HOME / "installed-files"
OLDEST = (3, 11)
PIP_ARCHIVE = "https://bootstrap.pypa.io/pip/pip.pyz"

TOO_OLD = """tts-bridge needs Python 3.11 or later: https://www.python.org/downloads/
tts-bridge를 실행하려면 Python 3.11 이상이 필요합니다."""
INSTALLING = """Installing tts-bridge into this folder. That takes a minute or two, once.
tts-bridge를 이 폴더에 설치합니다. 처음 한 번만 1~2분 걸립니다."""
FAILED = """The installation failed. Check that this folder is writable, and that the disk is not full.
설치하지 못했습니다. 이 폴더의 쓰기 권한과 디스크의 남은 공간을 확인한 뒤 다시 실행하세요."""
OFFLINE = """The installation failed, because nothing could be downloaded. Check the internet connection.
패키지를 내려받을 수 없어 설치하지 못했습니다. 인터넷 연결을 확인한 뒤 다시 실행하세요."""
NO_PACKAGE = f"""Downloads work, but a package could not be installed. pip says why above.
If it is not made for Python {platform.python_version()}, install the 64-bit Python 3.13 and start again.
내려받기는 되지만 설치하지 못한 패키지가 있습니다. 이유는 위의 pip 메시지에 있습니다.
Python {platform.python_version()}용 패키지가 없다면 64비트 Python 3.13을 설치한 뒤 다시 실행하세요."""


class NotInstalled(Exception):
    """Says why, in both languages."""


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
    from urllib.error import URLError
    from urllib.request import urlretrieve

    try:
        return [PYTHON, urlretrieve(PIP_ARCHIVE, HOME / "pip.pyz")[0]]
    except URLError:
        raise NotInstalled(OFFLINE) from None


def site_packages() -> Path:
    found = [*HOME.glob("Lib/site-packages"), *HOME.glob("lib/*/site-packages")]
    return found[0] if found else HOME


def key_files() -> "set[str]":
    """Enough of the installed files to notice that a clean-up or a virus scanner has removed a package."""
    folder = site_packages()
    patterns = ("*.pth", "*.py", "*/__init__.py", "*/*.pyd", "*/*.dll")
    return {file.relative_to(folder).as_posix() for pattern in patterns for file in folder.glob(pattern)}


def is_intact() -> bool:
    """Without its pyvenv.cfg the environment's Python is the system's, and pip would install into that."""
    if not succeeds(PYTHON, "-c", "import sys; sys.exit(sys.prefix == sys.base_prefix)"):
        return False
    return not FILE_LIST.exists() or set(FILE_LIST.read_text("utf-8").splitlines()) <= key_files()


def install_packages(extra: str) -> None:
    command = [*pip(), "install", "--quiet", "--disable-pip-version-check", "--prefer-binary"]
    if subprocess.call(list(map(str, [*command, "--editable", f".{extra}"])), cwd=ROOT, stdout=sys.stderr):
        probe = ("--dry-run", "--ignore-installed", "--no-cache-dir", "--retries=0", "typing-extensions")
        raise NotInstalled(NO_PACKAGE if succeeds(*command, *probe) else OFFLINE)
    # Only the demo needs lupa. pyproject.toml leaves it out for the newest Pythons, which may have it by now.
    succeeds(*command, "--only-binary=:all:", "lupa")
    # Python before 3.13 may misread a path with Hangul in a .pth file. A relative one is ASCII.
    for link in site_packages().glob("*tts_bridge*.pth"):
        link.write_text(os.path.relpath(ROOT, link.parent), encoding="ascii")


def install(extra: str) -> None:
    """Install, unless that was done for this folder and these dependencies, and all is still there."""
    wanted = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = HOME / f"installed{extra}"
    intact = is_intact()
    if intact and FILE_LIST.exists() and stamp.exists() and stamp.read_bytes() == wanted.encode():
        return
    print(INSTALLING, file=sys.stderr, flush=True)
    if not intact:
        venv.create(HOME, clear=True, symlinks=os.name != "nt")
    try:
        install_packages(extra)
    except NotInstalled:
        if not intact:  # Or the next try would be tied to this Python too.
            shutil.rmtree(HOME, ignore_errors=True)
        raise
    FILE_LIST.write_text("\n".join(sorted(key_files())), encoding="utf-8")
    for done in {stamp, HOME / "installed"}:
        done.write_bytes(wanted.encode())


def main(arguments: "list[str]") -> "int | str":
    if sys.version_info < OLDEST:
        return TOO_OLD
    testing = arguments[:1] == ["test"]
    try:
        install("[test]" if testing else "")
    except NotInstalled as error:
        return str(error)
    except OSError as error:
        return f"{error}\n{FAILED}"
    if testing:
        os.chdir(ROOT)
        workers = min((os.cpu_count() or 1) + 1, 8)  # One is always waiting for a browser or a disk.
        command = [str(PYTHON), "-m", "pytest", "-n", str(workers), *arguments[1:]]
    else:
        command = [str(PYTHON), "-P", "-m", "tts_bridge", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for the bridge, which ends by itself.
    return subprocess.call(command)


if __name__ == "__main__":
    if isinstance(sys.stderr, io.TextIOWrapper):  # A file or a pipe gets a code page that may lack Hangul.
        sys.stderr.reconfigure(encoding="utf-8", errors="replace")
    sys.exit(main(sys.argv[1:]))
