import copy

from tests.samples import TIDY, lines
from tts_bridge.library.files.reading import UserFile
from tts_bridge.tts.wire.snapshot import SNAPSHOT, Seen

SNAPSHOTS = [SNAPSHOT.validate_json(line) for line in lines(TIDY)[:30]]


def test_a_resend_is_known_however_late():
    seen = Seen()
    assert all(map(seen.add, SNAPSHOTS))
    assert not any(seen.add(copy.deepcopy(snapshot)) for snapshot in SNAPSHOTS)


def test_the_same_number_with_other_content_is_new():
    seen, other = Seen(), copy.deepcopy(SNAPSHOTS[9])
    other["objects"][-1]["cards"][-1]["name"] = "other"
    assert seen.add(SNAPSHOTS[9])
    assert seen.add(other)


def test_a_file_is_read_without_its_resends(tmp_path):
    first, second, third = lines(TIDY)[:3]
    changed = second.replace(b'"face_down":false', b'"face_down":true', 1)
    (path := tmp_path / "capture").write_bytes(b"\r\n".join([first, second, third, changed, second]))
    assert [snapshot["seq"] for snapshot in UserFile(path).snapshots()] == [1, 2, 3, 2]


def test_its_memory_is_bounded(monkeypatch):
    monkeypatch.setattr(Seen, "_MEMORY", 8 * 10)
    seen = Seen()
    for snapshot in SNAPSHOTS:
        seen.add(snapshot)
    assert [snapshot in seen for snapshot in SNAPSHOTS] == [False] * 20 + [True] * 10
