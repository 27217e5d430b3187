"""A recorder in a folder of its own, and a table that calls it. The fixture `bridge` gives one."""

import json
from pathlib import Path

from engine.log import GameLog
from tests.samples import write_capture
from tts_bridge.library.amending import correction
from tts_bridge.library.files.reading import UserFile, read_log
from tts_bridge.library.folder import DataFolder, log_text
from tts_bridge.live import Recorder
from tts_bridge.live.request import read_request
from tts_bridge.sim.fake_tts import Response
from tts_bridge.text import render


class Bridge:
    def __init__(self, root):
        self.folder, self.told = DataFolder(root), []
        self.restart()

    def restart(self):
        self.recorder = Recorder(self.folder)
        self.recorder.on_notice.append(lambda notice: self.told.append(render(notice.message)))
        self.recorder.resume()

    def post(self, document):
        return self.recorder.answer(read_request(json.dumps(document).encode()))

    def play(self, snapshots):
        """Posts them one by one, and returns the chat."""
        return [line for snapshot in snapshots for line in self.post(snapshot).say]

    def beat(self, snapshot, later=0, **fields):
        """The script's heartbeat, some seconds after a snapshot."""
        same = {key: snapshot[key] for key in ("table", "run", "settings") if key in snapshot}
        beat = {"format": "tts-changes", "version": 1, "script": 1, "time": snapshot["time"] + later}
        return self.post(beat | same | fields)

    def send(self, url, body):
        """For the fake TTS's script."""
        return Response(200, self.recorder.answer(read_request(body)).model_dump_json(exclude_defaults=True))

    def add(self, thing):
        """Imports a file, a log or some snapshots, and returns the report."""
        path = thing if isinstance(thing, Path) else self.folder.root.with_name("arrived.json")
        if isinstance(thing, GameLog):
            path.write_text(log_text(thing), "utf-8")
        elif isinstance(thing, list):
            write_capture(path, thing)
        return self.recorder.take(UserFile(path))

    def correct(self, game_id, type, **fields):
        return self.recorder.library.correct(game_id, [correction(type, **fields)])

    def logs(self):
        return sorted(map(read_log, self.folder.log_paths()), key=lambda log: log.started)
