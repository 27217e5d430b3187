"""A big table with no rules, of 1,000 cards and 300 other pieces: the script's frames, and an import.

The argument is the number of snapshots in the simulated game, 5,000 by default.
"""

import json
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.script import FRAME_LIMIT, Cost, Meter, spread
from tests.sim.fake_tts.tables import bag_of, deck, piece, save_with
from tts_bridge.library.files.reading import UserFile
from tts_bridge.library.folder import DataFolder
from tts_bridge.library.importing import import_file
from tts_bridge.library.library import Library
from tts_bridge.tts.build.bridge_object import bridge_object

CARDS, PIECES = 1000, 300
SEATS = ("White", "Red", "Green", "Blue")
IMPORT_LIMIT, MEGABYTES_LIMIT = 4, 50


def script_costs(cards: int = CARDS, pieces: int = PIECES) -> dict[str, Cost]:
    names = [f"카드 {number}" for number in range(cards)]
    kinds = ("Die_6", "Counter", "Chip_10", "Custom_Token")
    others = [
        piece(kinds[n % 4], n % 30 * 2 - 30, -30 - n // 30 * 2, Nickname=f"말 {n}") for n in range(pieces)
    ]
    bag = bag_of(deck(names[: cards // 4], url="bagged"), x=-40)
    meter = Meter(save_with(deck(names[cards // 4 :]), bag, *others, bridge_object("any")), SEATS[:2])
    tts, host, measure = meter.tts, meter.host, meter.measure
    found = {"loading, in a deck and a bag": measure(4)}
    found["a card is drawn"] = measure(2, lambda: host.draw(tts.cards[0]))
    found["the deck is shuffled"] = measure(2, lambda: host.shuffle(tts.cards[0]))
    host.drop(host.take_from_bag(next(obj for obj in tts.objects if obj.contents)), 40, 0)
    tts.wait(1)
    spread(tts)
    measure(1)  # All of TTS's events for that come in one frame, which no player can cause.
    found["loading, all single"] = measure(5, lambda: tts.load(tts.save()))
    found["one of them is moved"] = measure(3, lambda: host.move(tts.cards[0], 50, 0))
    found["nothing moves"] = measure(60)
    return found


class BigGame:
    """Four people draw, play and roll. A fifth of the cards are copies, and about 150 lie singly."""

    def __init__(self) -> None:
        self._rng = Random(0)
        cards = [{"id": 100 + number % 800, "name": f"Card {number % 800}"} for number in range(CARDS)]
        self._objects = [self._lying([card]) for card in cards[:130]]
        self._deck, self._discards = self._lying(cards[131:], face_down=True), self._lying([cards[130]])
        self._hands: dict[str, list[dict]] = {seat: [] for seat in SEATS}
        self._markers = [
            {
                "guid": f"m{number:05}",
                "kind": "die",
                **self._spot(),
                "width": 1.0,
                "colour": "#ffffff",
                "value": "1",
            }
            for number in range(PIECES)
        ]

    def snapshots(self, count: int) -> Iterator[dict]:
        players = [{"seat": seat, "name": seat} for seat in SEATS]
        sheets = {
            str(key): {"url": f"http://cards.invalid/{key}", "columns": 10, "rows": 10} for key in range(1, 9)
        }
        for seq in range(1, count + 1):
            held = [card for hand in self._hands.values() for card in hand]
            objects = sorted([*self._objects, *held, self._deck, self._discards], key=lambda obj: obj["guid"])
            yield {
                **{"format": "tts-snapshot", "version": 1, "table": "big", "run": "one", "seq": seq},
                **{"time": 1_780_000_000 + 2.16 * seq, "game": "any", "players": players, "zones": []},
                **{"sheets": sheets, "objects": objects, "markers": self._markers},
                "events": [{"type": "end"}] if seq == count else [],
            }
            self._act(self._rng.choice(SEATS))

    def _act(self, seat: str) -> None:
        rng, hand, deck, discards = self._rng, self._hands[seat], self._deck["cards"], self._discards["cards"]
        if len(deck) < 2:
            deck += rng.sample(discards[1:], len(discards) - 1)
            del discards[1:]
        elif (chance := rng.random()) < 0.2:
            rng.choice(self._markers).update(self._spot(), value=str(rng.randint(1, 6)), moved_by=seat)
        elif chance < 0.35:
            rng.choice(self._objects).update(self._spot(), moved_by=seat)
        elif len(hand) < 5:
            hand.append(self._lying([deck.pop(0)], hand=seat))
        else:
            discards.insert(0, hand.pop(rng.randrange(5))["cards"][0])

    def _spot(self) -> dict:
        return {"x": round(self._rng.uniform(-40, 40), 2), "z": round(self._rng.uniform(-25, 25), 2)}

    def _lying(self, cards: list[dict], **more: object) -> dict:
        place = {"guid": f"{self._rng.getrandbits(24):06x}", **self._spot(), "y": 1.0, "face_down": False}
        return place | {"cards": cards, "width": 2.2, "depth": 3.08} | more


def measure_import(count: int) -> None:
    with TemporaryDirectory() as temporary:
        path, folder = Path(temporary, "big.jsonl"), DataFolder(Path(temporary, "data"))
        with path.open("w", encoding="utf-8") as file:
            file.writelines(
                json.dumps(each, separators=(",", ":")) + "\n" for each in BigGame().snapshots(count)
            )
        start = time.process_time()
        with path.open("rb") as file:
            for line in file:
                json.loads(line)
        parsed = time.process_time()
        (log,) = import_file(Library(folder), UserFile(path)).logs
        ratio = (time.process_time() - parsed) / (parsed - start)
        stored = folder.capture_path("big").stat().st_size / 1e6
        print(f"{count:,} snapshots, {path.stat().st_size / 1e6:.0f} MB, {len(log.moves):,} moves.")
        print(f"json.loads takes {parsed - start:.1f} s of CPU.")
        print(f"The import takes {ratio:.2f} times as long (limit {IMPORT_LIMIT}).")
        print(f"The stored capture has {stored:.1f} MB (limit {MEGABYTES_LIMIT}).")


def main() -> None:
    print(f"{'':32}{'worst frame':>12}{'a second':>10}")
    for name, cost in script_costs().items():
        print(f"{name:32}{cost.worst_frame:12,}{cost.per_second:10,.0f}")
    print(f"Target: at most {FRAME_LIMIT:,} instructions in a frame.")
    measure_import(int(sys.argv[1]) if sys.argv[1:] else 5000)


if __name__ == "__main__":
    main()
