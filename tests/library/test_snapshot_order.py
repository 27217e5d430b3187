import json

import pytest

from tests.samples import FAULTY, TIDY, snapshots, write_capture
from tts_bridge.library.files.reading import UserFile
from tts_bridge.library.snapshot_order import SnapshotOrder

GAME, OTHER = snapshots(TIDY), snapshots(FAULTY)


def run(name, some, start):
    return [each | {"run": name, "seq": seq, "time": start + seq} for seq, each in enumerate(some, 1)]


def tables(*runs):
    """The same in whichever order the runs arrive."""
    found = []
    for arrivals in (runs, runs[::-1]):
        order = SnapshotOrder()
        assert all(order.add(snapshot) for some in arrivals for snapshot in some)
        found.append(order.tables())
    assert found[0] == found[1]
    return found[0]


def test_runs_follow_each_other_by_the_clock():
    assert tables(run("b", GAME[:30], 0), run("a", GAME[20:], 100), run("c", OTHER, 900)) == [["b", "a", "c"]]


@pytest.mark.parametrize("back", [25, 9 * 3600])
def test_a_save_that_is_loaded_after_the_clock_went_back_follows_its_game(back):
    first, loaded = run("a", GAME[:40], 10**6), run("b", GAME[39:60], 10**6 + 40 - back)
    rewound = run("c", GAME[55:], loaded[-1]["time"] + 1)
    assert tables(first, loaded, rewound) == [["a", "b", "c"]]


def test_a_rewind_stays_at_its_own_table():
    one, two = run("a", GAME[:40], 0), run("b", OTHER[:40], 5)
    assert tables(one, two, run("a2", GAME[30:], 100)) == [["a", "a2"], ["b"]]


def test_a_run_that_counts_from_one_twice_goes_by_the_clock():
    order = SnapshotOrder()
    for snapshot in run("a", GAME[:3], 0) + run("a", GAME[3:6], 10):
        order.add(snapshot)
    assert order.positions(order.tables()) == [0, 1, 2, 3, 4, 5]


def test_check_reads_the_parts_of_a_capture_in_their_order(tmp_path):
    mixed = write_capture(tmp_path / "parts", GAME[50:] + OTHER + GAME[:60])
    assert list(UserFile(mixed).games()) == [*UserFile(FAULTY).games(), *UserFile(TIDY).games()]


def test_sorting_a_stored_capture_drops_its_resends_and_keeps_a_damaged_line(bridge):
    path = bridge.folder.capture_path(GAME[0]["table"])
    lines = [json.dumps(each).encode() for each in GAME[:6]]
    bridge.folder.write(path, b"\n".join([lines[1], b"damaged", lines[1], *lines[4:], b""]))
    bridge.post(GAME[2:4])
    bridge.post(GAME[:1])
    *whole, last = path.read_bytes().splitlines()
    assert (list(map(json.loads, whole)), last) == (GAME[:6], b"damaged")
