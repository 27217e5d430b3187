"""The table slides a row only after its push card lies there, so the referee sees that card wait."""

import gzip
import json
from pathlib import Path

from tts_bridge.library.judging import games_in


def test_a_push_card_that_waits_on_a_row_does_not_get_the_slide_of_the_push_before():
    """A simulated game: Red's super push is done, and Purple's card has just come to rest on another row."""
    lines = gzip.decompress(Path(__file__).with_name("two-pushes.jsonl.gz").read_bytes()).splitlines()
    (log,) = games_in(map(json.loads, lines))
    assert (log.moves[12].seat, log.moves[12].move, log.violations) == ("Red", "super 6 2", ())
