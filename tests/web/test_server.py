"""The real server, over real HTTP."""

import errno
import json
import os
import socket
import struct
import tracemalloc
from http.client import HTTPConnection
from inspect import getsource
from urllib.parse import urlsplit

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.soak import soak
from engine.message import Problem
from tests.samples import TIDY, snapshots
from tts_bridge.library.files import limits
from tts_bridge.library.files.schemas import errors
from tts_bridge.library.folder import DataFolder
from tts_bridge.live import Recorder
from tts_bridge.text import render
from tts_bridge.web.app import create_app
from tts_bridge.web.server import serving

GAME = snapshots(TIDY)


class Server:
    def __init__(self, folder, url):
        self.folder, self.host, self.port = folder, urlsplit(url).netloc, urlsplit(url).port

    def ask(self, body, headers=(), method="POST", path="/v1/snapshots", **more):
        connection = HTTPConnection(self.host, timeout=30)
        body = json.dumps(body).encode() if isinstance(body, dict | list) else body
        connection.request(method, path, body, dict(headers), **more)
        response = connection.getresponse()
        text = response.read().decode()
        connection.close()
        return response.status, text

    def stored(self, table):
        path = self.folder.capture_path(table)
        return [json.loads(line) for line in path.read_bytes().splitlines()] if path.exists() else []


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = DataFolder(tmp_path_factory.mktemp("data"))
    with serving(Recorder(folder)) as url:
        yield Server(folder, url)


def test_one_snapshot_or_a_list_is_stored_and_answered(server):
    status, text = server.ask(GAME[0], {"Content-Type": "application/octet-stream"})
    assert (status, errors("reply", json.loads(text))) == (200, {})
    assert len(text) < 100
    assert server.ask(GAME[1:], {"Host": f"localhost:{server.port}", "Expect": "100-continue"})[0] == 200
    assert server.stored(GAME[0]["table"]) == GAME


def test_a_body_split_inside_a_character_arrives_whole(server):
    name = "".join(map(chr, range(ord("가"), ord("힣") + 1))) + "'\"\\🐇"
    snapshot = GAME[0] | {"table": "split", "players": [{"seat": "Red", "name": name}]}
    body = json.dumps(snapshot, ensure_ascii=False).encode()
    cut = body.index("가".encode()) + 1
    assert server.ask(iter([body[:cut], body[cut:]]), encode_chunked=True)[0] == 200
    assert server.stored("split") == [snapshot]


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://example.com"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Host": "example.com:{port}"},
        {"Host": "127.0.0.1.example.com:{port}", "Origin": "http://127.0.0.1.example.com:{port}"},
        {"Host": "127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "no-cors"},
    ],
)
def test_a_web_page_can_neither_post_nor_read(server, headers):
    headers = {name: value.format(port=server.port) for name, value in headers.items()}
    assert server.ask(GAME[0] | {"table": "foreign"}, headers)[0] == 403
    assert server.ask(None, headers, "GET", "/")[0] == 403
    assert server.stored("foreign") == []


def test_our_own_pages_get_through(server):
    assert server.ask(GAME[0], {"Origin": f"http://{server.host}", "Sec-Fetch-Site": "same-origin"})[0] == 200


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "not valid JSON"),
        (b"\xff\xfa\x01", "UTF-8"),
        (b"[]", "no snapshot"),
        (b"[" * 9999, "nested"),
        ({"hello": 1}, "not a capture"),
        (GAME[0] | {"version": 2}, "Update"),
        ({"format": "tts-changes", "version": 2}, "Update"),
        ([GAME[0] | {"table": "half"}, GAME[1] | {"seq": None}], '"seq"'),
    ],
    ids=range(8),
)
def test_a_bad_request_is_refused_whole_with_its_cause(server, body, cause):
    status, text = server.ask(body)
    assert status == 400
    assert cause in json.loads(text)["status"]
    assert server.stored("half") == []


def test_a_huge_request_is_refused_unread(server):
    assert server.ask(None, {"Content-Length": str(limits.REQUEST + 1)})[0] == 413


def test_no_route_parses_a_body_of_millions_of_lists(server):
    body = b"[" + b"[]," * 4_000_000 + b"[]]"
    routes = create_app(Recorder(server.folder)).routes
    readers = [
        route.path for route in routes if "POST" in route.methods and "body_of" in getsource(route.endpoint)
    ]
    assert {"/v1/snapshots", "/games"} < set(readers)
    tracemalloc.start()
    try:
        answers = {path: server.ask(body, path=path)[1] for path in readers}
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 8 * len(body), "parsed, it takes twenty times its size"
    assert all("000,000 values, which is the limit" in answers[path] for path in ("/v1/snapshots", "/games"))


def test_aborted_connections_do_not_end_the_listening(server):
    reset_on_close = struct.pack("hh" if os.name == "nt" else "ii", 1, 0)
    for _ in range(30):
        with socket.create_connection(("127.0.0.1", server.port)) as connection:
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, reset_on_close)
    assert server.ask(GAME[0] | {"table": "after resets"})[0] == 200


def test_a_full_disk_gives_a_5xx_and_tells_the_host(server, monkeypatch):
    def full(handle):
        raise OSError(errno.ENOSPC, "full")

    monkeypatch.setattr(os, "fsync", full)
    status, text = server.ask(GAME[0] | {"table": "full", "settings": {"language": "ko"}})
    assert (status, "디스크가 가득" in text, server.stored("full")) == (503, True, [])


def paths(value, path=()):
    yield path
    parts = (
        value.items() if isinstance(value, dict) else enumerate(value[:2]) if isinstance(value, list) else ()
    )
    for key, part in parts:
        yield from paths(part, (*path, key))


ODD = [None, "", "../x", "\0", "\ud800", -1, 1e300, 2**70, float("nan"), float("inf"), True, [], {}, [{}]]


@settings(max_examples=60)
@given(st.sampled_from(list(paths(GAME[9]))[1:]), st.sampled_from(ODD))
def test_no_odd_value_breaks_the_bridge_or_its_referee(server, path, value):
    *above, last = path
    table = f"odd {path} {value!r}"
    part = snapshot = json.loads(json.dumps(GAME[9] | {"table": table}))
    for key in above:
        part = part[key]
    part[last] = value
    status, text = server.ask([GAME[0] | {"table": table}, snapshot])
    assert status in (200, 400)
    assert not (server.folder.root / "referee-bug.txt").exists(), text


def test_a_second_bridge_on_the_folder_is_refused(server):
    with pytest.raises(Problem) as caught, serving(Recorder(server.folder)):
        pass
    assert "already running" in render(caught.value.message)


def test_a_busy_port_is_named(cli, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = cli("serve", "--port", port, "--data", tmp_path, "--no-open")
    assert (result.status, f"Port {port} is in use" in result.err) == (2, True)


def test_kills_lose_nothing(tmp_path):
    outcome = soak(tmp_path, kills=4, seed=1)
    assert outcome.games
    assert (outcome.lost_or_doubled, outcome.wrong_logs) == (0, 0)
