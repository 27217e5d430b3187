"""The folder of the club's site. It may hold the host's own files too, which are never touched.

A page's file holds only its data. The rest is a script that all pages of its kind share. That is a classic
script, because a browser loads no module from a disk.
"""

import hashlib
import json
import re
from collections.abc import Callable
from pathlib import Path

from engine.message import Problem, say
from tts_bridge.library.files.errors import about
from tts_bridge.web.page import split_at_data

_MARK = "tts-bridge site"
"""It stands in the first line of each of our files, before the version of this layout."""
_FOLDERS = ("replays", "players", "seasons", "scripts")
_PAGE = """<!doctype html><!-- {mark}, version 1 {stamp} -->
<html data-site="{root}">
<meta charset="utf-8">
<script type="application/json" id="data">{data}</script>
<script src="{root}{script}" charset="utf-8"></script>
"""
_SCRIPT = """// {mark}, version 1
{{
  const [data, script] = [document.getElementById("data"), document.currentScript];
  document.write({before} + data.textContent + {after});
  data.remove();
  script.remove();
}}
"""


class SiteFolder:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._written: set[Path] = set()
        for name in ("index.html", "games.html"):
            _require_ours(root / name)

    def update(self, name: str, source: str, make: Callable[[], str]) -> None:
        """Write a page that is slow to make, unless it is there already, made from the same source."""
        path, stamp = self._root / name, _hash(source)
        with about(path):
            known = path.read_text("utf-8", "replace") if path.exists() else ""
        found = re.fullmatch(rf'.* {stamp} -->\n(?s:.*)(scripts/\w+\.js)" charset="utf-8"></script>\n', known)
        if found and (script := self._root / found[1]).exists():
            self._written |= {path, script}
        else:
            self.write(name, make(), stamp)

    def write(self, name: str, html: str, stamp: str = "") -> None:
        before, data, after = split_at_data(html)
        script = f"scripts/{_hash(before + after)}.js"
        if self._root / script not in self._written:
            self._write(
                script, _SCRIPT.format(mark=_MARK, before=json.dumps(before), after=json.dumps(after))
            )
        self._write(
            name,
            _PAGE.format(
                mark=_MARK, stamp=stamp, root="../" * name.count("/") or "./", data=data, script=script
            ),
        )

    def remove_stale_files(self) -> None:
        """Those of an earlier run, such as the replay of a game that has been voided since."""
        for folder in _FOLDERS:
            for path in set((self._root / folder).glob("*")) - self._written:
                with about(path):
                    if path.is_file() and _is_ours(path):
                        path.unlink()

    def _write(self, name: str, text: str) -> None:
        _require_ours(path := self._root / name)
        with about(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())
        self._written.add(path)


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _require_ours(path: Path) -> None:
    """An empty file is what a full disk leaves behind."""
    with about(path):
        if path.exists() and path.stat().st_size and not _is_ours(path):
            raise Problem(say("site-foreign-file"))


def _is_ours(path: Path) -> bool:
    with path.open("rb") as file:
        return _MARK.encode() in file.readline(80)
