"""Writes the club's site in the background, while a page asks how far it is."""

from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from threading import Lock

from pydantic import BaseModel

from engine.message import Problem, say
from tts_bridge.library.club.club import Club
from tts_bridge.library.reviews import Reviews
from tts_bridge.text.page_texts import worded
from tts_bridge.web.club.site import SiteReport, write_site
from tts_bridge.web.viewer.positions import Json


class SiteRequest(BaseModel):
    folder: str
    names: bool = True
    hands: bool = True


class SiteJob:
    def __init__(self, club: Club, reviews: Reviews) -> None:
        self._club, self._reviews = club, reviews
        self._thread, self._lock = ThreadPoolExecutor(1, "site"), Lock()
        self._writing: Future[SiteReport] | None = None
        self._share, self._closed = 0.0, False

    def start(self, asked: SiteRequest) -> None:
        folder = Path(asked.folder.strip().strip('"'))  # Windows copies a path with quotes around it.
        if not folder.is_absolute() or "\0" in asked.folder:
            raise Problem(say("site-whole-path"))
        with self._lock:
            if self._writing and not self._writing.done():
                raise Problem(say("site-busy"))
            self._share = 0.0
            self._writing = self._thread.submit(
                write_site,
                self._club,
                self._reviews,
                folder,
                self._advance,
                names=asked.names,
                hands=asked.hands,
            )

    def progress(self) -> Json:
        """A `share` while it runs, and then what there is to tell. Raise Problem if it has failed."""
        if not self._writing:
            return {}
        if not self._writing.done():
            return {"share": self._share}
        report = self._writing.result()
        return {"written": worded(report.told), "leftOut": [worded(why) for why in report.left_out]}

    def close(self) -> None:
        self._closed = True
        self._thread.shutdown()

    def _advance(self, done: float, total: float) -> None:
        if self._closed:
            raise InterruptedError
        self._share = done / total
